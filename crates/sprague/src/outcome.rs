//! The two players of a partisan game, and who wins it.

use std::ops::Not;

/// A player. `!side` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Blue, and positive.
    Left,
    /// Red, and negative.
    Right,
}

impl Side {
    /// Left, then Right.
    pub const BOTH: [Side; 2] = [Side::Left, Side::Right];
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        }
    }
}

/// Who wins a game that must end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Whoever moves next.
    Next,
    /// Whoever does not move next.
    Previous,
    /// Left, whoever starts.
    Left,
    /// Right, whoever starts.
    Right,
}

impl Outcome {
    /// The outcome in which Left and Right do or do not win when they start. O(1).
    ///
    /// ```
    /// use sprague::{Outcome, Side};
    /// let outcome = Outcome::new(true, false);
    /// assert!(outcome == Outcome::Left && outcome.wins_first(Side::Left));
    /// ```
    pub fn new(left_wins_first: bool, right_wins_first: bool) -> Self {
        match (left_wins_first, right_wins_first) {
            (true, true) => Outcome::Next,
            (false, false) => Outcome::Previous,
            (true, false) => Outcome::Left,
            (false, true) => Outcome::Right,
        }
    }

    /// Whether `side` wins by starting. O(1); see [`Outcome::new`] for an example.
    pub fn wins_first(self, side: Side) -> bool {
        match self {
            Outcome::Next => true,
            Outcome::Previous => false,
            Outcome::Left => side == Side::Left,
            Outcome::Right => side == Side::Right,
        }
    }
}

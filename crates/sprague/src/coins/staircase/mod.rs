//! Staircase Nim: move any number of coins from one step to the step below. Step 0 is dead.
//!
//! Each odd step is a Nim heap. Coins that come down from the even step above make it larger,
//! which can also win. But it cannot save a lost position, because the opponent moves those coins on
//! down.
//!
//! ```
//! use sprague::coins::staircase::{Descent, Staircase};
//!
//! let stairs = Staircase::new([0, 1, 4, 3])?;
//! assert_eq!(stairs.grundy(), 2);
//! assert!(stairs.winning_moves().eq([Descent { step: 2, coins: 2 }, Descent { step: 3, coins: 2 }]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;

use std::fmt;

use crate::budget::{Budget, Exhausted};
use crate::integer::Integer;
use crate::misere::heaps::Heaps;
use crate::misere::sum::Sum;

/// A move of coins down one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Descent<T> {
    /// The step that they leave.
    pub step: usize,
    /// How many they are.
    pub coins: T,
}

/// Why a list is no position, or a [`Descent`] is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StaircaseError<T> {
    /// A step has a negative number of coins.
    Negative {
        /// That step.
        step: usize,
    },
    /// The step is the dead one, or is past the top.
    NoSuchStep {
        /// That step.
        step: usize,
    },
    /// The move takes no coins, or more than there are.
    WrongCount {
        /// How many are on the step.
        held: T,
    },
    /// The step below would hold more than the type can count.
    Overflow,
}

impl<T: fmt::Display> fmt::Display for StaircaseError<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Negative { step } => write!(f, "step {step} has a negative number of coins"),
            Self::NoSuchStep { step } => write!(f, "no coin can come down from step {step}"),
            Self::WrongCount { held } => {
                write!(f, "a move takes at least 1 coin, and that step holds {held}")
            }
            Self::Overflow => write!(f, "the step below would hold too many coins to count"),
        }
    }
}

impl<T: fmt::Debug + fmt::Display> std::error::Error for StaircaseError<T> {}

/// A checked position. Its moves come from the bottom up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Staircase<T> {
    steps: Vec<T>,
    grundy: T,
}

impl<T: Integer> Staircase<T> {
    /// Takes the coins on steps 0, 1, 2 and so on. O(N); see [the module](self) for an example.
    pub fn new(steps: impl Into<Vec<T>>) -> Result<Self, StaircaseError<T>> {
        let steps = steps.into();
        if let Some(step) = steps.iter().position(|&coins| coins < T::ZERO) {
            return Err(StaircaseError::Negative { step });
        }
        let grundy = steps.iter().skip(1).step_by(2).fold(T::ZERO, |xor, &coins| xor ^ coins);
        Ok(Staircase { steps, grundy })
    }

    /// The coins on each step. O(1); see [`Staircase::play`] for an example.
    pub fn steps(&self) -> &[T] {
        &self.steps
    }

    /// The Grundy number. O(1); see [the module](self) for an example.
    pub fn grundy(&self) -> T {
        self.grundy
    }

    /// Every move that wins. O(N) in all; see [the module](self) for an example.
    pub fn winning_moves(&self) -> impl Iterator<Item = Descent<T>> + '_ {
        self.moves_to(T::ZERO)
    }

    /// Every move that leaves the value `target`. O(N) in all.
    ///
    /// ```
    /// # use sprague::coins::staircase::{Descent, Staircase};
    /// assert!(Staircase::new([0, 1, 9]).unwrap().moves_to(6).eq([Descent { step: 2, coins: 5 }]));
    /// ```
    pub fn moves_to(&self, target: T) -> impl Iterator<Item = Descent<T>> + '_ {
        let change = (self.grundy ^ target).widen();
        self.heap_moves(move |heap, _| if target < T::ZERO { None } else { Some(heap ^ change) })
    }

    /// The position after `descent`. O(N).
    ///
    /// ```
    /// # use sprague::coins::staircase::{Descent, Staircase};
    /// let after = Staircase::new([0, 1, 4]).unwrap().play(Descent { step: 2, coins: 3 });
    /// assert_eq!(after.unwrap().steps(), [0, 4, 1]);
    /// ```
    pub fn play(&self, Descent { step, coins }: Descent<T>) -> Result<Self, StaircaseError<T>> {
        if step == 0 || step >= self.steps.len() {
            return Err(StaircaseError::NoSuchStep { step });
        }
        let held = self.steps[step];
        if coins <= T::ZERO || coins > held {
            return Err(StaircaseError::WrongCount { held });
        }
        let mut steps = self.steps.clone();
        let below = steps[step - 1].widen().checked_add(coins.widen()).and_then(T::narrow);
        steps[step - 1] = below.ok_or(StaircaseError::Overflow)?;
        steps[step] = held - coins;
        Staircase::new(steps)
    }

    /// Whether the player to move wins when the last move loses. O(N).
    ///
    /// ```
    /// # use sprague::coins::staircase::Staircase;
    /// assert!(!Staircase::new([0, 1]).unwrap().misere_first_player_wins());
    /// ```
    pub fn misere_first_player_wins(&self) -> bool {
        Heaps::from_iter(self.heaps()).first_player_wins()
    }

    /// Every move that wins when the last move loses. O(N) in all.
    ///
    /// ```
    /// # use sprague::coins::staircase::{Descent, Staircase};
    /// let stairs = Staircase::new([0, 0, 5]).unwrap();
    /// assert!(stairs.misere_winning_moves().eq([Descent { step: 2, coins: 1 }]));
    /// ```
    pub fn misere_winning_moves(&self) -> impl Iterator<Item = Descent<T>> + '_ {
        let heaps = Heaps::from_iter(self.heaps());
        self.heap_moves(move |heap, _| Some(heaps.target(heap)))
    }

    /// Adds the position to a misère sum. O(N); see [`crate::misere`] for an example.
    pub fn add_to(&self, sum: &mut Sum) {
        for heap in self.heaps() {
            sum.add_heap(heap);
        }
    }

    /// Every move that wins in a misère sum that holds the position. O(N) beside the sum's
    /// search; see [`crate::misere`] for an example.
    pub fn misere_moves_in(
        &self,
        sum: &mut Sum,
        budget: &mut Budget,
    ) -> Result<Vec<Descent<T>>, Exhausted> {
        sum.with_targets(budget, |target| self.heap_moves(target).collect())
    }

    fn heaps(&self) -> impl Iterator<Item = u128> + '_ {
        self.steps.iter().skip(1).step_by(2).map(|coins| coins.widen())
    }

    /// Every move that takes an odd step to `target(its coins, the most that it can hold)`.
    fn heap_moves<'a>(
        &'a self,
        mut target: impl FnMut(u128, u128) -> Option<u128> + 'a,
    ) -> impl Iterator<Item = Descent<T>> + 'a {
        (1..).step_by(2).zip(self.heaps()).filter_map(move |(odd, heap): (usize, u128)| {
            let above = self.steps.get(odd + 1).map_or(0, |coins| coins.widen());
            let most = heap.saturating_add(above);
            let wanted = target(heap, most)?;
            if wanted < heap {
                Some(Descent { step: odd, coins: T::narrow(heap - wanted)? })
            } else if heap < wanted && wanted <= most {
                Some(Descent { step: odd + 1, coins: T::narrow(wanted - heap)? })
            } else {
                None
            }
        })
    }
}

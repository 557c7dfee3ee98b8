//! The colours of edges.

use std::fmt;

use crate::outcome::Side;

/// Who may cut an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Either player.
    #[default]
    Green,
    /// Left.
    Blue,
    /// Right.
    Red,
}

impl Colour {
    /// Whether `side` may cut it. O(1).
    ///
    /// ```
    /// assert!(!sprague::hackenbush::coloured::Colour::Red.allows(sprague::Side::Left));
    /// ```
    #[inline]
    pub fn allows(self, side: Side) -> bool {
        match side {
            Side::Left => self != Colour::Red,
            Side::Right => self != Colour::Blue,
        }
    }

    /// The only side that may cut it; none for green.
    #[inline]
    pub(super) fn owner(self) -> Option<Side> {
        match self {
            Colour::Green => None,
            Colour::Blue => Some(Side::Left),
            Colour::Red => Some(Side::Right),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Colour::Green => "green",
            Colour::Blue => "blue",
            Colour::Red => "red",
        })
    }
}

//! What can be wrong with a value's text.

use std::fmt;

use crate::budget::Exhausted;

/// Why text has no value. A place counts characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ValueError {
    /// The text is not in the notation.
    Syntax {
        /// Where it goes wrong.
        at: usize,
        /// What is wrong there.
        cause: &'static str,
    },
    /// Brackets nest more than 1,000 deep, or a number in the text is too large.
    Limit {
        /// Where the limit is passed.
        at: usize,
        /// Which limit it is.
        cause: &'static str,
    },
    /// The arena's budget is spent.
    Exhausted(Exhausted),
}

impl fmt::Display for ValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax { at, cause } | Self::Limit { at, cause } => {
                write!(f, "character {at}: {cause}")
            }
            Self::Exhausted(exhausted) => exhausted.fmt(f),
        }
    }
}

impl std::error::Error for ValueError {}

pub(super) type Result<T> = std::result::Result<T, ValueError>;

//! What a search had proved of a picture when it reached a limit.

use std::fmt;
use std::ops::Bound;

use crate::budget::Exhausted;
use crate::game::Error;
use crate::value::Dyadic;

/// A search that spent its budget, and what it had proved of the picture's value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unsolved {
    /// The limit that it reached.
    pub exhausted: Exhausted,
    /// A bound from below.
    pub lower: Bound<Dyadic>,
    /// A bound from above.
    pub upper: Bound<Dyadic>,
}

impl From<Exhausted> for Unsolved {
    fn from(exhausted: Exhausted) -> Self {
        Unsolved { exhausted, lower: Bound::Unbounded, upper: Bound::Unbounded }
    }
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.exhausted.fmt(f)
    }
}

impl std::error::Error for Unsolved {}

impl From<Unsolved> for Error {
    fn from(Unsolved { exhausted, lower, upper }: Unsolved) -> Self {
        let mut bounds = Vec::new();
        match lower {
            Bound::Included(number) => bounds.push(format!("at least {number}")),
            Bound::Excluded(number) => bounds.push(format!("above {number}")),
            Bound::Unbounded => {}
        }
        match upper {
            Bound::Included(number) => bounds.push(format!("at most {number}")),
            Bound::Excluded(number) => bounds.push(format!("below {number}")),
            Bound::Unbounded => {}
        }
        if bounds.is_empty() {
            return Error::Exhausted(exhausted);
        }
        let known =
            format!("Only bounds are proved: the picture's value is {}", bounds.join(" and "));
        Error::Unfinished { exhausted, known }
    }
}

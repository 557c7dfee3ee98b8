//! What the search needs of a game's rules, and how it can fail.

use std::fmt;

use crate::budget::Exhausted;

/// A message shows no more of a cycle's positions than this.
const MOST_SHOWN: usize = 20;

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError<P> {
    /// Play can go on for ever. Each position leads to the next, and the last to the first. A
    /// cycle that the answer does not depend on may go unseen.
    Cycle(Vec<P>),
    /// The budget is spent.
    Exhausted(Exhausted),
}

impl<P> From<Exhausted> for RulesError<P> {
    fn from(exhausted: Exhausted) -> Self {
        RulesError::Exhausted(exhausted)
    }
}

impl<P: fmt::Debug> fmt::Display for RulesError<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cycle(positions) => {
                write!(f, "play need not end: ")?;
                for position in positions.iter().take(MOST_SHOWN) {
                    write!(f, "{position:?} -> ")?;
                }
                if positions.len() > MOST_SHOWN {
                    write!(f, "... -> ")?;
                }
                write!(f, "the first again")
            }
            Self::Exhausted(exhausted) => exhausted.fmt(f),
        }
    }
}

impl<P: fmt::Debug> std::error::Error for RulesError<P> {}

/// Rules that may fail, for a [`Search`](crate::rules::Search), where there is an example.
pub trait Options<P> {
    /// The rules' own error, which can also hold the search's.
    type Error: From<RulesError<P>>;

    /// The independent parts that one move leaves.
    type Parts: IntoIterator<Item = P>;

    /// The options of `position`. The first error ends the search, which remembers nothing unproved.
    fn of(&mut self, position: &P) -> impl Iterator<Item = Result<Self::Parts, Self::Error>>;

    /// Lets the rules end a search that works from options it has kept, and so seldom asks for any.
    /// A [`MisereSearch`](crate::rules::MisereSearch) calls it for each sum.
    fn poll(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }

    /// About how many bytes a position holds outside itself, for the memory limit; by default none.
    fn owned_bytes(_position: &P) -> usize {
        0
    }
}

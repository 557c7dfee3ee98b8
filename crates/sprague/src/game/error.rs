//! Why a question about a game has no answer.

use std::fmt;

use crate::budget::Exhausted;
use crate::pruned::RulesError;

/// Why a question about a [`Game`](crate::game::Game) has no answer.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// A limit was reached.
    Exhausted(Exhausted),
    /// A limit was reached, after something had been proved.
    Unfinished {
        /// The limit.
        exhausted: Exhausted,
        /// What is known, as a sentence without its full stop.
        known: String,
    },
    /// A position can follow itself, so play need not end.
    Cycle,
    /// The rules failed, or refused a move. This is their own error.
    Rules(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    /// An error of the rules' own, or their message.
    ///
    /// ```
    /// assert_eq!(sprague::game::Error::rules("the cell is taken").to_string(), "the cell is taken");
    /// ```
    pub fn rules(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Error::Rules(cause.into())
    }

    /// The limit that was reached, if that is the cause.
    #[cfg(feature = "values")]
    pub(crate) fn exhausted(&self) -> Option<Exhausted> {
        match *self {
            Error::Exhausted(exhausted) | Error::Unfinished { exhausted, .. } => Some(exhausted),
            Error::Cycle | Error::Rules(_) => None,
        }
    }
}

impl From<Exhausted> for Error {
    fn from(exhausted: Exhausted) -> Self {
        Error::Exhausted(exhausted)
    }
}

impl<P> From<RulesError<P>> for Error {
    fn from(error: RulesError<P>) -> Self {
        match error {
            RulesError::Cycle(_) => Error::Cycle,
            RulesError::Exhausted(exhausted) => Error::Exhausted(exhausted),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exhausted(exhausted) => exhausted.fmt(f),
            Self::Unfinished { exhausted, known } => write!(f, "{exhausted}. {known}"),
            Self::Cycle => f.write_str("a position can follow itself, so play need not end"),
            Self::Rules(cause) => cause.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

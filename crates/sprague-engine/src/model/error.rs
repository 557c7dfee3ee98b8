//! The one error type.

use std::fmt;

use sprague::{Exhausted, game};

pub(crate) type Result<T> = std::result::Result<T, Error>;

const NO_ANSWER: &str = " with no answer";

/// Why there is no answer. Its message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    cures: Vec<Cure>,
    /// Whether the caller asked for the search to end.
    is_stop: bool,
}

/// Whose fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is wrong, or can be read in two ways.
    Input,
    /// The input is past a limit, or a search spent its budget.
    Limit,
}

/// A change of setting that may cure an [`Error`]. A front end says how its user makes that change:
/// with a flag, a keyword or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cure {
    /// Raise the time limit.
    MoreTime,
    /// Raise the memory limit.
    MoreMemory,
    /// List fewer of the winning moves.
    FewerMoves,
    /// Ask for no moves.
    NoMoves,
    /// Solve the input as a batch, with a position on each line.
    Batch,
    /// Give the last heap of a sequence as a setting, and not as data.
    LastHeap,
}

impl Error {
    /// Whose fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The changes of setting that may cure it.
    pub fn cures(&self) -> &[Cure] {
        &self.cures
    }

    /// The same error, with a front end's `advice` for each of its cures added to the message. The
    /// cures are then spent, so that no advice is given twice.
    ///
    /// ```
    /// use sprague_engine::{Cure, Error};
    /// let error = Error::from(sprague::Exhausted::Time);
    /// assert_eq!(error.cures(), [Cure::MoreTime]);
    /// let advised = error.advised(|_| Some("press Go on"));
    /// assert!(advised.to_string().ends_with("time limit with no answer; press Go on"));
    /// ```
    #[must_use]
    pub fn advised<'a>(mut self, advice: impl FnMut(Cure) -> Option<&'a str>) -> Self {
        let advice = Vec::from_iter(self.cures.drain(..).filter_map(advice));
        if advice.is_empty() {
            return self;
        }
        self.and(format_args!("; {}", advice.join(", or ")))
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Error { kind: ErrorKind::Input, message: message.into(), cures: Vec::new(), is_stop: false }
    }

    /// An input error that another error's message explains.
    pub(crate) fn cause(error: impl fmt::Display) -> Self {
        Error::input(error.to_string())
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Error { kind: ErrorKind::Limit, message: message.into(), cures: Vec::new(), is_stop: false }
    }

    /// Puts `place` at the start of the message.
    pub(crate) fn at(self, place: impl fmt::Display) -> Self {
        Error { message: format!("{place}: {}", self.message), ..self }
    }

    /// Puts `more` at the end of the message.
    pub(crate) fn and(self, more: impl fmt::Display) -> Self {
        Error { message: format!("{}{more}", self.message), ..self }
    }

    pub(crate) fn cured_by(mut self, cure: Cure) -> Self {
        self.cures.push(cure);
        self
    }

    /// Whether more time or memory may cure it.
    pub(crate) fn is_spent_budget(&self) -> bool {
        self.cures.contains(&Cure::MoreTime) || self.cures.contains(&Cure::MoreMemory)
    }

    /// For a limit that only a part of the answer reached: the cause, as a clause. Any other error
    /// stays one.
    pub(crate) fn into_shortfall(self) -> Result<String> {
        if self.kind != ErrorKind::Limit || self.is_stop {
            return Err(self);
        }
        Ok(self.message.replacen(NO_ANSWER, "", 1))
    }

    /// The error of a game's rules or of a search over them.
    pub(crate) fn of_game(error: game::Error) -> Self {
        match error {
            game::Error::Exhausted(exhausted) => exhausted.into(),
            game::Error::Unfinished { exhausted: Exhausted::Stopped, known } => {
                Error::from(Exhausted::Stopped).at(known)
            }
            game::Error::Unfinished { exhausted, known } => {
                Error::from(exhausted).and(format_args!(". {known}"))
            }
            other => Error::cause(other),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<Exhausted> for Error {
    fn from(exhausted: Exhausted) -> Self {
        let error = Error::limit(exhausted.to_string());
        match exhausted {
            Exhausted::Time => error.and(NO_ANSWER).cured_by(Cure::MoreTime),
            Exhausted::TooSlow => error.cured_by(Cure::MoreTime),
            Exhausted::Memory => error.and(NO_ANSWER).cured_by(Cure::MoreMemory),
            Exhausted::Stopped => Error { is_stop: true, ..error },
            Exhausted::NoSuchOption | Exhausted::BadTemperature | Exhausted::UnitNotPositive => {
                Error::cause(exhausted)
            }
            Exhausted::TooManyMoves => error.cured_by(Cure::FewerMoves),
            _ => error,
        }
    }
}

/// Returns an input error with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => { return Err($crate::model::Error::input(format!($($message)*))) };
}
pub(crate) use refuse;

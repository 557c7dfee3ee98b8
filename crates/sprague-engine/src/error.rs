//! The one error type, and the pieces that its messages are made of.

use std::fmt;

use sprague::Exhausted;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why there is no answer. Its message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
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

impl Error {
    /// Whose fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Error { kind: ErrorKind::Input, message: message.into() }
    }

    /// An input error that another error's message explains.
    pub(crate) fn cause(error: impl fmt::Display) -> Self {
        Error::input(error.to_string())
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Error { kind: ErrorKind::Limit, message: message.into() }
    }

    pub(crate) fn at(self, place: impl fmt::Display) -> Self {
        Error { message: format!("{place}: {}", self.message), ..self }
    }

    /// Puts `more` at the end of the message.
    pub(crate) fn and(self, more: impl fmt::Display) -> Self {
        Error { message: format!("{}{more}", self.message), ..self }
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
        Error::limit(match exhausted {
            Exhausted::Time => format!("{exhausted} with no answer; raise --time-limit"),
            Exhausted::Memory => format!("{exhausted} with no answer; raise --memory-limit"),
            _ => exhausted.to_string(),
        })
    }
}

/// Returns an input error with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => { return Err($crate::error::Error::input(format!($($message)*))) };
}
pub(crate) use refuse;

/// A user's text for a message: in backticks, short, and unable to command a terminal.
pub(crate) fn quote(text: &str) -> String {
    format!("`{}`", shortened(text))
}

/// As [`quote`], without the backticks.
pub(crate) fn shortened(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown: String = text.chars().take(LONGEST).collect();
    format!("{}{}", printable(&shown), if shown.len() < text.len() { "..." } else { "" })
}

pub(crate) fn printable(text: &str) -> String {
    let escape = |c: char| if c.is_control() { c.escape_debug().collect() } else { c.to_string() };
    text.chars().map(escape).collect()
}

/// The name that `word` is most likely a slip for.
pub(crate) fn nearest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.chars().take(40).collect::<String>().to_lowercase();
    let distance = |name: &str| match strsim::damerau_levenshtein(&word, name) {
        near if near <= name.len().div_ceil(3) && near < word.len() => Some(near),
        _ => (word.len() >= 3 && (name.contains(&word) || word.contains(name))).then_some(9),
    };
    names.filter_map(|name| Some((distance(name)?, name))).min().map(|(_, name)| name)
}

/// `1 edge` or `2 edges`.
pub(crate) fn plural(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

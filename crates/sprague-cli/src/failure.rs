//! How a command ends without its whole answer, and the exit status of each way.

use std::io::{self, Write};

use sprague_engine::{Cure, Error, ErrorKind};

const BAD_INPUT: u8 = 2;
const LIMIT_REACHED: u8 = 3;
/// This is what a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    /// A fault in the arguments, or a request for help or the version.
    Arguments(clap::Error),
    Refused(ErrorKind, String),
    Output(io::Error),
    Interrupted(String),
}

/// Adds the flags that may cure an error to its message.
pub fn with_flags(error: Error) -> Error {
    error.advised(|cure| match cure {
        Cure::MoreTime => Some("raise --time-limit"),
        Cure::MoreMemory => Some("raise --memory-limit"),
        Cure::FewerMoves => Some("ask for fewer with --moves"),
        Cure::NoMoves => Some("give --moves 0 to leave out the moves"),
        Cure::Batch => Some("to solve a position a line, use --batch"),
        Cure::LastHeap => Some("give the last heap with --to"),
        _ => None,
    })
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Failure::Refused(error.kind(), with_flags(error).to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Failure::Output(error)
    }
}

impl Failure {
    pub fn usage(message: impl Into<String>) -> Self {
        Failure::Refused(ErrorKind::Input, message.into())
    }

    /// The error, with `place` at the start of its message.
    pub fn at(place: &str, error: Error) -> Self {
        Failure::Refused(error.kind(), format!("{place}: {}", with_flags(error)))
    }

    pub fn report(self) -> u8 {
        let (status, message) = match self {
            Failure::Arguments(error) => {
                let _ = error.print();
                return if error.use_stderr() { BAD_INPUT } else { 0 };
            }
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Failure::Output(error) => (BAD_INPUT, format!("cannot write the answer: {error}")),
            Failure::Interrupted(message) => (INTERRUPTED, message),
            Failure::Refused(ErrorKind::Limit, message) => (LIMIT_REACHED, message),
            Failure::Refused(_, message) => (BAD_INPUT, message),
        };
        // There is nowhere left to report a failure to write this.
        let _ = writeln!(io::stderr(), "error: {message}");
        status
    }
}

/// Writes `value` as one line of JSON.
pub fn write_json(output: &mut impl Write, value: &impl serde::Serialize) -> Result<()> {
    serde_json::to_writer(&mut *output, value).map_err(io::Error::from)?;
    Ok(writeln!(output)?)
}

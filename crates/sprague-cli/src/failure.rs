//! How a command ends without its whole answer, and the exit status of each way.

use std::io::{self, Write};
use std::process::ExitCode;

use sprague_engine::{Error, ErrorKind};

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    Refused(ErrorKind, String),
    Output(io::Error),
    Interrupted(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Failure::Refused(error.kind(), error.to_string())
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

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Failure::Output(error) => (2, format!("cannot write the answer: {error}")),
            Failure::Interrupted(message) => (130, message),
            Failure::Refused(ErrorKind::Limit, message) => (3, message),
            Failure::Refused(_, message) => (2, message),
        };
        // There is nowhere left to report a failure to write this.
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::from(status)
    }
}

/// Writes `value` as one line of JSON.
pub fn write_json(output: &mut impl Write, value: &impl serde::Serialize) -> Result<()> {
    serde_json::to_writer(&mut *output, value).map_err(io::Error::from)?;
    Ok(writeln!(output)?)
}

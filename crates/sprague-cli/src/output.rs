//! Standard output.

use std::io::{self, Write};

/// Ends the process with status 0 once its reader, such as `head`, has gone. An error passed up
/// would first have to wait for a batch's searches, and for its next line of input.
pub struct Output;

fn exit_if_closed(error: &io::Error) {
    if error.kind() == io::ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes).inspect_err(exit_if_closed)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().inspect_err(exit_if_closed)
    }
}

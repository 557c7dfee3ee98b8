//! A stream of any length, a line at a time.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Read};

use crate::model::{Error, Result};
use crate::read::source::{Stream, decode};

const LONGEST_LINE: usize = 1 << 28;

pub(crate) struct Lines {
    reader: BufReader<Stream>,
    line: Vec<u8>,
    number: usize,
    /// What to do about a line that is too long.
    cure: &'static str,
}

impl Lines {
    pub(crate) fn new(stream: Stream, cure: &'static str) -> Self {
        let reader = BufReader::with_capacity(1 << 16, stream);
        Lines { reader, line: Vec::new(), number: 0, cure }
    }

    pub(crate) fn name(&self) -> &str {
        &self.reader.get_ref().name
    }

    /// The number of the line that was read last, from 1.
    pub(crate) fn number(&self) -> usize {
        self.number
    }

    /// Says that `error` is on the line that was read last.
    pub(crate) fn place(&self, error: Error) -> Error {
        error.at(format_args!("{}, line {}", self.name(), self.number))
    }

    /// The next line, as soon as it has arrived. It is decoded alone, so that a stray byte cannot
    /// change how another line reads.
    pub(crate) fn read(&mut self) -> Result<Option<Cow<'_, str>>> {
        self.line.clear();
        let mut capped = self.reader.by_ref().take(LONGEST_LINE as u64 + 1);
        match capped.read_until(b'\n', &mut self.line) {
            Ok(0) => return Ok(None),
            Ok(_) => self.number += 1,
            Err(error) => return Err(self.reader.get_ref().failure(&error)),
        }
        let line = self.line.strip_suffix(b"\n").unwrap_or(&self.line);
        if line.len() > LONGEST_LINE {
            let message = format!("a line is longer than 256 MiB; {}", self.cure);
            return Err(self.place(Error::limit(message)));
        }
        Ok(Some(decode(line)))
    }
}

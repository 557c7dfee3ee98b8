//! A view of the next bytes of a source, so that a file of any size is read in a little memory.

use std::borrow::Cow;
use std::io::Read;

use crate::model::Result;
use crate::read::places::Places;
use crate::read::source::{Source, Stream};

/// At least this much is in view, unless the source ends sooner.
pub(super) const LOOKAHEAD: usize = 4096;
const SIZE: usize = 1 << 16;

pub(super) struct Window<'a> {
    bytes: Cow<'a, [u8]>,
    at: usize,
    stream: Option<Stream>,
}

impl<'a> Window<'a> {
    pub(super) fn new(source: Source<'a>) -> (Self, Places) {
        let (bytes, places, stream) = match source {
            Source::Inline { game, text } => (text, Places::new(game, text.contains('\n')), None),
            Source::Stream(stream) => {
                ("", Places::new(stream.name.clone(), true), Some(stream.capped()))
            }
        };
        (Window { bytes: bytes.as_bytes().into(), at: 0, stream }, places)
    }

    /// What is next. It is empty only at the end.
    #[inline]
    pub(super) fn view(&mut self) -> Result<&[u8]> {
        if self.stream.is_some() && self.bytes.len() - self.at < LOOKAHEAD {
            self.refill()?;
        }
        Ok(&self.bytes[self.at..])
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        let Some(stream) = &mut self.stream else { return Ok(()) };
        let bytes = self.bytes.to_mut();
        // The old bytes are overwritten where they lie, so that one read can fill the window.
        let mut filled = bytes.len() - self.at;
        bytes.copy_within(self.at.., 0);
        bytes.resize(filled + SIZE, 0);
        self.at = 0;
        while filled < bytes.len() {
            let read = stream.read(&mut bytes[filled..]).map_err(|error| stream.failure(&error))?;
            if read == 0 {
                bytes.truncate(filled);
                self.stream = None;
                break;
            }
            filled += read;
        }
        Ok(())
    }

    #[inline]
    pub(super) fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// Moves to the end of the line, just before its `\n`.
    pub(super) fn skip_line(&mut self) -> Result<()> {
        loop {
            let view = self.view()?;
            let end = memchr::memchr(b'\n', view);
            let all = view.len();
            self.advance(end.unwrap_or(all));
            if end.is_some() || all == 0 {
                return Ok(());
            }
        }
    }
}

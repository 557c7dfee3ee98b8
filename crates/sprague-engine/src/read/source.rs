//! Where a part's data comes from, and its bytes as UTF-8 with plain line ends.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use crate::error::{Error, Result, printable, quote, refuse};

/// Where a position's data may come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Access {
    /// Only the text itself. The file system is never touched, so this suits text from strangers.
    Inline,
    /// Also a file that the text names.
    Files,
    /// Also standard input, written `-`.
    FilesAndStandardInput,
}

pub(crate) enum Source<'a> {
    Inline { game: &'static str, text: &'a str },
    Stream(Stream),
}

const EXTENSIONS: [&str; 13] = [
    "txt", "csv", "tsv", "json", "dot", "gv", "graphml", "xml", "edges", "edgelist", "in", "dat",
    "gz",
];

fn looks_like_path(data: &str) -> bool {
    let is_extension = |end: &str| EXTENSIONS.iter().any(|known| end.eq_ignore_ascii_case(known));
    let has_folder = data.contains(['/', '\\']) && !data.contains(char::is_whitespace);
    !data.contains(['"', '\n'])
        && (has_folder || data.rsplit_once('.').is_some_and(|(_, end)| is_extension(end)))
}

impl<'a> Source<'a> {
    pub(crate) fn new(game: &'static str, data: &'a str, access: Access) -> Result<Self> {
        if data == "-" {
            if access != Access::FilesAndStandardInput {
                refuse!("{game}: standard input (`-`) cannot be read here; give the data itself");
            }
            return Stream::open(Path::new(data)).map(Source::Stream);
        }
        // Plain numbers are data even where a file has that name; `./3` names the file.
        if data.contains(char::is_alphabetic) || data.starts_with(['.', '/']) {
            let bare = data.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            let path = bare.unwrap_or(data);
            if access == Access::Inline && looks_like_path(path) {
                refuse!("{game}: a file cannot be read here; give the data of {}", quote(path));
            } else if access != Access::Inline
                && (looks_like_path(path) || Path::new(path).exists())
            {
                return Stream::open(Path::new(path)).map(Source::Stream);
            }
        }
        Ok(Source::Inline { game, text: data })
    }
}

/// A file or standard input. Its byte-order mark is honoured and dropped, and every kind of line
/// end becomes `\n`. Bytes that are not UTF-8 pass through.
pub(crate) struct Stream {
    pub(crate) name: String,
    reader: Box<dyn Read>,
    after_return: bool,
    /// The size of a file, or 0 where that is not known beforehand.
    size: u64,
    /// How many more bytes may be read.
    room: u64,
}

/// Keeps every line number within 32 bits. 10^8 numbers of 128 bits fit.
const LARGEST_FILE: u64 = u32::MAX as u64 - 1;

impl Stream {
    /// `-` is standard input.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let size =
            path.metadata().ok().filter(|_| path != Path::new("-")).map_or(0, |file| file.len());
        let (name, bytes): (String, io::Result<Box<dyn Read>>) = match path == Path::new("-") {
            true => ("standard input".into(), Ok(Box::new(io::stdin()))),
            false => {
                (printable(&path.to_string_lossy()), File::open(path).map(|f| Box::new(f) as _))
            }
        };
        let mut stream = Stream {
            name,
            reader: Box::new(io::empty()),
            after_return: false,
            size,
            room: u64::MAX,
        };
        stream.reader = bytes.and_then(without_mark).map_err(|error| stream.failure(&error))?;
        Ok(stream)
    }

    /// Refuses to read on past the largest file that holds one position.
    pub(crate) fn capped(self) -> Self {
        Stream { room: if self.size > LARGEST_FILE { 0 } else { LARGEST_FILE }, ..self }
    }

    pub(crate) fn failure(&self, error: &io::Error) -> Error {
        let error = match error.kind() {
            io::ErrorKind::NotFound => Error::input("there is no such file"),
            io::ErrorKind::IsADirectory => Error::input("this is a folder, not a file"),
            io::ErrorKind::FileTooLarge => Error::limit("this is over 4 GiB, which is the limit"),
            io::ErrorKind::OutOfMemory => Error::limit("this does not fit in memory"),
            _ => Error::input(error.to_string()),
        };
        error.at(&self.name)
    }

    pub(crate) fn text(self) -> Result<String> {
        let (mut stream, mut bytes) = (self.capped(), Vec::new());
        stream.read_to_end(&mut bytes).map_err(|error| stream.failure(&error))?;
        Ok(String::from_utf8(bytes).unwrap_or_else(|error| decode(error.as_bytes()).into_owned()))
    }

    /// Rewrites `\r\n` and `\r` as `\n`, and returns the length that is left.
    fn unify_line_ends(&mut self, bytes: &mut [u8]) -> usize {
        if !self.after_return && memchr::memchr(b'\r', bytes).is_none() {
            return bytes.len();
        }
        let mut kept = 0;
        for at in 0..bytes.len() {
            let byte = bytes[at];
            bytes[kept] = if byte == b'\r' { b'\n' } else { byte };
            kept += usize::from(byte != b'\n' || !self.after_return);
            self.after_return = byte == b'\r';
        }
        kept
    }
}

/// Only input with a mark goes through a decoder, which would wait for more than has been typed.
fn without_mark(bytes: Box<dyn Read>) -> io::Result<Box<dyn Read>> {
    let mut bytes = BufReader::new(bytes);
    if !matches!(bytes.fill_buf()?.first(), Some(0xef | 0xfe | 0xff)) {
        return Ok(Box::new(bytes));
    }
    let mut builder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    Ok(Box::new(builder.utf8_passthru(true).strip_bom(true).build(bytes)))
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let read = match self.reader.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                read => read?,
            };
            self.room = self.room.checked_sub(read as u64).ok_or(io::ErrorKind::FileTooLarge)?;
            if memchr::memchr(0, &buffer[..read]).is_some() {
                return Err(io::Error::other(
                    "this is not text, or is UTF-16 with no byte-order mark; save it as UTF-8 text",
                ));
            }
            match self.unify_line_ends(&mut buffer[..read]) {
                0 if read > 0 => {}
                kept => return Ok(kept),
            }
        }
    }
}

/// What is not UTF-8 is taken as Windows-1252, which spreadsheets write.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}

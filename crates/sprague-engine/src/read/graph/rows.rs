//! Splits the lines of an edge list into fields, at spaces or as CSV.

use std::borrow::Cow;

use crate::error::{Result, quote, refuse};
use crate::read::graph::attribute::colour_named;
use crate::read::number::{is_integer, is_spreadsheet_error};

const DELIMITERS: [u8; 4] = *b"\t;,|";

/// The length of the quoted or bracketed group that starts `text`, if it is closed.
fn group_len(text: &[u8]) -> Option<usize> {
    if text.first() == Some(&b'"') {
        return memchr::memchr(b'"', &text[1..]).map(|at| at + 2);
    }
    let mut depth = 0usize;
    let closes = |byte: &u8| {
        depth += usize::from(b"([{".contains(byte));
        depth -= usize::from(b")]}".contains(byte));
        depth == 0
    };
    text.iter().position(closes).map(|at| at + 1)
}

/// The first byte outside quotes and brackets that `is_wanted`, which is given its offset.
fn find_outside(text: &str, is_wanted: impl Fn(usize, u8) -> bool) -> Option<usize> {
    let (bytes, mut at, mut groups_close) = (text.as_bytes(), 0, true);
    while let Some(&byte) = bytes.get(at) {
        // A group starts a field; elsewhere these are only characters of a name.
        let opens = matches!(byte, b'"' | b'(' | b'[' | b'{')
            && (at == 0 || b" \t;,|-:>\"".contains(&bytes[at - 1]));
        if opens && groups_close {
            let group = group_len(&bytes[at..]);
            groups_close = group.is_some();
            at += group.unwrap_or(1);
        } else if is_wanted(at, byte) {
            return Some(at);
        } else {
            at += 1;
        }
    }
    None
}

/// A line without its comment and the spaces and empty fields at its end.
fn content(line: &str) -> &str {
    let mut line =
        line.trim_start_matches(|c: char| c != '\t' && c.is_whitespace() || c == '\u{feff}');
    if line.contains('#') {
        let is_code = |at: usize| {
            let code = &line.as_bytes()[at + 1..];
            at > 0 && code.len() == 6 && code.iter().all(u8::is_ascii_hexdigit)
                || is_spreadsheet_error(&line.as_bytes()[at..])
        };
        let is_spaced = |at: usize| at == 0 || line.as_bytes()[at - 1].is_ascii_whitespace();
        let comment = find_outside(line, |at, byte| byte == b'#' && is_spaced(at) && !is_code(at));
        line = &line[..comment.unwrap_or(line.len())];
    }
    line.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{1a}'))
}

/// Whether a field in CSV's quotes is open at the end of `line`, given whether it was at the start.
fn ends_in_quotes(line: &str, mut is_open: bool) -> bool {
    let (bytes, mut closed) = (line.as_bytes(), None);
    for at in memchr::memchr_iter(b'"', bytes) {
        if is_open {
            (is_open, closed) = (false, Some(at + 1));
        } else {
            is_open = at == 0 || closed == Some(at) || DELIMITERS.contains(&bytes[at - 1]);
        }
    }
    is_open
}

/// The length of the first line, or of the lines that a field in quotes joins.
fn record_len(text: &str) -> usize {
    let mut ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    let first = ends.next().unwrap_or(text.len());
    if !text[..first].contains('"') || !ends_in_quotes(content(&text[..first]), false) {
        return first;
    }
    let mut start = first;
    ends.find(|&end| !ends_in_quotes(&text[std::mem::replace(&mut start, end)..end], true))
        .unwrap_or(first)
}

/// The records that hold something, each with the number of its first line.
pub(super) fn data_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let (mut rest, mut next, has_quotes) = (Some(text), 1, text.contains('"'));
    let records = std::iter::from_fn(move || {
        let text = rest?;
        let line = memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len());
        let (end, number) = (if has_quotes { record_len(text) } else { line }, next);
        (rest, next) = (text.get(end + 1..), next + 1 + text[line..end].matches('\n').count());
        Some((number, content(&text[..end])))
    });
    records.filter(|(_, line)| !line.is_empty())
}

fn delimiter_of(line: &str) -> Option<u8> {
    let line = line.trim_start();
    DELIMITERS.into_iter().find(|&wanted| find_outside(line, |_, byte| byte == wanted).is_some())
}

fn split_at(line: &str, is_separator: impl Fn(u8) -> bool) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest?;
        let end = find_outside(text, |_, byte| is_separator(byte));
        rest = end.map(|end| &text[end + 1..]);
        Some(text[..end.unwrap_or(text.len())].trim())
    })
}

fn spaced(line: &str) -> impl Iterator<Item = &str> {
    split_at(line, |byte| byte.is_ascii_whitespace()).filter(|field| !field.is_empty())
}

/// Whether a line is like `0,0 0,1`, whose commas are inside its names.
fn has_coordinates(line: &str) -> bool {
    let is_pair = |name: &str| name.contains(',') && name.split(',').all(is_integer);
    spaced(line).take(2).filter(|name| is_pair(name)).count() == 2
}

/// The fields of one line.
pub(super) type Fields<'a> = Vec<Cow<'a, str>>;

#[derive(Clone, Copy)]
pub(super) struct Splitter {
    /// The delimiter of the file's last line, which is never a title.
    usual: Option<u8>,
}

impl Splitter {
    pub(super) fn new(text: &str) -> Self {
        let last = text.rsplit('\n').map(content).find(|line| !line.is_empty());
        // It may be only the end of a record.
        let last = match last {
            Some(last) if last.matches('"').count() % 2 == 1 => {
                data_lines(text).last().map(|last| last.1)
            }
            last => last,
        };
        Splitter { usual: last.and_then(delimiter_of) }
    }

    pub(super) fn split<'a>(self, line: &'a str, fields: &mut Fields<'a>) -> Result<()> {
        fields.clear();
        let is_simple = |byte: u8| byte.is_ascii_alphanumeric() || byte == b' ';
        if line.bytes().all(is_simple) {
            fields.extend(line.split_ascii_whitespace().map(Cow::from));
            return Ok(());
        }
        let is_tuple =
            line.starts_with(['(', '[']) && group_len(line.as_bytes()) == Some(line.len());
        let line = if is_tuple { &line[1..line.len() - 1] } else { line };
        let usual = self.usual.filter(|&usual| find_outside(line, |_, b| b == usual).is_some());
        match usual.or_else(|| delimiter_of(line)).filter(|_| !has_coordinates(line)) {
            Some(delimiter) => self.delimited(line, delimiter, fields)?,
            None if line.contains('\u{a0}') && !line.contains(' ') => {
                fields.extend(line.split_whitespace().map(Cow::from));
            }
            None => fields.extend(spaced(line).map(Cow::from)),
        }
        for field in fields.iter_mut() {
            if field.starts_with('"') {
                *field = unquote(field)?.into();
            } else if let Some(bare) = field.strip_prefix('\'').and_then(|f| f.strip_suffix('\'')) {
                *field = bare.to_owned().into();
            }
        }
        if fields.len() > 2 && matches!(&*fields[1], "-" | "--" | "->" | "–" | "—" | "→") {
            fields.remove(1);
        }
        Ok(())
    }

    fn delimited<'a>(self, line: &'a str, delimiter: u8, fields: &mut Fields<'a>) -> Result<()> {
        fields.extend(split_at(line, |byte| byte == delimiter).map(Cow::from));
        let [from, to] = &fields[..] else { return Ok(()) };
        // In `0,1 blue` and `0 1<tab>blue` a space separates too; in `0,vitamin B` it may not.
        let words: Vec<&str> = spaced(from).chain(spaced(to)).take(4).collect();
        if let [from, to, last] = words[..] {
            let is_more = colour_named(last).is_some() || last.starts_with('{');
            if is_integer(from) && is_integer(to) {
                let words = split_at(line, |byte| byte == delimiter).flat_map(spaced);
                *fields = words.map(Cow::from).collect();
            } else if is_more {
                refuse!(
                    "{} may be a colour or a part of a name; separate all the columns in one way, \
                     and put a name with a space in double quotes",
                    quote(last)
                );
            }
        }
        Ok(())
    }
}

/// The text of a field in CSV's quotes.
fn unquote(field: &str) -> Result<String> {
    match field[1..].strip_suffix('"').filter(|text| !text.replace("\"\"", "").contains('"')) {
        Some(text) => Ok(text.replace("\"\"", "\"")),
        None => refuse!("the quotes in {} are not closed", quote(field)),
    }
}

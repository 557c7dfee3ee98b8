//! The lines of an edge list as people type them and Python prints them, and their fields.

use std::borrow::Cow;

use crate::model::{Result, quote, refuse};
use crate::read::graph::attribute::colour_named;
use crate::read::number::{is_integer, is_spreadsheet_error};

const DELIMITERS: [u8; 4] = *b"\t;,|";

/// The length of the quoted or bracketed group that starts `text`, if it is closed.
fn group_len(text: &[u8]) -> Option<usize> {
    if text.first() == Some(&b'"') {
        return memchr::memchr(b'"', &text[1..]).map(|at| at + 2);
    }
    let mut depth = 0usize;
    for (at, byte) in text.iter().enumerate() {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return Some(at + 1);
        }
    }
    None
}

/// The first byte outside quotes and brackets that `is_wanted`, which is given its offset.
fn find_outside(text: &str, is_wanted: impl Fn(usize, u8) -> bool) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut at = 0;
    let mut groups_close = true;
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

/// Whether text that starts with `#` is a colour's code or a spreadsheet's error.
pub(super) fn is_code(text: &str) -> bool {
    let word = text.split(|c: char| c.is_whitespace() || ",;|".contains(c)).next().unwrap_or(text);
    let is_hex = matches!(word.len(), 7 | 9) && word[1..].bytes().all(|b| b.is_ascii_hexdigit());
    is_hex || colour_named(word).is_some()
}

/// Where a `#` that starts `text` or follows a space may begin a comment.
pub(super) fn find_comment(text: &str) -> Option<usize> {
    memchr::memchr(b'#', text.as_bytes())?;
    find_outside(text, |at, byte| {
        byte == b'#'
            && (at == 0 || text.as_bytes()[at - 1].is_ascii_whitespace() && !is_code(&text[at..]))
            && !is_spreadsheet_error(&text.as_bytes()[at..])
    })
}

/// A line without its comment and the spaces and empty fields at its end.
fn content(line: &str) -> &str {
    let line = line.trim_start_matches(|c: char| c != '\t' && c.is_whitespace() || c == '\u{feff}');
    let line = &line[..find_comment(line).unwrap_or(line.len())];
    line.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{1a}'))
}

/// The lines that hold something, each with its index.
pub(super) fn data_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n').map(content).enumerate().filter(|(_, line)| !line.is_empty())
}

fn untupled(line: &str) -> &str {
    let is_tuple = line.starts_with(['(', '[']) && group_len(line.as_bytes()) == Some(line.len());
    if is_tuple { &line[1..line.len() - 1] } else { line }
}

/// Whether `delimiter` separates anything in `line`. In `0,0 0,1` the commas are inside names.
fn has_delimiter(line: &str, delimiter: u8) -> bool {
    let is_pair = |name: &&str| name.contains(',') && name.split(',').all(is_integer);
    find_outside(untupled(line).trim_start(), |_, byte| byte == delimiter).is_some()
        && spaced(line).take(2).filter(is_pair).count() < 2
}

/// Whether `line` falls into words without `delimiter`, as `a b;c` does.
fn is_in_a_name(line: &str, delimiter: u8) -> bool {
    spaced(line).count() > 1
        && spaced(line).all(|word| word.trim_matches(delimiter as char) == word)
}

/// The delimiter that most of `lines` have, or none if they are better split at spaces.
pub(super) fn delimiter_of(lines: &[&str]) -> Option<u8> {
    let having = |delimiter: u8| lines.iter().filter(move |line| has_delimiter(line, delimiter));
    let best = DELIMITERS.into_iter().rev().max_by_key(|&delimiter| having(delimiter).count())?;
    let is_common = 2 * having(best).count() > lines.len();
    if !is_common && having(best).all(|line| is_in_a_name(line, best)) {
        return None;
    }
    Some(best)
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

pub(super) fn spaced(line: &str) -> impl Iterator<Item = &str> {
    split_at(line, |byte| byte.is_ascii_whitespace()).filter(|field| !field.is_empty())
}

pub(super) fn is_dash(field: &str) -> bool {
    matches!(field, "-" | "--" | "->" | "–" | "—" | "→")
}

/// Puts the fields of `line` in `fields`, as they are written. `delimiter` is the file's.
pub(super) fn split<'a>(line: &'a str, delimiter: Option<u8>, fields: &mut Vec<&'a str>) {
    fields.clear();
    if line.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ') {
        return fields.extend(line.split_ascii_whitespace());
    }
    // A typed row may have a delimiter of its own, where it makes no sense without.
    let own = || delimiter_of(&[line]).filter(|&own| own == b'\t' || !is_in_a_name(line, own));
    match delimiter.filter(|&delimiter| has_delimiter(line, delimiter)).or_else(own) {
        Some(delimiter) => {
            return fields.extend(split_at(untupled(line), |byte| byte == delimiter));
        }
        None if line.contains('\u{a0}') && !line.contains(' ') => {
            fields.extend(line.split_whitespace())
        }
        None => fields.extend(spaced(untupled(line))),
    }
    if fields.len() > 2 && is_dash(fields[1]) {
        fields.remove(1);
    }
}

/// The text of a field, which may be in CSV's quotes or Python's.
pub(super) fn unquote(field: &str) -> Result<Cow<'_, str>> {
    let Some(opened) = field.strip_prefix('"') else {
        let bare = field.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
        return Ok(bare.unwrap_or(field).into());
    };
    match opened.strip_suffix('"').filter(|text| !text.replace("\"\"", "").contains('"')) {
        Some(text) => Ok(text.replace("\"\"", "\"").into()),
        None => refuse!("the quotes in {} are not closed", quote(field)),
    }
}

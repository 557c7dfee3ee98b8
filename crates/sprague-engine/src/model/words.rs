//! Splitting and quoting, as position text does them.

use std::borrow::Cow;
use std::fmt;

use crate::model::error::{Error, Result};
use crate::model::phrases::quote;

/// The length of the double-quoted string that starts `text`, if it is closed.
fn quoted_len(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (at, byte) in text.strip_prefix('"')?.bytes().enumerate() {
        if is_escaped {
            is_escaped = false;
        } else if byte == b'\\' {
            is_escaped = true;
        } else if byte == b'"' {
            // The length counts both quotes.
            return Some(at + 2);
        }
    }
    None
}

/// The stretches of `text` between separators that are not in double quotes, empty ones too.
pub(crate) fn split(text: &str, separates: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    // Once a quote is left open, later ones are plain text, or each would search to the end.
    let mut quotes_close = true;
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let mut at = 0;
        while let Some(c) = text[at..].chars().next() {
            if separates(c) {
                rest = Some(&text[at + c.len_utf8()..]);
                break;
            } else if c == '"' && quotes_close {
                let quoted = quoted_len(&text[at..]);
                quotes_close = quoted.is_some();
                at += quoted.unwrap_or(1);
            } else {
                at += c.len_utf8();
            }
        }
        Some(&text[..at])
    })
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    split(text, char::is_whitespace).filter(|word| !word.is_empty())
}

/// Where `inner`, a slice of `outer`, starts in it.
pub(crate) fn offset(outer: &str, inner: &str) -> usize {
    inner.as_ptr().addr() - outer.as_ptr().addr()
}

/// A name as it is, or the text of a name in double quotes with JSON's escapes.
pub(crate) fn unquote(name: &str) -> Result<Cow<'_, str>> {
    if !name.contains('"') {
        return Ok(name.into());
    }
    serde_json::from_str::<String>(name).map(Cow::Owned).map_err(|_| {
        let cure = r#"put the whole name in double quotes, with \" and \\ inside them"#;
        Error::input(format!("the quotes in {} do not match; {cure}", quote(name)))
    })
}

/// Whether a name is like `1b`, which may be a slip for `1:b`.
pub(crate) fn may_end_in_colour(name: &str) -> bool {
    let number = name.strip_suffix(['b', 'r', 'g', 'B', 'R', 'G']).unwrap_or("");
    !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())
}

/// Writes a vertex's name so that it reads back as one name, and never as a file's.
pub(crate) struct Name<'a>(pub(crate) &'a str);

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = |c: char| c.is_alphanumeric() || c == '_' || c == '\'';
        if !self.0.is_empty() && !may_end_in_colour(self.0) && self.0.chars().all(is_plain) {
            return f.write_str(self.0);
        }
        for c in serde_json::Value::from(self.0).to_string().chars() {
            // After an escaped quote, a reader of CSV's quotes would take `#` for a comment.
            if c.is_control() || (c == '#' && self.0.contains('"')) {
                write!(f, "\\u{:04x}", u32::from(c))?;
            } else {
                write!(f, "{c}")?;
            }
        }
        Ok(())
    }
}

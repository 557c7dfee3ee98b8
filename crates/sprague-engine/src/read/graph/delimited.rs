//! The records of a CSV file, and its comments.
//!
//! CSV has no comments, and programs leave a `#` in a name unquoted. So a `#` starts a comment only
//! where the row would make no sense as data, and the rest of the file settles the close cases.

use std::cell::OnceCell;

use hashbrown::HashSet;

use crate::error::{Error, Result, quote, refuse};
use crate::read::graph::heading::Columns;
use crate::read::graph::rows::find_comment;
use crate::read::graph::{Graph, IsNamed};
use crate::read::number::is_integer;
use crate::words::offset;

/// Passes each record's fields to `visit`, as they are written.
pub(super) fn each_record<'a>(
    text: &'a str,
    delimiter: u8,
    mut visit: impl FnMut(&mut Vec<&'a str>) -> Result<()>,
) -> Result<()> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = csv::ByteRecord::new();
    let mut fields = Vec::new();
    let mut start = 0;
    while reader.read_byte_record(&mut record).map_err(Error::cause)? {
        let end = reader.position().byte() as usize;
        let mut rest = text[start..end].trim_start_matches('\u{feff}').trim_matches('\n');
        start = end;
        fields.clear();
        // The library forgives a quote that is left open, so each field goes on with its quotes.
        for value in &record {
            let quotes = memchr::memchr_iter(b'"', value).count() + 2;
            let length = value.len() + if rest.starts_with('"') { quotes } else { 0 };
            let (field, after) =
                rest.split_at_checked(length).unwrap_or((rest, &rest[rest.len()..]));
            fields.push(field.trim_matches(|c: char| c.is_whitespace() || c == '\u{1a}'));
            rest = after.get(1..).unwrap_or(after);
        }
        visit(&mut fields)?;
    }
    Ok(())
}

pub(super) struct Comments<'a> {
    pub(super) text: &'a str,
    pub(super) delimiter: u8,
    pub(super) columns: Option<&'a Columns>,
    pub(super) is_named: IsNamed<'a>,
    /// The fields that stand where no comment could.
    pub(super) sure_names: OnceCell<HashSet<&'a str>>,
}

impl<'a> Comments<'a> {
    fn is_known(&self, name: &str) -> bool {
        let sure_names = self.sure_names.get_or_init(|| {
            let mut names = HashSet::new();
            // A fault in a record is reported when it is read as an edge.
            let _ = each_record(self.text, self.delimiter, |fields| {
                for (at, field) in fields.iter().enumerate() {
                    let may_be_comment = match find_comment(field) {
                        Some(0) => at == 0,
                        comment => comment.is_some() && at + 1 == fields.len(),
                    };
                    if !may_be_comment {
                        names.insert(field.trim_matches('"'));
                    }
                }
                Ok(())
            });
            names
        });
        (self.is_named)(name) || sure_names.contains(name)
    }

    /// Takes the comment off a record, which may leave no field.
    pub(super) fn strip(&self, fields: &mut Vec<&'a str>, graph: &mut Graph) -> Result<()> {
        let filled = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
        let fits = match self.columns {
            Some(columns) => {
                columns.ends.iter().all(|&end| end < filled) && filled <= columns.width()
            }
            None => (2..=3).contains(&filled),
        };
        for (at, &field) in fields.iter().enumerate() {
            let Some(hash) = find_comment(field) else { continue };
            let is_spaced = self.text[..offset(self.text, field)].ends_with(' ');
            let is_comment = match hash {
                0 if at == 0 => !fits || self.is_comment_line(fields, graph)?,
                0 if !is_spaced => false,
                _ => !fits || self.is_comment(field, hash, at, graph),
            };
            if is_comment {
                if fields[at..].iter().any(|field| field.contains('\n')) {
                    refuse!("the quotes in this comment are not closed");
                }
                fields[at] = field[..hash].trim_end();
                fields.truncate(at + 1);
                break;
            }
        }
        Ok(())
    }

    /// Whether a row that starts with `#`, and has the fields of an edge, is a comment.
    fn is_comment_line(&self, fields: &[&str], graph: &mut Graph) -> Result<bool> {
        let name = fields[0];
        if self.is_known(name) {
            return Ok(false);
        } else if self.columns.is_none() {
            return Ok(true);
        } else if name[1..].starts_with(' ') {
            if fields[1..].iter().any(|field| !field.is_empty() && self.is_known(field)) {
                warn(name, "starts a comment; put it in double quotes if it is a vertex", graph);
            }
            return Ok(true);
        } else if self.is_known(&name[1..]) && name.len() > 1 {
            refuse!(
                "{} may be a vertex or start a comment; put a vertex in double quotes, or a space \
                 after the `#` of a comment",
                quote(name)
            );
        }
        Ok(false)
    }

    /// Whether the `#` at `hash` in a field starts a comment, as in `1 # top` and not `leg #1`.
    fn is_comment(&self, field: &str, hash: usize, column: usize, graph: &mut Graph) -> bool {
        let before = field[..hash].trim_end();
        let after = &field[hash + 1..];
        let is_end = self.columns.map_or(column < 2, |columns| columns.ends.contains(&column));
        let is_last_read = self.columns.is_none_or(|columns| !columns.matter_after(column));
        let is_numbering = after.trim_start().starts_with(|c: char| c.is_ascii_digit());
        if !is_end || before.ends_with('"') {
            return is_last_read;
        } else if before.is_empty() || self.is_known(field) {
            return false;
        } else if is_integer(before) {
            if is_last_read && !after.starts_with(' ') {
                warn(field, "ends in a comment; put it in double quotes if it is one name", graph);
            }
            return is_last_read;
        } else if after.starts_with(' ') && !is_numbering {
            return true;
        } else if self.is_known(before) {
            warn(field, "is read as one name; write `# ` and a word to start a comment", graph);
        }
        false
    }
}

fn warn(field: &str, reading: &str, graph: &mut Graph) {
    graph.places.warn(format_args!("{} {reading}", quote(field)));
}

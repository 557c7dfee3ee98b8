//! The records of a CSV file, and its comments.
//!
//! CSV has no comments, and programs leave a `#` in a name unquoted. So a `#` starts a comment only
//! where the row would make no sense as data, and the rest of the file settles the close cases.

use std::cell::OnceCell;

use hashbrown::HashSet;

use crate::model::{Error, Result, offset, quote, refuse};
use crate::read::graph::data::{Graph, IsNamed};
use crate::read::graph::heading::Columns;
use crate::read::graph::rows::{find_comment, is_code};
use crate::read::number::is_integer;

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
    pub(super) sure_names: OnceCell<SureNames<'a>>,
}

/// The fields that stand where no comment could.
pub(super) struct SureNames<'a> {
    names: HashSet<&'a str>,
    has_hashes: bool,
}

impl<'a> Comments<'a> {
    fn is_known(&self, name: &str) -> bool {
        (self.is_named)(name) || self.sure_names().names.contains(name)
    }

    fn sure_names(&self) -> &SureNames<'a> {
        self.sure_names.get_or_init(|| {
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
            let has_hashes = names.iter().any(|name| name.contains('#') && !is_code(name));
            SureNames { names, has_hashes }
        })
    }

    /// Takes the comment off a record, which may leave no field.
    pub(super) fn strip(&self, fields: &mut Vec<&'a str>, graph: &mut Graph) -> Result<()> {
        let filled = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
        // A row that is no edge as it stands has a comment, as has any row of a table with no
        // heading.
        let fitting = self.columns.filter(|columns| {
            columns.ends.iter().all(|&end| end < filled) && filled <= columns.width()
        });
        for (at, &field) in fields.iter().enumerate() {
            let skipped = if at > 0 && field.starts_with('#') && is_code(field) { 1 } else { 0 };
            let Some(hash) = find_comment(&field[skipped..]).map(|hash| hash + skipped) else {
                continue;
            };
            let is_spaced = self.text[..offset(self.text, field)].ends_with(' ');
            let is_comment = match (hash, fitting) {
                (0, _) if at > 0 && !is_spaced => false,
                (_, None) => true,
                (0, Some(_)) if at == 0 => self.is_comment_line(fields, graph),
                (_, Some(columns)) => self.is_comment(field, hash, at, columns, graph),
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
        if let Some(last) = fields.last()
            && let Some(stem) = last.strip_suffix([',', ';'])
            && (is_integer(stem) || self.is_known(stem))
        {
            warn(last, "is read as one name, with its last mark; check the end of that row", graph);
        }
        Ok(())
    }

    /// Whether a row that starts with `#`, and has the fields of an edge, is a comment.
    fn is_comment_line(&self, fields: &[&str], graph: &mut Graph) -> bool {
        let name = fields[0];
        let after = &name[1..];
        // `#1,2` is most likely an edge that was taken out, unless other names have a `#` too.
        let is_word = !after.is_empty() && after.chars().all(char::is_alphanumeric);
        let is_edge = is_word && (self.is_known(after) || !self.sure_names().has_hashes);
        if self.is_known(name) || !is_edge && !after.starts_with(' ') {
            return false;
        }
        if is_edge || fields[1..].iter().any(|field| !field.is_empty() && self.is_known(field)) {
            warn(name, "starts a comment; put it in double quotes if it is a vertex", graph);
        }
        true
    }

    /// Whether the `#` at `hash` in a field starts a comment, as in `1 # top` and not `leg #1`.
    fn is_comment(
        &self,
        field: &str,
        hash: usize,
        column: usize,
        columns: &Columns,
        graph: &mut Graph,
    ) -> bool {
        let before = field[..hash].trim_end();
        let after = &field[hash + 1..];
        let is_last_read = !columns.matter_after(column);
        if !columns.ends.contains(&column) || before.ends_with('"') {
            return is_last_read;
        } else if before.is_empty() || !is_last_read || self.is_known(field) {
            return false;
        }
        let is_vertex = is_integer(before) || self.is_known(before);
        let remark = after.trim_start();
        let is_numbering = remark.len() == 1 || remark.starts_with(|c: char| c.is_ascii_digit());
        if after.starts_with(' ') {
            return is_vertex || !is_numbering;
        } else if is_integer(before) || is_vertex && !is_numbering {
            warn(field, "ends in a comment; put it in double quotes if it is one name", graph);
            return true;
        } else if is_vertex {
            warn(field, "is read as one name; write `# ` and a word to start a comment", graph);
        }
        false
    }
}

fn warn(field: &str, reading: &str, graph: &mut Graph) {
    graph.places.warn(format_args!("{} {reading}", quote(field)));
}

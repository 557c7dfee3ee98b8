//! An edge a row: plain `u v colour`, contest input, CSV, and NetworkX's edge list.

use std::borrow::Cow;

use sprague::hackenbush::coloured::Colour;

use crate::model::{Result, offset, plural, quote, refuse};
use crate::read::graph::attribute::{Meaning, beyond_ends, colour_named};
use crate::read::graph::data::{Graph, IsNamed};
use crate::read::graph::delimited::{Comments, each_record};
use crate::read::graph::heading::{Column, Columns, Heading};
use crate::read::graph::json;
use crate::read::graph::lines::LineCounter;
use crate::read::graph::rows::{
    data_lines, delimiter_of, find_comment, is_dash, spaced, split, unquote,
};
use crate::read::number::{is_integer, is_spreadsheet_error};
use crate::read::{Header, foreign};

/// The delimiter is chosen from this many rows.
const SAMPLE: usize = 1000;

pub(super) fn read(text: &str, header: Header, is_named: IsNamed, graph: &mut Graph) -> Result<()> {
    let heading = Heading::read(text, header, is_named, &graph.palette);
    let unread = Graph::new(text.len() / 2, graph.places.clone(), graph.palette.clone());
    read_rows(text, &heading, is_named, graph)?;
    if heading.hides_an_edge(graph) {
        *graph = unread;
        return read(text, Header::No, is_named, graph);
    }
    let mut rows = graph.edges.iter().enumerate();
    let counts_rows = rows.all(|(row, &(from, _))| graph.names.get(from).parse() == Ok(row));
    if counts_rows
        && heading.columns.is_none()
        && graph.palette.holder.is_some()
        && text.contains(',')
    {
        graph.places.warn(
            "the first column is read as an end, though it counts the rows like an index; a \
             heading settles it",
        );
    }
    graph.may_have_heading = heading.is_wordy;
    // Read as an edge, a heading has the vertices 0 and 1 to itself.
    let is_apart = !heading.is_wordy || graph.edges.iter().skip(1).all(|&(u, v)| u.min(v) > 1);
    if is_apart && heading.columns.is_none() {
        graph.unknown_heading = heading.unknown.clone();
    }
    heading.check(header, is_named, graph)
}

fn read_rows(text: &str, heading: &Heading, is_named: IsNamed, graph: &mut Graph) -> Result<()> {
    let body = &text[heading.end..];
    let columns = heading.columns.as_ref();
    graph.palette.has_met_holder =
        columns.is_some_and(|columns| columns.all.iter().any(Column::is_colour));
    let mut lines = LineCounter::new(text);
    let sample = Vec::from_iter(data_lines(body).take(SAMPLE).map(|(_, line)| line));
    let is_used =
        |&mark: &u8| sample.is_empty() || sample.iter().any(|line| line.contains(mark as char));
    let headed = heading.delimiter.filter(is_used);
    let delimiter = headed.or_else(|| delimiter_of(&sample));
    // Only a heading shows that a program wrote the rows, and so that each mark in them is meant.
    let has_open_quote = |line: &str| line.matches('"').count() % 2 == 1;
    let is_csv = headed.is_some() && !heading.has_loose_end
        || body.contains('"') && body.lines().any(has_open_quote) && !body.contains('{');

    if is_csv && let Some(delimiter) = delimiter {
        let padded = format!(" {}", delimiter as char);
        if !text[..heading.end].contains(&padded)
            && sample.iter().any(|line| line.contains(&padded))
        {
            graph
                .places
                .warn("spaces around a name are dropped; put it in double quotes to keep them");
        }
        let comments =
            Comments { text: body, delimiter, columns, is_named, sure_names: Default::default() };
        return each_record(body, delimiter, |fields| {
            let line = lines.line(offset(text, fields[0]));
            comments.strip(fields, graph).map_err(|error| graph.at(line, error))?;
            split_again_if_no_edge(text, delimiter, columns, fields);
            add(fields, line, columns, graph).map_err(|error| graph.at(line, error))
        });
    }
    let first_line = lines.line(heading.end);
    let mut fields = Vec::new();
    for (index, row) in data_lines(body) {
        let line = first_line + index;
        split(row, delimiter, &mut fields);
        add(&mut fields, line, columns, graph).map_err(|error| graph.at(line, error))?;
    }
    if let Some(delimiter) = delimiter
        && body.contains('#')
    {
        for line in body.lines() {
            doubt_comment(line, delimiter, graph);
        }
    }
    Ok(())
}

/// A row of `text` that is no edge as CSV may have another separator, a tuple for a name, or a
/// space before a quote.
fn split_again_if_no_edge<'a>(
    text: &'a str,
    delimiter: u8,
    columns: Option<&Columns>,
    fields: &mut Vec<&'a str>,
) {
    let (Some(&first), Some(&last)) = (fields.first(), fields.last()) else { return };
    let row = &text[offset(text, first)..offset(text, last) + last.len()];
    let is_wide = columns.is_some_and(|columns| fields.len() > columns.width());
    if fields.len() == 1
        || is_wide && row.contains('(')
        || row.contains(" \"") && fields.iter().any(|field| unquote(field).is_err())
    {
        split(row, Some(delimiter), fields);
    }
}

/// Warns of a comment that may be a part of a name, as in `0,leg #1`.
fn doubt_comment(line: &str, delimiter: u8, graph: &mut Graph) {
    let Some(start) = find_comment(line) else { return };
    let comment = line[start..].split(delimiter as char).next().unwrap_or("");
    let is_numbering = start > 0 && comment[1..].starts_with(|c: char| c.is_ascii_digit());
    if is_numbering || graph.names.find(comment).is_some() {
        let cure = "if it is in a name, put the name in double quotes or give the table a heading";
        graph.places.warn(format_args!("{} is read as a comment; {cure}", quote(comment)));
    }
}

fn add(
    fields: &mut Vec<&str>,
    line: usize,
    columns: Option<&Columns>,
    graph: &mut Graph,
) -> Result<()> {
    while fields.pop_if(|last| matches!(*last, "" | "\"\"")).is_some() {}
    if fields.is_empty() {
        return Ok(());
    } else if columns.is_none_or(|columns| columns.width() == 3) {
        mend_separators(fields, columns.is_some())?;
    }
    let [from, to] = columns.map_or([0, 1], |columns| columns.ends).map(|end| fields.get(end));
    let from = unquote(from.unwrap_or(&""))?;
    let to = unquote(to.unwrap_or(&""))?;
    let colour = match columns {
        Some(columns) => headed_colour(fields, columns, graph)?,
        None => headless_colour(fields, graph)?,
    };
    let is_spoiled = |end: &&Cow<str>| end.starts_with('#') && is_spreadsheet_error(end.as_bytes());
    if from.is_empty() || to.is_empty() {
        refuse!("this edge lacks an end; write an edge a line, as `u v` or `u v colour`");
    } else if let Some(end) = [&from, &to].into_iter().find(is_spoiled) {
        refuse!("the spreadsheet error {} stands in place of a vertex", quote(end));
    } else if columns.is_none()
        && has_byte(&to, b':')
        && to.rsplit_once(':').is_some_and(|(_, end)| colour_named(end).is_some())
    {
        refuse!("{} may be a name or end in a colour; give a colour its own column", quote(&to));
    }
    graph.add_named(line, [&from, &to], colour)
}

/// On a field of a few bytes, this is several times as fast as `str::contains`.
fn has_byte(field: &str, wanted: u8) -> bool {
    field.bytes().any(|byte| byte == wanted)
}

/// Reads `0,->,1` and `0,1 blue` as they are meant. In `0,vitamin B` the space may be in a name.
fn mend_separators(fields: &mut Vec<&str>, is_headed: bool) -> Result<()> {
    match fields[..] {
        [_, dash, to, ..]
            if is_dash(dash) && !is_headed && (to.len() == 1 || colour_named(to).is_none()) =>
        {
            fields.remove(1);
        }
        [from, to] if has_byte(from, b' ') || has_byte(to, b' ') => {
            let words = Vec::from_iter(spaced(from).chain(spaced(to)).take(4));
            let [from, to, last] = words[..] else { return Ok(()) };
            let is_more = colour_named(last).is_some() || last.starts_with('{');
            if is_more && is_integer(from) && is_integer(to) {
                *fields = words;
            } else if is_more || !is_headed && is_integer(from) && is_integer(to) {
                refuse!(
                    "{} may be a colour or a part of a name; separate all the columns in one way, \
                     and put a name with a space in double quotes",
                    quote(last)
                );
            }
        }
        _ => {}
    }
    Ok(())
}

fn headed_colour(fields: &[&str], columns: &Columns, graph: &mut Graph) -> Result<Colour> {
    if let Some(extra) = fields.get(columns.width()) {
        let width = plural(columns.width(), "column");
        refuse!("{} is in a column with no name: the heading has {width}", quote(extra));
    }
    let mut values = Vec::new();
    for (Column { meaning, name }, field) in columns.all.iter().zip(fields) {
        let value = unquote(field)?;
        if *meaning == Meaning::Colour && value.starts_with('{') {
            return json::colour_in(&value, &mut graph.palette);
        } else if *meaning != Meaning::Identifier {
            values.push((*meaning, &**name, value));
        }
    }
    let attributes = values.iter().map(|(meaning, name, value)| (*meaning, *name, &**value));
    Ok(graph.palette.colour_among("column", attributes)?.unwrap_or_default())
}

/// The third field is the colour or NetworkX's attributes, unless `colour=` gives another's number.
fn headless_colour(fields: &[&str], graph: &mut Graph) -> Result<Colour> {
    let palette = &mut graph.palette;
    let is_attributes = |field: &str| field == "{}" || field.starts_with("{'");
    let numbered = palette.holder.as_ref().and_then(|holder| holder.parse::<usize>().ok());
    match (fields, numbered) {
        ([from, ..], _) if from.ends_with(':') => Err(foreign::adjacency_list()),
        (&[_, to], _) if is_attributes(to) => Err(foreign::adjacency_list()),
        (_, Some(column @ 3..)) => {
            palette.has_met_holder |= column <= fields.len();
            palette.read(&unquote(fields.get(column - 1).unwrap_or(&""))?)
        }
        ([_, _, third, _, ..], _) if palette.is_bare => Err(beyond_ends(quote(third))),
        ([_, _, _, extra, ..], _) if palette.holder.is_none() => refuse!(
            "{} is in a column that is not understood; only if the rest are no part of the game, \
             give the number of the colour's column as colour=, or colour=none",
            quote(extra)
        ),
        ([_, _, third, ..], _) => match unquote(third)? {
            attributes if attributes.starts_with('{') => json::colour_in(&attributes, palette),
            colour => palette.read(&colour),
        },
        _ => Ok(Colour::Green),
    }
}

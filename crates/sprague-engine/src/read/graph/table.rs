//! An edge a line: plain `u v colour`, contest input, CSV, and NetworkX's edge list.

use crate::error::{Result, plural, quote, refuse};
use crate::read::graph::attribute::{colour_named, read_colour};
use crate::read::graph::heading::{Columns, Heading};
use crate::read::graph::rows::{Fields, Splitter, data_lines};
use crate::read::graph::{Colour, Graph, IsNamed, json};
use crate::read::number::is_spreadsheet_error;
use crate::read::places::Places;

pub(super) fn read(
    text: &str,
    header: Option<bool>,
    is_named: IsNamed,
    graph: &mut Graph,
) -> Result<()> {
    let heading = Heading::read(text, header, is_named, graph)?;
    let (splitter, mut fields) = (Splitter::new(text), Fields::new());
    for (line, content) in data_lines(text).skip(heading.lines) {
        splitter
            .split(content, &mut fields)
            .and_then(|()| edge(&fields, heading.columns))
            .and_then(|(ends, colour)| graph.add_named(line, ends, colour))
            .map_err(|error| graph.at(line, error))?;
    }
    if heading.hides_an_edge(graph) {
        *graph = Graph::new(text, Places::new(graph.places.name.clone(), true));
        return read(text, Some(false), is_named, graph);
    }
    graph.may_have_heading = heading.is_wordy;
    // Read as an edge, a heading has the vertices 0 and 1 to itself.
    let is_apart = !heading.is_wordy || graph.edges.iter().skip(1).all(|&(u, v)| u.min(v) > 1);
    graph.unknown_heading =
        heading.unknown.clone().filter(|_| is_apart && heading.columns.is_none());
    heading.check(graph, is_named)
}

fn edge<'a>(fields: &'a Fields, columns: Option<Columns>) -> Result<([&'a str; 2], Colour)> {
    let Columns { ends, colour, width } =
        columns.unwrap_or(Columns { ends: [0, 1], colour: Some(2), width: 3 });
    let field = |at: usize| fields.get(at).map_or("", |field| &**field);
    let (ends, colour) = (ends.map(field), colour.map_or("", field));
    let colour = match colour.starts_with('{') {
        true => json::colour_in(colour)?,
        false => read_colour(colour)?,
    };
    if fields.len() > width {
        let allowed = match columns {
            Some(_) => format!("the heading has {}", plural(width, "column")),
            None => "an edge is its two ends and perhaps a colour".into(),
        };
        refuse!("{} is in a column that is not understood: {allowed}", quote(field(width)));
    } else if ends.contains(&"") {
        refuse!("this edge lacks an end; write an edge a line, as `u v` or `u v colour`");
    } else if let Some(end) =
        ends.iter().find(|end| end.starts_with('#') && is_spreadsheet_error(end.as_bytes()))
    {
        refuse!("the spreadsheet error {} stands in place of a vertex", quote(end));
    } else if ends[0].ends_with(':') && columns.is_none() {
        refuse!(
            "{} ends in a colon, as in a list of neighbours; write an edge a line, as `u v`",
            quote(ends[0])
        );
    } else if ends[1].rsplit_once(':').is_some_and(|(_, end)| colour_named(end).is_some()) {
        refuse!(
            "{} may be a name or end in a colour; give a colour its own column",
            quote(ends[1])
        );
    }
    Ok((ends, colour))
}

//! Graphs with named vertices and coloured edges, from every form of edge list.

mod arcs;
mod attribute;
pub(crate) mod cgsuite;
mod data;
mod delimited;
mod dot;
mod edges;
mod graphml;
mod heading;
mod json;
mod lines;
mod names;
mod python;
mod rows;
mod table;
mod vertices;
mod xml;
mod yed;

pub(crate) use sprague::hackenbush::coloured::Colour;

use crate::model::Result;
pub use crate::read::graph::attribute::Palette;
pub(crate) use crate::read::graph::attribute::colour_named;
pub(crate) use crate::read::graph::data::{Graph, IsNamed};
pub use crate::read::graph::edges::Edges;
pub use crate::read::graph::heading::end_columns;
pub(crate) use crate::read::graph::names::Names;
pub(crate) use crate::read::graph::vertices::Coordinates;
use crate::read::places::Places;
use crate::read::source::Source;
use crate::read::{EMPTY, Header, foreign};

/// The content decides the format, never the file's name.
pub(crate) fn read(
    source: Source,
    header: Header,
    palette: Palette,
    is_named: IsNamed,
) -> Result<Graph> {
    let whole;
    let is_file = matches!(source, Source::Stream(_));
    let (mut text, places) = match source {
        Source::Inline { game, text } if !text.contains(['\n', '\r']) => {
            (text, Places::new(game, false))
        }
        Source::Inline { game, text } => {
            whole = text.replace("\r\n", "\n").replace('\r', "\n");
            (&*whole, Places::new(game, true))
        }
        Source::Stream(stream) => {
            let places = Places::new(stream.name.clone(), true);
            whole = stream.text()?;
            (&*whole, places)
        }
    };
    if header == Header::Skip {
        text = &text[text.find('\n').unwrap_or(text.len())..];
    }
    let mut graph = Graph::new(text.len() / 2, places, palette);
    if xml::is_xml(text) {
        graphml::read(text, &mut graph)?;
    } else if dot::is_dot(text) {
        dot::read(text, &mut graph)?;
    } else if json::is_json(text) {
        refuse_matrix(text, header, &mut graph)?;
        json::read(text, &mut graph)?;
    } else if !graph.places.has_lines || arcs::are_arcs(text, is_named) {
        arcs::read(text, &mut graph)?;
    } else {
        read_table(text, header, is_named, &mut graph)?;
    }
    if is_file && header != Header::No && graph.items == 0 && graph.stated_vertices.is_none() {
        graph.places.warn(EMPTY);
    }
    graph.is_undirected |= graph.palette.has_met_undirected;
    graph.notes.sort();
    graph.refuse_unmet_holder()?;
    graph.refuse_twin_names()?;
    Ok(graph)
}

/// A table is the last resort, so the formats that could pass for one are refused here.
fn read_table(text: &str, header: Header, is_named: IsNamed, graph: &mut Graph) -> Result<()> {
    foreign::refuse_graph(text).map_err(|error| error.at(&graph.places.name))?;
    refuse_matrix(text, header, graph)?;
    let read = table::read(text, header, is_named, graph);
    // With colour=none, the neighbours after the first would be passed over without an error.
    if (read.is_err() || graph.palette.is_colourless()) && foreign::is_adjacency_list(text) {
        return Err(foreign::adjacency_list().at(&graph.places.name));
    }
    read?;
    graph.refuse_damaged_numbers()
}

fn refuse_matrix(text: &str, header: Header, graph: &mut Graph) -> Result<()> {
    match foreign::matrix_side(text) {
        Some(_) if heading::names_ends(text) => {}
        Some(2) if header == Header::Unsaid && graph.places.has_lines => graph.places.warn(
            "this is read as two edges, and not as an adjacency matrix; give header=no if that is \
             meant",
        ),
        Some(3) if !graph.palette.spellings.is_empty() => {}
        Some(3..) => {
            let error = foreign::unread("an adjacency matrix", "from_numpy_array");
            return Err(error.at(&graph.places.name));
        }
        _ => {}
    }
    Ok(())
}

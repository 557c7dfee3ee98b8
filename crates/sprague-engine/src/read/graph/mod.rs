//! Graphs with named vertices and coloured edges, from every form of edge list.

mod arcs;
mod attribute;
pub(crate) mod cgsuite;
mod delimited;
mod dot;
mod edges;
mod graphml;
mod heading;
mod json;
mod names;
mod python;
mod rows;
mod table;
mod vertices;
mod xml;
mod yed;

pub(crate) use sprague::hackenbush::coloured::Colour;
use unicode_normalization::UnicodeNormalization;

use crate::model::{Error, Result, quote, refuse};
pub use crate::read::graph::attribute::Palette;
pub(crate) use crate::read::graph::attribute::colour_named;
pub use crate::read::graph::edges::Edges;
pub use crate::read::graph::heading::end_columns;
pub(crate) use crate::read::graph::names::Names;
pub(crate) use crate::read::graph::vertices::{Coordinates, Notes};
use crate::read::number::{is_integer, is_lost_number};
use crate::read::places::Places;
use crate::read::source::Source;
use crate::read::{EMPTY, Header, foreign};

#[derive(Default)]
pub(crate) struct Graph {
    pub(crate) names: Names,
    /// The ends in the order that they were given.
    pub(crate) edges: Vec<(u32, u32)>,
    /// Each edge's colour, green where none was given.
    pub(crate) colours: Vec<Colour>,
    pub(crate) notes: Notes,
    /// The numbers that are vertices even without an edge, since the file counts its vertices.
    pub(crate) counted: std::ops::Range<usize>,
    /// Paths that were written as their colours alone, such as `BRRG`.
    pub(crate) stalks: Vec<Vec<Colour>>,
    /// Whether the file says that an edge has no direction.
    pub(crate) is_undirected: bool,
    /// Whether the first edge is a line of words, which may have been meant as a heading.
    pub(crate) may_have_heading: bool,
    /// A first line that looks like a heading, and does not say which column an arc starts in.
    pub(crate) unknown_heading: Option<String>,
    /// The column that is taken for the source, though its name does not say so.
    pub(crate) assumed_source: Option<String>,
    /// The edges, with those of the stalks.
    items: usize,
    pub(crate) places: Places,
    palette: Palette,
}

/// Tells which names a game knows to be vertices, and so no part of a heading.
pub(crate) type IsNamed<'a> = &'a dyn Fn(&str) -> bool;

impl Graph {
    /// Names that are numbers below `bound` are the quickest to find.
    pub(super) fn new(bound: usize, places: Places, palette: Palette) -> Self {
        Graph { names: Names::new(bound), places, palette, ..Graph::default() }
    }

    fn count(&mut self, edges: usize) -> Result<()> {
        self.items += edges;
        if self.items > super::MOST_ITEMS { Err(super::too_many_items()) } else { Ok(()) }
    }

    fn add(&mut self, line: usize, ends: (u32, u32), colour: Colour) -> Result<()> {
        self.count(1)?;
        self.places.add(line, 1);
        self.edges.push(ends);
        self.colours.push(colour);
        Ok(())
    }

    pub(super) fn add_named(
        &mut self,
        line: usize,
        [from, to]: [&str; 2],
        colour: Colour,
    ) -> Result<()> {
        let ends = (self.names.intern(from), self.names.intern(to));
        self.add(line, ends, colour)
    }

    /// A drawing's label is only text, but one that names a colour may have been meant as it.
    fn check_label(&mut self, key: &str, label: &str, drawn: Option<Colour>) -> Result<()> {
        let named = colour_named(label.trim()).filter(|&named| named != Colour::Green);
        let Some(named) = named else { return Ok(()) };
        if self.palette.holder.is_some() || drawn == Some(named) {
            return Ok(());
        }
        let doubt = format!(
            "an edge has the {key} {} and is not drawn {named}; give colour={key} if that is its \
             colour, or else name what holds the colours, or give colour=none",
            quote(label)
        );
        if drawn.is_none() && key.ends_with("label") && label.trim().len() > 1 {
            return Err(Error::input(doubt));
        }
        self.places.warn(doubt);
        Ok(())
    }

    fn at(&self, line: usize, error: Error) -> Error {
        error.at(self.places.line(line))
    }

    /// An error about the whole graph, which names its file.
    pub(crate) fn whole_fault(&self, message: impl Into<String>) -> Error {
        Error::input(message).at(&self.places.name)
    }

    /// An error about an edge, which names its file and line.
    pub(crate) fn fault(&self, edge: usize, message: impl Into<String>) -> Error {
        self.at(self.places.find(edge).0, Error::input(message))
    }

    /// A misspelt `colour=`, or a `blue=` with no column to read, would silently make every edge green.
    fn refuse_unmet_holder(&self) -> Result<()> {
        let is_met = self.palette.has_met_holder || self.palette.is_colourless() || self.items == 0;
        match &self.palette.holder {
            Some(holder) if !is_met => refuse!(
                "{}: no edge has a column or attribute {}, which colour= names",
                self.places.name,
                quote(holder)
            ),
            None if !self.palette.spellings.is_empty()
                && !self.palette.has_read.get()
                && !self.edges.is_empty() =>
            {
                refuse!(
                    "{}: no edge has a colour to be spelt; name its column or attribute with colour=",
                    self.places.name
                )
            }
            _ => Ok(()),
        }
    }

    fn refuse_matrix(&mut self, text: &str, header: Header) -> Result<()> {
        match foreign::matrix_side(text) {
            Some(_) if heading::names_ends(text) => {}
            Some(2) if header == Header::Unsaid && self.places.has_lines => self.places.warn(
                "this is read as two edges, and not as an adjacency matrix; give header=no if that is meant",
            ),
            Some(3) if !self.palette.spellings.is_empty() => {}
            Some(3..) => return Err(foreign::unread("an adjacency matrix", "from_numpy_array").at(&self.places.name)),
            _ => {}
        }
        Ok(())
    }

    /// An accent may be one character with its letter or two, and editors and systems differ.
    fn refuse_twin_names(&self) -> Result<()> {
        let mut seen = hashbrown::HashSet::new();
        for name in self.names.iter().filter(|name| !name.is_ascii()) {
            let composed: String = name.nfc().collect();
            let is_ascii_twin = composed.is_ascii() && self.names.find(&composed).is_some();
            if is_ascii_twin || !seen.insert(composed) {
                return Err(self.whole_fault(format!(
                    "the vertex {} is written in two Unicode forms that look alike; write it one way",
                    quote(name)
                )));
            }
        }
        Ok(())
    }

    /// A table with a gap in it often comes back with `NaN` there, or `1.0` in one column only.
    fn refuse_damaged_numbers(&self) -> Result<()> {
        let mut words = self.names.iter().filter(|name| !is_integer(name));
        if let (Some(word), None) = (words.next(), words.next())
            && is_lost_number(word)
        {
            let vertex = self.names.find(word);
            let edge = self.edges.iter().position(|&(u, v)| vertex == Some(u) || vertex == Some(v));
            let message = format!("{} among numbered vertices is a missing value", quote(word));
            return Err(self.fault(edge.unwrap_or(0), message));
        }
        for name in self.names.iter() {
            let whole = name.strip_suffix(".0").filter(|whole| is_integer(whole));
            if let Some(whole) = whole.filter(|whole| self.names.find(whole).is_some()) {
                let (decimal, whole) = (quote(name), quote(whole));
                return Err(self.whole_fault(format!(
                    "the decimal {decimal} may or may not be the vertex {whole}; write it one way"
                )));
            }
        }
        Ok(())
    }
}

/// Finds the lines of byte offsets, in one pass if the offsets increase.
struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    fn new(text: &'a str) -> Self {
        LineCounter { text, offset: 0, line: 1 }
    }

    fn line(&mut self, offset: usize) -> usize {
        if offset < self.offset {
            *self = LineCounter::new(self.text);
        }
        let offset = offset.min(self.text.len());
        self.line += memchr::memchr_iter(b'\n', &self.text.as_bytes()[self.offset..offset]).count();
        self.offset = offset;
        self.line
    }
}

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
        graph.refuse_matrix(text, header)?;
        json::read(text, &mut graph)?;
    } else if !graph.places.has_lines || arcs::are_arcs(text, is_named) {
        arcs::read(text, &mut graph)?;
    } else {
        foreign::refuse_graph(text).map_err(|error| error.at(&graph.places.name))?;
        graph.refuse_matrix(text, header)?;
        match table::read(text, header, is_named, &mut graph) {
            read if (read.is_err() || graph.palette.is_colourless())
                && foreign::is_adjacency_list(text) =>
            {
                return Err(foreign::adjacency_list().at(&graph.places.name));
            }
            read => read.and_then(|()| graph.refuse_damaged_numbers())?,
        }
    }
    if is_file && header != Header::No && graph.items == 0 {
        graph.places.warn(EMPTY);
    }
    graph.is_undirected |= graph.palette.has_met_undirected;
    graph.notes.sort();
    graph.refuse_unmet_holder()?;
    graph.refuse_twin_names().map(|()| graph)
}

//! Graphs with named vertices and coloured edges, from every form of edge list.

mod arcs;
mod attribute;
mod dot;
mod graphml;
mod heading;
mod json;
mod names;
mod python;
mod rows;
mod table;

pub(crate) use sprague::hackenbush::coloured::Colour;
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result, nearest, quote};
pub(crate) use crate::read::graph::attribute::colour_named;
pub(crate) use crate::read::graph::names::Names;
use crate::read::number::{is_integer, is_missing_value};
use crate::read::places::Places;
use crate::read::source::Source;

pub(crate) struct Graph {
    pub(crate) names: Names,
    /// The ends in the order that they were given.
    pub(crate) edges: Vec<(u32, u32)>,
    /// Each edge's colour, green where none was given.
    pub(crate) colours: Vec<Colour>,
    /// Where the file puts its vertices, if it does.
    pub(crate) coordinates: Coordinates,
    /// Paths that were written as their colours alone, such as `BRRG`.
    pub(crate) stalks: Vec<Vec<Colour>>,
    /// Whether the file says that an edge has no direction.
    pub(crate) is_undirected: bool,
    /// Whether the first edge is a line of words, which may have been meant as a heading.
    pub(crate) may_have_heading: bool,
    /// A first line that looks like a heading, and does not say which column an arc starts in.
    pub(crate) unknown_heading: Option<String>,
    /// The edges, with those of the stalks.
    items: usize,
    places: Places,
}

pub(crate) type Coordinates = hashbrown::HashMap<u32, (f64, f64)>;

/// Tells which names a game knows to be vertices, and so no part of a heading.
pub(crate) type IsNamed<'a> = &'a dyn Fn(&str) -> bool;

impl Graph {
    fn new(text: &str, places: Places) -> Self {
        let (edges, colours, coordinates, stalks) = Default::default();
        let names = Names::new(text.len() / 2);
        Graph {
            names,
            edges,
            colours,
            coordinates,
            stalks,
            is_undirected: false,
            may_have_heading: false,
            unknown_heading: None,
            items: 0,
            places,
        }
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

    fn add_named(&mut self, line: usize, [from, to]: [&str; 2], colour: Colour) -> Result<()> {
        let ends = (self.names.intern(from), self.names.intern(to));
        self.add(line, ends, colour)
    }

    /// Takes a vertex's `pos`, `x` or `y`. They only guide a drawing, so nonsense is passed over.
    fn locate(&mut self, vertex: u32, attribute: &str, text: &str) {
        let numbers = text
            .split(|c: char| c.is_whitespace() || ",![]()\"".contains(c))
            .filter_map(|number| number.parse().ok());
        match (
            attribute,
            &Vec::from_iter(numbers.filter(|number: &f64| number.is_finite()).take(2))[..],
        ) {
            ("pos", &[x, y]) => *self.coordinates.entry(vertex).or_default() = (x, y),
            ("x", &[x]) => self.coordinates.entry(vertex).or_default().0 = x,
            ("y", &[y]) => self.coordinates.entry(vertex).or_default().1 = y,
            _ => {}
        }
    }

    fn at(&self, line: usize, error: Error) -> Error {
        error.at(self.places.line(line))
    }

    /// The vertex that an option names. A misspelt one would silently change the game.
    pub(crate) fn vertex(&mut self, option: &str, name: &str) -> Result<u32> {
        if self.edges.is_empty() {
            return Ok(self.names.intern(name));
        }
        self.names.find(name).ok_or_else(|| {
            let near = nearest(name, self.names.iter().take(10_000).filter(|name| name.len() < 50));
            let cure = near.map_or(format!("name one with {option}="), |near| {
                format!("did you mean {}?", quote(near))
            });
            self.whole_fault(format!("the {option} {} is not a vertex; {cure}", quote(name)))
        })
    }

    /// An error about the whole graph, which names its file.
    pub(crate) fn whole_fault(&self, message: impl Into<String>) -> Error {
        Error::input(message).at(&self.places.name)
    }

    /// An error about an edge, which names its file and line.
    pub(crate) fn fault(&self, edge: usize, message: impl Into<String>) -> Error {
        self.at(self.places.find(edge).0, Error::input(message))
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
            && is_missing_value(word)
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

/// The content decides the format, never the file's name. `header` says whether the first line is
/// a count or heading, if the user has said.
pub(crate) fn read(source: Source, header: Option<bool>, is_named: IsNamed) -> Result<Graph> {
    let whole;
    let (text, places) = match source {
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
    let mut graph = Graph::new(text, places);
    if graphml::is_xml(text) {
        graphml::read(text, &mut graph)?;
    } else if dot::is_dot(text) {
        dot::read(text, &mut graph)?;
    } else if json::is_json(text) {
        json::read(text, &mut graph)?;
    } else if !graph.places.has_lines || arcs::are_arcs(text, is_named) {
        arcs::read(text, &mut graph)?;
    } else {
        table::read(text, header, is_named, &mut graph)?;
        graph.refuse_damaged_numbers()?;
    }
    graph.refuse_twin_names().map(|()| graph)
}

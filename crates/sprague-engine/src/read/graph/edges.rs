//! A graph that a program builds, with no text in between.

use std::fmt;

use sprague::hackenbush::coloured::Colour;

use crate::model::Result;
use crate::read::graph::data::Graph;
use crate::read::graph::names::Names;
use crate::read::graph::vertices::Notes;
use crate::read::places::Places;

/// Coloured edges between named vertices, for
/// [`Position::from_edges`](crate::Position::from_edges), where there is an example. Any text is a
/// name.
#[derive(Clone, Default)]
pub struct Edges {
    names: Names,
    edges: Vec<((u32, u32), Colour)>,
    notes: Notes,
}

impl Edges {
    /// Adds an edge. In a game graph it is an arc that starts at `from`.
    pub fn add(&mut self, from: &str, to: &str, colour: Colour) {
        let ends = (self.names.intern(from), self.names.intern(to));
        self.edges.push((ends, colour));
    }

    /// Adds a vertex, which needs no edge, or says more of one. Its attributes are read as a file's
    /// are: `("ground", "true")` puts it on the ground, and `("pos", "1,2")` places it in a
    /// drawing.
    pub fn add_vertex<'a>(
        &mut self,
        name: &str,
        attributes: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) {
        let vertex = self.names.intern(name);
        for (key, value) in attributes {
            self.notes.of_vertex(vertex, key, value);
        }
    }

    /// Takes an attribute of the whole graph. One that speaks of a ground or a root makes it an
    /// error to leave the ground unsaid, as it does in a file.
    #[doc(hidden)]
    pub fn add_attribute(&mut self, key: &str, value: &str) {
        self.notes.of_graph(key, value);
    }

    /// An error names `game` where it would name a file.
    pub(crate) fn graph(&self, game: &'static str) -> Result<Graph> {
        let mut graph = Graph {
            names: self.names.clone(),
            notes: self.notes.clone(),
            places: Places::new(game, false),
            ..Graph::default()
        };
        for &(ends, colour) in &self.edges {
            graph.add(1, ends, colour).map_err(|error| error.at(game))?;
        }
        graph.notes.sort();
        graph.refuse_twin_names()?;
        Ok(graph)
    }
}

impl fmt::Debug for Edges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Edges({} vertices, {} edges)", self.names.len(), self.edges.len())
    }
}

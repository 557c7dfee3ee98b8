//! Edges on their way to the engine, and the reading of their colours.

use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use sprague_engine::{Colour, Player};

use crate::errors::{raised, refused};

type Attributes = Vec<(String, String)>;

pub fn player_name(player: Player) -> &'static str {
    match player {
        Player::Left => "left",
        Player::Right => "right",
        _ => "either",
    }
}

fn colour_of(player: &str) -> Colour {
    match player {
        "left" => Colour::Blue,
        "right" => Colour::Red,
        _ => Colour::Green,
    }
}

/// A graph for one call of `Position.from_edges`, which empties it.
#[pyclass(module = "sprague._native")]
pub struct Edges(sprague_engine::Edges);

impl Edges {
    pub fn take(&mut self) -> sprague_engine::Edges {
        std::mem::take(&mut self.0)
    }
}

#[pymethods]
impl Edges {
    /// `ends` are indices into `vertices`, each of which is a name and what is said of it.
    #[new]
    fn new(
        vertices: Vec<(String, Attributes)>,
        ends: Vec<(usize, usize)>,
        players: Vec<String>,
        attributes: Attributes,
    ) -> PyResult<Self> {
        let mut edges = sprague_engine::Edges::default();
        for (key, value) in &attributes {
            edges.add_attribute(key, value);
        }
        for (name, own) in &vertices {
            edges.add_vertex(name, own.iter().map(|(key, value)| (key.as_str(), value.as_str())));
        }
        for ((from, to), player) in ends.into_iter().zip(players) {
            let (Some((from, _)), Some((to, _))) = (vertices.get(from), vertices.get(to)) else {
                return Err(refused("an edge ends at no vertex"));
            };
            edges.add(from, to, colour_of(&player));
        }
        Ok(Edges(edges))
    }
}

/// Reads an edge's colour as a file's is read, and gives the player who may use the edge.
#[pyclass(frozen, module = "sprague._native")]
pub struct Palette {
    /// It is held only under the GIL, so no fork can leave it locked.
    palette: Mutex<sprague_engine::Palette>,
    needs_arcs: bool,
}

#[pymethods]
impl Palette {
    /// `holder` names the attribute with the colour. Each spelling is a word and its player.
    #[new]
    fn new(holder: Option<&str>, spellings: Attributes, needs_arcs: bool) -> PyResult<Self> {
        let mut palette = sprague_engine::Palette::new(holder);
        for (word, player) in &spellings {
            palette.spell(word, colour_of(player)).map_err(raised)?;
        }
        Ok(Palette { palette: Mutex::new(palette), needs_arcs })
    }

    fn read_word(&self, word: &str) -> PyResult<&'static str> {
        let palette = self.palette.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(player_name(palette.read(word).map_err(raised)?.into()))
    }

    fn read_attributes(&self, attributes: Attributes) -> PyResult<&'static str> {
        let mut palette = self.palette.lock().unwrap_or_else(PoisonError::into_inner);
        let colour = palette.read_attributes(&attributes).map_err(raised)?;
        if self.needs_arcs && palette.has_met_undirected {
            return Err(refused("this edge is undirected; a move needs an arc"));
        }
        Ok(player_name(colour.into()))
    }
}

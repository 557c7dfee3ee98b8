//! A coloured picture, and what a cut leaves of it.

use crate::hackenbush::coloured::colour::Colour;
use crate::hackenbush::green::{self, PictureError};
use crate::hackenbush::numbering::Numbered;
use crate::integer::Integer;

/// A checked picture. A move is the index of the edge to cut. See
/// [the module](crate::hackenbush::coloured) for an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture<V> {
    edges: Vec<(V, V, Colour)>,
    shape: green::Picture<V>,
}

impl<V: Integer> Picture<V> {
    /// Checks that every edge has a path to the ground, in near-linear time.
    pub fn new(
        edges: impl Into<Vec<(V, V, Colour)>>,
        ground: impl Into<Vec<V>>,
    ) -> Result<Self, PictureError> {
        let edges = edges.into();
        let shape =
            green::Picture::new(Vec::from_iter(edges.iter().map(|&(u, v, _)| (u, v))), ground)?;
        Ok(Picture { edges, shape })
    }

    /// The edges. O(1).
    pub fn edges(&self) -> &[(V, V, Colour)] {
        &self.edges
    }

    /// The vertices on the ground. O(1).
    pub fn ground(&self) -> &[V] {
        self.shape.ground()
    }

    /// The picture after a cut, without the edges that fall, in near-linear time.
    pub fn play(&self, edge: usize) -> Result<Self, PictureError> {
        let falling = self.shape.falling(edge)?;
        let standing = (0..self.edges.len())
            .filter(|other| *other != edge && falling.binary_search(other).is_err());
        Picture::new(Vec::from_iter(standing.map(|other| self.edges[other])), self.ground())
    }

    pub(in crate::hackenbush) fn numbered(&self) -> Numbered {
        Numbered::new(self.shape.edges(), self.ground())
    }
}

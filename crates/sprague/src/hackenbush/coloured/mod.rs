//! Hackenbush in three colours. Left cuts blue edges, Right red ones, and either cuts green.
//!
//! ```
//! use sprague::hackenbush::coloured::{Colour::*, Evaluator, Picture};
//! use sprague::Side;
//!
//! let picture = Picture::new([(0, 1, Blue), (1, 2, Red), (2, 3, Blue)], [0])?;
//! let mut evaluator = Evaluator::default();
//! let value = evaluator.value(&picture)?;
//! assert_eq!(evaluator.arena().text(value, 100).unwrap(), "3/4");
//! assert_eq!(evaluator.winning_moves(&picture, Side::Left)?, [0, 2]);
//! assert_eq!(evaluator.best_move(&picture, Side::Left)?.unwrap().0, 2);
//! assert_eq!(picture.play(1)?.edges(), [(0, 1, Blue)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blocks;
mod cuts;
mod evaluator;
mod expansion;
mod game;
mod knots;
mod layout;
mod partial;
mod peel;
mod search;
mod skeletons;
mod trees;

use std::fmt;

pub use crate::hackenbush::coloured::evaluator::{Evaluator, Unsolved};
use crate::hackenbush::green::{self, PictureError};
use crate::hackenbush::numbering::Numbered;
use crate::integer::Integer;
use crate::outcome::Side;

/// Who may cut an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Either player.
    #[default]
    Green,
    /// Left.
    Blue,
    /// Right.
    Red,
}

impl Colour {
    /// Whether `side` may cut it. O(1).
    ///
    /// ```
    /// assert!(!sprague::hackenbush::coloured::Colour::Red.allows(sprague::Side::Left));
    /// ```
    #[inline]
    pub fn allows(self, side: Side) -> bool {
        self != if side == Side::Left { Colour::Red } else { Colour::Blue }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["green", "blue", "red"][*self as usize])
    }
}

/// A checked picture. A move is the index of the edge to cut. See [the module](self) for an example.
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

    fn numbered(&self) -> Numbered {
        Numbered::new(self.shape.edges(), self.ground())
    }
}

//! What can be wrong with a picture or a cut.

use std::fmt;

/// With no more edges than this, values and indices fit in 31 bits.
pub(super) const MOST_EDGES: usize = (1 << 30) - 1;

/// Why a list of edges is no picture, or a cut is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureError {
    /// There are edges, but no vertex is on the ground.
    NoGround,
    /// An edge has no path to the ground.
    Floating {
        /// The first such edge.
        edge: usize,
    },
    /// There are 2^30 edges or more.
    TooManyEdges,
    /// The edge to cut is not in the picture.
    NoSuchEdge {
        /// The index that was given.
        edge: usize,
    },
}

impl fmt::Display for PictureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGround => write!(f, "no vertex is on the ground"),
            Self::Floating { edge } => write!(f, "edge {edge} has no path to the ground"),
            Self::TooManyEdges => write!(f, "a picture has at most {MOST_EDGES} edges"),
            Self::NoSuchEdge { edge } => write!(f, "there is no edge {edge}"),
        }
    }
}

impl std::error::Error for PictureError {}

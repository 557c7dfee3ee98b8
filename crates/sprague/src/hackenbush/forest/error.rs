//! What can be wrong with a forest or a cut.

use std::fmt;

/// Why a list of parents is no forest, or a cut is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ForestError {
    /// A parent is neither -1 nor an edge's index.
    ParentOutOfRange {
        /// The first edge with such a parent.
        edge: usize,
        /// Its parent.
        parent: i32,
    },
    /// Following parents leads round a cycle, never to the ground.
    Cycle {
        /// The first edge that lies on a cycle.
        edge: usize,
    },
    /// There are more edges than an `i32` can name.
    TooManyEdges,
    /// The edge to cut is not in the forest.
    NoSuchEdge {
        /// The index that was given.
        edge: usize,
    },
}

impl fmt::Display for ForestError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ParentOutOfRange { edge, parent } => {
                write!(f, "edge {edge} has parent {parent}, which is out of range")
            }
            Self::Cycle { edge } => {
                write!(f, "edge {edge} lies on a cycle, so it never reaches the ground")
            }
            Self::TooManyEdges => write!(f, "a forest has at most {} edges", i32::MAX),
            Self::NoSuchEdge { edge } => write!(f, "there is no edge {edge}"),
        }
    }
}

impl std::error::Error for ForestError {}

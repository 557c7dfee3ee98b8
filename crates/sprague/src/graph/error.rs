//! What can be wrong with a graph, or with a question about it.

use std::fmt;

use crate::graph::step::Step;

/// The most vertices, and the most arcs. A count then leaves the top bit of a `u32` free.
pub(super) const MOST: usize = i32::MAX as usize;

/// A message shows no more of a cycle's vertices than this.
const MOST_SHOWN: usize = 20;

/// Why there is no graph, or no analysis of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GraphError {
    /// An end of an arc is not a vertex.
    EndOutOfRange {
        /// The arc's place in the list.
        arc: usize,
    },
    /// The vertices or the arcs number 2^31 or more.
    TooLarge,
    /// The analysis needs an acyclic graph.
    Cycle {
        /// Each has an arc to the next, and the last to the first.
        vertices: Vec<usize>,
    },
    /// Something that goes with the graph has another number of vertices.
    WrongLength {
        /// The graph's vertices.
        expected: usize,
        /// The other's.
        found: usize,
    },
    /// A token is not on a vertex.
    NoSuchVertex {
        /// Where it is.
        vertex: usize,
    },
    /// The step has no token, or no arc.
    NoSuchStep(Step),
    /// The budget for canonical forms is spent.
    Exhausted(crate::budget::Exhausted),
}

impl fmt::Display for GraphError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EndOutOfRange { arc } => write!(f, "an end of arc {arc} is not a vertex"),
            Self::TooLarge => write!(f, "a graph has at most {MOST} vertices, and as many arcs"),
            Self::Cycle { vertices } => {
                write!(f, "the graph has the cycle ")?;
                for vertex in vertices.iter().take(MOST_SHOWN) {
                    write!(f, "{vertex} -> ")?;
                }
                if vertices.len() > MOST_SHOWN {
                    write!(f, "... -> ")?;
                }
                write!(f, "{}", vertices.first().unwrap_or(&0))
            }
            Self::WrongLength { expected, found } => {
                write!(f, "there are {expected} vertices, not {found}")
            }
            Self::Exhausted(exhausted) => exhausted.fmt(f),
            Self::NoSuchVertex { vertex } => write!(f, "there is no vertex {vertex}"),
            Self::NoSuchStep(Step { from, to }) => write!(f, "no token can go from {from} to {to}"),
        }
    }
}

impl std::error::Error for GraphError {}

//! Games given by their graphs: a vertex is a position, and an arc is a move.
//!
//! Vertices are numbered from 0. Every analysis takes O(V + E) time and does not recurse.
//!
//! ```
//! use sprague::graph::{Graph, Verdict};
//!
//! let acyclic = Graph::new(3, &[(0, 1), (0, 2), (1, 2)])?;
//! assert_eq!(acyclic.grundy()?, [2, 1, 0]);
//!
//! let cyclic = Graph::new(3, &[(0, 0), (0, 1), (1, 2)])?;
//! assert_eq!(cyclic.retrograde().verdict(0), Some(Verdict::Draw));
//! # Ok::<(), sprague::graph::GraphError>(())
//! ```

mod acyclic;
mod game;
mod order;
#[cfg(feature = "values")]
mod partisan_tokens;
mod retrograde;
mod tokens;
#[cfg(feature = "values")]
mod values;

use std::fmt;

pub use crate::graph::acyclic::{partisan_outcomes, Best};
#[cfg(feature = "values")]
pub use crate::graph::partisan_tokens::PartisanTokens;
pub use crate::graph::retrograde::{Retrograde, Verdict};
pub use crate::graph::tokens::{Step, Tokens};
#[cfg(feature = "values")]
pub use crate::graph::values::partisan_values;
use crate::integer::Integer;
use crate::prefetch::prefetch;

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
                vertices.iter().take(20).try_for_each(|vertex| write!(f, "{vertex} -> "))?;
                let skipped = if vertices.len() > 20 { "... -> " } else { "" };
                write!(f, "{skipped}{}", vertices.first().unwrap_or(&0))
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

const MOST: usize = i32::MAX as usize;
/// How many items ahead of a pass the cache is warmed.
const AHEAD: usize = 16;

/// A directed graph. Loops and parallel arcs are allowed, and successors keep their order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Graph {
    /// Where each vertex's successors start in `heads`, and where the last end.
    starts: Vec<u32>,
    heads: Vec<u32>,
}

impl Graph {
    /// Takes the arcs as `(from, to)`. O(V + E); see [the module](self) for an example.
    pub fn new<V: Integer>(vertices: usize, arcs: &[(V, V)]) -> Result<Self, GraphError> {
        if vertices.max(arcs.len()) > MOST {
            return Err(GraphError::TooLarge);
        }
        let is_outside = |&(from, to): &(V, V)| from.widen().max(to.widen()) >= vertices as u128;
        if let Some(arc) = arcs.iter().position(is_outside) {
            return Err(GraphError::EndOutOfRange { arc });
        }
        let tails = arcs.iter().map(|arc| arc.0.widen() as u32);
        Ok(Graph::sort(
            vertices,
            |at| arcs.get(at).map(|arc| arc.0.widen() as u32),
            tails.zip(arcs.iter().map(|arc| arc.1.widen() as u32)),
        ))
    }

    /// Takes each vertex's successors. O(V + E).
    ///
    /// ```
    /// let graph = sprague::graph::Graph::from_successors(&[vec![2, 1], vec![], vec![1]]).unwrap();
    /// assert_eq!(graph.vertex_count(), 3);
    /// assert!(graph.successors(0).eq([2, 1]));
    /// ```
    pub fn from_successors<V: Integer>(lists: &[impl AsRef<[V]>]) -> Result<Self, GraphError> {
        let arcs: usize = lists.iter().map(|list| list.as_ref().len()).sum();
        if lists.len().max(arcs) > MOST {
            return Err(GraphError::TooLarge);
        }
        let (mut starts, mut heads) = (vec![0], Vec::with_capacity(arcs));
        for list in lists {
            for head in list.as_ref().iter().map(|head| head.widen()) {
                if head >= lists.len() as u128 {
                    return Err(GraphError::EndOutOfRange { arc: heads.len() });
                }
                heads.push(head as u32);
            }
            starts.push(heads.len() as u32);
        }
        Ok(Graph { starts, heads })
    }

    /// The number of vertices. O(1); see [`Graph::from_successors`] for an example.
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Where the arcs from `vertex` lead; nowhere if it is no vertex. O(1) each; see
    /// [`Graph::from_successors`] for an example.
    pub fn successors(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        let heads = if vertex < self.vertex_count() { self.heads(vertex) } else { &[] };
        heads.iter().map(|&head| head as usize)
    }

    #[inline]
    fn heads(&self, vertex: usize) -> &[u32] {
        &self.heads[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }

    /// Warms the cache for the successors of the vertices that follow `at` in `queue`.
    #[inline]
    fn look_ahead(&self, queue: &[u32], at: usize) {
        if let Some(&far) = queue.get(at + AHEAD) {
            prefetch(&self.starts, far as usize);
            let start = self.starts[queue[at + AHEAD / 2] as usize] as usize;
            prefetch(&self.heads, start);
            prefetch(&self.heads, start + 12);
        }
    }

    /// A counting sort of `arcs`, whose tails `tail` also gives by index.
    fn sort(
        vertices: usize,
        tail: impl Fn(usize) -> Option<u32>,
        arcs: impl Iterator<Item = (u32, u32)>,
    ) -> Self {
        // Shifted by one, so that each cursor ends where the next vertex starts.
        let mut starts = vec![0u32; vertices + 2];
        (0..).map_while(&tail).for_each(|from| starts[from as usize + 2] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut heads = vec![0; total as usize];
        arcs.enumerate().for_each(|(at, (from, to))| {
            if let (Some(far), Some(near)) = (tail(at + 4 * AHEAD), tail(at + 2 * AHEAD)) {
                prefetch(&starts, far as usize + 1);
                prefetch(&heads, starts[near as usize + 1] as usize);
            }
            let cursor = &mut starts[from as usize + 1];
            heads[*cursor as usize] = to;
            *cursor += 1;
        });
        starts.pop();
        Graph { starts, heads }
    }

    fn arcs(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        (0..self.vertex_count())
            .flat_map(|from| self.heads(from).iter().map(move |&to| (from as u32, to)))
    }

    fn reversed(&self) -> Self {
        Graph::sort(
            self.vertex_count(),
            |at| self.heads.get(at).copied(),
            self.arcs().map(|(from, to)| (to, from)),
        )
    }

    fn check_length(&self, found: usize) -> Result<(), GraphError> {
        let expected = self.vertex_count();
        (found == expected).then_some(()).ok_or(GraphError::WrongLength { expected, found })
    }
}

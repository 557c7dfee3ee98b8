//! A move in a game of tokens on a graph.

/// A token's move along an arc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    /// The vertex that it leaves.
    pub from: usize,
    /// The vertex that it reaches.
    pub to: usize,
}

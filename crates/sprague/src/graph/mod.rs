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
mod adjacency;
mod error;
mod explore;
mod game;
mod order;
#[cfg(feature = "values")]
mod partisan_tokens;
mod retrograde;
mod step;
mod tokens;
#[cfg(feature = "values")]
mod values;

pub use crate::graph::acyclic::{partisan_outcomes, Best};
pub use crate::graph::adjacency::Graph;
pub use crate::graph::error::GraphError;
#[cfg(feature = "values")]
pub use crate::graph::partisan_tokens::PartisanTokens;
pub use crate::graph::retrograde::{Retrograde, Verdict};
pub use crate::graph::tokens::{Step, Tokens};
#[cfg(feature = "values")]
pub use crate::graph::values::partisan_values;

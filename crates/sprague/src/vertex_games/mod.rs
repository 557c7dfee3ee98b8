//! Games in which a move takes a vertex of an undirected graph, and restricts its neighbours.
//!
//! ```
//! use sprague::game::{Context, Impartial};
//! use sprague::vertex_games::{Network, NodeKayles};
//!
//! let path = Network::new(5, [(0, 1), (1, 2), (2, 3), (3, 4)])?;
//! let context = &mut Context::default();
//! assert_eq!(NodeKayles::new(path.clone()).grundy(context)?, 3);
//! assert_eq!(NodeKayles::new(path).winning_moves(context)?, [2]);
//! # Ok::<(), sprague::game::Error>(())
//! ```
//!
//! Col and Snort need the feature `values`.

#[cfg(feature = "values")]
mod colouring;
mod network;
mod node_kayles;

#[cfg(feature = "values")]
pub use crate::vertex_games::colouring::{Col, Colouring, Snort};
pub use crate::vertex_games::network::Network;
pub use crate::vertex_games::node_kayles::NodeKayles;

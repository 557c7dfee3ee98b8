//! Hackenbush: cut an edge of a picture, and whatever loses its hold on the ground falls.

pub(crate) mod dfs;
pub mod forest;
pub mod green;
pub(crate) mod numbering;

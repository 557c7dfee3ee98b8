//! Hackenbush: cut an edge of a picture, and whatever loses its hold on the ground falls.

#[cfg(feature = "values")]
pub mod childish;
#[cfg(feature = "values")]
pub mod coloured;
pub(crate) mod dfs;
pub mod forest;
pub mod green;
pub(crate) mod numbering;

//! The engine, through its public interface.

mod conformance;
mod edge_lists;
mod graph_formats;
mod limits;
mod lists;
mod outcomes;
mod positions;
mod random_positions;
mod support;

//! Readers. They turn text and files into lists and graphs, and know no game.

pub(crate) mod graph;
pub(crate) mod list;
pub(crate) mod number;
pub(crate) mod places;
pub(crate) mod source;

use crate::error::Error;

/// The most numbers in a list, or edges in a graph.
pub(crate) const MOST_ITEMS: usize = 100_000_000;

fn too_many_items() -> Error {
    Error::limit(format!("there are more than {MOST_ITEMS} items, which is the limit"))
}

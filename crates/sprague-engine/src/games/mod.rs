//! One adapter a game, and the notation that several share.

mod cells;
mod edges;
pub(crate) mod forest;
pub(crate) mod graph;
pub(crate) mod hackenbush;
mod heap_moves;
pub(crate) mod heaps;
pub(crate) mod money_bag;
pub(crate) mod nim;
pub(crate) mod silver_dollar;
pub(crate) mod staircase;
pub(crate) mod value;
mod vertices;
pub(crate) mod welter;

use std::fmt;

/// Writes each item after a space.
fn write_list(
    f: &mut fmt::Formatter<'_>,
    items: impl IntoIterator<Item: fmt::Display>,
) -> fmt::Result {
    items.into_iter().try_for_each(|item| write!(f, " {item}"))
}

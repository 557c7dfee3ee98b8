//! One adapter a game, and the notation that several share.

mod cells;
mod edges;
pub(crate) mod forest;
pub(crate) mod hackenbush;
pub(crate) mod silver_dollar;

use std::fmt;

/// Writes each item after a space.
fn write_list(
    f: &mut fmt::Formatter<'_>,
    items: impl IntoIterator<Item: fmt::Display>,
) -> fmt::Result {
    items.into_iter().try_for_each(|item| write!(f, " {item}"))
}

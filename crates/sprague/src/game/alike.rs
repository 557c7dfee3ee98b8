//! Leaves out moves that are sure to have the same effect as an earlier one.

use std::hash::Hash;

use crate::hash::Map;

/// The first of `items` for each key.
pub(crate) fn first_of_each<T, K: Eq + Hash>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> impl Iterator<Item = T> {
    let mut seen = Map::default();
    items.into_iter().filter(move |item| seen.insert(key(item), ()).is_none())
}

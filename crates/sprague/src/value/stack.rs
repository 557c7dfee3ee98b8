//! Continues a deep recursion on the heap, so that no game can overflow the caller's stack.

/// How deep brackets may nest, in what is read and so in what is written.
pub(super) const DEEPEST: usize = 1000;

/// With less stack than this left, the next call moves to a new segment.
const RED_ZONE: usize = 128 << 10;

const SEARCH_SEGMENT: usize = 4 << 20;
/// Text nests only to a fixed depth, so it needs less.
const TEXT_SEGMENT: usize = 1 << 20;

/// Runs one level of a search.
#[inline]
pub(crate) fn for_search<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(RED_ZONE, SEARCH_SEGMENT, work)
}

/// Runs one level of reading or writing.
pub(super) fn for_text<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(RED_ZONE, TEXT_SEGMENT, work)
}

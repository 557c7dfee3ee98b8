//! The unit of a batch.

/// One position to solve, in whatever form its reader gives it.
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser runs no batch"))]
pub(crate) struct Job<T> {
    /// The line that a failure names.
    pub(crate) line: usize,
    /// About how many bytes `input` holds on the heap.
    pub(crate) bytes: usize,
    pub(crate) input: T,
}

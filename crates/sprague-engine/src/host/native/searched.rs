//! Frees a long search's memory without making its caller wait.

use std::ops::{Deref, DerefMut};
use std::time::{Duration, Instant};

/// The memory of a search that took less than this is freed at once.
const SHORT_SEARCH: Duration = Duration::from_millis(100);

/// A search's memory. Freeing it can take a third as long as filling it did, which would break the
/// time limit, so after a long search another thread does that.
pub(crate) struct Searched<T: Default + Send + 'static> {
    memory: T,
    start: Instant,
}

impl<T: Default + Send> Searched<T> {
    pub(crate) fn new(memory: T) -> Self {
        Searched { memory, start: Instant::now() }
    }
}

impl<T: Default + Send> Deref for Searched<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.memory
    }
}

impl<T: Default + Send> DerefMut for Searched<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.memory
    }
}

impl<T: Default + Send> Drop for Searched<T> {
    fn drop(&mut self) {
        if self.start.elapsed() > SHORT_SEARCH {
            let memory = std::mem::take(&mut self.memory);
            // If no thread can be had, the memory is freed here.
            let _ = std::thread::Builder::new().spawn(move || drop(memory));
        }
    }
}

//! A fast hash for memo tables, whose keys are a few machine words.

use std::collections::hash_map::RandomState;
use std::collections::HashMap;
use std::hash::{BuildHasher, Hasher};

pub(crate) type Map<K, V> = HashMap<K, V, Fold>;

/// 2^64 over the golden ratio. A product with it has well-mixed bits.
const MULTIPLIER: u128 = 0x9e37_79b9_7f4a_7c15;

/// Folds a 128-bit product per word. The seed is random, so no fixed input collides every time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fold(u64);

impl Default for Fold {
    fn default() -> Self {
        Fold(RandomState::new().hash_one(0u8))
    }
}

impl BuildHasher for Fold {
    type Hasher = Fold;

    #[inline]
    fn build_hasher(&self) -> Fold {
        *self
    }
}

impl Hasher for Fold {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        for &word in words {
            self.write_u64(u64::from_le_bytes(word));
        }
        if !rest.is_empty() {
            // The leading 1 tells apart runs of zeros that differ in length.
            self.write_u64(rest.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * MULTIPLIER;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn finish(&self) -> u64 {
        // One more fold spreads the last word over all the bits.
        let mut last = *self;
        last.write_u64(0);
        last.0
    }
}

/// The most that a map holds while it takes a few more keys: growing keeps the old table beside a
/// new one of twice the size.
pub(crate) fn peak_bytes<K, V>(map: &Map<K, V>) -> usize {
    // A table is at most 7/8 full, and has a byte of control for each slot.
    let slots = map.capacity() + map.capacity() / 7;
    let table = slots * (size_of::<(K, V)>() + 1);
    let is_nearly_full = map.len() + map.len() / 64 >= map.capacity();
    if is_nearly_full {
        3 * table
    } else {
        table
    }
}

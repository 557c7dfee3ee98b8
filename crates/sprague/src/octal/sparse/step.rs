//! The sparse method's work for each heap. The parent module has the steps and the words.
//!
//! A set of one class's ranks is `WORDS` words of 64 bits.

use crate::octal::sparse::planes::{Part, BLOCK, CHUNK};
use crate::octal::sparse::Sparse;
use crate::octal::values::{try_push, Value};

/// The least rank that a set lacks. Which word has it is hard to predict, so all are looked at.
#[inline]
fn missing<const WORDS: usize>(set: [u64; WORDS]) -> usize {
    let mut rank = 0;
    for word in set.into_iter().rev() {
        let ones = word.trailing_ones() as usize;
        rank = std::hint::select_unpredictable(word == u64::MAX, ones + rank, ones);
    }
    rank
}

impl Sparse {
    /// Extends `values` to the length `end`, or gives the first value that is too large for them or
    /// for the planes.
    pub fn run<V: Value>(&mut self, values: &mut Vec<V>, end: usize) -> Result<(), u32> {
        match self.coding.ranks / 64 {
            1 => self.run_with::<V, 1>(values, end),
            2 => self.run_with::<V, 2>(values, end),
            4 => self.run_with::<V, 4>(values, end),
            8 => self.run_with::<V, 8>(values, end),
            _ => self.run_with::<V, 16>(values, end),
        }
    }

    fn run_with<V: Value, const WORDS: usize>(
        &mut self,
        values: &mut Vec<V>,
        end: usize,
    ) -> Result<(), u32> {
        while values.len() < end {
            if self.done == self.marked {
                self.start_block(values);
            }
            let block_end = end.min(values.len() + self.marked - self.done);
            self.run_easy::<V, WORDS>(values, block_end);
            if values.len() < block_end {
                self.step::<V, WORDS>(values)?;
            }
        }
        Ok(())
    }

    /// The next heap's marks from the word `first` on.
    #[inline(always)]
    fn marks<const WORDS: usize>(&self, first: usize) -> [u64; WORDS] {
        std::array::from_fn(|word| self.marks[first + word][self.done % CHUNK])
    }

    /// The least common rank that the next heap's marks and nearby moves lack.
    #[inline(always)]
    fn missing_common<const WORDS: usize>(&self) -> usize {
        let mut common = self.marks::<WORDS>(WORDS);
        // Setting one word's bit would take the set out of its registers. The remainders change
        // nothing, but they spare bounds checks.
        let singletons = &self.singletons.as_chunks::<WORDS>().0[..128 * WORDS];
        for &(place, code) in &self.nearby[self.done % BLOCK] {
            let code = usize::from(code ^ self.codes[usize::from(place) % BLOCK]);
            for (word, bit) in common.iter_mut().zip(singletons[code % (128 * WORDS)]) {
                *word |= bit;
            }
        }
        missing(common)
    }

    /// Extends `values` towards `end`, for as long as each heap is common and needs no more marks.
    /// That is nearly always, and this loop is much faster for leaving the other cases to `step`.
    #[inline(never)]
    fn run_easy<V: Value, const WORDS: usize>(&mut self, values: &mut Vec<V>, end: usize) {
        let ranks = 64 * WORDS;
        for heap in values.len()..end {
            let rank = self.missing_common::<WORDS>();
            let value = self.coding.value(ranks + rank, heap);
            let rare = missing(self.marks::<WORDS>(0));
            let needs_search = rare < ranks && self.coding.value(rare, heap) < value;
            if needs_search || rank >= self.covered || try_push(values, value as u32).is_err() {
                return;
            }
            self.codes[self.done % BLOCK] = (ranks + rank) as u16;
            self.done += 1;
        }
    }

    /// Works out the next heap, whatever its case.
    fn step<V: Value, const WORDS: usize>(&mut self, values: &mut Vec<V>) -> Result<(), u32> {
        let heap = values.len();
        let ranks = 64 * WORDS;
        if self.missing_common::<WORDS>() >= self.covered {
            self.mark_rare(values, 0, 1);
        }
        let mut code = ranks + self.missing_common::<WORDS>();
        let mut rare = self.marks::<WORDS>(0);
        loop {
            let rank = missing(rare);
            if rank == ranks || self.coding.value(rank, heap) > self.coding.value(code, heap) {
                break;
            }
            if !self.search(values, rank) {
                code = rank;
                self.rare.push(Part { heap, code });
                self.mark_rare(values, self.rare.len() - 1, self.marked - self.done);
                break;
            }
            rare[rank / 64] |= 1 << (rank % 64);
        }
        let value = self.coding.value(code, heap) as u32;
        if code >= ranks + 8 * self.planes.shape.sources {
            return Err(value);
        }
        self.codes[self.done % BLOCK] = code as u16;
        self.done += 1;
        try_push(values, value)
    }
}

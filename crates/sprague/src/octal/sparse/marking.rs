//! Marks the heaps of a block ahead of time, from the heaps before it.

use crate::octal::sparse::planes::{Marks, BLOCK, CHUNK};
use crate::octal::sparse::{coding::Coding, Sparse};
use crate::octal::values::Value;

/// Marks each of the next `count` heaps, which start at `first` in their chunk, with the xor of
/// `code` and the code of the heap that is `distance` below it.
///
/// It marks only common codes, and so never the equal parts that Grundy's game forbids.
#[inline(always)]
fn mark<V: Value>(
    coding: &Coding,
    values: &[V],
    marks: &mut Marks,
    first: usize,
    count: usize,
    distance: usize,
    code: usize,
) {
    let marks = &mut marks[..];
    // The other part must be a heap of at least 1.
    for ahead in (distance + 1).saturating_sub(values.len())..count {
        let code = code ^ coding.part(values, values.len() + ahead - distance).code;
        if code >= coding.ranks {
            marks[code / 64][(first + ahead) % CHUNK] |= 1 << (code % 64);
        }
    }
}

impl Sparse {
    /// Tells the planes what the last block found, and marks the next.
    pub fn start_block<V: Value>(&mut self, values: &[V]) {
        if self.done > 0 {
            self.planes.extend(&self.codes);
            if self.helper.is_some() {
                self.job.codes.extend(self.codes);
            }
        }
        let first = self.done % CHUNK;
        if first == 0 {
            self.start_chunk();
        }
        self.planes.mark::<{ BLOCK / 8 }>(self.back_end, 0, &mut self.marks, first);
        self.mark_rare(values, self.listed, BLOCK);
        for &take in self.singles.iter().filter(|&&take| take > BLOCK) {
            let code = self.coding.shift(take);
            mark(&self.coding, values, &mut self.marks, first, BLOCK, take, code);
        }
        self.marked += BLOCK;
    }

    /// Starts the marks from the helper's, or else from none, and adds those of the long slices.
    fn start_chunk(&mut self) {
        let listed = self.rare.partition_point(|part| part.heap <= self.planes.window);
        self.planes.add(&self.rare[self.listed..listed], &[]);
        self.listed = listed;
        self.misses.fill(0);
        self.marks.fill([0; CHUNK]);
        if let Some(helper) = &self.helper {
            match helper.exchange(std::mem::take(&mut self.job)) {
                Some(marks) => self.marks = marks,
                // The helper has gone with some rare parts, so no rank is known to be covered.
                None => self.covered = 0,
            }
        }
        self.planes.mark::<{ CHUNK / 8 }>(self.back_end, 0, &mut self.marks, 0);
    }

    /// Marks the next `count` heaps' splits that have a rare part, from the one at `index` on.
    #[inline(always)]
    pub fn mark_rare<V: Value>(&mut self, values: &[V], index: usize, count: usize) {
        let first = self.done % CHUNK;
        for take in &self.splitting {
            for part in &self.rare[index..] {
                let distance = part.heap + take;
                mark(&self.coding, values, &mut self.marks, first, count, distance, part.code);
            }
        }
    }
}

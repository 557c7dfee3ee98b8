//! The sparse method's work for each heap. The parent module has the steps and the words.
//!
//! A set of codes is `WORDS` words of 32 bits: the rare half, then the common half.

use crate::octal::scan::{find_split, vectorised};
use crate::octal::sparse::planes::{Part, Witness, BLOCK};
use crate::octal::sparse::sharing::{Job, CHUNK, LAG};
use crate::octal::sparse::Sparse;
use crate::octal::values::Value;

/// A rank that is missed often in one block would gain far more witnesses than it needs.
const MOST_GAINED: u8 = 2;
/// Every stray of a rank may be tried before a search, so the oldest are dropped.
const MOST_STRAYS: usize = 256;

/// Marks a code. The remainder changes nothing, but it spares a bounds check.
#[inline(always)]
fn set(marks: &mut [u32], code: usize) {
    marks[code / 32 % marks.len()] |= 1 << (code % 32);
}

/// The least rank that a class's marks lack.
#[inline(always)]
fn missing(marks: &[u32]) -> usize {
    let full = marks.iter().take_while(|&&word| word == u32::MAX).count();
    32 * full + marks.get(full).map_or(0, |word| word.trailing_ones() as usize)
}

impl Sparse {
    /// Extends `values` to the length `end`, or gives the first value that is too wide for them or
    /// for the coding.
    pub(in crate::octal) fn run<V: Value>(
        &mut self,
        values: &mut Vec<V>,
        end: usize,
    ) -> Result<(), u32> {
        match self.coding.words() {
            2 => self.run_with::<V, 2>(values, end),
            4 => self.run_with::<V, 4>(values, end),
            8 => self.run_with::<V, 8>(values, end),
            16 => self.run_with::<V, 16>(values, end),
            32 => self.run_with::<V, 32>(values, end),
            _ => self.run_with::<V, 64>(values, end),
        }
    }

    fn run_with<V: Value, const WORDS: usize>(
        &mut self,
        values: &mut Vec<V>,
        end: usize,
    ) -> Result<(), u32> {
        vectorised(
            #[inline(always)]
            || {
                for heap in values.len()..end {
                    self.split_next::<V, WORDS>(values);
                    let value = self.mex::<V, WORDS>(values);
                    match V::try_from(value as u32) {
                        Ok(narrow) if value < 32 * WORDS => values.push(narrow),
                        _ => return Err(value as u32),
                    }
                    let code = self.coding.code(value, heap);
                    let is_rare = usize::from(code) < 16 * WORDS;
                    if is_rare {
                        self.far.push(Part { heap: heap as u32, code });
                    }
                    // The size that was just split is a part of the sizes to come.
                    let newest = self.coding.part(values, self.size - 1);
                    self.codes[BLOCK + (self.done - 1) % BLOCK] = newest.code;
                }
                Ok(())
            },
        )
    }

    /// Tells the planes what the last block found, and has them mark the next.
    #[inline(never)]
    fn start_block(&mut self) {
        if self.done > 0 {
            let codes = &self.codes[BLOCK..];
            self.planes.extend(codes);
            if self.helper.is_some() {
                self.job.codes.extend_from_slice(codes);
            }
        }
        self.codes.copy_within(BLOCK.., 0);
        for part in self.far.extract_if(.., |part| part.heap as usize <= self.window) {
            self.planes.add_rare(part);
            self.in_planes.push(part);
        }
        if self.done.is_multiple_of(CHUNK) {
            self.start_chunk();
        }
        self.gained.fill(0);
        let row = self.planes.row_bytes();
        self.planes.mark_block(0, &mut self.rows[self.done % CHUNK * row..][..BLOCK * row]);
    }

    /// Starts the rows from the helper's marks, or else from none.
    fn start_chunk(&mut self) {
        if let Some(helper) = &self.helper {
            let job = std::mem::replace(&mut self.job, Job::next_chunk());
            if let Some(rows) = helper.exchange(job) {
                self.rows = rows;
                return;
            }
            // The helper has gone with some rare parts, so no common rank is known to be covered.
            self.covered = 0;
        }
        self.rows.clear();
        self.rows.resize(CHUNK * self.planes.row_bytes(), 0);
    }

    /// Marks the values of the next size's splits that have a rare part or a witness.
    #[inline(always)]
    fn split_next<V: Value, const WORDS: usize>(&mut self, values: &[V]) {
        if self.done.is_multiple_of(BLOCK) {
            self.start_block();
        }
        let (words, _) = self.rows.as_chunks::<4>();
        let (rows, _) = words.as_chunks::<WORDS>();
        let row = &rows[self.done % CHUNK];
        let mut marks = [0; WORDS];
        (0..WORDS).for_each(|at| marks[at] = u32::from_le_bytes(row[at]));
        // A near part leaves one of the `BLOCK` heaps before this size.
        let before = &self.codes[self.done % BLOCK..][..BLOCK];
        let split = |&(at, code): &(u8, u16)| usize::from(before[usize::from(at) % BLOCK] ^ code);
        let near = self.near.iter().map(split);
        if WORDS == 2 {
            // The whole set fits in a register.
            let both = near.fold(0u64, |both, code| both | (1 << (code % 64)));
            marks[0] |= both as u32;
            marks[1] |= (both >> 32) as u32;
        } else {
            near.for_each(|code| set(&mut marks, code));
        }
        if !self.far.is_empty() {
            self.mark(values, self.size, &self.far, &mut marks);
        }
        let recent = self.recent.as_chunks_mut::<WORDS>().0;
        recent[self.size & (recent.len() - 1)] = marks;
        self.size += 1;
        self.done += 1;
    }

    /// Marks the splits of `size` that have one of these `parts`.
    #[inline(always)]
    fn mark<V: Value>(&self, values: &[V], size: usize, parts: &[Part], marks: &mut [u32]) {
        for part in parts.iter().filter(|part| (part.heap as usize) < size) {
            let other = size - part.heap as usize;
            // Grundy's game forbids equal parts. In other games they give a rare value, which a
            // search will find.
            if other != part.heap as usize {
                let code = usize::from(part.code ^ self.coding.part(values, other).code);
                marks[code / 32] |= 1 << (code % 32);
            }
        }
    }

    pub(super) fn near_parts(&self) -> impl Iterator<Item = Part> + '_ {
        self.near.iter().map(|&(at, code)| Part { heap: BLOCK as u32 - u32::from(at), code })
    }

    /// Marks every common value of a recent size, whether the planes cover it or not.
    #[inline(never)]
    pub(super) fn mark_in_full<V: Value>(&mut self, values: &[V], size: usize) {
        let mut recent = std::mem::take(&mut self.recent);
        let words = self.coding.words();
        let start = size * words % recent.len();
        for parts in [&Vec::from_iter(self.near_parts()), &self.in_planes, &self.far] {
            self.mark(values, size, parts, &mut recent[start..start + words]);
        }
        self.recent = recent;
    }

    /// The codes that are known to be options of the next heap.
    #[inline(always)]
    fn gather<V: Value, const WORDS: usize>(&self, values: &[V]) -> [u32; WORDS] {
        let heap = values.len();
        let (recent, _) = self.recent.as_chunks::<WORDS>();
        let mut seen = [0; WORDS];
        for take in &self.splitting {
            let marks = &recent[(heap - take) & (recent.len() - 1)];
            (0..WORDS).for_each(|at| seen[at] |= marks[at]);
        }
        for take in &self.singles {
            set(&mut seen, self.coding.code(values[heap - take].index(), heap).into());
        }
        seen
    }

    /// The next heap's value, or the bound if that is too small to hold it.
    #[inline(always)]
    fn mex<V: Value, const WORDS: usize>(&mut self, values: &[V]) -> usize {
        let heap = values.len();
        let ranks = 16 * WORDS;
        let mut seen = self.gather::<V, WORDS>(values);
        let mut rank = missing(&seen[WORDS / 2..]);
        if rank >= self.covered {
            for at in 0..self.splitting.len() {
                self.mark_in_full(values, heap - self.splitting[at]);
            }
            seen = self.gather::<V, WORDS>(values);
            rank = missing(&seen[WORDS / 2..]);
        }
        let common = if rank < ranks { self.coding.value(ranks + rank, heap) } else { 2 * ranks };
        loop {
            let rank = missing(&seen[..WORDS / 2]);
            let rare = if rank < ranks { self.coding.value(rank, heap) } else { common };
            if rare >= common || !self.search(values, rank, rare) {
                return rare.min(common);
            }
            set(&mut seen, rank);
        }
    }

    /// Whether the next heap has a split with the rare value `wanted`, by trying them all.
    #[inline(never)]
    fn search<V: Value>(&mut self, values: &[V], rank: usize, wanted: usize) -> bool {
        let sizes = || self.splitting.iter().map(|take| values.len() - take);
        let end = |size: usize| self.rules.half(size as u64) as usize + 1;
        let shows = |size, part: usize| {
            part < end(size) && (values[part] ^ values[size - part]).index() == wanted
        };
        if sizes().any(|size| self.strays[rank].iter().any(|&part| shows(size, part))) {
            return true;
        }
        // Parts that the helper can use come first, and those that no plane can come last.
        for stretch in [LAG..self.window, BLOCK..LAG, 1..BLOCK, self.window..usize::MAX] {
            let parts = |size| stretch.start..stretch.end.min(end(size));
            let found = sizes().find_map(|size| find_split(values, size, parts(size), wanted));
            if let Some(heap) = found {
                self.remember(self.coding.part(values, heap), rank);
                return true;
            }
        }
        false
    }

    /// Keeps a part that has shown a rare rank, as a stray or as a witness.
    fn remember(&mut self, part: Part, rank: usize) {
        let heap = part.heap as usize;
        let is_rare = usize::from(part.code) < self.coding.ranks;
        if is_rare || !(BLOCK..self.window).contains(&heap) {
            let strays = &mut self.strays[rank];
            strays.truncate(MOST_STRAYS - 1);
            strays.insert(0, heap);
        } else if self.gained[rank] < MOST_GAINED {
            self.gained[rank] += 1;
            let witness = Witness { part, plane: rank / 8 };
            self.witnesses.push(witness);
            if self.helper.is_some() && heap >= LAG {
                self.job.witnesses.push(witness);
            } else {
                self.planes.add_witness(witness);
            }
        }
    }
}

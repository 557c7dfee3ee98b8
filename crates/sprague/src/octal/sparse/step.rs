//! The sparse method's work for each heap.

use crate::octal::scan::{find_split, vectorised};
use crate::octal::sparse::planes::{Part, BLOCK};
use crate::octal::sparse::{Job, Sparse, CHUNK, LAG};
use crate::octal::values::Value;

/// A rank that is missed often in one block would gain far more witnesses than it needs.
const MOST_GAINED: u8 = 2;
const MOST_STRAYS: usize = 256;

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
    /// Extends `values` to the length `end`, or stops at one that it or they have no room for.
    pub(in crate::octal) fn run<V: Value>(
        &mut self,
        values: &mut Vec<V>,
        end: usize,
    ) -> Result<(), u32> {
        match self.coding.ranks / 16 {
            2 => self.run_with::<V, 2>(values, end),
            4 => self.run_with::<V, 4>(values, end),
            8 => self.run_with::<V, 8>(values, end),
            16 => self.run_with::<V, 16>(values, end),
            32 => self.run_with::<V, 32>(values, end),
            _ => self.run_with::<V, 64>(values, end),
        }
    }

    /// A set of codes is `WORDS` words: the rare half, then the common half.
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
                    let narrow = V::try_from(value as u32).ok().filter(|_| value < 32 * WORDS);
                    values.push(narrow.ok_or(value as u32)?);
                    let part = Part { heap: heap as u32, code: self.coding.code(value, heap) };
                    if usize::from(part.code) < 16 * WORDS {
                        self.far.push(part);
                    }
                    let newest = self.size - 1;
                    self.codes[BLOCK + (self.done - 1) % BLOCK] =
                        self.coding.code(values[newest].index(), newest);
                }
                Ok(())
            },
        )
    }

    #[inline(never)]
    fn start_block(&mut self) {
        let (codes, row) = (&self.codes[BLOCK..], self.planes.row_bytes());
        if self.done > 0 {
            self.planes.extend(codes);
            self.job.codes.extend(codes.iter().filter(|_| self.helper.is_some()));
        }
        self.codes.copy_within(BLOCK.., 0);
        for part in self.far.extract_if(.., |part| part.heap as usize <= self.window) {
            self.planes.add_rare(part);
            self.planed.push(part);
        }
        if self.done.is_multiple_of(CHUNK) {
            let job = std::mem::replace(
                &mut self.job,
                Job { codes: Vec::new(), witnesses: Vec::new(), lead: CHUNK },
            );
            match self.helper.as_ref().map(|helper| helper.exchange(job, false)) {
                Some(Some(rows)) => self.rows = rows,
                // Should the helper have gone, no common value is known to be covered.
                Some(None) => (self.rows, self.covered) = (vec![0; CHUNK * row], 0),
                None => {
                    self.rows.clear();
                    self.rows.resize(CHUNK * row, 0);
                }
            }
        }
        self.gained.fill(0);
        self.planes.block(0, &mut self.rows[self.done % CHUNK * row..][..BLOCK * row]);
    }

    /// Marks the values of the next size's splits that have a rare part or a witness.
    #[inline(always)]
    fn split_next<V: Value, const WORDS: usize>(&mut self, values: &[V]) {
        if self.done.is_multiple_of(BLOCK) {
            self.start_block();
        }
        let row = &self.rows.as_chunks::<4>().0.as_chunks::<WORDS>().0[self.done % CHUNK];
        let mut marks = [0; WORDS];
        (0..WORDS).for_each(|at| marks[at] = u32::from_le_bytes(row[at]));
        let before = &self.codes[self.done % BLOCK..][..BLOCK];
        let near = self
            .near
            .iter()
            .map(|&(back, code)| usize::from(before[usize::from(back) % BLOCK] ^ code));
        if WORDS == 2 {
            let both = near.fold(0u64, |both, code| both | 1 << (code % 64));
            (marks[0], marks[1]) = (marks[0] | both as u32, marks[1] | (both >> 32) as u32);
        } else {
            near.for_each(|code| set(&mut marks, code));
        }
        if !self.far.is_empty() {
            self.mark(values, self.size, &self.far, &mut marks);
        }
        let recent = self.recent.as_chunks_mut::<WORDS>().0;
        recent[self.size & (recent.len() - 1)] = marks;
        (self.size, self.done) = (self.size + 1, self.done + 1);
    }

    #[inline(always)]
    fn mark<V: Value>(&self, values: &[V], size: usize, parts: &[Part], marks: &mut [u32]) {
        for part in parts.iter().filter(|part| (part.heap as usize) < size) {
            let other = size - part.heap as usize;
            // Equal parts, which Grundy's game forbids, give a rare value, and that can be missed.
            if other != part.heap as usize {
                let code = usize::from(part.code ^ self.coding.code(values[other].index(), other));
                marks[code / 32] |= 1 << (code % 32);
            }
        }
    }

    /// Marks every common value of a recent size, whether the planes cover it or not.
    #[inline(never)]
    pub(super) fn complete<V: Value>(&mut self, values: &[V], size: usize) {
        let near = self
            .near
            .iter()
            .map(|&(back, code)| Part { heap: (BLOCK - usize::from(back)) as u32, code });
        let (mut recent, words) = (std::mem::take(&mut self.recent), self.coding.ranks / 16);
        let start = size * words % recent.len();
        for parts in [&Vec::from_iter(near), &self.planed, &self.far] {
            self.mark(values, size, parts, &mut recent[start..start + words]);
        }
        self.recent = recent;
    }

    #[inline(always)]
    fn gather<V: Value, const WORDS: usize>(&self, values: &[V]) -> [u32; WORDS] {
        let (heap, recent, mut seen) =
            (values.len(), self.recent.as_chunks::<WORDS>().0, [0; WORDS]);
        for take in &self.splitting {
            let marks = &recent[(heap - take) & (recent.len() - 1)];
            (0..WORDS).for_each(|at| seen[at] |= marks[at]);
        }
        for take in &self.singles {
            set(&mut seen, self.coding.code(values[heap - take].index(), heap).into());
        }
        seen
    }

    #[inline(always)]
    fn mex<V: Value, const WORDS: usize>(&mut self, values: &[V]) -> usize {
        let (heap, ranks) = (values.len(), 16 * WORDS);
        let mut seen = self.gather::<V, WORDS>(values);
        let mut rank = missing(&seen[WORDS / 2..]);
        if rank >= self.covered {
            (0..self.splitting.len())
                .for_each(|at| self.complete(values, heap - self.splitting[at]));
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
        let stretches = [LAG..self.window, BLOCK..LAG, 1..BLOCK, self.window..usize::MAX];
        let found = stretches.into_iter().find_map(|parts| {
            sizes().find_map(|size| {
                find_split(values, size, parts.start..parts.end.min(end(size)), wanted)
            })
        });
        let Some(heap) = found else { return false };
        let part = Part { heap: heap as u32, code: self.coding.code(values[heap].index(), heap) };
        if !(BLOCK..self.window).contains(&heap) || usize::from(part.code) < self.coding.ranks {
            let strays = &mut self.strays[rank];
            strays.truncate(MOST_STRAYS - 1);
            strays.insert(0, heap);
        } else if self.gained[rank] < MOST_GAINED {
            self.gained[rank] += 1;
            self.witnesses.push((part, rank / 8));
            match self.helper.is_some() && heap >= LAG {
                true => self.job.witnesses.push((part, rank / 8)),
                false => self.planes.add((part, rank / 8)),
            }
        }
        true
    }
}

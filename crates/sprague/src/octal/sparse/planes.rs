//! The splits of a block of sizes at once.
//!
//! A *plane* has a byte for each heap, with a bit for each of 8 ranks, set where the heap's value is
//! common and has that rank. For one fixed part of a split, the other parts of consecutive sizes
//! are consecutive heaps, so an OR of a slice of a plane marks 8 values for every size of a block.

use crate::octal::scan::vectorised;

pub(super) const BLOCK: usize = 64;

/// One fixed part of a split.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) heap: u32,
    pub(super) code: u16,
}

/// A common part that has shown a rare value, and that value's plane.
pub(super) type Witness = (Part, usize);

/// Where slices start, grouped by the low 3 bits of their fixed part's rank.
type Slices = [Vec<u32>; 8];

pub(super) struct Planes {
    bytes: Vec<u8>,
    /// How many heaps back a plane reaches, and its length with the room to grow.
    window: usize,
    stride: usize,
    /// The place in each plane of the next heap.
    next: usize,
    planes: usize,
    /// How many planes have a bit set, and how many planes of common values are wanted.
    populated: usize,
    covered: usize,
    rare: Vec<Part>,
    /// Whether the common values' slices need listing again.
    is_stale: bool,
    /// The slices that make each plane of rare values, then of common ones.
    slices: Vec<Slices>,
}

/// Swaps each bit of a byte with the one `distance` away, as an xor of its rank does.
#[inline(always)]
fn or_swapped(kept: [u8; BLOCK], other: [u8; BLOCK], distance: u32, low: u8) -> [u8; BLOCK] {
    let mut all = kept;
    (0..BLOCK)
        .for_each(|at| all[at] |= (other[at] & low) << distance | other[at] >> distance & low);
    all
}

impl Planes {
    /// `window` is the largest part that it will be given.
    pub(super) fn new(ranks: usize, covered: usize, window: usize) -> Self {
        // An odd number of cache lines keeps the planes from competing for the same sets.
        let (planes, stride) = (ranks / 8, window + window / 2 + 3 * BLOCK);
        let (bytes, slices) = (vec![0; planes * stride], vec![Slices::default(); 2 * planes]);
        Planes {
            bytes,
            window,
            stride,
            next: window,
            planes,
            populated: 0,
            covered,
            rare: Vec::new(),
            is_stale: false,
            slices,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes.len() + 8 * self.slices.as_flattened().iter().map(Vec::len).sum::<usize>()
    }

    pub(super) fn row_bytes(&self) -> usize {
        2 * self.planes
    }

    /// Takes the next heaps' codes.
    pub(super) fn extend(&mut self, codes: &[u16]) {
        for &code in codes {
            if self.next + BLOCK == self.stride {
                for plane in self.bytes.chunks_mut(self.stride).take(self.populated) {
                    plane.copy_within(self.next - self.window..self.next, 0);
                    plane[self.window..].fill(0);
                }
                self.next = self.window;
            }
            if let Some(plane) = (usize::from(code) / 8).checked_sub(self.planes) {
                self.bytes[plane * self.stride + self.next] = 1 << (code % 8);
                if plane >= self.populated {
                    (self.populated, self.is_stale) = (plane + 1, true);
                }
            }
            self.next += 1;
        }
    }

    pub(super) fn add_rare(&mut self, part: Part) {
        self.rare.push(part);
        self.is_stale = true;
    }

    /// Lists the slice that gives the plane of codes `target`, unless it is sure to be empty.
    pub(super) fn add(&mut self, (part, target): Witness) {
        let source = ((usize::from(part.code) / 8) ^ target) % self.planes;
        if source < self.populated {
            let start = source * self.stride + self.window - part.heap as usize;
            self.slices[target][usize::from(part.code) % 8].push(start as u32);
        }
    }

    /// Writes a row of bits, one for each code, for each size of the block that starts `lead` heaps
    /// after the next. Every part must be at least `lead + BLOCK`.
    pub(super) fn block(&mut self, lead: usize, rows: &mut [u8]) {
        if std::mem::take(&mut self.is_stale) {
            for target in self.planes..self.planes + self.covered {
                self.slices[target].iter_mut().for_each(Vec::clear);
                (0..self.rare.len()).for_each(|at| self.add((self.rare[at], target)));
            }
        }
        let bytes = &self.bytes[self.next + lead - self.window..];
        vectorised(
            #[inline(always)]
            || {
                for (target, slices) in self
                    .slices
                    .iter()
                    .enumerate()
                    .filter(|each| each.1.iter().any(|list| !list.is_empty()))
                {
                    let mut sums = [[0; BLOCK]; 8];
                    for (kept, starts) in sums.iter_mut().zip(slices) {
                        let mut sum = [0; BLOCK];
                        for &start in starts {
                            let slice = &bytes[start as usize..start as usize + BLOCK];
                            (0..BLOCK).for_each(|at| sum[at] |= slice[at]);
                        }
                        *kept = sum;
                    }
                    for (distance, low) in [(4, 0x0f), (2, 0x33), (1, 0x55)] {
                        for at in 0..distance {
                            sums[at] =
                                or_swapped(sums[at], sums[at + distance], distance as u32, low);
                        }
                    }
                    let rows = rows.chunks_exact_mut(2 * self.planes);
                    rows.zip(sums[0]).for_each(|(row, byte)| row[target] |= byte);
                }
            },
        );
    }
}

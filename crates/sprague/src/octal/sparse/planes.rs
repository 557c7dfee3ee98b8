//! The splits of a block of sizes at once.
//!
//! A *plane* has a byte for each heap, with a bit for each of 8 ranks, set where the heap's value
//! is common and has that rank. For one fixed part of a split, the other parts of consecutive sizes
//! are consecutive heaps. So an OR of a *slice* of a plane marks 8 values for a whole block.
//!
//! A split's code is the xor of its parts' codes. So the high bits of the fixed part's code say
//! which plane to take the slice from, and its low 3 bits say how to permute the bits of each byte.
//! Slices with the same permutation are ORed first, so that it is applied once to them all.
//!
//! Only common heaps are in the planes. A rare fixed part therefore marks common values, and takes
//! a slice for each plane that is covered. A witness marks rare values, and takes a single slice.

use crate::octal::scan::vectorised;

pub(super) const BLOCK: usize = 64;
/// The memory for one slice's start, with room for its list to grow.
pub(super) const SLICE_BYTES: usize = 8;

/// One fixed part of a split.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) heap: u32,
    pub(super) code: u16,
}

/// A common part that has shown a rare value, and that value's plane.
#[derive(Clone, Copy)]
pub(super) struct Witness {
    pub(super) part: Part,
    pub(super) plane: usize,
}

/// Where slices start, grouped by the low 3 bits of their fixed part's rank.
type Slices = [Vec<u32>; 8];

pub(super) struct Planes {
    /// The planes, one after another.
    bytes: Vec<u8>,
    /// How many heaps back a plane reaches, and its length with the room to grow.
    window: usize,
    stride: usize,
    /// The place in each plane of the next heap.
    next: usize,
    /// How many planes each class has.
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

/// The bits of a byte whose rank lacks the bit 4, the bit 2 or the bit 1.
const SWAPS: [(usize, u8); 3] = [(4, 0x0f), (2, 0x33), (1, 0x55)];

/// ORs `other` into `all`, with each bit moved as an xor of its rank by `distance` moves it.
#[inline(always)]
fn or_swapped(mut all: [u8; BLOCK], other: [u8; BLOCK], distance: usize, low: u8) -> [u8; BLOCK] {
    for at in 0..BLOCK {
        all[at] |= ((other[at] & low) << distance) | ((other[at] >> distance) & low);
    }
    all
}

/// The marks that some `slices` of `bytes` give to each size of a block.
#[inline(always)]
fn or_slices(bytes: &[u8], slices: &Slices) -> [u8; BLOCK] {
    let mut sums = [[0; BLOCK]; 8];
    for (kept, starts) in sums.iter_mut().zip(slices) {
        // A local sum stays in registers.
        let mut sum = [0; BLOCK];
        for &start in starts {
            let slice = &bytes[start as usize..start as usize + BLOCK];
            (0..BLOCK).for_each(|at| sum[at] |= slice[at]);
        }
        *kept = sum;
    }
    // Each round folds the upper half of the sums into the lower.
    for (distance, low) in SWAPS {
        for at in 0..distance {
            sums[at] = or_swapped(sums[at], sums[at + distance], distance, low);
        }
    }
    sums[0]
}

impl Planes {
    /// `window` is the largest part that it will be given.
    pub(super) fn new(ranks: usize, covered: usize, window: usize) -> Self {
        let planes = ranks / 8;
        // An odd number of cache lines keeps the planes from competing for the same sets.
        let stride = window + window / 2 + 3 * BLOCK;
        Planes {
            bytes: vec![0; planes * stride],
            window,
            stride,
            next: window,
            planes,
            populated: 0,
            covered,
            rare: Vec::new(),
            is_stale: false,
            slices: vec![Slices::default(); 2 * planes],
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let slices: usize = self.slices.as_flattened().iter().map(Vec::len).sum();
        self.bytes.len() + SLICE_BYTES * slices
    }

    /// The bytes of one size's marks.
    pub(super) fn row_bytes(&self) -> usize {
        2 * self.planes
    }

    /// Takes the next heaps' codes.
    pub(super) fn extend(&mut self, codes: &[u16]) {
        for &code in codes {
            if self.next + BLOCK == self.stride {
                // The planes are full, so the window moves back to their start.
                for plane in self.bytes.chunks_mut(self.stride).take(self.populated) {
                    plane.copy_within(self.next - self.window..self.next, 0);
                    plane[self.window..].fill(0);
                }
                self.next = self.window;
            }
            if let Some(plane) = (usize::from(code) / 8).checked_sub(self.planes) {
                self.bytes[plane * self.stride + self.next] = 1 << (code % 8);
                if plane >= self.populated {
                    self.populated = plane + 1;
                    self.is_stale = true;
                }
            }
            self.next += 1;
        }
    }

    pub(super) fn add_rare(&mut self, part: Part) {
        self.rare.push(part);
        self.is_stale = true;
    }

    pub(super) fn add_witness(&mut self, witness: Witness) {
        self.add_slice(witness.part, witness.plane);
    }

    /// Lists the slice that gives the plane of codes `target`, unless it is sure to be empty.
    fn add_slice(&mut self, part: Part, target: usize) {
        let source = ((usize::from(part.code) / 8) ^ target) % self.planes;
        if source < self.populated {
            let start = source * self.stride + self.window - part.heap as usize;
            self.slices[target][usize::from(part.code) % 8].push(start as u32);
        }
    }

    /// Writes a row of bits, one for each code, for each size of the block that starts `lead` heaps
    /// after the next. Every part must be at least `lead + BLOCK`.
    pub(super) fn mark_block(&mut self, lead: usize, rows: &mut [u8]) {
        if std::mem::take(&mut self.is_stale) {
            for target in self.planes..self.planes + self.covered {
                self.slices[target].iter_mut().for_each(Vec::clear);
                for at in 0..self.rare.len() {
                    self.add_slice(self.rare[at], target);
                }
            }
        }
        let bytes = &self.bytes[self.next + lead - self.window..];
        vectorised(
            #[inline(always)]
            || {
                for (target, slices) in self.slices.iter().enumerate() {
                    if slices.iter().all(Vec::is_empty) {
                        continue;
                    }
                    let marks = or_slices(bytes, slices);
                    for (row, byte) in rows.chunks_exact_mut(2 * self.planes).zip(marks) {
                        row[target] |= byte;
                    }
                }
            },
        );
    }
}

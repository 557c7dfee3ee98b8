//! The splits of many heaps at once.
//!
//! A *plane* has a byte for each heap, with a bit for each of 8 ranks. A bit is set if one of the
//! heap's sizes is a common heap of that rank. Fix one part of a split, and the byte that lies that
//! far back has the other parts, for every take. The next heap's are in the next byte. So an OR of
//! a *slice* of a plane marks 8 values for many heaps in a row.
//!
//! A split's code is the xor of its parts' codes. So the high bits of the fixed part's code say
//! which *source* plane gives a *target* plane of marks, and its low 3 bits say how to permute the
//! bits of each byte. Slices with the same permutation are ORed first, so that it is applied once.
//!
//! Only common heaps are in the planes. A rare fixed part therefore marks common values, and takes
//! a slice for each plane that is covered. A witness marks rare values, and takes a single slice.
//!
//! A heap that is not yet known is blank, so a slice should be no longer than its part. A part of
//! at least a chunk takes *long* slices, of a chunk, which waste less of the cache lines at their
//! ends. A smaller part takes *short* slices, of a block.

use crate::octal::back_end::BackEnd;

pub const BLOCK: usize = 64;
pub const CHUNK: usize = 512;
/// The memory for one slice's start, with room for its list to grow.
const SLICE_BYTES: usize = 8;

/// One fixed part of a split.
#[derive(Clone, Copy)]
pub struct Part {
    pub heap: usize,
    pub code: usize,
}

/// A common part that has shown a rare value, and that value's plane.
#[derive(Clone, Copy)]
pub struct Witness {
    pub part: Part,
    pub plane: usize,
}

/// A set of codes for each heap of a chunk, by word and then by heap.
pub type Marks = Vec<[u64; CHUNK]>;

/// Where one target's slices start, grouped by their permutation.
type Slices = [Vec<u32>; 8];

/// How many planes there are of each kind.
#[derive(Clone, Copy)]
pub struct Shape {
    /// Those of a whole class, which is a power of two.
    pub class: usize,
    /// Those that hold heaps, and those that rare parts mark.
    pub sources: usize,
    pub covered: usize,
}

#[derive(Clone)]
pub struct Planes {
    pub shape: Shape,
    /// The takes that may split a heap.
    takes: Vec<usize>,
    /// The sources, one after another.
    bytes: Vec<u8>,
    /// How many heaps back a plane reaches, and its length with the room to grow.
    pub window: usize,
    stride: usize,
    /// The place in each plane of the next heap.
    next: usize,
    /// The slices of each target: the planes of rare values, then of common ones.
    short: Vec<Slices>,
    long: Vec<Slices>,
    slice_count: usize,
}

/// The permutations in the order of a Gray code that ends at the identity, and the bit by which
/// each differs from the next.
const GRAY: [(usize, u32); 8] = [(4, 1), (5, 2), (7, 1), (6, 4), (2, 1), (3, 2), (1, 1), (0, 0)];
/// For each such bit, the places in a byte whose ranks lack it.
const LOW: [u8; 5] = [0xff, 0x55, 0x33, 0, 0x0f];

/// The OR of some `slices` of `bytes`, each `WORDS` words long.
///
/// This is Horner's rule. The sum stays in registers, and each group of slices joins it when the
/// swaps that remain add up to that group's permutation.
#[inline(always)]
fn or_slices<const WORDS: usize>(bytes: &[u8], slices: &Slices) -> [[u8; 8]; WORDS] {
    let mut sum = [0; WORDS];
    for (permutation, bit) in GRAY {
        for &start in &slices[permutation] {
            let start = start as usize;
            let words = bytes[start..start + 8 * WORDS].as_chunks().0;
            for at in 0..WORDS {
                sum[at] |= u64::from_ne_bytes(words[at]);
            }
        }
        let low = u64::from_ne_bytes([LOW[bit as usize]; 8]);
        for word in &mut sum {
            *word = ((*word & low) << bit) | ((*word >> bit) & low);
        }
    }
    sum.map(u64::to_ne_bytes)
}

impl Planes {
    /// `window` is the largest part that it will be given.
    pub fn new(shape: Shape, takes: &[usize], window: usize) -> Self {
        let length = window + window / 2 + takes[takes.len() - 1] + 2 * CHUNK;
        // An odd number of cache lines keeps the planes from competing for the same sets.
        let stride = length.next_multiple_of(2 * BLOCK) + BLOCK;
        let slices = vec![Slices::default(); shape.class + shape.covered];
        Planes {
            shape,
            takes: takes.to_vec(),
            bytes: vec![0; shape.sources * stride],
            window,
            stride,
            next: window,
            short: slices.clone(),
            long: slices,
            slice_count: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.len() + SLICE_BYTES * self.slice_count
    }

    /// Takes the next heaps' codes, of at most a chunk.
    pub fn extend(&mut self, codes: &[u16]) {
        let shift = self.next - self.window;
        if shift > self.window / 2 {
            // The planes are full, so the window moves back to their start.
            for plane in self.bytes.chunks_mut(self.stride) {
                plane.copy_within(shift.., 0);
                plane[self.stride - shift..].fill(0);
            }
            self.next = self.window;
        }
        for take in &self.takes {
            let bytes = &mut self.bytes[self.next + take..];
            for (at, &code) in codes.iter().enumerate() {
                if let Some(source) = (usize::from(code) / 8).checked_sub(self.shape.class) {
                    bytes[source * self.stride + at] |= 1 << (code % 8);
                }
            }
        }
        self.next += codes.len();
    }

    pub fn add(&mut self, rare: &[Part], witnesses: &[Witness]) {
        for target in self.shape.class..self.long.len() {
            for &part in rare {
                self.add_slice(part, target);
            }
        }
        for witness in witnesses {
            self.add_slice(witness.part, witness.plane);
        }
    }

    /// Lists the slice that gives the plane of codes `target`, unless it is sure to be empty.
    fn add_slice(&mut self, part: Part, target: usize) {
        let source = ((part.code / 8) ^ target) & (self.shape.class - 1);
        if source < self.shape.sources {
            let slices = if part.heap < CHUNK { &mut self.short } else { &mut self.long };
            let start = source * self.stride + self.window - part.heap;
            slices[target][part.code % 8].push(start as u32);
            self.slice_count += 1;
        }
    }

    /// Marks the heaps that start `lead` after the next, and at `first` in their chunk. They are a
    /// block, with the short slices, or a chunk, with the long ones: 8 heaps for each of the
    /// `WORDS`.
    pub fn mark<const WORDS: usize>(
        &self,
        back_end: BackEnd,
        lead: usize,
        marks: &mut Marks,
        first: usize,
    ) {
        let targets = if 8 * WORDS == BLOCK { &self.short } else { &self.long };
        let bytes = &self.bytes[self.next + lead - self.window..];
        back_end.run(
            #[inline(always)]
            || {
                for (target, slices) in targets.iter().enumerate() {
                    if slices.iter().all(Vec::is_empty) {
                        continue;
                    }
                    let sum = or_slices::<WORDS>(bytes, slices);
                    let words = &mut marks[target / 8][first..first + 8 * WORDS];
                    for (word, &byte) in words.iter_mut().zip(sum.as_flattened()) {
                        *word |= u64::from(byte) << (target % 8 * 8);
                    }
                }
            },
        );
    }
}

//! The method for a game with a sparse space (Winning Ways, chapter 4).
//!
//! A heap of n has about n/2 splits, so the plain recurrence is quadratic. But in many games the
//! values fall into two classes, *rare* and *common*, such that few heaps are rare, and the xor of
//! two values is common only if just one of them is rare. The few splits with a rare part then give
//! all of a heap's common options, and so its least missing common value. That is the mex if every
//! rare value below it is an option too. Nearly always it is, and a part that showed a rare value
//! once tends to show it again. Nothing is guessed: where that fails, every split is tried.
//!
//! # Words
//!
//! - A *size* is what a take leaves of a heap, before it is split into two *parts*. One size serves
//!   several heaps if there are several takes, so each is split once and its *marks* are kept: the
//!   set of values that its splits are known to have.
//! - A value's *rank* is its place in its class, and its *code* is its class and rank (`coding`).
//! - A *witness* is a common part that has shown a rare value, and is tried on every later size.
//! - A *block* is 64 sizes in a row. The *planes* try one part on a whole block at once (`planes`),
//!   if that part is at least a block and at most the *window*.
//! - A *stray* is a part that has shown a rare value, but that the planes cannot use.
//!
//! # Steps
//!
//! `setup` chooses the classes and lists the rare heaps. Then `step` does this for each heap:
//!
//! 1. At the start of a block, the planes mark the splits that have a rare part or a witness.
//!    A second thread may have done some of that already (`sharing`).
//! 2. The rare parts that the planes cannot use are tried on the one new size.
//! 3. The marks of the heap's sizes, and its moves that do not split, give the least missing common
//!    value. The planes skip the highest ranks, so if it is one of those, the sizes are marked
//!    again in full.
//! 4. Each unmarked rare value below it is looked for among the strays, and then among all the
//!    splits. A find becomes a witness or a stray. If there is none, that value is the mex.
//!
//! With R rare heaps and W witnesses, and values of a bounded size, steps 1 to 3 take O(R + W) for
//! a heap. A search in step 4 takes O(n), but it usually ends early, and it fails only at a rare
//! heap. So N heaps take about O(N R). That is experience and no theorem: O(N²) is the only bound.

mod coding;
mod planes;
mod setup;
mod sharing;
mod step;

use crate::octal::rules::Rules;
use crate::octal::sparse::coding::Coding;
pub(super) use crate::octal::sparse::coding::{count, Counts};
use crate::octal::sparse::planes::{Part, Planes, Witness, BLOCK};
use crate::octal::sparse::sharing::{Job, PlanesHelper};

pub(super) struct Sparse {
    rules: Rules,
    /// The takes that may leave one heap, and those that may leave two.
    singles: Vec<usize>,
    splitting: Vec<usize>,
    coding: Coding,
    /// The rare heaps that are less than a block, each as `BLOCK` minus the heap, and its code.
    near: Vec<(u8, u16)>,
    /// The rare heaps that the planes use.
    in_planes: Vec<Part>,
    /// The rare heaps that are beyond the window, or were found in this block.
    far: Vec<Part>,
    window: usize,
    /// The planes mark the common ranks below this.
    covered: usize,
    planes: Planes,
    witnesses: Vec<Witness>,
    /// The strays of each rare rank, the latest first.
    strays: Vec<Vec<usize>>,
    /// How many witnesses each rare rank has gained in this block.
    gained: Vec<u8>,
    /// The next size to be split.
    size: usize,
    /// How many sizes have been split. Blocks and chunks are counted from the first of them.
    done: usize,
    /// The codes of the heaps of the last block and of this one.
    codes: [u16; 2 * BLOCK],
    /// The planes' marks for each size of this chunk.
    rows: Vec<u8>,
    /// The marks of the last few sizes, by size modulo their number, which is a power of two.
    recent: Vec<u32>,
    helper: Option<PlanesHelper>,
    /// What the helper has yet to be told.
    job: Job,
    /// The memory of both threads' planes.
    plane_bytes: usize,
}

impl Sparse {
    /// The work for one heap, in steps of about a nanosecond.
    pub(super) fn cost(&self) -> usize {
        const OVERHEAD: usize = 16;
        const STEPS_PER_PART: usize = 2;
        const SLICES_PER_STEP: usize = 32;
        let parts = self.near.len() + self.far.len();
        let slices = self.in_planes.len() * self.covered / 8 + self.witnesses.len();
        OVERHEAD + STEPS_PER_PART * parts + slices / SLICES_PER_STEP
    }

    pub(super) fn bytes(&self) -> usize {
        const WITNESS_BYTES: usize = 32;
        self.plane_bytes + size_of_val(&self.recent[..]) + WITNESS_BYTES * self.witnesses.len()
    }
}

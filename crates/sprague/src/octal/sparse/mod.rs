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
//! - A *size* is what a take leaves of a heap, before it is split into two *parts*.
//! - A value's *rank* is its place in its class, and its *code* is its class and rank (`coding`).
//! - A heap's *marks* are the codes that its options are known to have.
//! - A *block* is 64 heaps in a row, and a *chunk* is 8 blocks. The *planes* try one part on a
//!   whole block or chunk at once (`planes`), if that part is at most the *window*.
//! - A *witness* is a common part that has shown a rare value, and is tried on every later heap.
//! - A *stray* is a part that has shown a rare value, but that the planes cannot use.
//! - A heap's *nearby* moves are those that may leave an earlier heap of its own block: the splits
//!   with a small rare part, and the small takes that do not split.
//!
//! # Steps
//!
//! `setup` chooses the classes and lists the rare heaps. Then:
//!
//! 1. At the start of a block, the planes mark the splits that have a rare part or a witness. A
//!    second thread may have done some of that already (`sharing`). The rare parts that the planes
//!    lack, and the large takes that do not split, are tried one heap at a time (`marking`).
//! 2. For each heap, its marks and its nearby moves give the least missing common value (`step`).
//!    The planes skip the highest ranks, so if it is one of those, the heap is marked again in
//!    full.
//! 3. Each unmarked rare value below it is looked for among the strays, and then among all the
//!    splits (`search`). A find may become a witness or a stray. If there is none, that value is
//!    the mex, and the new rare part marks the rest of its block.
//!
//! With R rare heaps and W witnesses, and values of a bounded size, steps 1 and 2 take O(R + W) for
//! a heap. A search in step 3 takes O(n), but it usually ends early, and it fails only at a rare
//! heap. So N heaps take about O(N R). That is experience and no theorem: O(N²) is the only bound.

mod coding;
mod marking;
mod planes;
mod search;
mod setup;
mod sharing;
mod step;

pub use crate::octal::sparse::coding::{count, Counts};
use crate::octal::sparse::planes::{Marks, Part, Planes, Witness, BLOCK};
use crate::octal::sparse::sharing::{Job, PlanesHelper};
use crate::octal::{back_end::BackEnd, rules::Rules};

/// Some nearby moves. Each is the place in a block of the heap that it leaves, and what it xors
/// into that heap's code.
type Nearby = Vec<(u16, u16)>;

pub struct Sparse {
    back_end: BackEnd,
    rules: Rules,
    /// The takes that may leave one heap, and those that may leave two.
    singles: Vec<usize>,
    splitting: Vec<usize>,
    coding: coding::Coding,
    /// How many heaps of the window had each code, at the start.
    by_code: Vec<usize>,
    /// For each code, the set of common ranks that holds just it. A rare code's is empty.
    singletons: Vec<u64>,
    /// The rare heaps in order. The planes have the first `listed`, and the others are beyond the
    /// window or were found in this chunk.
    rare: Vec<Part>,
    listed: usize,
    /// The nearby moves of each place in a block.
    nearby: [Nearby; BLOCK],
    planes: Planes,
    /// The planes mark the common ranks below this.
    covered: usize,
    witnesses: Vec<Witness>,
    /// The strays of each rare rank, the latest first.
    strays: Vec<Vec<usize>>,
    /// How often in this chunk each rare rank has lacked a witness.
    misses: Vec<usize>,
    /// How many heaps have been worked out, and how many marked. Blocks and chunks are counted from
    /// the first of them.
    done: usize,
    marked: usize,
    /// The codes of the last `BLOCK` heaps, each at its place in its block.
    codes: [u16; BLOCK],
    /// The marks of this chunk.
    marks: Marks,
    helper: Option<PlanesHelper>,
    /// What the helper has yet to be told.
    job: Job,
}

impl Sparse {
    /// The work for one heap, in steps of about a nanosecond.
    pub fn cost(&self) -> usize {
        const OVERHEAD: usize = 24;
        const SLICES_PER_STEP: usize = 64;
        let unlisted = (self.rare.len() - self.listed) * self.splitting.len();
        let slices = self.listed * self.covered / 8 + self.witnesses.len();
        OVERHEAD + self.singles.len() + unlisted + slices / SLICES_PER_STEP
    }

    pub fn bytes(&self) -> usize {
        const WITNESS_BYTES: usize = 32;
        // A helper's planes and marks are about as large as this thread's.
        let threads = 1 + usize::from(self.helper.is_some());
        let each = self.planes.bytes() + size_of_val(&self.marks[..]);
        threads * each + size_of_val(&self.singletons[..]) + WITNESS_BYTES * self.witnesses.len()
    }
}

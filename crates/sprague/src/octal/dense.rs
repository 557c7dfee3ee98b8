//! The method for any game, which takes O(n) for a heap of n.
//!
//! A *size* is what a take leaves of a heap, before it is split. To *mark* a split is to note its
//! value in a table. That takes a store each, while a vector compares many splits with one value at
//! once. A few splits show nearly all the values that occur, so each heap takes three steps:
//!
//! 1. Mark the first splits of each new size. A second thread may have marked more of them ahead.
//! 2. Merge the marks of the heap's sizes, and mark its moves that do not split.
//! 3. Search the other splits for each unmarked value in turn. The first not found is the mex.

use std::ops::Range;

use crate::octal::back_end::BackEnd;
use crate::octal::helper::Helper;
use crate::octal::rules::{Rules, NONE, ONE, TWO};
use crate::octal::scan::{find_split, part_values};
use crate::octal::values::{each_width, try_push, Value, Values};

/// The helper takes this many sizes at a time, and the splits whose smaller part is at least twice
/// this, since the larger part of those is known in time.
const CHUNK: usize = 32;
/// A comparison costs about this many times less than a mark.
const SCAN_DISCOUNT: usize = 4;
/// Starting a search costs about this many marks.
const SEARCH_COST: usize = 32;
/// With no more marks than this for a heap, a helper does not pay.
const LIGHT_LOAD: usize = 2000;
/// The load is an average over about this many heaps.
const LOAD_HEAPS: usize = 32;
/// How many splits of a size to mark at first.
const FIRST_MARKED: usize = 64;
/// That number changes by at most about one part in this many for each heap.
const INERTIA: usize = 128;
/// Marking works out the values of this many splits at a time.
const BATCH: usize = 128;

/// With room for any 16-bit value, a mark needs no check.
const ROOM: usize = 1 << 16;

/// The values of some splits of one size: a byte for each value, 1 where it occurs.
#[derive(Clone, Default)]
struct Marks {
    size: usize,
    seen: Vec<u8>,
    /// The splits whose smaller part is below this are marked.
    end: usize,
}

/// Asks the helper to mark each of `sizes`, up to the smaller part `end`.
struct Job {
    new_values: Vec<u32>,
    sizes: Range<usize>,
    end: usize,
    bound: usize,
}

pub struct Dense {
    back_end: BackEnd,
    rules: Rules,
    /// The takes that may leave no heap, one and two.
    clearing: Vec<usize>,
    singles: Vec<usize>,
    splitting: Vec<usize>,
    /// A power of two above every value.
    bound: usize,
    /// The marks of the last few sizes, by size modulo their number.
    recent: Vec<Marks>,
    /// Scratch space for the marks of one size or one heap.
    seen: Vec<u8>,
    /// How many splits of a size to mark.
    marked: usize,
    /// This thread's recent work for a heap, in marks.
    load: usize,
    helper: Option<Helper<Job, Vec<Marks>>>,
    /// How many values the helper has, and its marks for the coming sizes.
    sent: usize,
    ahead: std::vec::IntoIter<Marks>,
}

/// Marks the splits of `size` whose smaller part is in `parts`.
#[inline(never)]
fn mark<V: Value>(
    back_end: BackEnd,
    values: &[V],
    size: usize,
    parts: Range<usize>,
    seen: &mut [u8],
) {
    if parts.is_empty() {
        return;
    }
    let (lower, upper) = part_values(values, size, &parts);
    let (lowers, lower_rest) = lower.as_chunks::<BATCH>();
    let (upper_rest, uppers) = upper.as_rchunks::<BATCH>();
    for (&a, &b) in lower_rest.iter().zip(upper_rest.iter().rev()) {
        seen[(a ^ b).index()] = 1;
    }
    back_end.run(
        #[inline(always)]
        || {
            let seen = if size_of::<V>() <= 2 { &mut seen[..ROOM] } else { seen };
            for (lower, upper) in lowers.iter().zip(uppers.iter().rev()) {
                let mut sums = *lower;
                (0..BATCH).for_each(|at| sums[at] = sums[at] ^ upper[BATCH - 1 - at]);
                // The sums go through memory, since a load is cheaper than taking a vector apart.
                std::hint::black_box(&sums).iter().for_each(|sum| seen[sum.index()] = 1);
            }
        },
    );
}

/// What each take leaves of `heap`, where that is not nothing.
#[inline]
fn rests(takes: &[usize], heap: usize) -> impl Iterator<Item = usize> + '_ {
    takes.iter().take_while(move |&&take| take < heap).map(move |take| heap - take)
}

fn spawn_helper(back_end: BackEnd) -> Option<Helper<Job, Vec<Marks>>> {
    let mut values = Values::Bytes(Vec::new());
    let mut seen = Vec::new();
    Helper::spawn(move |Job { new_values, sizes, end, bound }| {
        for value in new_values {
            values.push(value);
        }
        seen.resize(bound.max(ROOM), 0);
        let marks = |size| {
            seen[..bound].fill(0);
            each_width!(&values, values => mark(back_end, values, size, 2 * CHUNK..end, &mut seen));
            Marks { size, seen: seen[..bound].to_vec(), end }
        };
        sizes.map(marks).collect()
    })
}

impl Dense {
    pub fn new(back_end: BackEnd, rules: &Rules, largest: u32) -> Self {
        let splitting = rules.takes_with(TWO);
        let span = splitting.last().map_or(0, |last| last - splitting[0]);
        Dense {
            // The stores set the pace, and with wider vectors the compiler takes the sums apart.
            back_end: back_end.at_most(256),
            rules: rules.clone(),
            clearing: rules.takes_with(NONE),
            singles: rules.takes_with(ONE),
            splitting,
            bound: (largest as usize + 1).next_power_of_two(),
            recent: vec![Marks::default(); span + 1],
            seen: Vec::new(),
            marked: FIRST_MARKED,
            load: 0,
            helper: None,
            sent: 0,
            ahead: Default::default(),
        }
    }

    /// The work for one heap, in steps of about a nanosecond.
    pub fn cost(&self) -> usize {
        const OVERHEAD: usize = 16;
        const BYTES_PER_STEP: usize = 8;
        let merging = self.bound / BYTES_PER_STEP * (1 + self.splitting.len());
        OVERHEAD + self.load + self.singles.len() + merging
    }

    pub fn bytes(&self) -> usize {
        let marks = self.bound * (self.recent.len() + 2 * CHUNK);
        marks + 2 * ROOM + size_of::<u32>() * self.sent
    }

    /// Starts a helper if one is allowed and would pay, or ends one that is not allowed.
    pub fn share(&mut self, may_share: bool) {
        if may_share && (self.helper.is_some() || self.load <= LIGHT_LOAD) {
            return;
        }
        self.helper = if may_share { spawn_helper(self.back_end) } else { None };
        self.sent = 0;
        self.ahead = Default::default();
    }

    /// Extends `values` to the length `end`, or stops at one that is too wide for them.
    pub fn run<V: Value>(&mut self, values: &mut Vec<V>, end: usize) -> Result<(), u32> {
        while values.len() < end {
            let value = self.next(values);
            self.bound = self.bound.max((value + 1).next_power_of_two());
            try_push(values, value as u32)?;
        }
        Ok(())
    }

    /// The next heap's value.
    fn next<V: Value>(&mut self, values: &[V]) -> usize {
        let heap = values.len();
        let slots = self.recent.len();
        self.seen.resize((self.bound + 1).max(ROOM), 0);
        let mut work = 0;
        // The sizes go in increasing order, as the helper's marks do.
        for at in (0..self.splitting.partition_point(|&take| take < heap)).rev() {
            let size = heap - self.splitting[at];
            if self.recent[size % slots].size != size {
                work += self.mark_size(values, size);
            }
        }

        let seen = &mut self.seen[..=self.bound];
        seen.fill(0);
        seen[0] = self.clearing.binary_search(&heap).is_ok().into();
        rests(&self.singles, heap).for_each(|rest| seen[values[rest].index()] = 1);
        for size in rests(&self.splitting, heap) {
            for (seen, mark) in seen.iter_mut().zip(&self.recent[size % slots].seen) {
                *seen |= mark;
            }
        }

        let mut mex = 0;
        let mut searches = 0;
        loop {
            mex += seen[mex..].iter().take_while(|&&seen| seen == 1).count();
            let search = |size: usize| {
                let start = self.recent[size % slots].end;
                let end = self.rules.half(size as u64) as usize + 1;
                let found = find_split(self.back_end, values, size, start..end, mex);
                work += (found.unwrap_or(end) - start) / SCAN_DISCOUNT + SEARCH_COST;
                searches += 1;
                found.is_some()
            };
            if mex == self.bound || !rests(&self.splitting, heap).any(search) {
                break;
            }
            mex += 1;
        }

        // One more mark shortens every search by one comparison, so this is where they balance.
        let step = self.marked / INERTIA + 1;
        if searches > SCAN_DISCOUNT {
            self.marked += step;
        } else {
            self.marked = self.marked.saturating_sub(step);
        }
        self.marked = self.marked.min(heap);
        self.load = ((LOAD_HEAPS - 1) * self.load + work) / LOAD_HEAPS;
        mex
    }

    /// Gives the helper the chunk after the one that starts at `size`, and takes its marks for this
    /// one. Its share is as many splits as this thread's load, and none from `last` on.
    fn exchange<V: Value>(&mut self, values: &[V], size: usize, last: usize) {
        let Some(helper) = &self.helper else { return };
        let job = Job {
            new_values: values[self.sent..].iter().map(|&value| value.into()).collect(),
            sizes: size + CHUNK..size + 2 * CHUNK,
            end: (2 * CHUNK + self.load).min(last),
            bound: self.bound,
        };
        if self.sent == 0 {
            helper.send(job);
        } else {
            self.ahead = helper.exchange(job).unwrap_or_default().into_iter();
        }
        self.sent = values.len();
    }

    /// Marks the first splits of a size, and returns how many of them this thread marked.
    fn mark_size<V: Value>(&mut self, values: &[V], size: usize) -> usize {
        let last = self.rules.half(size as u64) as usize;
        if size.is_multiple_of(CHUNK) && size > 4 * CHUNK {
            self.exchange(values, size, last);
        }
        let given = match self.ahead.next() {
            Some(marks) if marks.size == size => marks,
            _ => Marks { size, seen: Vec::new(), end: (2 * CHUNK).min(last + 1) },
        };
        self.seen[..self.bound].fill(0);
        self.seen[..given.seen.len()].copy_from_slice(&given.seen);
        let end = self.marked.clamp(given.end, last + 1);
        // This thread marks the splits on both sides of the helper's share.
        mark(self.back_end, values, size, 1..given.end.min(2 * CHUNK), &mut self.seen);
        mark(self.back_end, values, size, given.end..end, &mut self.seen);
        let slot = size % self.recent.len();
        let marks = &mut self.recent[slot];
        marks.size = size;
        marks.end = end;
        self.seen[..self.bound].clone_into(&mut marks.seen);
        2 * CHUNK + end - given.end
    }
}

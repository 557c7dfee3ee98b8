//! The method for any game. It marks the values of some splits, and then searches the rest, with
//! vector comparisons, for each unmarked value in turn. The first that is not found is the mex.

use std::ops::Range;

use crate::octal::helper::Helper;
use crate::octal::rules::{Rules, NONE, ONE, TWO};
use crate::octal::scan::{find_split, vectorised};
use crate::octal::values::{each_width, try_push, Value, Values};

/// The helper takes this many sizes at a time, and the splits whose smaller part is at least twice
/// this, since the larger part of those is known in time.
const CHUNK: usize = 32;
/// A comparison costs about this many times less than a mark.
const SCAN_DISCOUNT: usize = 4;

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

struct Job {
    new_values: Vec<u32>,
    sizes: Range<usize>,
    end: usize,
    bound: usize,
}

pub(super) struct Dense {
    rules: Rules,
    /// The takes that may leave no heap, one and two.
    takes: [Vec<usize>; 3],
    /// A power of two above every value.
    bound: usize,
    /// The marks of the last few sizes, by size modulo their number.
    recent: Vec<Marks>,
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

#[inline(never)]
fn mark<V: Value>(values: &[V], size: usize, parts: Range<usize>, seen: &mut [u8]) {
    if parts.is_empty() {
        return;
    }
    let (lower, upper) =
        (&values[parts.clone()], &values[size + 1 - parts.end..size + 1 - parts.start]);
    let ((lowers, lower), (upper, uppers)) = (lower.as_chunks::<128>(), upper.as_rchunks::<128>());
    lower.iter().zip(upper.iter().rev()).for_each(|(&a, &b)| seen[(a ^ b).index()] = 1);
    vectorised(
        #[inline(always)]
        || {
            let seen = if size_of::<V>() <= 2 { &mut seen[..ROOM] } else { seen };
            for (lower, upper) in lowers.iter().zip(uppers.iter().rev()) {
                let mut sums = *lower;
                (0..128).for_each(|at| sums[at] = sums[at] ^ upper[127 - at]);
                // Through memory, since a load is cheaper than taking a vector apart.
                std::hint::black_box(&sums).iter().for_each(|sum| seen[sum.index()] = 1);
            }
        },
    );
}

fn helper() -> Option<Helper<Job, Vec<Marks>>> {
    let (mut values, mut seen) = (Values::Bytes(Vec::new()), Vec::new());
    Helper::spawn(move |Job { new_values, sizes, end, bound }| {
        new_values.into_iter().for_each(|value| values.push(value));
        seen.resize(bound.max(ROOM), 0);
        let marks = |size| {
            seen[..bound].fill(0);
            each_width!(&values, values => mark(values, size, 2 * CHUNK..end, &mut seen));
            Marks { size, seen: seen[..bound].to_vec(), end }
        };
        sizes.map(marks).collect()
    })
}

impl Dense {
    pub(super) fn new(rules: &Rules, largest: u32) -> Self {
        let takes = [NONE, ONE, TWO].map(|bit| rules.takes_with(bit));
        let span = takes[2].last().map_or(0, |last| last - takes[2][0]);
        let (bound, recent) =
            ((largest as usize + 1).next_power_of_two(), vec![Marks::default(); span + 1]);
        let (seen, helper, ahead) = Default::default();
        Dense {
            rules: rules.clone(),
            takes,
            bound,
            recent,
            seen,
            marked: 64,
            load: 0,
            helper,
            sent: 0,
            ahead,
        }
    }

    /// The work for one heap, in steps of about a nanosecond.
    pub(super) fn cost(&self) -> usize {
        16 + self.load + self.takes[1].len() + self.bound / 8 * (1 + self.takes[2].len())
    }

    pub(super) fn bytes(&self) -> usize {
        self.bound * (self.recent.len() + 2 * CHUNK) + 2 * ROOM + 4 * self.sent
    }

    pub(super) fn share(&mut self, may_share: bool) {
        if !may_share || self.helper.is_none() && self.load > 2000 {
            (self.helper, self.sent) = (may_share.then(helper).flatten(), 0);
            self.ahead = Default::default();
        }
    }

    /// Extends `values` to the length `end`, or stops at one that is too wide for them.
    pub(super) fn run<V: Value>(&mut self, values: &mut Vec<V>, end: usize) -> Result<(), u32> {
        while values.len() < end {
            let value = self.next(values);
            self.bound = self.bound.max((value + 1).next_power_of_two());
            try_push(values, value as u32)?;
        }
        Ok(())
    }

    fn next<V: Value>(&mut self, values: &[V]) -> usize {
        let (heap, slots) = (values.len(), self.recent.len());
        self.seen.resize((self.bound + 1).max(ROOM), 0);
        let mut work = 0;
        for at in (0..self.takes[2].partition_point(|&take| take < heap)).rev() {
            let size = heap - self.takes[2][at];
            if self.recent[size % slots].size != size {
                work += self.mark_size(values, size);
            }
        }
        let seen = &mut self.seen[..=self.bound];
        seen.fill(0);
        seen[0] = self.takes[0].binary_search(&heap).is_ok().into();
        let rests = |kind: usize| {
            self.takes[kind]
                .iter()
                .take_while(move |&&take| take < heap)
                .map(move |take| heap - take)
        };
        rests(1).for_each(|rest| seen[values[rest].index()] = 1);
        for size in rests(2) {
            seen.iter_mut()
                .zip(&self.recent[size % slots].seen)
                .for_each(|(seen, mark)| *seen |= mark);
        }
        let (mut mex, mut searches) = (0, 0);
        loop {
            mex += seen[mex..].iter().take_while(|&&seen| seen == 1).count();
            let search = |size: usize| {
                let parts =
                    self.recent[size % slots].end..self.rules.half(size as u64) as usize + 1;
                let found = find_split(values, size, parts.clone(), mex);
                work += (found.unwrap_or(parts.end) - parts.start) / SCAN_DISCOUNT + 32;
                searches += 1;
                found.is_some()
            };
            if mex == self.bound || !rests(2).any(search) {
                break;
            }
            mex += 1;
        }
        // One more mark shortens every search by one comparison, so this is where they balance.
        let step = self.marked / 128 + 1;
        self.marked = if searches > SCAN_DISCOUNT {
            self.marked + step
        } else {
            self.marked.saturating_sub(step)
        }
        .min(heap);
        self.load = (31 * self.load + work) / 32;
        mex
    }

    /// Returns how many splits it marked itself.
    fn mark_size<V: Value>(&mut self, values: &[V], size: usize) -> usize {
        let last = self.rules.half(size as u64) as usize;
        if let Some(helper) =
            self.helper.as_ref().filter(|_| size.is_multiple_of(CHUNK) && size > 4 * CHUNK)
        {
            let new_values = values[self.sent..].iter().map(|&value| value.into()).collect();
            let (sizes, end) = (size + CHUNK..size + 2 * CHUNK, (2 * CHUNK + self.load).min(last));
            let answer =
                helper.exchange(Job { new_values, sizes, end, bound: self.bound }, self.sent == 0);
            (self.ahead, self.sent) = (answer.unwrap_or_default().into_iter(), values.len());
        }
        let given = self.ahead.next().filter(|marks| marks.size == size);
        let given =
            given.unwrap_or(Marks { size, seen: Vec::new(), end: (2 * CHUNK).min(last + 1) });
        self.seen[..self.bound].fill(0);
        self.seen[..given.seen.len()].copy_from_slice(&given.seen);
        let end = self.marked.clamp(given.end, last + 1);
        mark(values, size, 1..given.end.min(2 * CHUNK), &mut self.seen);
        mark(values, size, given.end..end, &mut self.seen);
        let slot = size % self.recent.len();
        let marks = &mut self.recent[slot];
        (marks.size, marks.end) = (size, end);
        self.seen[..self.bound].clone_into(&mut marks.seen);
        2 * CHUNK + end - given.end
    }
}

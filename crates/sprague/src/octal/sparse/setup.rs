//! Decides whether the sparse method will pay, and starts it from the values so far.

use std::array::from_fn;

use crate::octal::rules::{Rules, ONE, TWO};
use crate::octal::sparse::coding::{Classes, Coding, Counts};
use crate::octal::sparse::planes::{Part, Planes, Shape, BLOCK, CHUNK};
use crate::octal::sparse::{sharing::divide, Nearby, Sparse};
use crate::octal::{back_end::BackEnd, values::Value};

/// The *bound* is a power of two above every value. `step` is compiled for each one in this range.
const LEAST_BOUND: usize = 128;
const MOST_BOUND: usize = 2048;
/// Every size must be past the first chunk, so that a nearby move never leaves less than a heap.
const LEAST_SIZE: u64 = 8 * BLOCK as u64;
/// The dense method is faster if more than one heap in this many is rare.
const HEAPS_PER_RARE: usize = 4;
/// A rare heap costs an OR for this many values, and brings about as much work in witnesses.
const VALUES_PER_OR: usize = 256;
/// The planes are moved down when they fill, and take memory in proportion to the window.
const LEAST_WINDOW: usize = 1 << 13;
/// The window times the number of ranks is at most this, so the planes take at most 12 MiB.
const MOST_PLANE_BITS: usize = 1 << 26;
/// The planes cover the ranks of all the common heaps but one in this many. One more plane would
/// cost every heap a slice for each rare part, which is more than it costs to mark those few in
/// full.
const HEAPS_PER_MISS: usize = 500;

impl Sparse {
    /// The method for the next heaps, if it is likely to beat the dense one. It keeps the
    /// witnesses of the `old` one where it can.
    pub fn new<V: Value>(
        back_end: BackEnd,
        rules: &Rules,
        values: &[V],
        counts: &Counts,
        old: Option<Box<Sparse>>,
        may_share: bool,
    ) -> Option<Box<Self>> {
        let splitting = rules.takes_with(TWO);
        let coding = choose_coding(rules, &splitting, counts, values.len())?;
        let ranks = coding.ranks;

        // What the old method learnt holds only for the same classes.
        let old = old.filter(|old| old.coding.classes == coding.classes);
        let (mut rare, mut witnesses, mut strays) = match old {
            Some(old) => (old.rare, old.witnesses, old.strays),
            None => Default::default(),
        };
        strays.resize(ranks, Vec::new());
        // It has not seen the last heap if it stopped because that value was too large.
        let unseen = if rare.is_empty() { 1 } else { values.len() - 1 };
        let parts = (unseen..values.len()).map(|heap| coding.part(values, heap));
        rare.extend(parts.filter(|part| part.code < ranks));
        rare.dedup_by_key(|part| part.heap);

        // The window leaves room for the rare heaps that may come before the next review.
        let last_rare = rare.last().map_or(0, |part| part.heap);
        let window = (last_rare + last_rare / 4).clamp(LEAST_WINDOW, MOST_PLANE_BITS / ranks);
        let listed = rare.partition_point(|part| part.heap <= window);
        witnesses.retain(|witness| witness.part.heap <= window);
        for witness in &mut witnesses {
            // A common code changes with the bound.
            witness.part = coding.part(values, witness.part.heap);
        }

        let oldest = values.len().saturating_sub(window + splitting[splitting.len() - 1]).max(1);
        let mut history = Vec::new();
        let mut by_code = vec![0; 2 * ranks];
        for heap in oldest..values.len() {
            let code = coding.part(values, heap).code;
            history.push(code as u16);
            by_code[code] += 1;
        }
        let sources = planes_for(&by_code[ranks..], 0);
        let covered = planes_for(&by_code[ranks..], history.len() / HEAPS_PER_MISS);
        let shape = Shape { class: ranks / 8, sources, covered };
        let mut planes = Planes::new(shape, &splitting, window);
        for codes in history.chunks(CHUNK) {
            planes.extend(codes);
        }
        let helper = divide(back_end, &mut planes, &rare[..listed], &witnesses, may_share);

        let mut singletons = vec![0; 2 * ranks * ranks / 64];
        for rank in 0..ranks {
            singletons[((ranks + rank) * ranks + rank) / 64] = 1 << (rank % 64);
        }
        let singles = rules.takes_with(ONE);
        Some(Box::new(Sparse {
            back_end,
            rules: rules.clone(),
            nearby: from_fn(|place| nearby(place, &rare, &singles, &splitting, &coding)),
            singles,
            splitting,
            coding,
            by_code,
            singletons,
            rare,
            listed,
            planes,
            covered: 8 * covered,
            witnesses,
            strays,
            misses: vec![0; ranks],
            done: 0,
            marked: 0,
            codes: from_fn(|place| history[history.len() - BLOCK + place]),
            marks: vec![[0; CHUNK]; 2 * ranks / 64],
            helper,
            job: Default::default(),
        }))
    }
}

/// How many planes hold all but `missed` of the heaps, given how many have each common rank.
fn planes_for(by_rank: &[usize], missed: usize) -> usize {
    let all = by_rank.len() / 8;
    (1..all).find(|planes| by_rank[8 * planes..].iter().sum::<usize>() <= missed).unwrap_or(all)
}

/// The nearby moves of the heap at `place` in a block.
fn nearby(
    place: usize,
    rare: &[Part],
    singles: &[usize],
    splitting: &[usize],
    coding: &Coding,
) -> Nearby {
    let mut moves = Vec::new();
    // The latest heaps come last, so that the processor can start before it knows their codes.
    for part in rare[..rare.len().min(BLOCK)].iter().rev() {
        for take in splitting {
            if let Some(other) = place.checked_sub(part.heap + take) {
                moves.push((other as u16, part.code as u16));
            }
        }
    }
    for &take in singles.iter().rev().filter(|&&take| take <= BLOCK) {
        moves.push((((BLOCK + place - take) % BLOCK) as u16, coding.shift(take) as u16));
    }
    moves
}

/// The coding with the fewest rare heaps, unless the method cannot be used or would not pay.
fn choose_coding(
    rules: &Rules,
    splitting: &[usize],
    counts: &Counts,
    heaps: usize,
) -> Option<Coding> {
    let bound = counts.len().next_power_of_two().max(LEAST_BOUND);
    if splitting.is_empty() || bound > MOST_BOUND {
        return None;
    }
    if heaps as u64 <= rules.largest_take()? + LEAST_SIZE {
        return None;
    }
    let (rare, classes) = Classes::best(counts, bound, splitting);
    let most = heaps / HEAPS_PER_RARE;
    if rare > most || rare * counts.len() / VALUES_PER_OR > most {
        return None;
    }
    Some(Coding::new(classes, bound))
}

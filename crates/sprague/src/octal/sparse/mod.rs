//! The method for a game with a sparse space.
//!
//! A common value comes only from a split with one rare part, so the few rare heaps give the least
//! missing common value exactly. That is the mex if every rare value below it occurs, which is
//! checked too: by the *witnesses*, parts that have shown such a value before, and where they fail,
//! by a search, whose find becomes a new witness. Nothing is guessed.

mod coding;
mod planes;
mod step;

use crate::octal::helper::Helper;
use crate::octal::rules::{Rules, ONE, TWO};
pub(super) use crate::octal::sparse::coding::{count, Counts};
use crate::octal::sparse::coding::{Coding, Split};
use crate::octal::sparse::planes::{Part, Planes, Witness, BLOCK};
use crate::octal::values::Value;

/// The helper takes this many sizes at a time, and only parts of at least `LAG`.
const CHUNK: usize = 512;
const LAG: usize = 2 * CHUNK;
const LARGEST_BOUND: usize = 2048;
/// The planes are moved down when they fill, and take memory in proportion.
const WINDOWS: [usize; 2] = [1 << 13, 1 << 17];

struct Job {
    codes: Vec<u16>,
    witnesses: Vec<Witness>,
    lead: usize,
}

pub(super) struct Sparse {
    rules: Rules,
    singles: Vec<usize>,
    splitting: Vec<usize>,
    coding: Coding,
    /// The rare heaps: those below `BLOCK`, those that planes deal with, and the others.
    near: Vec<(u8, u16)>,
    planed: Vec<Part>,
    far: Vec<Part>,
    window: usize,
    /// The common ranks below this are all in the planes' rows.
    covered: usize,
    planes: Planes,
    witnesses: Vec<Witness>,
    /// For each rare rank, parts that have shown it and are outside the planes' reach.
    strays: Vec<Vec<usize>>,
    /// How many witnesses each rare rank has gained since the planes last used them.
    gained: Vec<u8>,
    /// The next size to be split, and how many have been.
    size: usize,
    done: usize,
    /// The codes of the heaps of the last block and of this one.
    codes: [u16; 2 * BLOCK],
    rows: Vec<u8>,
    /// The marks of the last few sizes, by size modulo their number.
    recent: Vec<u32>,
    helper: Option<Helper<Job, Vec<u8>>>,
    job: Job,
    bytes: usize,
}

impl Sparse {
    /// The method for the next heaps, if it is likely to beat the dense one. It keeps the
    /// witnesses of the `old` one where it can.
    pub(super) fn new<V: Value>(
        rules: &Rules,
        values: &[V],
        counts: &Counts,
        old: Option<Box<Sparse>>,
        may_share: bool,
    ) -> Option<Box<Self>> {
        let (singles, splitting) = (rules.takes_with(ONE), rules.takes_with(TWO));
        let (heaps, bound) = (values.len(), counts.len().next_power_of_two().max(64));
        if splitting.is_empty()
            || bound > LARGEST_BOUND
            || heaps as u64 <= rules.takes.last()?.0 + 8 * BLOCK as u64
        {
            return None;
        }
        let (rare, split) = Split::best(counts, bound, &splitting);
        // A rare heap costs an OR for every 256 ranks, and brings about as much work in witnesses.
        if rare > heaps / 4 || rare * counts.len() / 256 > heaps / 4 {
            return None;
        }
        let coding = Coding::new(split, bound);
        let part =
            |heap: usize| Part { heap: heap as u32, code: coding.code(values[heap].index(), heap) };
        let is_rare = |&heap: &usize| usize::from(part(heap).code) < coding.ranks;
        let (known, witnesses, strays) = match old.filter(|old| old.coding.split == split) {
            Some(old) => (old.rare_heaps(), old.witnesses, old.strays),
            None => Default::default(),
        };
        let after = known.last().map_or(1, |_| heaps - 1);
        let mut rare = Vec::from_iter(known.into_iter().chain((after..heaps).filter(is_rare)));
        rare.dedup();
        let reach = rare.iter().rev().nth(8).map_or(0, |&heap| heap.next_power_of_two());
        let window = reach.clamp(WINDOWS[0], WINDOWS[1]);
        let (ranks, covered, size) =
            (coding.ranks, coding.planes_covering(counts, 60), heaps - splitting[0]);

        let history =
            Vec::from_iter((size.saturating_sub(window).max(1)..size).map(|heap| part(heap).code));
        let new_planes = || {
            let mut planes = Planes::new(ranks, covered, window);
            planes.extend(&history);
            planes
        };
        let mut codes = [0; 2 * BLOCK];
        codes[BLOCK..].copy_from_slice(&history[history.len() - BLOCK..]);
        let near = rare
            .iter()
            .filter(|&&heap| heap < BLOCK)
            .map(|&heap| ((BLOCK - heap) as u8, part(heap).code));
        let (planed, far): (Vec<_>, _) = rare
            .iter()
            .filter(|&&heap| heap >= BLOCK)
            .map(|&heap| part(heap))
            .partition(|part| part.heap as usize <= window);
        let witnesses = witnesses.iter().map(|&(old, plane)| (part(old.heap as usize), plane));
        let witnesses =
            Vec::from_iter(witnesses.filter(|witness| witness.0.heap as usize <= window));
        let (planes, helper, bytes) = divide(new_planes, &planed, &witnesses, covered, may_share);
        let span = splitting[splitting.len() - 1] - splitting[0];
        let mut sparse = Box::new(Sparse {
            rules: rules.clone(),
            near: near.collect(),
            recent: vec![0; (span + 1).next_power_of_two() * bound / 32],
            rows: Vec::new(),
            gained: vec![0; ranks],
            covered: 8 * covered,
            job: Job { codes: Vec::new(), witnesses: Vec::new(), lead: CHUNK },
            done: 0,
            singles,
            splitting,
            coding,
            planed,
            far,
            window,
            planes,
            witnesses,
            strays,
            size,
            codes,
            helper,
            bytes,
        });
        sparse.strays.resize(ranks, Vec::new());
        (size - span..size).for_each(|size| sparse.complete(values, size));
        Some(sparse)
    }

    fn rare_heaps(&self) -> Vec<usize> {
        let near = self.near.iter().map(|&(back, _)| BLOCK - usize::from(back));
        let mut heaps = Vec::from_iter(
            near.chain(self.planed.iter().chain(&self.far).map(|part| part.heap as usize)),
        );
        heaps.sort_unstable();
        heaps
    }

    /// The work for one heap, in steps of about a nanosecond.
    pub(super) fn cost(&self) -> usize {
        16 + 2 * (self.near.len() + self.far.len())
            + (self.planed.len() * self.covered / 8 + self.witnesses.len()) / 32
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes + size_of_val(&self.recent[..]) + 32 * self.witnesses.len()
    }
}

/// This thread's planes, a helper with about half the work if that pays, and the bytes of both.
fn divide(
    new_planes: impl Fn() -> Planes,
    rare: &[Part],
    witnesses: &[Witness],
    covered: usize,
    may_share: bool,
) -> (Planes, Option<Helper<Job, Vec<u8>>>, usize) {
    let can_lag = |part: &Part| part.heap as usize >= LAG;
    let (slices, lagging) = (
        rare.len() * covered + witnesses.len(),
        witnesses.iter().filter(|each| can_lag(&each.0)).count(),
    );
    let is_shared = may_share && slices > 3000;
    // The first thread also has each heap's own work, which is like this many slices.
    let spare = ((slices + 6000) / 2).saturating_sub(lagging) / covered;
    let kept = rare.len().saturating_sub(spare).max(rare.partition_point(|part| !can_lag(part)));
    let with = |rare: &[Part], is_own: &dyn Fn(&Part) -> bool| {
        let mut planes = new_planes();
        rare.iter().for_each(|&part| planes.add_rare(part));
        witnesses.iter().filter(|each| is_own(&each.0)).for_each(|&witness| planes.add(witness));
        planes
    };
    let helper = is_shared.then(|| with(&rare[kept..], &can_lag)).and_then(|mut planes| {
        Helper::spawn(move |Job { codes, witnesses, lead }| {
            planes.extend(&codes);
            witnesses.into_iter().for_each(|witness| planes.add(witness));
            let mut rows = vec![0; CHUNK * planes.row_bytes()];
            let blocks = rows.chunks_mut(BLOCK * planes.row_bytes());
            (lead..).step_by(BLOCK).zip(blocks).for_each(|(lead, rows)| planes.block(lead, rows));
            rows
        })
    });
    let planes = match &helper {
        Some(helper) => {
            helper.exchange(Job { codes: Vec::new(), witnesses: Vec::new(), lead: 0 }, true);
            with(&rare[..kept], &|part| !can_lag(part))
        }
        None => with(rare, &|_| true),
    };
    let bytes = planes.bytes() * (1 + usize::from(helper.is_some())) + 8 * slices;
    (planes, helper, bytes)
}

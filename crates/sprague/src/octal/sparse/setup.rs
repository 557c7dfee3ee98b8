//! Decides whether the sparse method will pay, and starts it from the values so far.

use crate::octal::rules::{Rules, ONE, TWO};
use crate::octal::sparse::coding::{Classes, Coding, Counts};
use crate::octal::sparse::planes::{Planes, Witness, BLOCK};
use crate::octal::sparse::sharing::{divide, Job};
use crate::octal::sparse::Sparse;
use crate::octal::values::Value;

/// The *bound* is a power of two above every value. `step` is compiled for each one in this range.
const LEAST_BOUND: usize = 64;
const MOST_BOUND: usize = 2048;
/// Every size must be well past the first block, so that a part below a block is never too large.
const LEAST_SIZE: u64 = 8 * BLOCK as u64;
/// The dense method is faster if more than one heap in this many is rare.
const HEAPS_PER_RARE: usize = 4;
/// A rare heap costs an OR for this many values, and brings about as much work in witnesses.
const VALUES_PER_OR: usize = 256;
/// The planes are moved down when they fill, and take memory in proportion to the window.
const LEAST_WINDOW: usize = 1 << 13;
const MOST_WINDOW: usize = 1 << 17;
/// This many of the last rare heaps do not widen the window, since they are cheap to try singly.
const OUTLIERS: usize = 8;

impl Sparse {
    /// The method for the next heaps, if it is likely to beat the dense one. It keeps the
    /// witnesses of the `old` one where it can.
    pub(in crate::octal) fn new<V: Value>(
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
        let (mut rare, old_witnesses, mut strays) = match old {
            Some(old) => (old.rare_heaps(), old.witnesses, old.strays),
            None => Default::default(),
        };
        strays.resize(ranks, Vec::new());
        // It has not seen the last heap if it stopped because that value was too wide.
        let unseen = if rare.is_empty() { 1 } else { values.len() - 1 };
        for heap in unseen..values.len() {
            if usize::from(coding.part(values, heap).code) < ranks {
                rare.push(heap);
            }
        }
        rare.dedup();

        let reach = rare.iter().rev().nth(OUTLIERS).map_or(0, |heap| heap.next_power_of_two());
        let window = reach.clamp(LEAST_WINDOW, MOST_WINDOW);
        let mut near = Vec::new();
        let mut in_planes = Vec::new();
        let mut far = Vec::new();
        for heap in rare {
            let part = coding.part(values, heap);
            if heap < BLOCK {
                near.push(((BLOCK - heap) as u8, part.code));
            } else if heap <= window {
                in_planes.push(part);
            } else {
                far.push(part);
            }
        }
        let mut witnesses = Vec::new();
        for Witness { part, plane } in old_witnesses {
            if part.heap as usize <= window {
                // Its code changes with the bound.
                witnesses.push(Witness { part: coding.part(values, part.heap as usize), plane });
            }
        }

        let size = values.len() - splitting[0];
        let past_heaps = size.saturating_sub(window).max(1)..size;
        let history = Vec::from_iter(past_heaps.map(|heap| coding.part(values, heap).code));
        let mut codes = [0; 2 * BLOCK];
        codes[BLOCK..].copy_from_slice(&history[history.len() - BLOCK..]);
        let covered = coding.planes_to_cover(counts);
        let new_planes = || {
            let mut planes = Planes::new(ranks, covered, window);
            planes.extend(&history);
            planes
        };
        let (planes, helper, plane_bytes) =
            divide(new_planes, &in_planes, &witnesses, covered, may_share);

        let span = splitting[splitting.len() - 1] - splitting[0];
        let mut sparse = Box::new(Sparse {
            rules: rules.clone(),
            singles: rules.takes_with(ONE),
            splitting,
            recent: vec![0; (span + 1).next_power_of_two() * coding.words()],
            coding,
            near,
            in_planes,
            far,
            window,
            covered: 8 * covered,
            planes,
            witnesses,
            strays,
            gained: vec![0; ranks],
            size,
            done: 0,
            codes,
            rows: Vec::new(),
            helper,
            job: Job::next_chunk(),
            plane_bytes,
        });
        // The next heaps' larger takes leave sizes from before the start.
        for earlier in size - span..size {
            sparse.mark_in_full(values, earlier);
        }
        Some(sparse)
    }

    fn rare_heaps(&self) -> Vec<usize> {
        let parts = self.near_parts().chain(self.in_planes.iter().chain(&self.far).copied());
        let mut heaps = Vec::from_iter(parts.map(|part| part.heap as usize));
        heaps.sort_unstable();
        heaps
    }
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

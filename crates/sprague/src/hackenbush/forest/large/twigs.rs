//! Peels the small branches of a forest in any order, with one byte for each edge.
//!
//! In a shuffled forest every visit to a parent is at a random place, so the time goes on cache
//! misses and page faults. Most branches have few children and small values, though. A [`Tally`]
//! of one byte does for them, and a million of those fit in the cache.
//!
//! An edge is *ready* once its children have all been xored into its tally. A pass over the tallies
//! finishes each edge that is ready, which may make its parent ready. The edges that are finished
//! in this way are the *twigs*. The rest are the [trunk](super::trunk), which holds:
//!
//! - each *hub*, an edge with too many children to count in a tally;
//! - each edge whose value is too large for a tally;
//! - what is left when a pass finishes too few edges to pay for another, as on a long stalk;
//! - and all that those stand on.

use crate::hackenbush::forest::parent::{count_children, slot, steps_by, Parent, FAN, GROUND};

/// The high four bits count a slot's unfinished children. The low four are the xor of the others.
pub(super) type Tally = u8;
pub(super) const XOR: Tally = 0x0f;
pub(super) const ONE_CHILD: Tally = 0x10;
/// A count that reaches this stays there.
pub(super) const HUB: Tally = 0xe0;
pub(super) const FINISHED: Tally = 0xf0;

/// Tallies are searched this many at a time, with one bit for each.
pub(super) const WORD: usize = 64;

/// A bit for each tally that is `wanted`.
#[inline(always)]
pub(super) fn select(tallies: &[Tally; WORD], wanted: impl Fn(Tally) -> bool) -> u64 {
    // Multiplying by this gathers the low bit of each byte into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags = [0; WORD];
    for (flag, &tally) in flags.iter_mut().zip(tallies) {
        *flag = u8::from(wanted(tally));
    }
    let mut bits = 0;
    for (index, &eight) in flags.as_chunks().0.iter().enumerate() {
        bits |= u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56 << (8 * index);
    }
    bits
}

/// What a child counts for in a tally. A branch on this would be mispredicted.
#[inline(always)]
fn counted_child(tally: Tally) -> Tally {
    ONE_CHILD * u8::from(tally < HUB)
}

/// Each slot's tally with all its children unfinished. Finished tallies pad them, so that they can
/// be read in whole words from the ground or from the first edge. It gives `None` if a parent is
/// out of range.
pub(super) fn tally(parents: &[impl Parent]) -> Option<Vec<Tally>> {
    let mut padded = vec![0; parents.len().next_multiple_of(WORD) + WORD];
    let (tallies, padding) = padded.split_at_mut(parents.len() + 1);
    padding.fill(FINISHED);
    tallies[GROUND] = HUB;
    count_children(parents, tallies, |tally, children| {
        // A fan has enough children to make a hub.
        if children > 1 {
            *tally = HUB;
        } else {
            *tally += counted_child(*tally);
        }
    })
    .ok()?;
    Some(padded)
}

/// Finishes the twigs, and tells `finish` of each before its parent. Returns the number of edges
/// in the trunk.
pub(super) fn peel(
    parents: &[impl Parent],
    tallies: &mut [Tally],
    mut finish: impl FnMut(usize),
) -> usize {
    let mut unfinished = parents.len();
    loop {
        let before = unfinished;
        for start in (0..parents.len()).step_by(WORD) {
            let word = &mut tallies[start + 1..].as_chunks_mut().0[0];
            let mut ready = select(word, |tally| tally < XOR);
            if ready == u64::MAX && is_fan_of_leaves(&parents[start..][..WORD], word) {
                // An even number of leaves cancel, and their hub keeps no count.
                word.fill(FINISHED);
                (start..start + WORD).for_each(&mut finish);
                unfinished -= WORD;
                continue;
            }
            while ready != 0 {
                let edge = start + ready.trailing_zeros() as usize;
                ready &= ready - 1;
                let branch = tallies[edge + 1] + 1;
                tallies[edge + 1] |= FINISHED;
                let below = &mut tallies[slot(parents[edge])];
                *below = (*below ^ branch) - counted_child(*below);
                finish(edge);
                unfinished -= 1;
            }
        }
        // A pass must finish an edge for each word that it reads, so all of them take O(N).
        if unfinished == 0 || before - unfinished <= parents.len() / WORD {
            return unfinished;
        }
    }
}

fn is_fan_of_leaves(parents: &[impl Parent], tallies: &[Tally; WORD]) -> bool {
    parents.as_chunks().0.iter().all(steps_by::<_, FAN>) && *tallies == [0; WORD]
}

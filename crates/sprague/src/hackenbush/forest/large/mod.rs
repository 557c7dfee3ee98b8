//! Evaluates a large forest in any order, where the plain queue would wait on memory.
//!
//! The [`twigs`] are peeled first, and then the [`Trunk`] that they leave. Both only notice that a
//! list is no forest. The caller then leaves the queue to say why.

mod stops;
mod trunk;
mod twigs;

use crate::hackenbush::forest::large::stops::Stops;
use crate::hackenbush::forest::large::trunk::Trunk;
use crate::hackenbush::forest::large::twigs::{Tally, ONE_CHILD, XOR};
use crate::hackenbush::forest::parent::{slot, Parent, GROUND};
use crate::hackenbush::forest::sweep::SCATTERED;
use crate::prefetch::prefetch;

/// A forest with fewer edges than this fits in the cache, where the queue is as fast.
const LARGE: usize = 1 << 18;
/// The same for a forest of long stalks, which is the queue's worst case.
const LARGE_STALKS: usize = 1 << 16;

/// How many edges ahead a loop over the trunk asks for what it will need.
const AHEAD: usize = 32;

/// The value of the whole forest, or `None` if it is small or is no forest.
pub(super) fn grundy(parents: &[impl Parent]) -> Option<u32> {
    if parents.len() >= LARGE_STALKS {
        if let Some(stops) = Stops::of_stalks(parents) {
            return bare_trunk(parents, &stops, parents.len(), |_| 0);
        }
    }
    if parents.len() < LARGE {
        return None;
    }
    let mut tallies = twigs::tally(parents)?;
    let edges = twigs::peel(parents, &mut tallies, |_| {});
    let twigs_on = |slot: usize| tallies[slot] & XOR;
    let stops = Stops::of_trunk(&tallies);
    let is_laden = |tally: Tally| tally > ONE_CHILD && tally < 2 * ONE_CHILD;
    // This has no early exit, so that it vectorises.
    let trunk = if tallies.iter().fold(false, |any, &tally| any | is_laden(tally)) {
        let trunk = Trunk::walk(parents, &stops, edges, |slot| prefetch(&tallies, slot), twigs_on);
        trunk.peel(|_, chain, above| {
            chain.iter().fold(above, |above, &twigs| (above ^ u32::from(twigs)) + 1)
        })?
    } else {
        bare_trunk(parents, &stops, edges, twigs_on)?
    };
    Some(trunk ^ u32::from(twigs_on(GROUND)))
}

/// The value of a trunk of so many `edges`, whose twigs count only at the tops of its chains. Each
/// edge then adds 1, so the walk needs no notes but their number.
fn bare_trunk(
    parents: &[impl Parent],
    stops: &Stops,
    edges: usize,
    twigs_on: impl Fn(usize) -> u8,
) -> Option<u32> {
    let trunk = Trunk::walk(parents, stops, edges, |_| {}, |_| ());
    trunk.peel(|top, chain, above| (above ^ u32::from(twigs_on(top))) + chain.len() as u32)
}

/// For each slot, the xor of the branches on it, and then the edges with children before their
/// parents. It gives `None` if it is no forest, or if the queue is as fast.
pub(super) fn peel(parents: &[i32]) -> Option<(Vec<u32>, Vec<u32>)> {
    // This takes one more pass than the value does, so it needs more cache misses to save.
    if parents.len() < 2 * LARGE || !is_scattered(parents) {
        return None;
    }
    let mut tallies = twigs::tally(parents)?;
    let mut order = Vec::with_capacity(parents.len());
    let edges = twigs::peel(parents, &mut tallies, |twig| order.push(twig as u32));
    let edge_in = |slot: usize| slot as u32 - 1;
    let trunk = Trunk::walk(parents, &Stops::of_trunk(&tallies), edges, |_| {}, edge_in);
    // Only the order is wanted yet, so every chain counts as 0.
    trunk.peel(|_, chain, _| {
        order.extend_from_slice(chain);
        0
    })?;

    let tallies = &tallies[..=parents.len()];
    let mut above = Vec::from_iter(tallies.iter().map(|tally| u32::from(tally & XOR)));
    let trunk = &order[parents.len() - edges..];
    for (index, &edge) in trunk.iter().enumerate() {
        if let Some(&coming) = trunk.get(index + AHEAD) {
            prefetch(parents, coming as usize);
            prefetch(&above, coming as usize + 1);
        }
        above[slot(parents[edge as usize])] ^= above[edge as usize + 1] + 1;
    }
    Some((above, order))
}

/// Whether edges that are listed together often have parents that are far apart, by a sample.
fn is_scattered(parents: &[i32]) -> bool {
    const PAIRS: usize = 64;
    let pairs = parents.windows(2).step_by(parents.len() / PAIRS);
    let far_apart = pairs.filter(|pair| slot(pair[0]).abs_diff(slot(pair[1])) > SCATTERED);
    far_apart.count() > PAIRS / 8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hackenbush::forest::queue;

    /// The queue would hide a forest that was wrongly given up, so no test from outside can see it.
    #[test]
    fn no_large_forest_is_left_to_the_queue() {
        let mut rng = fastrand::Rng::with_seed(1);
        for reach in [1, 2, 8, 1000, LARGE] {
            let edges = 2 * LARGE + rng.usize(..64);
            let mut names = Vec::from_iter(0..edges);
            rng.shuffle(&mut names);
            let mut parents = vec![-1; edges];
            for edge in 1..edges {
                parents[names[edge]] = names[rng.usize(edge.saturating_sub(reach)..edge)] as i32;
            }
            let tallies = queue::peel(&parents).unwrap().tallies;
            let expected = Vec::from_iter(tallies.iter().map(|tally| tally[queue::XOR]));
            assert_eq!(grundy(&parents), Some(expected[GROUND]));
            assert!(peel(&parents).is_some_and(|(above, _)| above == expected));
        }
    }
}

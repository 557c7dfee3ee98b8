//! The plain way to evaluate a forest in any order: peel its leaves from a queue.

use crate::hackenbush::forest::error::ForestError;
use crate::hackenbush::forest::parent::{count_children, slot, Parent, BLOCK, GROUND};
use crate::prefetch::prefetch;

pub(super) const XOR: usize = 0;
const WAITING: usize = 1;

pub(super) struct Peeled {
    /// For each slot, the xor of the finished branches on it, and how many are unfinished.
    pub(super) tallies: Vec<[u32; 2]>,
    /// The edges, children before their parents.
    pub(super) order: Vec<u32>,
}

/// Takes edges from a queue as their last child is finished. What is never queued is on a cycle.
pub(super) fn peel(parents: &[impl Parent]) -> Result<Peeled, ForestError> {
    let mut tallies = vec![[0u32; 2]; parents.len() + 1];
    count_children(parents, &mut tallies, |tally, children| tally[WAITING] += children)?;
    // The ground is no edge, so it must never look finished.
    tallies[GROUND][WAITING] += 1;
    // The order is also the queue. An edge is always written at its end, and is kept only if it is
    // finished, because a branch on that would be mispredicted.
    let mut order = vec![0u32; parents.len() + 1];
    let mut end = 0;
    for (edge, tally) in tallies[1..].iter().enumerate() {
        order[end] = edge as u32;
        end += usize::from(tally[WAITING] == 0);
    }
    let leaves = end;
    let mut next = 0;
    while next < end {
        if end - next > 2 * BLOCK {
            let near = order[next + BLOCK] as usize;
            let far = order[next + 2 * BLOCK] as usize;
            prefetch(parents, far);
            prefetch(&tallies, far + 1);
            prefetch(&tallies, slot(parents[near]));
        }
        let edge = order[next] as usize;
        let parent = parents[edge];
        let (branches, count) = if next < leaves {
            // A fan of leaves is taken all at once. Each of them is worth 1.
            let siblings = order[next..leaves].iter();
            let count = siblings.take_while(|&&leaf| parents[leaf as usize] == parent).count();
            (count as u32 % 2, count)
        } else {
            (tallies[edge + 1][XOR] + 1, 1)
        };
        next += count;
        let tally = &mut tallies[slot(parent)];
        tally[XOR] ^= branches;
        tally[WAITING] -= count as u32;
        order[end] = parent.into() as u32;
        end += usize::from(tally[WAITING] == 0);
    }
    if end < parents.len() {
        let edge = tallies[1..].iter().position(|tally| tally[WAITING] != 0).unwrap_or(0);
        return Err(ForestError::Cycle { edge });
    }
    order.truncate(end);
    Ok(Peeled { tallies, order })
}

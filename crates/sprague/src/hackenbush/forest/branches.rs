//! Evaluates and checks every branch of a forest in O(N), without child lists.
//!
//! An edge is *finished* once the branches on it have all been xored into its slot. Its own branch
//! can then be passed to its parent. There are two ways to come to each edge at that time:
//!
//! - [`sweep`] goes backwards through the list, which works if every parent precedes its children.
//! - [`peel`] works for any order. It counts each edge's children, and queues the edge when the
//!   last of them is finished.
//!
//! Two shapes make each step wait for the store of the step before, so they have shortcuts: a
//! *fan* of edges with one parent, and a *stalk* of edges that each stand on the one before.

use crate::hackenbush::forest::error::ForestError;
use crate::integer::Integer;
use crate::prefetch::prefetch;

/// The types that a parent may have: `i32` and `i64`.
pub(super) trait Parent: Integer + From<i32> + Into<i64> {}
impl Parent for i32 {}
impl Parent for i64 {}

/// The slot of the ground.
pub(super) const GROUND: usize = 0;

/// Where a parent's data is kept: the ground in slot 0, edge `e` in slot `e + 1`. A parent below
/// -1 lands past every slot.
#[inline]
pub(super) fn slot<P: Parent>(parent: P) -> usize {
    match size_of::<P>() {
        4 => (parent.into() as u32).wrapping_add(1) as usize,
        _ => usize::try_from(parent.into().wrapping_add(1) as u64).unwrap_or(usize::MAX),
    }
}

/// For each slot, the xor of the branches that stand on it.
#[derive(Clone, Debug)]
pub(super) enum Branches {
    /// Every parent precedes its children.
    ParentFirst { above: Vec<u32> },
    /// `order` lists the edges, children before their parents.
    Peeled { tallies: Vec<Tally>, order: Vec<u32> },
}

/// The xor of the finished branches on a slot, and how many are unfinished.
pub(super) type Tally = [u32; 2];
const XOR: usize = 0;
const WAITING: usize = 1;

impl Branches {
    pub(super) fn new(parents: &[impl Parent]) -> Result<Self, ForestError> {
        if i32::try_from(parents.len()).is_err() {
            return Err(ForestError::TooManyEdges);
        }
        match sweep(parents) {
            Some(above) => Ok(Branches::ParentFirst { above }),
            None => peel(parents),
        }
    }

    #[inline]
    pub(super) fn above(&self, slot: usize) -> u32 {
        match self {
            Branches::ParentFirst { above } => above[slot],
            Branches::Peeled { tallies, .. } => tallies[slot][XOR],
        }
    }

    /// The value of an edge's branch.
    #[inline]
    pub(super) fn value(&self, edge: usize) -> u32 {
        self.above(edge + 1) + 1
    }

    /// Visits every edge after its parent.
    #[inline]
    pub(super) fn upwards(&self, visit: impl FnMut(usize)) {
        match self {
            Branches::ParentFirst { above } => (0..above.len() - 1).for_each(visit),
            Branches::Peeled { order, .. } => {
                order.iter().rev().map(|&edge| edge as usize).for_each(visit);
            }
        }
    }
}

/// Edges are tested this many at a time for a shape that has a shortcut.
const BLOCK: usize = 32;
/// The step from each parent to the next in those shapes.
const FAN: i32 = 0;
const STALK: i32 = 1;
/// Parents that are further apart than this are likely to miss the cache.
const SCATTERED: usize = 1024;

/// Whether each parent is `STEP` more than the one before.
#[inline(always)]
fn steps_by<P: Parent, const STEP: i32>(block: &[P; BLOCK]) -> bool {
    let wrong_bits = |at: usize| block[at].wrapping_sub((STEP * at as i32).into()) ^ block[0];
    if wrong_bits(BLOCK - 1) != P::ZERO {
        return false;
    }
    // This has no early exit, so that it vectorises.
    (0..BLOCK).fold(P::ZERO, |any, at| any | wrong_bits(at)) == P::ZERO
}

/// One backward pass, or `None` if some parent does not precede its child.
fn sweep(parents: &[impl Parent]) -> Option<Vec<u32>> {
    // Shuffled input nearly always shows itself here, before anything is allocated.
    if parents.iter().take(BLOCK).enumerate().any(|(edge, &parent)| slot(parent) > edge) {
        return None;
    }
    let mut above = vec![0u32; parents.len() + 1];
    let (blocks, rest) = parents.as_chunks::<BLOCK>();
    pass_down(rest, parents.len() - rest.len(), &mut above)?;
    for (index, block) in blocks.iter().enumerate().rev() {
        let start = index * BLOCK;
        let first_slot = slot(block[0]);
        if first_slot <= start && steps_by::<_, FAN>(block) {
            let fan = &above[start + 1..][..BLOCK];
            above[first_slot] ^= fan.iter().fold(0, |xor, above| xor ^ (above + 1));
        } else if first_slot == start && steps_by::<_, STALK>(block) {
            let mut carried = above[start + BLOCK];
            for below in above[start..][..BLOCK].iter_mut().rev() {
                carried = *below ^ (carried + 1);
                *below = carried;
            }
        } else {
            if first_slot.abs_diff(slot(block[BLOCK - 1])) > SCATTERED {
                for &coming in &blocks[index.saturating_sub(1)] {
                    prefetch(&above, slot(coming));
                }
            }
            pass_down(block, start, &mut above)?;
        }
    }
    Some(above)
}

/// Adds the branches of the edges from `start` on to their `parents`, last edge first. It gives
/// `None` at a parent that does not precede its child.
#[inline(always)]
fn pass_down(parents: &[impl Parent], start: usize, above: &mut [u32]) -> Option<()> {
    let above = &mut above[..start + parents.len() + 1];
    for (offset, &parent) in parents.iter().enumerate().rev() {
        // One bounds check then tests both the range and the order.
        let (earlier, rest) = above.split_at_mut(start + offset + 1);
        *earlier.get_mut(slot(parent))? ^= rest[0] + 1;
    }
    Some(())
}

/// Each slot with all its children waiting.
fn count_children(parents: &[impl Parent]) -> Result<Vec<Tally>, ForestError> {
    let mut tallies = vec![[0u32; 2]; parents.len() + 1];
    for (index, block) in parents.chunks(BLOCK).enumerate() {
        // A fan is counted all at once, at its first edge.
        let is_fan = block.try_into().is_ok_and(steps_by::<_, FAN>);
        let (counted, weight) = if is_fan { (&block[..1], BLOCK as u32) } else { (block, 1) };
        for (offset, &parent) in counted.iter().enumerate() {
            let edge = index * BLOCK + offset;
            prefetch(&tallies, parents.get(edge + BLOCK).map_or(0, |&ahead| slot(ahead)));
            let Some(tally) = tallies.get_mut(slot(parent)) else {
                let parent = parent.into().clamp(i32::MIN.into(), i32::MAX.into()) as i32;
                return Err(ForestError::ParentOutOfRange { edge, parent });
            };
            tally[WAITING] += weight;
        }
    }
    Ok(tallies)
}

/// Takes edges from a queue as their last child is finished. What is never queued is on a cycle.
fn peel(parents: &[impl Parent]) -> Result<Branches, ForestError> {
    let mut tallies = count_children(parents)?;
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
    Ok(Branches::Peeled { tallies, order })
}

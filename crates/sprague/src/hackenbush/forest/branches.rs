//! Evaluates and checks every branch of a forest in one go, without child lists.

use crate::hackenbush::forest::ForestError;
use crate::integer::Integer;
use crate::prefetch::prefetch;

/// The types that a parent may have: `i32` and `i64`.
pub(super) trait Parent: Integer + From<i32> + Into<i64> {}
impl Parent for i32 {}
impl Parent for i64 {}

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

/// Whether each parent is `STEP` more than the one before.
#[inline(always)]
fn steps_by<P: Parent, const STEP: i32>(block: &[P; BLOCK]) -> bool {
    let wrong = |index: usize| block[index].wrapping_sub((STEP * index as i32).into()) ^ block[0];
    // No early exit in the second test, so that it vectorises.
    wrong(BLOCK - 1) == P::ZERO
        && (0..BLOCK).fold(P::ZERO, |any, index| any | wrong(index)) == P::ZERO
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
        let (start, first) = (index * BLOCK, slot(block[0]));
        // A fan or a stalk would wait on its own last store, so its sum stays in a register.
        if first <= start && steps_by::<_, 0>(block) {
            let fan = &above[start + 1..][..BLOCK];
            above[first] ^= fan.iter().fold(0, |xor, above| xor ^ (above + 1));
        } else if first == start && steps_by::<_, 1>(block) {
            let mut carried = above[start + BLOCK];
            for below in above[start..][..BLOCK].iter_mut().rev() {
                carried = *below ^ (carried + 1);
                *below = carried;
            }
        } else {
            if first.abs_diff(slot(block[BLOCK - 1])) > 1024 {
                let coming = &blocks[index.saturating_sub(1)];
                coming.iter().for_each(|&parent| prefetch(&above, slot(parent)));
            }
            pass_down(block, start, &mut above)?;
        }
    }
    Some(above)
}

/// Adds the branches of the edges from `start` on to their `parents`, last edge first.
#[inline(always)]
fn pass_down(parents: &[impl Parent], start: usize, above: &mut [u32]) -> Option<()> {
    let above = &mut above[..start + parents.len() + 1];
    for (offset, &parent) in parents.iter().enumerate().rev() {
        let (earlier, rest) = above.split_at_mut(start + offset + 1);
        *earlier.get_mut(slot(parent))? ^= rest[0] + 1;
    }
    Some(())
}

fn count_children(parents: &[impl Parent]) -> Result<Vec<Tally>, ForestError> {
    let mut tallies = vec![[0u32; 2]; parents.len() + 1];
    for (index, block) in parents.chunks(BLOCK).enumerate() {
        let run = if block.try_into().is_ok_and(steps_by::<_, 0>) { BLOCK } else { 1 };
        for (offset, &parent) in block[..block.len() + 1 - run].iter().enumerate() {
            let edge = index * BLOCK + offset;
            prefetch(&tallies, parents.get(edge + BLOCK).map_or(0, |&ahead| slot(ahead)));
            let Some(tally) = tallies.get_mut(slot(parent)) else {
                let parent = parent.into().clamp(i32::MIN.into(), i32::MAX.into()) as i32;
                return Err(ForestError::ParentOutOfRange { edge, parent });
            };
            tally[WAITING] += run as u32;
        }
    }
    Ok(tallies)
}

/// Takes edges from a queue as their last child is finished. What is never queued is on a cycle.
fn peel(parents: &[impl Parent]) -> Result<Branches, ForestError> {
    let mut tallies = count_children(parents)?;
    // The ground is no edge, so it must never look finished.
    tallies[0][WAITING] += 1;
    let mut order = vec![0u32; parents.len() + 1];
    let mut end = 0;
    for (edge, tally) in tallies[1..].iter().enumerate() {
        // Written always and kept sometimes: a branch here would be mispredicted.
        order[end] = edge as u32;
        end += usize::from(tally[WAITING] == 0);
    }
    let leaves = end;
    let mut next = 0;
    while next < end {
        if end - next > 2 * BLOCK {
            let (near, far) = (order[next + BLOCK] as usize, order[next + 2 * BLOCK] as usize);
            prefetch(parents, far);
            prefetch(&tallies, far + 1);
            prefetch(&tallies, slot(parents[near]));
        }
        let edge = order[next] as usize;
        let parent = parents[edge];
        let (branches, count) = if next < leaves {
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

//! Evaluates and checks every branch of a forest in one go, without child lists.

use crate::hackenbush::forest::ForestError;

/// Where a parent's data is kept: the ground in slot 0, edge `e` in slot `e + 1`. A parent below
/// -1 lands past every slot.
#[inline]
pub(super) fn slot(parent: i32) -> usize {
    (parent as u32).wrapping_add(1) as usize
}

/// For each slot, the xor of the branches that stand on it.
#[derive(Clone, Debug)]
pub(super) enum Branches {
    /// Every parent precedes its children.
    ParentFirst { above: Vec<u32> },
    /// `order` lists the slots of the edges that carry others, children before their parents.
    Peeled { tallies: Vec<Tally>, order: Vec<u32> },
}

/// The xor of the finished branches on a slot, and how many are unfinished.
pub(super) type Tally = [u32; 2];
const XOR: usize = 0;
const WAITING: usize = 1;

impl Branches {
    pub(super) fn new(parents: &[i32]) -> Result<Self, ForestError> {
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

fn sweep(parents: &[i32]) -> Option<Vec<u32>> {
    let tail = parents.len().saturating_sub(64);
    if (tail..parents.len()).chain(0..64.min(tail)).any(|edge| slot(parents[edge]) > edge) {
        return None;
    }
    let mut above = vec![0u32; parents.len() + 1];
    for (edge, &parent) in parents.iter().enumerate().rev() {
        let (earlier, rest) = above.split_at_mut(edge + 1);
        *earlier.get_mut(slot(parent))? ^= rest[0] + 1;
    }
    Some(above)
}

fn peel(parents: &[i32]) -> Result<Branches, ForestError> {
    let mut tallies = vec![[0u32; 2]; parents.len() + 1];
    for (edge, &parent) in parents.iter().enumerate() {
        let tally = tallies.get_mut(slot(parent));
        tally.ok_or(ForestError::ParentOutOfRange { edge, parent })?[WAITING] += 1;
    }
    tallies[0][WAITING] += 1;
    let mut order = vec![0u32; parents.len() + 1];
    let mut end = 0;
    for (edge, tally) in tallies[1..].iter().enumerate() {
        order[end] = edge as u32;
        end += usize::from(tally[WAITING] == 0);
    }
    let mut next = 0;
    while next < end {
        let edge = order[next] as usize;
        next += 1;
        let branch = tallies[edge + 1][XOR] + 1;
        let parent = parents[edge];
        let tally = &mut tallies[slot(parent)];
        tally[XOR] ^= branch;
        tally[WAITING] -= 1;
        order[end] = parent as u32;
        end += usize::from(tally[WAITING] == 0);
    }
    if end < parents.len() {
        let edge = tallies[1..].iter().position(|tally| tally[WAITING] != 0).unwrap_or(0);
        return Err(ForestError::Cycle { edge });
    }
    order.truncate(end);
    Ok(Branches::Peeled { tallies, order })
}

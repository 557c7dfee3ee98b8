//! Evaluates and checks a forest in O(N), without child lists.
//!
//! An edge's branch can be passed to its parent once the branches on it are all known. If every
//! parent precedes its children, one backward [`sweep`] comes to each edge at that time. In any
//! other order, a [`queue`] does.
//!
//! The feature `large-forests` adds a faster way for a forest that outgrows the cache. It is a
//! feature so that bundles, which it would double, can leave it out.

use crate::hackenbush::forest::error::ForestError;
#[cfg(feature = "large-forests")]
use crate::hackenbush::forest::large;
use crate::hackenbush::forest::parent::{Parent, GROUND};
use crate::hackenbush::forest::queue::{self, Peeled};
use crate::hackenbush::forest::sweep::sweep;

/// The value of the whole forest, for which a large one need not keep each branch's value.
pub(super) fn grundy(parents: &[impl Parent]) -> Result<u32, ForestError> {
    check_length(parents)?;
    if let Some(above) = sweep(parents) {
        return Ok(above[GROUND]);
    }
    #[cfg(feature = "large-forests")]
    if let Some(grundy) = large::grundy(parents) {
        return Ok(grundy);
    }
    Ok(queue::peel(parents)?.tallies[GROUND][queue::XOR])
}

fn check_length(parents: &[impl Parent]) -> Result<(), ForestError> {
    match i32::try_from(parents.len()) {
        Ok(_) => Ok(()),
        Err(_) => Err(ForestError::TooManyEdges),
    }
}

/// The value of every branch.
#[derive(Clone, Debug)]
pub(super) struct Branches {
    /// For each slot, the xor of the branches that stand on it.
    above: Vec<u32>,
    /// The edges with children before their parents, or `None` if every parent comes first.
    order: Option<Vec<u32>>,
}

impl Branches {
    pub(super) fn new(parents: &[i32]) -> Result<Self, ForestError> {
        check_length(parents)?;
        if let Some(above) = sweep(parents) {
            return Ok(Branches { above, order: None });
        }
        #[cfg(feature = "large-forests")]
        if let Some((above, order)) = large::peel(parents) {
            return Ok(Branches { above, order: Some(order) });
        }
        let Peeled { tallies, order } = queue::peel(parents)?;
        let above = tallies.into_iter().map(|tally| tally[queue::XOR]).collect();
        Ok(Branches { above, order: Some(order) })
    }

    /// The value of the whole forest.
    pub(super) fn grundy(&self) -> u32 {
        self.above[GROUND]
    }

    /// The value of an edge's branch.
    #[inline]
    pub(super) fn value(&self, edge: usize) -> u32 {
        self.above[edge + 1] + 1
    }

    /// Visits every edge after its parent.
    #[inline]
    pub(super) fn upwards(&self, visit: impl FnMut(usize)) {
        match &self.order {
            None => (0..self.above.len() - 1).for_each(visit),
            Some(order) => order.iter().rev().map(|&edge| edge as usize).for_each(visit),
        }
    }
}

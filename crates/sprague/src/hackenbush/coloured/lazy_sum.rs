//! A position in which one knot is not worked out, since a comparison seldom needs its value.

use std::ops::Index;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::KnotId;
use crate::hackenbush::coloured::colour::Colour;
use crate::value::Shifted;

/// `known + pending`.
#[derive(Clone, Default)]
pub(super) struct LazySum {
    pub(super) known: Shifted,
    pub(super) pending: Pending,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Pending {
    #[default]
    Nothing,
    Knot(KnotId),
    Bridge(BridgeId),
}

impl From<Shifted> for LazySum {
    #[inline]
    fn from(known: Shifted) -> Self {
        LazySum { known, pending: Pending::Nothing }
    }
}

impl From<KnotId> for LazySum {
    #[inline]
    fn from(knot: KnotId) -> Self {
        LazySum { known: Shifted::default(), pending: Pending::Knot(knot) }
    }
}

/// The sum of some of a picture's blocks, while the picture is assembled.
#[derive(Default)]
pub(super) struct Subtotal {
    pub(super) sum: LazySum,
    /// The pending knot's number of vertices, or 0 if nothing is pending.
    pub(super) pending_size: usize,
}

impl Subtotal {
    #[inline]
    pub(super) fn pending(pending: Pending, pending_size: usize) -> Self {
        Subtotal { sum: LazySum { known: Shifted::default(), pending }, pending_size }
    }

    #[inline]
    pub(super) fn has_pending(&self) -> bool {
        self.pending_size > 0
    }
}

impl From<Shifted> for Subtotal {
    #[inline]
    fn from(known: Shifted) -> Self {
        Subtotal { sum: known.into(), pending_size: 0 }
    }
}

/// An assembled block, and the vertex of the block below on which it stands.
#[derive(Default)]
pub(super) struct Standing {
    pub(super) base: u32,
    pub(super) subtotal: Subtotal,
}

/// An edge under a lazy sum in which something is pending.
pub(super) struct PendingBridge {
    pub(super) colour: Colour,
    pub(super) above: LazySum,
}

#[derive(Clone, Copy)]
pub(super) struct BridgeId(u32);

/// They are kept in one list, so that a lazy sum is cheap to copy however many it has.
#[derive(Default)]
pub(super) struct PendingBridges {
    list: Vec<PendingBridge>,
}

/// A pending knot, and the bridges between it and the ground.
pub(super) struct Path {
    pub(super) knot: KnotId,
    pub(super) bridges_downwards: Vec<BridgeId>,
}

impl PendingBridges {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.list[..])
    }

    #[inline]
    pub(super) fn push(&mut self, bridge: PendingBridge) -> Result<BridgeId, Exhausted> {
        let id = u32::try_from(self.list.len()).map_err(|_| Exhausted::TooManyEntries)?;
        self.list.push(bridge);
        Ok(BridgeId(id))
    }

    /// None if nothing is pending.
    pub(super) fn path_to_knot(&self, mut pending: Pending) -> Option<Path> {
        let mut bridges = Vec::new();
        while let Pending::Bridge(id) = pending {
            bridges.push(id);
            pending = self[id].above.pending;
        }
        let Pending::Knot(knot) = pending else { return None };
        bridges.reverse();
        Some(Path { knot, bridges_downwards: bridges })
    }
}

impl Index<BridgeId> for PendingBridges {
    type Output = PendingBridge;

    #[inline]
    fn index(&self, BridgeId(at): BridgeId) -> &PendingBridge {
        &self.list[at as usize]
    }
}

//! Red-blue knots whose value needs no search. Every load must be a number.

use crate::hackenbush::coloured::skeletons::Skeleton;
use crate::outcome::Side;
use crate::value::{Dyadic, Id, Store};

/// Each is stated for Left.
#[derive(Clone, Copy)]
pub(super) enum Formula {
    /// Blue edges under loads that are not negative are worth their count plus the loads. Left can
    /// cut them from the top down, which loses nothing, and Right can bring nothing down.
    OneColour(Side),
    /// Blue edges between just two vertices are one blue edge, with the others as loops on its top.
    /// Either way the top stands until the last of them is cut.
    Bundle(Side),
    /// With both colours between just two vertices, the value is the load plus the blue edges less
    /// the red ones. All but one of each are loops as before. The cut of the last blue edge leaves
    /// less than the load, and that of the last red one leaves more, so they are gift horses.
    MixedBundle,
}

impl Formula {
    #[inline]
    pub(super) fn of(skeleton: &Skeleton, loads: &[Id], store: &Store) -> Option<Self> {
        let owner = Side::BOTH.into_iter().find(|&side| skeleton.own_edges[!side] == 0);
        let Some(owner) = owner else {
            return (skeleton.vertices == 2).then_some(Formula::MixedBundle);
        };
        if skeleton.vertices == 2 {
            return Some(Formula::Bundle(owner));
        }
        let favours_owner = |&load: &Id| store.stop(load, owner).seen_by(owner) >= Dyadic::ZERO;
        loads.iter().all(favours_owner).then_some(Formula::OneColour(owner))
    }

    pub(super) fn value(self, skeleton: &Skeleton, loads: &[Id], store: &Store) -> Dyadic {
        let lead = skeleton.own_edges.left as i64 - skeleton.own_edges.right as i64;
        let mut total = Dyadic::from(lead);
        for &load in loads {
            total = &total + store.stop(load, Side::Left);
        }
        match self {
            Formula::OneColour(_) | Formula::MixedBundle => total,
            Formula::Bundle(owner) => (&total - &Dyadic::ONE.seen_by(owner)).on_edge(owner),
        }
    }
}

//! What is proved of how a knot compares with numbers.
//!
//! Each side has two bounds, both as that side sees them. It likes the knot at least as well as
//! `lower`, and it does not like the knot at least as well as `out_of_reach`. The second is not just
//! the opponent's `lower`, because a knot with green in it can be confused with a number.
//!
//! # The first bounds, and why they hold
//!
//! These are stated for Left. A [`Tally`] says what *safe* means.
//!
//! 1. A skeleton is worth at least Left's safe edges less all the edges that Right may cut. She can
//!    cut her safe edges in the reverse of the order in which they were found, and then neither she
//!    nor Right brings down one that she has yet to cut. Right has at most one move for each edge.
//! 2. By the colon principle, Left is no better off if a load is replaced by an integer that is at
//!    most the load, and that integer is a stalk. So rule 1 counts a red stalk against her wherever
//!    it stands, and a blue stalk for her if it stands on a safe vertex.
//! 3. If the knot is at most x, it is not at least x + 1. So Right's `lower` gives Left her
//!    `out_of_reach`. That only gives it a true value to start from, which later steps lower.
//! 4. If every edge on the ground is blue, the knot is positive: Left has a move for as long as
//!    anything stands, and no move of Right's can clear the ground.
//!
//! Each comparison that the search then makes with a number tightens a bound.

use crate::by_side::BySide;
use crate::hackenbush::coloured::skeletons::Tally;
use crate::outcome::Side;
use crate::value::{Dyadic, Id, Store};

pub(super) struct Bounds {
    lower: BySide<Dyadic>,
    out_of_reach: BySide<Dyadic>,
}

/// An integer that `side` likes `load` at least as well as, as `side` sees it.
#[inline]
fn integer_below(load: Id, side: Side, store: &Store) -> Dyadic {
    let worst_stop = store.stop(load, !side).seen_by(side);
    if store.as_number(load).is_some() {
        worst_stop.floor()
    } else {
        // A game passes every number short of its stop, but may be confused with the stop itself.
        &worst_stop.ceiling() - &Dyadic::ONE
    }
}

impl Bounds {
    /// The first bounds of a knot, whose `loads` start at vertex 1.
    #[inline]
    pub(super) fn by_counting(tallies: &BySide<Tally>, loads: &[Id], store: &Store) -> Self {
        // Rules 1 and 2.
        let mut lower = BySide::from_fn(|side| Dyadic::from(tallies[side].spare_moves));
        for (vertex, &load) in (1..).zip(loads) {
            if load == Id::ZERO {
                continue;
            }
            for side in Side::BOTH {
                let stalk = integer_below(load, side, store);
                if stalk < Dyadic::ZERO || tallies[side].is_safe(vertex) {
                    lower[side] = &lower[side] + &stalk;
                }
            }
        }
        // Rule 3.
        let out_of_reach = BySide::from_fn(|side| &Dyadic::ONE - &lower[!side]);
        let mut bounds = Bounds { lower, out_of_reach };
        // Rule 4.
        for side in Side::BOTH {
            if tallies[side].owns_ground {
                bounds.record_reach(side, &Dyadic::ZERO);
                bounds.record_miss(!side, &Dyadic::ZERO);
            }
        }
        bounds
    }

    /// As `side` sees it.
    #[inline]
    pub(super) fn lower(&self, side: Side) -> &Dyadic {
        &self.lower[side]
    }

    /// Whether the knot is known not to equal that bound.
    pub(super) fn lower_is_strict(&self, side: Side) -> bool {
        self.out_of_reach[!side] <= -&self.lower[side]
    }

    /// Records that `side` likes the knot at least as well as `number`.
    #[inline]
    pub(super) fn record_reach(&mut self, side: Side, number: &Dyadic) {
        let reached = number.seen_by(side);
        if reached > self.lower[side] {
            self.lower[side] = reached;
        }
    }

    /// Records that `side` does not like the knot at least as well as `number`.
    #[inline]
    pub(super) fn record_miss(&mut self, side: Side, number: &Dyadic) {
        let missed = number.seen_by(side);
        if missed < self.out_of_reach[side] {
            self.out_of_reach[side] = missed;
        }
    }

    /// Whether the knot is at most some number below `wanted`, all as `side` sees them.
    #[inline]
    fn is_held_below(&self, side: Side, wanted: &Dyadic) -> bool {
        self.lower[!side] > -wanted
    }

    /// Whether `side` likes the knot at least as well as `number`, if the bounds tell.
    #[inline]
    pub(super) fn decide_number(&self, side: Side, number: &Dyadic) -> Option<bool> {
        let wanted = number.seen_by(side);
        if self.lower[side] >= wanted {
            Some(true)
        } else if self.out_of_reach[side] <= wanted || self.is_held_below(side, &wanted) {
            Some(false)
        } else {
            None
        }
    }

    /// The same for a game that stops at `best` if `side` starts, and otherwise at `worst`.
    ///
    /// As `side` sees them, a number above `best` is above the game. A number below `worst` is below
    /// the game, so a knot that misses the number misses the game. And no number below `best` is as
    /// good as the game, so neither is a knot that is at most such a number.
    #[inline]
    pub(super) fn decide_by_stops(
        &self,
        side: Side,
        best: &Dyadic,
        worst: &Dyadic,
    ) -> Option<bool> {
        let best = best.seen_by(side);
        if self.lower[side] > best {
            Some(true)
        } else if self.out_of_reach[side] < worst.seen_by(side) || self.is_held_below(side, &best) {
            Some(false)
        } else {
            None
        }
    }
}

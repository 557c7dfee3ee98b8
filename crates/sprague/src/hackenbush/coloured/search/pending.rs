//! What can be asked of a lazy sum: how it compares with a target, its value, and a bound on it.
//!
//! Below, `1:x` is a blue edge under the game x, and `*:x` is a green one. Red is the mirror of blue.

use std::ops::Bound;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::colour::Colour;
use crate::hackenbush::coloured::lazy_sum::{LazySum, Pending};
use crate::hackenbush::coloured::search::Search;
use crate::outcome::Side;
use crate::value::{Dyadic, Shifted, Store};

/// What becomes of the question whether a side likes a bridge, with all on it, as well as a target.
enum AtBridge {
    Answer(bool),
    /// It is the same question about what stands on the bridge, with this number in the target.
    AskAbove(Dyadic),
    NeedsValue,
}

#[inline]
fn ask_at_bridge(side: Side, colour: Colour, target: &Shifted, store: &Store) -> AtBridge {
    let best_stop = |starter| target.stop(starter, store).seen_by(starter);
    match colour.owner() {
        // Say that the edge is blue, and that the target's Left stop is at most 0. Then the target is
        // below every positive number. But for a large n, `1:x` is above `1:-n`, which is 1/2^n.
        Some(owner) if best_stop(owner) <= Dyadic::ZERO => AtBridge::Answer(side == owner),
        // A blue edge keeps the order of games in both directions: `1:x >= 1:y` just if `x >= y`,
        // since cutting an edge on the ground never helps in `1:x - 1:y`. It changes a number, and
        // leaves any ups and nimber beside that number alone. So a target of that shape is `1:y` for
        // a y that is easy to find. For other targets there may be no such y.
        Some(owner) if target.is_number() || store.as_nus(target.form).is_some() => {
            AtBridge::AskAbove(target.number.off_edge(owner))
        }
        // Either side can cut `*:x` to 0, so it is infinitesimal, and confused with 0. It is as good
        // as a target whose best stop is negative, and not as one whose best stop is positive.
        None if target.is_number() || best_stop(side) != Dyadic::ZERO => {
            AtBridge::Answer(best_stop(side) < Dyadic::ZERO)
        }
        _ => AtBridge::NeedsValue,
    }
}

impl Search {
    /// Whether `side` likes `sum` at least as well as `target`; none if that takes its exact value.
    /// The question climbs the pending bridges until it is answered or reaches the knot.
    #[inline]
    pub(super) fn sum_is_as_good(
        &mut self,
        side: Side,
        sum: LazySum,
        target: &Shifted,
    ) -> Result<Option<bool>, Exhausted> {
        let LazySum { known, mut pending } = sum;
        let store = &mut self.arena.store;
        if matches!(pending, Pending::Nothing) {
            return known.is_as_good(side, target, store).map(Some);
        }
        let mut target = target.subtract(&known, store)?;
        while let Pending::Bridge(id) = pending {
            let bridge = &self.bridges[id];
            match ask_at_bridge(side, bridge.colour, &target, store) {
                AtBridge::Answer(answer) => return Ok(Some(answer)),
                AtBridge::NeedsValue => return Ok(None),
                AtBridge::AskAbove(number) => target.number = number,
            }
            target = target.subtract(&bridge.above.known, store)?;
            pending = bridge.above.pending;
            store.budget.spend(target.number.steps())?;
        }
        let Pending::Knot(knot) = pending else { return Ok(None) };
        self.is_as_good(side, knot, &target).map(Some)
    }

    pub(crate) fn work_out(&mut self, sum: &LazySum) -> Result<Shifted, Exhausted> {
        self.pending_value(sum.pending)?.add(&sum.known, &mut self.arena.store)
    }

    pub(super) fn pending_value(&mut self, pending: Pending) -> Result<Shifted, Exhausted> {
        let Some(path) = self.bridges.path_to_knot(pending) else { return Ok(Shifted::default()) };
        let mut value = Shifted::new(self.knot_value(path.knot)?, &mut self.arena.store)?;
        for id in path.bridges_downwards {
            let bridge = &self.bridges[id];
            let load = bridge.above.known.add(&value, &mut self.arena.store)?;
            value = self.on_edge(bridge.colour, load)?;
        }
        Ok(value)
    }

    /// The value of an edge with `load` on top, which is their ordinal sum.
    #[inline]
    pub(super) fn on_edge(&mut self, colour: Colour, load: Shifted) -> Result<Shifted, Exhausted> {
        let store = &mut self.arena.store;
        store.budget.spend(load.number.steps())?;
        let edge = match colour.owner() {
            Some(owner) if load.is_number() => return Ok(load.number.on_edge(owner).into()),
            Some(owner) => self.own_edge[owner],
            None => self.green_edge,
        };
        let top = load.value(store)?;
        Shifted::new(store.ordinal_sum(edge, top)?, store)
    }

    /// A number that `side` is known to like `sum` at least as well as. Sums and edges keep the
    /// order of games, so the knot's bound passes down through them while all else is a number.
    pub(crate) fn bound(&self, side: Side, sum: &LazySum) -> Bound<Dyadic> {
        let Some(path) = self.bridges.path_to_knot(sum.pending) else { return Bound::Unbounded };
        let bounds = &self.knots[path.knot].bounds;
        let mut bound = bounds.lower(side).seen_by(side);
        for id in path.bridges_downwards {
            let bridge = &self.bridges[id];
            let beside = &bridge.above.known;
            bound = match bridge.colour.owner() {
                Some(owner) if beside.is_number() => (&bound + &beside.number).on_edge(owner),
                _ => return Bound::Unbounded,
            };
        }
        if !sum.known.is_number() {
            return Bound::Unbounded;
        }
        let bound = &bound + &sum.known.number;
        if bounds.lower_is_strict(side) {
            Bound::Excluded(bound)
        } else {
            Bound::Included(bound)
        }
    }
}

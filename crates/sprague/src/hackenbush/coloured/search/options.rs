//! Makes a knot's options one at a time, and looks among them for one that is good enough.

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::KnotId;
use crate::hackenbush::coloured::knots::Cursor;
use crate::hackenbush::coloured::lazy_sum::{LazySum, Pending};
use crate::hackenbush::coloured::search::{Search, STEPS_PER_LOAD};
use crate::outcome::Side;
use crate::value::{Dyadic, Id, Shifted};

/// What a cut takes from the budget for each edge of its skeleton.
const STEPS_PER_EDGE: usize = 16;

impl Search {
    /// Whether `side` has an option that it likes at least as well as `target`. If so, that option
    /// moves to the front, since it is the likeliest to answer the next question too.
    pub(super) fn has_option_as_good(
        &mut self,
        side: Side,
        id: KnotId,
        target: &Shifted,
    ) -> Result<bool, Exhausted> {
        let mut at = self.proven_option(side, id, target).unwrap_or(0);
        while at < self.knots[id].options[side].len() || self.add_option(side, id)? {
            let option = self.knots[id].options[side][at].clone();
            let is_as_good = match self.sum_is_as_good(side, option, target)? {
                Some(answer) => answer,
                None => {
                    let value = self.work_out_option(side, id, at)?;
                    value.is_as_good(side, target, &mut self.arena.store)?
                }
            };
            if is_as_good {
                self.knots[id].options[side][..=at].rotate_right(1);
                return Ok(true);
            }
            at += 1;
        }
        Ok(false)
    }

    /// The first option so far that its bounds alone show to be as good as `target`. Trying that one
    /// spares searching those before it. They are never tried, so this must be a proof and no hint.
    #[inline]
    fn proven_option(&self, side: Side, id: KnotId, target: &Shifted) -> Option<usize> {
        let store = &self.arena.store;
        let best_stop = target.stop(side, store);
        self.knots[id].options[side].iter().position(|LazySum { known, pending }| {
            let at_least = match *pending {
                Pending::Nothing => &Dyadic::ZERO,
                Pending::Knot(knot) => self.knots[knot].bounds.lower(side),
                Pending::Bridge(_) => return false,
            };
            // The option is at least `known + at_least`. That sum is better than the target if its
            // worst stop passes the target's best. A tie is enough only if both are numbers.
            let needed = (&best_stop - &known.stop(!side, store)).seen_by(side);
            let order = at_least.cmp(&needed);
            order.is_gt() || (order.is_eq() && target.is_number() && known.is_number())
        })
    }

    /// Replaces the option at `at` by its value.
    pub(super) fn work_out_option(
        &mut self,
        side: Side,
        id: KnotId,
        at: usize,
    ) -> Result<Shifted, Exhausted> {
        let option = self.knots[id].options[side][at].clone();
        let value = self.work_out(&option)?;
        self.knots[id].options[side][at] = LazySum::from(value.clone());
        Ok(value)
    }

    /// Makes one more option, or returns false if all have been made.
    fn add_option(&mut self, side: Side, id: KnotId) -> Result<bool, Exhausted> {
        // A copy moves, so that an option is not skipped if the budget runs out while it is made.
        let mut cursor = self.knots[id].cursors[side];
        let option = self.next_option(side, id, &mut cursor)?;
        let knot = &mut self.knots[id];
        knot.cursors[side] = cursor;
        let Some(option) = option else { return Ok(false) };
        knot.push_option(side, option, &mut self.arena.store);
        Ok(true)
    }

    /// The moves in loads come first, and then the cuts from the top down. High moves bring down
    /// the least, and so tend to be the best.
    #[inline]
    fn next_option(
        &mut self,
        side: Side,
        id: KnotId,
        cursor: &mut Cursor,
    ) -> Result<Option<LazySum>, Exhausted> {
        let skeleton = self.knots[id].skeleton;
        let edge_count = self.skeletons[skeleton].edges.len() as u32;
        while cursor.untried > edge_count {
            let vertex = cursor.untried - edge_count;
            let load = self.knots.load(id, vertex);
            if let Some(after) = self.arena.store.option(load, side, cursor.load_moves as usize)? {
                cursor.load_moves += 1;
                let pending = Pending::Knot(self.with_load(id, vertex, after)?);
                return Ok(Some(LazySum { known: Shifted::default(), pending }));
            }
            cursor.untried -= 1;
            cursor.load_moves = 0;
        }
        while cursor.untried > 0 {
            cursor.untried -= 1;
            let edge = cursor.untried as usize;
            if self.skeletons.edges(skeleton)[edge].colour.allows(side) {
                return self.after_cut(id, edge).map(Some);
            }
        }
        Ok(None)
    }

    /// The same knot with another load at `vertex`.
    #[inline]
    pub(super) fn with_load(
        &mut self,
        id: KnotId,
        vertex: u32,
        load: Id,
    ) -> Result<KnotId, Exhausted> {
        let skeleton = self.knots[id].skeleton;
        let old = self.knots[id].load_range(&self.skeletons);
        self.arena.store.budget.spend(STEPS_PER_LOAD * old.len())?;
        let first_load = self.knots.loads.len();
        self.knots.loads.extend_from_within(old);
        *self.knots.load_mut(first_load, vertex) = load;
        self.intern(skeleton, first_load)
    }

    /// What is left of a knot when one of its skeleton's edges is cut.
    #[inline]
    pub(crate) fn after_cut(&mut self, id: KnotId, edge: usize) -> Result<LazySum, Exhausted> {
        let skeleton = self.knots[id].skeleton;
        self.arena.store.budget.spend(STEPS_PER_EDGE * self.skeletons[skeleton].edges.len())?;
        let split = self.remains.after_cut(&mut self.skeletons, skeleton, edge);
        self.assemble(&split, id)
    }
}

//! Compares a knot with a target.
//!
//! A side likes the knot at least as well as the target just if the opponent loses by starting in
//! `knot - target`. So the opponent can refute the comparison by a move in the knot, or by one in the
//! target. For Left, `K >= T` holds unless Right has an option of K that is at most T, or Left has an
//! option of T that is at least K. The same goes for Right, with the signs turned round.

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::KnotId;
use crate::hackenbush::coloured::red_blue::SmallKnot;
use crate::hackenbush::coloured::search::{Question, Search};
use crate::outcome::Side;
use crate::value::{Dyadic, Id, Shifted, Store};

impl Search {
    /// Whether `side` likes the knot at least as well as `target`.
    #[inline]
    pub(super) fn is_as_good(
        &mut self,
        side: Side,
        id: KnotId,
        target: &Shifted,
    ) -> Result<bool, Exhausted> {
        if !target.is_number() {
            return self.is_as_good_as_game(side, id, target);
        }
        match self.knots[id].bounds.decide_number(side, &target.number) {
            Some(answer) => Ok(answer),
            None => self.is_as_good_as_number(side, id, target),
        }
    }

    fn value_is_as_good(
        &mut self,
        side: Side,
        value: Id,
        target: &Shifted,
    ) -> Result<bool, Exhausted> {
        let store = &mut self.arena.store;
        Shifted::new(value, store)?.is_as_good(side, target, store)
    }

    /// For a target that is a number, where the bounds do not tell.
    fn is_as_good_as_number(
        &mut self,
        side: Side,
        id: KnotId,
        target: &Shifted,
    ) -> Result<bool, Exhausted> {
        if let Some(value) = self.knots[id].value {
            return self.value_is_as_good(side, value, target);
        }
        let number = &target.number;
        self.arena.store.budget.spend(number.bytes())?;
        let is_refuted = Store::deeper(self, |search| {
            if let Some(answer) = search.compare_small_knot(side, id, number)? {
                return Ok(!answer);
            }
            // The order changes only the speed. A target near 0 has a large denominator, so a move in
            // it gives away little, and is the likelier refutation.
            let number_first = number.is_small();
            if number_first && search.is_refuted_in_number(side, id, number)? {
                return Ok(true);
            }
            if search.has_option_as_good(!side, id, target)? {
                return Ok(true);
            }
            Ok(!number_first && search.is_refuted_in_number(side, id, number)?)
        })?;
        let knot = &mut self.knots[id];
        if is_refuted {
            knot.bounds.record_miss(side, number);
            // Two numbers are never confused, so the opponent has the better of this one.
            if knot.is_number {
                knot.bounds.record_reach(!side, number);
            }
        } else {
            knot.bounds.record_reach(side, number);
        }
        Ok(!is_refuted)
    }

    /// Whether `side` likes the knot at least as well as `number`, if it is a small red-blue one.
    fn compare_small_knot(
        &mut self,
        side: Side,
        id: KnotId,
        number: &Dyadic,
    ) -> Result<Option<bool>, Exhausted> {
        if !self.knots[id].is_number {
            return Ok(None);
        }
        let store = &mut self.arena.store;
        let edges = self.skeletons.edges(self.knots[id].skeleton);
        let loads = self.knots.loads_of(id, &self.skeletons).iter();
        let loads = loads.map(|&load| store.stop(load, Side::Left));
        let Some(knot) = SmallKnot::new(edges, loads) else { return Ok(None) };
        // These spare later questions, and are reported if the budget runs out.
        for side in Side::BOTH {
            self.knots[id].bounds.record_reach(side, &self.red_blue.first_bound(side, &knot));
        }
        self.red_blue.is_as_good(side, &knot, number, store).map(Some)
    }

    /// Whether the opponent of `side` wins `knot - number` by a move in the number.
    #[inline]
    fn is_refuted_in_number(
        &mut self,
        side: Side,
        id: KnotId,
        number: &Dyadic,
    ) -> Result<bool, Exhausted> {
        match number.option(side) {
            Some(option) => self.is_as_good(!side, id, &option.into()),
            None => Ok(false),
        }
    }

    /// For a target that is not a number.
    fn is_as_good_as_game(
        &mut self,
        side: Side,
        id: KnotId,
        target: &Shifted,
    ) -> Result<bool, Exhausted> {
        let best_stop = target.stop(side, &self.arena.store);
        let worst_stop = target.stop(!side, &self.arena.store);
        let knot = &self.knots[id];
        if let Some(answer) = knot.bounds.decide_by_stops(side, &best_stop, &worst_stop) {
            return Ok(answer);
        }
        if let Some(value) = knot.value {
            return self.value_is_as_good(side, value, target);
        }
        if knot.is_number {
            // A number is as good as the target if it is better than the best stop, and not if it is
            // worse. So only the stop itself needs comparing with the target.
            let stop = Shifted::from(best_stop);
            let stop_is_enough = stop.is_as_good(side, target, &mut self.arena.store)?;
            if stop_is_enough {
                return self.is_as_good(side, id, &stop);
            }
            // The knot must be strictly better than the stop, which the opponent then prefers.
            return Ok(!self.is_as_good(!side, id, &stop)?);
        }
        let question = Question { knot: id, side, target: target.clone() };
        if let Some(&answer) = self.answers.get(&question) {
            return Ok(answer);
        }
        let is_refuted = Store::deeper(self, |search| {
            Ok(search.is_refuted_in_game(side, id, target)?
                || search.has_option_as_good(!side, id, target)?)
        })?;
        self.answers.insert(question, !is_refuted);
        self.check_memory()?;
        Ok(!is_refuted)
    }

    /// Whether the opponent of `side` wins `knot - target` by a move in the target.
    #[inline]
    fn is_refuted_in_game(
        &mut self,
        side: Side,
        id: KnotId,
        target: &Shifted,
    ) -> Result<bool, Exhausted> {
        // By the number translation theorem, the target's options are its form's plus its number.
        for &option in &*self.arena.store.options(target.form, side)? {
            let option = Shifted::new(option, &mut self.arena.store)?.shift(&target.number);
            if self.is_as_good(!side, id, &option)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

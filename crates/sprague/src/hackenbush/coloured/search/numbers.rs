//! The questions that a [mountain](super::super::mountain) asks, in which every value is a number.

use std::cmp::Ordering;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::{Edge, KnotId, SkeletonId};
use crate::hackenbush::coloured::formula::Formula;
use crate::hackenbush::coloured::lazy_sum::{LazySum, Pending};
use crate::hackenbush::coloured::search::{Search, STEPS_PER_LOAD};
use crate::outcome::Side;
use crate::value::{Dyadic, Shifted};

impl Search {
    pub(crate) fn edges_of_skeleton(&self, id: SkeletonId) -> &[Edge] {
        self.skeletons.edges(id)
    }

    pub(crate) fn vertices_of_skeleton(&self, id: SkeletonId) -> usize {
        self.skeletons[id].vertices
    }

    /// The knot with these red and blue edges. `loads` has the base's too, which is not used.
    pub(crate) fn number_knot(
        &mut self,
        edges: &[Edge],
        loads: Vec<Dyadic>,
    ) -> Result<KnotId, Exhausted> {
        self.arena.store.budget.spend(STEPS_PER_LOAD * edges.len())?;
        let skeleton = self.skeletons.intern(edges, loads.len());
        let first_load = self.knots.loads.len();
        for load in loads.into_iter().skip(1) {
            self.knots.loads.push(self.arena.store.number(load));
        }
        self.intern(skeleton, first_load)
    }

    pub(crate) fn formula(&self, id: KnotId) -> Option<Formula> {
        let skeleton = &self.skeletons[self.knots[id].skeleton];
        Formula::of(skeleton, self.knots.loads_of(id, &self.skeletons), &self.arena.store)
    }

    pub(crate) fn number_load(&self, id: KnotId, vertex: u32) -> &Dyadic {
        self.arena.store.stop(self.knots.load(id, vertex), Side::Left)
    }

    pub(crate) fn number_value(&mut self, id: KnotId) -> Result<Dyadic, Exhausted> {
        let value = self.knot_value(id)?;
        Ok(self.arena.store.stop(value, Side::Left).clone())
    }

    /// The knot with `change` added to the load on `vertex`.
    pub(crate) fn with_change(
        &mut self,
        id: KnotId,
        vertex: u32,
        change: &Dyadic,
    ) -> Result<LazySum, Exhausted> {
        let load = self.number_load(id, vertex) + change;
        let load = self.arena.store.number(load);
        Ok(self.with_load(id, vertex, load)?.into())
    }

    /// Whether `side` likes `sum` at least as well as `number`.
    pub(crate) fn sum_reaches(
        &mut self,
        side: Side,
        sum: &LazySum,
        number: &Dyadic,
    ) -> Result<bool, Exhausted> {
        match self.sum_is_as_good(side, sum.clone(), &Shifted::from(number.clone()))? {
            Some(answer) => Ok(answer),
            None => Ok(self.work_out(sum)?.number.seen_by(side) >= number.seen_by(side)),
        }
    }

    pub(crate) fn compare_sum(
        &mut self,
        sum: &LazySum,
        number: &Dyadic,
    ) -> Result<Ordering, Exhausted> {
        if !self.sum_reaches(Side::Left, sum, number)? {
            return Ok(Ordering::Less);
        }
        if !self.sum_reaches(Side::Right, sum, number)? {
            return Ok(Ordering::Greater);
        }
        Ok(Ordering::Equal)
    }

    /// The value of `sum`, if that takes no search.
    fn number_at_hand(&mut self, sum: &LazySum) -> Result<Option<Dyadic>, Exhausted> {
        match sum.pending {
            Pending::Nothing => Ok(Some(sum.known.number.clone())),
            Pending::Knot(id) if self.knots[id].value.is_some() => {
                Ok(Some(self.work_out(sum)?.number))
            }
            _ => Ok(None),
        }
    }

    /// The most that `side` gets from any of some options of a knot worth `value`. The likeliest to
    /// be the best should come first.
    ///
    /// It guesses as [`Search::knot_value`] does, but for all the options at once. So only the best
    /// is worked out, and no guess is more complex than the answer.
    pub(crate) fn best_value(
        &mut self,
        side: Side,
        options: &[&LazySum],
        value: &Dyadic,
    ) -> Result<Option<Dyadic>, Exhausted> {
        // All the numbers here are as `side` sees them.
        let mut best_known = None;
        let mut rivals = Vec::new();
        for &option in options {
            match self.number_at_hand(option)? {
                Some(number) => best_known = best_known.max(Some(number.seen_by(side))),
                None => rivals.push(option),
            }
        }
        let mut too_low = best_known.clone();
        let mut too_high = value.seen_by(side);
        let first_rival = match &best_known {
            Some(number) => self.first_beating(side, &rivals, number)?,
            None => (!rivals.is_empty()).then_some(0),
        };
        let Some(first_rival) = first_rival else {
            return Ok(best_known.map(|number| number.seen_by(side)));
        };
        let mut rivals = &rivals[first_rival..];
        loop {
            let guess = Dyadic::simplest(too_low.as_ref(), Some(&too_high));
            self.arena.store.budget.spend(guess.steps())?;
            let Some(first) = self.first_reaching(side, rivals, &guess)? else {
                too_high = guess;
                continue;
            };
            rivals = &rivals[first..];
            let Some(first) = self.first_beating(side, rivals, &guess)? else {
                return Ok(Some(guess.seen_by(side)));
            };
            rivals = &rivals[first..];
            too_low = Some(guess);
        }
    }

    /// The first of `sums` that is at least `number`, as `side` sees them.
    fn first_reaching(
        &mut self,
        side: Side,
        sums: &[&LazySum],
        number: &Dyadic,
    ) -> Result<Option<usize>, Exhausted> {
        for (at, sum) in sums.iter().enumerate() {
            if self.sum_reaches(side, sum, &number.seen_by(side))? {
                return Ok(Some(at));
            }
        }
        Ok(None)
    }

    /// The first of `sums` that is more than `number`, as `side` sees them.
    fn first_beating(
        &mut self,
        side: Side,
        sums: &[&LazySum],
        number: &Dyadic,
    ) -> Result<Option<usize>, Exhausted> {
        for (at, sum) in sums.iter().enumerate() {
            if !self.sum_reaches(!side, sum, &number.seen_by(side))? {
                return Ok(Some(at));
            }
        }
        Ok(None)
    }
}

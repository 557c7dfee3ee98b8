//! Compares a knot with a game, and from such answers finds its value.
//!
//! One good option refutes a comparison, so most options are never made, and most of those that are
//! made are never worked out. Each comparison with a number is kept as a bound.

use crate::budget::Exhausted;
use crate::hackenbush::coloured::partial::{Open, Partial};
use crate::hackenbush::coloured::Evaluator;
use crate::outcome::Side;
use crate::value::{Dyadic, Id, Shifted, Store};

/// The most guesses that stand in for options.
const MOST_GUESSES: usize = 64;

impl Evaluator {
    pub(super) fn exact(&mut self, id: u32) -> Result<Id, Exhausted> {
        if let Some(known) = self.knot(id).value {
            return Ok(known);
        }
        let value = match self.knot(id).is_number {
            true => self.number(id).map(|number| self.arena.store.number(number)),
            false => Store::deeper(self, |search| search.form(id)),
        }?;
        let knot = &mut self.knots.list[id as usize];
        knot.value = Some(value);
        for options in std::mem::take(&mut knot.options) {
            self.arena.store.owned -= options.capacity() * size_of::<Partial>();
        }
        if let Some(number) = self.arena.store.as_number(value) {
            (knot.gets, knot.is_number) = (Side::BOTH.map(|side| number.seen_by(side)), true);
        }
        Ok(value)
    }

    /// Walks down the tree of numbers.
    fn number(&mut self, id: u32) -> Result<Dyadic, Exhausted> {
        let (mut low, mut high) = (None, None);
        loop {
            let guess = Shifted::from(Dyadic::simplest(low.as_ref(), high.as_ref()));
            self.arena.store.budget.spend(16 + guess.number.bytes())?;
            if !self.gets(Side::Left, id, &guess)? {
                high = Some(guess.number);
            } else if !self.gets(Side::Right, id, &guess)? {
                low = Some(guess.number);
            } else {
                return Ok(guess.number);
            }
        }
    }

    /// Builds a guess from options that the knot could be given without changing its value. By the
    /// gift horse principle the guess is right once no real option is as good as it for its owner.
    fn form(&mut self, id: u32) -> Result<Id, Exhausted> {
        let (mut given, mut guess) = ([Vec::new(), Vec::new()], Id::ZERO);
        let mut last = [false; 2];
        loop {
            let target = Shifted::new(guess, &mut self.arena.store)?;
            let beats = [
                self.has_option(Side::Left, id, &target)?,
                self.has_option(Side::Right, id, &target)?,
            ];
            if beats == [false; 2] {
                return Ok(guess);
            }
            let is_closing_in = beats == last && target.number.exponent() > 0;
            last = beats;
            // A beaten guess is such an option, and costs nothing. But guesses alone would close in
            // on an up for ever, so they give way to real options, of which each is taken once.
            let is_free = target.form == Id::ZERO
                && !is_closing_in
                && given[0].len() + given[1].len() < MOST_GUESSES;
            for side in Side::BOTH.into_iter().filter(|&side| beats[side as usize]) {
                given[side as usize].push(if is_free {
                    guess
                } else {
                    self.settle(side, id, 0)?.value(&mut self.arena.store)?
                });
            }
            guess = self.arena.store.game(&given[0], &given[1])?;
        }
    }

    /// Whether `side` likes the knot at least as well as `target`, if its bounds tell.
    #[inline]
    fn known(&self, side: Side, id: u32, target: &Dyadic) -> Option<bool> {
        let (knot, wanted) = (&self.knots.list[id as usize], target.seen_by(side));
        if knot.gets[side as usize] >= wanted {
            return Some(true);
        }
        (knot.misses[side as usize] <= wanted || knot.gets[!side as usize] > -&wanted)
            .then_some(false)
    }

    /// Whether `side` likes the knot at least as well as `target`.
    #[inline]
    pub(super) fn gets(
        &mut self,
        side: Side,
        id: u32,
        target: &Shifted,
    ) -> Result<bool, Exhausted> {
        if target.form != Id::ZERO {
            return self.gets_form(side, id, target);
        }
        self.known(side, id, &target.number).map_or_else(|| self.gets_number(side, id, target), Ok)
    }

    fn gets_number(&mut self, side: Side, id: u32, target: &Shifted) -> Result<bool, Exhausted> {
        if let Some(value) = self.knot(id).value {
            return Shifted::new(value, &mut self.arena.store)?.is_as_good(
                side,
                target,
                &mut self.arena.store,
            );
        }
        self.arena.store.budget.spend(target.number.bytes())?;
        // The opponent starts in the difference, by a move in the number or in the knot.
        let is_refuted = Store::deeper(self, |search| {
            let in_number = |search: &mut Self| match target.number.option(side) {
                Some(simpler) => search.gets(!side, id, &simpler.into()),
                None => Ok(false),
            };
            // A move in a small fraction costs little, so it is the likelier to succeed.
            Ok(target.number.is_small() && in_number(search)?
                || search.has_option(!side, id, target)?
                || in_number(search)?)
        })?;
        let (knot, wanted) = (self.knot(id), target.number.seen_by(side));
        let (own, other) = (side as usize, !side as usize);
        if !is_refuted {
            knot.gets[own] = wanted.max(knot.gets[own].clone());
        } else {
            if knot.is_number {
                knot.gets[other] = (-&wanted).max(knot.gets[other].clone());
            }
            knot.misses[own] = wanted.min(knot.misses[own].clone());
        }
        Ok(!is_refuted)
    }

    fn gets_form(&mut self, side: Side, id: u32, target: &Shifted) -> Result<bool, Exhausted> {
        let stop = |starter| &target.number + self.arena.store.stop(target.form, starter);
        let (best, worst, knot) = (stop(side), stop(!side), &self.knots.list[id as usize]);
        let (high, low) = (best.seen_by(side), worst.seen_by(side));
        if knot.gets[side as usize] > high {
            return Ok(true);
        } else if knot.misses[side as usize] < low || knot.gets[!side as usize] > -&high {
            return Ok(false);
        } else if let Some(value) = knot.value {
            return Shifted::new(value, &mut self.arena.store)?.is_as_good(
                side,
                target,
                &mut self.arena.store,
            );
        } else if knot.is_number {
            // A number must pass the stop, or reach it if that is enough.
            let stop = Shifted::from(best);
            return match stop.is_as_good(side, target, &mut self.arena.store)? {
                true => self.gets(side, id, &stop),
                false => self.gets(!side, id, &stop).map(|theirs| !theirs),
            };
        }
        let key = (id, side, target.clone());
        if let Some(&known) = self.answers.get(&key) {
            return Ok(known);
        }
        let is_refuted = Store::deeper(self, |search| {
            for &option in &*search.arena.store.some_options(target.form, side, u64::MAX)? {
                let simpler = Shifted::new(option, &mut search.arena.store)?.shift(&target.number);
                if search.gets(!side, id, &simpler)? {
                    return Ok(true);
                }
            }
            search.has_option(!side, id, target)
        })?;
        self.answers.insert(key, !is_refuted);
        self.check_memory().map(|()| !is_refuted)
    }

    /// Replaces an option by its value.
    fn settle(&mut self, side: Side, id: u32, at: usize) -> Result<Shifted, Exhausted> {
        let option = self.knot(id).options[side as usize][at].clone();
        let rest = self.complete(&option)?;
        self.knot(id).options[side as usize][at] =
            Partial { rest: rest.clone(), open: Open::Nothing };
        Ok(rest)
    }

    /// Whether `side` has an option as good as `target`. If so, it is now the first.
    fn has_option(&mut self, side: Side, id: u32, target: &Shifted) -> Result<bool, Exhausted> {
        let is_number = target.form == Id::ZERO;
        let best = &target.number + self.arena.store.stop(target.form, side);
        let is_sure = |Partial { rest, open }: &Partial| {
            let gets = match *open {
                Open::Nothing => &Dyadic::ZERO,
                Open::Knot(knot) => &self.knots.list[knot as usize].gets[side as usize],
                Open::Bridge(_) => return false,
            };
            let least = &rest.number + self.arena.store.stop(rest.form, !side);
            let order = gets.cmp(&(&best - &least).seen_by(side));
            order.is_gt() || order.is_eq() && is_number && rest.form == Id::ZERO
        };
        let options = &self.knots.list[id as usize].options[side as usize];
        let first = options.iter().position(is_sure);
        for at in first.unwrap_or(0).. {
            if at == self.knot(id).options[side as usize].len() && !self.add_option(side, id)? {
                break;
            }
            let option = self.knot(id).options[side as usize][at].clone();
            let is_as_good = match self.partial_gets(side, option, target)? {
                Some(answer) => answer,
                None => {
                    self.settle(side, id, at)?.is_as_good(side, target, &mut self.arena.store)?
                }
            };
            if is_as_good {
                self.knot(id).options[side as usize][..=at].rotate_right(1);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

//! The sum that is asked about, with all that has been found out about it so far.
//!
//! It learns in stages, each only when a question needs it. A part that is near a number first gives
//! only that number, and later its values. A position is first searched by its rules, and later
//! gives way to its value. Last comes the canonical form of the whole.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::budget::Exhausted;
use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::search::combination::{Combination, Multiple};
use crate::game::search::pace::Pace;
use crate::game::search::play::Search;
use crate::game::search::switches::Switches;
use crate::game::search::table::Term;
use crate::game::search::totals::{StopBounds, Totals};
use crate::game::terms::{NearNumber, Negative, Terms};
use crate::outcome::Side;
use crate::value::{Dyadic, Mixed, Nus, Tag};

pub(in crate::game) struct Whole {
    /// The arena that has its forms.
    pub(in crate::game) arena: Tag,
    pub(super) search: Search,
    /// All but the parts in `near_numbers`.
    pub(super) sum: Combination,
    pub(super) totals: Totals,
    switches: Switches,
    near_numbers: Vec<Rc<dyn NearNumber>>,
    /// The sum of their numbers, once that has been needed.
    near_total: Option<Dyadic>,
    /// The canonical form of `sum`.
    pub(super) terms_value: Option<Mixed>,
    /// Whether a turn at the value has reached a limit, so that another would be wasted.
    pub(super) value_is_too_large: bool,
    /// Whether the last long search was won with the value, and not with the terms apart.
    pub(super) value_was_quicker: bool,
}

impl Whole {
    pub(in crate::game) fn new(parts: &[Terms], context: &mut Context) -> Result<Self, Error> {
        Whole::difference(parts, &[], context)
    }

    /// The sum of `added`, less the sum of `taken`.
    pub(in crate::game) fn difference(
        added: &[Terms],
        taken: &[Terms],
        context: &mut Context,
    ) -> Result<Self, Error> {
        let mut added = Terms::of_all(added);
        let mut taken = Terms::of_all(taken);
        let mut near_numbers = std::mem::take(&mut added.near_numbers);
        for near in taken.near_numbers.drain(..) {
            near_numbers.push(Rc::new(Negative(near)));
        }
        let mut search = Search::default();
        let added = search.table.combine(&added, context)?;
        let sum = added.minus(&search.table.combine(&taken, context)?)?;
        Ok(Whole {
            arena: context.arena().tag(),
            totals: search.table.totals(&sum),
            switches: Switches::new(search.table.switches(&sum)),
            search,
            sum,
            near_numbers,
            near_total: None,
            terms_value: None,
            value_is_too_large: false,
            value_was_quicker: false,
        })
    }

    fn set_sum(&mut self, sum: Combination) {
        self.totals = self.search.table.totals(&sum);
        self.switches = Switches::new(self.search.table.switches(&sum));
        self.sum = sum;
    }

    pub(in crate::game) fn combine(
        &mut self,
        terms: &Terms,
        context: &mut Context,
    ) -> Result<Combination, Error> {
        self.search.table.combine(terms, context)
    }

    /// Replaces the parts that are near numbers by their values.
    pub(in crate::game) fn open_near_numbers(
        &mut self,
        context: &mut Context,
    ) -> Result<(), Error> {
        if self.near_numbers.is_empty() {
            return Ok(());
        }
        let near = Terms { near_numbers: self.near_numbers.clone(), ..Terms::default() };
        let opened = self.combine(&near, context)?;
        self.set_sum(self.sum.plus(&opened)?);
        self.terms_value = None;
        self.value_was_quicker = false;
        self.near_numbers.clear();
        self.near_total = None;
        Ok(())
    }

    /// Replaces the positions by their values. Their followers' values are then cheap, so it is done
    /// for every position that comes later too.
    pub(in crate::game) fn value_positions(&mut self, context: &mut Context) -> Result<(), Error> {
        if self.totals.has_position {
            let sum = self.without_positions(&self.sum.clone(), context)?;
            self.set_sum(sum);
            self.search.table.wants_values = true;
        }
        Ok(())
    }

    pub(in crate::game) fn without_positions(
        &mut self,
        sum: &Combination,
        context: &mut Context,
    ) -> Result<Combination, Error> {
        if !sum.has_terms() {
            return Ok(sum.clone());
        }
        let mut parts = vec![sum.clone()];
        for &copies in &sum.shape.multiples {
            let Term::Position(position) = &self.search.table[copies.term] else { continue };
            let value = position.value(context)?;
            let value = self.search.table.of_value(value, context.arena())?;
            let each = if copies.count < 0 { value.negative() } else { value };
            parts.extend(std::iter::repeat_n(each, copies.count.unsigned_abs() as usize));
            parts.push(Combination::from(copies).negative());
        }
        Ok(Combination::total(&parts)?)
    }

    pub(in crate::game) fn value(&mut self, context: &mut Context) -> Result<Mixed, Error> {
        self.open_near_numbers(context)?;
        self.value_terms(context)
    }

    pub(super) fn value_terms(&mut self, context: &mut Context) -> Result<Mixed, Error> {
        if let Some(known) = self.terms_value {
            return Ok(known);
        }
        self.value_positions(context)?;
        let value = self.value_of(&self.sum.clone(), context)?;
        self.terms_value = Some(value);
        Ok(value)
    }

    pub(in crate::game) fn value_after(
        &mut self,
        change: &Combination,
        context: &mut Context,
    ) -> Result<Mixed, Error> {
        self.open_near_numbers(context)?;
        self.value_of(&self.sum.plus(change)?, context)
    }

    /// The canonical form of any combination.
    pub(in crate::game) fn value_of(
        &mut self,
        sum: &Combination,
        context: &mut Context,
    ) -> Result<Mixed, Error> {
        let sum = self.without_positions(sum, context)?;
        let arena = context.arena();
        let mut value = Mixed { star: sum.shape.star, ..Mixed::default() };
        let counts = sum.shape.multiples.iter().map(|copies| copies.count.unsigned_abs());
        let mut pace = Pace::new(counts.fold(0, u32::saturating_add), arena.budget());
        for &Multiple { term, count } in &sum.shape.multiples {
            let Term::Form(form, _) = self.search.table[term] else { continue };
            let form = if count < 0 { arena.store.negate(form)? } else { form };
            for _ in 0..count.unsigned_abs() {
                value = value.add(arena.value(form).into(), arena)?;
                pace.check(arena.budget())?;
            }
        }
        let rest = arena.store.nus(Nus { star: 0, ..sum.nus() });
        Ok(value.add(arena.value(rest).into(), arena)?)
    }

    /// The totals after a change, without the parts that are near numbers, in time for the change.
    pub(super) fn totals_after(&self, change: &Combination) -> Totals {
        let mut totals = self.totals.clone();
        totals.add(change, &self.search.table);
        totals.switch_lead = self.switches.lead_with(&self.search.table.switches(change));
        totals
    }

    /// Whether `side` wins as the second player once `change` is added.
    pub(in crate::game) fn wins_second(
        &mut self,
        side: Side,
        change: &Combination,
        context: &mut Context,
    ) -> Result<bool, Error> {
        if let Some(answer) = self.decide_by_near_numbers(side, change, context)? {
            return Ok(answer);
        }
        self.open_near_numbers(context)?;
        self.terms_win_second(side, change, context)
    }

    /// The same with `after` in the place of the part `near`, whose value may then not be needed.
    pub(in crate::game) fn wins_second_without(
        &mut self,
        side: Side,
        near: &Rc<dyn NearNumber>,
        after: &Combination,
        context: &mut Context,
    ) -> Result<bool, Error> {
        if self.is_only_near_number(near) {
            return self.terms_win_second(side, after, context);
        }
        let before = self.combine(&Terms::near(near.clone()), context)?;
        self.wins_second(side, &after.minus(&before)?, context)
    }

    /// An infinitesimal changes no stop, so the numbers decide unless they leave a stop of 0.
    pub(super) fn decide_by_near_numbers(
        &mut self,
        side: Side,
        change: &Combination,
        context: &mut Context,
    ) -> Result<Option<bool>, Error> {
        if self.near_numbers.is_empty() {
            return Ok(None);
        }
        let Some(stop) = self.totals_after(change).worst_stop(side) else { return Ok(None) };
        if self.compare_near_total(side, &-&stop.least, context)?.is_gt() {
            Ok(Some(true))
        } else if self.compare_near_total(side, &-&stop.most, context)?.is_lt() {
            Ok(Some(false))
        } else {
            Ok(None)
        }
    }

    /// How the sum of the near numbers compares with `number`, both as `side` sees them.
    fn compare_near_total(
        &mut self,
        side: Side,
        number: &Dyadic,
        context: &mut Context,
    ) -> Result<Ordering, Error> {
        let number = number.seen_by(side);
        let order = match &self.near_numbers[..] {
            [only] => only.compare(&number, context)?,
            _ => self.near_total(context)?.cmp(&number),
        };
        Ok(if side == Side::Left { order } else { order.reverse() })
    }

    fn near_total(&mut self, context: &mut Context) -> Result<Dyadic, Error> {
        if let Some(known) = &self.near_total {
            return Ok(known.clone());
        }
        let mut total = Dyadic::ZERO;
        for near in &self.near_numbers {
            total = &total + &near.number(context)?;
        }
        self.near_total = Some(total.clone());
        Ok(total)
    }

    fn is_only_near_number(&self, near: &Rc<dyn NearNumber>) -> bool {
        matches!(&self.near_numbers[..], [only] if Rc::ptr_eq(only, near))
    }

    /// Bounds on the worst stop of `side` in all but the part `near`. Unless they must meet, they
    /// take no search.
    pub(in crate::game) fn worst_stop_beside(
        &mut self,
        side: Side,
        near: &Rc<dyn NearNumber>,
        must_meet: bool,
        context: &mut Context,
    ) -> Result<StopBounds, Error> {
        self.value_positions(context)?;
        let mut others = Dyadic::ZERO;
        if !self.is_only_near_number(near) {
            others = &self.near_total(context)? - &near.number(context)?;
        }
        let others = Combination::from(others);
        if must_meet {
            let stop = self.worst_stop(side, &others, context)?;
            return Ok(StopBounds { least: stop.clone(), most: stop });
        }
        Ok(self.stop_bounds(side, &others))
    }

    /// There must be no position in the sum or in `change`.
    pub(super) fn stop_bounds(&self, side: Side, change: &Combination) -> StopBounds {
        self.totals_after(change).worst_stop(side).expect("the positions have given their values")
    }

    /// What must take the place of `before` to make the sum 0, if the rest is one canonical form.
    pub(in crate::game) fn target(
        &mut self,
        before: &Combination,
        context: &mut Context,
    ) -> Result<Option<Mixed>, Error> {
        self.open_near_numbers(context)?;
        let has_few_terms = self.sum.shape.multiples.len() <= 1 + before.shape.multiples.len();
        if !has_few_terms || self.totals.has_position {
            return Ok(None);
        }
        let target = before.minus(&self.sum)?;
        match target.shape.multiples[..] {
            [] | [Multiple { count: 1 | -1, .. }] => self.value_of(&target, context).map(Some),
            _ => Ok(None),
        }
    }

    /// Whether `side` likes `a` at least as well as `b`. The rest of the sum plays no part in that.
    pub(in crate::game) fn is_as_good(
        &mut self,
        side: Side,
        a: &Combination,
        b: &Combination,
        context: &mut Context,
    ) -> Result<bool, Error> {
        self.search.wins_second(side, &a.minus(b)?, context)
    }

    /// Checks that the search may hold `bytes` more.
    pub(in crate::game) fn hold(
        &self,
        bytes: usize,
        context: &mut Context,
    ) -> Result<(), Exhausted> {
        self.search.hold(bytes, context)
    }
}

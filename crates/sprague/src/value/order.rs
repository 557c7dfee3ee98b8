//! The partial order of games.
//!
//! `a <= b` unless Left has an option of `a` that is at least `b`, or Right has an option of `b`
//! that is at most `a`. The stops settle most comparisons without that recursion.

use std::cmp::Ordering;

use crate::budget::Exhausted;
use crate::outcome::{Outcome, Side};
use crate::value::comparisons::Question;
use crate::value::store::{Form, Id, Nus, Store};

impl Store {
    pub(crate) fn compare(&mut self, a: Id, b: Id) -> Result<Option<Ordering>, Exhausted> {
        if a == b {
            Ok(Some(Ordering::Equal))
        } else if self.at_most(a, b)? {
            Ok(Some(Ordering::Less))
        } else if self.at_most(b, a)? {
            Ok(Some(Ordering::Greater))
        } else {
            Ok(None)
        }
    }

    pub(crate) fn outcome(&mut self, value: Id) -> Result<Outcome, Exhausted> {
        let left_wins_first = !self.at_most(value, Id::ZERO)?;
        let right_wins_first = !self.at_most(Id::ZERO, value)?;
        Ok(Outcome::new(left_wins_first, right_wins_first))
    }

    #[inline]
    pub(crate) fn is_as_good(&mut self, side: Side, a: Id, b: Id) -> Result<bool, Exhausted> {
        match side {
            Side::Left => self.at_most(b, a),
            Side::Right => self.at_most(a, b),
        }
    }

    /// Whether `side` likes one of `games` at least as well as `target`.
    #[inline]
    pub(crate) fn any_as_good(
        &mut self,
        side: Side,
        games: &[Id],
        target: Id,
    ) -> Result<bool, Exhausted> {
        for &game in games {
            if self.is_as_good(side, game, target)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    pub(super) fn at_most(&mut self, a: Id, b: Id) -> Result<bool, Exhausted> {
        let low = self.node(a);
        let high = self.node(b);
        if a == b {
            return Ok(true);
        }
        // All-small games have every stop at 0.
        if !(low.is_all_small && high.is_all_small) {
            // If the stops leave a gap, a number in it is above `a` and below `b`.
            if low.stops.left < high.stops.right {
                return Ok(true);
            }
            // A greater game never has a smaller stop.
            if low.stops.left > high.stops.left || low.stops.right > high.stops.right {
                return Ok(false);
            }
        }
        // The numbers are now equal. Ups and a nimber are positive, except for `^*`.
        if let (Form::Nus(low, _), Form::Nus(high, _)) = (&low.form, &high.form) {
            let ups = i128::from(high.ups) - i128::from(low.ups);
            let star = low.star ^ high.star;
            return Ok(ups > 1 || (ups == 1 && star != 1));
        }
        match self.comparisons.get(Question::new(a.0, b.0)) {
            Some(answer) => Ok(answer),
            None => self.at_most_by_options(a, b),
        }
    }

    fn at_most_by_options(&mut self, a: Id, b: Id) -> Result<bool, Exhausted> {
        // This spares a pass over the many options of a tall flower, for each nimber among them.
        if self.listed_options(a, Side::Left).binary_search(&b).is_ok()
            || self.listed_options(b, Side::Right).binary_search(&a).is_ok()
        {
            return Ok(false);
        }
        if let Some(nearer) = self.nearest_remote(a, b) {
            return self.at_most(nearer, b);
        }
        if let Some(nearer) = self.nearest_remote(b, a) {
            return self.at_most(a, nearer);
        }
        let is_refuted = Store::deeper(self, |store| {
            Ok(store.can_reach(a, Side::Left, b)? || store.can_reach(b, Side::Right, a)?)
        })?;
        self.comparisons.insert(Question::new(a.0, b.0), !is_refuted);
        if self.comparisons.should_grow(self.nodes.len(), self.budget.memory_limit()) {
            // It is only a cache, so it stays as it is where the old and the new would not fit.
            match self.budget.hold(self.bytes() + 2 * self.comparisons.bytes()) {
                Ok(()) => self.comparisons.grow(),
                Err(_) => self.comparisons.postpone_growth(),
            }
        }
        Ok(!is_refuted)
    }

    /// The options of `side` in order, or none for a [`Nus`].
    #[inline]
    fn listed_options(&self, value: Id, side: Side) -> &[Id] {
        match &self.node(value).form {
            Form::Options(options) => &options[side],
            Form::Nus(..) => &[],
        }
    }

    /// The least nimber from which all larger ones are known to compare alike with `value`.
    pub(crate) fn remote_star(&self, value: Id) -> u128 {
        match self.node(value).remote {
            // The count has saturated.
            u64::MAX => u128::MAX,
            remote => remote.into(),
        }
    }

    /// If `value` is a number plus a nimber that is more remote from `other` than it need be, the
    /// same number plus the least remote one. All such nimbers then share one answer.
    #[inline]
    fn nearest_remote(&mut self, value: Id, other: Id) -> Option<Id> {
        let nus = self.as_nus(value)?;
        let star = self.remote_star(other);
        if nus.ups != 0 || nus.star <= star {
            return None;
        }
        Some(self.nus(Nus { star, ..nus.clone() }))
    }

    /// Whether `side` has an option of `from` as good as `target`. Beside a game that is not a
    /// number, a move in a number is never needed (the number avoidance theorem).
    #[inline]
    fn can_reach(&mut self, from: Id, side: Side, target: Id) -> Result<bool, Exhausted> {
        Ok(!self.node(from).is_number && self.option_as_good(from, side, target)?.is_some())
    }

    /// An option of `from` that `side` likes at least as well as `target`.
    pub(super) fn option_as_good(
        &mut self,
        from: Id,
        side: Side,
        target: Id,
    ) -> Result<Option<Id>, Exhausted> {
        // No option of the target is as good as it for their owner. Like games share many options,
        // and both lists are in order, so one pass over the two skips them.
        let mut passed = 0;
        for &option in &*self.some_options(from, side, self.node(target).remote)? {
            let shared = self.listed_options(target, side);
            while shared.get(passed).is_some_and(|&other| other < option) {
                passed += 1;
            }
            if shared.get(passed) == Some(&option) {
                continue;
            }
            if self.is_as_good(side, option, target)? {
                return Ok(Some(option));
            }
        }
        Ok(None)
    }
}

//! The partial order of games.

use std::cmp::Ordering;

use crate::budget::Exhausted;
use crate::outcome::{Outcome, Side};
use crate::value::store::{Form, Id, Store};

/// A cache that forgets on a collision, and grows while it keeps missing.
pub(super) struct Comparisons {
    /// Two values and the answer, or 0.
    slots: Vec<u64>,
    stored: usize,
}

impl Default for Comparisons {
    fn default() -> Self {
        Comparisons { slots: vec![0; 64], stored: 0 }
    }
}

impl Comparisons {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    #[inline]
    fn slot(&mut self, key: u64) -> &mut u64 {
        let at = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.slots.len().ilog2());
        &mut self.slots[at as usize]
    }

    fn grow(&mut self) {
        let old = std::mem::take(&mut self.slots);
        (self.slots, self.stored) = (vec![0; 2 * old.len()], 0);
        old.into_iter()
            .filter(|&entry| entry != 0)
            .for_each(|entry| *self.slot(entry & !1) = entry);
    }
}

impl Store {
    pub(crate) fn compare(&mut self, a: Id, b: Id) -> Result<Option<Ordering>, Exhausted> {
        Ok(match a == b {
            true => Some(Ordering::Equal),
            false if self.at_most(a, b)? => Some(Ordering::Less),
            false => self.at_most(b, a)?.then_some(Ordering::Greater),
        })
    }

    pub(crate) fn outcome(&mut self, value: Id) -> Result<Outcome, Exhausted> {
        Ok(Outcome::new(!self.at_most(value, Id::ZERO)?, !self.at_most(Id::ZERO, value)?))
    }

    #[inline]
    pub(crate) fn is_as_good(&mut self, side: Side, a: Id, b: Id) -> Result<bool, Exhausted> {
        if side == Side::Left {
            self.at_most(b, a)
        } else {
            self.at_most(a, b)
        }
    }

    #[inline]
    pub(super) fn at_most(&mut self, a: Id, b: Id) -> Result<bool, Exhausted> {
        let (low, high) = (self.node(a), self.node(b));
        if a == b || low.stops[0] < high.stops[1] {
            return Ok(true);
        } else if low.stops[0] > high.stops[0] || low.stops[1] > high.stops[1] {
            return Ok(false);
        } else if let (Form::Nus(low, _), Form::Nus(high, _)) = (&low.form, &high.form) {
            let ups = i128::from(high.ups) - i128::from(low.ups);
            return Ok(ups > 1 || ups == 1 && low.star ^ high.star != 1);
        }
        let key = u64::from(a.0) << 32 | u64::from(b.0) << 1;
        match *self.comparisons.slot(key) {
            entry if entry & !1 == key => Ok(entry & 1 == 1),
            _ => self.work_out(a, b, key),
        }
    }

    fn work_out(&mut self, a: Id, b: Id, key: u64) -> Result<bool, Exhausted> {
        let holds = Store::deeper(self, |store| {
            Ok(!store.reaches(a, Side::Left, b)? && !store.reaches(b, Side::Right, a)?)
        })?;
        *self.comparisons.slot(key) = key | u64::from(holds);
        self.comparisons.stored += 1;
        let slots = self.comparisons.slots.len();
        if self.comparisons.stored > slots && slots < 64 * self.nodes.len() {
            // It is only a cache, so it stays as it is where the old and the new would not fit.
            match self.budget.hold(self.bytes() + 2 * self.comparisons.bytes()) {
                Ok(()) => self.comparisons.grow(),
                Err(_) => self.comparisons.stored = 0,
            }
        }
        Ok(holds)
    }

    /// Whether `side` has an option of `from` as good as `target`. Beside a game that is not a
    /// number, a move in a number is never needed.
    #[inline]
    fn reaches(&mut self, from: Id, side: Side, target: Id) -> Result<bool, Exhausted> {
        Ok(!self.node(from).is_number && self.option_as_good(from, side, target)?.is_some())
    }

    pub(super) fn option_as_good(
        &mut self,
        from: Id,
        side: Side,
        target: Id,
    ) -> Result<Option<Id>, Exhausted> {
        for &option in &*self.some_options(from, side, self.node(target).remote)? {
            if self.is_as_good(side, option, target)? {
                return Ok(Some(option));
            }
        }
        Ok(None)
    }
}

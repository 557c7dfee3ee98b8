//! Sums, negatives and ordinal sums.

use crate::budget::Exhausted;
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::store::{Id, Nus, Operation, Store};

/// Leaves room to add or negate counts of ups without overflow.
pub(super) const MOST_UPS: i64 = 1 << 61;

/// 2^34 binary digits.
const MOST_NUMBER_BYTES: usize = 1 << 31;

impl Store {
    /// `change` of each option of `value`, for Left and for Right.
    pub(super) fn map_options(
        &mut self,
        value: Id,
        mut change: impl FnMut(&mut Self, Side, Id) -> Result<Id, Exhausted>,
    ) -> Result<[Vec<Id>; 2], Exhausted> {
        let mut changed = [Vec::new(), Vec::new()];
        for side in Side::BOTH {
            for &option in &*self.some_options(value, side, u64::MAX)? {
                changed[side as usize].push(change(self, side, option)?);
            }
        }
        Ok(changed)
    }

    pub(crate) fn add(&mut self, a: Id, b: Id) -> Result<Id, Exhausted> {
        if a == Id::ZERO || b == Id::ZERO {
            return Ok(Id(a.0 | b.0));
        } else if let (Some(a), Some(b)) = (self.as_nus(a), self.as_nus(b)) {
            let sum =
                Nus { number: &a.number + &b.number, ups: a.ups + b.ups, star: a.star ^ b.star };
            self.budget.spend(16 + sum.number.bytes())?;
            self.check_memory()?;
            return if sum.ups.abs() > MOST_UPS {
                Err(Exhausted::TooManyUps)
            } else {
                Ok(self.nus(sum))
            };
        }
        let order = |value: Id| (self.node(value).is_number, value.0);
        let (a, b) = if order(a) < order(b) { (a, b) } else { (b, a) };
        self.remembered((Operation::Add, a, b), |store| {
            let [mut left, mut right] =
                store.map_options(a, |store, _, option| store.add(option, b))?;
            if store.node(b).is_number {
                return store.intern([left.into(), right.into()]);
            }
            let more = store.map_options(b, |store, _, option| store.add(a, option))?;
            left.extend(&more[0]);
            right.extend(&more[1]);
            store.game(&left, &right)
        })
    }

    pub(crate) fn negate(&mut self, value: Id) -> Result<Id, Exhausted> {
        if let Some(nus) = self.as_nus(value) {
            return Ok(self.nus(Nus { number: -&nus.number, ups: -nus.ups, star: nus.star }));
        }
        self.remembered((Operation::Negate, value, value), |store| {
            let [left, right] =
                store.map_options(value, |store, _, option| store.negate(option))?;
            store.intern([right.into(), left.into()])
        })
    }

    pub(crate) fn ordinal_sum(&mut self, base: Id, top: Id) -> Result<Id, Exhausted> {
        if base == Id::ZERO || top == Id::ZERO {
            return Ok(Id(base.0 | top.0));
        } else if let Some(sum) =
            self.as_nimber(base).zip(self.as_nimber(top)).and_then(|(a, b)| a.checked_add(b))
        {
            return Ok(self.nimber(sum));
        }
        let is_edge = |&side: &Side| self.as_number(base) == Some(&Dyadic::from(1).seen_by(side));
        if let (Some(side), Some(nus)) =
            (Side::BOTH.into_iter().find(is_edge), self.as_nus(top).cloned())
        {
            // The result has a binary place for each move of the opponent's on top.
            let bytes = nus.number.bytes().saturating_add(nus.number.seen_by(side).debt() / 8);
            if bytes >= MOST_NUMBER_BYTES {
                return Err(Exhausted::TooManyDigits);
            }
            self.budget.spend(16 + bytes)?;
            self.budget.hold(bytes)?;
            self.check_memory()?;
            return Ok(self.nus(Nus { number: nus.number.on_edge(side), ..nus }));
        }
        self.remembered((Operation::OrdinalSum, base, top), |store| {
            let mut options =
                store.map_options(top, |store, _, option| store.ordinal_sum(base, option))?;
            for side in Side::BOTH {
                options[side as usize].extend(&*store.some_options(base, side, u64::MAX)?);
            }
            store.game(&options[0], &options[1])
        })
    }
}

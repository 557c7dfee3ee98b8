//! The sum of many copies of one game.

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use crate::budget::Exhausted;
use crate::value::arithmetic::MOST_UPS;
use crate::value::followers::LONGEST_CHAIN;
use crate::value::store::{Id, Nus, Store};

/// A few copies of a hot game often add up to a number, and then any count is cheap. A game gets this
/// many doublings to show that, before a huge count is refused.
const TRIAL_DOUBLINGS: usize = 4;

impl Store {
    /// `count` copies of `unit`, or of its negative, by doubling.
    pub(super) fn multiple(&mut self, unit: Id, count: IBig) -> Result<Id, Exhausted> {
        let mut power = if count < IBig::ZERO { self.negate(unit)? } else { unit };
        let count = count.unsigned_abs();
        let mut sum = Id::ZERO;
        for place in 0..count.bit_len() {
            if place > 0 {
                power = self.add(power, power)?;
            }
            if let Some(nus) = self.as_nus(power) {
                let rest = self.multiple_of_nus(nus.clone(), count >> place)?;
                return self.add_within_limits(sum, rest);
            }
            if place == TRIAL_DOUBLINGS && count > UBig::from(LONGEST_CHAIN) {
                return Err(Exhausted::TooManyFollowers);
            }
            if count.bit(place) {
                sum = self.add(sum, power)?;
            }
        }
        Ok(sum)
    }

    fn multiple_of_nus(&mut self, unit: Nus, count: UBig) -> Result<Id, Exhausted> {
        let star = if count.bit(0) { unit.star } else { 0 };
        let count = IBig::from(count);
        let ups = match i64::try_from(&count * unit.ups) {
            Ok(ups) if (-MOST_UPS..=MOST_UPS).contains(&ups) => ups,
            _ => return Err(Exhausted::TooManyUps),
        };
        let number = unit.number.times_integer(&count);
        self.budget.spend(number.steps())?;
        self.check_memory()?;
        Ok(self.nus(Nus { number, ups, star }))
    }
}

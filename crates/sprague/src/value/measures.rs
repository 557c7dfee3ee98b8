//! Birthdays and incentives.

use dashu_int::IBig;

use crate::budget::Exhausted;
use crate::hash::{peak_bytes, Map};
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::store::{Id, Nus, Store};

impl Nus {
    /// The height of its canonical form. The ups and the nimber stand on the number's own form.
    pub(super) fn birthday(&self) -> Dyadic {
        let of_number = &self.number.abs().ceiling() + &Dyadic::from(self.number.exponent() as i64);
        let of_rest = match self.ups.unsigned_abs() {
            0 => IBig::from(self.star),
            // The longest line takes off one up at a time, and adds a star each time. It ends in a
            // nimber, except that `^*` is `{0,*|0}`, and so is as old as `^`.
            ups => IBig::from(ups) + (self.star ^ u128::from(ups % 2)).max(1),
        };
        &of_number + &Dyadic::from_parts(of_rest, 0)
    }
}

/// The birthdays of some followers.
#[derive(Default)]
struct Birthdays {
    known: Map<Id, Dyadic>,
    digit_bytes: usize,
}

impl Store {
    pub(super) fn birthday(&mut self, value: Id) -> Result<Dyadic, Exhausted> {
        self.birthday_with(value, &mut Birthdays::default())
    }

    fn birthday_with(&mut self, value: Id, birthdays: &mut Birthdays) -> Result<Dyadic, Exhausted> {
        if let Some(nus) = self.as_nus(value) {
            return Ok(nus.birthday());
        }
        if let Some(known) = birthdays.known.get(&value) {
            return Ok(known.clone());
        }
        let mut latest = Dyadic::ZERO;
        for side in Side::BOTH {
            for &option in &*self.options(value, side)? {
                let day = Store::deeper(self, |store| store.birthday_with(option, birthdays))?;
                self.budget.spend(day.steps())?;
                latest = latest.max(day);
            }
        }
        let birthday = &latest + &Dyadic::ONE;
        birthdays.digit_bytes += birthday.bytes();
        birthdays.known.insert(value, birthday.clone());
        self.budget.hold(self.bytes() + birthdays.digit_bytes + peak_bytes(&birthdays.known))?;
        Ok(birthday)
    }

    /// What each of the options of `side` gains for that side.
    pub(super) fn incentives(&mut self, value: Id, side: Side) -> Result<Vec<Id>, Exhausted> {
        let mut incentives = Vec::new();
        for option in self.ordered_options(value, side)? {
            incentives.push(self.incentive(value, side, option)?);
        }
        Ok(incentives)
    }

    pub(super) fn incentive(&mut self, value: Id, side: Side, option: Id) -> Result<Id, Exhausted> {
        let (gained, lost) = match side {
            Side::Left => (option, value),
            Side::Right => (value, option),
        };
        let lost = self.negate(lost)?;
        self.add_within_limits(gained, lost)
    }
}

//! A game with its number held apart, so that adding a number leaves the store alone.

use crate::budget::Exhausted;
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::store::{Id, Store};

/// `number + form`, where Left's stop in `form` is 0. So a number's form is zero.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Shifted {
    pub(crate) number: Dyadic,
    pub(crate) form: Id,
}

impl From<Dyadic> for Shifted {
    #[inline]
    fn from(number: Dyadic) -> Self {
        Shifted { number, form: Id::ZERO }
    }
}

impl Shifted {
    #[inline]
    pub(crate) fn new(value: Id, store: &mut Store) -> Result<Self, Exhausted> {
        let number = store.stop(value, Side::Left).clone();
        let form = match store.node(value).unshifted {
            Some(form) => form,
            None => {
                let shift = store.number(-&number);
                let form = store.add(value, shift)?;
                store.node_mut(value).unshifted = Some(form);
                form
            }
        };
        Ok(Shifted { number, form })
    }

    #[inline]
    pub(crate) fn is_number(&self) -> bool {
        self.form == Id::ZERO
    }

    /// The number that play reaches when `starter` moves first.
    #[inline]
    pub(crate) fn stop(&self, starter: Side, store: &Store) -> Dyadic {
        &self.number + store.stop(self.form, starter)
    }

    /// The whole game, as one form in the store.
    #[inline]
    pub(crate) fn value(self, store: &mut Store) -> Result<Id, Exhausted> {
        let number = store.number(self.number);
        if self.form == Id::ZERO {
            return Ok(number);
        }
        let whole = store.add(self.form, number)?;
        store.node_mut(whole).unshifted = Some(self.form);
        Ok(whole)
    }

    #[inline]
    pub(crate) fn add(&self, other: &Shifted, store: &mut Store) -> Result<Self, Exhausted> {
        let number = &self.number + &other.number;
        match (self.form, other.form) {
            (form, Id::ZERO) | (Id::ZERO, form) => Ok(Shifted { number, form }),
            (a, b) => Ok(Shifted::new(store.add(a, b)?, store)?.shift(&number)),
        }
    }

    #[inline]
    pub(crate) fn subtract(&self, other: &Shifted, store: &mut Store) -> Result<Self, Exhausted> {
        let number = &self.number - &other.number;
        if other.is_number() {
            return Ok(Shifted { number, ..*self });
        }
        let negative = Shifted::new(store.negate(other.form)?, store)?;
        Shifted { number, ..*self }.add(&negative, store)
    }

    #[inline]
    pub(crate) fn shift(self, by: &Dyadic) -> Self {
        Shifted { number: &self.number + by, ..self }
    }

    /// Whether `side` likes it at least as well as `other`.
    #[inline]
    pub(crate) fn is_as_good(
        &self,
        side: Side,
        other: &Shifted,
        store: &mut Store,
    ) -> Result<bool, Exhausted> {
        match side {
            Side::Left => other.at_most(self, store),
            Side::Right => self.at_most(other, store),
        }
    }

    /// Tries the stops first, as `Store::at_most` does, so that it seldom has to store a sum.
    #[inline]
    fn at_most(&self, other: &Shifted, store: &mut Store) -> Result<bool, Exhausted> {
        if self.number > other.number {
            return Ok(false);
        }
        if self.form == other.form {
            return Ok(true);
        }
        // Take this game's number from both, which leaves it with a Left stop of 0.
        let other = Shifted { number: &other.number - &self.number, form: other.form };
        let right_stop = other.stop(Side::Right, store);
        if right_stop > Dyadic::ZERO {
            return Ok(true);
        }
        if right_stop < *store.stop(self.form, Side::Right) {
            return Ok(false);
        }
        let other = other.value(store)?;
        store.at_most(self.form, other)
    }
}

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
                *store.nodes[value.0 as usize].unshifted.insert(form)
            }
        };
        Ok(Shifted { number, form })
    }

    #[inline]
    pub(crate) fn value(self, store: &mut Store) -> Result<Id, Exhausted> {
        let number = store.number(self.number);
        if self.form == Id::ZERO {
            Ok(number)
        } else {
            store.add(self.form, number)
        }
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
        if other.form == Id::ZERO {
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
        let (low, high) = if side == Side::Left { (other, self) } else { (self, other) };
        if low.number > high.number || low.form == high.form {
            return Ok(low.number <= high.number);
        }
        let lead = &high.number - &low.number;
        let stop = &lead + store.stop(high.form, Side::Right);
        if stop > Dyadic::ZERO || stop < *store.stop(low.form, Side::Right) {
            return Ok(stop > Dyadic::ZERO);
        }
        let high = Shifted { number: lead, form: high.form }.value(store)?;
        store.at_most(low.form, high)
    }
}

//! A game with its number held apart, so that adding a number leaves the arena alone.

use crate::budget::Exhausted;
use crate::outcome::Side;
use crate::value::arena::{Arena, Value};
use crate::value::dyadic::Dyadic;

/// `number + form`, where Left's stop in `form` is 0. So a number's form is zero.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Shifted {
    pub(crate) number: Dyadic,
    pub(crate) form: Value,
}

impl From<Dyadic> for Shifted {
    #[inline]
    fn from(number: Dyadic) -> Self {
        Shifted { number, form: Value::ZERO }
    }
}

impl Shifted {
    #[inline]
    pub(crate) fn new(value: Value, arena: &mut Arena) -> Result<Self, Exhausted> {
        let number = arena.stop(value, Side::Left).clone();
        let form = match arena.node(value).unshifted {
            Some(form) => form,
            None => {
                let shift = arena.number(-&number);
                let form = arena.add(value, shift)?;
                *arena.nodes[value.0 as usize].unshifted.insert(form)
            }
        };
        Ok(Shifted { number, form })
    }

    #[inline]
    pub(crate) fn value(self, arena: &mut Arena) -> Result<Value, Exhausted> {
        let number = arena.number(self.number);
        if self.form == Value::ZERO {
            Ok(number)
        } else {
            arena.add(self.form, number)
        }
    }

    #[inline]
    pub(crate) fn add(&self, other: &Shifted, arena: &mut Arena) -> Result<Self, Exhausted> {
        let number = &self.number + &other.number;
        match (self.form, other.form) {
            (form, Value::ZERO) | (Value::ZERO, form) => Ok(Shifted { number, form }),
            (a, b) => Ok(Shifted::new(arena.add(a, b)?, arena)?.shift(&number)),
        }
    }

    #[inline]
    pub(crate) fn subtract(&self, other: &Shifted, arena: &mut Arena) -> Result<Self, Exhausted> {
        let number = &self.number - &other.number;
        if other.form == Value::ZERO {
            return Ok(Shifted { number, ..*self });
        }
        let negative = Shifted::new(arena.negate(other.form)?, arena)?;
        Shifted { number, ..*self }.add(&negative, arena)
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
        arena: &mut Arena,
    ) -> Result<bool, Exhausted> {
        let (low, high) = if side == Side::Left { (other, self) } else { (self, other) };
        if low.number > high.number || low.form == high.form {
            return Ok(low.number <= high.number);
        }
        let lead = &high.number - &low.number;
        let stop = &lead + arena.stop(high.form, Side::Right);
        if stop > Dyadic::ZERO || stop < *arena.stop(low.form, Side::Right) {
            return Ok(stop > Dyadic::ZERO);
        }
        let high = Shifted { number: lead, form: high.form }.value(arena)?;
        arena.at_most(low.form, high)
    }
}

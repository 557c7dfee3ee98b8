//! A partisan position as the parts that a sum keeps apart.

use std::any::Any;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::followers::{heap_bytes, move_cost};
use crate::game::partisan::Partisan;
use crate::outcome::Side;
use crate::value::{Dyadic, Mixed};

/// Games whose sum equals a position. A [`Sum`](crate::game::Sum) finds who wins without adding them
/// up, so it needs no canonical form but theirs. See [`Partisan::terms`] for an example.
#[derive(Clone, Default)]
pub struct Terms {
    pub(super) values: Vec<Mixed>,
    pub(super) positions: Vec<Rc<dyn AnyPosition>>,
    pub(super) near_numbers: Vec<Rc<dyn NearNumber>>,
}

impl fmt::Debug for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Terms").field("values", &self.values).finish_non_exhaustive()
    }
}

impl From<Mixed> for Terms {
    fn from(value: Mixed) -> Self {
        Terms::of_values(vec![value])
    }
}

impl Terms {
    /// Adds a value from the context's arena.
    pub fn add_value(&mut self, value: Mixed) {
        self.values.push(value);
    }

    /// Adds a position that is to be searched by its rules, unless its value turns out to be cheap.
    pub fn add_position(&mut self, position: impl Partisan) {
        self.positions.push(Rc::new(position));
    }

    pub(super) fn of_values(values: Vec<Mixed>) -> Self {
        Terms { values, ..Terms::default() }
    }

    pub(crate) fn near(part: Rc<dyn NearNumber>) -> Self {
        Terms { near_numbers: vec![part], ..Terms::default() }
    }

    pub(super) fn of_all(parts: &[Terms]) -> Self {
        let mut all = Terms::default();
        for part in parts {
            all.values.extend(&part.values);
            all.positions.extend_from_slice(&part.positions);
            all.near_numbers.extend_from_slice(&part.near_numbers);
        }
        all
    }

    /// The one value, if there is nothing else.
    pub(super) fn as_value(&self) -> Option<Mixed> {
        match self.values[..] {
            [only] if self.positions.is_empty() && self.near_numbers.is_empty() => Some(only),
            _ => None,
        }
    }
}

/// A part that differs from a number by an infinitesimal at most. The number is far cheaper than the
/// value, and most often decides who wins. Each method keeps what it has worked out.
pub(crate) trait NearNumber: Any {
    fn number(&self, context: &mut Context) -> Result<Dyadic, Error>;

    /// How its number compares with `other`, which may be cheaper still.
    fn compare(&self, other: &Dyadic, context: &mut Context) -> Result<Ordering, Error>;

    /// Values whose sum it equals.
    fn values(&self, context: &mut Context) -> Result<Vec<Mixed>, Error>;
}

/// The negative of a part that is near a number.
pub(super) struct Negative(pub(super) Rc<dyn NearNumber>);

impl NearNumber for Negative {
    fn number(&self, context: &mut Context) -> Result<Dyadic, Error> {
        Ok(-&self.0.number(context)?)
    }

    fn compare(&self, other: &Dyadic, context: &mut Context) -> Result<Ordering, Error> {
        Ok(self.0.compare(&-other, context)?.reverse())
    }

    fn values(&self, context: &mut Context) -> Result<Vec<Mixed>, Error> {
        let mut values = self.0.values(context)?;
        for value in &mut values {
            value.game = context.arena().negate(value.game)?;
        }
        Ok(values)
    }
}

/// A position of any partisan game.
pub(super) trait AnyPosition: Any {
    fn options(&self, side: Side, context: &mut Context) -> Result<Vec<Terms>, Error>;

    fn value(&self, context: &mut Context) -> Result<Mixed, Error>;

    /// As [`Partisan::wins_second`]. There is no answer unless all `parts` are of its own game.
    fn wins_second_among(
        &self,
        side: Side,
        parts: &[&dyn AnyPosition],
        values: &[Mixed],
        context: &mut Context,
    ) -> Result<Option<bool>, Error>;

    fn bytes(&self) -> usize;

    fn equals(&self, other: &dyn Any) -> bool;

    fn write_hash(&self, hasher: &mut dyn Hasher);
}

impl<G: Partisan> AnyPosition for G {
    fn options(&self, side: Side, context: &mut Context) -> Result<Vec<Terms>, Error> {
        let mut options = Vec::new();
        for played in self.moves() {
            context.budget().spend(move_cost(self))?;
            if self.allows(side, &played) {
                options.push(self.play(&played)?.terms(context)?);
                let each = 2 * size_of::<Terms>() + self.bytes();
                context.budget().hold(options.len().saturating_mul(each))?;
            }
        }
        Ok(options)
    }

    fn value(&self, context: &mut Context) -> Result<Mixed, Error> {
        Partisan::value(self, context)
    }

    fn wins_second_among(
        &self,
        side: Side,
        parts: &[&dyn AnyPosition],
        values: &[Mixed],
        context: &mut Context,
    ) -> Result<Option<bool>, Error> {
        let own = parts.iter().map(|&part| (part as &dyn Any).downcast_ref::<G>());
        match Option::<Vec<&G>>::from_iter(own) {
            Some(parts) => G::wins_second(side, &parts, values, context),
            None => Ok(None),
        }
    }

    fn bytes(&self) -> usize {
        size_of::<G>() + heap_bytes(self)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn write_hash(&self, mut hasher: &mut dyn Hasher) {
        self.hash(&mut hasher);
    }
}

impl PartialEq for dyn AnyPosition {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

impl Eq for dyn AnyPosition {}

impl Hash for dyn AnyPosition {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.write_hash(hasher);
    }
}

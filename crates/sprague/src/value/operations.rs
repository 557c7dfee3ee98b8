//! The arena's operations beyond sums and comparisons. Each works on the canonical form.

use crate::budget::Exhausted;
use crate::outcome::Side;
use crate::value::arena::{Arena, Value};
use crate::value::dyadic::Dyadic;

impl Arena {
    /// `value` cooled `by` a number t: every move pays a tax of t, until the game freezes at its
    /// mean. An integer stays as it is.
    ///
    /// # Errors
    ///
    /// [`Exhausted::BadTemperature`] unless `by` is a number of at least -1. Below 0 it has the limits
    /// of [`Arena::heat`].
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// let game = arena.parse("{3|-1}")?;
    /// let one = arena.number(1.into());
    /// assert_eq!(arena.cool(game, one)?, arena.parse("{2|0}")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cool(&mut self, value: Value, by: Value) -> Result<Value, Exhausted> {
        let id = self.store.cooled(self.id(value)?, self.id(by)?)?;
        Ok(self.value(id))
    }

    /// `value` heated `by` any game t: every move earns t, until play reaches a number.
    ///
    /// # Errors
    ///
    /// [`Exhausted::TooManyFollowers`] if it would go through a nimber above `*256`, or more than
    /// 10,000 ups.
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// let up = arena.parse("^")?;
    /// let one = arena.number(1.into());
    /// assert_eq!(arena.heat(up, one)?, arena.parse("{1||0|-2}")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn heat(&mut self, value: Value, by: Value) -> Result<Value, Exhausted> {
        let id = self.store.heated(self.id(value)?, self.id(by)?)?;
        Ok(self.value(id))
    }

    /// `value` overheated `from` a game s `to` a game t: every move earns t, until play reaches an
    /// integer, which becomes that many copies of s.
    ///
    /// # Errors
    ///
    /// As [`Arena::heat`], and also for a number with more than 10,000 binary places, or for more
    /// than 10,000 copies of a game. Any count is allowed if 16 copies add up to a number, ups and a
    /// nimber.
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// let [half, from, to] = ["1/2", "1*", "1"].map(|text| arena.parse(text).unwrap());
    /// assert_eq!(arena.overheat(half, from, to)?, arena.parse("{1|*}")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn overheat(&mut self, value: Value, from: Value, to: Value) -> Result<Value, Exhausted> {
        let id = self.store.overheated(self.id(value)?, self.id(from)?, self.id(to)?)?;
        Ok(self.value(id))
    }

    /// The Norton product, which is `value` copies of `unit` even if `value` is no integer.
    ///
    /// # Errors
    ///
    /// [`Exhausted::UnitNotPositive`] unless `unit` is above 0. It has the limits of
    /// [`Arena::overheat`].
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// let [half, up] = ["1/2", "^"].map(|text| arena.parse(text).unwrap());
    /// let product = arena.norton_product(half, up)?;
    /// assert_eq!(arena.add(product, product)?, up);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn norton_product(&mut self, value: Value, unit: Value) -> Result<Value, Exhausted> {
        let id = self.store.norton_product(self.id(value)?, self.id(unit)?)?;
        Ok(self.value(id))
    }

    /// The reduced canonical form: the simplest game that differs from `value` by an infinitesimal.
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// let game = arena.parse("{1*|^}")?;
    /// assert_eq!(arena.reduced(game)?, arena.parse("{1|0}")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reduced(&mut self, value: Value) -> Result<Value, Exhausted> {
        let id = self.store.reduced(self.id(value)?)?;
        Ok(self.value(id))
    }

    /// The birthday, which is the most moves that can be made in the canonical form. It is an integer
    /// of any size. O(the followers' options), and O(digits) on numbers, ups and nimbers.
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// let game = arena.parse("{3/4|*}")?;
    /// assert_eq!(arena.birthday(game)?, 4.into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn birthday(&mut self, value: Value) -> Result<Dyadic, Exhausted> {
        self.store.birthday(self.id(value)?)
    }

    /// What `side` gains by each of its options in the canonical form: the option less the game for
    /// Left, and the game less the option for Right. The order is that of
    /// [`Mixed::ordered_options`](crate::value::Mixed::ordered_options).
    ///
    /// ```
    /// # use sprague::{value::Arena, Side};
    /// let mut arena = Arena::default();
    /// let up = arena.parse("^")?;
    /// assert_eq!(arena.incentives(up, Side::Right)?, [arena.parse("^*")?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn incentives(&mut self, value: Value, side: Side) -> Result<Vec<Value>, Exhausted> {
        let incentives = self.store.incentives(self.id(value)?, side)?;
        Ok(incentives.into_iter().map(|id| self.value(id)).collect())
    }
}

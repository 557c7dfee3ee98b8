//! The public face of canonical forms, which checks that each value is its arena's own.

use std::cmp::Ordering;
use std::collections::hash_map::RandomState;
use std::fmt;
use std::hash::BuildHasher;

use crate::budget::{Budget, Exhausted};
use crate::outcome::{Outcome, Side};
use crate::value::dyadic::Dyadic;
use crate::value::store::{Id, Nus, Store};
use crate::value::thermograph::Thermograph;

/// Tells arenas apart. It is random, because a counter would be global state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tag(u64);

/// A canonical form. Two from one arena are equal games just if they are `==`.
///
/// It knows its arena, and any other arena refuses it: a method that returns a `Result` gives
/// [`Exhausted::ForeignValue`], and one that returns an `Option` gives `None`.
///
/// ```
/// use sprague::{value::Arena, Exhausted};
/// let star = Arena::default().nimber(1);
/// assert_eq!(Arena::default().outcome(star), Err(Exhausted::ForeignValue));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Value(Tag, Id);

impl Value {
    /// Zero, in every arena.
    pub const ZERO: Value = Value(Tag(0), Id::ZERO);
}

/// Owns canonical forms, and remembers what has been worked out about them.
///
/// An operation costs up to the product of its operands' numbers of followers, times a comparison
/// for each pair of options; on numbers, ups and nimbers it is O(digits). It fails only when the
/// arena's budget is spent, a fixed limit is passed, or a [`Value`] is from another arena.
/// Recursion moves to the heap as it deepens, and counts as memory. See
/// [the module](crate::value) for an example.
pub struct Arena {
    tag: Tag,
    pub(crate) store: Store,
}

impl Default for Arena {
    fn default() -> Self {
        Arena::new(Budget::default())
    }
}

impl fmt::Debug for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena").field("forms", &self.store.nodes.len()).finish_non_exhaustive()
    }
}

impl Arena {
    /// An arena whose work is limited by `budget`. O(1).
    ///
    /// ```
    /// use sprague::{value::Arena, Budget};
    /// let mut arena = Arena::new(Budget::default().memory(1));
    /// assert!(arena.parse("{1|0}").is_err());
    /// *arena.budget() = Budget::default();
    /// assert!(arena.parse("{1|0}").is_ok());
    /// ```
    pub fn new(budget: Budget) -> Self {
        Arena { tag: Tag(RandomState::new().hash_one(0u8)), store: Store::new(budget) }
    }

    pub(crate) fn tag(&self) -> Tag {
        self.tag
    }

    /// The way in: where the store has `value`, if it is this arena's.
    #[inline]
    pub(crate) fn id(&self, Value(tag, id): Value) -> Result<Id, Exhausted> {
        if tag == self.tag || id == Id::ZERO {
            Ok(id)
        } else {
            Err(Exhausted::ForeignValue)
        }
    }

    /// The way out: one of the store's forms, marked as this arena's.
    #[inline]
    pub(crate) fn value(&self, id: Id) -> Value {
        if id == Id::ZERO {
            Value::ZERO
        } else {
            Value(self.tag, id)
        }
    }

    /// The budget, to spend from or to renew; see [`Arena::new`]. O(1).
    pub fn budget(&mut self) -> &mut Budget {
        &mut self.store.budget
    }

    /// A number as a game. O(digits).
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// let two = arena.number(2.into());
    /// let star = arena.nimber(3);
    /// assert_eq!((arena.as_number(two), arena.as_number(star)), (Some(&2.into()), None));
    /// assert_eq!((arena.as_nimber(two), arena.as_nimber(star)), (None, Some(3)));
    /// ```
    #[inline]
    pub fn number(&mut self, number: Dyadic) -> Value {
        let id = self.store.number(number);
        self.value(id)
    }

    /// A Nim heap as a game. O(1); see [`Arena::number`] for an example.
    pub fn nimber(&mut self, star: u128) -> Value {
        let id = self.store.nimber(star);
        self.value(id)
    }

    pub(super) fn nus(&mut self, nus: Nus) -> Value {
        let id = self.store.nus(nus);
        self.value(id)
    }

    /// The game in which Left and Right have these options.
    ///
    /// ```
    /// # use sprague::value::{Arena, Value};
    /// let mut arena = Arena::default();
    /// assert_eq!(arena.game(&[Value::ZERO], &[Value::ZERO]), Ok(arena.nimber(1)));
    /// ```
    pub fn game(&mut self, left: &[Value], right: &[Value]) -> Result<Value, Exhausted> {
        let mut options = Vec::with_capacity(left.len() + right.len());
        for &option in left.iter().chain(right) {
            options.push(self.id(option)?);
        }
        let (left, right) = options.split_at(left.len());
        let id = self.store.game(left, right)?;
        Ok(self.value(id))
    }

    /// The number that `value` is, if any. O(1); see [`Arena::number`] for an example.
    pub fn as_number(&self, value: Value) -> Option<&Dyadic> {
        self.store.as_number(self.id(value).ok()?)
    }

    /// The Nim heap that `value` is, if any. O(1); see [`Arena::number`] for an example.
    pub fn as_nimber(&self, value: Value) -> Option<u128> {
        self.store.as_nimber(self.id(value).ok()?)
    }

    pub(super) fn as_nus(&self, value: Value) -> Option<&Nus> {
        self.store.as_nus(self.id(value).ok()?)
    }

    /// The number that play reaches when `side` starts. O(1).
    ///
    /// ```
    /// # use sprague::{value::Arena, Side};
    /// let mut arena = Arena::default();
    /// let game = arena.parse("{3||2|1}").unwrap();
    /// assert_eq!(arena.try_stop(game, Side::Right), Ok(&2.into()));
    /// assert_eq!(arena.options(game, Side::Left).unwrap(), [arena.number(3.into())]);
    /// ```
    pub fn try_stop(&self, value: Value, side: Side) -> Result<&Dyadic, Exhausted> {
        Ok(self.store.stop(self.id(value)?, side))
    }

    /// As [`Arena::try_stop`], except that it gives 0 for a value from another arena.
    #[deprecated(note = "use `try_stop`, which reports a value from another arena")]
    pub fn stop(&self, value: Value, side: Side) -> &Dyadic {
        self.store.stop(self.id(value).unwrap_or(Id::ZERO), side)
    }

    /// The options of `side` in the canonical form. O(options); see [`Arena::try_stop`] for an
    /// example.
    pub fn options(&mut self, value: Value, side: Side) -> Result<Vec<Value>, Exhausted> {
        let options = self.store.options(self.id(value)?, side)?;
        Ok(options.iter().map(|&id| self.value(id)).collect())
    }

    /// The sum; see [the module](crate::value) for an example. For a large nimber beside a game
    /// that is not a number, up or nimber, use [`Mixed`](crate::value::Mixed).
    pub fn add(&mut self, a: Value, b: Value) -> Result<Value, Exhausted> {
        let id = self.store.add(self.id(a)?, self.id(b)?)?;
        Ok(self.value(id))
    }

    /// The game with the players' parts exchanged.
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// let game = arena.parse("{^|*}").unwrap();
    /// assert_eq!(arena.negate(game).unwrap(), arena.parse("{*|v}").unwrap());
    /// ```
    pub fn negate(&mut self, value: Value) -> Result<Value, Exhausted> {
        let id = self.store.negate(self.id(value)?)?;
        Ok(self.value(id))
    }

    /// The game in which a move in `base` removes `top`. That depends on the base's form, and this
    /// takes its canonical form.
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// let star = arena.nimber(1);
    /// let one = arena.number(1.into());
    /// assert_eq!(arena.ordinal_sum(star, one).unwrap(), arena.parse("^*").unwrap());
    /// ```
    pub fn ordinal_sum(&mut self, base: Value, top: Value) -> Result<Value, Exhausted> {
        let id = self.store.ordinal_sum(self.id(base)?, self.id(top)?)?;
        Ok(self.value(id))
    }

    /// How `a` compares with `b`; none if they are confused.
    ///
    /// ```
    /// # use sprague::value::{Arena, Value};
    /// let mut arena = Arena::default();
    /// let up = arena.parse("^").unwrap();
    /// let star = arena.nimber(1);
    /// assert_eq!(arena.compare(up, Value::ZERO), Ok(Some(std::cmp::Ordering::Greater)));
    /// assert_eq!(arena.compare(up, star), Ok(None));
    /// ```
    pub fn compare(&mut self, a: Value, b: Value) -> Result<Option<Ordering>, Exhausted> {
        self.store.compare(self.id(a)?, self.id(b)?)
    }

    /// Who wins; see [the module](crate::value) for an example.
    pub fn outcome(&mut self, value: Value) -> Result<Outcome, Exhausted> {
        self.store.outcome(self.id(value)?)
    }

    /// Whether `side` likes `a` at least as well as `b`.
    ///
    /// ```
    /// # use sprague::{value::{Arena, Value}, Side};
    /// let mut arena = Arena::default();
    /// let down = arena.parse("v").unwrap();
    /// assert_eq!(arena.is_as_good(Side::Right, down, Value::ZERO), Ok(true));
    /// ```
    #[inline]
    pub fn is_as_good(&mut self, side: Side, a: Value, b: Value) -> Result<bool, Exhausted> {
        self.store.is_as_good(side, self.id(a)?, self.id(b)?)
    }

    /// The thermograph, with the mean and temperature. O(followers times corners); see
    /// [the module](crate::value) for an example.
    pub fn thermograph(&mut self, value: Value) -> Result<Thermograph, Exhausted> {
        self.store.thermograph(self.id(value)?)
    }

    /// The atomic weight, which is itself a game; none unless `value` is all-small.
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// let game = arena.parse("{^^|v}").unwrap();
    /// assert_eq!(arena.atomic_weight(game), Ok(arena.parse("1/2").ok()));
    /// ```
    pub fn atomic_weight(&mut self, value: Value) -> Result<Option<Value>, Exhausted> {
        let weight = self.store.atomic_weight(self.id(value)?)?;
        Ok(weight.map(|id| self.value(id)))
    }

    /// Text that reads back as `value`. It is none where the form would pass `most` bytes or nest
    /// too deep to read; a number is always written. O(`most` times the depth). See
    /// [the module](crate::value) for an example.
    pub fn text(&self, value: Value, most: usize) -> Option<String> {
        self.store.text(self.id(value).ok()?, most)
    }
}

//! A game beside a Nim heap that may be far too large to write out.

use crate::budget::Exhausted;
use crate::outcome::{Outcome, Side};
use crate::value::arena::{Arena, Value};
use crate::value::store::Nus;

/// The sum of `game` and the nimber `star`, kept apart. Its operations cost what the arena's do on
/// `game` alone, and like them they refuse a game from another arena.
///
/// ```
/// use sprague::{value::{Arena, Mixed}, Outcome};
///
/// let mut arena = Arena::default();
/// let sum = Mixed { game: arena.parse("+-1")?, star: 1 << 60 };
/// assert_eq!(sum.outcome(&mut arena)?, Outcome::Next);
/// assert_eq!(sum.text(&mut arena, 100)?.unwrap(), "+-1+*1152921504606846976");
/// assert_eq!(sum.add(sum, &mut arena)?.outcome(&mut arena)?, Outcome::Previous);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mixed {
    /// Any game.
    pub game: Value,
    /// The size of the heap.
    pub star: u128,
}

/// A sum with a nimber up to this is written as one canonical form.
const LARGEST_MERGED: u128 = 32;

impl From<Value> for Mixed {
    fn from(game: Value) -> Self {
        Mixed { game, star: 0 }
    }
}

impl Mixed {
    /// The same sum, with the nimber of a number, up and nimber moved into `star`.
    #[must_use]
    pub(crate) fn split(self, arena: &mut Arena) -> Self {
        match arena.as_nus(self.game).cloned() {
            Some(nus) => {
                Mixed { star: self.star ^ nus.star, game: arena.nus(Nus { star: 0, ..nus }) }
            }
            None => self,
        }
    }

    /// The same sum, as one canonical form wherever that stays small.
    pub fn merged(self, arena: &mut Arena) -> Result<Self, Exhausted> {
        arena.id(self.game)?;
        if self.star <= LARGEST_MERGED || arena.as_nus(self.game).is_some() {
            return self.expand(arena).map(Mixed::from);
        }
        Ok(self)
    }

    /// The same sum, in the shape that [`Mixed::options`] needs: a heap is kept apart only beside a
    /// number, or where it is too large to write into the canonical form.
    pub fn simplified(self, arena: &mut Arena) -> Result<Self, Exhausted> {
        let whole = self.merged(arena)?;
        let split = whole.split(arena);
        Ok(if arena.as_number(split.game).is_some() { split } else { whole })
    }

    /// The options of `side` in a [`simplified`](Mixed::simplified) sum, apart from the moves to a
    /// smaller `star`, which both sides have.
    ///
    /// ```
    /// use sprague::{value::{Arena, Mixed}, Side};
    /// let mut arena = Arena::default();
    /// let sum = Mixed { game: arena.parse("{1|0}")?, star: 100 }.simplified(&mut arena)?;
    /// let after = Mixed { game: arena.parse("1")?, star: 100 };
    /// assert_eq!(sum.options(Side::Left, &mut arena)?, [after]);
    /// assert!(sum.has_option(Side::Left, after, &mut arena)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn options(self, side: Side, arena: &mut Arena) -> Result<Vec<Self>, Exhausted> {
        // Beside a heap, nobody moves in a number.
        if self.star > 0 && arena.as_number(self.game).is_some() {
            return Ok(Vec::new());
        }
        let options = arena.options(self.game, side)?;
        Ok(options.into_iter().map(|game| Mixed { game, ..self }).collect())
    }

    /// The same options, in an order that depends on nothing but their values. In an expression,
    /// `LeftOption(G,1)` is the first of Left's.
    ///
    /// ```
    /// use sprague::{value::{Arena, Mixed}, Side};
    /// let mut arena = Arena::default();
    /// let options = Mixed::from(arena.parse("{*,0|0}")?).ordered_options(Side::Left, &mut arena)?;
    /// assert_eq!(options[1].game, arena.parse("LeftOption(^*,2)")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ordered_options(self, side: Side, arena: &mut Arena) -> Result<Vec<Self>, Exhausted> {
        if self.options(side, arena)?.is_empty() {
            return Ok(Vec::new());
        }
        let options = arena.store.ordered_options(arena.id(self.game)?, side)?;
        Ok(options.into_iter().map(|id| Mixed { game: arena.value(id), ..self }).collect())
    }

    /// Whether `side` can move from a [`simplified`](Mixed::simplified) sum to a game that equals
    /// `after`. See [`Mixed::options`] for an example.
    pub fn has_option(self, side: Side, after: Self, arena: &mut Arena) -> Result<bool, Exhausted> {
        let after = after.split(arena);
        for option in self.options(side, arena)? {
            let option = option.split(arena);
            // Canonical forms are equal only if they are the same, which spares a subtraction.
            let is_equal = if option.star == after.star {
                option.game == after.game
            } else {
                option.nimber_from(after, arena)? == Some(0)
            };
            if is_equal {
                return Ok(true);
            }
        }
        if self.star == 0 {
            return Ok(false);
        }
        Ok(after.nimber_from(self.game.into(), arena)?.is_some_and(|heap| heap < self.star))
    }

    /// The difference of two, if it is a nimber.
    fn nimber_from(self, other: Self, arena: &mut Arena) -> Result<Option<u128>, Exhausted> {
        let games = [arena.id(self.game)?, arena.id(other.game)?];
        if games[0] == games[1] {
            return Ok(Some(self.star ^ other.star));
        }
        let store = &arena.store;
        if Side::BOTH
            .into_iter()
            .any(|side| store.stop(games[0], side) != store.stop(games[1], side))
        {
            return Ok(None);
        }
        let difference = self.subtract(other, arena)?.split(arena);
        Ok((difference.game == Value::ZERO).then_some(difference.star))
    }

    /// One canonical form, at a cost of up to the cube of `star`.
    pub fn expand(self, arena: &mut Arena) -> Result<Value, Exhausted> {
        let star = arena.nimber(self.star);
        arena.add(self.game, star)
    }

    /// The sum of two.
    pub fn add(self, other: Self, arena: &mut Arena) -> Result<Self, Exhausted> {
        let a = self.split(arena);
        let b = other.split(arena);
        Ok(Mixed { game: arena.add(a.game, b.game)?, star: a.star ^ b.star })
    }

    /// Who wins.
    pub fn outcome(self, arena: &mut Arena) -> Result<Outcome, Exhausted> {
        let star = arena.nimber(self.star);
        let left_wins_first = !arena.is_as_good(Side::Right, self.game, star)?;
        let right_wins_first = !arena.is_as_good(Side::Left, self.game, star)?;
        Ok(Outcome::new(left_wins_first, right_wins_first))
    }

    /// A nimber from which all compare alike with `game`.
    pub(crate) fn remote(self, arena: &Arena) -> Result<u64, Exhausted> {
        Ok(arena.store.node(arena.id(self.game)?).remote)
    }

    /// The difference of two.
    pub(crate) fn subtract(self, other: Self, arena: &mut Arena) -> Result<Self, Exhausted> {
        self.add(Mixed { game: arena.negate(other.game)?, ..other }, arena)
    }

    /// As [`Arena::text`], with a large nimber as a term of its own.
    pub fn text(self, arena: &mut Arena, most: usize) -> Result<Option<String>, Exhausted> {
        let Mixed { game, star } = self.merged(arena)?;
        Ok(arena
            .text(game, most)
            .map(|text| if star == 0 { text } else { format!("{text}+*{star}") }))
    }
}

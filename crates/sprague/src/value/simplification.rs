//! The way from a game as it was written to its canonical form, one option at a time.

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::outcome::Side;
use crate::value::arena::{Arena, Value};
use crate::value::dyadic::STEPS_PER_OPERATION;
use crate::value::followers::LARGEST_NIMBER;

/// A game in braces, whose options are each in canonical form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Braces {
    /// Left's options.
    pub left: Vec<Value>,
    /// Right's options.
    pub right: Vec<Value>,
}

/// A change to one side's options that keeps a game's value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Simplification {
    /// An option goes, since another is at least as good.
    Dominated {
        /// Whose option it is.
        side: Side,
        /// The option that goes.
        option: Value,
        /// The one that is at least as good.
        by: Value,
    },
    /// An option is bypassed, since the opponent can answer it with no loss.
    Reversible {
        /// Whose option it is.
        side: Side,
        /// The option that goes.
        option: Value,
        /// The opponent's answer, which the opponent likes at least as well as the game.
        through: Value,
        /// The side's options in that answer, which take the option's place.
        replacements: Vec<Value>,
    },
}

impl Braces {
    fn sides(&mut self) -> BySide<&mut Vec<Value>> {
        BySide { left: &mut self.left, right: &mut self.right }
    }

    /// Drops a dominated option or else bypasses a reversible one, and says which. There is none once
    /// the game is in canonical form. O(options^2) comparisons.
    ///
    /// # Errors
    ///
    /// [`Exhausted::TooManyFollowers`] if it would list the options of a nimber above `*256`.
    ///
    /// ```
    /// use sprague::value::{Arena, Expression, Simplification};
    /// let arena = &mut Arena::default();
    /// let mut game = "{0,1|3}".parse::<Expression>()?.braces(arena)?.remove(0);
    /// assert!(matches!(game.simplify(arena)?, Some(Simplification::Dominated { .. })));
    /// assert!(matches!(game.simplify(arena)?, Some(Simplification::Reversible { .. })));
    /// assert_eq!(game.simplify(arena)?, None);
    /// assert_eq!((game.left, game.right), (vec![arena.number(1.into())], vec![]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn simplify(&mut self, arena: &mut Arena) -> Result<Option<Simplification>, Exhausted> {
        for side in Side::BOTH {
            if let Some(step) = drop_dominated(side, self.sides()[side], arena)? {
                return Ok(Some(step));
            }
        }
        let game = arena.game(&self.left, &self.right)?;
        for side in Side::BOTH {
            if let Some(step) = bypass_reversible(side, self.sides()[side], game, arena)? {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }
}

fn drop_dominated(
    side: Side,
    options: &mut Vec<Value>,
    arena: &mut Arena,
) -> Result<Option<Simplification>, Exhausted> {
    for (at, &option) in options.iter().enumerate() {
        for (other, &by) in options.iter().enumerate() {
            arena.budget().spend(STEPS_PER_OPERATION)?;
            if other != at && arena.is_as_good(side, by, option)? {
                options.remove(at);
                return Ok(Some(Simplification::Dominated { side, option, by }));
            }
        }
    }
    Ok(None)
}

fn bypass_reversible(
    side: Side,
    options: &mut Vec<Value>,
    game: Value,
    arena: &mut Arena,
) -> Result<Option<Simplification>, Exhausted> {
    for (at, &option) in options.iter().enumerate() {
        for through in few_options(option, !side, arena)? {
            if arena.is_as_good(!side, through, game)? {
                let replacements = few_options(through, side, arena)?;
                options.splice(at..=at, replacements.clone());
                return Ok(Some(Simplification::Reversible {
                    side,
                    option,
                    through,
                    replacements,
                }));
            }
        }
    }
    Ok(None)
}

fn few_options(value: Value, side: Side, arena: &mut Arena) -> Result<Vec<Value>, Exhausted> {
    if arena.as_nus(value).is_some_and(|nus| nus.ups == 0 && nus.star > LARGEST_NIMBER) {
        return Err(Exhausted::TooManyFollowers);
    }
    arena.options(value, side)
}

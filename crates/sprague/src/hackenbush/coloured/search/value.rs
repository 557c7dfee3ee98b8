//! Finds a knot's value from comparisons alone.

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::hackenbush::coloured::blocks::KnotId;
use crate::hackenbush::coloured::search::Search;
use crate::outcome::Side;
use crate::value::{Dyadic, Id, Shifted, Store};

/// Once a guess has this many options, it gains only real ones.
const MOST_GUESSED_OPTIONS: usize = 64;

impl Search {
    pub(super) fn knot_value(&mut self, id: KnotId) -> Result<Id, Exhausted> {
        if let Some(known) = self.knots[id].value {
            return Ok(known);
        }
        let value = if self.knots[id].is_number {
            let number = self.find_number(id)?;
            self.arena.store.number(number)
        } else {
            Store::deeper(self, |search| search.find_game(id))?
        };
        self.knots[id].set_value(value, &mut self.arena.store);
        Ok(value)
    }

    /// Walks down the tree of numbers, by guessing the simplest number that is not ruled out. No
    /// guess is more complex than the value, and simple targets are the cheapest to compare with.
    fn find_number(&mut self, id: KnotId) -> Result<Dyadic, Exhausted> {
        let mut too_low = None;
        let mut too_high = None;
        loop {
            let guess = Shifted::from(Dyadic::simplest(too_low.as_ref(), too_high.as_ref()));
            self.arena.store.budget.spend(guess.number.steps())?;
            if !self.is_as_good(Side::Left, id, &guess)? {
                too_high = Some(guess.number);
            } else if !self.is_as_good(Side::Right, id, &guess)? {
                too_low = Some(guess.number);
            } else {
                return Ok(guess.number);
            }
        }
    }

    /// Builds a guess from *gift horses*: games that a side could be given as extra options of the
    /// knot without changing its value. By the gift horse principle, those are the games that the
    /// side does not like at least as well as the knot.
    ///
    /// A side *beats* the guess if it has a real option that it likes at least as well as the guess.
    /// When neither side does, the guess is right. For in `knot - guess`, a first move in the knot
    /// loses because it does not beat the guess, and a first move in the guess loses because it is
    /// to a gift horse.
    ///
    /// A side that beats the guess gets another gift horse, and there are two to choose from. The
    /// real option is one, because no option is as good for its mover as the game that it comes from.
    /// The beaten guess is one too, or else the real option would be as good as the knot itself. The
    /// guess is free, where the real option has to be worked out, so it is given when it is a number
    /// and keeps the next guess simple.
    ///
    /// The loop ends. Only [`MOST_GUESSED_OPTIONS`] guesses are given. After that each round gives a
    /// real option, and one that has been given beats no later guess.
    fn find_game(&mut self, id: KnotId) -> Result<Id, Exhausted> {
        const UNBEATEN: BySide<bool> = BySide { left: false, right: false };
        let mut gifts = BySide::<Vec<Id>>::default();
        let mut guess = Id::ZERO;
        let mut beat_last_guess = UNBEATEN;
        loop {
            let target = Shifted::new(guess, &mut self.arena.store)?;
            let beats = BySide::try_from_fn(|side| self.has_option_as_good(side, id, &target))?;
            if beats == UNBEATEN {
                return Ok(guess);
            }
            // Fractions can close in for ever, as 1/2, 1/4, 1/8... do above a value of up. Integers
            // cannot, since they soon pass the value.
            let is_closing_in = beats == beat_last_guess && !target.number.is_integer();
            let may_give_guess = target.is_number()
                && !is_closing_in
                && gifts.left.len() + gifts.right.len() < MOST_GUESSED_OPTIONS;
            for side in Side::BOTH {
                if !beats[side] {
                    continue;
                }
                let gift = if may_give_guess {
                    guess
                } else {
                    // The option that beat the guess has been moved to the front.
                    self.work_out_option(side, id, 0)?.value(&mut self.arena.store)?
                };
                gifts[side].push(gift);
            }
            guess = self.arena.store.game(&gifts.left, &gifts.right)?;
            beat_last_guess = beats;
        }
    }
}

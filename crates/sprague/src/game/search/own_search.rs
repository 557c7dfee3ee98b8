//! Hands a question to the game itself, which may have a quicker search than the general one.

use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::search::combination::{Combination, Multiple};
use crate::game::search::table::{Table, Term};
use crate::outcome::Side;
use crate::value::Mixed;

/// A game is not asked about a sum of more terms than this.
const MOST_TERMS: u64 = 64;

impl Table {
    /// Whether `side` wins `sum` as the second player, if its positions' game can tell.
    pub(super) fn ask_game(
        &self,
        side: Side,
        sum: &Combination,
        context: &mut Context,
    ) -> Result<Option<bool>, Error> {
        let multiples = &sum.shape.multiples;
        let terms: u64 =
            multiples.iter().map(|copies| u64::from(copies.count.unsigned_abs())).sum();
        if terms > MOST_TERMS {
            return Ok(None);
        }
        // A game knows its positions and not their negatives, so the question may need turning round.
        let mut positions = multiples.iter().filter(|copies| self.profile(copies.term).is_none());
        if positions.clone().all(|copies| copies.count < 0) {
            return self.ask_of_positive(!side, &sum.negative(), context);
        }
        if positions.any(|copies| copies.count < 0) {
            return Ok(None);
        }
        self.ask_of_positive(side, sum, context)
    }

    fn ask_of_positive(
        &self,
        side: Side,
        sum: &Combination,
        context: &mut Context,
    ) -> Result<Option<bool>, Error> {
        let arena = context.arena();
        let mut parts = Vec::new();
        let mut values = Vec::new();
        for &Multiple { term, count } in &sum.shape.multiples {
            let copies = count.unsigned_abs() as usize;
            match self[term] {
                Term::Position(ref position) => {
                    parts.extend(std::iter::repeat_n(&**position, copies))
                }
                Term::Form(form, _) => {
                    let form = if count < 0 { arena.store.negate(form)? } else { form };
                    values.extend(std::iter::repeat_n(Mixed::from(arena.value(form)), copies));
                }
            }
        }
        let rest = arena.store.nus(sum.nus());
        let rest = Mixed::from(arena.value(rest));
        if rest != Mixed::default() {
            values.push(rest.split(arena));
        }
        match parts.first() {
            Some(first) => first.wins_second_among(side, &parts, &values, context),
            None => Ok(None),
        }
    }
}

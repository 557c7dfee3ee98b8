//! A sum of any games, in normal play.

use std::fmt;

use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::impartial::Impartial;
use crate::game::partisan::Partisan;
use crate::game::summand::{ImpartialPart, PartisanPart, SumMove, Summand, ValuePart};
use crate::game::tally::Tally;
use crate::outcome::{Outcome, Side};
use crate::value::{Judge, Mixed};

/// Games side by side, where a move is made in any one. Every call on a sum must get the same
/// context. For misère play, see [`misere::Sum`](crate::misere::Sum).
///
/// ```
/// use sprague::game::{Context, Sum, Tally};
/// use sprague::hackenbush::coloured::{Colour::*, Picture};
/// use sprague::nim::{Nim, Take};
/// use sprague::{Outcome, Side};
///
/// let picture = Picture::new([(0, 1, Green), (1, 2, Blue)], [0])?;
/// let nim = Nim::new([3]);
/// let context = &mut Context::default();
/// let mut sum = Sum::default();
/// sum.add_partisan(&picture, context)?;
/// sum.add_impartial(&nim, context)?;
/// assert_eq!(sum.outcome(context)?, Outcome::Left);
/// let best = sum.judge_moves(Side::Left, &mut Tally::new(0), context)?.unwrap();
/// assert!(best.part == 1 && best.get::<Take>().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Sum<'a> {
    parts: Vec<Box<dyn Summand + 'a>>,
    values: Vec<Mixed>,
    whole: Mixed,
}

impl fmt::Debug for Sum<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sum").field("values", &self.values).finish_non_exhaustive()
    }
}

impl<'a> Sum<'a> {
    /// Works out an impartial game's Grundy number, and adds the game.
    pub fn add_impartial(
        &mut self,
        game: &'a impl Impartial,
        context: &mut Context,
    ) -> Result<(), Error> {
        let star = game.grundy(context)?;
        self.whole.star ^= star;
        self.values.push(Mixed { star, ..Mixed::default() });
        self.parts.push(Box::new(ImpartialPart(game)));
        Ok(())
    }

    /// Works out a partisan game's value, and adds the game.
    pub fn add_partisan(
        &mut self,
        game: &'a impl Partisan,
        context: &mut Context,
    ) -> Result<(), Error> {
        let value = game.value(context)?;
        self.add(Box::new(PartisanPart(game)), value, context)
    }

    /// Adds a value from the context's arena. Its move is the [`Mixed`] that is moved to.
    pub fn add_value(&mut self, value: Mixed, context: &mut Context) -> Result<(), Error> {
        let value = value.simplified(context.arena())?;
        self.add(Box::new(ValuePart(value)), value, context)
    }

    fn add(
        &mut self,
        part: Box<dyn Summand + 'a>,
        value: Mixed,
        context: &mut Context,
    ) -> Result<(), Error> {
        self.whole = self.whole.add(value, context.arena())?;
        self.values.push(value);
        self.parts.push(part);
        Ok(())
    }

    /// The value of the whole. Where every part is impartial, its `star` is the Grundy number.
    pub fn value(&self) -> Mixed {
        self.whole
    }

    /// The value of each part.
    pub fn values(&self) -> &[Mixed] {
        &self.values
    }

    /// Who wins.
    pub fn outcome(&self, context: &mut Context) -> Result<Outcome, Error> {
        Ok(self.whole.outcome(context.arena())?)
    }

    /// Tallies the moves with which `side` wins. Where every part is impartial, this needs no arena,
    /// and both sides have the same moves.
    pub fn winning_moves(
        &self,
        side: Side,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<(), Error> {
        let Some(games) = Option::<Vec<_>>::from_iter(self.parts.iter().map(|part| part.as_heap()))
        else {
            return self.judge_moves(side, tally, context).map(drop);
        };
        if self.whole.star != 0 {
            for (part, game) in games.into_iter().enumerate() {
                game.moves_to(part, self.values[part].star ^ self.whole.star, tally, context)?;
            }
        }
        Ok(())
    }

    /// Tallies the moves with which `side` wins, and returns a best move if `side` has any. That
    /// move wins if any does, and no other move beats it.
    pub fn judge_moves(
        &self,
        side: Side,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<Option<SumMove>, Error> {
        let rests = Mixed::others(&self.values, context.arena())?;
        let mut judge = Judge::new(side);
        let mut best = None;
        let mut heap_wins = Vec::new();
        for (part, summand) in self.parts.iter().enumerate() {
            let found = summand.tally_wins(part, rests[part], &mut judge, tally, context)?;
            best = found.leader.or(best);
            heap_wins.push(found.heap_win);
        }
        // Moves that change the sum by a nimber can be too many to show. They come last, when the
        // judge knows what they have to beat.
        for (part, win) in heap_wins.into_iter().enumerate() {
            best =
                self.parts[part].judge_heap(part, win, rests[part], &mut judge, context)?.or(best);
        }
        Ok(best)
    }
}

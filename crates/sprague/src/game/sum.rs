//! A sum of any games, in normal play.

use std::cmp::Ordering;
use std::fmt;

use crate::budget::Exhausted;
use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::impartial::Impartial;
use crate::game::judge::Judge;
use crate::game::partisan::Partisan;
use crate::game::search::{Combination, Whole};
use crate::game::summand::{ImpartialPart, PartisanPart, SumMove, Summand, ValuePart};
use crate::game::tally::Tally;
use crate::game::terms::Terms;
use crate::outcome::{Outcome, Side};
use crate::value::{Expression, Mixed};

/// Games side by side, where a move is made in any one. Every call on a sum must get the same
/// context. The outcome and the moves come from a search that keeps the parts apart, and so are often
/// in reach where the value is not. A call that fails at a limit keeps what it has proved.
///
/// For misère play, see [`misere::Sum`](crate::misere::Sum).
///
/// ```
/// use sprague::game::{Context, Sum};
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
/// let best = sum.best_move(Side::Left, context)?.unwrap();
/// assert!(best.part == 1 && best.get::<Take>().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Sum<'a> {
    parts: Vec<Box<dyn Summand + 'a>>,
    /// Those of each part.
    terms: Vec<Terms>,
    /// The search, which starts with the first question that needs it.
    whole: Option<Whole>,
}

impl fmt::Debug for Sum<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sum").field("terms", &self.terms).finish_non_exhaustive()
    }
}

impl<'a> Sum<'a> {
    /// Works out an impartial game's Grundy number, and adds the game.
    pub fn add_impartial(
        &mut self,
        game: &'a impl Impartial,
        context: &mut Context,
    ) -> Result<(), Error> {
        let grundy = game.grundy(context)?;
        self.add(ImpartialPart { game, grundy }, Mixed { star: grundy, ..Mixed::default() }.into());
        Ok(())
    }

    /// Finds a partisan game's [terms](Partisan::terms), and adds the game.
    pub fn add_partisan(
        &mut self,
        game: &'a impl Partisan,
        context: &mut Context,
    ) -> Result<(), Error> {
        self.add(PartisanPart(game), game.terms(context)?);
        Ok(())
    }

    /// Adds a value from the context's arena. Its move is the [`Mixed`] that is moved to.
    pub fn add_value(&mut self, value: Mixed, context: &mut Context) -> Result<(), Error> {
        let terms = Terms::from(value.split(context.arena()));
        self.add(ValuePart(terms.clone()), terms);
        Ok(())
    }

    /// Adds the value of an expression, as [`Sum::add_value`] does. If the expression is a sum, only
    /// its moves need its canonical form.
    pub fn add_expression(
        &mut self,
        expression: &Expression,
        context: &mut Context,
    ) -> Result<(), Error> {
        let terms = Terms::of_values(expression.summands(context.arena())?);
        self.add(ValuePart(terms.clone()), terms);
        Ok(())
    }

    fn add(&mut self, part: impl Summand + 'a, terms: Terms) {
        self.parts.push(Box::new(part));
        self.terms.push(terms);
        self.whole = None;
    }

    /// The Grundy number, if every part is impartial. Such a sum needs no arena.
    pub fn grundy(&self) -> Option<u128> {
        self.parts.iter().try_fold(0, |sum, part| Some(sum ^ part.as_impartial()?.grundy()))
    }

    /// The value of the whole. It fails early, with [`Exhausted::TooSlow`], if adding the terms has
    /// become so slow that the rest could not be added within the time limit.
    pub fn value(&mut self, context: &mut Context) -> Result<Mixed, Error> {
        if let Some(star) = self.grundy() {
            return Ok(Mixed { star, ..Mixed::default() });
        }
        let whole = start(&mut self.whole, &self.terms, context)?;
        whole.value(context)
    }

    /// The value of one part, counted from 0, if there are so many.
    pub fn part_value(
        &mut self,
        part: usize,
        context: &mut Context,
    ) -> Result<Option<Mixed>, Error> {
        let Some(terms) = self.terms.get(part) else { return Ok(None) };
        if let Some(value) = terms.as_value() {
            return Ok(Some(value));
        }
        let whole = start(&mut self.whole, &self.terms, context)?;
        let part = whole.combine(terms, context)?;
        whole.value_of(&part, context).map(Some)
    }

    /// Who wins.
    pub fn outcome(&mut self, context: &mut Context) -> Result<Outcome, Error> {
        Ok(Outcome::new(
            self.wins_first(Side::Left, context)?,
            self.wins_first(Side::Right, context)?,
        ))
    }

    /// How this sum compares with `other`; none if they are confused. It asks who wins their
    /// difference, so it seldom needs the value of either.
    ///
    /// ```
    /// use sprague::game::{Context, Heap, Sum};
    ///
    /// let context = &mut Context::default();
    /// let mut up = Sum::default();
    /// up.add_expression(&"^".parse()?, context)?;
    /// let mut heap = Sum::default();
    /// heap.add_impartial(&Heap(2), context)?;
    /// assert_eq!(up.compare(&heap, context)?, Some(std::cmp::Ordering::Greater));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn compare(&self, other: &Sum, context: &mut Context) -> Result<Option<Ordering>, Error> {
        let mut difference = Whole::difference(&self.terms, &other.terms, context)?;
        let is_at_least = difference.wins_second(Side::Left, &Combination::default(), context)?;
        let is_at_most = difference.wins_second(Side::Right, &Combination::default(), context)?;
        Ok(match (is_at_least, is_at_most) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        })
    }

    fn wins_first(&mut self, side: Side, context: &mut Context) -> Result<bool, Error> {
        if let Some(grundy) = self.grundy() {
            return Ok(grundy != 0);
        }
        let whole = start(&mut self.whole, &self.terms, context)?;
        Ok(!whole.wins_second(!side, &Combination::default(), context)?)
    }

    /// Tallies the moves with which `side` wins.
    pub fn winning_moves(
        &mut self,
        side: Side,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<(), Error> {
        if !self.wins_first(side, context)? {
            return Ok(());
        }
        if let Some(grundy) = self.grundy() {
            let games = self.parts.iter().filter_map(|part| part.as_impartial());
            for (part, game) in games.enumerate() {
                game.moves_to(part, game.grundy() ^ grundy, tally, context)?;
            }
            return Ok(());
        }
        let mut judge = Judge::of_wins(start(&mut self.whole, &self.terms, context)?, side);
        for (part, summand) in self.parts.iter().enumerate() {
            judge.turn_to(&self.terms[part]);
            summand.judge_moves(part, &mut judge, tally, context)?;
        }
        Ok(())
    }

    /// A move of `side` that wins if any does, and that no other beats. There is none only if `side`
    /// cannot move. It needs the values of the parts' terms, but not that of the whole.
    pub fn best_move(
        &mut self,
        side: Side,
        context: &mut Context,
    ) -> Result<Option<SumMove>, Error> {
        let mut judge =
            Judge::of_best(start(&mut self.whole, &self.terms, context)?, side, context)?;
        let mut best = None;
        for (part, summand) in self.parts.iter().enumerate() {
            judge.turn_to(&self.terms[part]);
            best = summand.judge_moves(part, &mut judge, &mut Tally::new(0), context)?.or(best);
        }
        // Moves that change the sum by a nimber can be too many to show. They come last, when the
        // judge knows what they have to beat.
        for (part, summand) in self.parts.iter().enumerate() {
            best = summand.best_in_heap(part, &mut judge, context)?.or(best);
        }
        Ok(best)
    }

    /// A judge of the winning moves in the first part.
    pub(crate) fn judge_of_wins(
        &mut self,
        side: Side,
        context: &mut Context,
    ) -> Result<Judge<'_>, Error> {
        let mut judge = Judge::of_wins(start(&mut self.whole, &self.terms, context)?, side);
        judge.turn_to(&self.terms[0]);
        Ok(judge)
    }

    /// A judge of the best move in the first part.
    pub(crate) fn judge_of_best(
        &mut self,
        side: Side,
        context: &mut Context,
    ) -> Result<Judge<'_>, Error> {
        let mut judge =
            Judge::of_best(start(&mut self.whole, &self.terms, context)?, side, context)?;
        judge.turn_to(&self.terms[0]);
        Ok(judge)
    }
}

fn start<'w>(
    whole: &'w mut Option<Whole>,
    terms: &[Terms],
    context: &mut Context,
) -> Result<&'w mut Whole, Error> {
    match whole {
        Some(started) if started.arena != context.arena().tag() => {
            Err(Exhausted::ForeignValue.into())
        }
        Some(started) => Ok(started),
        None => Ok(whole.insert(Whole::new(terms, context)?)),
    }
}

//! The kinds of part that a sum can have, behind one trait, and a move in any of them.

use std::any::Any;
use std::sync::Arc;

use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::heap::Heap;
use crate::game::impartial::Impartial;
use crate::game::partisan::Partisan;
use crate::game::stars;
use crate::game::tally::Tally;
use crate::value::{Judge, Mixed};

/// A move in one part of a [`Sum`](crate::game::Sum).
#[derive(Clone, Debug)]
pub struct SumMove {
    /// The part, counted from 0 in the order that they were added.
    pub part: usize,
    own: Arc<dyn Any + Send + Sync>,
}

impl SumMove {
    /// The move `own` of the game in `part`.
    pub fn new(part: usize, own: impl Any + Send + Sync) -> Self {
        SumMove { part, own: Arc::new(own) }
    }

    /// The part's own move, if `M` is its type.
    pub fn get<M: 'static>(&self) -> Option<&M> {
        self.own.downcast_ref()
    }
}

/// What a first look at a part's moves has found.
pub(super) struct Found {
    /// The judge's leader, if it is now in this part.
    pub(super) leader: Option<SumMove>,
    /// A winning move among those that the judge has not been shown.
    pub(super) heap_win: Option<SumMove>,
}

/// A part of any game. `part` is its place in the sum, and `rest` is the sum of the other parts.
pub(super) trait Summand {
    fn as_heap(&self) -> Option<&dyn AnyImpartial> {
        None
    }

    fn tally_wins(
        &self,
        part: usize,
        rest: Mixed,
        judge: &mut Judge,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<Found, Error>;

    /// Lets the judge weigh the moves that `tally_wins` did not show it, and returns the leader if
    /// it is now one of them.
    fn judge_heap(
        &self,
        part: usize,
        win: Option<SumMove>,
        rest: Mixed,
        judge: &mut Judge,
        context: &mut Context,
    ) -> Result<Option<SumMove>, Error>;
}

pub(super) trait AnyImpartial {
    fn moves_to(
        &self,
        part: usize,
        target: u128,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<(), Error>;
}

pub(super) struct ImpartialPart<'a, G>(pub(super) &'a G);

impl<G: Impartial> AnyImpartial for ImpartialPart<'_, G> {
    fn moves_to(
        &self,
        part: usize,
        target: u128,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<(), Error> {
        let mut own = tally.for_part();
        self.0.moves_to(target, &mut own, context)?;
        Ok(tally.merge(own, |played| SumMove::new(part, played))?)
    }
}

impl<G: Impartial> Summand for ImpartialPart<'_, G> {
    fn as_heap(&self) -> Option<&dyn AnyImpartial> {
        Some(self)
    }

    fn tally_wins(
        &self,
        part: usize,
        rest: Mixed,
        judge: &mut Judge,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<Found, Error> {
        let mut own = tally.for_part();
        let wins = rest.winning_stars(judge.side(), context.arena())?;
        stars::moves_to(self.0, &wins, &mut own, context)?;
        let heap_win = own.listed().first().map(|played| SumMove::new(part, played.clone()));
        tally.merge(own, |played| SumMove::new(part, played))?;
        Ok(Found { leader: None, heap_win })
    }

    fn judge_heap(
        &self,
        part: usize,
        win: Option<SumMove>,
        rest: Mixed,
        judge: &mut Judge,
        context: &mut Context,
    ) -> Result<Option<SumMove>, Error> {
        let win = win.and_then(|win| win.get().cloned());
        let leader = stars::judge(self.0, win, rest, judge, context)?;
        Ok(leader.map(|played| SumMove::new(part, played)))
    }
}

pub(super) struct PartisanPart<'a, G>(pub(super) &'a G);

impl<G: Partisan> Summand for PartisanPart<'_, G> {
    fn tally_wins(
        &self,
        part: usize,
        rest: Mixed,
        judge: &mut Judge,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<Found, Error> {
        let mut own = tally.for_part();
        let leader = self.0.judge_moves(rest, judge, &mut own, context)?;
        tally.merge(own, |played| SumMove::new(part, played))?;
        Ok(Found { leader: leader.map(|played| SumMove::new(part, played)), heap_win: None })
    }

    fn judge_heap(
        &self,
        _: usize,
        _: Option<SumMove>,
        _: Mixed,
        _: &mut Judge,
        _: &mut Context,
    ) -> Result<Option<SumMove>, Error> {
        Ok(None)
    }
}

/// A canonical form beside a Nim heap.
pub(super) struct ValuePart(pub(super) Mixed);

impl ValuePart {
    fn with_heap(&self, part: usize, star: u128) -> SumMove {
        SumMove::new(part, Mixed { star, ..self.0 })
    }
}

impl Summand for ValuePart {
    fn tally_wins(
        &self,
        part: usize,
        rest: Mixed,
        judge: &mut Judge,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<Found, Error> {
        let arena = context.arena();
        let mut options = Vec::new();
        for after in self.0.options(judge.side(), arena)? {
            options.push((SumMove::new(part, after), after.add(rest, arena)?));
        }
        let (wins, best) = judge.weigh_all(options, arena)?;
        tally.add(wins)?;
        let mut own = tally.for_part();
        if self.0.star > 0 {
            let wins = rest.add(self.0.game.into(), arena)?.winning_stars(judge.side(), arena)?;
            stars::moves_to(&Heap(self.0.star), &wins, &mut own, context)?;
        }
        let heap_win = own.listed().first().map(|&star| self.with_heap(part, star));
        tally.merge(own, |star| self.with_heap(part, star))?;
        Ok(Found { leader: best.map(|(played, _)| played), heap_win })
    }

    fn judge_heap(
        &self,
        part: usize,
        win: Option<SumMove>,
        rest: Mixed,
        judge: &mut Judge,
        context: &mut Context,
    ) -> Result<Option<SumMove>, Error> {
        if self.0.star == 0 {
            return Ok(None);
        }
        let win = win.and_then(|win| Some(win.get::<Mixed>()?.star));
        let rest = rest.add(self.0.game.into(), context.arena())?;
        let leader = stars::judge(&Heap(self.0.star), win, rest, judge, context)?;
        Ok(leader.map(|star| self.with_heap(part, star)))
    }
}

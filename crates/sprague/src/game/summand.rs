//! The kinds of part that a sum can have, behind one trait, and a move in any of them.

use std::any::Any;
use std::sync::Arc;

use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::heap::Heap;
use crate::game::impartial::Impartial;
use crate::game::judge::Judge;
use crate::game::partisan::Partisan;
use crate::game::stars;
use crate::game::tally::Tally;
use crate::game::terms::Terms;
use crate::value::Mixed;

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

/// A part of any game. `part` is its place in the sum.
pub(super) trait Summand {
    fn as_impartial(&self) -> Option<&dyn AnyImpartial> {
        None
    }

    /// As [`Partisan::judge_moves`]. A judge who seeks a best move is shown none that changes the
    /// sum by only a nimber.
    fn judge_moves(
        &self,
        part: usize,
        judge: &mut Judge,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<Option<SumMove>, Error>;

    /// Lets the judge weigh those moves, and returns the leader if it is now one of them.
    fn best_in_heap(
        &self,
        part: usize,
        judge: &mut Judge,
        context: &mut Context,
    ) -> Result<Option<SumMove>, Error>;
}

pub(super) trait AnyImpartial {
    fn grundy(&self) -> u128;

    fn moves_to(
        &self,
        part: usize,
        target: u128,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<(), Error>;
}

pub(super) struct ImpartialPart<'a, G> {
    pub(super) game: &'a G,
    pub(super) grundy: u128,
}

impl<G: Impartial> AnyImpartial for ImpartialPart<'_, G> {
    fn grundy(&self) -> u128 {
        self.grundy
    }

    fn moves_to(
        &self,
        part: usize,
        target: u128,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<(), Error> {
        let mut own = tally.for_part();
        self.game.moves_to(target, &mut own, context)?;
        Ok(tally.merge(own, |played| SumMove::new(part, played))?)
    }
}

impl<G: Impartial> Summand for ImpartialPart<'_, G> {
    fn as_impartial(&self) -> Option<&dyn AnyImpartial> {
        Some(self)
    }

    fn judge_moves(
        &self,
        part: usize,
        judge: &mut Judge,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<Option<SumMove>, Error> {
        if !judge.seeks_best() {
            let mut own = tally.for_part();
            stars::winning_moves(self.game, self.grundy, judge, &mut own, context)?;
            tally.merge(own, |played| SumMove::new(part, played))?;
        }
        Ok(None)
    }

    fn best_in_heap(
        &self,
        part: usize,
        judge: &mut Judge,
        context: &mut Context,
    ) -> Result<Option<SumMove>, Error> {
        let leader = stars::best_move(self.game, self.grundy, judge, context)?;
        Ok(leader.map(|played| SumMove::new(part, played)))
    }
}

pub(super) struct PartisanPart<'a, G>(pub(super) &'a G);

impl<G: Partisan> Summand for PartisanPart<'_, G> {
    fn judge_moves(
        &self,
        part: usize,
        judge: &mut Judge,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<Option<SumMove>, Error> {
        let mut own = tally.for_part();
        let leader = self.0.judge_moves(judge, &mut own, context)?;
        tally.merge(own, |played| SumMove::new(part, played))?;
        Ok(leader.map(|played| SumMove::new(part, played)))
    }

    fn best_in_heap(
        &self,
        _: usize,
        _: &mut Judge,
        _: &mut Context,
    ) -> Result<Option<SumMove>, Error> {
        Ok(None)
    }
}

/// The sum of some values, whose moves are those of its canonical form beside a Nim heap.
pub(super) struct ValuePart(pub(super) Terms);

impl ValuePart {
    fn value(&self, judge: &mut Judge, context: &mut Context) -> Result<Mixed, Error> {
        let value = match self.0.as_value() {
            Some(value) => value,
            None => judge.value_of(&self.0, context)?,
        };
        Ok(value.simplified(context.arena())?)
    }
}

impl Summand for ValuePart {
    fn judge_moves(
        &self,
        part: usize,
        judge: &mut Judge,
        tally: &mut Tally<SumMove>,
        context: &mut Context,
    ) -> Result<Option<SumMove>, Error> {
        let value = self.value(judge, context)?;
        let mut leader = None;
        for after in value.options(judge.side(), context.arena())? {
            let ruling = judge.weigh(&self.0, &after.into(), context)?;
            if ruling.wins {
                tally.add([SumMove::new(part, after)])?;
            }
            if ruling.leads {
                leader = Some(SumMove::new(part, after));
            }
        }
        if value.star > 0 && !judge.seeks_best() {
            let mut own = tally.for_part();
            stars::winning_moves(&Heap(value.star), value.star, judge, &mut own, context)?;
            tally.merge(own, |star| SumMove::new(part, Mixed { star, ..value }))?;
        }
        Ok(leader)
    }

    fn best_in_heap(
        &self,
        part: usize,
        judge: &mut Judge,
        context: &mut Context,
    ) -> Result<Option<SumMove>, Error> {
        let value = self.value(judge, context)?;
        if value.star == 0 {
            return Ok(None);
        }
        let leader = stars::best_move(&Heap(value.star), value.star, judge, context)?;
        Ok(leader.map(|star| SumMove::new(part, Mixed { star, ..value })))
    }
}

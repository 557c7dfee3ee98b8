//! A coloured picture as a [`Game`]. Of parallel edges of one colour, only the first is cut.

use std::ops::Bound;

use crate::game::alike::first_of_each;
use crate::game::{Context, Error, Game, Partisan, Tally};
use crate::hackenbush::coloured::{Colour, Evaluator, Picture, Unsolved};
use crate::integer::Integer;
use crate::outcome::Side;
use crate::value::{Judge, Mixed};

impl<V: Integer> Picture<V> {
    /// What an edge has in common with those that are parallel to it and of its colour.
    fn kind(&self, edge: usize) -> (V, V, Colour) {
        let (u, v, colour) = self.edges()[edge];
        (u.min(v), u.max(v), colour)
    }
}

impl<V: Integer> Game for Picture<V> {
    type Move = usize;

    fn moves(&self) -> impl Iterator<Item = usize> {
        first_of_each(0..self.edges().len(), |&edge| self.kind(edge))
    }

    fn play(&self, played: &usize) -> Result<Self, Error> {
        self.play(*played).map_err(Error::rules)
    }
}

impl<V: Integer> Partisan for Picture<V> {
    fn allows(&self, side: Side, played: &usize) -> bool {
        self.edges().get(*played).is_some_and(|(_, _, colour)| colour.allows(side))
    }

    fn value(&self, context: &mut Context) -> Result<Mixed, Error> {
        Ok(with_evaluator(context, |evaluator| evaluator.value(self))?.into())
    }

    fn judge_moves(
        &self,
        rest: Mixed,
        judge: &mut Judge,
        tally: &mut Tally<usize>,
        context: &mut Context,
    ) -> Result<Option<usize>, Error> {
        let (wins, best) =
            with_evaluator(context, |evaluator| evaluator.judge_moves(self, rest, judge))?;
        tally.add(first_of_each(wins, |&edge| self.kind(edge)))?;
        let Some((best, _)) = best else { return Ok(None) };
        Ok((0..=best).find(|&edge| self.kind(edge) == self.kind(best)))
    }
}

/// Lends the context's arena to the evaluator that is this game's memo.
fn with_evaluator<T>(context: &mut Context, task: impl FnOnce(&mut Evaluator) -> T) -> T {
    context.with_memo(|evaluator: &mut Evaluator, context| {
        std::mem::swap(evaluator.arena(), context.arena());
        let result = task(evaluator);
        std::mem::swap(evaluator.arena(), context.arena());
        result
    })
}

impl From<Unsolved> for Error {
    fn from(Unsolved { exhausted, lower, upper }: Unsolved) -> Self {
        let mut bounds = Vec::new();
        match lower {
            Bound::Included(number) => bounds.push(format!("at least {number}")),
            Bound::Excluded(number) => bounds.push(format!("above {number}")),
            Bound::Unbounded => {}
        }
        match upper {
            Bound::Included(number) => bounds.push(format!("at most {number}")),
            Bound::Excluded(number) => bounds.push(format!("below {number}")),
            Bound::Unbounded => {}
        }
        if bounds.is_empty() {
            return Error::Exhausted(exhausted);
        }
        let known =
            format!("Only bounds are proved: the picture's value is {}", bounds.join(" and "));
        Error::Unfinished { exhausted, known }
    }
}

//! A coloured picture as a [`Game`]. Of parallel edges of one colour, only the first is cut.

use std::rc::Rc;

use crate::game::alike::first_of_each;
use crate::game::{Context, Error, Game, Judge, Partisan, Sum, Tally, Terms};
use crate::hackenbush::coloured::landscape::Landscape;
use crate::hackenbush::coloured::moves::{best_cut, winning_cuts};
use crate::hackenbush::coloured::{Colour, Picture};
use crate::integer::Integer;
use crate::outcome::Side;
use crate::value::Mixed;

impl<V: Integer> Picture<V> {
    /// What an edge has in common with those that are parallel to it and of its colour.
    pub(in crate::hackenbush) fn kind(&self, edge: usize) -> (V, V, Colour) {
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
        let mut sum = Sum::default();
        sum.add_partisan(self, context)?;
        sum.value(context)
    }

    fn terms(&self, _: &mut Context) -> Result<Terms, Error> {
        Ok(Terms::near(Rc::new(Landscape::new(self))))
    }

    fn judge_moves(
        &self,
        judge: &mut Judge,
        tally: &mut Tally<usize>,
        context: &mut Context,
    ) -> Result<Option<usize>, Error> {
        if judge.seeks_best() {
            let Some(best) = best_cut(self, judge, context)? else { return Ok(None) };
            return Ok((0..=best).find(|&edge| self.kind(edge) == self.kind(best)));
        }
        let wins = winning_cuts(self, judge, context)?;
        tally.add(first_of_each(wins, |&edge| self.kind(edge)))?;
        Ok(None)
    }
}

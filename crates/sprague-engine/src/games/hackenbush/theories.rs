//! How green pictures and coloured ones are solved.

use std::ops::Bound;

use sprague::hackenbush::coloured::{self, Evaluator, Unsolved};
use sprague::hackenbush::green;
use sprague::misere::Sum;
use sprague::value::{Judge, Mixed};

use crate::error::{Error, Result};
use crate::game::{Impartial, Partisan};
use crate::games::hackenbush::Drawing;
use crate::moves::{Move, Tally};
use crate::work::Work;

impl Drawing {
    fn tally(&self, cuts: Vec<usize>, tally: &mut Tally) -> Result<()> {
        tally.add(self.distinct(cuts), |edge| self.cut(edge))
    }
}

pub(super) struct Green {
    pub(super) drawing: Drawing,
    pub(super) picture: green::Picture<u32>,
}

impl Impartial for Green {
    fn grundy(&self, _: &mut Work) -> Result<u128> {
        Ok(self.picture.grundy().into())
    }

    fn moves_to(&self, target: u128, _: &mut Work, tally: &mut Tally) -> Result<()> {
        target
            .try_into()
            .map_or(Ok(()), |target| self.drawing.tally(self.picture.moves_to(target), tally))
    }

    fn move_count(&self) -> Option<u128> {
        Some(self.drawing.distinct(0..self.drawing.edges.len()).count() as u128)
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Work) -> Result<()> {
        self.picture.add_to(sum);
        Ok(())
    }

    fn misere_moves(&self, sum: &mut Sum, work: &mut Work, tally: &mut Tally) -> Result<()> {
        self.drawing.tally(self.picture.misere_moves_in(sum, &mut work.budget)?, tally)
    }
}

pub(super) struct Coloured {
    pub(super) drawing: Drawing,
    pub(super) picture: coloured::Picture<u32>,
}

fn with_bounds(Unsolved { exhausted, lower, upper, .. }: Unsolved) -> Error {
    let bounds = [(lower, "at least", "above"), (upper, "at most", "below")]
        .into_iter()
        .filter_map(|bound| match bound {
            (Bound::Included(number), words, _) | (Bound::Excluded(number), _, words) => {
                Some(format!("{words} {number}"))
            }
            _ => None,
        });
    match Vec::from_iter(bounds).join(" and ") {
        bounds if bounds.is_empty() => exhausted.into(),
        bounds => Error::limit(format!(
            "{}. Only bounds are proved: the picture's value is {bounds}",
            Error::from(exhausted)
        )),
    }
}

impl Partisan for Coloured {
    fn value(&self, evaluator: &mut Evaluator) -> Result<Mixed> {
        evaluator.value(&self.picture).map(Mixed::from).map_err(with_bounds)
    }

    fn moves(
        &self,
        rest: Mixed,
        judge: &mut Judge,
        evaluator: &mut Evaluator,
        tally: &mut Tally,
    ) -> Result<Option<Move>> {
        let (wins, best) = evaluator.judge_moves(&self.picture, rest, judge)?;
        self.drawing.tally(wins, tally)?;
        // A move is named by the first of its parallel edges.
        let first = |index: usize| {
            self.drawing
                .edges
                .iter()
                .find(|edge| edge.undirected() == self.drawing.edges[index].undirected())
        };
        Ok(best.and_then(|(index, _)| Some(self.drawing.cut(*first(index)?))))
    }
}

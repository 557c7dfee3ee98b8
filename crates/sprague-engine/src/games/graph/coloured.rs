//! Tokens that can reach an arc of one player's.

use std::sync::Arc;

use sprague::Side;
use sprague::graph::{Graph, GraphError, Step, partisan_outcomes, partisan_values};
use sprague::hackenbush::coloured::Evaluator;
use sprague::value::{Arena, Judge, Mixed, Value};

use crate::error::{Error, Result};
use crate::game::{Lone, Partisan};
use crate::games::graph::board::Board;
use crate::moves::{Move, Tally};
use crate::report::Report;

pub(super) struct Coloured {
    pub(super) board: Arc<Board>,
    /// Left's moves and Right's.
    pub(super) graphs: [Graph; 2],
    pub(super) tokens: Vec<usize>,
}

impl Coloured {
    fn error(&self, error: GraphError) -> Error {
        match error {
            GraphError::Exhausted(exhausted) => exhausted.into(),
            _ => Error::input(format!(
                "{}, and coloured arcs need a graph with none",
                self.board.explain(&error)
            )),
        }
    }

    /// Each vertex's value, and each token's.
    fn values(&self, arena: &mut Arena) -> Result<(Vec<Value>, Vec<Mixed>)> {
        let values = partisan_values(&self.graphs[0], &self.graphs[1], arena)
            .map_err(|error| self.error(error))?;
        let tokens = self.tokens.iter().map(|&token| values[token].into()).collect();
        Ok((values, tokens))
    }

    fn successors(&self, side: Side, from: usize) -> Vec<usize> {
        let mut successors = Vec::from_iter(self.graphs[side as usize].successors(from));
        successors.sort_unstable();
        successors.dedup();
        successors
    }
}

impl Partisan for Coloured {
    fn value(&self, evaluator: &mut Evaluator) -> Result<Mixed> {
        let arena = evaluator.arena();
        Ok(self
            .values(arena)?
            .1
            .into_iter()
            .try_fold(Mixed::default(), |sum, token| sum.add(token, arena))?)
    }

    fn moves(
        &self,
        rest: Mixed,
        judge: &mut Judge,
        evaluator: &mut Evaluator,
        tally: &mut Tally,
    ) -> Result<Option<Move>> {
        let arena = evaluator.arena();
        let side = judge.side();
        let (values, tokens) = self.values(arena)?;
        let mut options = Vec::new();
        let mut seen = hashbrown::HashSet::new();
        for (&from, others) in self
            .tokens
            .iter()
            .zip(Mixed::others(&tokens, arena)?)
            .filter(|each| seen.insert(each.0))
        {
            let others = others.add(rest, arena)?;
            for to in self.successors(side, from) {
                options.push((Step { from, to }, others.add(values[to].into(), arena)?));
            }
        }
        let (wins, best) = judge.weigh_all(options, arena)?;
        tally.add(wins, |step| self.board.describe(step, side.into()))?;
        Ok(best.map(|(step, _)| self.board.describe(step, side.into())))
    }

    fn without_value(&self) -> Option<&dyn Lone> {
        (self.tokens.len() == 1).then_some(self)
    }
}

impl Lone for Coloured {
    fn why_alone(&self) -> String {
        "its value was not found".into()
    }

    fn solve(&self, report: &mut Report, tally: &mut Tally) -> Result<()> {
        let outcomes = partisan_outcomes(&self.graphs[0], &self.graphs[1])
            .map_err(|error| self.error(error))?;
        let from = self.tokens[0];
        report.outcome = outcomes[from].into();
        Side::BOTH.into_iter().try_for_each(|side| {
            let wins = self
                .successors(side, from)
                .into_iter()
                .filter(|&to| !outcomes[to].wins_first(!side));
            tally.add(wins, |to| self.board.describe(Step { from, to }, side.into()))
        })
    }
}

//! A token that can reach an arc of one player's.

use std::sync::Arc;

use sprague::Side;
use sprague::graph::{Graph, Step, partisan_outcomes};

use crate::error::{Error, Result, refuse};
use crate::game::Lone;
use crate::games::graph::board::Board;
use crate::moves::Tally;
use crate::report::Report;

pub(super) struct Coloured {
    pub(super) board: Arc<Board>,
    /// Left's moves and Right's.
    pub(super) graphs: [Graph; 2],
    pub(super) tokens: Vec<usize>,
}

impl Lone for Coloured {
    fn why_alone(&self) -> String {
        "it has coloured arcs".into()
    }

    fn solve(&self, report: &mut Report, tally: &mut Tally) -> Result<()> {
        let outcomes = partisan_outcomes(&self.graphs[0], &self.graphs[1]).map_err(|error| {
            Error::input(format!(
                "graph: {}, and coloured arcs need a graph with none",
                self.board.explain(&error)
            ))
        })?;
        let ([from], false) = (&self.tokens[..], report.misere) else {
            refuse!("graph: coloured arcs are solved for one token, in normal play");
        };
        report.outcome = outcomes[*from].into();
        for (side, graph) in [Side::Left, Side::Right].into_iter().zip(&self.graphs) {
            let mut wins = Vec::from_iter(
                graph.successors(*from).filter(|&to| !outcomes[to].wins_first(!side)),
            );
            wins.sort_unstable();
            wins.dedup();
            tally.add(wins, |to| self.board.describe(Step { from: *from, to }, side.into()))?;
        }
        Ok(())
    }
}

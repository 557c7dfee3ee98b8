//! A token that can reach a cycle, solved by retrograde analysis.

use std::sync::Arc;

use sprague::graph::{Graph, Step, Verdict};

use crate::error::{Result, plural, refuse};
use crate::game::Lone;
use crate::games::graph::board::Board;
use crate::moves::{Player, Tally};
use crate::report::{Outcome, Report};

pub(super) struct Cyclic {
    pub(super) board: Arc<Board>,
    pub(super) graph: Graph,
    pub(super) tokens: Vec<usize>,
    /// A clause that shows a cycle.
    pub(super) cycle: String,
}

impl Lone for Cyclic {
    fn why_alone(&self) -> String {
        format!("{}, so play need not end", self.cycle)
    }

    fn solve(&self, report: &mut Report, tally: &mut Tally) -> Result<()> {
        let [from] = self.tokens[..] else {
            refuse!("graph: {}, and several tokens need a graph with none", self.cycle);
        };
        let analysis =
            if report.misere { self.graph.misere_retrograde() } else { self.graph.retrograde() };
        (report.outcome, report.distance) = match analysis.verdict(from) {
            Some(Verdict::Win(distance)) => (Outcome::N, Some(distance)),
            Some(Verdict::Loss(distance)) => (Outcome::P, Some(distance)),
            _ => (Outcome::D, None),
        };
        let describe = |to| self.board.describe(Step { from, to }, Player::Either);
        report.best_moves.extend(analysis.best_move(from).map(describe));
        // Fastest first: a slower move keeps the win, but only a fastest is sure to come nearer.
        let loss = |to| {
            if let Some(Verdict::Loss(distance)) = analysis.verdict(to) {
                Some((distance, to))
            } else {
                None
            }
        };
        let mut wins = Vec::from_iter(self.graph.successors(from).filter_map(loss));
        wins.sort_unstable();
        wins.dedup();
        tally.add(wins, |(distance, to)| {
            let mut win = describe(to);
            win.text += &format!(", to win in {}", plural(distance + 1, "move"));
            win
        })
    }
}

//! Tokens that can reach a cycle. One token is solved by retrograde analysis.

use std::collections::BTreeSet;
use std::sync::Arc;

use sprague::game::{self, Game, Tally};
use sprague::graph::{Graph, GraphError, Step, Verdict as Fate};

use crate::games::adapter::Adapter;
use crate::games::graph::board::Board;
use crate::games::graph::placed::{Labels, Placed};
use crate::model::{Lone, Move, Outcome, Result, Verdict, plural, refuse};

/// Play need not end, so this is a `Game` only for its moves. It is never searched.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Cyclic {
    graph: Arc<Graph>,
    tokens: Vec<usize>,
    /// A clause that shows a cycle.
    cycle: String,
}

impl Cyclic {
    pub(super) fn new(graph: Graph, tokens: &[usize], cycle: String) -> Self {
        Cyclic { graph: Arc::new(graph), tokens: tokens.into(), cycle }
    }
}

impl Game for Cyclic {
    type Move = Step;

    fn moves(&self) -> impl Iterator<Item = Step> {
        let mut steps = BTreeSet::new();
        for &from in BTreeSet::from_iter(&self.tokens) {
            steps.extend(self.graph.successors(from).map(|to| Step { from, to }));
        }
        steps.into_iter()
    }

    fn play(&self, step: &Step) -> std::result::Result<Self, game::Error> {
        let mut after = self.clone();
        match after.tokens.iter_mut().find(|token| **token == step.from) {
            Some(token) => *token = step.to,
            None => return Err(game::Error::rules(GraphError::NoSuchStep(*step))),
        }
        Ok(after)
    }
}

impl Placed for Cyclic {
    const METHOD: &'static str = "Work back from the dead ends. A vertex wins if a move leads to a \
        loss, and loses if every move leads to a win. What is never decided is a draw.";

    fn places(&self) -> &[usize] {
        &self.tokens
    }

    fn labels(&self, _: &Board) -> Result<Labels<'_>> {
        let analysis = self.graph.retrograde();
        Ok(Box::new(move |vertex| match analysis.verdict(vertex) {
            Some(Fate::Win(distance)) => format!("wins in {distance}"),
            Some(Fate::Loss(distance)) => format!("loses in {distance}"),
            _ => "draws".into(),
        }))
    }
}

impl Lone for Adapter<Cyclic, Arc<Board>> {
    fn why_alone(&self) -> String {
        format!("{}, so play need not end", self.game.cycle)
    }

    fn solve(&self, misere: bool, wins: &mut Tally<Move>) -> Result<Verdict> {
        let Cyclic { graph, tokens, cycle } = &self.game;
        let [from] = tokens[..] else {
            refuse!("graph: {cycle}, and several tokens need a graph with none");
        };
        let analysis = if misere { graph.misere_retrograde() } else { graph.retrograde() };
        let describe = |to| self.notation.describe_step(Step { from, to });

        // Fastest first: a slower move keeps the win, but only a fastest is sure to come nearer.
        let mut found = BTreeSet::new();
        for to in graph.successors(from) {
            if let Some(Fate::Loss(distance)) = analysis.verdict(to) {
                found.insert((distance, to));
            }
        }
        let described = found.iter().map(|&(distance, to)| {
            let mut win = describe(to);
            win.text += &format!(", to win in {}", plural(distance + 1, "move"));
            win
        });
        wins.add_counted(found.len() as u128, described)?;

        let (outcome, distance) = match analysis.verdict(from) {
            Some(Fate::Win(distance)) => (Outcome::N, Some(distance)),
            Some(Fate::Loss(distance)) => (Outcome::P, Some(distance)),
            _ => (Outcome::D, None),
        };
        Ok(Verdict { outcome, distance, best_move: analysis.best_move(from).map(describe) })
    }
}

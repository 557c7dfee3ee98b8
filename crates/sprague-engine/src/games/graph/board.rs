//! A game graph with its vertices' names.

use std::collections::VecDeque;

use sprague::Side;
use sprague::graph::{Graph, GraphError, Step};

use crate::games::edges::Edge;
use crate::model::{Error, Move, Result, shortened};
use crate::read::graph::{Colour, Coordinates, Names};

pub(super) struct Board {
    pub(super) names: Names,
    pub(super) arcs: Vec<(u32, u32)>,
    pub(super) colours: Vec<Colour>,
    pub(super) coordinates: Coordinates,
    pub(super) whole: Graph,
}

impl Board {
    pub(super) fn edges(&self) -> impl Iterator<Item = Edge> + '_ {
        self.arcs.iter().zip(&self.colours).map(|(&ends, &colour)| Edge { ends, colour })
    }

    /// Which vertices are an end of some arc.
    pub(super) fn has_arc(&self) -> Vec<bool> {
        let mut has_arc = vec![false; self.names.len()];
        for &(from, to) in &self.arcs {
            has_arc[from as usize] = true;
            has_arc[to as usize] = true;
        }
        has_arc
    }

    /// Which vertices the tokens can reach. A cycle or a colour elsewhere does not matter.
    pub(super) fn reached(&self, tokens: &[usize]) -> Vec<bool> {
        let mut is_reached = vec![false; self.names.len()];
        let mut is_new = |vertex: &usize| !std::mem::replace(&mut is_reached[*vertex], true);
        let mut pending = VecDeque::from_iter(tokens.iter().copied().filter(&mut is_new));
        while let Some(vertex) = pending.pop_front() {
            pending.extend(self.whole.successors(vertex).filter(&mut is_new));
        }
        is_reached
    }

    /// The arcs from reached vertices that `side` may use, or that anyone may.
    pub(super) fn graph(&self, is_reached: &[bool], side: Option<Side>) -> Result<Graph> {
        let is_open = |edge: &Edge| {
            is_reached[edge.ends.0 as usize] && side.is_none_or(|side| edge.colour.allows(side))
        };
        let arcs = Vec::from_iter(self.edges().filter(is_open).map(|edge| edge.ends));
        Graph::new(self.names.len(), &arcs).map_err(Error::cause)
    }

    pub(super) fn describe_step(&self, Step { from, to }: Step) -> Move {
        let edge = Edge { ends: (from as u32, to as u32), colour: Colour::Green };
        let [from, to] = edge.named(&self.names);
        Move::new(edge.action(&self.names), format!("move from {from} to {to}"))
    }

    /// The library's error, with a cycle in the user's names.
    pub(super) fn explain(&self, error: &GraphError) -> String {
        const MOST_SHOWN: usize = 20;
        let GraphError::Cycle { vertices } = error else { return error.to_string() };
        let name = |&vertex: &usize| shortened(self.names.get(vertex as u32));
        let mut shown = Vec::from_iter(vertices.iter().take(MOST_SHOWN).map(name));
        if vertices.len() > MOST_SHOWN {
            shown.push(format!("({} more)", vertices.len() - MOST_SHOWN));
        }
        shown.extend(vertices.first().map(name));
        format!("the graph has the cycle {}", shown.join(" -> "))
    }

    /// Why tokens that can reach a coloured arc have no answer.
    pub(super) fn coloured_error(&self, error: &GraphError) -> Error {
        match error {
            GraphError::Exhausted(exhausted) => (*exhausted).into(),
            GraphError::Cycle { .. } => Error::input(format!(
                "{}, and coloured arcs need a graph with none",
                self.explain(error)
            )),
            _ => Error::cause(error),
        }
    }
}

//! The search for a red-blue knot of up to about a hundred edges, whose loads are numbers.
//!
//! It asks the questions that [`search`](super::search) does, and uses that module's words. But every
//! position is a number and fits in a few words, so it keeps no options or canonical forms. It spends
//! its time on a much tighter first bound, which settles most positions with no move at all.
//!
//! A side gets more than a target just if it wins `position - target` going first: by a move to a
//! position that reaches the target, or by a move in the target. After each move the position is
//! *folded*: every block becomes a load, except the largest knot and the blocks under it. What is
//! proved of a folded position is kept in a table, as a lower bound for each side.

// solver      the search
// pairing     the first bound, and why it holds; `stools` builds a part of it
// position    a position, its moves and its key, on the sets of `graph`
// table       the bounds of each position
// set, fixed  sets as bits, and numbers in fixed point
mod fixed;
mod graph;
mod pairing;
mod position;
mod set;
mod solver;
mod stools;
mod table;
#[cfg(test)]
mod tests;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::Edge;
use crate::hackenbush::coloured::red_blue::fixed::{Fixed, MOST_EDGES};
use crate::hackenbush::coloured::red_blue::graph::Graph;
use crate::hackenbush::coloured::red_blue::position::Position;
use crate::hackenbush::coloured::red_blue::solver::Solver;
use crate::hackenbush::coloured::red_blue::stools::Stools;
use crate::hackenbush::coloured::red_blue::table::Table;
use crate::outcome::Side;
use crate::value::{Dyadic, Store};

/// The red and blue edges of a knot that is small enough for this search.
pub(super) struct SmallKnot {
    graph: Graph,
    loads: Vec<Fixed>,
    /// How many edges it has, with each load drawn as a stalk.
    size: usize,
}

impl SmallKnot {
    /// None if it is too large. The `loads` start at vertex 1.
    pub(super) fn new<'a>(edges: &[Edge], loads: impl Iterator<Item = &'a Dyadic>) -> Option<Self> {
        let mut size = edges.len();
        let mut fixed_loads = vec![Fixed::ZERO];
        for load in loads {
            if size + load.exponent() > MOST_EDGES {
                return None;
            }
            let load = Fixed::rounded_up(load, load.exponent());
            size += load.stalk_length();
            fixed_loads.push(load);
        }
        if size > MOST_EDGES {
            return None;
        }
        Some(SmallKnot { graph: Graph::new(edges, fixed_loads.len()), loads: fixed_loads, size })
    }

    fn position(&self) -> Position<'_> {
        Position::new(&self.graph, self.loads.clone())
    }
}

/// All that has been learnt of small red-blue knots.
#[derive(Default)]
pub(super) struct RedBlue {
    table: Table,
    stools: Stools,
}

impl RedBlue {
    pub(super) fn position_count(&self) -> usize {
        self.table.count()
    }

    /// A number that `side` likes the knot at least as well as, found with no search.
    pub(super) fn first_bound(&mut self, side: Side, knot: &SmallKnot) -> Dyadic {
        pairing::lower_bound(&knot.position(), side, &mut self.stools).to_dyadic().seen_by(side)
    }

    /// Whether `side` likes the knot at least as well as `number`.
    pub(super) fn is_as_good(
        &mut self,
        side: Side,
        knot: &SmallKnot,
        number: &Dyadic,
        store: &mut Store,
    ) -> Result<bool, Exhausted> {
        // The knot has fewer binary places than edges, so rounding changes no answer.
        let target = Fixed::rounded_up(&number.seen_by(side), knot.size - 1);
        let mut solver = Solver { table: &mut self.table, stools: &mut self.stools, store };
        // To reach a number that uses the last place is to beat the simpler one just below it.
        if let (true, Some(below)) = (target.places() == knot.size - 1, target.left_option()) {
            return Ok(!solver.reach(!side, knot.position(), -below)?.is_reached());
        }
        Ok(solver.reach(side, knot.position(), target)?.is_reached())
    }
}

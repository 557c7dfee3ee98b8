//! The best cut, found by passing each branch's best cut down the tree of blocks.
//!
//! A larger load always makes a larger branch, so no other cut of a load can be the best below it.

use std::cmp::Ordering;

use dashu_int::ops::BitTest;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::mountain::block_tree::{BlockTree, Part, STEPS_PER_NODE};
use crate::hackenbush::coloured::mountain::options::Cut;
use crate::hackenbush::coloured::search::Search;
use crate::outcome::Side;
use crate::value::{Dyadic, Fraction};

/// A branch's best cut, and the vertex that the branch stands on.
struct Leader {
    base: u32,
    cut: Option<Cut>,
}

/// The floor of a positive number's logarithm to base 2.
fn leading_place(number: &Dyadic) -> i64 {
    let Fraction { numerator, exponent } = number.fraction();
    numerator.bit_len() as i64 - 1 - exponent as i64
}

/// Puts the cheaper cut first, and of equals the lower index.
fn by_merit(a: &Cut, b: &Cut) -> Ordering {
    // A cost is often one bit very far from the point, which this compares without lining up.
    let sizes = leading_place(&a.cost).cmp(&leading_place(&b.cost));
    sizes.then_with(|| a.cost.cmp(&b.cost)).then(a.edge.cmp(&b.edge))
}

impl BlockTree {
    /// The first of the cheapest cuts of `side`'s. The mountain's value must have been found.
    pub(super) fn best_cut(
        &self,
        side: Side,
        search: &mut Search,
    ) -> Result<Option<Cut>, Exhausted> {
        // The finished branches, with the next node's children last.
        let mut waiting: Vec<Leader> = Vec::new();
        for node in 0..self.nodes.len() {
            search.arena.budget().spend(STEPS_PER_NODE)?;
            let above = waiting.drain(waiting.len() - self.children(node).count()..);
            let cut = match self.nodes[node].part {
                Part::Ground => above.filter_map(|leader| leader.cut).min_by(by_merit),
                Part::Bridge(owner) => {
                    let best = above.filter_map(|leader| leader.cut).min_by(by_merit);
                    self.best_on_bridge(side, node, owner, best)
                }
                Part::Knot(index) => {
                    self.best_in_knot(side, node, index as usize, above.collect(), search)?
                }
            };
            waiting.push(Leader { base: self.nodes[node].base, cut });
        }
        Ok(waiting.pop().and_then(|leader| leader.cut))
    }

    fn best_on_bridge(
        &self,
        side: Side,
        node: usize,
        owner: Side,
        above: Option<Cut>,
    ) -> Option<Cut> {
        let ceiling = self.nodes[node].ceilings[side];
        let Some(Cut { edge, cost }) = above else {
            // All above is the opponent's, and each of those edges halves what the bridge is worth.
            let cost = Dyadic::ONE.over_power_of_2(ceiling.unsigned_abs() as usize);
            let edge = self.edges[self.own_edges(node).start];
            return (owner == side).then_some(Cut { edge, cost });
        };
        // A cut above is better than losing the bridge too. The best cut of a fraction leaves at
        // least its floor, so only that of an integer can cost 1 or more.
        if leading_place(&cost) >= 0 {
            let load = Dyadic::from(ceiling).seen_by(side);
            let after = &load - &cost.seen_by(side);
            let cost = (&load.on_edge(owner) - &after.on_edge(owner)).seen_by(side);
            return Some(Cut { edge, cost });
        }
        // The load stays between `ceiling - 1` and `ceiling`, where the bridge scales every change by
        // one power of 2.
        let halvings = if owner == side { 1 - ceiling } else { ceiling };
        Some(Cut { edge, cost: cost.over_power_of_2(halvings.max(0) as usize) })
    }

    fn best_in_knot(
        &self,
        side: Side,
        node: usize,
        index: usize,
        mut above: Vec<Leader>,
        search: &mut Search,
    ) -> Result<Option<Cut>, Exhausted> {
        let knot = &self.knots[index];
        let mut all = self.knot_cuts(side, node, knot, search)?;
        above.sort_by_key(|leader| leader.base);
        for load in above.chunk_by(|a, b| a.base == b.base) {
            let cuts = load.iter().filter_map(|leader| leader.cut.as_ref());
            let Some(best) = cuts.min_by(|a, b| by_merit(a, b)) else { continue };
            all.cuts.push((best.edge, all.options.len()));
            all.options.push(knot.after_cut_above(side, load[0].base, &best.cost, search)?);
        }
        let value = search.number_value(knot.id)?;
        let from_the_top = Vec::from_iter(all.options.iter().rev());
        let Some(most) = search.best_value(side, &from_the_top, &value)? else { return Ok(None) };
        all.cuts.sort_unstable();
        for (edge, place) in all.cuts {
            if search.sum_reaches(side, &all.options[place], &most)? {
                return Ok(Some(Cut { edge, cost: (&value - &most).seen_by(side) }));
            }
        }
        Ok(None)
    }
}

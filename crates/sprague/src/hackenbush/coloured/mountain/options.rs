//! What a cut in a knot, or in what stands on it, leaves of that knot's branch.
//!
//! A cut's *cost* is how much less it leaves its side of some branch. It is always positive.

use crate::budget::Exhausted;
use crate::hackenbush::coloured::formula::Formula;
use crate::hackenbush::coloured::lazy_sum::LazySum;
use crate::hackenbush::coloured::mountain::block_tree::{BlockTree, LoadedKnot, Part};
use crate::hackenbush::coloured::search::Search;
use crate::outcome::Side;
use crate::value::{Dyadic, Shifted};

#[derive(Clone)]
pub(super) struct Cut {
    /// The mountain's index for it.
    pub(super) edge: usize,
    pub(super) cost: Dyadic,
}

/// A branch that has been worked out, and all the cuts of one side's in it.
struct Listed {
    base: u32,
    value: Dyadic,
    cuts: Vec<Cut>,
}

impl LoadedKnot {
    fn less(&self, side: Side, cost: &Dyadic, search: &mut Search) -> Result<LazySum, Exhausted> {
        let value = search.number_value(self.id)?;
        Ok(Shifted::from(&value - &cost.seen_by(side)).into())
    }

    /// The knot after `side` cuts an edge of its thinned skeleton.
    fn after_cut(&self, side: Side, edge: u32, search: &mut Search) -> Result<LazySum, Exhausted> {
        match self.formula {
            // Nothing falls, so the formula holds of what is left.
            Some(Formula::OneColour(_)) => self.less(side, &Dyadic::ONE, search),
            _ => search.after_cut(self.id, edge as usize),
        }
    }

    /// The knot after a cut that costs `side` that much of the load on `vertex`.
    pub(super) fn after_cut_above(
        &self,
        side: Side,
        vertex: u32,
        cost: &Dyadic,
        search: &mut Search,
    ) -> Result<LazySum, Exhausted> {
        let load = search.number_load(self.id, vertex).seen_by(side);
        match self.formula {
            // This spares a copy of a large knot for each cut.
            Some(Formula::OneColour(owner)) if owner != side || load >= *cost => {
                self.less(side, cost, search)
            }
            _ => search.with_change(self.id, vertex, &cost.seen_by(!side)),
        }
    }
}

/// The cuts of one side's in a knot itself.
pub(super) struct KnotCuts {
    /// What they leave, from the lowest cut up. Parallel edges share one.
    pub(super) options: Vec<LazySum>,
    /// Each cut's edge in the mountain, and its place in `options`.
    pub(super) cuts: Vec<(usize, usize)>,
}

impl BlockTree {
    pub(super) fn knot_cuts(
        &self,
        side: Side,
        node: usize,
        knot: &LoadedKnot,
        search: &mut Search,
    ) -> Result<KnotCuts, Exhausted> {
        let are_all_alike = matches!(knot.formula, Some(Formula::OneColour(_)));
        let mut places = vec![None; knot.twins.len()];
        let mut options = Vec::new();
        let mut cuts = Vec::new();
        for (at, &twin) in self.own_edges(node).zip(&knot.twins) {
            if self.owners[at] != side {
                continue;
            }
            let kind = if are_all_alike { 0 } else { twin as usize };
            let place = *places[kind].get_or_insert(options.len());
            if place == options.len() {
                options.push(knot.after_cut(side, twin, search)?);
            }
            cuts.push((self.edges[at], place));
        }
        Ok(KnotCuts { options, cuts })
    }

    /// Every cut of `side`'s in a branch that stands on a knot. Each is passed down on its own, so
    /// this is only for where no target can be passed up.
    pub(super) fn all_cuts(
        &self,
        side: Side,
        root: usize,
        search: &mut Search,
    ) -> Result<Vec<Cut>, Exhausted> {
        // The finished branches, with the next node's children last.
        let mut waiting: Vec<Listed> = Vec::new();
        for node in self.branch(root) {
            let above = waiting.split_off(waiting.len() - self.children(node).count());
            let listed = match self.nodes[node].part {
                Part::Bridge(owner) => self.list_bridge(side, node, owner, above, search)?,
                Part::Knot(index) => self.list_knot(side, node, index as usize, above, search)?,
                Part::Ground => break,
            };
            let bytes = listed.cuts.iter().map(|cut| size_of::<Cut>() + cut.cost.bytes()).sum();
            search.arena.budget().hold(bytes)?;
            waiting.push(listed);
        }
        Ok(waiting.pop().map(|listed| listed.cuts).unwrap_or_default())
    }

    fn list_bridge(
        &self,
        side: Side,
        node: usize,
        owner: Side,
        above: Vec<Listed>,
        search: &mut Search,
    ) -> Result<Listed, Exhausted> {
        let mut load = Dyadic::ZERO;
        let mut cuts = Vec::new();
        for branch in above {
            load = &load + &branch.value;
            cuts.extend(branch.cuts);
        }
        let value = load.on_edge(owner);
        search.arena.budget().spend(value.steps())?;
        for cut in &mut cuts {
            let after = (&load - &cut.cost.seen_by(side)).on_edge(owner);
            cut.cost = (&value - &after).seen_by(side);
            search.arena.budget().spend(value.steps() + after.steps())?;
        }
        if owner == side {
            let edge = self.edges[self.own_edges(node).start];
            cuts.push(Cut { edge, cost: value.seen_by(side) });
        }
        Ok(Listed { base: self.nodes[node].base, value, cuts })
    }

    fn list_knot(
        &self,
        side: Side,
        node: usize,
        index: usize,
        above: Vec<Listed>,
        search: &mut Search,
    ) -> Result<Listed, Exhausted> {
        let knot = &self.knots[index];
        let value = search.number_value(knot.id)?;
        let cost_of = |option: &LazySum, search: &mut Search| {
            search.arena.budget().spend(value.steps())?;
            Ok((&value - &search.work_out(option)?.number).seen_by(side))
        };
        let own = self.knot_cuts(side, node, knot, search)?;
        let mut cuts = Vec::new();
        for (edge, place) in own.cuts {
            cuts.push(Cut { edge, cost: cost_of(&own.options[place], search)? });
        }
        for branch in above {
            for Cut { edge, cost } in branch.cuts {
                let option = knot.after_cut_above(side, branch.base, &cost, search)?;
                cuts.push(Cut { edge, cost: cost_of(&option, search)? });
            }
        }
        Ok(Listed { base: self.nodes[node].base, value, cuts })
    }
}

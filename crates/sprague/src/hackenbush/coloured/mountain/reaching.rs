//! The cuts that leave at least a target, found by passing the target up the tree of blocks.
//!
//! Every number here is as the side that cuts sees it.

use crate::budget::Exhausted;
use crate::hackenbush::coloured::expansion::Expansion;
use crate::hackenbush::coloured::formula::Formula;
use crate::hackenbush::coloured::mountain::block_tree::{
    BlockTree, LoadedKnot, Part, STEPS_PER_NODE,
};
use crate::hackenbush::coloured::search::Search;
use crate::outcome::Side;
use crate::value::Dyadic;

/// A branch in which to look for cuts, and the least that they must leave, which is below its value.
struct Goal {
    node: usize,
    target: Expansion,
}

struct Climber<'a> {
    tree: &'a BlockTree,
    side: Side,
    search: &'a mut Search,
    goals: Vec<Goal>,
    cuts: Vec<usize>,
}

impl BlockTree {
    /// The cuts of `side`'s that leave at least `target`, in order.
    pub(super) fn cuts_reaching(
        &mut self,
        side: Side,
        target: &Dyadic,
        search: &mut Search,
    ) -> Result<Vec<usize>, Exhausted> {
        // Each cut lowers the value.
        let order = self.compare(&target.seen_by(side), search).map_err(|error| error.exhausted)?;
        let order = if side == Side::Left { order } else { order.reverse() };
        if order.is_le() {
            return Ok(Vec::new());
        }
        // The cuts of a lone knot are compared with the target itself, and need no value.
        let node = self.lone_knot().unwrap_or(self.ground());
        if node == self.ground() {
            self.value(search).map_err(|error| error.exhausted)?;
        }
        let goals = vec![Goal { node, target: self.within_reach(target) }];
        let mut climber = Climber { tree: self, side, search, goals, cuts: Vec::new() };
        while let Some(goal) = climber.goals.pop() {
            climber.climb_heavy_path(goal)?;
        }
        climber.cuts.sort_unstable();
        Ok(climber.cuts)
    }

    /// The only block on the ground, if that is a knot.
    fn lone_knot(&self) -> Option<usize> {
        let node = self.children(self.ground()).next()?;
        let is_knot = matches!(self.nodes[node].part, Part::Knot(_));
        (is_knot && self.branch(node).start == 0).then_some(node)
    }
}

impl Climber<'_> {
    fn take_all(&mut self, node: usize) {
        let own = self.tree.branch_edges(node).filter(|&at| self.tree.owners[at] == self.side);
        self.cuts.extend(own.map(|at| self.tree.edges[at]));
    }

    /// Follows heavy children up from a goal's node, and leaves a goal for each light branch.
    fn climb_heavy_path(&mut self, Goal { mut node, mut target }: Goal) -> Result<(), Exhausted> {
        let tree = self.tree;
        let mut value = tree.branch_value(self.side, node);
        while tree.cut_count(self.side, node) > 0 {
            self.search.arena.budget().spend(STEPS_PER_NODE)?;
            match tree.nodes[node].part {
                Part::Knot(index) => {
                    return self.search_knot(node, &tree.knots[index as usize], target.number());
                }
                // No cut makes a branch on one's own edge negative.
                Part::Bridge(owner) if owner == self.side && !target.is_positive() => {
                    self.take_all(node);
                    return Ok(());
                }
                Part::Bridge(owner) => {
                    value.take_off_edge(owner == self.side);
                    target.take_off_edge(owner == self.side);
                }
                Part::Ground => {}
            }
            for light in tree.light_children(node) {
                let light_value = self.add_goal(light, &value, &target)?;
                value.subtract(&light_value);
                target.subtract(&light_value);
            }
            let Some(heavy) = tree.nodes[node].heavy else { break };
            node = heavy as usize;
        }
        Ok(())
    }

    /// Adds the goal for a branch that may lose `value - target`, and returns the branch's value.
    fn add_goal(
        &mut self,
        node: usize,
        value: &Expansion,
        target: &Expansion,
    ) -> Result<Expansion, Exhausted> {
        // No position of the branch has more binary places than it has edges.
        let mut slack = value.excess(target, self.tree.branch_edges(node).len());
        self.search.arena.budget().spend(STEPS_PER_NODE + slack.words_read)?;
        let branch_value = self.tree.branch_value(self.side, node);
        if slack.amount.is_positive() {
            let mut target = branch_value.clone();
            target.subtract(&slack.amount);
            self.goals.push(Goal { node, target });
        }
        Ok(branch_value)
    }

    fn search_knot(
        &mut self,
        node: usize,
        knot: &LoadedKnot,
        target: Dyadic,
    ) -> Result<(), Exhausted> {
        let tree = self.tree;
        let own = tree.knot_cuts(self.side, node, knot, self.search)?;
        let plain_target = target.seen_by(self.side);
        let mut does_reach = Vec::new();
        for option in &own.options {
            does_reach.push(self.search.sum_reaches(self.side, option, &plain_target)?);
        }
        for (edge, place) in own.cuts {
            if does_reach[place] {
                self.cuts.push(edge);
            }
        }
        let mut children = Vec::from_iter(tree.children(node));
        children.retain(|&child| tree.cut_count(self.side, child) > 0);
        children.sort_by_key(|&child| tree.nodes[child].base);
        for load in children.chunk_by(|&a, &b| tree.nodes[a].base == tree.nodes[b].base) {
            match knot.formula {
                Some(formula) => self.invert_formula(knot, formula, load, &target)?,
                None => self.bisect_cuts(knot, load, &target)?,
            }
        }
        Ok(())
    }

    /// Passes the target up to the branches of one `load`, by undoing the knot's formula.
    fn invert_formula(
        &mut self,
        knot: &LoadedKnot,
        formula: Formula,
        load: &[usize],
        target: &Dyadic,
    ) -> Result<(), Exhausted> {
        let value = self.search.number_value(knot.id)?.seen_by(self.side);
        self.search.arena.budget().spend(value.steps() + target.steps())?;
        let slack = match formula {
            Formula::Bundle(owner) if owner == self.side && *target <= Dyadic::ZERO => {
                for &child in load {
                    self.take_all(child);
                }
                return Ok(());
            }
            Formula::Bundle(owner) => {
                let owner = if owner == self.side { Side::Left } else { Side::Right };
                &value.off_edge(owner) - &target.off_edge(owner)
            }
            Formula::OneColour(_) | Formula::MixedBundle => &value - target,
        };
        if matches!(formula, Formula::OneColour(owner) if owner == self.side) {
            // Under a negative load the formula is only a lower bound. That is still enough if it
            // passes every cut, as none leaves less than the opponent's edges alone.
            let vertex = self.tree.nodes[load[0]].base;
            let least_load = &self.search.number_load(knot.id, vertex).seen_by(self.side) - &slack;
            let hostile: usize = load.iter().map(|&at| self.tree.cut_count(!self.side, at)).sum();
            if Dyadic::from(-(hostile as i64)) < least_load && least_load < Dyadic::ZERO {
                return self.bisect_cuts(knot, load, target);
            }
        }
        let slack = Expansion::new(&slack);
        for &child in load {
            self.add_goal(child, &slack, &Expansion::default())?;
        }
        Ok(())
    }

    /// Lists the cuts in the branches of one `load`. A smaller load makes a smaller knot, so a few
    /// comparisons tell how much a cut may cost.
    fn bisect_cuts(
        &mut self,
        knot: &LoadedKnot,
        load: &[usize],
        target: &Dyadic,
    ) -> Result<(), Exhausted> {
        let mut cuts = Vec::new();
        for &child in load {
            cuts.extend(self.tree.all_cuts(self.side, child, self.search)?);
        }
        cuts.sort_by(|a, b| a.cost.cmp(&b.cost));
        let vertex = self.tree.nodes[load[0]].base;
        let mut undecided = 0..cuts.len();
        while !undecided.is_empty() {
            let middle = undecided.start + undecided.len() / 2;
            let option =
                knot.after_cut_above(self.side, vertex, &cuts[middle].cost, self.search)?;
            if self.search.sum_reaches(self.side, &option, &target.seen_by(self.side))? {
                undecided.start = middle + 1;
            } else {
                undecided.end = middle;
            }
        }
        self.cuts.extend(cuts[..undecided.start].iter().map(|cut| cut.edge));
        Ok(())
    }
}

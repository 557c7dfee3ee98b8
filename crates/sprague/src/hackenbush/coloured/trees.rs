//! Red-blue forests in O(m log m), as Left sees them. Right sees them with the colours exchanged.
//!
//! A vertex's *branch* is the edge under it with all that stands on that edge. Its value is that of
//! the edge under the sum of the children's branches, and can have a binary place for every edge, so
//! copying each value would take quadratic time. A vertex therefore takes over the value of its
//! *heavy* child, the one with the largest subtree, and adds in only the other, *light* ones. An edge
//! is in at most log m light branches.
//!
//! To find the cuts that leave at least some target, the steps are undone from the ground up, on the
//! value and on the target alike. Each step keeps the order of numbers, so at each vertex the target
//! says what a cut must leave of that branch.

use std::sync::Arc;

use crate::budget::{Budget, Exhausted};
use crate::hackenbush::coloured::expansion::Expansion;
use crate::hackenbush::dfs::Tree;
use crate::value::Dyadic;

const GROUND: usize = 0;

/// What finding a light branch's target takes from the budget, besides reading long fractions.
const STEPS_PER_BRANCH: usize = 64;

/// A cut of Left's, which costs her 1 halved `halvings` times. A greater cut is a cheaper one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cut {
    halvings: usize,
    pub(super) edge: usize,
}

impl Cut {
    pub(super) fn cost(self) -> Dyadic {
        Dyadic::ONE.over_power_of_2(self.halvings)
    }
}

/// A branch in which to look for cuts, and the least that they must leave of it.
struct Goal {
    vertex: usize,
    target: Expansion,
}

pub(super) struct Trees {
    tree: Arc<Tree>,
    /// For each vertex, whether it stands on a blue edge.
    is_blue: Vec<bool>,
    /// The number of vertices in its subtree.
    sizes: Vec<u32>,
    /// Its heavy child. A leaf has the ground there, which is no one's child.
    heavy: Vec<u32>,
    /// The value of its branch if it is light, and 0 if it is heavy. The ground has the whole value.
    values: Vec<Expansion>,
    pub(super) best_cut: Option<Cut>,
}

impl Trees {
    pub(super) fn new(tree: Arc<Tree>, is_blue: impl Fn(usize) -> bool) -> Self {
        let vertices = tree.arcs.len();
        let mut sizes = vec![1u32; vertices];
        let mut heavy = vec![GROUND as u32; vertices];
        for vertex in (1..vertices).rev() {
            let parent = tree.arcs[vertex].parent as usize;
            sizes[parent] += sizes[vertex];
            let rival = heavy[parent] as usize;
            if rival == GROUND || sizes[vertex] > sizes[rival] {
                heavy[parent] = vertex as u32;
            }
        }
        let is_blue = (0..vertices)
            .map(|vertex| vertex != GROUND && is_blue(tree.arcs[vertex].edge as usize))
            .collect();
        let values = vec![Expansion::default(); vertices];
        let mut trees = Trees { tree, is_blue, sizes, heavy, values, best_cut: None };
        trees.evaluate();
        trees
    }

    /// Works out the values and the best cut, from the top down.
    fn evaluate(&mut self) {
        // The best cut in each finished branch, with those of the next vertex's children last.
        let mut best_cuts: Vec<Option<Cut>> = Vec::new();
        for vertex in (0..self.values.len()).rev() {
            let mut value = match self.heavy_child(vertex) {
                Some(heavy) => std::mem::take(&mut self.values[heavy]),
                None => Expansion::default(),
            };
            let mut best = None;
            for child in self.children(vertex) {
                value.add(&self.values[child]);
                best = best.max(best_cuts.pop().flatten());
            }
            if vertex != GROUND {
                best = self.best_in_branch(vertex, best, value.ceiling());
                value.put_on_edge(self.is_blue[vertex]);
            }
            best_cuts.push(best);
            self.values[vertex] = value;
        }
        self.best_cut = best_cuts.pop().flatten();
    }

    /// The best cut in a branch, from the best cut above its edge and the ceiling of the value there.
    fn best_in_branch(&self, vertex: usize, above: Option<Cut>, ceiling: i64) -> Option<Cut> {
        let is_blue = self.is_blue[vertex];
        match above {
            // A cut above is better than losing the edge too. It keeps the value on top between
            // `ceiling - 1` and `ceiling`, where the edge scales every change by one power of 2.
            Some(cut) => {
                let halvings = if is_blue { 1 - ceiling } else { ceiling };
                Some(Cut { halvings: cut.halvings + halvings.max(0) as usize, ..cut })
            }
            // All above is red, and each red edge halves what the blue one is worth.
            None if is_blue => {
                Some(Cut { halvings: ceiling.unsigned_abs() as usize, edge: self.edge(vertex) })
            }
            None => None,
        }
    }

    fn edge(&self, vertex: usize) -> usize {
        self.tree.arcs[vertex].edge as usize
    }

    fn heavy_child(&self, vertex: usize) -> Option<usize> {
        match self.heavy[vertex] as usize {
            GROUND => None,
            child => Some(child),
        }
    }

    /// In preorder a subtree is a range of vertices, and this is the vertex after it.
    fn end_of_subtree(&self, vertex: usize) -> usize {
        vertex + self.sizes[vertex] as usize
    }

    fn children(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        let end = self.end_of_subtree(vertex);
        let mut next = vertex + 1;
        std::iter::from_fn(move || {
            if next == end {
                return None;
            }
            let child = next;
            next = self.end_of_subtree(child);
            Some(child)
        })
    }

    pub(super) fn value(&self) -> Dyadic {
        self.values[GROUND].number()
    }

    /// Left's cuts that leave at least `target`, in order.
    pub(super) fn cuts(
        &self,
        target: &Dyadic,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        // Each cut of Left's lowers the value, so every goal has a target below its branch's value.
        if *target >= self.value() {
            return Ok(Vec::new());
        }
        // Every cut leaves more than this, which fits in an expansion where the target may not.
        let least = Dyadic::from(-i64::from(self.sizes[GROUND]));
        let mut goals = vec![Goal { vertex: GROUND, target: Expansion::new(target.max(&least)) }];
        let mut cuts = Vec::new();
        while let Some(goal) = goals.pop() {
            self.climb_heavy_path(goal, &mut goals, &mut cuts, budget)?;
        }
        cuts.sort_unstable();
        Ok(cuts)
    }

    /// Follows heavy children up from a goal's vertex, and leaves a goal for each light branch.
    fn climb_heavy_path(
        &self,
        Goal { mut vertex, mut target }: Goal,
        goals: &mut Vec<Goal>,
        cuts: &mut Vec<usize>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let mut value = self.values[vertex].clone();
        loop {
            // No cut makes a branch on a blue edge negative, so here every cut of Left's will do.
            if self.is_blue[vertex] && !target.is_positive() {
                let blue =
                    (vertex..self.end_of_subtree(vertex)).filter(|&above| self.is_blue[above]);
                cuts.extend(blue.map(|above| self.edge(above)));
                return Ok(());
            }
            if vertex != GROUND {
                value.take_off_edge(self.is_blue[vertex]);
                target.take_off_edge(self.is_blue[vertex]);
            }
            let Some(heavy) = self.heavy_child(vertex) else { return Ok(()) };
            for light in self.children(vertex).filter(|&child| child != heavy) {
                // The branch may lose `value - target`. No position of it has more binary places
                // than it has edges, so the rest of that difference cannot matter.
                let mut slack = value.excess(&target, self.sizes[light] as usize);
                budget.spend(STEPS_PER_BRANCH + slack.words_read)?;
                if slack.amount.is_positive() {
                    let mut target = self.values[light].clone();
                    target.subtract(&slack.amount);
                    goals.push(Goal { vertex: light, target });
                }
                value.subtract(&self.values[light]);
                target.subtract(&self.values[light]);
            }
            vertex = heavy;
        }
    }
}

//! Red-blue forests in O(m log m), as Left sees them. Right sees them with the colours exchanged.
//!
//! Each vertex passes its value down the heavy path that it lies on, and only the lighter branches
//! are copied. Going back up undoes those steps, on the value and on a target alike.

use crate::budget::{Budget, Exhausted};
use crate::hackenbush::coloured::expansion::Expansion;
use crate::hackenbush::dfs::Tree;
use crate::value::Dyadic;

pub(super) struct Trees<'a> {
    tree: &'a Tree,
    /// For each vertex: whether it stands on a blue edge, its subtree's size, and its largest child.
    is_blue: Vec<bool>,
    sizes: Vec<u32>,
    heavy: Vec<u32>,
    /// The value of each light branch, and at the ground, of all.
    values: Vec<Expansion>,
    /// Left's best cut, which costs her 2 to the minus this power.
    pub(super) best: Option<(usize, usize)>,
}

impl<'a> Trees<'a> {
    pub(super) fn new(tree: &'a Tree, is_blue: impl Fn(usize) -> bool) -> Self {
        let vertices = tree.arcs.len();
        let (mut sizes, mut heavy) = (vec![1u32; vertices], vec![0u32; vertices]);
        for vertex in (1..vertices).rev() {
            let parent = tree.arcs[vertex].parent as usize;
            sizes[parent] += sizes[vertex];
            if heavy[parent] == 0 || sizes[vertex] > sizes[heavy[parent] as usize] {
                heavy[parent] = vertex as u32;
            }
        }
        let is_blue = (0..vertices)
            .map(|vertex| vertex > 0 && is_blue(tree.arcs[vertex].edge as usize))
            .collect();
        let mut trees = Trees {
            tree,
            is_blue,
            sizes,
            heavy,
            values: vec![Expansion::default(); vertices],
            best: None,
        };
        // The best cuts in the finished subtrees, those of the next vertex's children last.
        let mut bests: Vec<Option<(usize, usize)>> = Vec::new();
        for vertex in (0..vertices).rev() {
            let heavy = trees.heavy[vertex] as usize;
            let mut value = if heavy > 0 {
                std::mem::take(&mut trees.values[heavy])
            } else {
                Expansion::default()
            };
            let mut best = None;
            for child in trees.children(vertex) {
                value.merge(&trees.values[child]);
                best = best.max(bests.pop().flatten());
            }
            if vertex > 0 {
                // The cost is scaled by the slope of the edge's ordinal sum just below the value.
                let (is_blue, edge) = (trees.is_blue[vertex], tree.arcs[vertex].edge as usize);
                let ceiling = value.whole + i64::from(value.has_fraction());
                let halvings = if is_blue { 1 - ceiling } else { ceiling }.max(0) as usize;
                let own = is_blue.then(|| (ceiling.unsigned_abs() as usize, edge));
                best = best.map(|(power, edge)| (power + halvings, edge)).or(own);
                value.raise(is_blue);
            }
            bests.push(best);
            trees.values[vertex] = value;
        }
        trees.best = bests.pop().flatten();
        trees
    }

    fn children(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        let within = move |child: usize| {
            Some(child).filter(|&child| child < vertex + self.sizes[vertex] as usize)
        };
        std::iter::successors(within(vertex + 1), move |&child| {
            within(child + self.sizes[child] as usize)
        })
    }

    pub(super) fn value(&self) -> Dyadic {
        self.values[0].number()
    }

    /// Left's cuts that leave at least `target`, in order.
    pub(super) fn cuts(
        &self,
        target: &Dyadic,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        let (mut cuts, least) = (Vec::new(), Dyadic::from(-(self.sizes[0] as i64)));
        // Each cut of Left's lowers the value, so the search goes only where the target is below it.
        let start = (*target < self.value()).then(|| (0, Expansion::new(target.max(&least))));
        let mut paths = Vec::from_iter(start);
        while let Some((mut vertex, mut target)) = paths.pop() {
            let mut value = self.values[vertex].clone();
            loop {
                if self.is_blue[vertex] && !target.is_positive() {
                    let subtree = (vertex..vertex + self.sizes[vertex] as usize)
                        .filter(|&above| self.is_blue[above]);
                    cuts.extend(subtree.map(|above| self.tree.arcs[above].edge as usize));
                    break;
                } else if vertex > 0 {
                    value.lower(self.is_blue[vertex]);
                    target.lower(self.is_blue[vertex]);
                }
                for light in
                    self.children(vertex).filter(|&child| child != self.heavy[vertex] as usize)
                {
                    // No position of a branch has more binary places than the branch has edges.
                    let (mut slack, work) = value.excess(&target, self.sizes[light] as usize);
                    budget.spend(64 + work)?;
                    if slack.is_positive() {
                        let mut own = self.values[light].clone();
                        own.add(&slack, true);
                        paths.push((light, own));
                    }
                    value.add(&self.values[light], true);
                    target.add(&self.values[light], true);
                }
                match self.heavy[vertex] {
                    0 => break,
                    heavy => vertex = heavy as usize,
                }
            }
        }
        cuts.sort_unstable();
        Ok(cuts)
    }
}

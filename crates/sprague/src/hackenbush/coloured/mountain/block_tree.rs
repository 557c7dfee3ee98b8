//! A mountain that has a cycle, as a tree of blocks, and its value.
//!
//! It extends [`trees`](super::super::trees), and uses its words and its arithmetic. A block's
//! *branch* is the block with all that stands on it. A bridge takes over the value of its heavy child,
//! so the bridges take O(m log m) however long their fractions are. A knot ends a heavy path, and its
//! children's values become its loads.
//!
//! The *spine* is the path of bridges from the ground to the largest knot that such a path reaches.
//! It counts as heavy. That knot is left pending, since a comparison seldom needs its value.

use std::cmp::Ordering;
use std::ops::Range;

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::hackenbush::coloured::blocks::{Kind, KnotId, SkeletonId};
use crate::hackenbush::coloured::expansion::Expansion;
use crate::hackenbush::coloured::formula::Formula;
use crate::hackenbush::coloured::layout::Layout;
use crate::hackenbush::coloured::lazy_sum::LazySum;
use crate::hackenbush::coloured::mountain::bundles::thin;
use crate::hackenbush::coloured::search::Search;
use crate::hackenbush::coloured::unsolved::Unsolved;
use crate::outcome::Side;
use crate::value::Dyadic;

/// What each pass over the tree takes from the budget for a node.
pub(super) const STEPS_PER_NODE: usize = 16;

#[derive(Clone, Copy)]
pub(super) enum Part {
    Ground,
    Bridge(Side),
    /// Its place in [`BlockTree::knots`].
    Knot(u32),
}

/// A block, or the ground.
pub(super) struct Node {
    pub(super) part: Part,
    /// The vertex that it stands on, as the block below numbers it.
    pub(super) base: u32,
    /// The first node of its branch, which is a range that ends with this node.
    first_in_branch: u32,
    /// Where its edges end in [`BlockTree::edges`].
    edges_end: u32,
    pub(super) heavy: Option<u32>,
    is_on_spine: bool,
    /// For a bridge, the ceiling of its load as each side sees it.
    pub(super) ceilings: BySide<i64>,
    /// The value of its branch, unless it is heavy.
    value: Expansion,
}

/// A knot whose loads are known.
pub(super) struct LoadedKnot {
    /// The knot with its bundles thinned, and the edge there that stands for each of its own.
    pub(super) id: KnotId,
    pub(super) twins: Vec<u32>,
    pub(super) formula: Option<Formula>,
}

pub(super) struct BlockTree {
    /// Each comes after all that stands on it, and the ground is last.
    pub(super) nodes: Vec<Node>,
    /// For each node in turn, the mountain's indices for its edges, and who may cut them.
    pub(super) edges: Vec<usize>,
    pub(super) owners: Vec<Side>,
    /// How many blue edges come before each place in that list.
    blue_before: Vec<u32>,
    skeletons: Vec<SkeletonId>,
    /// The knots among the nodes that have been passed.
    pub(super) knots: Vec<LoadedKnot>,
    /// From the ground up to the pending knot. It is empty if there are no knots.
    spine: Vec<usize>,
    /// How many nodes have been passed, and so worked out unless they are on the spine.
    passed: usize,
    is_solved: bool,
}

impl BlockTree {
    /// The layout must have no green edge.
    pub(super) fn new(layout: &Layout, search: &mut Search) -> Result<Self, Exhausted> {
        let order = layout.edges_upwards();
        let upwards = Vec::from_iter(order.iter().map(|&edge| layout.edges()[edge]));
        let blocks = search.split(&upwards, layout.vertices())?;
        let owner = |&at: &u32| upwards[at as usize].colour.owner().unwrap_or(Side::Left);
        let mut tree = BlockTree {
            nodes: Vec::with_capacity(blocks.list.len() + 1),
            edges: Vec::from_iter(blocks.edges.iter().map(|&at| order[at as usize])),
            owners: Vec::from_iter(blocks.edges.iter().map(owner)),
            blue_before: vec![0],
            skeletons: Vec::new(),
            knots: Vec::new(),
            spine: Vec::new(),
            passed: 0,
            is_solved: false,
        };
        let mut blue = 0;
        for &owner in &tree.owners {
            blue += u32::from(owner == Side::Left);
            tree.blue_before.push(blue);
        }
        for block in &blocks.list {
            let mut first_in_branch = tree.nodes.len();
            for _ in 0..block.carried {
                first_in_branch = tree.branch(first_in_branch - 1).start;
            }
            let first_edge = tree.first_edge(tree.nodes.len());
            match block.kind {
                Kind::Bridge { .. } => {
                    let part = Part::Bridge(tree.owners[first_edge]);
                    tree.push(part, block.base, first_in_branch, first_edge + 1);
                }
                Kind::Knot { skeleton, .. } => {
                    let part = Part::Knot(tree.skeletons.len() as u32);
                    let edges_end = first_edge + search.edges_of_skeleton(skeleton).len();
                    tree.skeletons.push(skeleton);
                    tree.push(part, block.base, first_in_branch, edges_end);
                }
            }
        }
        tree.push(Part::Ground, 0, 0, tree.edges.len());
        tree.mark_spine();
        Ok(tree)
    }

    fn push(&mut self, part: Part, base: u32, first_in_branch: usize, edges_end: usize) {
        let node = self.nodes.len();
        self.nodes.push(Node {
            part,
            base,
            first_in_branch: first_in_branch as u32,
            edges_end: edges_end as u32,
            heavy: None,
            is_on_spine: false,
            ceilings: BySide::default(),
            value: Expansion::default(),
        });
        if !matches!(part, Part::Knot(_)) {
            let heavy = self.children(node).max_by_key(|&child| self.branch_edges(child).len());
            self.nodes[node].heavy = heavy.map(|child| child as u32);
        }
    }

    fn mark_spine(&mut self) {
        let mut pending: Option<usize> = None;
        let mut end = self.nodes.len();
        while let Some(node) = end.checked_sub(1) {
            end = node;
            if let Part::Knot(_) = self.nodes[node].part {
                let size = self.own_edges(node).len();
                if pending.is_none_or(|rival| size > self.own_edges(rival).len()) {
                    pending = Some(node);
                }
                end = self.branch(node).start;
            }
        }
        let Some(pending) = pending else { return };
        for node in pending..self.nodes.len() {
            if self.branch(node).contains(&pending) {
                self.nodes[node].is_on_spine = true;
                self.nodes[node].heavy = self.spine.last().map(|&child| child as u32);
                self.spine.push(node);
            }
        }
        self.spine.reverse();
    }

    pub(super) fn ground(&self) -> usize {
        self.nodes.len() - 1
    }

    pub(super) fn branch(&self, node: usize) -> Range<usize> {
        self.nodes[node].first_in_branch as usize..node + 1
    }

    /// The last comes first.
    pub(super) fn children(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let first = self.branch(node).start;
        let mut end = node;
        std::iter::from_fn(move || {
            if end == first {
                return None;
            }
            let child = end - 1;
            end = self.branch(child).start;
            Some(child)
        })
    }

    pub(super) fn light_children(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        self.children(node).filter(move |&child| Some(child as u32) != self.nodes[node].heavy)
    }

    fn first_edge(&self, node: usize) -> usize {
        node.checked_sub(1).map_or(0, |previous| self.nodes[previous].edges_end as usize)
    }

    /// Their places in [`BlockTree::edges`].
    pub(super) fn own_edges(&self, node: usize) -> Range<usize> {
        self.first_edge(node)..self.nodes[node].edges_end as usize
    }

    pub(super) fn branch_edges(&self, node: usize) -> Range<usize> {
        self.first_edge(self.branch(node).start)..self.nodes[node].edges_end as usize
    }

    /// How many edges of a branch `side` may cut.
    pub(super) fn cut_count(&self, side: Side, node: usize) -> usize {
        let edges = self.branch_edges(node);
        let blue = (self.blue_before[edges.end] - self.blue_before[edges.start]) as usize;
        match side {
            Side::Left => blue,
            Side::Right => edges.len() - blue,
        }
    }

    /// The value of a branch that has been worked out and is not heavy, as `side` sees it.
    pub(super) fn branch_value(&self, side: Side, node: usize) -> Expansion {
        self.nodes[node].value.seen_by(side)
    }

    /// `number`, or one that fits in an expansion and is like it in being beyond every position.
    pub(super) fn within_reach(&self, number: &Dyadic) -> Expansion {
        let limit = Dyadic::from(self.edges.len() as i64 + 1);
        Expansion::new(number.clamp(&-&limit, &limit))
    }

    /// Works out all that is not on the spine, and the loads of the pending knot.
    pub(super) fn prepare(&mut self, search: &mut Search) -> Result<(), Exhausted> {
        while self.passed < self.nodes.len() {
            let node = self.passed;
            search.arena.budget().spend(STEPS_PER_NODE)?;
            if let Part::Knot(index) = self.nodes[node].part {
                let knot = self.load_knot(node, self.skeletons[index as usize], search)?;
                if !self.nodes[node].is_on_spine {
                    self.nodes[node].value = Expansion::new(&search.number_value(knot.id)?);
                }
                self.knots.push(knot);
            } else if !self.nodes[node].is_on_spine {
                let heavy_value = match self.nodes[node].heavy {
                    Some(heavy) => std::mem::take(&mut self.nodes[heavy as usize].value),
                    None => Expansion::default(),
                };
                self.nodes[node].value = self.pass_down(node, heavy_value);
            }
            self.passed += 1;
        }
        Ok(())
    }

    fn load_knot(
        &self,
        node: usize,
        skeleton: SkeletonId,
        search: &mut Search,
    ) -> Result<LoadedKnot, Exhausted> {
        let mut loads = vec![Dyadic::ZERO; search.vertices_of_skeleton(skeleton)];
        for child in self.children(node) {
            let load = &mut loads[self.nodes[child].base as usize];
            *load = &*load + &self.nodes[child].value.number();
            search.arena.budget().spend(load.steps())?;
        }
        let thinned = thin(search.edges_of_skeleton(skeleton), &mut loads);
        let id = search.number_knot(&thinned.edges, loads)?;
        Ok(LoadedKnot { id, twins: thinned.twins, formula: search.formula(id) })
    }

    /// The value of the ground or of a bridge's branch, given that of its heavy child.
    fn pass_down(&mut self, node: usize, mut value: Expansion) -> Expansion {
        for light in self.light_children(node) {
            value.add(&self.nodes[light].value);
        }
        if let Part::Bridge(owner) = self.nodes[node].part {
            self.nodes[node].ceilings = BySide { left: value.ceiling(), right: -value.floor() };
            value.put_on_edge(owner == Side::Left);
        }
        value
    }

    fn pending_knot(&self) -> Option<KnotId> {
        match self.nodes[*self.spine.last()?].part {
            Part::Knot(index) => Some(self.knots[index as usize].id),
            _ => None,
        }
    }

    /// The value of the mountain if the pending knot were worth `number`.
    fn pass_down_spine(&mut self, number: &Dyadic) -> Expansion {
        let mut value = Expansion::new(number);
        for at in (0..self.spine.len() - 1).rev() {
            value = self.pass_down(self.spine[at], value);
        }
        value
    }

    /// Sums and edges keep the order of numbers, so the pending knot's bounds give the mountain's.
    fn unsolved(&mut self, exhausted: Exhausted, knot: KnotId, search: &Search) -> Unsolved {
        let [lower, upper] = Side::BOTH.map(|side| {
            search.bound(side, &knot.into()).map(|bound| self.pass_down_spine(&bound).number())
        });
        Unsolved { exhausted, lower, upper }
    }

    pub(super) fn value(&mut self, search: &mut Search) -> Result<Dyadic, Unsolved> {
        self.prepare(search)?;
        let ground = self.ground();
        if let (false, Some(knot)) = (self.is_solved, self.pending_knot()) {
            match search.number_value(knot) {
                Ok(number) => self.nodes[ground].value = self.pass_down_spine(&number),
                Err(exhausted) => return Err(self.unsolved(exhausted, knot, search)),
            }
        }
        self.is_solved = true;
        Ok(self.nodes[ground].value.number())
    }

    pub(super) fn compare(
        &mut self,
        number: &Dyadic,
        search: &mut Search,
    ) -> Result<Ordering, Unsolved> {
        self.prepare(search)?;
        let (false, Some(knot)) = (self.is_solved, self.pending_knot()) else {
            return Ok(self.value(search)?.cmp(number));
        };
        let mut target = self.within_reach(number);
        for &node in &self.spine[..self.spine.len() - 1] {
            // Whatever stands on a bridge, the branch favours the bridge's owner.
            match self.nodes[node].part {
                Part::Bridge(Side::Left) if !target.is_positive() => return Ok(Ordering::Greater),
                Part::Bridge(Side::Right) if target.floor() >= 0 => return Ok(Ordering::Less),
                Part::Bridge(owner) => target.take_off_edge(owner == Side::Left),
                _ => {}
            }
            for light in self.light_children(node) {
                target.subtract(&self.nodes[light].value);
            }
        }
        let order = search.compare_sum(&LazySum::from(knot), &target.number());
        order.map_err(|exhausted| self.unsolved(exhausted, knot, search))
    }
}

//! A picture's *mountain*: its red and blue edges that red and blue edges join to the ground.
//!
//! The mountain is a number. The picture's value is infinitesimally close to it, and a cut in the
//! mountain leaves a picture whose mountain is the cut mountain (*Winning Ways*, chapter 7).

// block_tree  a mountain that has a cycle, and its value; a forest goes to `trees`
// bundles     thins out each knot's parallel edges
// options     what a cut leaves of a knot's branch
// reaching    the cuts that leave at least a target
// best        the best cut
mod best;
mod block_tree;
mod bundles;
mod options;
mod reaching;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::hackenbush::coloured::colour::Colour;
use crate::hackenbush::coloured::layout::Layout;
use crate::hackenbush::coloured::mountain::block_tree::BlockTree;
use crate::hackenbush::coloured::search::Search;
use crate::hackenbush::coloured::trees::Trees;
use crate::hackenbush::coloured::unsolved::Unsolved;
use crate::hackenbush::dfs::{Tree, UNREACHED};
use crate::outcome::Side;
use crate::value::Dyadic;

/// A mountain and what is known of it. It must always be used with the same [`Search`].
pub(super) struct Mountain {
    layout: Layout,
    /// The picture's index for each edge of `layout`, in order, unless they are all the same.
    indices: Option<Vec<usize>>,
    /// The forest as each side sees it, if it is one and has been needed.
    trees: BySide<Option<Trees>>,
    /// The same for a mountain with a cycle.
    block_tree: Option<BlockTree>,
    value: Option<Dyadic>,
}

/// The indices of the mountain's edges, in order.
fn mountain_edges(layout: &Layout) -> Vec<usize> {
    let edges = layout.edges();
    let mut indices = Vec::from_iter(0..edges.len());
    indices.retain(|&index| edges[index].colour != Colour::Green);
    let ends = Vec::from_iter(indices.iter().map(|&index| edges[index].ends));
    let tree = Tree::new(&ends, layout.vertices());
    indices.retain(|&index| tree.number[edges[index].ends[0] as usize] != UNREACHED);
    indices
}

impl Mountain {
    pub(super) fn new(layout: &Layout) -> Self {
        let indices = layout.has_green().then(|| mountain_edges(layout));
        let layout = match &indices {
            Some(indices) => layout.restricted_to(indices),
            None => layout.clone(),
        };
        Mountain { layout, indices, trees: BySide::default(), block_tree: None, value: None }
    }

    pub(super) fn contains(&self, edge: usize) -> bool {
        match &self.indices {
            Some(indices) => indices.binary_search(&edge).is_ok(),
            None => edge < self.layout.edges().len(),
        }
    }

    fn in_picture(&self, edge: usize) -> usize {
        match &self.indices {
            Some(indices) => indices[edge],
            None => edge,
        }
    }

    fn trees(&mut self, side: Side) -> Option<&Trees> {
        if self.trees[side].is_none() {
            self.trees[side] = self.layout.trees(side);
        }
        self.trees[side].as_ref()
    }

    fn block_tree(&mut self, search: &mut Search) -> Result<&mut BlockTree, Exhausted> {
        let tree = match self.block_tree.take() {
            Some(tree) => tree,
            None => BlockTree::new(&self.layout, search)?,
        };
        Ok(self.block_tree.insert(tree))
    }

    pub(super) fn value(&mut self, search: &mut Search) -> Result<Dyadic, Unsolved> {
        if let Some(value) = &self.value {
            return Ok(value.clone());
        }
        let value = match self.trees(Side::Left) {
            Some(trees) => trees.value(),
            None => self.block_tree(search)?.value(search)?,
        };
        self.value = Some(value.clone());
        Ok(value)
    }

    /// How the mountain compares with `number`. Its largest knot is not worked out for this.
    pub(super) fn compare(
        &mut self,
        number: &Dyadic,
        search: &mut Search,
    ) -> Result<Ordering, Unsolved> {
        if self.value.is_some() || self.trees(Side::Left).is_some() {
            return Ok(self.value(search)?.cmp(number));
        }
        self.block_tree(search)?.compare(number, search)
    }

    /// Every cut of `side`'s, in order, that leaves a number which `side` likes at least as well as
    /// `target`, or better if `is_strict`.
    pub(super) fn cuts_reaching(
        &mut self,
        side: Side,
        target: &Dyadic,
        is_strict: bool,
        search: &mut Search,
    ) -> Result<Vec<usize>, Exhausted> {
        let mut least = target.seen_by(side);
        if is_strict {
            // No position has more binary places than edges, so this step passes none of them.
            let places = least.exponent().max(self.layout.edges().len());
            least = &least + &Dyadic::ONE.over_power_of_2(places + 1);
        }
        let cuts = match self.trees(side) {
            Some(trees) => trees.cuts(&least, search.arena.budget())?,
            None => self.block_tree(search)?.cuts_reaching(side, &least, search)?,
        };
        Ok(Vec::from_iter(cuts.into_iter().map(|cut| self.in_picture(cut))))
    }

    /// A cut that leaves `side` the most, and the number that it leaves. Among equals it is the
    /// first, unless the whole picture is a red-blue forest.
    pub(super) fn best_cut(
        &mut self,
        side: Side,
        search: &mut Search,
    ) -> Result<Option<(usize, Dyadic)>, Exhausted> {
        let is_whole_picture = self.indices.is_none();
        let Some(trees) = self.trees(side) else {
            let value = self.value(search).map_err(|unsolved| unsolved.exhausted)?;
            let Some(cut) = self.block_tree(search)?.best_cut(side, search)? else {
                return Ok(None);
            };
            return Ok(Some((self.in_picture(cut.edge), &value - &cut.cost.seen_by(side))));
        };
        let Some(cut) = trees.best_cut else { return Ok(None) };
        let after = (&trees.value() - &cut.cost()).seen_by(side);
        if is_whole_picture {
            return Ok(Some((cut.edge, after)));
        }
        let equals = self.cuts_reaching(side, &after, false, search)?;
        Ok(equals.first().map(|&first| (first, after)))
    }
}

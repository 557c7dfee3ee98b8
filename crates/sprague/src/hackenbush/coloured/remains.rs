//! The blocks that each cut leaves of a skeleton. One split serves every knot with that skeleton.

use std::ops::Range;

use crate::hackenbush::coloured::blocks::{Blocks, SkeletonId};
use crate::hackenbush::coloured::skeletons::Skeletons;
use crate::hackenbush::coloured::split::Splitter;

/// A skeleton's cuts take the square of its size to keep, and a large one seldom comes again.
const MOST_EDGES_KEPT: usize = 100;

/// A cut always leaves a block, so no real range is empty.
const NOT_SPLIT: Range<usize> = 0..0;

/// The blocks of one picture.
pub(super) enum Split {
    /// Some of those in [`Remains`].
    Kept(Range<usize>),
    Fresh(Blocks),
}

impl Split {
    /// Where they are in [`Remains::blocks`].
    #[inline]
    pub(super) fn range(&self) -> Range<usize> {
        match self {
            Split::Kept(range) => range.clone(),
            Split::Fresh(blocks) => 0..blocks.list.len(),
        }
    }
}

#[derive(Default)]
pub(super) struct Remains {
    kept: Blocks,
    /// For each edge of each skeleton, the blocks that its cut leaves.
    ranges: Vec<Range<usize>>,
    splitter: Splitter,
}

impl Remains {
    pub(super) fn bytes(&self) -> usize {
        self.kept.bytes() + size_of_val(&self.ranges[..])
    }

    /// The list that has the blocks of `split`.
    #[inline]
    pub(super) fn blocks<'a>(&'a self, split: &'a Split) -> &'a Blocks {
        match split {
            Split::Kept(_) => &self.kept,
            Split::Fresh(blocks) => blocks,
        }
    }

    #[inline]
    pub(super) fn after_cut(
        &mut self,
        skeletons: &mut Skeletons,
        id: SkeletonId,
        cut: usize,
    ) -> Split {
        match self.ranges.get(skeletons[id].edges.start + cut) {
            Some(range) if *range != NOT_SPLIT => Split::Kept(range.clone()),
            _ => self.split(skeletons, id, cut),
        }
    }

    fn split(&mut self, skeletons: &mut Skeletons, id: SkeletonId, cut: usize) -> Split {
        let edges = skeletons.edges(id).to_vec();
        let vertices = skeletons[id].vertices;
        if edges.len() > MOST_EDGES_KEPT {
            let mut blocks = Blocks::default();
            Splitter::default().split(&edges, vertices, Some(cut), skeletons, &mut blocks);
            return Split::Fresh(blocks);
        }
        let first = self.kept.list.len();
        self.splitter.split(&edges, vertices, Some(cut), skeletons, &mut self.kept);
        let range = first..self.kept.list.len();
        self.ranges.resize(skeletons.edge_count(), NOT_SPLIT);
        self.ranges[skeletons[id].edges.start + cut] = range.clone();
        Split::Kept(range)
    }
}

//! The shapes of knots, each kept once with what every cut leaves of it.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;

use crate::hackenbush::coloured::blocks::{Blocks, Edge};
use crate::hackenbush::coloured::Colour;
use crate::hash::Fold;
use crate::outcome::Side;

/// A skeleton's cuts take the square of its size to keep, and a large one seldom comes again.
const MOST_EDGES_KEPT: usize = 100;

/// A block with a cycle. Its vertex 0 is its ground.
pub(super) struct Skeleton {
    pub(super) edges: Range<usize>,
    pub(super) vertices: usize,
    pub(super) greens: usize,
    /// For each side: the moves that the opponent can never take away, less all the opponent's;
    /// those of the first 64 vertices that the opponent can never bring down; and whether the
    /// opponent has no edge on the ground.
    pub(super) margins: [i64; 2],
    pub(super) safe: [u64; 2],
    pub(super) owns_ground: [bool; 2],
}

#[derive(Default)]
pub(super) struct Skeletons {
    pub(super) list: Vec<Skeleton>,
    pub(super) edges: Vec<Edge>,
    pub(super) blocks: Blocks,
    /// For each edge, the blocks that its cut leaves, or none until that is asked.
    cuts: Vec<Range<usize>>,
    table: HashTable<u32>,
    hasher: Fold,
}

impl Skeleton {
    /// Its value by the fusion principle, if it is wholly green and every load is a nimber.
    pub(super) fn fused(&self, mut loads: impl Iterator<Item = Option<u128>>) -> Option<u128> {
        let parity = (self.greens == self.edges.len()).then_some(self.greens as u128 % 2)?;
        loads.try_fold(parity, |xor, load| Some(xor ^ load?))
    }

    fn new(edges: &[Edge], first: usize, vertices: usize) -> Self {
        let (mut margins, mut safe, mut owns_ground) = ([0; 2], [1u64; 2], [true; 2]);
        for edge in edges {
            let ends =
                edge.ends.iter().fold(0, |set, &end| set | 1u64.checked_shl(end).unwrap_or(0));
            for side in Side::BOTH {
                let own = side as usize;
                if edge.colour.allows(!side) {
                    margins[own] -= 1;
                    owns_ground[own] &= ends & 1 == 0;
                } else if safe[own] & ends != 0 {
                    margins[own] += 1;
                    safe[own] |= ends;
                }
            }
        }
        let greens = edges.iter().filter(|edge| edge.colour == Colour::Green).count();
        Skeleton { edges: first..first + edges.len(), vertices, greens, margins, safe, owns_ground }
    }
}

impl Skeletons {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.list[..])
            + size_of_val(&self.edges[..])
            + size_of_val(&self.cuts[..])
            + 3 * self.table.allocation_size()
            + self.blocks.bytes()
    }

    /// Appends the blocks of a picture to `blocks`.
    pub(super) fn split(
        &mut self,
        blocks: &mut Blocks,
        edges: &[Edge],
        vertices: usize,
        cut: Option<usize>,
    ) {
        let Skeletons { list, edges: all, table, hasher, .. } = self;
        blocks.split(edges, vertices, cut, |edges, vertices| {
            let hash = hasher.hash_one(edges);
            if let Some(&known) =
                table.find(hash, |&id| all[list[id as usize].edges.clone()] == *edges)
            {
                return known;
            }
            list.push(Skeleton::new(edges, all.len(), vertices));
            all.extend(edges);
            let rehash = |&id: &u32| hasher.hash_one(&all[list[id as usize].edges.clone()]);
            *table.insert_unique(hash, list.len() as u32 - 1, rehash).get()
        });
        self.cuts.resize(self.edges.len(), 0..0);
    }

    /// The blocks that a skeleton's cut leaves, of which there is always one at least. They are in
    /// `own` if the skeleton is large, and otherwise are kept in [`Skeletons::blocks`].
    #[inline]
    pub(super) fn cut(
        &mut self,
        skeleton: u32,
        cut: usize,
        own: &mut Option<Blocks>,
    ) -> Range<usize> {
        let Skeleton { ref edges, vertices, .. } = self.list[skeleton as usize];
        let at = edges.start + cut;
        if self.cuts[at].is_empty() {
            let edges = self.edges[edges.clone()].to_vec();
            if edges.len() > MOST_EDGES_KEPT {
                self.split(own.insert(Blocks::default()), &edges, vertices, Some(cut));
                return 0..own.as_ref().map_or(0, |own| own.list.len());
            }
            let (first, mut blocks) = (self.blocks.list.len(), std::mem::take(&mut self.blocks));
            self.split(&mut blocks, &edges, vertices, Some(cut));
            (self.cuts[at], self.blocks) = (first..blocks.list.len(), blocks);
        }
        self.cuts[at].clone()
    }
}

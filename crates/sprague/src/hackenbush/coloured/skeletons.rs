//! The graphs of knots, each kept once with the counts that give its knots their first bounds.

use std::hash::BuildHasher;
use std::ops::{Index, Range};

use hashbrown::HashTable;

use crate::by_side::BySide;
use crate::hackenbush::coloured::blocks::{Edge, SkeletonId, GROUND};
use crate::hackenbush::coloured::colour::Colour;
use crate::hash::Fold;
use crate::outcome::Side;
use crate::value::{Id, Store};

/// A block with a cycle. Its vertex 0 is its base, and its edges run roughly from there up.
pub(super) struct Skeleton {
    /// Its place in the list of all skeletons' edges.
    pub(super) edges: Range<usize>,
    pub(super) vertices: usize,
    pub(super) green_edges: usize,
    /// How many edges only each side may cut.
    pub(super) own_edges: BySide<usize>,
    pub(super) tallies: BySide<Tally>,
}

impl Skeleton {
    /// The base has no load.
    #[inline]
    pub(super) fn load_count(&self) -> usize {
        self.vertices - 1
    }

    /// Its value by the fusion principle, if it is wholly green and every load is a nimber: all its
    /// vertices can be fused with the ground, and each edge becomes a loop worth `*`.
    #[inline]
    pub(super) fn fused(&self, loads: &[Id], store: &Store) -> Option<u128> {
        if self.green_edges < self.edges.len() {
            return None;
        }
        let mut sum = self.green_edges as u128 % 2;
        for &load in loads {
            sum ^= store.as_nimber(load)?;
        }
        Some(sum)
    }
}

/// What one side can count on in a skeleton. An edge or a vertex is *safe* if edges of the side's
/// own colour join it to the ground, so that the opponent can never bring it down.
pub(super) struct Tally {
    /// The side's safe edges, less every edge that the opponent may cut.
    pub(super) spare_moves: i64,
    /// A bit for each safe vertex among the first 64.
    safe_vertices: u64,
    /// Whether every edge on the ground has the side's own colour.
    pub(super) owns_ground: bool,
}

fn bit(vertex: u32) -> u64 {
    1u64.checked_shl(vertex).unwrap_or(0)
}

impl Tally {
    /// One pass may miss some safe edges, which only weakens the bounds.
    fn new(edges: &[Edge], side: Side) -> Self {
        let mut tally = Tally { spare_moves: 0, safe_vertices: bit(GROUND), owns_ground: true };
        for edge in edges {
            let ends = bit(edge.ends[0]) | bit(edge.ends[1]);
            if edge.colour.allows(!side) {
                tally.spare_moves -= 1;
                tally.owns_ground &= ends & bit(GROUND) == 0;
            } else if tally.safe_vertices & ends != 0 {
                tally.spare_moves += 1;
                tally.safe_vertices |= ends;
            }
        }
        tally
    }

    #[inline]
    pub(super) fn is_safe(&self, vertex: u32) -> bool {
        self.safe_vertices & bit(vertex) != 0
    }
}

#[derive(Default)]
pub(super) struct Skeletons {
    list: Vec<Skeleton>,
    edges: Vec<Edge>,
    /// Finds a skeleton by its edges.
    table: HashTable<SkeletonId>,
    hasher: Fold,
}

/// The most that a table holds: growing keeps it beside a new one of twice the size.
pub(super) fn table_peak_bytes<T>(table: &HashTable<T>) -> usize {
    3 * table.allocation_size()
}

impl Skeletons {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.list[..]) + size_of_val(&self.edges[..]) + table_peak_bytes(&self.table)
    }

    #[inline]
    pub(super) fn edges(&self, id: SkeletonId) -> &[Edge] {
        &self.edges[self[id].edges.clone()]
    }

    /// The number of edges in all skeletons together.
    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub(super) fn intern(&mut self, edges: &[Edge], vertices: usize) -> SkeletonId {
        let hash = self.hasher.hash_one(edges);
        if let Some(&known) = self.table.find(hash, |&id| self.edges(id) == edges) {
            return known;
        }
        let id = SkeletonId(self.list.len() as u32);
        self.list.push(Skeleton {
            edges: self.edges.len()..self.edges.len() + edges.len(),
            vertices,
            green_edges: edges.iter().filter(|edge| edge.colour == Colour::Green).count(),
            own_edges: BySide::from_fn(|side| {
                edges.iter().filter(|edge| edge.colour.owner() == Some(side)).count()
            }),
            tallies: BySide::from_fn(|side| Tally::new(edges, side)),
        });
        self.edges.extend(edges);
        self.table.insert_unique(hash, id, |&SkeletonId(at)| {
            self.hasher.hash_one(&self.edges[self.list[at as usize].edges.clone()])
        });
        id
    }
}

impl Index<SkeletonId> for Skeletons {
    type Output = Skeleton;

    #[inline]
    fn index(&self, SkeletonId(at): SkeletonId) -> &Skeleton {
        &self.list[at as usize]
    }
}

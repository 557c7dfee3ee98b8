//! The skeleton of a small red-blue knot, with sets of its edges and vertices.

use crate::by_side::BySide;
use crate::hackenbush::coloured::blocks::Edge;
use crate::hackenbush::coloured::red_blue::set::Set;
use crate::outcome::Side;

pub(super) struct Graph {
    ends: Vec<[u8; 2]>,
    /// Each edge's ends as a set, and each vertex's edges.
    end_sets: Vec<Set>,
    edge_sets: Vec<Set>,
    /// The edges that each side may cut.
    pub(super) own: BySide<Set>,
}

/// Some edges, and vertices that include all their ends.
#[derive(Clone, Copy, Default)]
pub(super) struct Region {
    pub(super) edges: Set,
    pub(super) vertices: Set,
}

/// A block of a part of the graph.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub(super) edges: Set,
    pub(super) base: usize,
    /// Its other vertices.
    pub(super) upper: Set,
}

impl Block {
    #[inline]
    pub(super) fn is_bridge(&self) -> bool {
        self.edges.lowest() == self.edges.highest()
    }
}

impl Graph {
    /// It leaves out the green edges, but keeps their indices.
    pub(super) fn new(edges: &[Edge], vertices: usize) -> Self {
        let mut graph = Graph {
            ends: Vec::with_capacity(edges.len()),
            end_sets: Vec::with_capacity(edges.len()),
            edge_sets: vec![Set::EMPTY; vertices],
            own: BySide::default(),
        };
        for (index, edge) in edges.iter().enumerate() {
            let [u, v] = edge.ends.map(|end| end as usize);
            graph.ends.push([u as u8, v as u8]);
            graph.end_sets.push(Set::only(u) | Set::only(v));
            if let Some(owner) = edge.colour.owner() {
                graph.edge_sets[u].insert(index);
                graph.edge_sets[v].insert(index);
                graph.own[owner].insert(index);
            }
        }
        graph
    }

    #[inline]
    pub(super) fn ends(&self, edge: usize) -> [usize; 2] {
        self.ends[edge].map(usize::from)
    }

    #[inline]
    pub(super) fn other_end(&self, edge: usize, end: usize) -> usize {
        let [u, v] = self.ends(edge);
        u ^ v ^ end
    }

    #[inline]
    pub(super) fn owner(&self, edge: usize) -> Side {
        if self.own.left.contains(edge) {
            Side::Left
        } else {
            Side::Right
        }
    }

    #[inline]
    pub(super) fn edges_at(&self, vertex: usize) -> Set {
        self.edge_sets[vertex]
    }

    #[inline]
    pub(super) fn edges_at_any(&self, vertices: Set) -> Set {
        vertices.members().fold(Set::EMPTY, |edges, vertex| edges | self.edge_sets[vertex])
    }

    #[inline]
    pub(super) fn ends_of(&self, edge: usize) -> Set {
        self.end_sets[edge]
    }

    #[inline]
    pub(super) fn ends_of_all(&self, edges: Set) -> Set {
        edges.members().fold(Set::EMPTY, |vertices, edge| vertices | self.end_sets[edge])
    }

    /// All that paths within `edges` join to `start`.
    #[inline]
    pub(super) fn spread(&self, start: Set, edges: Set) -> Region {
        let mut region = Region { edges: Set::EMPTY, vertices: start };
        let mut frontier = start;
        while !frontier.is_empty() {
            let new_edges = self.edges_at_any(frontier) & (edges - region.edges);
            frontier = self.ends_of_all(new_edges) - region.vertices;
            region.edges |= new_edges;
            region.vertices |= frontier;
        }
        region
    }

    /// The blocks of the `edges` that are joined to `base`, each after all that stands on it.
    pub(super) fn blocks(&self, edges: Set, base: usize) -> Vec<Block> {
        let mut walk = Walk {
            graph: self,
            unused: edges,
            heights: [UNVISITED; Set::CAPACITY],
            blocks: Vec::with_capacity(self.edge_sets.len()),
        };
        walk.visit(base, 0, &mut Region::default());
        walk.blocks
    }
}

const UNVISITED: u8 = u8::MAX;

/// Hopcroft and Tarjan's depth-first search, as in [`split`](super::super::split).
struct Walk<'a> {
    graph: &'a Graph,
    unused: Set,
    /// Each vertex's height in the tree of the search.
    heights: [u8; Set::CAPACITY],
    blocks: Vec<Block>,
}

impl Walk<'_> {
    /// Lists the blocks that stand on `vertex` or above it, and adds the rest of its subtree to
    /// `unfinished`. Returns the least height that the subtree has an edge to.
    fn visit(&mut self, vertex: usize, height: u8, unfinished: &mut Region) -> u8 {
        self.heights[vertex] = height;
        let mut low = height;
        while let Some(edge) = (self.graph.edges_at(vertex) & self.unused).lowest() {
            self.unused.remove(edge);
            let next = self.graph.other_end(edge, vertex);
            if self.heights[next] != UNVISITED {
                unfinished.edges.insert(edge);
                low = low.min(self.heights[next]);
                continue;
            }
            let mut above = Region { edges: Set::only(edge), vertices: Set::only(next) };
            let low_above = self.visit(next, height + 1, &mut above);
            if low_above >= height {
                self.blocks.push(Block { edges: above.edges, base: vertex, upper: above.vertices });
            } else {
                unfinished.edges |= above.edges;
                unfinished.vertices |= above.vertices;
                low = low.min(low_above);
            }
        }
        low
    }
}

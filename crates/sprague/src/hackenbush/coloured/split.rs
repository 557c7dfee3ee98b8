//! Finds a picture's blocks by Hopcroft and Tarjan's depth-first search, without recursion.
//!
//! The search starts at the ground, and stacks each edge that it meets. When it returns from a vertex
//! whose subtree has no edge to anything below the parent, the edges stacked since it entered that
//! vertex are a block, and the parent is its base. Whatever it never reaches has fallen.

use crate::hackenbush::coloured::blocks::{Block, Blocks, Edge, Kind, GROUND};
use crate::hackenbush::coloured::skeletons::Skeletons;

const NONE: u32 = u32::MAX;

/// A bridge's own number for its upper vertex.
const TOP: u32 = 1;

/// An edge in one direction: twice its index, plus the end that it starts from.
#[derive(Clone, Copy, PartialEq, Eq)]
struct HalfEdge(u32);

impl HalfEdge {
    const NONE: HalfEdge = HalfEdge(NONE);

    fn edge(self) -> u32 {
        self.0 / 2
    }

    fn end(self) -> usize {
        self.0 as usize % 2
    }

    fn reversed(self) -> HalfEdge {
        HalfEdge(self.0 ^ 1)
    }

    fn start(self, edges: &[Edge]) -> usize {
        edges[self.edge() as usize].ends[self.end()] as usize
    }
}

#[derive(Clone, Copy)]
struct Visit {
    /// The next of the vertex's half edges to follow.
    next: HalfEdge,
    /// How many vertices were reached before it.
    order: u32,
    /// The least `order` that its subtree has an edge to.
    low: u32,
    /// The half edge that it was reached by, and the heights of the two stacks before that.
    entry: HalfEdge,
    edges_before: u32,
    blocks_before: u32,
    /// Its number in the one block that has it above the base.
    local: u32,
}

const UNVISITED: Visit = Visit {
    next: HalfEdge::NONE,
    order: NONE,
    low: NONE,
    entry: HalfEdge::NONE,
    edges_before: 0,
    blocks_before: 0,
    local: NONE,
};

/// Working space, which can serve many splits.
#[derive(Default)]
pub(super) struct Splitter {
    visits: Vec<Visit>,
    /// For each half edge, the next from the same vertex.
    successors: Vec<HalfEdge>,
    /// The edges that are in no block yet.
    edge_stack: Vec<u32>,
    /// The blocks whose block below is not finished. Each has its base as the picture numbers it.
    block_stack: Vec<usize>,
    /// The edges of the skeleton that is being made.
    skeleton: Vec<Edge>,
}

impl Splitter {
    /// Appends to `blocks` those of a picture without the edge `cut`.
    pub(super) fn split(
        &mut self,
        edges: &[Edge],
        vertices: usize,
        cut: Option<usize>,
        skeletons: &mut Skeletons,
        blocks: &mut Blocks,
    ) {
        self.reset(edges, vertices, cut);
        blocks.edges.clear();
        let mut here = GROUND as usize;
        self.visits[here].order = 0;
        let mut reached = 1;
        loop {
            let Visit { next, order, low, entry, .. } = self.visits[here];
            if next == HalfEdge::NONE {
                if here == GROUND as usize {
                    return;
                }
                let parent = entry.start(edges);
                self.visits[parent].low = self.visits[parent].low.min(low);
                if low >= self.visits[parent].order {
                    self.finish_block(edges, here, parent, skeletons, blocks);
                }
                here = parent;
                continue;
            }
            self.visits[here].next = self.successors[next.0 as usize];
            let there = next.reversed().start(edges);
            let order_there = self.visits[there].order;
            if order_there == NONE {
                self.enter(there, next, reached);
                reached += 1;
                here = there;
            } else if order_there < order && next.reversed() != entry {
                // The edge closes a cycle.
                self.edge_stack.push(next.edge());
                self.visits[here].low = low.min(order_there);
            } else if there == here && next.end() == 0 {
                // A loop is met twice, and counts the first time.
                let kind = Kind::Bridge { colour: edges[next.edge() as usize].colour, top: GROUND };
                blocks.edges.push(next.edge());
                self.push_block(kind, here, self.block_stack.len(), blocks);
            }
        }
    }

    /// Forgets the last picture, and lists each vertex's half edges in the order of their edges.
    fn reset(&mut self, edges: &[Edge], vertices: usize, cut: Option<usize>) {
        self.block_stack.clear();
        self.visits.clear();
        self.visits.resize(vertices, UNVISITED);
        self.successors.clear();
        self.successors.resize(2 * edges.len(), HalfEdge::NONE);
        for (index, edge) in edges.iter().enumerate().rev() {
            if Some(index) == cut {
                continue;
            }
            for (half, vertex) in (2 * index..).zip(edge.ends) {
                let first = &mut self.visits[vertex as usize].next;
                self.successors[half] = *first;
                *first = HalfEdge(half as u32);
            }
        }
    }

    fn enter(&mut self, vertex: usize, entry: HalfEdge, order: u32) {
        let visit = &mut self.visits[vertex];
        visit.order = order;
        visit.low = order;
        visit.entry = entry;
        visit.edges_before = self.edge_stack.len() as u32;
        visit.blocks_before = self.block_stack.len() as u32;
        self.edge_stack.push(entry.edge());
    }

    /// Makes a block of the edges stacked since the search went from `base` to `child`.
    fn finish_block(
        &mut self,
        edges: &[Edge],
        child: usize,
        base: usize,
        skeletons: &mut Skeletons,
        blocks: &mut Blocks,
    ) {
        let first_edge = self.visits[child].edges_before as usize;
        let kind = if let [bridge] = self.edge_stack[first_edge..] {
            self.visits[child].local = TOP;
            Kind::Bridge { colour: edges[bridge as usize].colour, top: child as u32 }
        } else {
            let first_vertex = blocks.vertices.len();
            self.renumber(edges, first_edge, base, &mut blocks.vertices);
            let vertices = 1 + blocks.vertices.len() - first_vertex;
            Kind::Knot { skeleton: skeletons.intern(&self.skeleton, vertices), first_vertex }
        };
        blocks.edges.extend(self.edge_stack.drain(first_edge..));
        self.push_block(kind, base, self.visits[child].blocks_before as usize, blocks);
    }

    /// Lists a block, which carries all on the stack from `first_carried` up.
    fn push_block(&mut self, kind: Kind, base: usize, first_carried: usize, blocks: &mut Blocks) {
        let carried = (self.block_stack.len() - first_carried) as u32;
        for above in self.block_stack.drain(first_carried..) {
            let above = &mut blocks.list[above];
            above.base = self.visits[above.base as usize].local;
        }
        self.block_stack.push(blocks.list.len());
        blocks.list.push(Block { kind, carried, base: base as u32 });
    }

    /// Makes a skeleton of the stack from `first_edge` up, and appends its vertices to `vertices`.
    /// The edges keep the picture's order and the vertices are numbered as those edges meet them, so
    /// a block gives the same skeleton whatever order of cuts led to it.
    fn renumber(
        &mut self,
        edges: &[Edge],
        first_edge: usize,
        base: usize,
        vertices: &mut Vec<u32>,
    ) {
        let first_vertex = vertices.len();
        let block = &mut self.edge_stack[first_edge..];
        block.sort_unstable();
        let mut local_number = |vertex: u32| {
            if vertex as usize == base {
                return GROUND;
            }
            let local = &mut self.visits[vertex as usize].local;
            if *local == NONE {
                vertices.push(vertex);
                *local = (vertices.len() - first_vertex) as u32;
            }
            *local
        };
        self.skeleton.clear();
        self.skeleton.extend(block.iter().map(|&index| {
            let Edge { ends: [u, v], colour } = edges[index as usize];
            Edge { ends: [local_number(u), local_number(v)], colour }
        }));
    }
}

//! A picture falls at its cut vertices into blocks. That depends on its shape alone, so one split
//! serves whatever stands on the vertices.

use std::hash::Hash;

use crate::hackenbush::coloured::Colour;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Edge {
    pub(super) ends: [u32; 2],
    pub(super) colour: Colour,
}

impl Hash for Edge {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(
            u64::from(self.ends[0]) << 33 | u64::from(self.ends[1]) << 2 | self.colour as u64,
        );
    }
}

#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// An edge and the vertex at its top. A loop has the ground there, which never has a load.
    Bridge(Colour, u32),
    /// A skeleton, and where its vertices start in [`Blocks::vertices`].
    Knot(u32, usize),
}

#[derive(Clone, Copy)]
pub(super) struct Block {
    pub(super) shape: Shape,
    /// How many blocks stand on it. They are the last before it that stand on no earlier one.
    pub(super) carries: u32,
    /// The vertex that it stands on, as the block below numbers it; 0 for the ground.
    pub(super) seat: u32,
}

/// The blocks of any number of splits, each after all that stands on it.
#[derive(Default)]
pub(super) struct Blocks {
    pub(super) list: Vec<Block>,
    /// Each knot's vertices above its base, as its picture numbers them.
    pub(super) vertices: Vec<u32>,
    /// Each block's edges in turn, for the last split alone.
    pub(super) members: Vec<u32>,
    visits: Vec<Visit>,
    /// Each half edge's successor at its vertex, and after those, the stack of edges.
    links: Vec<u32>,
    /// The blocks whose block below is not finished.
    waiting: Vec<usize>,
    skeleton: Vec<Edge>,
}

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Visit {
    /// The next of its half edges to follow.
    next: u32,
    /// When it was reached, and the earliest vertex that its subtree has an edge to.
    order: u32,
    low: u32,
    /// The half edge that it was reached by, and how many edges and blocks were waiting then.
    entry: u32,
    stacked: u32,
    waiting: u32,
    /// Its number in its own block.
    local: u32,
}

const UNVISITED: Visit =
    Visit { next: NONE, order: NONE, low: NONE, entry: NONE, stacked: 0, waiting: 0, local: NONE };

impl Blocks {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.list[..]) + size_of_val(&self.vertices[..])
    }

    /// Appends the blocks of a picture without the edge `cut` and all that it alone held up.
    /// `intern` numbers a skeleton, from its edges and its number of vertices.
    pub(super) fn split(
        &mut self,
        edges: &[Edge],
        vertices: usize,
        cut: Option<usize>,
        mut intern: impl FnMut(&[Edge], usize) -> u32,
    ) {
        self.visits.clear();
        self.visits.resize(vertices, UNVISITED);
        self.links.clear();
        self.links.resize(2 * edges.len(), NONE);
        self.waiting.clear();
        self.members.clear();
        for (index, edge) in edges.iter().enumerate().rev().filter(|each| Some(each.0) != cut) {
            for (half, end) in (2 * index..).zip(edge.ends) {
                self.links[half] =
                    std::mem::replace(&mut self.visits[end as usize].next, half as u32);
            }
        }
        let start = |half: u32| edges[half as usize / 2].ends[half as usize % 2] as usize;
        let (mut here, mut reached) = (0, 1);
        self.visits[0].order = 0;
        loop {
            let Visit { next, order, low, entry, stacked, waiting, .. } = self.visits[here];
            if next != NONE {
                self.visits[here].next = self.links[next as usize];
                let (there, stacked) = (start(next ^ 1), self.links.len() as u32);
                let visit = &mut self.visits[there];
                if visit.order == NONE {
                    let waiting = self.waiting.len() as u32;
                    self.links.push(next / 2);
                    *visit = Visit {
                        order: reached,
                        low: reached,
                        entry: next,
                        stacked,
                        waiting,
                        ..*visit
                    };
                    (here, reached) = (there, reached + 1);
                } else if visit.order < order && next ^ 1 != entry {
                    self.links.push(next / 2);
                    self.visits[here].low = low.min(visit.order);
                } else if there == here && next % 2 == 0 {
                    let shape = Shape::Bridge(edges[next as usize / 2].colour, 0);
                    self.members.push(next / 2);
                    self.finish(shape, self.waiting.len(), here);
                }
                continue;
            } else if here == 0 {
                return;
            }
            let top = std::mem::replace(&mut here, start(entry));
            self.visits[here].low = self.visits[here].low.min(low);
            if low >= self.visits[here].order {
                let shape = match self.links[stacked as usize..] {
                    [bridge] => Shape::Bridge(edges[bridge as usize].colour, top as u32),
                    _ => self.knot(edges, stacked as usize, here, &mut intern),
                };
                self.members.extend(self.links.drain(stacked as usize..));
                self.finish(shape, waiting as usize, here);
            }
        }
    }

    fn finish(&mut self, shape: Shape, waiting: usize, base: usize) {
        let carries = (self.waiting.len() - waiting) as u32;
        for above in self.waiting.drain(waiting..) {
            let seat = &mut self.list[above].seat;
            *seat = self.visits[*seat as usize].local;
        }
        self.waiting.push(self.list.len());
        self.list.push(Block { shape, carries, seat: base as u32 });
    }

    /// Numbers a block's vertices in the order that its edges, in their own order, meet them.
    fn knot(
        &mut self,
        edges: &[Edge],
        stacked: usize,
        base: usize,
        intern: &mut impl FnMut(&[Edge], usize) -> u32,
    ) -> Shape {
        let (block, first) = (&mut self.links[stacked..], self.vertices.len());
        block.sort_unstable();
        let mut number = |end: u32| {
            let local = &mut self.visits[end as usize].local;
            if end as usize == base {
                return 0;
            } else if *local == NONE {
                self.vertices.push(end);
                *local = (self.vertices.len() - first) as u32;
            }
            *local
        };
        self.skeleton.clear();
        self.skeleton.extend(block.iter().map(|&index| {
            let edge = edges[index as usize];
            Edge { ends: edge.ends.map(&mut number), ..edge }
        }));
        Shape::Knot(intern(&self.skeleton, 1 + self.vertices.len() - first), first)
    }
}

//! The colon principle: a picture falls at its cut vertices into blocks, and all that stands on a
//! vertex can be replaced by its value, the vertex's *load*.

use std::hash::Hash;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::Colour;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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

/// A block with a cycle. Its vertex 0 is its ground, and the rest keep their order.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Knot<L> {
    pub(super) edges: Vec<Edge>,
    pub(super) loads: Vec<L>,
}

impl<L> Knot<L> {
    pub(super) fn bytes(&self) -> usize {
        96 + size_of_val(&self.edges[..]) + size_of_val(&self.loads[..])
    }
}

/// How loads are worked out: as numbers, or as canonical forms.
pub(super) trait Loads {
    type Load: Clone + Default;

    /// Adds `more` to `load`.
    fn stack(&mut self, load: &mut Self::Load, more: &Self::Load) -> Result<(), Exhausted>;

    fn on_edge(&mut self, colour: Colour, load: &Self::Load) -> Result<Self::Load, Exhausted>;

    fn knot(&mut self, knot: Knot<Self::Load>) -> Result<Self::Load, Exhausted>;
}

type Knots<A> = Vec<Knot<<A as Loads>::Load>>;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Visit {
    /// The next of its half edges to follow.
    next: u32,
    /// When it was reached, and the earliest vertex that its subtree has an edge to.
    order: u32,
    low: u32,
    /// The half edge that it was reached by, and how many edges were stacked before that.
    entry: u32,
    stacked: u32,
    /// Its number in the knot that is being made.
    local: u32,
}

/// The value of all but the knots on the ground, and those knots, the largest last. The edge `cut`
/// is left out, with all that it alone held up.
pub(super) fn split<A: Loads>(
    algebra: &mut A,
    edges: &[Edge],
    mut loads: Vec<A::Load>,
    cut: Option<usize>,
) -> Result<(A::Load, Knots<A>), Exhausted> {
    let mut visits =
        vec![
            Visit { next: NONE, order: NONE, low: NONE, entry: NONE, stacked: 0, local: NONE };
            loads.len()
        ];
    // Each half edge's successor at its vertex, and after those, the stack of edges.
    let mut links = Vec::with_capacity(3 * edges.len() + loads.len());
    links.resize(2 * edges.len(), NONE);
    for (index, edge) in edges.iter().enumerate().rev().filter(|each| Some(each.0) != cut) {
        if edge.ends[0] == edge.ends[1] {
            let value = algebra.on_edge(edge.colour, &A::Load::default())?;
            algebra.stack(&mut loads[edge.ends[0] as usize], &value)?;
            continue;
        }
        for (half, end) in (2 * index..).zip(edge.ends) {
            links[half] = std::mem::replace(&mut visits[end as usize].next, half as u32);
        }
    }
    let start = |half: u32| edges[half as usize / 2].ends[half as usize % 2] as usize;
    let (mut here, mut reached, mut grounded) = (0, 1, Vec::new());
    visits[0].order = 0;
    loop {
        let Visit { next, order, low, entry, stacked, .. } = visits[here];
        if next != NONE {
            visits[here].next = links[next as usize];
            let (there, stacked) = (start(next ^ 1), links.len() as u32);
            if visits[there].order == NONE {
                links.push(next / 2);
                visits[there] =
                    Visit { order: reached, low: reached, entry: next, stacked, ..visits[there] };
                (here, reached) = (there, reached + 1);
            } else if visits[there].order < order && next ^ 1 != entry {
                links.push(next / 2);
                visits[here].low = low.min(visits[there].order);
            }
            continue;
        } else if here == 0 {
            grounded.sort_by_key(|knot: &Knot<_>| knot.edges.len());
            return Ok((std::mem::take(&mut loads[0]), grounded));
        }
        let top = std::mem::replace(&mut here, start(entry));
        visits[here].low = visits[here].low.min(low);
        if low < visits[here].order {
            continue;
        }
        let value = match &mut links[stacked as usize..] {
            [bridge] => Some(
                algebra
                    .on_edge(edges[*bridge as usize].colour, &std::mem::take(&mut loads[top]))?,
            ),
            block => {
                let knot = knot(edges, block, here, &mut visits, &mut loads);
                match here {
                    0 => {
                        grounded.push(knot);
                        None
                    }
                    _ => Some(algebra.knot(knot)?),
                }
            }
        };
        links.truncate(stacked as usize);
        value.map_or(Ok(()), |value| algebra.stack(&mut loads[here], &value))?;
    }
}

/// Numbers a block's vertices in the order that its edges, in their own order, meet them.
fn knot<L: Default>(
    edges: &[Edge],
    block: &mut [u32],
    base: usize,
    visits: &mut [Visit],
    loads: &mut [L],
) -> Knot<L> {
    block.sort_unstable();
    let mut own = Vec::with_capacity(block.len());
    own.push(L::default());
    let mut number = |end: u32| {
        let local = &mut visits[end as usize].local;
        if end as usize == base {
            return 0;
        } else if *local == NONE {
            *local = own.len() as u32;
            own.push(std::mem::take(&mut loads[end as usize]));
        }
        *local
    };
    let edges = block
        .iter()
        .map(|&index| edges[index as usize])
        .map(|edge| Edge { ends: edge.ends.map(&mut number), ..edge });
    Knot { edges: edges.collect(), loads: own }
}

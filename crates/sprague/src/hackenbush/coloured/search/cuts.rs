//! The value that each cut of a picture leaves.
//!
//! A cut changes only its own block and those below it. So every block is first solved as it
//! stands, and then each cut's new value for its block is passed down to the ground.

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::{Blocks, Edge, Kind, KnotId, SkeletonId, GROUND};
use crate::hackenbush::coloured::colour::Colour;
use crate::hackenbush::coloured::search::Search;
use crate::hackenbush::green;
use crate::outcome::Side;
use crate::value::{Id, Shifted};

/// What fusion takes from the budget: to change one load, and for each edge to value every cut.
const STEPS_PER_FUSED_LOAD: usize = 16;
const STEPS_PER_FUSED_EDGE: usize = 32;

/// An edge, and the value of the whole picture without it.
pub(crate) struct ValueAfterCut {
    pub(crate) edge: usize,
    pub(crate) value: Id,
}

/// A block that has been worked out.
struct Solved {
    part: Part,
    /// The value of the block with all that stands on it.
    value: Shifted,
    /// The block that it stands on, unless that is the ground, and at which vertex.
    below: Option<usize>,
    base: u32,
    /// The sum of the other blocks on the same vertex.
    beside: Shifted,
}

#[derive(Clone, Copy)]
enum Part {
    Bridge(Colour),
    /// `fused` is its nimber, if the fusion principle gives one.
    Knot {
        id: KnotId,
        fused: Option<u128>,
    },
}

struct Load {
    vertex: u32,
    value: Shifted,
}

impl Search {
    /// Every cut that `side` can make in a picture whose vertex 0 is the ground.
    pub(crate) fn values_after_cuts(
        &mut self,
        edges: &[Edge],
        vertices: usize,
        side: Side,
    ) -> Result<Vec<ValueAfterCut>, Exhausted> {
        let blocks = self.split(edges, vertices)?;
        let solved = self.solve_blocks(&blocks)?;
        let mut members = blocks.edges.iter().map(|&edge| edge as usize);
        let mut values = Vec::new();
        for (at, block) in solved.iter().enumerate() {
            let edge_count = match block.part {
                Part::Bridge(_) => 1,
                Part::Knot { id, .. } => self.skeletons[self.knots[id].skeleton].edges.len(),
            };
            let nimbers = match block.part {
                Part::Knot { id, fused: Some(_) } => self.nimbers_after_cuts(id)?,
                _ => None,
            };
            for (cut, edge) in members.by_ref().take(edge_count).enumerate() {
                if !edges[edge].colour.allows(side) {
                    continue;
                }
                let after = match (block.part, &nimbers) {
                    (Part::Bridge(_), _) => Shifted::default(),
                    (Part::Knot { .. }, Some(nimbers)) => {
                        let nimber = self.arena.store.nimber(nimbers[cut].into());
                        Shifted::new(nimber, &mut self.arena.store)?
                    }
                    (Part::Knot { id, .. }, None) => {
                        let sum = self.after_cut(id, cut)?;
                        self.work_out(&sum)?
                    }
                };
                values.push(ValueAfterCut { edge, value: self.pass_down(&solved, at, after)? });
            }
        }
        Ok(values)
    }

    fn solve_blocks(&mut self, blocks: &Blocks) -> Result<Vec<Solved>, Exhausted> {
        let mut solved: Vec<Solved> = Vec::new();
        // The solved blocks that wait for the block below them.
        let mut waiting: Vec<usize> = Vec::new();
        for (at, block) in blocks.list.iter().enumerate() {
            let mut carried = waiting.split_off(waiting.len() - block.carried as usize);
            for &above in &carried {
                solved[above].below = Some(at);
            }
            let mut loads = self.sum_by_base(&mut solved, &mut carried)?;
            let part;
            let value;
            match block.kind {
                Kind::Bridge { colour, .. } => {
                    part = Part::Bridge(colour);
                    let on_top = loads.pop().map(|load| load.value).unwrap_or_default();
                    value = self.on_edge(colour, on_top)?;
                }
                Kind::Knot { skeleton, .. } => {
                    let id = self.loaded_knot(skeleton, loads)?;
                    let own_loads = self.knots.loads_of(id, &self.skeletons);
                    let fused = self.skeletons[skeleton].fused(own_loads, &self.arena.store);
                    part = Part::Knot { id, fused };
                    value = Shifted::new(self.knot_value(id)?, &mut self.arena.store)?;
                }
            }
            solved.push(Solved {
                part,
                value,
                below: None,
                base: block.base,
                beside: Shifted::default(),
            });
            waiting.push(at);
        }
        // The blocks on the ground also need to know what is beside them.
        self.sum_by_base(&mut solved, &mut waiting)?;
        Ok(solved)
    }

    fn loaded_knot(&mut self, skeleton: SkeletonId, loads: Vec<Load>) -> Result<KnotId, Exhausted> {
        let first_load = self.knots.loads.len();
        self.knots.loads.resize(first_load + self.skeletons[skeleton].load_count(), Id::ZERO);
        for Load { vertex, value } in loads {
            *self.knots.load_mut(first_load, vertex) = value.value(&mut self.arena.store)?;
        }
        self.intern(skeleton, first_load)
    }

    /// The load that some blocks put on each of their bases. It also tells each block what stands
    /// beside it, from the sums of those before it and of those after it.
    fn sum_by_base(
        &mut self,
        solved: &mut [Solved],
        some: &mut [usize],
    ) -> Result<Vec<Load>, Exhausted> {
        let store = &mut self.arena.store;
        some.sort_by_key(|&at| solved[at].base);
        let groups = Vec::from_iter(some.chunk_by(|&a, &b| solved[a].base == solved[b].base));
        let mut loads = Vec::new();
        for group in groups {
            let mut before = Shifted::default();
            for &at in group {
                solved[at].beside = before.clone();
                before = before.add(&solved[at].value, store)?;
                store.owned += before.number.bytes() + solved[at].value.number.bytes();
                store.check_memory()?;
            }
            let mut after = Shifted::default();
            for next in (1..group.len()).rev() {
                after = after.add(&solved[group[next]].value, store)?;
                let beside = &mut solved[group[next - 1]].beside;
                *beside = beside.add(&after, store)?;
            }
            loads.push(Load { vertex: solved[group[0]].base, value: before });
        }
        Ok(loads)
    }

    /// The value of the whole picture if the block `at` were worth `value`.
    fn pass_down(
        &mut self,
        solved: &[Solved],
        mut at: usize,
        mut value: Shifted,
    ) -> Result<Id, Exhausted> {
        loop {
            let load = value.add(&solved[at].beside, &mut self.arena.store)?;
            let Some(below) = solved[at].below else {
                self.arena.store.check_memory()?;
                return load.value(&mut self.arena.store);
            };
            value = match solved[below].part {
                Part::Bridge(colour) => self.on_edge(colour, load)?,
                Part::Knot { id, fused } => {
                    let load = load.value(&mut self.arena.store)?;
                    let value = self.value_with_load(id, fused, solved[at].base, load)?;
                    Shifted::new(value, &mut self.arena.store)?
                }
            };
            at = below;
        }
    }

    /// The value of a knot with another load at `vertex`.
    fn value_with_load(
        &mut self,
        id: KnotId,
        fused: Option<u128>,
        vertex: u32,
        load: Id,
    ) -> Result<Id, Exhausted> {
        let store = &mut self.arena.store;
        let old = store.as_nimber(self.knots.load(id, vertex));
        // Fusion spares a copy of a large green knot for each edge that stands on it.
        if let (Some(fused), Some(old), Some(new)) = (fused, old, store.as_nimber(load)) {
            store.budget.spend(STEPS_PER_FUSED_LOAD)?;
            return Ok(store.nimber(fused ^ old ^ new));
        }
        let changed = self.with_load(id, vertex, load)?;
        self.knot_value(changed)
    }

    /// The nimber that each cut of a fused knot leaves, from a green picture with a stalk for each
    /// load. A load is at most the number of edges that make it, so its stalk is no larger.
    fn nimbers_after_cuts(&mut self, id: KnotId) -> Result<Option<Vec<u64>>, Exhausted> {
        let own_edges = self.skeletons.edges(self.knots[id].skeleton);
        let mut edges = Vec::from_iter(own_edges.iter().map(|edge| (edge.ends[0], edge.ends[1])));
        let loads = self.knots.loads_of(id, &self.skeletons);
        let mut last_vertex = loads.len() as u32;
        for (vertex, &load) in (1..).zip(loads) {
            let Some(height) = self.arena.store.as_nimber(load) else { return Ok(None) };
            let mut top = vertex;
            for _ in 0..height {
                last_vertex += 1;
                edges.push((top, last_vertex));
                top = last_vertex;
            }
        }
        self.arena.store.budget.spend(STEPS_PER_FUSED_EDGE * edges.len())?;
        Ok(green::Picture::new(edges, [GROUND]).ok().map(|picture| picture.values_after_cuts()))
    }
}

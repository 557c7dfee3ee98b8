//! Turns the blocks that a cut leaves into a lazy sum, from the top down.

use std::ops::Range;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::{Block, Blocks, Edge, Kind, KnotId, SkeletonId, GROUND};
use crate::hackenbush::coloured::colour::Colour;
use crate::hackenbush::coloured::lazy_sum::{LazySum, Pending, PendingBridge, Standing, Subtotal};
use crate::hackenbush::coloured::remains::Split;
use crate::hackenbush::coloured::search::{Search, STEPS_PER_LOAD};
use crate::hackenbush::coloured::split::Splitter;
use crate::value::{Id, Shifted};

/// What a split takes from the budget for each edge.
const STEPS_PER_EDGE: usize = 32;

impl Search {
    pub(crate) fn split(&mut self, edges: &[Edge], vertices: usize) -> Result<Blocks, Exhausted> {
        self.arena.store.budget.spend(STEPS_PER_EDGE * edges.len())?;
        let mut blocks = Blocks::default();
        Splitter::default().split(edges, vertices, None, &mut self.skeletons, &mut blocks);
        Ok(blocks)
    }

    /// The blocks are what a cut left of the knot `origin`, and their vertices keep its loads.
    pub(super) fn assemble(&mut self, split: &Split, origin: KnotId) -> Result<LazySum, Exhausted> {
        let height = self.standing.len();
        let whole = self.assemble_blocks(split, origin);
        // An error leaves blocks on the stack.
        self.standing.truncate(height);
        whole
    }

    #[inline]
    fn assemble_blocks(&mut self, split: &Split, origin: KnotId) -> Result<LazySum, Exhausted> {
        let mut whole = Subtotal::default();
        for at in split.range() {
            let Block { kind, carried, base } = self.remains.blocks(split).list[at];
            let height = self.standing.len();
            let carried = (height - carried as usize)..height;
            let subtotal = match kind {
                Kind::Bridge { colour, top } => {
                    self.assemble_bridge(colour, self.inherited_load(origin, top), carried)?
                }
                Kind::Knot { skeleton, first_vertex } => {
                    // Searching a load makes other knots, so it comes before listing this one's.
                    self.work_out_standing(carried.clone())?;
                    let first_load = self.inherit_loads(skeleton, first_vertex, split, origin)?;
                    self.assemble_knot(skeleton, first_load, carried)?
                }
            };
            if base == GROUND {
                self.add_to(&mut whole, subtotal)?;
            } else {
                self.standing.push(Standing { base, subtotal });
            }
        }
        Ok(whole.sum)
    }

    #[inline]
    fn inherited_load(&self, origin: KnotId, vertex: u32) -> Id {
        if vertex == GROUND {
            Id::ZERO
        } else {
            self.knots.load(origin, vertex)
        }
    }

    /// Takes the blocks that it carries off the stack. If a knot is pending among them, the bridge
    /// is pending too.
    #[inline]
    fn assemble_bridge(
        &mut self,
        colour: Colour,
        load: Id,
        carried: Range<usize>,
    ) -> Result<Subtotal, Exhausted> {
        let mut above = Subtotal::from(Shifted::new(load, &mut self.arena.store)?);
        for _ in carried {
            let block = self.standing.pop().unwrap_or_default();
            self.add_to(&mut above, block.subtotal)?;
        }
        if !above.has_pending() {
            return self.on_edge(colour, above.sum.known).map(Subtotal::from);
        }
        self.arena.store.owned += above.sum.known.number.bytes();
        let bridge = self.bridges.push(PendingBridge { colour, above: above.sum })?;
        Ok(Subtotal::pending(Pending::Bridge(bridge), above.pending_size))
    }

    /// A knot is looked up by the values of its loads, so nothing on it can stay pending.
    #[inline]
    fn work_out_standing(&mut self, blocks: Range<usize>) -> Result<(), Exhausted> {
        for at in blocks {
            if self.standing[at].subtotal.has_pending() {
                let value = self.pending_value(self.standing[at].subtotal.sum.pending)?;
                let subtotal = &mut self.standing[at].subtotal;
                *subtotal = subtotal.sum.known.add(&value, &mut self.arena.store)?.into();
            }
        }
        Ok(())
    }

    /// Lists a new knot's loads as they were in `origin`, and returns where they start.
    #[inline]
    fn inherit_loads(
        &mut self,
        skeleton: SkeletonId,
        first_vertex: usize,
        split: &Split,
        origin: KnotId,
    ) -> Result<usize, Exhausted> {
        let skeleton = &self.skeletons[skeleton];
        self.arena.store.budget.spend(STEPS_PER_LOAD * skeleton.vertices)?;
        let vertices = first_vertex..first_vertex + skeleton.load_count();
        let vertices = &self.remains.blocks(split).vertices[vertices];
        Ok(self.knots.push_loads(origin, vertices))
    }

    /// Takes the blocks that it carries off the stack, and adds them to its loads.
    #[inline]
    fn assemble_knot(
        &mut self,
        skeleton: SkeletonId,
        first_load: usize,
        carried: Range<usize>,
    ) -> Result<Subtotal, Exhausted> {
        let store = &mut self.arena.store;
        for Standing { base, subtotal } in &self.standing[carried.clone()] {
            let load = self.knots.load_mut(first_load, *base);
            *load = Shifted::new(*load, store)?.add(&subtotal.sum.known, store)?.value(store)?;
        }
        self.standing.truncate(carried.start);
        let knot = self.intern(skeleton, first_load)?;
        Ok(match self.knots[knot].value {
            Some(value) => Shifted::new(value, &mut self.arena.store)?.into(),
            None => Subtotal::pending(Pending::Knot(knot), self.skeletons[skeleton].vertices),
        })
    }

    /// Adds `more` to `total`. Only one knot can stay pending, so the smaller is worked out.
    #[inline]
    fn add_to(&mut self, total: &mut Subtotal, mut more: Subtotal) -> Result<(), Exhausted> {
        if more.pending_size > total.pending_size {
            std::mem::swap(total, &mut more);
        }
        let known = &mut total.sum.known;
        *known = known.add(&more.sum.known, &mut self.arena.store)?;
        if more.has_pending() {
            *known = self.pending_value(more.sum.pending)?.add(known, &mut self.arena.store)?;
        }
        Ok(())
    }
}

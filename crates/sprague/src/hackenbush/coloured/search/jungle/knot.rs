//! A knot as a part: its value and comparisons after a cut, or with one load changed.

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::{KnotId, SkeletonId, GROUND};
use crate::hackenbush::coloured::lazy_sum::{LazySum, Pending};
use crate::hackenbush::coloured::search::jungle::parts::{Crown, Part};
use crate::hackenbush::coloured::search::jungle::starred::Starred;
use crate::hackenbush::coloured::search::Search;
use crate::outcome::Side;
use crate::value::{Id, Shifted};

/// The part that stands on a vertex of a knot's skeleton.
pub(super) struct Load {
    pub(super) part: usize,
    pub(super) vertex: u32,
}

/// A cut is a place in its skeleton's edges.
pub(super) struct Knot {
    id: KnotId,
    skeleton: SkeletonId,
    /// In the order of their parts.
    pub(super) loads: Vec<Load>,
    /// Its nimber, if the fusion principle gives one.
    fused: Option<u128>,
    /// If it does, and once a cut has been asked about, a green picture that equals it.
    twin: Option<Crown>,
}

/// What a move leaves of a knot, worked out only if that is cheap.
pub(super) enum After {
    Known(Starred),
    Lazy(LazySum),
}

impl After {
    pub(super) fn value(&self, search: &mut Search) -> Result<Starred, Exhausted> {
        match self {
            After::Known(value) => Ok(*value),
            After::Lazy(sum) => {
                let value = search.work_out(sum)?.value(&mut search.arena.store)?;
                Ok(Starred::new(value, &mut search.arena.store))
            }
        }
    }

    /// Whether `side` likes it at least as well as `target`.
    pub(super) fn is_as_good(
        &self,
        side: Side,
        target: Starred,
        search: &mut Search,
    ) -> Result<bool, Exhausted> {
        // The search would try every move in a large nimber.
        if let (After::Lazy(sum), true) = (self, target.has_small_star()) {
            let store = &mut search.arena.store;
            let target = Shifted::new(target.expand(store)?, store)?;
            if let Some(answer) = search.sum_is_as_good(side, sum.clone(), &target)? {
                return Ok(answer);
            }
        }
        self.value(search)?.is_as_good(side, target, &mut search.arena.store)
    }
}

impl Knot {
    pub(super) fn new(
        skeleton: SkeletonId,
        loads: Vec<Load>,
        parts: &[Part],
        search: &mut Search,
    ) -> Result<Self, Exhausted> {
        let mut values = vec![Id::ZERO; search.skeletons[skeleton].load_count()];
        for load in &loads {
            values[load.vertex as usize - 1] =
                parts[load.part].value.expand(&mut search.arena.store)?;
        }
        let fused = search.skeletons[skeleton].fused(&values, &search.arena.store);
        let first_load = search.knots.loads.len();
        search.knots.loads.extend(values);
        let id = search.intern(skeleton, first_load)?;
        Ok(Knot { id, skeleton, loads, fused, twin: None })
    }

    pub(super) fn value(&self, search: &mut Search) -> Result<Starred, Exhausted> {
        let value = search.knot_value(self.id)?;
        Ok(Starred::new(value, &mut search.arena.store))
    }

    pub(super) fn after_cut(
        &mut self,
        cut: usize,
        search: &mut Search,
    ) -> Result<After, Exhausted> {
        if self.fused.is_some() && self.twin.is_none() {
            self.twin = Some(self.green_twin(search)?);
        }
        match &mut self.twin {
            Some(twin) => twin.value_after(cut, &mut search.arena.store).map(After::Known),
            None => search.after_cut(self.id, cut).map(After::Lazy),
        }
    }

    pub(super) fn value_after(
        &mut self,
        cut: usize,
        search: &mut Search,
    ) -> Result<Starred, Exhausted> {
        self.after_cut(cut, search)?.value(search)
    }

    /// The skeleton of a fused knot, with a green stalk for each load. A load is at most the number
    /// of edges that make it, so its stalk is no larger.
    fn green_twin(&self, search: &Search) -> Result<Crown, Exhausted> {
        let own_edges = search.skeletons.edges(self.skeleton);
        let mut edges = Vec::from_iter(own_edges.iter().map(|edge| (edge.ends[0], edge.ends[1])));
        let mut last_vertex = search.skeletons[self.skeleton].load_count() as u32;
        for load in &self.loads {
            let height = search.arena.store.as_nimber(search.knots.load(self.id, load.vertex));
            let mut top = load.vertex;
            for _ in 0..height.unwrap_or(0) {
                last_vertex += 1;
                edges.push((top, last_vertex));
                top = last_vertex;
            }
        }
        Crown::new(edges, GROUND)
    }

    /// The knot if the load that is the part `above` were worth `value`.
    pub(super) fn with_load(
        &self,
        above: usize,
        value: Starred,
        search: &mut Search,
    ) -> Result<After, Exhausted> {
        let vertex = self.loads[self.loads.partition_point(|load| load.part < above)].vertex;
        let store = &mut search.arena.store;
        let old = store.as_nimber(search.knots.load(self.id, vertex));
        // Fusion spares a copy of a large green knot for each edge that stands on it.
        if let (Some(fused), Some(old), Some(new)) = (self.fused, old, value.as_nimber()) {
            return Ok(After::Known(Starred::nimber(fused ^ old ^ new)));
        }
        let load = value.expand(store)?;
        let pending = Pending::Knot(search.with_load(self.id, vertex, load)?);
        Ok(After::Lazy(LazySum { known: Shifted::default(), pending }))
    }

    pub(super) fn value_with_load(
        &self,
        above: usize,
        value: Starred,
        search: &mut Search,
    ) -> Result<Starred, Exhausted> {
        self.with_load(above, value, search)?.value(search)
    }
}

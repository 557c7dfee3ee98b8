//! The table of knots: each skeleton and list of loads that has been met, and what is known of it.

use std::hash::BuildHasher;
use std::ops::{Index, IndexMut, Range};

use hashbrown::HashTable;

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::hackenbush::coloured::blocks::{KnotId, SkeletonId};
use crate::hackenbush::coloured::bounds::Bounds;
use crate::hackenbush::coloured::formula::Formula;
use crate::hackenbush::coloured::lazy_sum::LazySum;
use crate::hackenbush::coloured::skeletons::{table_peak_bytes, Skeleton, Skeletons};
use crate::hash::Fold;
use crate::outcome::Side;
use crate::value::{Id, Store};

pub(super) struct Knot {
    pub(super) skeleton: SkeletonId,
    /// Where its loads start in [`Knots::loads`].
    first_load: usize,
    pub(super) bounds: Bounds,
    pub(super) value: Option<Id>,
    /// Whether it is known to be a number, as it is if it has no green and numbers for loads.
    pub(super) is_number: bool,
    /// Each side's options so far, the last to succeed first.
    pub(super) options: BySide<Vec<LazySum>>,
    pub(super) cursors: BySide<Cursor>,
}

/// How far one side has got in making a knot's options. The places to move in are the skeleton's
/// edges and then its loads, and they are tried from the last to the first.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    /// How many places are not finished.
    pub(super) untried: u32,
    /// How many moves have been made in the last of those, if it is a load.
    pub(super) load_moves: u32,
}

impl Knot {
    #[inline]
    fn new(
        id: SkeletonId,
        skeleton: &Skeleton,
        first_load: usize,
        loads: &[Id],
        store: &mut Store,
    ) -> Self {
        let is_number = |&load: &Id| load == Id::ZERO || store.as_number(load).is_some();
        let cursor = Cursor { untried: (skeleton.edges.len() + loads.len()) as u32, load_moves: 0 };
        let mut knot = Knot {
            skeleton: id,
            first_load,
            bounds: Bounds::by_counting(&skeleton.tallies, loads, store),
            is_number: skeleton.green_edges == 0 && loads.iter().all(is_number),
            value: skeleton.fused(loads, store).map(|nimber| store.nimber(nimber)),
            options: BySide::default(),
            cursors: BySide::from_fn(|_| cursor),
        };
        if !knot.is_number {
            return knot;
        }
        if let Some(formula) = Formula::of(skeleton, loads, store) {
            let value = formula.value(skeleton, loads, store);
            knot.set_value(store.number(value), store);
        }
        knot
    }

    /// Where its loads are in [`Knots::loads`].
    #[inline]
    pub(super) fn load_range(&self, skeletons: &Skeletons) -> Range<usize> {
        self.first_load..self.first_load + skeletons[self.skeleton].load_count()
    }

    /// Adds an option, and counts its memory in `store`.
    #[inline]
    pub(super) fn push_option(&mut self, side: Side, option: LazySum, store: &mut Store) {
        let options = &mut self.options[side];
        let old_capacity = options.capacity();
        store.owned += option.known.number.bytes();
        options.push(option);
        store.owned += (options.capacity() - old_capacity) * size_of::<LazySum>();
    }

    /// The value answers every later question, so the options are freed.
    pub(super) fn set_value(&mut self, value: Id, store: &mut Store) {
        self.value = Some(value);
        for side in Side::BOTH {
            let options = std::mem::take(&mut self.options[side]);
            store.owned -= options.capacity() * size_of::<LazySum>();
        }
        if let Some(number) = store.as_number(value) {
            self.is_number = true;
            for side in Side::BOTH {
                self.bounds.record_reach(side, number);
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Knots {
    list: Vec<Knot>,
    /// For each knot in turn, the loads on its vertices 1, 2 and so on. To look a knot up, add its
    /// loads here and call [`Knots::intern`].
    pub(super) loads: Vec<Id>,
    /// Finds a knot by its skeleton and loads.
    table: HashTable<KnotId>,
    hasher: Fold,
}

impl Knots {
    pub(super) fn count(&self) -> usize {
        self.list.len()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.list[..]) + size_of_val(&self.loads[..]) + table_peak_bytes(&self.table)
    }

    #[inline]
    pub(super) fn loads_of(&self, id: KnotId, skeletons: &Skeletons) -> &[Id] {
        &self.loads[self[id].load_range(skeletons)]
    }

    #[inline]
    pub(super) fn load(&self, id: KnotId, vertex: u32) -> Id {
        self.loads[self[id].first_load + vertex as usize - 1]
    }

    /// A load of the knot that is about to be looked up.
    #[inline]
    pub(super) fn load_mut(&mut self, first_load: usize, vertex: u32) -> &mut Id {
        &mut self.loads[first_load + vertex as usize - 1]
    }

    /// Adds the loads that `vertices` have in `origin`, and returns where they start.
    #[inline]
    pub(super) fn push_loads(&mut self, origin: KnotId, vertices: &[u32]) -> usize {
        let first_load = self.loads.len();
        self.loads.resize(first_load + vertices.len(), Id::ZERO);
        let first_of_origin = self[origin].first_load;
        let (old, new) = self.loads.split_at_mut(first_load);
        for (load, &vertex) in new.iter_mut().zip(vertices) {
            *load = old[first_of_origin + vertex as usize - 1];
        }
        first_load
    }

    /// The knot whose loads are the last in the list, from `first_load`. They are taken off again if
    /// the knot is known.
    #[inline]
    pub(super) fn intern(
        &mut self,
        skeleton: SkeletonId,
        first_load: usize,
        skeletons: &Skeletons,
        store: &mut Store,
    ) -> Result<KnotId, Exhausted> {
        let key_of = |KnotId(at): KnotId| {
            let knot = &self.list[at as usize];
            (knot.skeleton, &self.loads[knot.load_range(skeletons)])
        };
        let loads = &self.loads[first_load..];
        let hash = self.hasher.hash_one((skeleton, loads));
        if let Some(&known) = self.table.find(hash, |&id| key_of(id) == (skeleton, loads)) {
            self.loads.truncate(first_load);
            return Ok(known);
        }
        let id = KnotId(u32::try_from(self.list.len()).map_err(|_| Exhausted::TooManyEntries)?);
        self.table.insert_unique(hash, id, |&id| self.hasher.hash_one(key_of(id)));
        self.list.push(Knot::new(skeleton, &skeletons[skeleton], first_load, loads, store));
        Ok(id)
    }
}

impl Index<KnotId> for Knots {
    type Output = Knot;

    #[inline]
    fn index(&self, KnotId(at): KnotId) -> &Knot {
        &self.list[at as usize]
    }
}

impl IndexMut<KnotId> for Knots {
    #[inline]
    fn index_mut(&mut self, KnotId(at): KnotId) -> &mut Knot {
        &mut self.list[at as usize]
    }
}

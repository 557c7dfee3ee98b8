//! The colon principle: all that stands on a vertex can be replaced by its value, the vertex's
//! *load*. A *knot* is a skeleton with its loads.

use std::hash::BuildHasher;

use hashbrown::HashTable;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::partial::{Open, Partial};
use crate::hackenbush::coloured::skeletons::Skeleton;
use crate::hackenbush::coloured::Evaluator;
use crate::hash::Fold;
use crate::outcome::Side;
use crate::value::{Dyadic, Id};

/// What is known of a knot. Each number is as its side sees it: larger is better.
pub(super) struct Knot {
    /// Each side likes the knot at least as well as this number, and not at least as well as that.
    pub(super) gets: [Dyadic; 2],
    pub(super) misses: [Dyadic; 2],
    pub(super) value: Option<Id>,
    /// Whether it has no green, and numbers for loads.
    pub(super) is_number: bool,
    skeleton: u32,
    loads: usize,
    /// Each side's options so far, the last to succeed first.
    pub(super) options: [Vec<Partial>; 2],
    /// How many vertices and edges each side has yet to try, and its moves so far in the next load.
    untried: [(u32, u32); 2],
}

#[derive(Default)]
pub(super) struct Knots {
    pub(super) list: Vec<Knot>,
    pub(super) loads: Vec<Id>,
    table: HashTable<u32>,
    hasher: Fold,
}

impl Knots {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.list[..])
            + size_of_val(&self.loads[..])
            + 3 * self.table.allocation_size()
    }
}

impl Evaluator {
    #[inline]
    pub(super) fn knot(&mut self, id: u32) -> &mut Knot {
        &mut self.knots.list[id as usize]
    }

    /// The knot whose loads are the last in the list, from `first`.
    pub(super) fn intern(&mut self, skeleton: u32, first: usize) -> Result<u32, Exhausted> {
        let Knots { list, loads, table, hasher, .. } = &mut self.knots;
        let skeletons = &self.skeletons.list;
        let key = |id: u32| {
            let Knot { skeleton, loads: at, .. } = list[id as usize];
            (skeleton, &loads[at..at + skeletons[skeleton as usize].vertices - 1])
        };
        let hash = hasher.hash_one((skeleton, &loads[first..]));
        if let Some(&known) = table.find(hash, |&id| key(id) == (skeleton, &loads[first..])) {
            loads.truncate(first);
            return Ok(known);
        }
        let id = u32::try_from(list.len()).map_err(|_| Exhausted::TooManyEntries)?;
        table.insert_unique(hash, id, |&id| hasher.hash_one(key(id)));
        let knot = self.new_knot(skeleton, first);
        self.knots.list.push(knot);
        self.check_memory().map(|()| id)
    }

    fn new_knot(&mut self, skeleton: u32, first: usize) -> Knot {
        let Skeleton { ref edges, vertices, greens, margins, safe, owns_ground } =
            self.skeletons.list[skeleton as usize];
        let (store, loads) = (&mut self.arena.store, &self.knots.loads[first..]);
        let (mut gets, mut is_number) = (margins.map(Dyadic::from), greens == 0);
        for (vertex, &load) in (1..).zip(loads).filter(|each| *each.1 != Id::ZERO) {
            let is_fuzzy = store.as_number(load).is_none();
            is_number &= !is_fuzzy;
            for side in Side::BOTH {
                // An integer in place of the load is a stalk of that length.
                let stop = store.stop(load, !side).seen_by(side);
                let stalk = if is_fuzzy { &stop.ceiling() - &1.into() } else { stop.floor() };
                if stalk < Dyadic::ZERO
                    || safe[side as usize].checked_shr(vertex).unwrap_or(0) & 1 == 1
                {
                    gets[side as usize] = &gets[side as usize] + &stalk;
                }
            }
        }
        let mut misses = [&Dyadic::from(1) - &gets[1], &Dyadic::from(1) - &gets[0]];
        // A side that owns every edge on the ground wins.
        for side in Side::BOTH.into_iter().filter(|&side| owns_ground[side as usize]) {
            gets[side as usize] = gets[side as usize].clone().max(Dyadic::ZERO);
            misses[!side as usize] = misses[!side as usize].clone().min(Dyadic::ZERO);
        }
        let fused = self.skeletons.list[skeleton as usize]
            .fused(loads.iter().map(|&load| store.as_nimber(load)));
        Knot {
            gets,
            misses,
            value: fused.map(|fused| store.nimber(fused)),
            is_number,

            skeleton,
            loads: first,
            options: Default::default(),
            untried: [((edges.len() + vertices - 1) as u32, 0); 2],
        }
    }

    pub(super) fn parts(&self, id: u32) -> (&Skeleton, &[Id]) {
        let Knot { skeleton, loads, .. } = self.knots.list[id as usize];
        let skeleton = &self.skeletons.list[skeleton as usize];
        (skeleton, &self.knots.loads[loads..loads + skeleton.vertices - 1])
    }

    /// The same knot with another load at `index`.
    #[inline]
    pub(super) fn reload(&mut self, id: u32, index: usize, load: Id) -> Result<u32, Exhausted> {
        let (Knot { skeleton, loads, .. }, first) =
            (&self.knots.list[id as usize], self.knots.loads.len());
        let (skeleton, count) = (*skeleton, self.parts(id).1.len());
        self.arena.store.budget.spend(8 * count)?;
        self.knots.loads.extend_from_within(*loads..loads + count);
        self.knots.loads[first + index] = load;
        self.intern(skeleton, first)
    }

    #[inline]
    pub(super) fn cut(&mut self, id: u32, edge: usize) -> Result<Partial, Exhausted> {
        let (Knot { skeleton, loads, .. }, mut own) = (&self.knots.list[id as usize], None);
        self.arena.store.budget.spend(16 * self.parts(id).0.edges.len())?;
        let blocks = self.skeletons.cut(*skeleton, edge, &mut own);
        self.assemble(own.as_ref(), blocks, Some(*loads))
    }

    /// Makes the next option, if there is one: the moves in loads, and then the cuts from the top.
    pub(super) fn add_option(&mut self, side: Side, id: u32) -> Result<bool, Exhausted> {
        let Knot { skeleton, loads, untried, .. } = *self.knot(id);
        let (edges, (mut untried, mut made)) =
            (self.skeletons.list[skeleton as usize].edges.clone(), untried[side as usize]);
        let option = loop {
            let Some(at) = (untried as usize).checked_sub(1) else { break None };
            if let Some(vertex) = at.checked_sub(edges.len()) {
                if let Some(load) = self.arena.store.option(
                    self.knots.loads[loads + vertex],
                    side,
                    made as usize,
                )? {
                    made += 1;
                    let open = Open::Knot(self.reload(id, vertex, load)?);
                    break Some(Partial { open, ..Partial::default() });
                }
            }
            (untried, made) = (untried - 1, 0);
            if at < edges.len() && self.skeletons.edges[edges.start + at].colour.allows(side) {
                break Some(self.cut(id, at)?);
            }
        };
        let knot = &mut self.knots.list[id as usize];
        knot.untried[side as usize] = (untried, made);
        let Some(option) = option else { return Ok(false) };
        let options = &mut knot.options[side as usize];
        let capacity = options.capacity();
        self.arena.store.owned += option.rest.number.bytes();
        options.push(option);
        self.arena.store.owned += (options.capacity() - capacity) * size_of::<Partial>();
        Ok(true)
    }
}

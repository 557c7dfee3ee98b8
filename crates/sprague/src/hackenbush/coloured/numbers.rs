//! Red-blue knots, which are numbers.
//!
//! The search asks whether a knot is at least, or at most, some number. One good option refutes
//! that, so most options are never made. Each answer is kept as a bound, and the value is found by
//! walking down the tree of numbers.

use std::sync::Arc;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::{split, Edge, Knot, Loads};
use crate::hackenbush::coloured::{Colour, Evaluator};
use crate::outcome::Side;
use crate::value::{Arena, Dyadic};

/// The binary places from which a number counts as fine; set by experiment.
const FINE: usize = 2;

/// A number, and perhaps one knot that has not been worked out.
pub(super) type Partial = (Dyadic, Option<usize>);

pub(super) struct Entry {
    knot: Arc<Knot<Dyadic>>,
    /// What each side is known to get, as that side sees it, and whether strictly more.
    pub(super) floors: [Option<(Dyadic, bool)>; 2],
    /// Each side's options so far, the last to succeed first, and how many moves have been tried.
    options: [Vec<Partial>; 2],
    tried: [usize; 2],
}

/// A bound for `side`: the moves that the opponent can never take away, less all the opponent's.
fn safe_margin(knot: &Knot<Dyadic>, side: Side) -> Dyadic {
    let (mut safe, mut margin) = (1u64, 0);
    let bit = |vertex: u32| 1u64.checked_shl(vertex).unwrap_or(0);
    for edge in &knot.edges {
        let ends = bit(edge.ends[0]) | bit(edge.ends[1]);
        if !edge.colour.allows(side) {
            margin -= 1;
        } else if safe & ends != 0 {
            (safe, margin) = (safe | ends, margin + 1);
        }
    }
    let loads = (0..).zip(&knot.loads).map(|(vertex, load)| (vertex, load.seen_by(side).floor()));
    loads
        .filter(|(vertex, load)| *load < Dyadic::ZERO || safe & bit(*vertex) != 0)
        .fold(margin.into(), |sum: Dyadic, (_, load)| &sum + &load)
}

impl Evaluator {
    pub(super) fn partial(
        &mut self,
        edges: &[Edge],
        loads: Vec<Dyadic>,
        cut: Option<usize>,
    ) -> Result<Partial, Exhausted> {
        self.arena.budget.spend(32 * edges.len())?;
        let (mut sum, mut knots) = split(self, edges, loads, cut)?;
        let largest = knots.pop();
        for knot in knots {
            sum = &sum + &self.knot(knot)?;
        }
        Ok((sum, largest.map(|knot| self.entry(knot)).transpose()?))
    }

    fn entry(&mut self, knot: Knot<Dyadic>) -> Result<usize, Exhausted> {
        if let Some(&known) = self.numbers.get(&knot) {
            return Ok(known);
        }
        self.arena.owned += knot.bytes()
            + 2 * size_of::<Entry>()
            + knot.loads.iter().map(Dyadic::bytes).sum::<usize>();
        self.arena.check_memory()?;
        // A side that owns every edge on the ground wins.
        let owns = |side| {
            knot.edges.iter().all(|edge| !edge.ends.contains(&0) || edge.colour.allows(side))
        };
        let floors = Side::BOTH.map(|side| {
            Some((safe_margin(&knot, side), false)).max(owns(side).then_some((Dyadic::ZERO, true)))
        });
        let knot = Arc::new(knot);
        self.numbers.insert(knot.clone(), self.entries.len());
        self.entries.push(Entry { knot, floors, options: Default::default(), tried: [0; 2] });
        Ok(self.entries.len() - 1)
    }

    pub(super) fn exact(&mut self, id: usize) -> Result<Dyadic, Exhausted> {
        if let [Some((low, false)), Some((high, false))] = &self.entries[id].floors {
            if *low == -high {
                return Ok(low.clone());
            }
        }
        let (mut low, mut high) = (None, None);
        loop {
            let guess = Dyadic::simplest(low.as_ref(), high.as_ref());
            self.arena.budget.spend(16 + guess.bytes())?;
            if !self.gets(Side::Left, id, &guess)? {
                high = Some(guess);
            } else if !self.gets(Side::Right, id, &-&guess)? {
                low = Some(guess);
            } else {
                return Ok(guess);
            }
        }
    }

    #[inline]
    fn known(&self, side: Side, id: usize, wanted: &Dyadic) -> Option<bool> {
        let floors = &self.entries[id].floors;
        if floors[side as usize].as_ref().is_some_and(|floor| floor.0 >= *wanted) {
            return Some(true);
        }
        let (floor, is_strict) = floors[!side as usize].as_ref()?;
        let order = floor.cmp(&-wanted);
        (order.is_gt() || order.is_eq() && *is_strict).then_some(false)
    }

    /// Whether the knot is worth at least `wanted` as `side` sees it.
    fn gets(&mut self, side: Side, id: usize, wanted: &Dyadic) -> Result<bool, Exhausted> {
        if let Some(known) = self.known(side, id, wanted) {
            return Ok(known);
        }
        let theirs = -wanted;
        self.arena.budget.spend(wanted.bytes())?;
        // The opponent starts in the difference, by a move in the number or in the knot.
        let is_refuted = Arena::deeper(self, |search| {
            let simpler = theirs.option(Side::Right);
            let in_number = |search: &mut Self| {
                simpler.as_ref().map_or(Ok(false), |simpler| search.gets(!side, id, simpler))
            };
            // A move in a fine fraction costs little, so it is the likelier to succeed.
            Ok(theirs.exponent() > FINE && in_number(search)?
                || search.has_option(!side, id, &theirs)?
                || in_number(search)?)
        })?;
        let (side, floor) =
            if is_refuted { (!side, (theirs, true)) } else { (side, (wanted.clone(), false)) };
        let known = &mut self.entries[id].floors[side as usize];
        *known = known.take().max(Some(floor));
        Ok(!is_refuted)
    }

    fn has_option(&mut self, side: Side, id: usize, wanted: &Dyadic) -> Result<bool, Exhausted> {
        let is_sure = |(number, knot): &Partial| {
            let rest = wanted - &number.seen_by(side);
            knot.map_or(rest <= Dyadic::ZERO, |knot| self.known(side, knot, &rest) == Some(true))
        };
        if self.entries[id].options[side as usize].iter().any(is_sure) {
            return Ok(true);
        }
        for at in 0.. {
            if at == self.entries[id].options[side as usize].len() && !self.add_option(side, id)? {
                break;
            }
            let (number, knot) = &self.entries[id].options[side as usize][at];
            let (rest, knot) = (wanted - &number.seen_by(side), *knot);
            if knot.map_or(Ok(rest <= Dyadic::ZERO), |knot| self.gets(side, knot, &rest))? {
                self.entries[id].options[side as usize][..=at].rotate_right(1);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes the next option, if there is one: the moves in loads, and then the cuts.
    fn add_option(&mut self, side: Side, id: usize) -> Result<bool, Exhausted> {
        let (knot, first) = (self.entries[id].knot.clone(), self.entries[id].tried[side as usize]);
        let edges = knot.edges.len();
        for (tried, at) in (first + 1..).zip((0..edges + knot.loads.len() - first).rev()) {
            let option = if let Some(vertex) = at.checked_sub(edges) {
                let Some(load) = knot.loads[vertex].option(side) else { continue };
                let mut after = (*knot).clone();
                after.loads[vertex] = load;
                (Dyadic::ZERO, Some(self.entry(after)?))
            } else if knot.edges[at].colour.allows(side) {
                self.partial(&knot.edges, knot.loads.clone(), Some(at))?
            } else {
                continue;
            };
            self.arena.owned += 2 * size_of::<Partial>() + option.0.bytes();
            self.entries[id].tried[side as usize] = tried;
            self.entries[id].options[side as usize].push(option);
            return Ok(true);
        }
        Ok(false)
    }
}

impl Loads for Evaluator {
    type Load = Dyadic;

    #[inline]
    fn stack(&mut self, load: &mut Dyadic, more: &Dyadic) -> Result<(), Exhausted> {
        *load = &*load + more;
        self.arena.budget.spend(load.bytes())
    }

    #[inline]
    fn on_edge(&mut self, colour: Colour, load: &Dyadic) -> Result<Dyadic, Exhausted> {
        Ok(load.on_edge(if colour == Colour::Blue { Side::Left } else { Side::Right }))
    }

    fn knot(&mut self, knot: Knot<Dyadic>) -> Result<Dyadic, Exhausted> {
        self.entry(knot).and_then(|id| self.exact(id))
    }
}

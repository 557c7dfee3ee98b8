//! A position whose largest knot is left open, since a comparison seldom needs its exact value.

use std::ops::{Bound, Range};

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::{Block, Blocks, Shape};
use crate::hackenbush::coloured::{Colour, Evaluator};
use crate::outcome::Side;
use crate::value::{Dyadic, Id, Shifted};

/// `rest + open`.
#[derive(Clone, Default)]
pub(super) struct Partial {
    pub(super) rest: Shifted,
    pub(super) open: Open,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Open {
    #[default]
    Nothing,
    Knot(u32),
    /// An edge under another partial position.
    Bridge(u32),
}

/// `known + open`, with the size of the open knot.
#[derive(Default)]
struct Pile {
    known: Shifted,
    open: Open,
    size: usize,
}

#[derive(Default)]
pub(super) struct Partials {
    bridges: Vec<(Colour, Partial)>,
    /// Finished blocks, each with its seat.
    standing: Vec<(u32, Pile)>,
}

impl Partials {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.bridges[..])
    }
}

fn owner(colour: Colour) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| !colour.allows(!side))
}

impl Evaluator {
    /// Works out some blocks from the top down: those of `own`, or failing that, the skeletons'.
    /// `loads` is where the loads of their picture start, if it has any.
    pub(super) fn assemble(
        &mut self,
        own: Option<&Blocks>,
        blocks: Range<usize>,
        loads: Option<usize>,
    ) -> Result<Partial, Exhausted> {
        let below = self.partials.standing.len();
        let whole = self.stand(own, blocks, loads);
        self.partials.standing.truncate(below);
        whole.map(|whole| Partial { rest: whole.known, open: whole.open })
    }

    #[inline]
    fn stand(
        &mut self,
        own: Option<&Blocks>,
        blocks: Range<usize>,
        loads: Option<usize>,
    ) -> Result<Pile, Exhausted> {
        let load = |all: &[Id], vertex: u32| match loads.filter(|_| vertex > 0) {
            Some(first) => all[first + vertex as usize - 1],
            None => Id::ZERO,
        };
        let mut whole = Pile::default();
        for at in blocks {
            let Block { shape, carries, seat } = own.unwrap_or(&self.skeletons.blocks).list[at];
            let carried = self.partials.standing.len() - carries as usize;
            let pile = match shape {
                Shape::Bridge(colour, top) => {
                    let known = Shifted::new(load(&self.knots.loads, top), &mut self.arena.store)?;
                    let mut above = Pile { known, ..Pile::default() };
                    for _ in 0..carries {
                        let more = self.partials.standing.pop().unwrap_or_default().1;
                        self.heap(&mut above, more)?;
                    }
                    self.raise(colour, above)?
                }
                Shape::Knot(skeleton, vertices) => {
                    // Searching a load makes other knots, so it comes before this one's loads.
                    for at in carried..carried + carries as usize {
                        let open = self.partials.standing[at].1.open;
                        if !matches!(open, Open::Nothing) {
                            let (value, known) =
                                (self.close(open)?, &mut self.partials.standing[at].1.known);
                            *known = known.add(&value, &mut self.arena.store)?;
                        }
                    }
                    let (first, size) =
                        (self.knots.loads.len(), self.skeletons.list[skeleton as usize].vertices);
                    self.arena.store.budget.spend(8 * size)?;
                    for &vertex in &own.unwrap_or(&self.skeletons.blocks).vertices
                        [vertices..vertices + size - 1]
                    {
                        self.knots.loads.push(load(&self.knots.loads, vertex));
                    }
                    for (seat, more) in &self.partials.standing[carried..] {
                        let (load, store) = (
                            &mut self.knots.loads[first + *seat as usize - 1],
                            &mut self.arena.store,
                        );
                        *load =
                            Shifted::new(*load, store)?.add(&more.known, store)?.value(store)?;
                    }
                    self.partials.standing.truncate(carried);
                    let knot = self.intern(skeleton, first)?;
                    match self.knot(knot).value {
                        Some(value) => Pile {
                            known: Shifted::new(value, &mut self.arena.store)?,
                            ..Pile::default()
                        },
                        None => Pile { known: Shifted::default(), open: Open::Knot(knot), size },
                    }
                }
            };
            match seat {
                0 => self.heap(&mut whole, pile)?,
                _ => self.partials.standing.push((seat, pile)),
            }
        }
        Ok(whole)
    }

    /// Adds two piles, and works out the smaller open knot.
    #[inline]
    fn heap(&mut self, pile: &mut Pile, mut more: Pile) -> Result<(), Exhausted> {
        if more.size > pile.size {
            std::mem::swap(pile, &mut more);
        }
        pile.known = pile.known.add(&more.known, &mut self.arena.store)?;
        if more.size > 0 {
            pile.known = self.close(more.open)?.add(&pile.known, &mut self.arena.store)?;
        }
        Ok(())
    }

    #[inline]
    fn raise(&mut self, colour: Colour, above: Pile) -> Result<Pile, Exhausted> {
        let size = above.size;
        if size == 0 {
            return Ok(Pile { known: self.on_edge(colour, above.known)?, ..above });
        }
        let id =
            u32::try_from(self.partials.bridges.len()).map_err(|_| Exhausted::TooManyEntries)?;
        let above = Partial { rest: above.known, open: above.open };
        self.arena.store.owned += above.rest.number.bytes();
        self.partials.bridges.push((colour, above));
        Ok(Pile { known: Shifted::default(), open: Open::Bridge(id), size })
    }

    #[inline]
    pub(super) fn on_edge(&mut self, colour: Colour, load: Shifted) -> Result<Shifted, Exhausted> {
        self.arena.store.budget.spend(16 + load.number.bytes())?;
        if let Some(side) = owner(colour).filter(|_| load.form == Id::ZERO) {
            return Ok(load.number.on_edge(side).into());
        }
        let top = load.value(&mut self.arena.store)?;
        Shifted::new(
            self.arena.store.ordinal_sum(self.edges[colour as usize], top)?,
            &mut self.arena.store,
        )
    }

    /// The bridges under an open knot, from the top down, and the knot.
    fn tower(&self, mut open: Open) -> (Vec<(Colour, Shifted)>, Option<u32>) {
        let mut storeys = Vec::new();
        while let Open::Bridge(id) = open {
            let (colour, above) = &self.partials.bridges[id as usize];
            storeys.push((*colour, above.rest.clone()));
            open = above.open;
        }
        storeys.reverse();
        (storeys, if let Open::Knot(knot) = open { Some(knot) } else { None })
    }

    fn close(&mut self, open: Open) -> Result<Shifted, Exhausted> {
        let (storeys, knot) = self.tower(open);
        let value = knot.map_or(Ok(Id::ZERO), |knot| self.exact(knot))?;
        let mut value = Shifted::new(value, &mut self.arena.store)?;
        for (colour, rest) in storeys {
            value = rest.add(&value, &mut self.arena.store)?;
            value = self.on_edge(colour, value)?;
        }
        Ok(value)
    }

    pub(super) fn complete(&mut self, partial: &Partial) -> Result<Shifted, Exhausted> {
        self.close(partial.open)?.add(&partial.rest, &mut self.arena.store)
    }

    /// Whether `side` likes `partial` at least as well as `target`; none if that takes its exact
    /// value. An edge keeps the order of what stands on it, so the question climbs the bridges.
    #[inline]
    pub(super) fn partial_gets(
        &mut self,
        side: Side,
        partial: Partial,
        target: &Shifted,
    ) -> Result<Option<bool>, Exhausted> {
        let Partial { rest, mut open } = partial;
        let store = &mut self.arena.store;
        if matches!(open, Open::Nothing) {
            return rest.is_as_good(side, target, store).map(Some);
        }
        let mut target = target.subtract(&rest, store)?;
        while let Open::Bridge(id) = open {
            let (colour, above) = &self.partials.bridges[id as usize];
            let stop =
                |starter| (&target.number + store.stop(target.form, starter)).seen_by(starter);
            let is_number = target.form == Id::ZERO;
            match owner(*colour) {
                // All that stands on an edge favours its owner by some number.
                Some(owner) if stop(owner) <= Dyadic::ZERO => return Ok(Some(side == owner)),
                Some(owner) if is_number || store.as_nus(target.form).is_some() => {
                    target.number = target.number.off_edge(owner)
                }
                // On a green edge it is infinitesimal, and confused with 0.
                None if is_number || stop(side) != Dyadic::ZERO => {
                    return Ok(Some(stop(side) < Dyadic::ZERO))
                }
                _ => return Ok(None),
            }

            (open, target) = (above.open, target.subtract(&above.rest, store)?);
            store.budget.spend(16 + target.number.bytes())?;
        }
        let Open::Knot(knot) = open else { return Ok(None) };
        self.gets(side, knot, &target).map(Some)
    }

    /// What `side` is known to get.
    pub(super) fn bound(&self, side: Side, partial: &Partial) -> Bound<Dyadic> {
        let (storeys, Some(knot)) = self.tower(partial.open) else { return Bound::Unbounded };
        let knot = &self.knots.list[knot as usize];
        let floor = &knot.gets[side as usize];
        let add = |number: Dyadic, rest: &Shifted| {
            (rest.form == Id::ZERO).then(|| &number + &rest.number)
        };
        let bound = storeys.iter().try_fold(floor.seen_by(side), |number, (colour, rest)| {
            Some(add(number, rest)?.on_edge(owner(*colour)?))
        });
        match bound.and_then(|bound| add(bound, &partial.rest)) {
            Some(bound) if knot.misses[!side as usize] <= -floor => Bound::Excluded(bound),
            bound => bound.map_or(Bound::Unbounded, Bound::Included),
        }
    }
}

//! The terms that a search has met, each kept once with its moves.

use std::ops::Index;
use std::rc::Rc;

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::search::combination::{Combination, Multiple, TermId};
use crate::game::search::profile::{Profile, Profiler};
use crate::game::terms::{AnyPosition, Terms};
use crate::hash::{peak_bytes, Map};
use crate::outcome::Side;
use crate::value::{Arena, Dyadic, Id, Mixed, Store};

/// A form up to this size is cheap to shift by a number, and to subtract from its options.
const SMALL_SIZE: u64 = 64;

const STEPS_PER_MOVE: usize = 64;

pub(super) enum Term {
    Form(Id, Profile),
    Position(Rc<dyn AnyPosition>),
}

/// A move in one copy of a term.
pub(super) struct Move {
    pub(super) change: Combination,
    /// What the mover gains, as a game that is better the greater it is. Only a small form has it.
    pub(super) incentive: Option<Id>,
    /// A guess at how good it is, beside other moves in terms of the same temperature.
    pub(super) promise: Dyadic,
}

struct Entry {
    term: Term,
    /// Each side's moves in the term, and in its negative, once they have been listed.
    moves: BySide<[Option<Rc<[Move]>>; 2]>,
}

#[derive(Default)]
pub(super) struct Table {
    entries: Vec<Entry>,
    forms: Map<Id, Combination>,
    positions: Map<Rc<dyn AnyPosition>, TermId>,
    profiler: Profiler,
    /// Whether a position gives way to its value as soon as it is met.
    pub(super) wants_values: bool,
    /// The bytes behind pointers.
    owned: usize,
}

impl Index<TermId> for Table {
    type Output = Term;

    fn index(&self, id: TermId) -> &Term {
        &self.entries[id.index as usize].term
    }
}

impl Table {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.entries[..])
            + peak_bytes(&self.forms)
            + peak_bytes(&self.positions)
            + self.profiler.bytes()
            + self.owned
    }

    /// None for a position.
    pub(super) fn profile(&self, id: TermId) -> Option<&Profile> {
        match &self[id] {
            Term::Form(_, profile) => Some(profile),
            Term::Position(_) => None,
        }
    }

    fn push(&mut self, term: Term, has_order_two: bool) -> Result<TermId, Exhausted> {
        let index = u32::try_from(self.entries.len()).map_err(|_| Exhausted::TooManyEntries)?;
        self.entries.push(Entry { term, moves: BySide::default() });
        Ok(TermId { index, has_order_two })
    }

    pub(super) fn combine(
        &mut self,
        terms: &Terms,
        context: &mut Context,
    ) -> Result<Combination, Error> {
        if let Some(value) = terms.as_value() {
            return Ok(self.of_value(value, context.arena())?);
        }
        let mut values = terms.values.clone();
        for near in &terms.near_numbers {
            values.extend(near.values(context)?);
        }
        let mut parts = Vec::new();
        for value in values {
            parts.push(self.of_value(value, context.arena())?);
        }
        for position in &terms.positions {
            parts.push(self.of_position(position, context)?);
        }
        Ok(Combination::total(&parts)?)
    }

    pub(super) fn of_position(
        &mut self,
        position: &Rc<dyn AnyPosition>,
        context: &mut Context,
    ) -> Result<Combination, Error> {
        if self.wants_values {
            let value = position.value(context)?;
            return Ok(self.of_value(value, context.arena())?);
        }
        if let Some(&term) = self.positions.get(position) {
            return Ok(Multiple { term, count: 1 }.into());
        }
        let term = self.push(Term::Position(position.clone()), false)?;
        self.positions.insert(position.clone(), term);
        self.owned += position.bytes() + size_of::<[usize; 4]>();
        Ok(Multiple { term, count: 1 }.into())
    }

    pub(super) fn of_value(
        &mut self,
        value: Mixed,
        arena: &mut Arena,
    ) -> Result<Combination, Exhausted> {
        let mut combination = self.of_form(arena.id(value.game)?, &mut arena.store)?;
        combination.shape.star ^= value.star;
        Ok(combination)
    }

    /// Forms that differ only by a number or a sign become one term, so that they can cancel.
    fn of_form(&mut self, form: Id, store: &mut Store) -> Result<Combination, Exhausted> {
        if let Some(nus) = store.as_nus(form) {
            return Ok(nus.clone().into());
        }
        if let Some(known) = self.forms.get(&form) {
            return Ok(known.clone());
        }
        let (mean, temperature) = self.profiler.mean_and_temperature(form, store)?;
        // The followers of a large hot form have many means, and each would copy all below it.
        let is_cheap_to_shift =
            temperature == Dyadic::ZERO || self.profiler.extent(form, store)?.size <= SMALL_SIZE;
        let combination = if mean != Dyadic::ZERO && is_cheap_to_shift {
            let shift = store.number(-&mean);
            let centred = store.add(form, shift)?;
            self.of_form(centred, store)?.plus(&mean.into())?
        } else {
            self.new_term(form, store)?
        };
        self.owned += combination.bytes();
        self.forms.insert(form, combination.clone());
        Ok(combination)
    }

    fn new_term(&mut self, form: Id, store: &mut Store) -> Result<Combination, Exhausted> {
        let negative = store.negate(form)?;
        if let Some(known) = self.forms.get(&negative) {
            return Ok(known.negative());
        }
        let profile = self.profiler.profile(form, store)?;
        let term = self.push(Term::Form(form, profile), negative == form)?;
        Ok(Multiple { term, count: 1 }.into())
    }

    /// The moves of `side` in one of some copies, the most promising first.
    pub(super) fn moves(
        &mut self,
        copies: Multiple,
        side: Side,
        context: &mut Context,
    ) -> Result<Rc<[Move]>, Error> {
        let index = copies.term.index as usize;
        let is_negative = copies.count < 0;
        if let Some(known) = &self.entries[index].moves[side][usize::from(is_negative)] {
            return Ok(known.clone());
        }
        // A move in a game's negative is the opponent's move in the game itself.
        let mut moves =
            self.list_moves(copies.term, if is_negative { !side } else { side }, context)?;
        for each in &mut moves {
            if is_negative {
                each.change = each.change.negative();
            }
            self.owned += size_of::<Move>() + each.change.shape.bytes();
        }
        moves.sort_by(|a, b| b.promise.cmp(&a.promise));
        let moves = Rc::from(moves);
        self.entries[index].moves[side][usize::from(is_negative)] = Some(Rc::clone(&moves));
        Ok(moves)
    }

    fn list_moves(
        &mut self,
        term: TermId,
        side: Side,
        context: &mut Context,
    ) -> Result<Vec<Move>, Error> {
        let before = Combination::from(Multiple { term, count: 1 });
        let mut moves = Vec::new();
        match &self[term] {
            Term::Position(position) => {
                for option in position.clone().options(side, context)? {
                    let change = self.combine(&option, context)?.minus(&before)?;
                    moves.push(Move { change, incentive: None, promise: Dyadic::ZERO });
                }
            }
            &Term::Form(form, Profile { extent, .. }) => {
                let store = &mut context.arena().store;
                for &option in &*store.options(form, side)? {
                    store.budget.spend(STEPS_PER_MOVE)?;
                    let change = self.of_form(option, store)?.minus(&before)?;
                    let mut incentive = None;
                    if extent.size <= SMALL_SIZE && extent.height <= SMALL_SIZE {
                        incentive = Some(incentive_of(side, form, option, store)?);
                    }
                    moves.push(Move { promise: self.promise(&change, side), change, incentive });
                }
            }
        }
        Ok(moves)
    }

    /// The gain in atomic weight if there is one to speak of, and otherwise the gain in the mean.
    fn promise(&self, change: &Combination, side: Side) -> Dyadic {
        let totals = self.totals(change);
        match totals.weight {
            Some(weight) if totals.mean == Dyadic::ZERO => weight[side].clone(),
            _ => totals.mean.seen_by(side),
        }
    }
}

fn incentive_of(side: Side, form: Id, option: Id, store: &mut Store) -> Result<Id, Exhausted> {
    let (gained, lost) = match side {
        Side::Left => (option, form),
        Side::Right => (form, option),
    };
    let lost = store.negate(lost)?;
    store.add(gained, lost)
}

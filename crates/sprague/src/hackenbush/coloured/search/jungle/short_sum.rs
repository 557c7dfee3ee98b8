//! Compares a sum of a few games with 0, and never makes its canonical form.
//!
//! The form has every follower simplified, where one comparison stops at the first refutation. And
//! most positions need no move at all, since stops and atomic weights bound a sum from its terms.

use crate::budget::Exhausted;
use crate::hackenbush::coloured::search::jungle::hold;
use crate::hackenbush::coloured::search::jungle::parts::STEPS_PER_PASS;
use crate::hackenbush::coloured::search::jungle::starred::Starred;
use crate::hash::{peak_bytes, Map};
use crate::outcome::Side;
use crate::value::{Dyadic, Id, Store};

/// The positions multiply with each term, so a longer sum is better added up.
const MOST_GAMES: usize = 3;

/// The place of the one term that is a number with ups and a nimber.
const NUS: usize = MOST_GAMES;

/// A side that is this many ups ahead wins, whoever starts.
const WINNING_WEIGHT: i64 = 2;

/// The other games come first, in order, with zeros before them for those that it lacks.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct ShortSum([Id; MOST_GAMES + 1]);

impl ShortSum {
    /// None if `game` has a nimber with too many moves to try.
    pub(super) fn negative_of(game: Starred, store: &mut Store) -> Result<Option<Self>, Exhausted> {
        let negative = Starred::ZERO.subtract(game, store)?;
        ShortSum::default().plus(negative, store)
    }

    /// Whether any game can be added to it.
    pub(super) fn has_room(self) -> bool {
        self.0[0] == Id::ZERO
    }

    /// None if it has no room for `term`, or if that has a nimber with too many moves to try.
    pub(super) fn plus(self, term: Starred, store: &mut Store) -> Result<Option<Self>, Exhausted> {
        if !term.has_small_star() || !self.has_room() {
            return Ok(None);
        }
        let star = store.nimber(term.star);
        self.with_term(0, term.game, store)?.plus_nus(star, store).map(Some)
    }

    fn plus_nus(mut self, nus: Id, store: &mut Store) -> Result<Self, Exhausted> {
        self.0[NUS] = store.add(self.0[NUS], nus)?;
        Ok(self)
    }

    /// The same sum with `game` instead of the term at `place`.
    fn with_term(mut self, place: usize, game: Id, store: &mut Store) -> Result<Self, Exhausted> {
        if store.as_nus(game).is_some() {
            self.0[place] = Id::ZERO;
            self = self.plus_nus(game, store)?;
        } else {
            self.0[place] = game;
        }
        self.0[..NUS].sort_unstable();
        Ok(self)
    }

    /// Whether `side` likes it at least as well as 0, if its terms' stops or weights tell.
    fn decide(self, side: Side, store: &mut Store) -> Result<Option<bool>, Exhausted> {
        let stops = Range::of(self.0, side, store);
        if stops.least > Dyadic::ZERO {
            return Ok(Some(true));
        }
        if stops.most < Dyadic::ZERO {
            return Ok(Some(false));
        }
        let mut weights = self.0;
        for term in weights.iter_mut().filter(|term| **term != Id::ZERO) {
            let Some(weight) = store.atomic_weight(*term)? else { return Ok(None) };
            *term = weight;
        }
        let Range { least, most } = Range::of(weights, side, store);
        let is_exact = weights.iter().all(|&weight| store.as_number(weight).is_some());
        let winning = Dyadic::from(WINNING_WEIGHT);
        if least > winning || (least == winning && is_exact) {
            return Ok(Some(true));
        }
        Ok((most < Dyadic::ZERO).then_some(false))
    }
}

/// Bounds on the worst stop of a sum, as one side sees them.
struct Range {
    least: Dyadic,
    most: Dyadic,
}

impl Range {
    /// The side can answer each move in the same term, which secures every term's worst stop. The
    /// opponent can start in any one term, and then do the same.
    fn of(terms: [Id; MOST_GAMES + 1], side: Side, store: &Store) -> Self {
        let mut least = Dyadic::ZERO;
        let mut all_best = Dyadic::ZERO;
        let mut widest_gap = Dyadic::ZERO;
        for term in terms {
            let best = store.stop(term, side).seen_by(side);
            let worst = store.stop(term, !side).seen_by(side);
            least = &least + &worst;
            all_best = &all_best + &best;
            widest_gap = widest_gap.max(&best - &worst);
        }
        Range { least, most: &all_best - &widest_gap }
    }
}

/// The sums that have been searched.
#[derive(Default)]
pub(super) struct SumSearch {
    known: Map<(ShortSum, Side), bool>,
}

impl SumSearch {
    /// As [`Starred::is_as_good`], but it searches where that would add a nimber to a form.
    pub(super) fn is_as_good(
        &mut self,
        side: Side,
        value: Starred,
        target: Starred,
        store: &mut Store,
    ) -> Result<bool, Exhausted> {
        if value.needs_sum_to_compare(target, store) {
            if let Some(rest) = ShortSum::negative_of(target, store)? {
                if let Some(lead) = rest.plus(value, store)? {
                    return self.favours(side, lead, store);
                }
            }
        }
        value.is_as_good(side, target, store)
    }

    /// Whether `side` likes `sum` at least as well as 0, and so wins it going second.
    pub(super) fn favours(
        &mut self,
        side: Side,
        sum: ShortSum,
        store: &mut Store,
    ) -> Result<bool, Exhausted> {
        if let [Id::ZERO, Id::ZERO, first, second] | [Id::ZERO, first, second, Id::ZERO] = sum.0 {
            let negative = store.negate(second)?;
            return store.is_as_good(side, first, negative);
        }
        if let Some(&answer) = self.known.get(&(sum, side)) {
            return Ok(answer);
        }
        if let Some(answer) = sum.decide(side, store)? {
            return Ok(answer);
        }
        let is_refuted = Store::deeper(store, |store| self.wins_first(!side, sum, store))?;
        self.known.insert((sum, side), !is_refuted);
        hold(peak_bytes(&self.known), store)?;
        Ok(!is_refuted)
    }

    fn wins_first(
        &mut self,
        side: Side,
        sum: ShortSum,
        store: &mut Store,
    ) -> Result<bool, Exhausted> {
        for (place, term) in sum.0.into_iter().enumerate() {
            // Some term is not a number, so a move in a number is never needed.
            if store.as_number(term).is_some() {
                continue;
            }
            let options = store.options(term, side)?;
            store.budget.spend(STEPS_PER_PASS * options.len())?;
            for &option in &*options {
                if self.favours(side, sum.with_term(place, option, store)?, store)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

//! Solves any impartial game, in normal play, from its rules.
//!
//! The rules are a closure from a position to its options. Each option is a list of independent
//! parts: none for the end of the game, one for an ordinary move, more for a move that splits it.
//!
//! ```
//! use sprague::{rules::Solver, Budget};
//!
//! // Kayles: knock down one pin or two neighbours, which leaves two shorter rows.
//! let mut kayles = Solver::new(|&pins: &u32| {
//!     (1..=pins.min(2)).flat_map(move |down| (0..=pins - down).map(move |left| [left, pins - down - left]))
//! });
//! let mut budget = Budget::default();
//! assert_eq!(kayles.grundy(&27, &mut budget)?, 8);
//! assert!(kayles.first_player_wins(&5, &mut budget)?);
//! assert_eq!(kayles.winning_move(&5, &mut budget)?, Some(vec![2, 2]));
//! assert_eq!(kayles.move_to(&2, 1, &mut budget)?, Some(vec![0, 1]));
//! assert!(kayles.position_count() >= 27);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The search prunes, so it pays to list likely winners first and an option's hardest part last.
//! Give positions that are alike one form. The memory limit counts a position as `size_of::<P>()`,
//! without what it owns.

mod knowledge;
mod search;

use std::fmt;
use std::hash::Hash;

use crate::budget::{Budget, Exhausted};
use crate::rules::search::Search;

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError<P> {
    /// Play can go on for ever. Each position leads to the next, and the last to the first. A
    /// cycle that the answer does not depend on may go unseen.
    Cycle(Vec<P>),
    /// The budget is spent.
    Exhausted(Exhausted),
}

impl<P> From<Exhausted> for RulesError<P> {
    fn from(exhausted: Exhausted) -> Self {
        RulesError::Exhausted(exhausted)
    }
}

impl<P: fmt::Debug> fmt::Display for RulesError<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cycle(positions) => {
                write!(f, "play need not end: ")?;
                positions.iter().take(20).try_for_each(|position| write!(f, "{position:?} -> "))?;
                write!(f, "{}the first again", if positions.len() > 20 { "... -> " } else { "" })
            }
            Self::Exhausted(exhausted) => exhausted.fmt(f),
        }
    }
}

impl<P: fmt::Debug> std::error::Error for RulesError<P> {}

/// A game's rules, and all that has been found out about it, which outlives a spent budget.
///
/// Each search lists a position's options at most six times, so it is linear in the part of the
/// game graph that it visits while values are small. See [the module](self) for an example.
pub struct Solver<P, F> {
    rules: F,
    search: Search<P>,
}

impl<P, F> fmt::Debug for Solver<P, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("positions", &self.search.memo.len()).finish_non_exhaustive()
    }
}

impl<P, F, O> Solver<P, F>
where
    P: Clone + Eq + Hash,
    F: FnMut(&P) -> O,
    O: IntoIterator<Item: IntoIterator<Item = P>>,
{
    /// Takes the rules. O(1).
    pub fn new(rules: F) -> Self {
        Solver { rules, search: Search::new() }
    }

    /// How many positions have been searched. O(1).
    pub fn position_count(&self) -> usize {
        self.search.memo.len()
    }

    /// The Grundy number, by search.
    pub fn grundy(&mut self, position: &P, budget: &mut Budget) -> Result<u64, RulesError<P>> {
        Ok(self.search.settle(&mut self.rules, (position, None), budget)?.least.into())
    }

    /// Whether the player to move wins, by a search that is often far shorter than `grundy`'s.
    pub fn first_player_wins(
        &mut self,
        position: &P,
        budget: &mut Budget,
    ) -> Result<bool, RulesError<P>> {
        Ok(!self.has_value(position, 0, budget)?)
    }

    /// The parts that a winning move leaves, if there is one, by search.
    pub fn winning_move(
        &mut self,
        position: &P,
        budget: &mut Budget,
    ) -> Result<Option<Vec<P>>, RulesError<P>> {
        match self.first_player_wins(position, budget)? {
            true => self.move_to(position, 0, budget),
            false => Ok(None),
        }
    }

    /// The parts that a move to the value `target` leaves, if there is one, by search.
    pub fn move_to(
        &mut self,
        position: &P,
        target: u64,
        budget: &mut Budget,
    ) -> Result<Option<Vec<P>>, RulesError<P>> {
        for may_search in [false, true] {
            for option in (self.rules)(position) {
                budget.spend(16)?;
                let parts = Vec::from_iter(option);
                let is_known = parts.iter().all(|part| self.search.known(part).exact().is_some());
                if (is_known || may_search) && self.sum_has_value(&parts, target, budget)? {
                    return Ok(Some(parts));
                }
            }
        }
        Ok(None)
    }

    fn sum_has_value(
        &mut self,
        parts: &[P],
        mut value: u64,
        budget: &mut Budget,
    ) -> Result<bool, RulesError<P>> {
        let Some((last, others)) = parts.split_last() else { return Ok(value == 0) };
        for part in others {
            value ^= self.grundy(part, budget)?;
        }
        self.has_value(last, value, budget)
    }

    fn has_value(
        &mut self,
        position: &P,
        value: u64,
        budget: &mut Budget,
    ) -> Result<bool, RulesError<P>> {
        let known =
            self.search.settle(&mut self.rules, (position, value.try_into().ok()), budget)?;
        Ok(known.exact().map(u64::from) == Some(value))
    }
}

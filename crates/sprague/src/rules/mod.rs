//! Solves any impartial game from its rules.
//!
//! The rules are a closure from a position to its options. Each option is a list of independent
//! parts: none for the end of the game, one for an ordinary move, more for a move that splits it.
//!
//! ```
//! use sprague::{rules::Solver, Budget};
//!
//! // Kayles: knock down one pin or two neighbours, which leaves two shorter rows.
//! let mut kayles = Solver::new(|&pins: &u32| {
//!     let rows = move |standing: u32| (0..=standing).map(move |left| [left, standing - left]);
//!     (1..=pins.min(2)).flat_map(move |down| rows(pins - down))
//! });
//! let mut budget = Budget::default();
//! assert_eq!(kayles.grundy(&27, &mut budget)?, 8);
//! assert!(kayles.first_player_wins(&5, &mut budget)?);
//! assert_eq!(kayles.winning_move(&5, &mut budget)?, Some(vec![2, 2]));
//! assert_eq!(kayles.move_to(&2, 1, &mut budget)?, Some(vec![0, 1]));
//! assert!(kayles.position_count() >= 27);
//! assert_eq!(kayles.table(0..6, &mut budget)?, [0, 1, 2, 3, 1, 4]);
//! assert!(!kayles.misere_first_player_wins(&4, &mut budget)?);
//! assert_eq!(kayles.misere_winning_move(&5, &mut budget)?, Some(vec![0, 4]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The search prunes, so it pays to list likely winners first and an option's hardest part last.
//! Give positions that are alike one form. The memory limit counts a position as `size_of::<P>()`,
//! without what it owns. For rules that may fail, use a [`Search`].

mod misere;
mod period;
mod table;

use std::fmt;
use std::hash::Hash;

use crate::budget::Budget;
pub use crate::pruned::{Options, RulesError, Search};
pub use crate::rules::misere::MisereSearch;
pub use crate::rules::period::{guess_period, guess_repeat, Guess};

/// A game's rules, and all that has been found out about it, which outlives a spent budget.
///
/// Each search lists a position's options at most six times, so it is linear in the part of the
/// game graph that it visits while values are small. See [the module](self) for an example.
pub struct Solver<P, F> {
    rules: Closure<F>,
    search: Search<P>,
    misere: MisereSearch<P>,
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
        Solver { rules: Closure(rules), search: Search::default(), misere: MisereSearch::default() }
    }

    /// How many positions have been searched. O(1).
    pub fn position_count(&self) -> usize {
        self.search.memo.len()
    }

    /// The Grundy number, by search.
    pub fn grundy(&mut self, position: &P, budget: &mut Budget) -> Result<u64, RulesError<P>> {
        self.search.grundy(&mut self.rules, position, budget)
    }

    /// Whether the player to move wins, by a search that is often far shorter than `grundy`'s.
    pub fn first_player_wins(
        &mut self,
        position: &P,
        budget: &mut Budget,
    ) -> Result<bool, RulesError<P>> {
        self.search.first_player_wins(&mut self.rules, position, budget)
    }

    /// The parts that a winning move leaves, if there is one, by search.
    pub fn winning_move(
        &mut self,
        position: &P,
        budget: &mut Budget,
    ) -> Result<Option<Vec<P>>, RulesError<P>> {
        self.move_to(position, 0, budget)
    }

    /// The parts that a move to the value `target` leaves, if there is one, by search.
    pub fn move_to(
        &mut self,
        position: &P,
        target: u64,
        budget: &mut Budget,
    ) -> Result<Option<Vec<P>>, RulesError<P>> {
        self.search.move_to(&mut self.rules, position, target, budget)
    }

    /// The Grundy number of each position. It lists the options of each position that play can reach
    /// just once, which is quicker than `grundy` where most of them are wanted.
    pub fn table(
        &mut self,
        positions: impl IntoIterator<Item = P>,
        budget: &mut Budget,
    ) -> Result<Vec<u64>, RulesError<P>> {
        self.search.table(&mut self.rules, &Vec::from_iter(positions), budget)
    }

    /// Whether the player to move wins when the last move loses, by search.
    pub fn misere_first_player_wins(
        &mut self,
        position: &P,
        budget: &mut Budget,
    ) -> Result<bool, RulesError<P>> {
        self.misere.first_player_wins(&mut self.rules, std::slice::from_ref(position), budget)
    }

    /// The parts that a winning move leaves when the last move loses, if there is one, by search.
    pub fn misere_winning_move(
        &mut self,
        position: &P,
        budget: &mut Budget,
    ) -> Result<Option<Vec<P>>, RulesError<P>> {
        let parts = std::slice::from_ref(position);
        Ok(self.misere.winning_move(&mut self.rules, parts, budget)?.map(|(_, option)| option))
    }
}

/// Rules that cannot fail.
struct Closure<F>(F);

impl<P, F, O> Options<P> for Closure<F>
where
    F: FnMut(&P) -> O,
    O: IntoIterator<Item: IntoIterator<Item = P>>,
{
    type Error = RulesError<P>;
    type Parts = O::Item;

    fn of(&mut self, position: &P) -> impl Iterator<Item = Result<O::Item, RulesError<P>>> {
        self.0(position).into_iter().map(Ok)
    }
}

//! What the engine asks of a game.

use std::fmt;
use std::sync::Arc;

use sprague::Budget;
use sprague::misere::Sum;

use crate::error::Result;
use crate::moves::{Move, Tally};

/// One position of one game. It displays as its options and data, each after a space, in a form
/// that reads back. Moves that are written alike are given once.
pub(crate) trait Game: fmt::Display + Send + Sync {
    /// How many edges, coins or heaps it has.
    fn items(&self) -> usize;

    /// Every legal move. There may be 10^18, so it is lazy.
    fn moves(&self) -> Box<dyn Iterator<Item = Move> + '_>;

    /// The position after the move that is written `notation`.
    fn play(&self, notation: &str) -> Result<Arc<dyn Game>>;

    fn value(&self, budget: &mut Budget) -> Result<Value>;

    /// Tallies the moves that leave the Grundy number `target`.
    fn moves_to(&self, target: u128, budget: &mut Budget, tally: &mut Tally) -> Result<()>;

    fn add_to(&self, sum: &mut Sum) -> Result<()>;

    /// Tallies the moves that win in a misère sum that holds this position.
    fn misere_moves(&self, sum: &mut Sum, budget: &mut Budget, tally: &mut Tally) -> Result<()>;
}

/// What a position is worth in normal play.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Value {
    Nimber(u128),
}

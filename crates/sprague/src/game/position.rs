//! The rules that every game has.

use std::hash::Hash;

use crate::game::error::Error;

/// A position, with the rules of its game. Play must always end.
///
/// Searches remember positions, so give those that are alike one form. See
/// [the module](crate::game) for an example.
pub trait Game: Clone + Eq + Hash + Send + Sync + 'static {
    /// What tells one move of a position from the others.
    type Move: Clone + Eq + Hash + Send + Sync + 'static;

    /// Every move of either player, once. Of moves that are sure to have the same effect, such as
    /// those in equal heaps, one may stand for all.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The position after a move.
    ///
    /// # Errors
    ///
    /// Rules may fail for any reason, with [`Error::rules`]. That ends a search, which remembers
    /// nothing unproved. A search only plays the moves that [`Game::moves`] gave.
    fn play(&self, played: &Self::Move) -> Result<Self, Error>;

    /// The independent games that this position is the sum of, by default itself alone. Each part
    /// is searched once, whatever stands beside it, so splitting saves far more than it costs.
    fn parts(&self) -> Vec<Self> {
        vec![self.clone()]
    }

    /// About how many bytes it holds outside itself, in a `Vec` for example; by default none. They
    /// count against the memory limit. A move in a large position also counts as more work, so that
    /// the time limit is noticed soon.
    fn owned_bytes(&self) -> usize {
        0
    }
}

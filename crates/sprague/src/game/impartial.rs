//! Games in which both players have the same moves, and the searches that solve them.

use crate::budget::Budget;
use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::followers::{heap_bytes, move_cost};
use crate::game::pieces::pieces;
use crate::game::position::Game;
use crate::game::tally::Tally;
use crate::misere::piece::Part;
use crate::misere::sum::Sum;
use crate::pruned::{Options, Search};

/// A game in which both players have the same moves. See [the module](crate::game) for an example.
///
/// Every method has a default that searches from the rules. A theorem overrides any of the first
/// five, from which the others follow. All fail if the rules do, on a cycle, or at a limit.
pub trait Impartial: Game {
    /// The Grundy number: the size of the Nim heap that the position equals in normal play.
    fn grundy(&self, context: &mut Context) -> Result<u128, Error> {
        let mut grundy = 0;
        for part in self.parts() {
            grundy ^= grundy_by_search(&part, context)?;
        }
        Ok(grundy)
    }

    /// Tallies the moves that leave the Grundy number `target`.
    fn moves_to(
        &self,
        target: u128,
        tally: &mut Tally<Self::Move>,
        context: &mut Context,
    ) -> Result<(), Error> {
        for played in self.moves() {
            context.budget().spend(move_cost(self))?;
            if self.play(&played)?.grundy(context)? == target {
                tally.add([played])?;
            }
        }
        Ok(())
    }

    /// How many moves there are.
    fn move_count(&self, context: &mut Context) -> Result<u128, Error> {
        let mut count = 0;
        for _ in self.moves() {
            context.budget().spend(1)?;
            count += 1;
        }
        Ok(count)
    }

    /// Adds the position to a misère sum. If you override this, override the next method too.
    fn add_to(&self, sum: &mut Sum, context: &mut Context) -> Result<(), Error> {
        for piece in pieces(self, context)? {
            sum.add(Part::Piece(piece));
        }
        Ok(())
    }

    /// Tallies the moves that win in a misère sum, to which the position has been added with the
    /// same context.
    fn misere_moves_in(
        &self,
        sum: &mut Sum,
        tally: &mut Tally<Self::Move>,
        context: &mut Context,
    ) -> Result<(), Error> {
        let before = pieces(self, context)?;
        if !before.iter().all(|piece| sum.holds(piece)) {
            return Err(Error::rules(
                "this position is not in the misère sum; add it with the same context, and \
                 override `add_to` and `misere_moves_in` together or not at all",
            ));
        }
        let before = Vec::from_iter(before.into_iter().map(Part::Piece));
        for played in self.moves() {
            context.budget().spend(move_cost(self))?;
            let after = pieces(&self.play(&played)?, context)?.into_iter().map(Part::Piece);
            if sum.is_winning(&before, after.collect(), context.budget())? {
                tally.add([played])?;
            }
        }
        Ok(())
    }

    /// Whether the player to move wins in normal play.
    fn first_player_wins(&self, context: &mut Context) -> Result<bool, Error> {
        Ok(self.grundy(context)? != 0)
    }

    /// Every move that wins in normal play.
    fn winning_moves(&self, context: &mut Context) -> Result<Vec<Self::Move>, Error> {
        let mut tally = context.tally_of_all();
        self.moves_to(0, &mut tally, context)?;
        Ok(tally.into_listed())
    }

    /// Whether the player to move wins when the last move loses.
    fn misere_first_player_wins(&self, context: &mut Context) -> Result<bool, Error> {
        let mut sum = Sum::default();
        self.add_to(&mut sum, context)?;
        Ok(sum.first_player_wins(context.budget())?)
    }

    /// Every move that wins when the last move loses.
    fn misere_winning_moves(&self, context: &mut Context) -> Result<Vec<Self::Move>, Error> {
        let mut sum = Sum::default();
        let mut tally = context.tally_of_all();
        self.add_to(&mut sum, context)?;
        self.misere_moves_in(&mut sum, &mut tally, context)?;
        Ok(tally.into_listed())
    }
}

/// The Grundy number of one part, from its rules.
pub(crate) fn grundy_by_search<G: Game>(part: &G, context: &mut Context) -> Result<u128, Error> {
    context.with_memo(|search: &mut Search<G>, context| {
        let mut rules = ByMoves(context.budget().clone());
        Ok(search.grundy(&mut rules, part, context.budget())?.into())
    })
}

impl Context {
    /// A tally that lists every move, as far as the memory limit lets it.
    pub(super) fn tally_of_all<M>(&self) -> Tally<M> {
        Tally::new(usize::MAX).within(self.budget.memory_limit() / size_of::<M>().max(1))
    }
}

/// A game's own rules, as the pruned search takes them. That search takes rules to be quick, so
/// these watch the clock themselves.
struct ByMoves(Budget);

impl<G: Game> Options<G> for ByMoves {
    type Error = Error;
    type Parts = Vec<G>;

    fn of(&mut self, position: &G) -> impl Iterator<Item = Result<Vec<G>, Error>> {
        position.moves().map(|played| {
            self.0.spend(move_cost(position))?;
            Ok(position.play(&played)?.parts())
        })
    }

    fn owned_bytes(position: &G) -> usize {
        heap_bytes(position)
    }
}

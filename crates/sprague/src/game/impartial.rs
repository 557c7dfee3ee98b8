//! Games in which both players have the same moves, and the searches that solve them.

use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::followers::{Followers, MOVE_COST};
use crate::game::position::Game;
use crate::game::tally::Tally;
use crate::misere::piece::{Part, Piece};
use crate::misere::sum::Sum;
use crate::rules::{Options, Search};

/// A game in which both players have the same moves. See [the module](crate::game) for an example.
///
/// Every method has a default that searches from the rules. A theorem overrides any of the first
/// five, from which the others follow. All fail if the rules do, on a cycle, or at a limit.
pub trait Impartial: Game {
    /// The Grundy number: the size of the Nim heap that the position equals in normal play.
    fn grundy(&self, context: &mut Context) -> Result<u128, Error> {
        context.with_memo(|search: &mut Search<Self>, context| {
            let mut grundy = 0;
            for part in self.parts() {
                grundy ^= search.grundy(&mut ByMoves, &part, context.budget())?;
            }
            Ok(grundy.into())
        })
    }

    /// Tallies the moves that leave the Grundy number `target`.
    fn moves_to(
        &self,
        target: u128,
        tally: &mut Tally<Self::Move>,
        context: &mut Context,
    ) -> Result<(), Error> {
        for played in self.moves() {
            context.budget().spend(MOVE_COST)?;
            if self.play(&played)?.grundy(context)? == target {
                tally.add([played])?;
            }
        }
        Ok(())
    }

    /// How many moves there are, unless they are 2^128 or more.
    fn move_count(&self) -> Option<u128> {
        Some(self.moves().count() as u128)
    }

    /// Adds the position to a misère sum. Override this together with the next method.
    fn add_to(&self, sum: &mut Sum, context: &mut Context) -> Result<(), Error> {
        for part in self.parts() {
            // The misère search trusts its pieces, so a cycle or a failure must be found first.
            context.with_memo(|followers: &mut Followers<Self, ()>, context| {
                followers.visit(&part, context, |_, _, _, _| Ok(()))
            })?;
        }
        for piece in pieces(self) {
            sum.add(piece);
        }
        Ok(())
    }

    /// Tallies the moves that win in a misère sum to which the position has been added.
    fn misere_moves_in(
        &self,
        sum: &mut Sum,
        tally: &mut Tally<Self::Move>,
        context: &mut Context,
    ) -> Result<(), Error> {
        let before = pieces(self);
        for played in self.moves() {
            context.budget().spend(MOVE_COST)?;
            if sum.is_winning(&before, pieces(&self.play(&played)?), context.budget())? {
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

impl Context {
    /// A tally that lists every move, as far as the memory limit lets it.
    pub(super) fn tally_of_all<M>(&self) -> Tally<M> {
        Tally::new(usize::MAX).within(self.budget.memory_limit() / size_of::<M>().max(1))
    }
}

/// A game's own rules, as the pruned search takes them.
struct ByMoves;

impl<G: Game> Options<G> for ByMoves {
    type Error = Error;
    type Parts = Vec<G>;

    fn of(&mut self, position: &G) -> impl Iterator<Item = Result<Vec<G>, Error>> {
        position.moves().map(|played| Ok(position.play(&played)?.parts()))
    }
}

/// A position all of whose followers have been played without a failure.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Checked<G>(G);

fn pieces<G: Game>(position: &G) -> Vec<Part<Checked<G>>> {
    let live = position.parts().into_iter().filter(|part| part.moves().next().is_some());
    live.map(|part| Part::Piece(Checked(part))).collect()
}

impl<G: Game> Piece for Checked<G> {
    fn options(&self) -> impl Iterator<Item = Vec<Part<Self>>> {
        self.0.moves().filter_map(|played| Some(pieces(&self.0.play(&played).ok()?)))
    }

    fn bytes(&self) -> usize {
        0
    }

    fn is_small(&self) -> bool {
        false
    }
}

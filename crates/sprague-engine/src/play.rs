//! A position's legal moves, and the positions after them.

use sprague::Budget;

use crate::error::{Error, Result, plural, quote, refuse};
use crate::game::{Theory, Turn};
use crate::moves::{Move, Player};
use crate::position::Position;
use crate::solver::Solver;

/// A move without its `@PART`, and that part.
fn part_of(notation: &str, parts: usize) -> Result<(&str, usize)> {
    match notation.rsplit_once('@').and_then(|(own, index)| Some((own, index.parse().ok()?))) {
        Some((own, index)) if index < parts => Ok((own, index)),
        Some(_) => refuse!("the position has {}, counted from 0", plural(parts, "part")),
        None if parts == 1 => Ok((notation, 0)),
        None => refuse!("a move in a sum ends in its part, from @0 to @{}", parts - 1),
    }
}

impl Position {
    /// Every legal move, as [`Solver::legal_moves`] gives them under the default limits.
    ///
    /// ```
    /// # use sprague_engine::{Access, Position};
    /// let position = Position::read("silver-dollar 1000000000000000000", Access::Inline)?;
    /// assert_eq!(position.moves()?.take(5).count(), 5);
    /// # Ok::<(), sprague_engine::Error>(())
    /// ```
    pub fn moves(&self) -> Result<impl Iterator<Item = Move> + '_> {
        Solver::default().legal_moves(self, Player::Either)
    }

    /// The position after either player's move, as [`Solver::play`] gives it under the default
    /// limits. In a sum a move ends in `@PART`.
    ///
    /// ```
    /// # use sprague_engine::{Access, Position};
    /// let sum = Position::read("forest -1 + silver-dollar 1 3 7", Access::Inline).unwrap();
    /// assert_eq!(sum.play("7-5@1").unwrap().to_string(), "forest -1 + silver-dollar 1 3 5");
    /// ```
    pub fn play(&self, notation: &str) -> Result<Self> {
        Solver::default().play(self, Player::Either, notation)
    }

    pub(crate) fn moves_within(
        &self,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = Move> + use<'_>> {
        let parts = self.parts().map(|(part, game)| Ok((part, game.moves(budget)?)));
        let moves = parts.collect::<Result<Vec<_>>>()?.into_iter();
        Ok(moves.flat_map(|(part, moves)| moves.map(move |each| each.in_part(part))))
    }

    pub(crate) fn play_on(&self, turn: &Turn, notation: &str) -> Result<Self> {
        let notation = notation.trim();
        let place = |error: Error| error.at(format_args!("cannot play {}", quote(notation)));
        let (own, index) = part_of(notation, self.parts().count()).map_err(place)?;
        let game = self.part(index);
        let after = game.play(own, turn).map_err(|error| match game.theory() {
            Theory::Partisan(_) => error,
            // Nothing is searched here, and a number too large to hold is just no move.
            _ => Error::cause(error),
        });
        Ok(self.with_part(index, after.map_err(place)?))
    }
}

impl Solver {
    /// The moves that `player` may make, lazily; for [`Player::Either`], all. Moves that are
    /// written alike come once. Only a `value` needs a search for them, and so can reach a limit.
    /// See [`Solver::play`] for an example.
    pub fn legal_moves<'a>(
        &self,
        position: &'a Position,
        player: Player,
    ) -> Result<impl Iterator<Item = Move> + use<'a>> {
        Ok(position.moves_within(&self.work().budget)?.filter(move |each| player.may(each.player)))
    }

    /// The position after a move, which must be one that `player` may make.
    ///
    /// ```
    /// use sprague_engine::{Access, Player, Position, Solver};
    /// let (solver, position) = (Solver::default(), Position::read("hackenbush BR", Access::Inline)?);
    /// assert_eq!(solver.legal_moves(&position, Player::Right)?.count(), 1);
    /// assert!(solver.play(&position, Player::Right, "0-1").is_err());
    /// # Ok::<(), sprague_engine::Error>(())
    /// ```
    pub fn play(&self, position: &Position, player: Player, notation: &str) -> Result<Position> {
        position.play_on(&Turn { player, budget: &self.work().budget }, notation)
    }
}

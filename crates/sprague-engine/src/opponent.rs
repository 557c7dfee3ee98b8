//! Play, one side at a time, and the choice of a move.

use crate::error::{Result, quote, refuse};
use crate::game::Theory;
use crate::moves::{Move, Player};
use crate::position::Position;
use crate::solver::Solver;

/// How many moves a lost player weighs, and how many replies to each are counted.
const MOST_WEIGHED: usize = 24;
const MOST_REPLIES: usize = 200;

impl Player {
    /// Whether this player may make a move that belongs to `owner`.
    fn may(self, owner: Player) -> bool {
        owner == self || owner == Player::Either || self == Player::Either
    }
}

impl Position {
    /// The moves that `player` may make, lazily.
    pub fn moves_of(&self, player: Player) -> impl Iterator<Item = Move> + '_ {
        self.moves().filter(move |each| player.may(each.player))
    }

    /// As [`Position::play`], but it refuses a move that is the other player's.
    ///
    /// ```
    /// use sprague_engine::{Access, Player, Position};
    /// let position = Position::read("hackenbush BR", Access::Inline).unwrap();
    /// assert_eq!(position.moves_of(Player::Right).count(), 1);
    /// assert!(position.play_as(Player::Right, "0-1").is_err());
    /// ```
    pub fn play_as(&self, player: Player, notation: &str) -> Result<Self> {
        let after = self.play(notation)?;
        let (own, index) = self.part_of(notation.trim())?;
        let [Some((_, before)), Some((_, left))] =
            [self, &after].map(|position| position.parts().nth(index))
        else {
            return Ok(after);
        };
        if matches!(before.theory(), Theory::Partisan(_)) {
            // A move has many spellings, so failing its own, it is known by what it leaves.
            let (moves, left) = (Vec::from_iter(before.moves().take(1 << 14)), left.to_string());
            let is_same = |each: &&Move| {
                before.play(&each.notation).is_ok_and(|other| other.to_string() == left)
            };
            let same = moves
                .iter()
                .find(|each| each.notation == own)
                .map_or_else(|| moves.iter().filter(is_same).collect(), |each| vec![each]);
            if !same.iter().any(|each| player.may(each.player)) && moves.len() < 1 << 14 {
                refuse!("cannot play {}: it is not one of {player:?}'s moves", quote(notation));
            }
        }
        Ok(after)
    }
}

impl Solver {
    /// A perfect move for `player`, if there is any move. When lost, it leaves the opponent the
    /// smallest share of winning replies.
    ///
    /// ```
    /// use sprague_engine::{Access, Player, Position, Solver};
    /// let position = Position::read("nim 3 4 5", Access::Inline).unwrap();
    /// assert_eq!(Solver::default().choose(&position, Player::Left).unwrap().unwrap().notation, "3-1");
    /// ```
    pub fn choose(&self, position: &Position, player: Player) -> Result<Option<Move>> {
        let solver = Solver { moves: 1, explain: false, ..self.clone() };
        let report = Solver { moves: 1 << 10, ..solver.clone() }.solve(position)?;
        if let Some(best) = report
            .best_moves
            .into_iter()
            .chain(report.winning_moves)
            .find(|each| player.may(each.player))
        {
            return Ok(Some(best));
        }
        let solver = Solver { time_limit: self.time_limit / MOST_WEIGHED as u32, ..solver };
        let ease = |each: &Move| {
            let after = position.play(&each.notation).ok()?;
            let replies = after.moves().take(MOST_REPLIES).count() as u128;
            let wins = solver.solve(&after).ok()?.winning_move_count?.min(replies);
            Some((1000 * wins).checked_div(replies).unwrap_or(1001))
        };
        Ok(position
            .moves_of(player)
            .take(MOST_WEIGHED)
            .min_by_key(|each| ease(each).unwrap_or(u128::MAX)))
    }
}

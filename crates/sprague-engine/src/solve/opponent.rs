//! The choice of a move.

use std::time::Duration;

use crate::host::Instant;
use crate::model::{Move, Player, Position, Result};
use crate::solve::partisan::Extras;
use crate::solve::solver::Solver;

/// How many winning moves are listed in the search for one of the player's own.
const MOST_WINS: usize = 1 << 10;
/// How many moves a lost player weighs, and how many replies to each are counted.
const MOST_WEIGHED: usize = 24;
const MOST_REPLIES: usize = 200;
const WEIGHING_TIME: Duration = Duration::from_secs(12);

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
        let start = Instant::now();
        let mut solver = self.clone();
        solver.explain = false;
        solver.moves = MOST_WINS;
        solver.value = false;
        let extras = Extras { value: false, best_moves: true, chooser: Some(player) };
        let report = solver.solve_for(position, extras)?;
        let mut perfect = report.best_moves.into_iter().chain(report.winning_moves);
        if let Some(own) = perfect.find(|each| player.may(each.player)) {
            return Ok(Some(own));
        }

        // Weighing only makes the win harder to find, so it never holds up the game for long.
        let spare = self.time_limit.saturating_sub(start.elapsed()).min(WEIGHING_TIME);
        solver.time_limit = spare / MOST_WEIGHED as u32;
        solver.moves = 1;
        let candidates = self.legal_moves(position, player)?.take(MOST_WEIGHED);
        Ok(candidates.min_by_key(|each| solver.ease_after(position, each).unwrap_or(u128::MAX)))
    }

    /// How many in a thousand of the replies to a move win, if that can be found in time.
    fn ease_after(&self, position: &Position, played: &Move) -> Option<u128> {
        const ALL: u128 = 1000;
        let after = self.apply(position, played.player, played.part, &played.action).ok()?;
        let replies = self.legal_moves(&after, Player::Either).ok()?.take(MOST_REPLIES).count();
        let wins = self.solve(&after).ok()?.winning_move_count?;
        match replies as u128 {
            // To end the game leaves the winner no chance to slip at all.
            0 => Some(ALL + 1),
            replies => Some(ALL * wins.min(replies) / replies),
        }
    }
}

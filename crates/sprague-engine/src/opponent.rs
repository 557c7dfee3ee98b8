//! The choice of a move.

use std::time::{Duration, Instant};

use crate::error::Result;
use crate::moves::{Move, Player};
use crate::position::Position;
use crate::solver::Solver;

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
        let (start, solver) = (Instant::now(), Solver { moves: 1, explain: false, ..self.clone() });
        let report = Solver { moves: 1 << 10, ..solver.clone() }.solve(position)?;
        if let Some(best) = report
            .best_moves
            .into_iter()
            .chain(report.winning_moves)
            .find(|each| player.may(each.player))
        {
            return Ok(Some(best));
        }
        // Weighing only makes the win harder to find, so it never holds up the game for long.
        let spare = self.time_limit.saturating_sub(start.elapsed()).min(WEIGHING_TIME);
        let solver = Solver { time_limit: spare / MOST_WEIGHED as u32, ..solver };
        let ease = |each: &Move| {
            let after = solver.play(position, Player::Either, &each.notation).ok()?;
            let replies =
                solver.legal_moves(&after, Player::Either).ok()?.take(MOST_REPLIES).count() as u128;
            let wins = solver.solve(&after).ok()?.winning_move_count?.min(replies);
            Some((1000 * wins).checked_div(replies).unwrap_or(1001))
        };
        Ok(self
            .legal_moves(position, player)?
            .take(MOST_WEIGHED)
            .min_by_key(|each| ease(each).unwrap_or(u128::MAX)))
    }
}

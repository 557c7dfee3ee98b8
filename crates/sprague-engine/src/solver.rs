//! From a position to its report.

use std::time::Duration;

use sprague::Budget;
use sprague::misere::Sum;

use crate::error::Result;
use crate::game::Value;
use crate::moves::Tally;
use crate::position::Position;
use crate::report::{Outcome, Report, nimber};

/// A report leaves out a position with more items than this.
const MOST_ITEMS_WRITTEN: usize = 10_000;

/// How to solve. Start from the default and set the fields that differ.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solver {
    /// How many winning moves to list, by default 10. With 0 they are not even counted.
    pub moves: usize,
    /// Whether the last move loses.
    pub misere: bool,
    /// The time that one position's searches may take, by default a minute.
    pub time_limit: Duration,
    /// The bytes that one position's searches may hold, by default 2 GiB.
    pub memory_limit: usize,
}

impl Default for Solver {
    fn default() -> Self {
        let time_limit = Duration::from_secs(60);
        Solver { moves: 10, misere: false, time_limit, memory_limit: 2 << 30 }
    }
}

impl Solver {
    /// Solves a position exactly, or says why not.
    ///
    /// ```
    /// use sprague_engine::{Access, Outcome, Position, Solver};
    /// let mut solver = Solver::default();
    /// solver.misere = true;
    /// let position = Position::read("forest -1 -1", Access::Inline).unwrap();
    /// assert_eq!(solver.solve(&position).unwrap().outcome, Outcome::N);
    /// ```
    pub fn solve(&self, position: &Position) -> Result<Report> {
        let mut budget = Budget::default().time(self.time_limit).memory(self.memory_limit);
        let mut tally = Tally::new(self.moves, self.memory_limit);
        let mut report = Report {
            position: (position.items() <= MOST_ITEMS_WRITTEN).then(|| position.to_string()),
            value: None,
            grundy: None,
            outcome: Outcome::P,
            winning_moves: Vec::new(),
            winning_move_count: None,
            misere: self.misere,
            parts: Vec::new(),
        };
        let wanted = (self.moves > 0).then_some(&mut tally);
        match self.misere {
            true => misere(position, &mut budget, wanted, &mut report)?,
            false => normal(position, &mut budget, wanted, &mut report)?,
        }
        report.winning_move_count = (self.moves > 0).then_some(tally.count);
        report.winning_moves = tally.listed;
        Ok(report)
    }
}

fn normal(
    position: &Position,
    budget: &mut Budget,
    tally: Option<&mut Tally>,
    report: &mut Report,
) -> Result<()> {
    for (_, game) in position.parts() {
        let Value::Nimber(grundy) = game.value(budget)?;
        report.parts.push(grundy);
    }
    let whole = report.parts.iter().fold(0, |xor, part| xor ^ part);
    (report.value, report.grundy) = (Some(nimber(whole)), Some(whole));
    report.outcome = Outcome::from_mover_wins(whole != 0);
    if let Some(tally) = tally.filter(|_| whole != 0) {
        for ((part, game), grundy) in position.parts().zip(&report.parts) {
            tally.part = part;
            game.moves_to(grundy ^ whole, budget, tally)?;
        }
    }
    Ok(())
}

fn misere(
    position: &Position,
    budget: &mut Budget,
    tally: Option<&mut Tally>,
    report: &mut Report,
) -> Result<()> {
    let mut sum = Sum::default();
    position.parts().try_for_each(|(_, game)| game.add_to(&mut sum))?;
    let wins = sum.first_player_wins(budget)?;
    report.outcome = Outcome::from_mover_wins(wins);
    if let Some(tally) = tally.filter(|_| wins) {
        for (part, game) in position.parts() {
            tally.part = part;
            game.misere_moves(&mut sum, budget, tally)?;
        }
    }
    Ok(())
}

//! From a position to its report.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use sprague::Budget;
use sprague::misere::Sum;

use crate::error::{Result, refuse};
use crate::explain::explain;
use crate::game::{Impartial, Theory};
use crate::moves::{Label, Tally};
use crate::partisan;
use crate::position::Position;
use crate::report::{Outcome, Report, nimber};
use crate::work::{Searched, Tables, Work};

/// A report leaves out a position with more items than this.
const MOST_ITEMS_WRITTEN: usize = 10_000;

/// How to solve. Start from the default and set the fields that differ. It and its clones keep the
/// tables of the last few heap games.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solver {
    /// How many winning moves to list, by default 10. With 0 they are not even counted.
    pub moves: usize,
    /// Whether the last move loses.
    pub misere: bool,
    /// Whether to show the working.
    pub explain: bool,
    /// The time that one position's searches may take, by default a minute.
    pub time_limit: Duration,
    /// The bytes that one position's searches may hold, by default 2 GiB.
    pub memory_limit: usize,
    /// A flag that another thread may set, to end a search with an error.
    ///
    /// ```
    /// use sprague_engine::{Access, Position, Solver};
    /// let mut solver = Solver::default();
    /// solver.stop = Some(std::sync::Arc::new(true.into()));
    /// let position = Position::read("officers 1000000000000", Access::Inline).unwrap();
    /// assert!(solver.solve(&position).unwrap_err().to_string().ends_with("was stopped"));
    /// ```
    pub stop: Option<Arc<AtomicBool>>,
    pub(crate) tables: Arc<Tables>,
}

impl Default for Solver {
    fn default() -> Self {
        let time_limit = Duration::from_secs(60);
        Solver {
            moves: 10,
            misere: false,
            explain: false,
            time_limit,
            memory_limit: 2 << 30,
            stop: None,
            tables: Arc::default(),
        }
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
        let (mut work, mut tally) = (self.work(), Tally::new(self.moves, self.memory_limit));
        let mut report = Report {
            position: (position.items() <= MOST_ITEMS_WRITTEN).then(|| position.to_string()),
            value: None,
            grundy: None,
            outcome: Outcome::P,
            winning_moves: Vec::new(),
            winning_move_count: None,
            mean: None,
            temperature: None,
            atomic_weight: None,
            note: None,
            roughly: None,
            explanation: None,
            distance: None,
            best_moves: Vec::new(),
            misere: self.misere,
            parts: Vec::new(),
        };
        let (mut parts, mut is_partisan) = (Vec::new(), false);
        for (label, game) in position.parts() {
            match (game.theory(), label) {
                (Theory::Impartial(game), _) => parts.push((label, game)),
                (Theory::Partisan(_), _) => is_partisan = true,
                (Theory::Lone(game), None) => game.solve(&mut report, &mut tally)?,
                (Theory::Lone(game), Some((index, name))) => refuse!(
                    "part {index} ({name}) has an outcome but no value, so it cannot join a sum: {}",
                    game.why_alone()
                ),
            }
        }

        match self.misere {
            _ if is_partisan => partisan::solve(
                &Vec::from_iter(position.parts()),
                &mut work,
                &mut tally,
                &mut report,
            )?,
            _ if parts.is_empty() => {}
            true => misere(&parts, &mut work, &mut tally, &mut report)?,
            false => normal(&parts, &mut work, &mut tally, &mut report)?,
        }
        report.winning_move_count = (self.moves > 0).then_some(tally.count);
        report.winning_moves = tally.listed;
        report.explanation =
            self.explain.then(|| explain(position, &report, &mut work)).transpose()?;
        Ok(report)
    }

    pub(crate) fn work(&self) -> Work<'_> {
        let budget = Budget::default().time(self.time_limit).memory(self.memory_limit);
        let budget = self.stop.iter().cloned().fold(budget, Budget::stop_on);
        Work::new(budget, self.time_limit, self.memory_limit, &self.tables)
    }
}

type Parts<'a> = [(Label, &'a dyn Impartial)];

fn normal(parts: &Parts, work: &mut Work, tally: &mut Tally, report: &mut Report) -> Result<()> {
    let values: Vec<u128> =
        parts.iter().map(|(_, game)| game.grundy(work)).collect::<Result<_>>()?;
    report.parts = values.iter().filter(|_| values.len() > 1).map(|&value| nimber(value)).collect();
    let whole = values.iter().fold(0, |xor, part| xor ^ part);
    (report.value, report.grundy) = (Some(nimber(whole)), Some(whole));
    report.outcome = Outcome::from_mover_wins(whole != 0);
    parts.iter().for_each(|(_, game)| game.annotate(report));
    if tally.is_wanted() && whole != 0 {
        for (&(label, game), grundy) in parts.iter().zip(&values) {
            tally.part = label;
            game.moves_to(grundy ^ whole, work, tally)?;
        }
    }
    Ok(())
}

fn misere(parts: &Parts, work: &mut Work, tally: &mut Tally, report: &mut Report) -> Result<()> {
    let mut sum = Searched::new(Sum::default());
    parts.iter().try_for_each(|(_, game)| game.add_to(&mut sum, work))?;
    let wins = sum.first_player_wins(&mut work.budget)?;
    report.outcome = Outcome::from_mover_wins(wins);
    if tally.is_wanted() && wins {
        for &(label, game) in parts {
            tally.part = label;
            game.misere_moves(&mut sum, work, tally)?;
        }
    }
    Ok(())
}

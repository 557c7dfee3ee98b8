//! What the page asks, and what it shows. A server or a browser's worker carries both as JSON.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::host::Instant;
use crate::model::{Cure, Error, Player, Position, Report, Result};
use crate::present::drawing::Annotations;
use crate::solve::Solver;

/// No list of moves is longer than this.
const MOST_LISTED: usize = 1000;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Turn {
    Left,
    Right,
}

impl Turn {
    fn player(self) -> Player {
        match self {
            Turn::Left => Player::Left,
            Turn::Right => Player::Right,
        }
    }
}

/// A position, and what is asked about it. Its text is a stranger's, and may not name a file.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    position: String,
    #[serde(default)]
    misere: bool,
    #[serde(default)]
    explain: bool,
    /// Whether the value is wanted, as it is by default.
    value: Option<bool>,
    /// Moves to play first.
    #[serde(default)]
    after: Vec<String>,
    /// How many winning moves to list.
    moves: Option<usize>,
    /// If it is given, the view has a drawing: with values and winning moves marked, or without.
    marks: Option<bool>,
    /// Whose turn it is in a game against the computer.
    turn: Option<Turn>,
}

/// The page has no settings for its limits, so it points to the command, which has.
fn advised(error: Error) -> Error {
    error.advised(|cure| match cure {
        Cure::MoreTime => Some("the command `sprague solve` can search for longer"),
        Cure::MoreMemory => Some("the command `sprague solve` can use more memory"),
        _ => None,
    })
}

impl Question {
    /// The report, within the limits of `solver`.
    pub fn solve(&self, solver: &Solver) -> Result<Report> {
        let solver = self.settings(solver);
        self.position(&solver).and_then(|position| solver.solve(&position)).map_err(advised)
    }

    /// All that the page shows. It is the page's own, and may change with it.
    pub fn view(&self, solver: &Solver) -> Result<Value> {
        let solver = self.settings(solver);
        let position = self.position(&solver);
        position.and_then(|position| self.view_of(&position, &solver)).map_err(advised)
    }

    fn settings(&self, solver: &Solver) -> Solver {
        let mut solver = solver.clone();
        solver.misere = self.misere;
        solver.explain = self.explain;
        solver.value = self.value.unwrap_or(true);
        if let Some(moves) = self.moves {
            solver.moves = moves.min(MOST_LISTED);
        }
        solver
    }

    fn position(&self, solver: &Solver) -> Result<Position> {
        let start = Instant::now();
        let mut position: Position = self.position.parse()?;
        for played in &self.after {
            if start.elapsed() > solver.time_limit {
                return Err(Error::limit("playing the moves reached the time limit"));
            }
            position = solver.play(&position, Player::Either, played)?;
        }
        Ok(position)
    }

    fn view_of(&self, position: &Position, solver: &Solver) -> Result<Value> {
        let report = solver.solve(position)?;
        let mut view = json!({
            "verdict": report.verdict(),
            "position": report.position,
            "warnings": position.warnings(),
            "value": report.value,
            "note": report.note,
            "outcome": report.outcome,
            "winning": report.winning_moves,
            // JavaScript's numbers cannot hold every count.
            "count": report.winning_move_count.map(|count| count.to_string()),
            "explanation": report.explanation,
            "steps": report.steps,
            "svg": null,
            "undrawn": null,
            "legal": null,
            "choice": null,
        });
        if let Some(marks) = self.marks {
            // A value that was out of reach once is not sought again.
            let mut solver = solver.clone();
            solver.value &= report.value.is_some();
            let annotations =
                Annotations { values: marks, winning: marks, ..Annotations::default() };
            match solver.draw(position, annotations) {
                Ok(svg) => view["svg"] = json!(svg),
                Err(error) => view["undrawn"] = json!(advised(error).to_string()),
            }
        }
        if let Some(turn) = self.turn {
            let legal = solver.legal_moves(position, turn.player())?;
            view["legal"] = json!(Vec::from_iter(legal.take(MOST_LISTED)));
            view["choice"] = json!(solver.choose(position, turn.player())?);
        }
        Ok(view)
    }
}

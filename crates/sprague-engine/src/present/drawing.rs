//! From a position to its picture.

use crate::model::{Error, Marks, Player, Position, Report, Result, Scene, check_size};
use crate::present::svg;
use crate::solve::Solver;

const MOST_PARTS: u128 = 12;
/// How many winning moves are marked, and how many of each player's the caption names.
const MOST_MARKED: usize = 1000;
const MOST_NAMED: usize = 6;
/// The caption leaves out a value or a move that is this long.
const LONG_VALUE: usize = 60;
const LONG_MOVE: usize = 40;
const LONGEST_TITLE: usize = 200;

/// What a drawing shows besides the position. By default, neither.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Annotations {
    /// The values of branches, heaps and gaps, and of the whole.
    pub values: bool,
    /// The winning moves.
    pub winning: bool,
}

impl Solver {
    /// Draws a position as SVG. A shape that stands for a move has it as its `data-move`.
    ///
    /// ```
    /// use sprague_engine::{Access, Annotations, Position, Solver};
    /// let position = Position::read("hackenbush BR", Access::Inline).unwrap();
    /// let svg = Solver::default().draw(&position, Annotations::default()).unwrap();
    /// assert!(svg.contains(r#"data-move="0-1:blue""#));
    /// ```
    pub fn draw(&self, position: &Position, annotations: Annotations) -> Result<String> {
        check_size(position.parts().len() as u128, MOST_PARTS, "parts")?;
        let title = String::from_iter(position.to_string().chars().take(LONGEST_TITLE));
        // The bare drawing comes first, so that what is too large is refused before any search.
        let bare = self.scenes(position, false, None)?;
        if !annotations.values && !annotations.winning {
            return Ok(svg::write(&title, &bare, &[]));
        }

        let mut solver = self.clone();
        solver.moves = if annotations.winning { MOST_MARKED } else { 0 };
        solver.value &= annotations.values;
        solver.explain = false;
        let report = solver.solve(position)?;
        if annotations.winning && report.winning_move_count.is_none() {
            return Err(Error::limit(report.note.unwrap_or_default()));
        }
        let scenes = self.scenes(position, annotations.values, Some(&report))?;
        Ok(svg::write(&title, &scenes, &caption(&report, annotations)))
    }

    /// Each part's scene, with the winning moves of `report` marked.
    fn scenes(
        &self,
        position: &Position,
        values: bool,
        report: Option<&Report>,
    ) -> Result<Vec<(Scene, Marks)>> {
        let context = &mut *self.context(position);
        let winning_moves = report.map_or(&[][..], |report| &report.winning_moves);
        let mut scenes = Vec::new();
        for (index, part) in position.parts().enumerate() {
            let own = winning_moves.iter().filter(|each| each.part == index);
            let marks = Marks { values, winning: own.map(|each| each.action.clone()).collect() };
            scenes.push((part.scene(&marks, context)?, marks));
        }
        Ok(scenes)
    }
}

/// The lines under a drawing: who wins, and by which moves.
fn caption(report: &Report, annotations: Annotations) -> Vec<String> {
    let mut lines = vec![match &report.value {
        Some(value) if annotations.values && value.len() < LONG_VALUE => {
            format!("Value {value}. {}", report.verdict())
        }
        _ => report.verdict().into(),
    }];
    let titles = [
        (Player::Either, "Winning"),
        (Player::Left, "Left wins by"),
        (Player::Right, "Right wins by"),
    ];
    for (player, title) in titles {
        let own = report.winning_moves.iter().filter(|each| each.player == player);
        let mut named = Vec::from_iter(own.map(|each| &*each.notation));
        let count = named.len();
        named.retain(|notation| notation.len() < LONG_MOVE);
        named.sort_unstable();
        named.truncate(MOST_NAMED);
        if !named.is_empty() {
            let more = if named.len() < count { ", and more" } else { "" };
            lines.push(format!("{title}: {}{more}", named.join(", ")));
        }
    }
    lines
}

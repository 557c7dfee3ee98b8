//! From a position to its picture.

use crate::error::Result;
use crate::moves::Player;
use crate::position::Position;
use crate::scene::{Marks, check_size, svg};
use crate::solver::Solver;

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
        check_size(position.parts().count() as u128, 12, "parts")?;
        let (mut work, mut caption, mut winning) = (self.work(), Vec::new(), Vec::new());
        if annotations.values || annotations.winning {
            // What is too large is refused before any search.
            self.draw(position, Annotations::default())?;
            let solver = Solver {
                moves: if annotations.winning { 1000 } else { 0 },
                explain: false,
                ..self.clone()
            };
            let report = solver.solve(position)?;
            let value =
                report.value.as_ref().filter(|value| annotations.values && value.len() < 60);
            caption.push(
                value.map_or(String::new(), |value| format!("Value {value}. ")) + report.verdict(),
            );
            for (player, title) in [
                (Player::Either, "Winning"),
                (Player::Left, "Left wins by"),
                (Player::Right, "Right wins by"),
            ] {
                let own = report.winning_moves.iter().filter(|each| each.player == player);
                let mut own = Vec::from_iter(own.map(|each| &*each.notation));
                own.sort_unstable();
                let shown =
                    Vec::from_iter(own.iter().copied().filter(|each| each.len() < 40).take(6));
                let more = if shown.len() < own.len() { ", and more" } else { "" };
                caption.extend(
                    (!shown.is_empty()).then(|| format!("{title}: {}{more}", shown.join(", "))),
                );
            }
            winning.extend(report.winning_moves.into_iter().map(|each| each.notation));
        }
        let mut parts = Vec::new();
        for (label, game) in position.parts() {
            let suffix = label.map_or(String::new(), |(index, _)| format!("@{index}"));
            let own =
                winning.iter().filter_map(|each| each.strip_suffix(&suffix)).map(String::from);
            let marks = Marks { values: annotations.values, winning: own.collect() };
            parts.push((game.shown().scene(&marks, &mut work)?, marks));
        }
        Ok(svg::write(&String::from_iter(position.to_string().chars().take(200)), &parts, &caption))
    }
}

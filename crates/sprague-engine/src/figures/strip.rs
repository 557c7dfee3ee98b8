//! Draws coins on a strip of cells.

use crate::model::{Action, Ink, Marks, Result, Scene, check_size};

const CELL: f64 = 38.0;

pub(crate) struct Strip {
    /// The leftmost cell's number, and the coins' numbers.
    pub(crate) first: u128,
    pub(crate) coins: Vec<u128>,
    pub(crate) is_paired: bool,
    /// The dollar's cell, if the strip has a bag.
    pub(crate) bag: Option<Option<u128>>,
}

impl Strip {
    pub(crate) fn scene(
        &self,
        moves: impl Iterator<Item = Action>,
        marks: &Marks,
    ) -> Result<Scene> {
        let cells = self.coins.last().map_or(1, |last| (last - self.first).saturating_add(1));
        check_size(cells, 80, "cells")?;
        let mut scene = Scene::default();
        let moves = Vec::from_iter(moves);
        let x = |cell: u128| CELL * ((cell - self.first) as f64 + 0.5);
        if self.bag.is_some() {
            scene.frame((-CELL - 8.0, -CELL), (CELL, CELL), Ink::Blank, only_move_to(None, &moves));
            scene.text((-CELL / 2.0 - 8.0, -CELL / 2.0), "bag", Ink::Label);
        }
        for cell in (0..cells).map(|offset| self.first + offset) {
            scene.frame(
                (x(cell) - CELL / 2.0, -CELL),
                (CELL, CELL),
                Ink::Blank,
                only_move_to(Some(cell), &moves),
            );
            scene.text(
                (x(cell), 12.0),
                if cell < 100_000 { cell.to_string() } else { format!("…{:03}", cell % 1000) },
                Ink::Label,
            );
        }
        for &cell in &self.coins {
            scene.disc((x(cell), -CELL / 2.0), 13.0, Ink::Gold, None);
            if self.bag == Some(Some(cell)) {
                scene.text((x(cell), -CELL / 2.0), "$", Ink::Solid);
            }
        }
        for pair in self.coins.rchunks(2).filter(|_| self.is_paired) {
            let (left, gap) = match *pair {
                [left, right] => (x(left), right - left - 1),
                _ => (0.0, pair[0] - self.first),
            };
            let right = x(pair[pair.len() - 1]);
            scene.path(
                'L',
                &[(left, 24.0), (left, 30.0), (right, 30.0), (right, 24.0)],
                Ink::Outline,
                None,
            );
            if marks.values {
                scene.text(((left + right) / 2.0, 42.0), format!("gap {gap}"), Ink::Value);
            }
        }
        for (from, to) in marks.winning.iter().filter_map(journey) {
            let from = x(from);
            let to = to.map_or(-CELL / 2.0 - 8.0, x);
            let top = ((from + to) / 2.0, -CELL - 26.0 - (from - to) / 8.0);
            scene.path('Q', &[(from, -CELL - 3.0), top, (to, -CELL - 3.0)], Ink::Pointer, None);
            scene.arrowhead(top, (to, -CELL - 3.0), Ink::Pointer);
        }
        Ok(scene)
    }
}

/// The cell that a coin leaves, and the one that it goes to unless it goes into the bag.
fn journey(action: &Action) -> Option<(u128, Option<u128>)> {
    match *action {
        Action::Slide { from, to } => Some((from, Some(to))),
        Action::Bag { from } => Some((from, None)),
        _ => None,
    }
}

/// A cell, or the bag, stands for the move to it where only one coin can make one.
fn only_move_to(cell: Option<u128>, moves: &[Action]) -> Option<Action> {
    let mut arriving = moves.iter().filter(|each| journey(each).is_some_and(|(_, to)| to == cell));
    match (arriving.next(), arriving.next()) {
        (Some(only), None) => Some(only.clone()),
        _ => None,
    }
}

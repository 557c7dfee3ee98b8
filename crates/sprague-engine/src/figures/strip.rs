//! Draws coins on a strip of cells.

use crate::model::{Action, Ink, Marks, Result, Scene, Text, check_size};

const MOST_CELLS: u128 = 80;
/// A cell's number from here on is too wide for it, and shows only its last three digits.
const LONG_NUMBER: u128 = 10_000;

/// The side of a cell. The strip stands on the base line, and starts at x = 0.
const CELL: f64 = 38.0;
const MIDDLE_Y: f64 = -CELL / 2.0;
const COIN_RADIUS: f64 = 13.0;
const BAG_GAP: f64 = 8.0;
const BAG_X: f64 = -CELL / 2.0 - BAG_GAP;

const NUMBER_Y: f64 = 12.0;
const BRACKET_TOP: f64 = 24.0;
const BRACKET_BOTTOM: f64 = 30.0;
const GAP_LABEL_Y: f64 = 42.0;

const ARROW_ENDS_Y: f64 = -CELL - 3.0;
/// An arrow's control point is this high, and rises further with the length of the move.
const ARROW_CONTROL_Y: f64 = -CELL - 26.0;
const ARROW_RISE: f64 = 0.125;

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
        check_size(cells, MOST_CELLS, "cells")?;
        let mut scene = Scene::default();
        self.draw_cells(&mut scene, cells, &Vec::from_iter(moves));
        self.draw_coins(&mut scene);
        // The pairs would give a problem away, and hold only in normal play.
        if self.is_paired && marks.values {
            self.draw_pairs(&mut scene);
        }
        for (action, winner) in &marks.winning {
            self.draw_arrow(&mut scene, action, Ink::Win(*winner));
        }
        Ok(scene)
    }

    /// The middle of a cell.
    fn x(&self, cell: u128) -> f64 {
        CELL * ((cell - self.first) as f64 + 0.5)
    }

    fn draw_cells(&self, scene: &mut Scene, cells: u128, moves: &[Action]) {
        let corner = |x: f64| (x - CELL / 2.0, -CELL);
        if self.bag.is_some() {
            scene.frame(corner(BAG_X), (CELL, CELL), Ink::Blank, only_move_to(None, moves));
            scene.text((BAG_X, MIDDLE_Y), Text::words("bag"), Ink::Label);
        }
        for offset in 0..cells {
            let cell = self.first + offset;
            let x = self.x(cell);
            scene.frame(corner(x), (CELL, CELL), Ink::Blank, only_move_to(Some(cell), moves));
            let number = if cell < LONG_NUMBER {
                cell.to_string()
            } else {
                format!("…{:03}", cell % 1000)
            };
            scene.text((x, NUMBER_Y), Text::words(number), Ink::Name);
        }
    }

    fn draw_coins(&self, scene: &mut Scene) {
        let dollar = self.bag.flatten();
        for &cell in &self.coins {
            let centre = (self.x(cell), MIDDLE_Y);
            scene.disc(centre, COIN_RADIUS, Ink::Gold, None);
            if dollar == Some(cell) {
                scene.text(centre, Text::words('$'), Ink::Solid);
            }
        }
    }

    /// Brackets the coins in pairs from the right. An odd coin is paired with the strip's end.
    fn draw_pairs(&self, scene: &mut Scene) {
        for pair in self.coins.rchunks(2) {
            let (left, gap) = match *pair {
                [left, right] => (self.x(left), right - left - 1),
                _ => (0.0, pair[0] - self.first),
            };
            let right = self.x(pair[pair.len() - 1]);
            let bracket = [
                (left, BRACKET_TOP),
                (left, BRACKET_BOTTOM),
                (right, BRACKET_BOTTOM),
                (right, BRACKET_TOP),
            ];
            scene.lines(&bracket, Ink::Outline);
            let label = Text::words(format!("gap {gap}"));
            scene.text((left.midpoint(right), GAP_LABEL_Y), label, Ink::Value);
        }
    }

    fn draw_arrow(&self, scene: &mut Scene, action: &Action, ink: Ink) {
        let Some(journey) = Journey::of(action) else { return };
        let from = self.x(journey.from);
        let to = journey.to.map_or(BAG_X, |cell| self.x(cell));
        let control = ((from + to) / 2.0, ARROW_CONTROL_Y - ARROW_RISE * (from - to));
        let tip = (to, ARROW_ENDS_Y);
        scene.curve(&[(from, ARROW_ENDS_Y), control, tip], ink, Some(action.clone()));
        scene.arrowhead(control, tip, ink);
    }
}

/// The cell that a coin leaves, and the one that it goes to unless it goes into the bag.
struct Journey {
    from: u128,
    to: Option<u128>,
}

impl Journey {
    fn of(action: &Action) -> Option<Self> {
        match *action {
            Action::Slide { from, to } => Some(Journey { from, to: Some(to) }),
            Action::Bag { from } => Some(Journey { from, to: None }),
            _ => None,
        }
    }
}

/// A cell, or the bag, stands for the move to it where only one coin can make one.
fn only_move_to(cell: Option<u128>, moves: &[Action]) -> Option<Action> {
    let arrives = |action: &&Action| Journey::of(action).is_some_and(|journey| journey.to == cell);
    let mut arriving = moves.iter().filter(arrives);
    match (arriving.next(), arriving.next()) {
        (Some(only), None) => Some(only.clone()),
        _ => None,
    }
}

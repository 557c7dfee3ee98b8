//! A board as a grid, with the names of its rows and columns, and a mark for each move.

use sprague::boards::{Cell, Move, Square};
use sprague::hackenbush::coloured::Colour;

use crate::games::boards::{BoardGame, action, letter};
use crate::model::{Ink, Point, Result, Scene, Text, check_size};

const MOST_SQUARES: u128 = 10_000;

const SIDE: f64 = 52.0;
const PIECE_RADIUS: f64 = 15.0;
/// From the grid to the middle of a row's or a column's name.
const MARGIN: f64 = 16.0;

/// A piece's arrow starts and stops this far from the middle of a square.
const ARROW_CLEARANCE: f64 = 17.0;
/// Arrows keep to one side, so that two opposite ones do not meet.
const ARROW_OFFSET: f64 = 10.0;
/// Half the length of the stroke that stands for a domino.
const DOMINO_REACH: f64 = 11.0;

pub(super) fn scene<G: BoardGame>(game: &G) -> Result<Scene> {
    let board = game.board();
    check_size(board.cells().len() as u128, MOST_SQUARES, "squares")?;
    let centre = |Square { row, column }: Square| {
        ((column as f64 + 0.5) * SIDE, (row as f64 + 0.5 - board.rows() as f64) * SIDE)
    };

    let mut scene = Scene::default();
    for (square, cell) in board.squares() {
        let (x, y) = centre(square);
        let corner = (x - SIDE / 2.0, y - SIDE / 2.0);
        let ground = if cell == Cell::Filled { Ink::Filled } else { Ink::Blank };
        scene.frame(corner, (SIDE, SIDE), ground, None);
        if matches!(cell, Cell::Left | Cell::Right) {
            let colour = if cell == Cell::Left { Colour::Blue } else { Colour::Red };
            scene.disc((x, y), PIECE_RADIUS, Ink::Piece(colour), None);
            scene.text((x, y), Text::words(letter(G::LETTERS, cell)), Ink::Solid);
        }
        if square.row == 0 {
            scene.text((x, corner.1 - MARGIN), Text::words(square.column_name()), Ink::Name);
        }
        if square.column == 0 {
            scene.text((corner.0 - MARGIN, y), Text::words(square.row + 1), Ink::Name);
        }
    }

    for played in game.moves() {
        let (from, to) = (centre(played.from), centre(played.to));
        let tag = action(&played);
        let ink = Ink::Mark(game.colour(&played));
        let [start, end] =
            if G::has_pieces() { arrow(&played, from, to) } else { stroke(from, to) };
        scene.stroke(&[start, end], ink, tag);
        if G::has_pieces() {
            scene.arrowhead(start, end, ink);
        }
    }
    Ok(scene)
}

/// The direction from one point to another, with length 1.
fn direction(from: Point, to: Point) -> Point {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    ((to.0 - from.0) / length, (to.1 - from.1) / length)
}

/// A short stroke across the side that two squares share.
fn stroke(from: Point, to: Point) -> [Point; 2] {
    let (dx, dy) = direction(from, to);
    let (x, y) = (from.0.midpoint(to.0), from.1.midpoint(to.1));
    [-DOMINO_REACH, DOMINO_REACH].map(|reach| (x + dx * reach, y + dy * reach))
}

/// The ends of a piece's arrow. A jump passes clear of the piece that it jumps over.
fn arrow(played: &Move, from: Point, to: Point) -> [Point; 2] {
    let (dx, dy) = direction(from, to);
    let is_jump = played.from.column.abs_diff(played.to.column) > 1;
    let offset = if is_jump { 2.0 * ARROW_OFFSET } else { ARROW_OFFSET };
    [(from, ARROW_CLEARANCE), (to, -ARROW_CLEARANCE)]
        .map(|((x, y), along)| (x + dx * along + dy * offset, y + dy * along - dx * offset))
}

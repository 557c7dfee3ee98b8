//! The moves that Domineering and Cram share.

use crate::boards::board::{Board, Cell};
use crate::boards::square::{Move, Square};
use crate::game::Error;

impl Board {
    /// Every pair of empty squares that share a side.
    pub(super) fn dominoes(&self) -> impl Iterator<Item = Move> + '_ {
        let empty = self.squares().filter(|&(_, cell)| cell == Cell::Empty);
        empty.flat_map(move |(from, _)| {
            let beside = Square { column: from.column + 1, ..from };
            let below = Square { row: from.row + 1, ..from };
            let ends = [beside, below].into_iter().filter(|&to| self.get(to) == Some(Cell::Empty));
            ends.map(move |to| Move { from, to })
        })
    }

    /// The board with a domino on it.
    pub(super) fn with_domino(&self, &Move { from, to }: &Move) -> Result<Board, Error> {
        for square in [from, to] {
            if self.named_cell(square)? != Cell::Empty {
                return Err(Error::rules(format!("the square {square} is not empty")));
            }
        }
        if !from.touches(to) {
            return Err(Error::rules("a domino covers two squares that share a side"));
        }
        Ok(self.with([(from, Cell::Filled), (to, Cell::Filled)]))
    }

    /// The regions in which a domino fits.
    pub(super) fn empty_regions(&self) -> Vec<Board> {
        self.regions(|cell| cell == Cell::Empty)
    }
}

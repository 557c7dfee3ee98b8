//! A Cram board that fits in one word, and the choice of the search for its shape.

use crate::boards::board::{Board, Cell};
use crate::boards::cram::cells::Cells;
use crate::boards::cram::search::ask;
use crate::boards::square::{Move, Square};
use crate::budget::Exhausted;
use crate::game::Context;

#[derive(Clone, Copy)]
pub(super) struct Packed {
    /// The bits of some [`Cells`], whose columns have `height` bits.
    free: u64,
    height: usize,
    is_transposed: bool,
}

impl Packed {
    /// Packs a board if it can. Columns of 8 bits are the quickest to reflect, so those come first.
    pub(super) fn new(board: &Board) -> Option<Self> {
        let (rows, columns) = (board.rows(), board.columns());
        let (short, long) = (rows.min(columns), rows.max(columns));
        let height = (3..=8).rev().find(|height| short < *height && long <= 64 / height)?;
        let mut packed = Packed { free: 0, height, is_transposed: rows > columns };
        for (square, _) in board.squares().filter(|&(_, cell)| cell == Cell::Empty) {
            packed.free |= packed.bit(square);
        }
        Some(packed)
    }

    fn bit(self, Square { row, column }: Square) -> u64 {
        let (row, column) = if self.is_transposed { (column, row) } else { (row, column) };
        1 << (column * self.height + row)
    }

    /// The board after a legal move.
    pub(super) fn with(self, Move { from, to }: Move) -> Self {
        Packed { free: self.free ^ self.bit(from) ^ self.bit(to), ..self }
    }

    pub(super) fn value(self, context: &mut Context) -> Result<u32, Exhausted> {
        self.solve(None, context).map(|value| value.unwrap_or(0))
    }

    pub(super) fn has_value(self, value: u128, context: &mut Context) -> Result<bool, Exhausted> {
        match u32::try_from(value) {
            Ok(value) => Ok(self.solve(Some(value), context)?.is_some()),
            Err(_) => Ok(false),
        }
    }

    /// The value, unless it differs from the one that is `wanted`.
    fn solve(self, wanted: Option<u32>, context: &mut Context) -> Result<Option<u32>, Exhausted> {
        let solve = match self.height {
            3 => solve::<3>,
            4 => solve::<4>,
            5 => solve::<5>,
            6 => solve::<6>,
            7 => solve::<7>,
            _ => solve::<8>,
        };
        solve(self.free, wanted, context)
    }
}

fn solve<const H: u32>(
    free: u64,
    wanted: Option<u32>,
    context: &mut Context,
) -> Result<Option<u32>, Exhausted> {
    ask::<H, _>(context, |search| match wanted {
        None => search.value(Cells(free)).map(Some),
        Some(value) => Ok(search.has_value(Cells(free), value)?.then_some(value)),
    })
}

//! Boards as bits, row by row. A bit that is never set ends each row, so that the cells beside a
//! cell are one bit away, and those above and below it are one *stride* away.

use crate::boards::board::{Board, Cell};
use crate::boards::square::Square;

/// Some boards as one: either each below the last or each to its right, with a gap between them.
pub(super) struct Packing<'a> {
    pub(super) rows: usize,
    pub(super) columns: usize,
    /// Each board, with the square of its top left corner.
    boards: Vec<(&'a Board, Square)>,
}

impl<'a> Packing<'a> {
    /// The smaller of the two arrangements.
    pub(super) fn new(boards: &[&'a Board]) -> Self {
        let [stacked, in_a_row] = [true, false].map(|is_stacked| {
            let mut packing = Packing { rows: 0, columns: 0, boards: Vec::new() };
            let mut corner = Square { row: 0, column: 0 };
            for &board in boards {
                packing.boards.push((board, corner));
                packing.rows = packing.rows.max(corner.row + board.rows());
                packing.columns = packing.columns.max(corner.column + board.columns());
                if is_stacked {
                    corner.row = packing.rows + 1;
                } else {
                    corner.column = packing.columns + 1;
                }
            }
            packing
        });
        std::cmp::min_by_key(stacked, in_a_row, |packing| packing.rows * packing.columns)
    }

    /// The squares that hold `cell`, as bits of `grid`.
    pub(super) fn bits(&self, cell: Cell, grid: Grid) -> u128 {
        let mut bits = 0;
        for &(board, corner) in &self.boards {
            for (Square { row, column }, _) in board.squares().filter(|&(_, own)| own == cell) {
                let (row, column) = (corner.row + row, corner.column + column);
                let (row, column) = if grid.is_transposed { (column, row) } else { (row, column) };
                bits |= 1 << (row * grid.stride as usize + column);
            }
        }
        bits
    }

    /// The grid for these boards or for their transpose, if it has at most `most_bits`.
    pub(super) fn grid(&self, is_transposed: bool, most_bits: usize) -> Option<Grid> {
        let (rows, columns) = (self.rows, self.columns);
        let (rows, columns) = if is_transposed { (columns, rows) } else { (rows, columns) };
        // A shift by the stride must be a legal one, even where there is only one row.
        let fits = rows.max(2) * (columns + 1) <= most_bits && columns > 0;
        fits.then(|| Grid { rows: rows as u32, stride: columns as u32 + 1, is_transposed })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) rows: u32,
    pub(super) stride: u32,
    is_transposed: bool,
}

impl Grid {
    /// The cells with the rows in the opposite order.
    pub(super) fn upside_down(self, mut cells: u128) -> u128 {
        let row = (1 << self.stride) - 1;
        let mut turned = 0;
        for _ in 0..self.rows {
            turned = turned << self.stride | cells & row;
            cells >>= self.stride;
        }
        turned
    }

    /// The cells that share a side with one of `cells`, among other bits.
    pub(super) fn around(self, cells: u128) -> u128 {
        cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride
    }

    /// The cells of `within` that are connected to `seeds`.
    pub(super) fn flood(self, seeds: u128, within: u128) -> u128 {
        let (mut reached, mut grown) = (0, seeds);
        while grown != reached {
            (reached, grown) = (grown, (grown | self.around(grown)) & within);
        }
        reached
    }

    /// One form for the shifts and reflections of `cells`. Which cells are neighbours depends only
    /// on the distances between bits, so the form need not keep to the rows.
    pub(super) fn least_reflection(self, cells: u128) -> u128 {
        let lowest = |cells: u128| cells >> (cells.trailing_zeros() % 128);
        let least = |cells: u128| lowest(cells).min(lowest(cells.reverse_bits()));
        least(cells).min(least(self.upside_down(cells)))
    }
}

/// The places of the bits that are set.
pub(super) fn places(mut bits: u128) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(place)
    })
}

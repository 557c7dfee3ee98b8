//! Splits a board into regions, and gives regions that are alike one form.

use crate::boards::board::{Board, Cell};

impl Board {
    /// The connected regions of cells that are `in_play`, where they have two cells or more. Each is
    /// the least rectangle around it, with its other cells filled.
    ///
    /// Nested regions could together take far more room than the board. If they would, the board is
    /// its own only region.
    pub(super) fn regions(&self, in_play: impl Fn(Cell) -> bool) -> Vec<Board> {
        let (cells, columns) = (self.cells(), self.columns());
        let mut is_open = Vec::from_iter(cells.iter().map(|&cell| in_play(cell)));
        let mut members = Vec::new();
        let mut regions = Vec::new();
        let mut area = 0;
        for first in 0..cells.len() {
            if !is_open[first] {
                continue;
            }
            self.flood(first, &mut is_open, &mut members);
            if members.len() < 2 {
                continue;
            }
            let top = first / columns;
            let mut bottom = top;
            let mut left = columns;
            let mut right = 0;
            let squares = members.iter().map(|&at| (at as usize / columns, at as usize % columns));
            for (row, column) in squares.clone() {
                bottom = bottom.max(row);
                left = left.min(column);
                right = right.max(column);
            }
            let width = right - left + 1;
            let mut region = vec![Cell::Filled; (bottom - top + 1) * width];
            for (row, column) in squares {
                region[(row - top) * width + column - left] = cells[row * columns + column];
            }
            area += region.len();
            if area > 8 * cells.len() {
                return vec![self.clone()];
            }
            regions.push(Board::of_cells(width, region));
        }
        regions
    }

    /// Lists the place of each open cell that is joined to `first`, and closes it.
    fn flood(&self, first: usize, is_open: &mut [bool], members: &mut Vec<u32>) {
        let (rows, columns) = (self.rows(), self.columns());
        members.clear();
        members.push(first as u32);
        is_open[first] = false;
        let mut next = 0;
        while let Some(&at) = members.get(next) {
            let (row, column) = (at as usize / columns, at as usize % columns);
            next += 1;
            let above = (row.wrapping_sub(1), column);
            let before = (row, column.wrapping_sub(1));
            for (row, column) in [above, before, (row, column + 1), (row + 1, column)] {
                if row < rows && column < columns && is_open[row * columns + column] {
                    is_open[row * columns + column] = false;
                    members.push((row * columns + column) as u32);
                }
            }
        }
    }

    /// The least of the board, its two reflections and its half turn.
    pub(super) fn least_reflection(self) -> Board {
        let columns = self.columns();
        let mut least = self.cells().to_vec();
        let mut image = least.clone();
        // To mirror each row, reverse the whole, and mirror again passes through the other three.
        for mirrors_rows in [true, false, true] {
            if mirrors_rows {
                image.chunks_mut(columns.max(1)).for_each(<[Cell]>::reverse);
            } else {
                image.reverse();
            }
            if image < least {
                least.copy_from_slice(&image);
            }
        }
        Board::of_cells(columns, least)
    }

    /// The least of the board's reflections and turns that is at least as wide as it is tall.
    pub(super) fn least_image(self) -> Board {
        if self.rows() < self.columns() {
            return self.least_reflection();
        }
        let transposed = self.transposed().least_reflection();
        if self.rows() > self.columns() {
            return transposed;
        }
        transposed.min(self.least_reflection())
    }

    /// The board with its rows as columns.
    pub(super) fn transposed(&self) -> Board {
        let mut cells = Vec::with_capacity(self.cells().len());
        for column in 0..self.columns() {
            cells.extend(self.cells().iter().skip(column).step_by(self.columns()));
        }
        Board::of_cells(self.rows(), cells)
    }
}

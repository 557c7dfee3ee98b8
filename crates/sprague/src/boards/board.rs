//! A rectangle of cells.

use std::fmt;
use std::str::FromStr;

use crate::boards::square::Square;
use crate::game::Error;

/// A move copies the board, so a larger one could not even be played.
const MOST_CELLS: usize = 1 << 24;

/// What is on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// The square is out of play, or a domino covers it.
    Filled,
    /// Nothing.
    Empty,
    /// A piece of Left's.
    Left,
    /// A piece of Right's.
    Right,
}

/// Why there is no such board. Rows and columns count from 0, and from 1 in the message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// A row is not as long as the first.
    Ragged {
        /// The row.
        row: usize,
        /// How many cells it has.
        length: usize,
        /// How many the first row has.
        expected: usize,
    },
    /// A letter stands for no cell.
    Letter {
        /// Where it is.
        square: Square,
        /// The letter.
        letter: char,
    },
    /// The board has more than 2^24 cells.
    TooLarge,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ragged { row, length, expected } => {
                let cells = if length == 1 { "cell" } else { "cells" };
                write!(f, "row {} has {length} {cells}, and row 1 has {expected}", row + 1)
            }
            Self::Letter { square: Square { row, column }, letter } => {
                let letter = letter.escape_debug();
                write!(
                    f,
                    "row {}, column {} has the unknown letter `{letter}`",
                    row + 1,
                    column + 1
                )
            }
            Self::TooLarge => write!(f, "the board passes the limit of {MOST_CELLS} cells"),
        }
    }
}

impl std::error::Error for BoardError {}

/// A rectangle of up to 2^24 cells. It parses from its rows joined by `|`, with `.` for an empty
/// cell, `#` for a filled one, `X` or `T` for Left's piece, and `O` or `F` for Right's.
///
/// ```
/// use sprague::boards::{Board, Cell, Square};
/// let board: Board = "XO.|..#".parse()?;
/// assert_eq!((board.rows(), board.columns()), (2, 3));
/// assert_eq!(board.get(Square { row: 0, column: 1 }), Some(Cell::Right));
/// # Ok::<(), sprague::boards::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// It is 0 only if there is no cell.
    columns: usize,
    /// Row by row.
    cells: Box<[Cell]>,
}

impl Board {
    /// A board with nothing on it.
    pub fn empty(rows: usize, columns: usize) -> Result<Self, BoardError> {
        if rows.saturating_mul(columns) > MOST_CELLS {
            return Err(BoardError::TooLarge);
        }
        Ok(Board::of_cells(columns, vec![Cell::Empty; rows * columns]))
    }

    /// Reads rows of letters, from the top. `cell` says what a letter stands for.
    pub fn from_rows<'a>(
        rows: impl IntoIterator<Item = &'a str>,
        cell: impl Fn(char) -> Option<Cell>,
    ) -> Result<Self, BoardError> {
        let mut cells = Vec::new();
        let mut columns = None;
        for (row, letters) in rows.into_iter().enumerate() {
            let start = cells.len();
            for (column, letter) in letters.chars().enumerate() {
                if cells.len() == MOST_CELLS {
                    return Err(BoardError::TooLarge);
                }
                let square = Square { row, column };
                cells.push(cell(letter).ok_or(BoardError::Letter { square, letter })?);
            }
            let length = cells.len() - start;
            let expected = *columns.get_or_insert(length);
            if length != expected {
                return Err(BoardError::Ragged { row, length, expected });
            }
        }
        Ok(Board::of_cells(columns.unwrap_or(0), cells))
    }

    pub(super) fn of_cells(columns: usize, cells: Vec<Cell>) -> Self {
        Board { columns: if cells.is_empty() { 0 } else { columns }, cells: cells.into() }
    }

    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.cells.len().checked_div(self.columns).unwrap_or(0)
    }

    /// How many columns it has.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What is on a square, if the board has it.
    pub fn get(&self, Square { row, column }: Square) -> Option<Cell> {
        if column >= self.columns {
            return None;
        }
        self.cells.get(row.checked_mul(self.columns)?.checked_add(column)?).copied()
    }

    /// Every square with what is on it, row by row.
    pub fn squares(&self) -> impl Iterator<Item = (Square, Cell)> + '_ {
        self.cells.chunks(self.columns.max(1)).enumerate().flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(column, &cell)| (Square { row, column }, cell))
        })
    }

    /// As [`Board::get`], for a square that a move names.
    pub(super) fn named_cell(&self, square: Square) -> Result<Cell, Error> {
        self.get(square).ok_or_else(|| Error::rules(format!("the board has no square {square}")))
    }

    /// The board with new cells on two of its squares.
    pub(super) fn with(&self, changes: [(Square, Cell); 2]) -> Self {
        let mut after = self.clone();
        for (square, cell) in changes {
            after.cells[square.row * self.columns + square.column] = cell;
        }
        after
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Board::from_rows(text.split('|'), |letter| match letter {
            '.' => Some(Cell::Empty),
            '#' => Some(Cell::Filled),
            'X' | 'T' => Some(Cell::Left),
            'O' | 'F' => Some(Cell::Right),
            _ => None,
        })
    }
}

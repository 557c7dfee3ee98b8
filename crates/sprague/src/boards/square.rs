//! A place on a board, and a move between two.

use std::fmt;

const LETTERS: usize = 26;

/// A place on a board. It displays as a spreadsheet's cell does, so the top left square is `a1`.
///
/// ```
/// use sprague::boards::Square;
/// assert_eq!(Square { row: 2, column: 27 }.to_string(), "ab3");
/// assert_eq!(Square::named("B1"), Some(Square { row: 0, column: 1 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Counted from 0 at the top.
    pub row: usize,
    /// Counted from 0 at the left.
    pub column: usize,
}

impl Square {
    /// The square that displays as `name`, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let (letters, digits) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let mut column = 0usize;
        for letter in letters.bytes() {
            if !letter.is_ascii_alphabetic() {
                return None;
            }
            let digit = usize::from(letter.to_ascii_lowercase() - b'a') + 1;
            column = column.checked_mul(LETTERS)?.checked_add(digit)?;
        }
        let row: usize = digits.parse().ok()?;
        Some(Square { row: row.checked_sub(1)?, column: column.checked_sub(1)? })
    }

    /// The letters of its column: `a` to `z`, then `aa`, `ab` and so on.
    pub fn column_name(self) -> String {
        let mut name = String::new();
        let mut rest = Some(self.column);
        while let Some(column) = rest {
            name.insert(0, char::from(b'a' + (column % LETTERS) as u8));
            rest = (column / LETTERS).checked_sub(1);
        }
        name
    }

    /// Whether the two share a side.
    pub(super) fn touches(self, other: Square) -> bool {
        matches!(
            (self.row.abs_diff(other.row), self.column.abs_diff(other.column)),
            (0, 1) | (1, 0)
        )
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_name(), self.row as u128 + 1)
    }
}

/// A piece's move from one square to another, or the two squares that a domino covers. It displays
/// as `a1-a2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the piece stands, or the domino's upper or left square.
    pub from: Square,
    /// Where the piece goes, or the domino's other square.
    pub to: Square,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

//! Toads and Frogs.

use crate::boards::board::{Board, Cell};
use crate::boards::square::{Move, Square};
use crate::game::{Error, Game, Partisan};
use crate::outcome::Side;

const TOAD: Cell = Cell::Left;
const FROG: Cell = Cell::Right;

/// Left's toads go right along their row, and Right's frogs go left. Each steps onto the next
/// square, or jumps over one of the other kind, and must land on an empty square.
///
/// ```
/// use sprague::boards::ToadsAndFrogs;
/// use sprague::game::{Context, Partisan};
/// let context = &mut Context::default();
/// let value = ToadsAndFrogs::new("T.TFF".parse()?).value(context)?;
/// assert_eq!(value.text(context.arena(), 10)?.unwrap(), "^");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ToadsAndFrogs(Board);

impl ToadsAndFrogs {
    /// Nothing lands on a filled square, or jumps over one.
    pub fn new(board: Board) -> Self {
        ToadsAndFrogs(board)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.0
    }

    /// Where the piece on `from` can go. No piece has two moves.
    fn landing(&self, from: Square) -> Option<Square> {
        let (direction, other_kind) = match self.0.get(from)? {
            TOAD => (1, FROG),
            FROG => (-1, TOAD),
            _ => return None,
        };
        let mut to = Square { column: from.column.checked_add_signed(direction)?, ..from };
        if self.0.get(to)? == other_kind {
            to.column = to.column.checked_add_signed(direction)?;
        }
        (self.0.get(to)? == Cell::Empty).then_some(to)
    }
}

impl Game for ToadsAndFrogs {
    type Move = Move;

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.0.squares().filter_map(|(from, _)| Some(Move { from, to: self.landing(from)? }))
    }

    fn play(&self, &Move { from, to }: &Move) -> Result<Self, Error> {
        let piece = self.0.named_cell(from)?;
        let fault = match self.landing(from) {
            Some(landing) if landing == to => {
                return Ok(ToadsAndFrogs(self.0.with([(from, Cell::Empty), (to, piece)])));
            }
            Some(landing) => format!("the piece on {from} can go only to {landing}"),
            None if piece == TOAD || piece == FROG => format!("the piece on {from} cannot move"),
            None => format!("there is no piece on {from}"),
        };
        Err(Error::rules(fault))
    }

    /// Rows fall apart at filled squares, and where two toads face two frogs, since none of those
    /// four can ever move.
    fn parts(&self) -> Vec<Self> {
        let rows = self.0.cells().chunks(self.0.columns().max(1));
        let mut lanes = Vec::new();
        for mut rest in rows.flat_map(|row| row.split(|&cell| cell == Cell::Filled)) {
            while let Some(jam) = rest.windows(4).position(|four| four == [TOAD, TOAD, FROG, FROG])
            {
                lanes.extend(lane(&rest[..jam]));
                rest = &rest[jam + 4..];
            }
            lanes.extend(lane(rest));
        }
        lanes
    }

    fn owned_bytes(&self) -> usize {
        self.0.cells().len()
    }
}

/// A stretch of a row, without the pieces that have reached its ends, if anything is left.
fn lane(cells: &[Cell]) -> Option<ToadsAndFrogs> {
    let first = cells.iter().position(|&cell| cell != FROG)?;
    let last = cells.iter().rposition(|&cell| cell != TOAD)?;
    let kept = cells.get(first..=last).filter(|kept| kept.contains(&Cell::Empty))?;
    Some(ToadsAndFrogs(Board::of_cells(kept.len(), kept.to_vec())))
}

impl Partisan for ToadsAndFrogs {
    fn allows(&self, side: Side, played: &Move) -> bool {
        self.0.get(played.from) == Some(if side == Side::Left { TOAD } else { FROG })
    }
}

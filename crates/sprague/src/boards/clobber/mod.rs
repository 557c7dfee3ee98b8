//! Clobber.

mod packed;

use crate::boards::board::{Board, Cell};
use crate::boards::clobber::packed::Stones;
use crate::boards::outcomes;
use crate::boards::packing::Packing;
use crate::boards::square::{Move, Square};
use crate::game::{Context, Error, Game, Partisan};
use crate::outcome::Side;
use crate::value::Mixed;

/// A player moves a stone onto a neighbour of the other colour, which is removed.
///
/// ```
/// use sprague::boards::Clobber;
/// use sprague::game::{Context, Partisan};
/// let game = Clobber::new("XOXOXO".parse()?);
/// assert_eq!(game.outcome(&mut Context::default())?, sprague::Outcome::Previous);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clobber(Board);

impl Clobber {
    /// A filled square plays as an empty one does.
    pub fn new(board: Board) -> Self {
        Clobber(board)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.0
    }

    fn are_rivals(&self, from: Square, to: Square) -> bool {
        matches!(
            (self.0.get(from), self.0.get(to)),
            (Some(Cell::Left), Some(Cell::Right)) | (Some(Cell::Right), Some(Cell::Left))
        )
    }
}

fn is_stone(cell: Cell) -> bool {
    cell == Cell::Left || cell == Cell::Right
}

impl Game for Clobber {
    type Move = Move;

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.0.squares().flat_map(move |(from, _)| {
            let Square { row, column } = from;
            let above = Square { row: row.wrapping_sub(1), column };
            let before = Square { row, column: column.wrapping_sub(1) };
            let after = Square { row, column: column + 1 };
            let below = Square { row: row + 1, column };
            let neighbours = [above, before, after, below].into_iter();
            neighbours.filter(move |&to| self.are_rivals(from, to)).map(move |to| Move { from, to })
        })
    }

    fn play(&self, &Move { from, to }: &Move) -> Result<Self, Error> {
        let stone = self.0.named_cell(from)?;
        self.0.named_cell(to)?;
        if !is_stone(stone) {
            return Err(Error::rules(format!("there is no stone on {from}")));
        }
        if !from.touches(to) || !self.are_rivals(from, to) {
            return Err(Error::rules("a stone must land on a neighbour of the other colour"));
        }
        Ok(Clobber(self.0.with([(from, Cell::Empty), (to, stone)])))
    }

    /// No stone lands on an empty square, so groups that are apart stay so.
    fn parts(&self) -> Vec<Self> {
        let mut groups = self.0.regions(is_stone);
        groups.retain(|group| {
            group.cells().contains(&Cell::Left) && group.cells().contains(&Cell::Right)
        });
        groups.into_iter().map(|group| Clobber(group.least_image())).collect()
    }

    fn owned_bytes(&self) -> usize {
        self.0.cells().len()
    }
}

impl Partisan for Clobber {
    fn allows(&self, side: Side, played: &Move) -> bool {
        self.0.get(played.from) == Some(if side == Side::Left { Cell::Left } else { Cell::Right })
    }

    fn wins_second(
        side: Side,
        parts: &[&Self],
        values: &[Mixed],
        context: &mut Context,
    ) -> Result<Option<bool>, Error> {
        // Every move splits a line of stones, and the general search makes more of that.
        if parts.iter().all(|part| part.0.rows() == 1 || part.0.columns() == 1) {
            return Ok(None);
        }
        let packing = Packing::new(&Vec::from_iter(parts.iter().map(|part| part.board())));
        let Some((stones, state)) = Stones::new(&packing, !side) else { return Ok(None) };
        Ok(outcomes::wins_first(&stones, state, !side, values, context)?.map(|wins| !wins))
    }
}

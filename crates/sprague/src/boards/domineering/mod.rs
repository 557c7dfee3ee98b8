//! Domineering.

mod bound;
mod packed;
mod values;

use crate::boards::board::{Board, Cell};
use crate::boards::domineering::packed::Grids;
use crate::boards::domineering::values::Regions;
use crate::boards::outcomes;
use crate::boards::packing::Packing;
use crate::boards::square::Move;
use crate::game::{value_by_search, Context, Error, Game, Partisan};
use crate::outcome::Side;
use crate::value::Mixed;

/// Left places a vertical domino on two empty squares, and Right a horizontal one.
///
/// ```
/// use sprague::boards::{Board, Domineering};
/// use sprague::game::{Context, Partisan};
/// let context = &mut Context::default();
/// let value = Domineering::new(Board::empty(2, 3)?).value(context)?;
/// assert_eq!(value.text(context.arena(), 10)?.unwrap(), "{2|-1/2}");
/// let outcome = Domineering::new(Board::empty(5, 5)?).outcome(context)?;
/// assert_eq!(outcome, sprague::Outcome::Previous);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Domineering(Board);

impl Domineering {
    /// Any square that is not empty is out of play.
    pub fn new(board: Board) -> Self {
        Domineering(board)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.0
    }

    fn value_of_region(&self, context: &mut Context) -> Result<Mixed, Error> {
        let (rows, columns) = (self.0.rows(), self.0.columns());
        if rows == 1 || columns == 1 {
            // Only one player can move in a line.
            let moves = (rows / 2) as i64 - (columns / 2) as i64;
            return Ok(context.arena().number(moves.into()).into());
        }
        let packing = Packing::new(&[&self.0]);
        let Some(grid) = packing.grid(false, 128) else {
            return Ok(value_by_search(std::slice::from_ref(self), context)?.into());
        };
        context.with_memo(|regions: &mut Regions, context| {
            Ok(regions.sum(grid, packing.bits(Cell::Empty, grid), context.arena())?.into())
        })
    }
}

impl Game for Domineering {
    type Move = Move;

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.0.dominoes()
    }

    fn play(&self, domino: &Move) -> Result<Self, Error> {
        self.0.with_domino(domino).map(Domineering)
    }

    fn parts(&self) -> Vec<Self> {
        let regions = self.0.empty_regions().into_iter();
        regions.map(|region| Domineering(region.least_reflection())).collect()
    }

    fn owned_bytes(&self) -> usize {
        self.0.cells().len()
    }
}

impl Partisan for Domineering {
    fn allows(&self, side: Side, domino: &Move) -> bool {
        let is_vertical = domino.from.column == domino.to.column;
        is_vertical == (side == Side::Left)
    }

    fn value(&self, context: &mut Context) -> Result<Mixed, Error> {
        let mut sum = Mixed::default();
        for part in self.parts() {
            let value = part.value_of_region(context)?;
            sum = sum.add(value, context.arena())?;
        }
        Ok(sum)
    }

    fn wins_second(
        side: Side,
        parts: &[&Self],
        values: &[Mixed],
        context: &mut Context,
    ) -> Result<Option<bool>, Error> {
        let packing = Packing::new(&Vec::from_iter(parts.iter().map(|part| part.board())));
        let Some((grids, state)) = Grids::new(&packing, !side) else { return Ok(None) };
        Ok(outcomes::wins_first(&grids, state, !side, values, context)?.map(|wins| !wins))
    }
}

//! Domineering.

use crate::boards::board::Board;
use crate::boards::square::Move;
use crate::game::{Error, Game, Partisan};
use crate::outcome::Side;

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
}

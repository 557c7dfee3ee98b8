//! Cram.

use crate::boards::board::Board;
use crate::boards::square::Move;
use crate::game::{Error, Game, Impartial};

/// Either player places a domino, either way up, on two empty squares. See
/// [the module](crate::boards) for an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cram(Board);

impl Cram {
    /// Any square that is not empty is out of play.
    pub fn new(board: Board) -> Self {
        Cram(board)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.0
    }
}

impl Game for Cram {
    type Move = Move;

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.0.dominoes()
    }

    fn play(&self, domino: &Move) -> Result<Self, Error> {
        self.0.with_domino(domino).map(Cram)
    }

    fn parts(&self) -> Vec<Self> {
        let regions = self.0.empty_regions().into_iter();
        regions.map(|region| Cram(region.least_image())).collect()
    }

    fn owned_bytes(&self) -> usize {
        self.0.cells().len()
    }
}

impl Impartial for Cram {}

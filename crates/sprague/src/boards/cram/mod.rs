//! Cram.

mod cells;
mod packed;
mod search;
mod table;

use crate::boards::board::{Board, Cell};
use crate::boards::cram::packed::Packed;
use crate::boards::square::Move;
use crate::dawson::dawsons_kayles;
use crate::game::{grundy_by_search, Context, Error, Game, Impartial, Tally};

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

    fn grundy_of_region(&self, context: &mut Context) -> Result<u128, Error> {
        let (rows, columns, cells) = (self.0.rows(), self.0.columns(), self.0.cells());
        if cells.iter().all(|&cell| cell == Cell::Empty) && rows == 1 {
            return Ok(dawsons_kayles(columns));
        }
        // The second player answers each move with its half turn, which it cannot overlap.
        if rows % 2 == 0 && columns % 2 == 0 && cells.iter().eq(cells.iter().rev()) {
            return Ok(0);
        }
        match Packed::new(&self.0) {
            Some(packed) => Ok(packed.value(context)?.into()),
            None => grundy_by_search(self, context),
        }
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

impl Impartial for Cram {
    fn grundy(&self, context: &mut Context) -> Result<u128, Error> {
        if let Some(packed) = Packed::new(&self.0) {
            return Ok(packed.value(context)?.into());
        }
        let mut grundy = 0;
        for part in self.parts() {
            grundy ^= part.grundy_of_region(context)?;
        }
        Ok(grundy)
    }

    fn moves_to(
        &self,
        target: u128,
        tally: &mut Tally<Move>,
        context: &mut Context,
    ) -> Result<(), Error> {
        // To rule out one value is far less work than to find the value.
        let packed = Packed::new(&self.0);
        for domino in self.moves() {
            context.budget().spend(self.owned_bytes())?;
            let has_target = match packed {
                Some(packed) => packed.with(domino).has_value(target, context)?,
                None => self.play(&domino)?.grundy(context)? == target,
            };
            if has_target {
                tally.add([domino])?;
            }
        }
        Ok(())
    }
}

//! The game that every impartial game equals.

use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::impartial::Impartial;
use crate::game::position::Game;
use crate::game::tally::Tally;
use crate::misere::sum::Sum;

/// One Nim heap, of any size that a nimber can have. A move is its new size.
///
/// ```
/// use sprague::game::{Context, Heap, Impartial};
/// assert_eq!(Heap(1 << 100).misere_winning_moves(&mut Context::default())?, [1]);
/// # Ok::<(), sprague::game::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Heap(pub u128);

impl Game for Heap {
    type Move = u128;

    fn moves(&self) -> impl Iterator<Item = u128> {
        0..self.0
    }

    fn play(&self, played: &u128) -> Result<Self, Error> {
        if *played >= self.0 {
            return Err(Error::rules("a heap must shrink"));
        }
        Ok(Heap(*played))
    }
}

impl Impartial for Heap {
    fn grundy(&self, _: &mut Context) -> Result<u128, Error> {
        Ok(self.0)
    }

    fn moves_to(
        &self,
        target: u128,
        tally: &mut Tally<u128>,
        _: &mut Context,
    ) -> Result<(), Error> {
        if target < self.0 {
            tally.add([target])?;
        }
        Ok(())
    }

    fn move_count(&self, _: &mut Context) -> Result<u128, Error> {
        Ok(self.0)
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Context) -> Result<(), Error> {
        sum.add_heap(self.0);
        Ok(())
    }

    fn misere_moves_in(
        &self,
        sum: &mut Sum,
        tally: &mut Tally<u128>,
        context: &mut Context,
    ) -> Result<(), Error> {
        let Some(most) = self.0.checked_sub(1) else { return Ok(()) };
        let size = sum.with_targets(context.budget(), |target| target(self.0, most))?;
        Ok(tally.add(size.filter(|&size| size < self.0))?)
    }
}

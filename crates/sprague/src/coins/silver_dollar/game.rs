//! The Silver Dollar Game as a [`Game`].

use crate::coins::cells::{slides, Slide};
use crate::coins::silver_dollar::Strip;
use crate::game::{Context, Error, Game, Impartial, Tally};
use crate::integer::Integer;
use crate::misere::sum::Sum;

impl<T: Integer> Game for Strip<T> {
    type Move = Slide<T>;

    fn moves(&self) -> impl Iterator<Item = Slide<T>> {
        (0..self.coins.len()).flat_map(|index| slides(self.coins[index], self.floor(index)))
    }

    fn play(&self, played: &Slide<T>) -> Result<Self, Error> {
        self.play(*played).map_err(Error::rules)
    }
}

impl<T: Integer> Impartial for Strip<T> {
    fn grundy(&self, _: &mut Context) -> Result<u128, Error> {
        Ok(self.grundy.widen())
    }

    fn moves_to(
        &self,
        target: u128,
        tally: &mut Tally<Slide<T>>,
        _: &mut Context,
    ) -> Result<(), Error> {
        let Some(target) = T::narrow(target) else { return Ok(()) };
        Ok(tally.add(self.moves_to(target))?)
    }

    fn move_count(&self, _: &mut Context) -> Result<u128, Error> {
        // Each empty cell left of the last coin can be reached by just one coin.
        Ok(self.coins.last().map_or(0, |last| last.widen() - (self.coins.len() as u128 - 1)))
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Context) -> Result<(), Error> {
        self.add_to(sum);
        Ok(())
    }

    fn misere_moves_in(
        &self,
        sum: &mut Sum,
        tally: &mut Tally<Slide<T>>,
        context: &mut Context,
    ) -> Result<(), Error> {
        Ok(tally.add(self.misere_moves_in(sum, context.budget())?)?)
    }
}

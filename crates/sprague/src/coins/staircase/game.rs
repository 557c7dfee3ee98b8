//! Staircase Nim as a [`Game`].

use crate::budget::Exhausted;
use crate::coins::staircase::{Descent, Staircase};
use crate::game::{Context, Error, Game, Impartial, Tally};
use crate::integer::Integer;
use crate::misere::sum::Sum;

impl<T: Integer> Game for Staircase<T> {
    type Move = Descent<T>;

    fn moves(&self) -> impl Iterator<Item = Descent<T>> {
        self.steps.iter().enumerate().skip(1).flat_map(|(step, held)| {
            (1..=held.widen()).filter_map(T::narrow).map(move |coins| Descent { step, coins })
        })
    }

    fn play(&self, played: &Descent<T>) -> Result<Self, Error> {
        self.play(*played).map_err(Error::rules)
    }
}

impl<T: Integer> Impartial for Staircase<T> {
    fn grundy(&self, _: &mut Context) -> Result<u128, Error> {
        Ok(self.grundy.widen())
    }

    fn moves_to(
        &self,
        target: u128,
        tally: &mut Tally<Descent<T>>,
        _: &mut Context,
    ) -> Result<(), Error> {
        let Some(target) = T::narrow(target) else { return Ok(()) };
        Ok(tally.add(self.moves_to(target))?)
    }

    fn move_count(&self, _: &mut Context) -> Result<u128, Error> {
        let mut count = 0u128;
        for held in self.steps.iter().skip(1) {
            count = count.checked_add(held.widen()).ok_or(Exhausted::TooManyToCount)?;
        }
        Ok(count)
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Context) -> Result<(), Error> {
        self.add_to(sum);
        Ok(())
    }

    fn misere_moves_in(
        &self,
        sum: &mut Sum,
        tally: &mut Tally<Descent<T>>,
        context: &mut Context,
    ) -> Result<(), Error> {
        Ok(tally.add(self.misere_moves_in(sum, context.budget())?)?)
    }
}

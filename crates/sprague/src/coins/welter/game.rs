//! Welter's game as a [`Game`].

use crate::budget::Exhausted;
use crate::coins::cells::{slides, Slide};
use crate::coins::welter::Welter;
use crate::game::{Context, Error, Game, Impartial, Tally};
use crate::integer::Integer;
use crate::misere::sum::Sum;

impl<T: Integer> Game for Welter<T> {
    type Move = Slide<T>;

    fn moves(&self) -> impl Iterator<Item = Slide<T>> {
        let slides = self.coins.iter().flat_map(|&from| slides(from, T::ZERO));
        slides.filter(|slide| self.coins.binary_search(&slide.to).is_err())
    }

    fn play(&self, played: &Slide<T>) -> Result<Self, Error> {
        self.play(*played).map_err(Error::rules)
    }
}

impl<T: Integer> Impartial for Welter<T> {
    fn grundy(&self, _: &mut Context) -> Result<u128, Error> {
        Ok(self.grundy)
    }

    fn moves_to(
        &self,
        target: u128,
        tally: &mut Tally<Slide<T>>,
        _: &mut Context,
    ) -> Result<(), Error> {
        Ok(tally.add(self.moves_to_wide(target))?)
    }

    fn move_count(&self, _: &mut Context) -> Result<u128, Error> {
        let mut count = 0u128;
        for (coins_below, cell) in self.coins.iter().enumerate() {
            let empty_cells = cell.widen() - coins_below as u128;
            count = count.checked_add(empty_cells).ok_or(Exhausted::TooManyToCount)?;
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
        tally: &mut Tally<Slide<T>>,
        context: &mut Context,
    ) -> Result<(), Error> {
        Ok(tally.add(self.misere_moves_in(sum, context.budget())?)?)
    }
}

//! A green picture as a [`Game`]. Of parallel edges, only the first is cut.

use crate::game::alike::first_of_each;
use crate::game::{Context, Error, Game, Impartial, Tally};
use crate::hackenbush::green::Picture;
use crate::integer::Integer;
use crate::misere::sum::Sum;

impl<V: Integer> Picture<V> {
    fn distinct<'a>(
        &'a self,
        cuts: impl IntoIterator<Item = usize> + 'a,
    ) -> impl Iterator<Item = usize> + 'a {
        first_of_each(cuts, |&cut| {
            let (u, v) = self.edges()[cut];
            (u.min(v), u.max(v))
        })
    }
}

impl<V: Integer> Game for Picture<V> {
    type Move = usize;

    fn moves(&self) -> impl Iterator<Item = usize> {
        self.distinct(0..self.edges().len())
    }

    fn play(&self, played: &usize) -> Result<Self, Error> {
        self.play(*played).map_err(Error::rules)
    }
}

impl<V: Integer> Impartial for Picture<V> {
    fn grundy(&self, _: &mut Context) -> Result<u128, Error> {
        Ok(self.grundy().into())
    }

    fn moves_to(
        &self,
        target: u128,
        tally: &mut Tally<usize>,
        _: &mut Context,
    ) -> Result<(), Error> {
        let Ok(target) = target.try_into() else { return Ok(()) };
        Ok(tally.add(self.distinct(self.moves_to(target)))?)
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Context) -> Result<(), Error> {
        self.add_to(sum);
        Ok(())
    }

    fn misere_moves_in(
        &self,
        sum: &mut Sum,
        tally: &mut Tally<usize>,
        context: &mut Context,
    ) -> Result<(), Error> {
        Ok(tally.add(self.distinct(self.misere_moves_in(sum, context.budget())?))?)
    }
}

//! Nim as a [`Game`]. Of equal heaps, only the first is moved in.

use crate::game::alike::first_of_each;
use crate::game::{Context, Error, Game, Impartial, Tally};
use crate::misere::sum::Sum;
use crate::nim::{Nim, Take};

impl Game for Nim {
    type Move = Take;

    fn moves(&self) -> impl Iterator<Item = Take> {
        let heaps = first_of_each(self.heaps.iter().copied().enumerate(), |&(_, size)| size);
        heaps.flat_map(|(heap, size)| (0..size).rev().map(move |to| Take { heap, to }))
    }

    fn play(&self, played: &Take) -> Result<Self, Error> {
        self.play(*played).map_err(Error::rules)
    }

    fn parts(&self) -> Vec<Self> {
        self.heaps.iter().map(|&heap| Nim::new([heap])).collect()
    }
}

impl Impartial for Nim {
    fn grundy(&self, _: &mut Context) -> Result<u128, Error> {
        Ok(self.grundy.into())
    }

    fn moves_to(
        &self,
        target: u128,
        tally: &mut Tally<Take>,
        _: &mut Context,
    ) -> Result<(), Error> {
        let Ok(target) = target.try_into() else { return Ok(()) };
        Ok(tally.add(first_of_each(self.moves_to(target), |take| self.heaps[take.heap]))?)
    }

    fn move_count(&self, _: &mut Context) -> Result<u128, Error> {
        Ok(first_of_each(self.heaps.iter().copied(), |&size| size).map(u128::from).sum())
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Context) -> Result<(), Error> {
        self.add_to(sum);
        Ok(())
    }

    fn misere_moves_in(
        &self,
        sum: &mut Sum,
        tally: &mut Tally<Take>,
        context: &mut Context,
    ) -> Result<(), Error> {
        let takes = self.misere_moves_in(sum, context.budget())?;
        Ok(tally.add(first_of_each(takes, |take| self.heaps[take.heap]))?)
    }
}

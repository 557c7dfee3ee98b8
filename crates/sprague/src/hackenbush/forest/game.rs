//! A forest as a [`Game`].

use std::hash::{Hash, Hasher};

use crate::game::{Context, Error, Game, Impartial, Tally};
use crate::hackenbush::forest::Forest;
use crate::misere::sum::Sum;

impl PartialEq for Forest {
    fn eq(&self, other: &Self) -> bool {
        self.parents() == other.parents()
    }
}

impl Eq for Forest {}

impl Hash for Forest {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.parents().hash(hasher);
    }
}

impl Game for Forest {
    type Move = usize;

    fn moves(&self) -> impl Iterator<Item = usize> {
        0..self.parents().len()
    }

    fn play(&self, played: &usize) -> Result<Self, Error> {
        self.play(*played).map_err(Error::rules)
    }
}

impl Impartial for Forest {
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
        Ok(tally.add(self.moves_to(target))?)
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
        Ok(tally.add(self.misere_moves_in(sum, context.budget())?)?)
    }
}

//! Tokens on a graph as a [`Game`].

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::game::{Context, Error, Game, Impartial, Tally};
use crate::graph::tokens::{Step, Tokens};
use crate::misere::sum::Sum;

/// Positions are equal only if they descend from one call of [`Tokens::new`].
impl PartialEq for Tokens {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.board, &other.board) && self.tokens == other.tokens
    }
}

impl Eq for Tokens {}

impl Hash for Tokens {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.tokens.hash(hasher);
    }
}

impl Game for Tokens {
    type Move = Step;

    fn moves(&self) -> impl Iterator<Item = Step> {
        self.steps().into_iter()
    }

    fn play(&self, played: &Step) -> Result<Self, Error> {
        self.play(*played).map_err(Error::rules)
    }

    fn parts(&self) -> Vec<Self> {
        let alone = |&token: &usize| Tokens { board: self.board.clone(), tokens: vec![token] };
        self.tokens.iter().map(alone).collect()
    }
}

impl Impartial for Tokens {
    fn grundy(&self, _: &mut Context) -> Result<u128, Error> {
        Ok(self.grundy().into())
    }

    fn moves_to(
        &self,
        target: u128,
        tally: &mut Tally<Step>,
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
        tally: &mut Tally<Step>,
        context: &mut Context,
    ) -> Result<(), Error> {
        Ok(tally.add(self.misere_moves_in(sum, context.budget())?)?)
    }
}

//! The money bag as a [`Game`]. The dollar decides it and not the last move, so it has no value.

use crate::coins::money_bag::{MoneyBag, Move};
use crate::game::{Error, Game};
use crate::integer::Integer;

impl<T: Integer> Game for MoneyBag<T> {
    type Move = Move<T>;

    fn moves(&self) -> impl Iterator<Item = Move<T>> {
        let bag = self.coins().first().map(|&cell| Move::Bag(cell));
        let moves = bag.into_iter().chain(self.strip.moves().map(Move::Slide));
        moves.take(if self.dollar.is_some() { usize::MAX } else { 0 })
    }

    fn play(&self, played: &Move<T>) -> Result<Self, Error> {
        self.play(*played).map_err(Error::rules)
    }
}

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

impl<T: Integer> Strip<T> {
    /// How many slides leave the value `target`, which is not negative. Whether a pair has one is
    /// too random to branch on, so this is several times as fast as counting them one by one.
    fn count_moves_to(&self, target: T) -> u128 {
        let change = self.grundy ^ target;
        let Some(first) = self.right_coins().next() else { return 0 };
        if change == T::ZERO {
            return 0;
        }
        // A pair has just one slide to each other gap, up to the widest that it can have.
        let has_slide = |gap: T, room: T| u32::from(gap ^ change <= gap + room);
        let room = if first == 0 { T::ZERO } else { self.gap(0) };
        let mut count = u128::from(has_slide(self.gap(first), room));
        let earlier_pairs = self.coins[first..].as_chunks().0;
        let pairs = self.coins[first + 1..].as_chunks().0;
        // A block is counted in 32 bits, so that it vectorises.
        const BLOCK: usize = 1 << 12;
        for (earlier_pairs, pairs) in earlier_pairs.chunks(BLOCK).zip(pairs.chunks(BLOCK)) {
            let mut slides = 0;
            for (&[before, _], &[left, right]) in earlier_pairs.iter().zip(pairs) {
                slides += has_slide(right - left - T::ONE, left - before - T::ONE);
            }
            count += u128::from(slides);
        }
        count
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
        Ok(tally.add_counted(self.count_moves_to(target), self.moves_to(target))?)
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

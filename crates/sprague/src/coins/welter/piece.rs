//! Welter's game by its rules alone, for a misère sum that has to be searched.

use crate::coins::cells::Slide;
use crate::integer::Integer;
use crate::misere::piece::{Part, Piece};

/// The cells after a move, in order.
pub(super) fn jump<T: Integer>(coins: &[T], Slide { from, to }: Slide<T>) -> Vec<T> {
    let mut after = Vec::from_iter(coins.iter().copied().filter(|&cell| cell != from));
    after.insert(after.partition_point(|&cell| cell < to), to);
    after
}

/// Every move, by the cell that it reaches.
pub(super) fn jumps(coins: &[u128]) -> impl Iterator<Item = Slide<u128>> + '_ {
    let cells = 0..coins.last().copied().unwrap_or(0);
    cells.filter(|to| coins.binary_search(to).is_err()).flat_map(|to| {
        let first_above = coins.partition_point(|&cell| cell < to);
        coins[first_above..].iter().map(move |&from| Slide { from, to })
    })
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Coins(pub(super) Vec<u128>);

impl Piece for Coins {
    fn options(&self) -> impl Iterator<Item = Vec<Part<Self>>> {
        jumps(&self.0).map(|slide| vec![Part::Piece(Coins(jump(&self.0, slide)))])
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    fn is_small(&self) -> bool {
        const MOST_MOVES: u128 = 8;
        // Play lasts at most as long as the coins are far from their last cells. The cap keeps the
        // sum from overflowing.
        let distances =
            (0u128..).zip(&self.0).map(|(home, cell)| (cell - home).min(MOST_MOVES + 1));
        distances.sum::<u128>() <= MOST_MOVES
    }
}

//! The Silver Dollar Game: slide a coin left, never onto or past another.
//!
//! Pair the coins from the right. The gap inside each pair is a Nim heap, and so is the gap left
//! of a coin that has no partner. Sliding a pair's right coin narrows its gap; sliding the left
//! coin widens it, which can also win. But it cannot save a lost position, because the opponent
//! slides the right coin just as far, and that restores the gap.

mod game;
mod gaps;

use crate::budget::{Budget, Exhausted};
use crate::coins::cells::{self, CoinError, Slide};
use crate::integer::Integer;
use crate::misere::heaps::Heaps;
use crate::misere::sum::Sum;

/// The Grundy number of coins on the given cells, which must be nonnegative and strictly
/// increasing. O(N) time and O(1) extra space.
///
/// ```
/// use sprague::{coins::CoinError, silver_dollar_grundy};
/// assert_eq!(silver_dollar_grundy(&[1u64, 3, 7]), Ok(2));
/// assert_eq!(silver_dollar_grundy(&[4, 4]), Err(CoinError::Repeated { index: 1, cell: 4 }));
/// ```
pub fn silver_dollar_grundy<T: Integer>(coins: &[T]) -> Result<T, CoinError<T>> {
    let (grundy, is_in_order) = gaps::xor(coins);
    if !is_in_order {
        // The fast pass does not know which coin is at fault.
        cells::check(coins)?;
    }
    Ok(grundy)
}

/// Whether the player to move wins in normal play. O(N), as [`silver_dollar_grundy`].
///
/// ```
/// assert_eq!(sprague::silver_dollar_first_player_wins(&[1, 3, 5]), Ok(false));
/// ```
pub fn silver_dollar_first_player_wins<T: Integer>(coins: &[T]) -> Result<bool, CoinError<T>> {
    silver_dollar_grundy(coins).map(|grundy| grundy != T::ZERO)
}

/// A checked position. Its moves come from left to right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Strip<T> {
    coins: Vec<T>,
    grundy: T,
}

impl<T: Integer> Strip<T> {
    /// Checks and evaluates the cells, as [`silver_dollar_grundy`] does. O(N).
    ///
    /// ```
    /// # use sprague::coins::silver_dollar::Strip;
    /// assert!(Strip::new([1, 3, 7]).is_ok());
    /// assert!(Strip::new([7, 3, 1]).is_err());
    /// ```
    pub fn new(coins: impl Into<Vec<T>>) -> Result<Self, CoinError<T>> {
        let coins = coins.into();
        let grundy = silver_dollar_grundy(&coins)?;
        Ok(Strip { coins, grundy })
    }

    /// The coins' cells, increasing. O(1).
    ///
    /// ```
    /// # use sprague::coins::silver_dollar::Strip;
    /// assert_eq!(Strip::new([1, 3]).unwrap().coins(), [1, 3]);
    /// ```
    pub fn coins(&self) -> &[T] {
        &self.coins
    }

    /// The Grundy number. O(1).
    ///
    /// ```
    /// # use sprague::coins::silver_dollar::Strip;
    /// assert_eq!(Strip::new([1, 3, 7]).unwrap().grundy(), 2);
    /// ```
    pub fn grundy(&self) -> T {
        self.grundy
    }

    /// Every slide that wins. O(N) in all.
    ///
    /// ```
    /// # use sprague::coins::{silver_dollar::Strip, Slide};
    /// assert!(Strip::new([1, 3, 7]).unwrap().winning_moves().eq([Slide { from: 7, to: 5 }]));
    /// ```
    pub fn winning_moves(&self) -> impl Iterator<Item = Slide<T>> + '_ {
        self.moves_to(T::ZERO)
    }

    /// Every slide that leaves the value `target`, which may be above the present one. O(N) in all.
    ///
    /// ```
    /// # use sprague::coins::{silver_dollar::Strip, Slide};
    /// assert!(Strip::new([5, 6]).unwrap().moves_to(3).eq([Slide { from: 5, to: 2 }]));
    /// ```
    pub fn moves_to(&self, target: T) -> impl Iterator<Item = Slide<T>> + '_ {
        let change = (self.grundy ^ target).widen();
        self.heap_moves(move |gap, _| Some(gap ^ change))
    }

    /// The position after `slide`. O(N).
    ///
    /// ```
    /// # use sprague::coins::{silver_dollar::Strip, CoinError, Slide};
    /// let strip = Strip::new([1, 3, 7]).unwrap();
    /// assert_eq!(strip.play(Slide { from: 7, to: 5 }).unwrap().coins(), [1, 3, 5]);
    /// assert_eq!(strip.play(Slide { from: 7, to: 2 }), Err(CoinError::Blocked { cell: 3 }));
    /// ```
    pub fn play(&self, slide: Slide<T>) -> Result<Self, CoinError<T>> {
        let index = cells::mover(&self.coins, slide)?;
        if slide.to < self.floor(index) {
            return Err(CoinError::Blocked { cell: self.coins[index - 1] });
        }
        let mut coins = self.coins.clone();
        coins[index] = slide.to;
        Strip::new(coins)
    }

    /// Whether the player to move wins when the last slide loses. O(N).
    ///
    /// ```
    /// # use sprague::coins::silver_dollar::Strip;
    /// assert!(!Strip::new([1]).unwrap().misere_first_player_wins());
    /// ```
    pub fn misere_first_player_wins(&self) -> bool {
        Heaps::from_iter(self.heaps()).first_player_wins()
    }

    /// Every slide that wins when the last slide loses. O(N) in all.
    ///
    /// ```
    /// # use sprague::coins::{silver_dollar::Strip, Slide};
    /// assert!(Strip::new([5]).unwrap().misere_winning_moves().eq([Slide { from: 5, to: 1 }]));
    /// ```
    pub fn misere_winning_moves(&self) -> impl Iterator<Item = Slide<T>> + '_ {
        let heaps = Heaps::from_iter(self.heaps());
        self.heap_moves(move |gap, _| Some(heaps.target(gap)))
    }

    /// Adds the position to a misère sum. O(N); see [`crate::misere`] for an example.
    pub fn add_to(&self, sum: &mut Sum) {
        for heap in self.heaps() {
            sum.add_heap(heap);
        }
    }

    /// Every slide that wins in a misère sum that holds the position. O(N) beside the sum's
    /// search; see [`crate::misere`] for an example.
    pub fn misere_moves_in(
        &self,
        sum: &mut Sum,
        budget: &mut Budget,
    ) -> Result<Vec<Slide<T>>, Exhausted> {
        sum.with_targets(budget, |target| self.heap_moves(target).collect())
    }

    /// The Nim heaps that the position equals in any sum, misère too: the pairs' gaps.
    fn heaps(&self) -> impl Iterator<Item = u128> + '_ {
        self.right_coins().map(|index| self.gap(index).widen())
    }

    /// Every slide that turns a pair's gap into `target(gap, the widest it can become)`.
    pub(crate) fn heap_moves<'a>(
        &'a self,
        mut target: impl FnMut(u128, u128) -> Option<u128> + 'a,
    ) -> impl Iterator<Item = Slide<T>> + 'a {
        self.right_coins().filter_map(move |right| {
            let gap = self.gap(right);
            let widest = if right == 0 { gap } else { gap + self.gap(right - 1) };
            let wanted = T::narrow(target(gap.widen(), widest.widen())?)?;
            if wanted < gap {
                Some(self.slide(right, gap - wanted))
            } else if gap < wanted && wanted <= widest {
                Some(self.slide(right - 1, wanted - gap))
            } else {
                None
            }
        })
    }

    fn slide(&self, index: usize, distance: T) -> Slide<T> {
        let from = self.coins[index];
        Slide { from, to: from - distance }
    }

    /// The index of each pair's right coin. A first coin with no partner counts as one.
    fn right_coins(&self) -> impl Iterator<Item = usize> {
        let first = if self.coins.len() % 2 == 1 { 0 } else { 1 };
        (first..self.coins.len()).step_by(2)
    }

    /// The lowest cell that a coin can reach.
    fn floor(&self, index: usize) -> T {
        if index == 0 {
            T::ZERO
        } else {
            self.coins[index - 1] + T::ONE
        }
    }

    /// The empty cells directly left of a coin.
    fn gap(&self, index: usize) -> T {
        self.coins[index] - self.floor(index)
    }
}

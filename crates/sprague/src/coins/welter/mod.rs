//! Welter's game: move a coin to any empty cell on its left, past other coins or not.
//!
//! Below, w is the depth of the coins' low-bit-first trie: about log N for most positions, and
//! never more than the cells' width in bits.
//!
//! ```
//! use sprague::coins::{welter::Welter, Slide};
//!
//! let position = Welter::new([2, 3, 5, 7, 11])?;
//! let wins = position.winning_moves();
//! assert_eq!((position.grundy(), position.play(wins[0])?.grundy()), (4, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod abacus;
mod game;
mod mates;
mod piece;
mod trie;

use crate::budget::{Budget, Exhausted};
use crate::coins::cells::{self, CoinError, Slide};
pub use crate::coins::welter::mates::Mates;
use crate::coins::welter::piece::{jump, jumps, Coins};
use crate::integer::Integer;
use crate::misere::heaps::Heaps;
use crate::misere::piece::Part;
use crate::misere::sum::Sum;

/// A checked position. Its moves come from left to right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Welter<T> {
    coins: Vec<T>,
    grundy: u128,
}

impl<T: Integer> Welter<T> {
    /// `coins` are nonnegative and increase. O(N w); see [the module](self) for an example.
    pub fn new(coins: impl Into<Vec<T>>) -> Result<Self, CoinError<T>> {
        let mut position = Welter { coins: coins.into(), grundy: 0 };
        cells::check(&position.coins)?;
        position.grundy = trie::value(position.wide());
        Ok(position)
    }

    /// The coins' cells, increasing. O(1); see [`Welter::play`] for an example.
    pub fn coins(&self) -> &[T] {
        &self.coins
    }

    /// The Grundy number. O(1); see [the module](self) for an example.
    pub fn grundy(&self) -> T {
        // It has no more bits than the largest cell.
        T::narrow(self.grundy).unwrap_or(T::ZERO)
    }

    /// Every move that wins. O(N w); see [the module](self) for an example.
    pub fn winning_moves(&self) -> Vec<Slide<T>> {
        self.moves_to(T::ZERO)
    }

    /// Every move that leaves the value `target`; a coin has one at most. O(N w).
    ///
    /// ```
    /// # use sprague::coins::{welter::Welter, Slide};
    /// assert_eq!(Welter::new([5, 13]).unwrap().moves_to(3), [Slide { from: 13, to: 1 }]);
    /// ```
    pub fn moves_to(&self, target: T) -> Vec<Slide<T>> {
        if target < T::ZERO {
            return Vec::new();
        }
        self.moves_to_wide(target.widen())
    }

    /// Why the Grundy number is what it is: the xor of these values. O(N log N).
    ///
    /// ```
    /// let mates = sprague::coins::welter::Welter::new([1, 4, 5]).unwrap().mates();
    /// assert_eq!((mates[0].coin, mates[0].mate, mates[0].value), (1, Some(5), 3));
    /// assert_eq!((mates[1].coin, mates[1].mate, mates[1].value), (4, None, 4));
    /// ```
    pub fn mates(&self) -> Vec<Mates<T>> {
        mates::pair_off(&self.coins)
    }

    /// The position after `slide`. O(N w).
    ///
    /// ```
    /// # use sprague::coins::{welter::Welter, Slide};
    /// let after = Welter::new([5, 13]).unwrap().play(Slide { from: 13, to: 4 });
    /// assert_eq!(after.unwrap().coins(), [4, 5]);
    /// ```
    pub fn play(&self, slide: Slide<T>) -> Result<Self, CoinError<T>> {
        cells::mover(&self.coins, slide)?;
        if self.coins.binary_search(&slide.to).is_ok() {
            return Err(CoinError::Blocked { cell: slide.to });
        }
        Welter::new(jump(&self.coins, slide))
    }

    /// Whether the player to move wins when the last move loses. O(N log N).
    ///
    /// ```
    /// assert!(!sprague::coins::welter::Welter::new([1, 3]).unwrap().misere_first_player_wins());
    /// ```
    pub fn misere_first_player_wins(&self) -> bool {
        self.as_heaps().first_player_wins()
    }

    /// Every move that wins when the last move loses. O(N w).
    ///
    /// ```
    /// # use sprague::coins::{welter::Welter, Slide};
    /// assert_eq!(Welter::new([5]).unwrap().misere_winning_moves(), [Slide { from: 5, to: 1 }]);
    /// ```
    pub fn misere_winning_moves(&self) -> Vec<Slide<T>> {
        self.misere_moves_beside(Heaps::default())
    }

    /// Adds the position to a misère sum. O(N log N); see [`crate::misere`] for an example.
    pub fn add_to(&self, sum: &mut Sum) {
        sum.add_tame(Coins(self.wide()), self.as_heaps());
    }

    /// Every move that wins in a misère sum that holds the position. O(N w) unless the sum needs
    /// a search; see [`crate::misere`] for an example.
    pub fn misere_moves_in(
        &self,
        sum: &mut Sum,
        budget: &mut Budget,
    ) -> Result<Vec<Slide<T>>, Exhausted> {
        if let Some(rest) = sum.tame_without(self.as_heaps()) {
            return Ok(self.misere_moves_beside(rest));
        }
        let coins = self.wide();
        let mut wins = Vec::new();
        let before = [Part::Piece(Coins(coins.clone()))];
        for slide in jumps(&coins) {
            let after = vec![Part::Piece(Coins(jump(&coins, slide)))];
            if sum.is_winning(&before, after, budget)? {
                wins.extend(narrow(slide));
            }
        }
        wins.sort_unstable();
        Ok(wins)
    }

    fn wide(&self) -> Vec<u128> {
        self.coins.iter().map(|cell| cell.widen()).collect()
    }

    fn moves_to_wide(&self, target: u128) -> Vec<Slide<T>> {
        if target == self.grundy {
            return Vec::new();
        }
        let jumps = trie::moves(self.wide(), self.grundy ^ target);
        let mut moves = Vec::from_iter(jumps.into_iter().filter_map(narrow));
        moves.sort_unstable();
        moves
    }

    /// The heaps that it plays like in misère play. They are small just in an abacus position.
    fn as_heaps(&self) -> Heaps {
        let is_abacus = abacus::faults(&self.coins) == 0;
        Heaps { xor: self.grundy, large: usize::from(!is_abacus) }
    }

    /// By Bouton's rule, a move must leave a total of 1 if it leaves no large heap, and otherwise 0.
    fn misere_moves_beside(&self, rest: Heaps) -> Vec<Slide<T>> {
        let mut moves = self.moves_to_wide(rest.xor);
        if rest.large == 0 {
            let faults = abacus::faults(&self.coins);
            let leaves_abacus =
                |&slide: &Slide<T>| abacus::faults_after(&self.coins, faults, slide) == 0;
            moves.retain(|slide| !leaves_abacus(slide));
            moves.extend(self.moves_to_wide(rest.xor ^ 1).into_iter().filter(leaves_abacus));
            moves.sort_unstable();
        }
        moves
    }
}

fn narrow<T: Integer>(Slide { from, to }: Slide<u128>) -> Option<Slide<T>> {
    Some(Slide { from: T::narrow(from)?, to: T::narrow(to)? })
}

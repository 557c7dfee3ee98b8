//! De Bruijn's Silver Dollar Game with the real dollar (*On Numbers and Games*, chapter 11).
//!
//! Coins slide as in [`silver_dollar`](crate::coins::silver_dollar), and the leftmost may go into
//! a bag instead. The game ends when the dollar does. That ends a whole sum too, so a position has
//! an outcome and no value.
//!
//! ```
//! use sprague::coins::money_bag::{Bagger, MoneyBag, Move};
//!
//! let position = MoneyBag::new([1, 2, 4], Some(4), Bagger::Wins)?;
//! assert!(position.first_player_wins());
//! assert!(!position.play(position.winning_moves()[0])?.first_player_wins());
//! assert_eq!(position.play(Move::Bag(1))?.coins(), [2, 4]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;

use crate::coins::cells::{CoinError, Slide};
use crate::coins::silver_dollar::Strip;
use crate::integer::Integer;

/// What becomes of the player who bags the dollar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bagger {
    /// That player keeps it.
    Wins,
    /// The other player takes the bag.
    Loses,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move<T> {
    /// The leftmost coin, which is on this cell, goes into the bag.
    Bag(T),
    /// A coin slides along the strip.
    Slide(Slide<T>),
}

/// A checked position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoneyBag<T> {
    strip: Strip<T>,
    /// How many coins lie left of the dollar, until it is in the bag.
    dollar: Option<usize>,
    bagger: Bagger,
}

impl<T: Integer> MoneyBag<T> {
    /// `coins` are nonnegative, increase, and include the dollar's cell. A dollar of `None` is in
    /// the bag, and the game is over. O(N); see [the module](self) for an example.
    pub fn new(
        coins: impl Into<Vec<T>>,
        dollar: Option<T>,
        bagger: Bagger,
    ) -> Result<Self, CoinError<T>> {
        let strip = Strip::new(coins)?;
        let mut position = MoneyBag { strip, dollar: None, bagger };
        if let Some(cell) = dollar {
            let Ok(index) = position.coins().binary_search(&cell) else {
                return Err(CoinError::NoCoin { cell });
            };
            position.dollar = Some(index);
        }
        Ok(position)
    }

    /// The coins' cells, increasing. O(1); see [the module](self) for an example.
    pub fn coins(&self) -> &[T] {
        self.strip.coins()
    }

    /// The dollar's cell, unless it is in the bag. O(1).
    ///
    /// ```
    /// # use sprague::coins::money_bag::{Bagger, MoneyBag};
    /// let position = MoneyBag::new([1, 4], Some(4), Bagger::Loses).unwrap();
    /// assert_eq!((position.dollar(), position.bagger()), (Some(4), Bagger::Loses));
    /// ```
    pub fn dollar(&self) -> Option<T> {
        self.dollar.map(|index| self.coins()[index])
    }

    /// The ending. O(1); see [`MoneyBag::dollar`] for an example.
    pub fn bagger(&self) -> Bagger {
        self.bagger
    }

    /// Whether the player to move wins. O(1); see [the module](self) for an example.
    pub fn first_player_wins(&self) -> bool {
        match (self.dollar, self.bagger) {
            (None, bagger) => bagger == Bagger::Loses,
            (Some(0), Bagger::Wins) => true,
            _ => self.xor() != 0,
        }
    }

    /// Every move that wins, from left to right. O(N); see [the module](self) for an example.
    pub fn winning_moves(&self) -> Vec<Move<T>> {
        let mut moves = Vec::new();
        if let Some(&cell) = self.coins().first() {
            if self.play(Move::Bag(cell)).is_ok_and(|after| !after.first_player_wins()) {
                moves.push(Move::Bag(cell));
            }
        }
        // No slide wins if the game is over, or if it leaves the dollar for the opponent to take.
        if matches!((self.dollar, self.bagger), (None, _) | (Some(0), Bagger::Wins)) {
            return moves;
        }
        let xor = self.xor();
        let mut bag_cells = self.bag_cells();
        let target = |gap: u128, _| {
            let wanted = ((gap + bag_cells) ^ xor).checked_sub(bag_cells);
            // Only the first gap borders on the bag.
            bag_cells = 0;
            wanted
        };
        moves.extend(self.strip.heap_moves(target).map(Move::Slide));
        moves
    }

    /// The position after a move. O(N); see [the module](self) for an example.
    pub fn play(&self, played: Move<T>) -> Result<Self, CoinError<T>> {
        let dollar = self.dollar.ok_or(CoinError::GameOver)?;
        let (strip, dollar) = match played {
            Move::Slide(slide) => (self.strip.play(slide)?, Some(dollar)),
            Move::Bag(cell) => match self.coins().binary_search(&cell) {
                Ok(0) => (Strip::new(&self.coins()[1..])?, dollar.checked_sub(1)),
                Ok(index) => return Err(CoinError::Blocked { cell: self.coins()[index - 1] }),
                Err(_) => return Err(CoinError::NoCoin { cell }),
            },
        };
        Ok(MoneyBag { strip, dollar, bagger: self.bagger })
    }

    /// To a coin with no partner the bag is one more cell, unless bagging that coin loses at once.
    fn bag_cells(&self) -> u128 {
        let fatal_place = match self.bagger {
            // The dollar would be next, for the opponent to take.
            Bagger::Wins => 1,
            Bagger::Loses => 0,
        };
        let has_lone_coin = self.coins().len() % 2 == 1;
        u128::from(has_lone_coin && self.dollar != Some(fatal_place))
    }

    /// The xor of the strip's gaps, with the bag counted in the first. The mover loses if it is 0.
    fn xor(&self) -> u128 {
        let first = self.coins().first().map_or(0, |cell| cell.widen());
        self.strip.grundy().widen() ^ first ^ (first + self.bag_cells())
    }
}

//! What the coin games share: a move, and the checks on a position and on a move.

use std::fmt;

use crate::integer::Integer;

/// A coin's move from one cell to a lower one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slide<T> {
    /// The cell that the coin leaves.
    pub from: T,
    /// The cell that it reaches.
    pub to: T,
}

/// Why a list of cells is no position, or a slide is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CoinError<T> {
    /// A coin lies left of cell 0.
    Negative {
        /// The coin's place in the list.
        index: usize,
        /// Its cell.
        cell: T,
    },
    /// A coin shares the cell of the coin before it.
    Repeated {
        /// The second coin's place in the list.
        index: usize,
        /// The shared cell.
        cell: T,
    },
    /// A coin lies left of the coin before it.
    OutOfOrder {
        /// The coin's place in the list.
        index: usize,
        /// Its cell.
        cell: T,
    },
    /// The cell to move from is empty.
    NoCoin {
        /// That cell.
        cell: T,
    },
    /// The move does not end on a cell to the left of its start.
    NotLeftwards(Slide<T>),
    /// Another coin is in the way.
    Blocked {
        /// That coin's cell.
        cell: T,
    },
    /// The dollar is in the bag, so no move is left.
    GameOver,
}

impl<T: fmt::Display> fmt::Display for CoinError<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Negative { index, cell } => {
                write!(f, "coin {index} is on cell {cell}, which is negative")
            }
            Self::Repeated { index, cell } => {
                write!(f, "coin {index} is on cell {cell}, as is the coin before it")
            }
            Self::OutOfOrder { index, cell } => {
                write!(f, "coin {index} is on cell {cell}, left of the coin before it")
            }
            Self::NoCoin { cell } => write!(f, "there is no coin on cell {cell}"),
            Self::NotLeftwards(Slide { from, to }) => {
                write!(f, "{to} is not a cell to the left of {from}")
            }
            Self::GameOver => write!(f, "the dollar is in the bag, so the game is over"),
            Self::Blocked { cell } => write!(f, "the coin on cell {cell} is in the way"),
        }
    }
}

impl<T: fmt::Debug + fmt::Display> std::error::Error for CoinError<T> {}

/// Finds the first coin that is negative, repeated or out of order.
pub(crate) fn check<T: Integer>(coins: &[T]) -> Result<(), CoinError<T>> {
    for (index, &cell) in coins.iter().enumerate() {
        if cell < T::ZERO {
            return Err(CoinError::Negative { index, cell });
        }
        if index > 0 && cell == coins[index - 1] {
            return Err(CoinError::Repeated { index, cell });
        }
        if index > 0 && cell < coins[index - 1] {
            return Err(CoinError::OutOfOrder { index, cell });
        }
    }
    Ok(())
}

/// The index of the coin that `slide` moves, if there is one and it moves left along the strip.
pub(crate) fn mover<T: Integer>(coins: &[T], slide: Slide<T>) -> Result<usize, CoinError<T>> {
    let Ok(index) = coins.binary_search(&slide.from) else {
        return Err(CoinError::NoCoin { cell: slide.from });
    };
    if slide.to < T::ZERO || slide.to >= slide.from {
        return Err(CoinError::NotLeftwards(slide));
    }
    Ok(index)
}

/// The slides of the coin on `from` to each cell down to `floor`.
pub(crate) fn slides<T: Integer>(from: T, floor: T) -> impl Iterator<Item = Slide<T>> {
    let cells = (floor.widen()..from.widen()).rev().filter_map(T::narrow);
    cells.map(move |to| Slide { from, to })
}

//! What the coin games share: cells in any order and numbered from `first=`, and slides.

use std::fmt;

use sprague::Integer;
use sprague::coins::{CoinError, Slide};

use crate::error::{Error, Result, refuse};
use crate::games::write_list;
use crate::moves::Move;
use crate::read::list::{Naturals, Origin};
use crate::read::number::{MINUS, natural};
use crate::request::{GameOption, Request};
use crate::scene::figures::Strip;
use crate::working::Working;

pub(super) const FIRST: GameOption =
    GameOption { key: "first", value: "CELL", help: "the leftmost cell's number (default 0)" };

pub(super) trait Cell: Integer + Into<u128> + TryFrom<u128> {}
impl Cell for u64 {}
impl Cell for u128 {}

/// The number that the user gives the library's cell 0.
#[derive(Clone, Copy)]
pub(super) struct First(u128);

impl First {
    pub(super) fn read(request: &Request) -> Result<Self> {
        Ok(First(request.number(FIRST.key)?.unwrap_or(0)))
    }

    /// The option, and the library's cells in the widest type.
    pub(super) fn read_wide(request: &Request) -> Result<(Self, Vec<u128>)> {
        let (first, list) = (First::read(request)?, request.list::<Naturals>()?);
        Ok((first, first.arrange(list.items.into_wide(), &list.origin)?))
    }

    pub(super) fn outer(self, cell: impl Cell) -> u128 {
        cell.into() + self.0
    }

    pub(super) fn inner<T: Cell>(self, cell: u128) -> Result<T> {
        let Some(inner) = cell.checked_sub(self.0) else {
            refuse!("cell {cell} is left of the first cell, which is {}", self.0);
        };
        T::try_from(inner).map_err(|_| Error::input(format!("cell {cell} is right of every coin")))
    }

    /// The library's cells for the coins of a list: increasing, and counted from 0.
    pub(super) fn arrange<T: Cell>(self, cells: Vec<T>, origin: &Origin) -> Result<Vec<T>> {
        let places = |cell: T| {
            cells.iter().enumerate().filter(move |each| *each.1 == cell).map(|each| each.0)
        };
        let mut sorted = None;
        if !cells.is_sorted_by(|a, b| a < b) {
            let sorted = sorted.insert(cells.clone());
            sorted.sort_unstable();
            if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
                let second = places(pair[0]).nth(1).unwrap_or(0);
                return Err(origin.fault(second, format!("two coins are on cell {}", pair[0])));
            }
        }
        let Some(&least) = sorted.as_ref().unwrap_or(&cells).first() else { return Ok(cells) };
        let place =
            |error: Error| origin.fault(places(least).next().unwrap_or(0), error.to_string());
        let shift = least - self.inner(least.into()).map_err(place)?;
        let mut sorted = sorted.unwrap_or(cells);
        if self.0 > 0 {
            sorted.iter_mut().for_each(|cell| *cell = *cell - shift);
        }
        Ok(sorted)
    }

    pub(super) fn write(self, f: &mut fmt::Formatter<'_>, coins: &[impl Cell]) -> fmt::Result {
        if self.0 > 0 {
            write!(f, " first={}", self.0)?;
        }
        write_list(f, coins.iter().map(|&cell| self.outer(cell)))
    }

    pub(super) fn describe<T: Cell>(self, verb: &str, Slide { from, to }: Slide<T>) -> Move {
        let (from, to) = (self.outer(from), self.outer(to));
        Move::new(format!("{from}-{to}"), format!("{verb} the coin on {from} to {to}"))
    }

    pub(super) fn slide<T: Cell>(self, notation: &str) -> Result<Slide<T>> {
        let Some((from, to)) = notation.split_once(MINUS) else {
            refuse!("write a move as the coin's cell and its new cell, as in `7-5`");
        };
        Ok(Slide { from: self.inner(natural(from)?)?, to: self.inner(natural(to)?)? })
    }

    /// The library's error, in the user's numbers.
    pub(super) fn error<T: Cell>(self, error: CoinError<T>) -> Error {
        let shifted = match error {
            CoinError::NoCoin { cell } => CoinError::NoCoin { cell: self.outer(cell) },
            CoinError::Blocked { cell } => CoinError::Blocked { cell: self.outer(cell) },
            CoinError::NotLeftwards(Slide { from, to }) => {
                CoinError::NotLeftwards(Slide { from: self.outer(from), to: self.outer(to) })
            }
            other => return Error::input(other.to_string()),
        };
        Error::input(shifted.to_string())
    }
}

/// The slides of the coin on `from` to each cell from `floor` up.
pub(super) fn slides<T: Cell>(from: T, floor: u128) -> impl Iterator<Item = Slide<T>> {
    (floor..from.into()).rev().filter_map(move |to| Some(Slide { from, to: to.try_into().ok()? }))
}

/// Every slide that passes no coin.
pub(super) fn short_slides<T: Cell>(coins: &[T]) -> impl Iterator<Item = Slide<T>> + '_ {
    let floor = |index: usize| index.checked_sub(1).map_or(0, |left| coins[left].into() + 1);
    (0..coins.len()).flat_map(move |index| slides(coins[index], floor(index)))
}

impl First {
    pub(super) fn strip(self, coins: &[impl Cell]) -> Strip {
        // More coins than this are refused for their cells, so the middle ones are not needed.
        let shown = coins.iter().take(99).chain(coins.iter().skip(99).next_back());
        Strip {
            first: self.0,
            coins: shown.map(|&cell| self.outer(cell)).collect(),
            is_paired: true,
            bag: None,
        }
    }

    /// The gaps of the pairs, with `extra` more cells left of a coin that has no partner.
    pub(super) fn gaps<T: Cell>(self, coins: &[T], extra: u128, working: Working) -> Working {
        let gap = |pair: &[T]| match *pair {
            [left, right] => right.into() - left.into() - 1,
            _ => pair[0].into() + extra,
        };
        working.with(coins.rchunks(2).rev().map(|pair| (pair, gap(pair))), |pair| match *pair {
            [left, right] => format!("between {} and {}", self.outer(left), self.outer(right)),
            _ => format!("left of {}", self.outer(pair[0])),
        })
    }
}

pub(super) const PAIRING: &str = "Pair the coins from the right. Sliding a pair's right coin narrows its gap, and a slide of its \
    left coin can be copied by the right one. So each gap is a Nim heap, as is the space left of a coin with no partner:";

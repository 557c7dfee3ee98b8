//! What a move may do to a heap.

use std::fmt;
use std::sync::Arc;

/// Why there are no rules, or no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OctalError {
    /// A code has something other than the digits 0 to 7 after its point.
    NotOctal(char),
    /// A code does not start with `0.`, `4.` or `.`.
    BadStart,
    /// A subtraction game has a take of 0, which would never end.
    ZeroTake,
    /// No heap has the size that a move starts from.
    NoSuchHeap(u64),
    /// The rules do not allow the move.
    Illegal(Move),
}

impl fmt::Display for OctalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotOctal(digit) => write!(f, "{digit:?} is not an octal digit, 0 to 7"),
            Self::BadStart => write!(f, "a code starts with `0.`, `4.` or `.`, as in 0.77"),
            Self::ZeroTake => write!(f, "a take of 0 would let play go on for ever"),
            Self::NoSuchHeap(size) => write!(f, "there is no heap of {size}"),
            Self::Illegal(Move { from, left: [0, to] }) => {
                write!(f, "the rules do not let a heap of {from} become {to}")
            }
            Self::Illegal(Move { from, left: [a, b] }) => {
                write!(f, "the rules do not let a heap of {from} become {a} and {b}")
            }
        }
    }
}

impl std::error::Error for OctalError {}

/// A move in one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The heap's size.
    pub from: u64,
    /// The heaps that are left, the smaller first, with 0 for none.
    pub left: [u64; 2],
}

/// A digit's bits, which let a take leave no heap, one or two.
pub(super) const NONE: u8 = 1;
pub(super) const ONE: u8 = 2;
pub(super) const TWO: u8 = 4;

/// A game's rules. They display as a short name, which is the same for equal rules.
///
/// ```
/// use sprague::octal::{Move, Rules};
///
/// assert_eq!(Rules::octal(".3030")?, Rules::subtraction([3, 1])?);
/// assert!(Rules::grundys_game().moves(4).eq([Move { from: 4, left: [1, 3] }]));
/// assert!(Rules::octal("0.77")?.values().take(6).eq([0, 1, 2, 3, 1, 4]));
/// assert_eq!(Rules::octal("0.77")?.play(&[9, 7], Move { from: 9, left: [2, 5] })?, [2, 5, 7]);
/// # Ok::<(), sprague::octal::OctalError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Each number that may be taken, increasing, and its digit.
    pub(super) takes: Arc<[(u64, u8)]>,
    /// Whether the two heaps of a split must differ.
    pub(super) is_unequal: bool,
}

impl Rules {
    /// An octal game. The k-th digit says what may be left after taking k: add 1 for no heap, 2
    /// for one and 4 for two. O(digits).
    pub fn octal(code: &str) -> Result<Self, OctalError> {
        let (start, digits) = match code.split_once('.') {
            Some(("" | "0", digits)) if code != "." => ('0', digits),
            Some(("4", digits)) => ('4', digits),
            _ => return Err(OctalError::BadStart),
        };
        let mut takes = Vec::new();
        for (take, symbol) in (0..).zip([start].into_iter().chain(digits.chars())) {
            let digit = symbol.to_digit(8).ok_or(OctalError::NotOctal(symbol))?;
            if digit != 0 {
                takes.push((take, digit as u8));
            }
        }
        Ok(Rules { takes: takes.into(), is_unequal: false })
    }

    /// The game where a move takes one of these numbers from a heap. O(T log T) for T takes.
    pub fn subtraction(takes: impl IntoIterator<Item = u64>) -> Result<Self, OctalError> {
        let mut takes = Vec::from_iter(takes.into_iter().map(|take| (take, NONE | ONE)));
        takes.sort_unstable();
        takes.dedup();
        match takes.first() {
            Some((0, _)) => Err(OctalError::ZeroTake),
            _ => Ok(Rules { takes: takes.into(), is_unequal: false }),
        }
    }

    /// The game where a move splits a heap into two unequal ones. O(1).
    pub fn grundys_game() -> Self {
        Rules { takes: [(0, TWO)].into(), is_unequal: true }
    }

    /// Every move in a heap, lazily. O(1) each.
    pub fn moves(&self, from: u64) -> impl Iterator<Item = Move> + '_ {
        self.rests(from).flat_map(move |(rest, digit)| {
            self.smaller_parts(rest, digit).map(move |a| Move { from, left: [a, rest - a] })
        })
    }

    /// How many moves a heap has. O(takes).
    pub fn move_count(&self, from: u64) -> u128 {
        let parts = self.rests(from).map(|(rest, digit)| self.smaller_parts(rest, digit));
        parts.map(|parts| u128::from(parts.end - parts.start)).sum()
    }

    /// The heaps after a move. O(N) for N heaps.
    pub fn play(&self, heaps: &[u64], played: Move) -> Result<Vec<u64>, OctalError> {
        let Move { from, left: [a, b] } = played;
        let at = heaps.iter().position(|&heap| heap == from).ok_or(OctalError::NoSuchHeap(from))?;
        let allows = |(rest, digit)| {
            Some(rest) == a.checked_add(b) && self.smaller_parts(rest, digit).contains(&a)
        };
        if !self.rests(from).any(allows) {
            return Err(OctalError::Illegal(played));
        }
        let left: &[u64] = if a == 0 { &[b] } else { &[a, b] };
        Ok([&heaps[..at], left, &heaps[at + 1..]].concat())
    }

    /// What each possible take leaves of a heap, and its digit.
    pub(super) fn rests(&self, heap: u64) -> impl Iterator<Item = (u64, u8)> + '_ {
        self.takes.iter().map_while(move |&(take, digit)| Some((heap.checked_sub(take)?, digit)))
    }

    /// The sizes that the smaller heap made of `rest` can have, with 0 for leaving it whole.
    pub(super) fn smaller_parts(&self, rest: u64, digit: u8) -> std::ops::Range<u64> {
        let unsplit = if rest == 0 { NONE } else { ONE };
        let least = if digit & unsplit != 0 { 0 } else { 1 };
        let most = if digit & TWO != 0 { self.half(rest) } else { 0 };
        least..most + 1
    }

    /// The largest that the smaller part of a split can be.
    #[inline]
    pub(super) fn half(&self, rest: u64) -> u64 {
        rest.saturating_sub(self.is_unequal.into()) / 2
    }

    /// The takes whose digit has `bit`, leaving out those that no table could reach.
    pub(super) fn takes_with(&self, bit: u8) -> Vec<usize> {
        let takes = self.takes.iter().filter(|&(_, digit)| digit & bit != 0);
        takes.filter_map(|&(take, _)| take.try_into().ok()).collect()
    }

    pub(super) fn largest_take(&self) -> Option<u64> {
        self.takes.last().map(|&(take, _)| take)
    }

    pub(super) fn is_subtraction(&self) -> bool {
        self.takes.iter().all(|&(_, digit)| digit == NONE | ONE)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_unequal {
            return f.write_str("Grundy's game");
        }
        if self.is_subtraction() {
            let takes = Vec::from_iter(self.takes.iter().map(|(take, _)| take.to_string()));
            return write!(f, "subtraction {{{}}}", takes.join(","));
        }
        let mut digits = vec![b'0'; self.largest_take().unwrap_or(0) as usize + 1];
        for &(take, digit) in self.takes.iter() {
            digits[take as usize] += digit;
        }
        write!(f, "{}.{}", char::from(digits[0]), String::from_utf8_lossy(&digits[1..]))
    }
}

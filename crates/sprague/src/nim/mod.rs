//! Nim: take any number of counters from one heap.
//!
//! ```
//! use sprague::nim::{Nim, Take};
//!
//! let nim = Nim::new([3, 4, 5]);
//! assert_eq!(nim.grundy(), 2);
//! assert!(nim.winning_moves().eq([Take { heap: 0, to: 1 }]));
//! ```

mod game;

use std::fmt;

use crate::budget::{Budget, Exhausted};
use crate::misere::heaps::Heaps;
use crate::misere::sum::Sum;

/// A move, which leaves one heap smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Take {
    /// The heap's index.
    pub heap: usize,
    /// Its new size.
    pub to: u64,
}

/// Why a [`Take`] is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NimError {
    /// The index is past the last heap.
    NoSuchHeap {
        /// That index.
        heap: usize,
    },
    /// The heap would not shrink.
    NotSmaller {
        /// Its size.
        from: u64,
        /// The size that was asked for.
        to: u64,
    },
}

impl fmt::Display for NimError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchHeap { heap } => write!(f, "there is no heap {heap}"),
            Self::NotSmaller { from, to } => {
                write!(f, "a heap of {from} must shrink, so it cannot become {to}")
            }
        }
    }
}

impl std::error::Error for NimError {}

/// A position. Its moves come in the order of the heaps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nim {
    heaps: Vec<u64>,
    grundy: u64,
}

impl Nim {
    /// Any heaps are a position. O(N); see [the module](self) for an example.
    pub fn new(heaps: impl Into<Vec<u64>>) -> Self {
        let heaps = heaps.into();
        Nim { grundy: heaps.iter().fold(0, |xor, heap| xor ^ heap), heaps }
    }

    /// The heaps' sizes. O(1); see [`Nim::play`] for an example.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// The Grundy number, which is the xor of the heaps. O(1); see [the module](self) for an example.
    pub fn grundy(&self) -> u64 {
        self.grundy
    }

    /// Every move that wins. O(N) in all; see [the module](self) for an example.
    pub fn winning_moves(&self) -> impl Iterator<Item = Take> + '_ {
        self.moves_to(0)
    }

    /// Every move that leaves the value `target`. O(N) in all.
    ///
    /// ```
    /// # use sprague::nim::{Nim, Take};
    /// assert!(Nim::new([1, 3]).moves_to(1).eq([Take { heap: 1, to: 0 }]));
    /// ```
    pub fn moves_to(&self, target: u64) -> impl Iterator<Item = Take> + '_ {
        self.heap_moves(move |heap, _| Some(heap ^ u128::from(self.grundy ^ target)))
    }

    /// The position after `take`. An empty heap keeps its place. O(N).
    ///
    /// ```
    /// # use sprague::nim::{Nim, Take};
    /// assert_eq!(Nim::new([3, 4]).play(Take { heap: 0, to: 0 }).unwrap().heaps(), [0, 4]);
    /// ```
    pub fn play(&self, Take { heap, to }: Take) -> Result<Self, NimError> {
        let from = *self.heaps.get(heap).ok_or(NimError::NoSuchHeap { heap })?;
        if to >= from {
            return Err(NimError::NotSmaller { from, to });
        }
        let mut heaps = self.heaps.clone();
        heaps[heap] = to;
        Ok(Nim::new(heaps))
    }

    /// Whether the player to move wins when the last move loses. O(N).
    ///
    /// ```
    /// assert!(sprague::nim::Nim::new([1, 1]).misere_first_player_wins());
    /// ```
    pub fn misere_first_player_wins(&self) -> bool {
        self.summary().first_player_wins()
    }

    /// Every move that wins when the last move loses. O(N) in all.
    ///
    /// ```
    /// # use sprague::nim::{Nim, Take};
    /// assert!(Nim::new([1, 5]).misere_winning_moves().eq([Take { heap: 1, to: 0 }]));
    /// ```
    pub fn misere_winning_moves(&self) -> impl Iterator<Item = Take> + '_ {
        let heaps = self.summary();
        self.heap_moves(move |heap, _| Some(heaps.target(heap)))
    }

    /// Adds the position to a misère sum. O(N); see [`crate::misere`] for an example.
    pub fn add_to(&self, sum: &mut Sum) {
        for &heap in &self.heaps {
            sum.add_heap(heap.into());
        }
    }

    /// Every move that wins in a misère sum that holds the position. O(N) beside the sum's
    /// search; see [`crate::misere`] for an example.
    pub fn misere_moves_in(
        &self,
        sum: &mut Sum,
        budget: &mut Budget,
    ) -> Result<Vec<Take>, Exhausted> {
        sum.with_targets(budget, |target| self.heap_moves(target).collect())
    }

    fn summary(&self) -> Heaps {
        self.heaps.iter().map(|&heap| u128::from(heap)).collect()
    }

    /// Every move that takes a heap to `target(its size, the most that it can become)`.
    fn heap_moves<'a>(
        &'a self,
        mut target: impl FnMut(u128, u128) -> Option<u128> + 'a,
    ) -> impl Iterator<Item = Take> + 'a {
        self.heaps.iter().enumerate().filter_map(move |(heap, &size)| {
            let most = size.checked_sub(1)?;
            let to = target(size.into(), most.into())?;
            if to > most.into() {
                return None;
            }
            Some(Take { heap, to: to as u64 })
        })
    }
}

//! What a search has proved. It is kept in a few flat lists, which are small and quick to free.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;

use crate::by_side::BySide;
use crate::game::search::combination::{Combination, Multiple, Shape};
use crate::hash::Fold;
use crate::outcome::Side;
use crate::value::Dyadic;

/// What is proved of one side as the second player in a shape plus a number, as that side sees the
/// number. A better number never hurts, so each answer settles many.
#[derive(Default)]
struct Proved {
    least_win: Option<Dyadic>,
    greatest_loss: Option<Dyadic>,
}

struct Entry {
    hash: u64,
    ups: i64,
    star: u128,
    /// Where its terms are in [`Answers::multiples`].
    multiples: Range<usize>,
    proved: BySide<Proved>,
}

#[derive(Default)]
pub(super) struct Answers {
    entries: Vec<Entry>,
    multiples: Vec<Multiple>,
    /// Finds an entry's place by its shape.
    places: HashTable<usize>,
    hasher: Fold,
    /// The bytes of long numbers.
    owned: usize,
}

impl Answers {
    pub(super) fn bytes(&self) -> usize {
        // Growing keeps the table beside a new one of twice the size.
        let table = 3 * self.places.allocation_size();
        size_of_val(&self.entries[..]) + size_of_val(&self.multiples[..]) + table + self.owned
    }

    fn find(&self, shape: &Shape, hash: u64) -> Option<usize> {
        let is_same = |&place: &usize| {
            let entry = &self.entries[place];
            entry.ups == shape.ups
                && entry.star == shape.star
                && self.multiples[entry.multiples.clone()] == shape.multiples
        };
        self.places.find(hash, is_same).copied()
    }

    /// Whether `side` wins `sum` as the second player, if that follows from what is proved.
    pub(super) fn get(&self, side: Side, sum: &Combination) -> Option<bool> {
        let place = self.find(&sum.shape, self.hasher.hash_one(&sum.shape))?;
        let proved = &self.entries[place].proved[side];
        let number = sum.number.seen_by(side);
        if proved.least_win.as_ref().is_some_and(|win| *win <= number) {
            Some(true)
        } else if proved.greatest_loss.as_ref().is_some_and(|loss| *loss >= number) {
            Some(false)
        } else {
            None
        }
    }

    pub(super) fn record(&mut self, side: Side, sum: &Combination, wins: bool) {
        let hash = self.hasher.hash_one(&sum.shape);
        let place = self.find(&sum.shape, hash).unwrap_or_else(|| self.push(&sum.shape, hash));
        let proved = &mut self.entries[place].proved[side];
        let bound = if wins { &mut proved.least_win } else { &mut proved.greatest_loss };
        *bound = Some(sum.number.seen_by(side));
        self.owned += sum.number.bytes();
    }

    fn push(&mut self, shape: &Shape, hash: u64) -> usize {
        let start = self.multiples.len();
        self.multiples.extend(&shape.multiples);
        let multiples = start..self.multiples.len();
        let proved = BySide::default();
        self.entries.push(Entry { hash, ups: shape.ups, star: shape.star, multiples, proved });
        let place = self.entries.len() - 1;
        self.places.insert_unique(hash, place, |&place| self.entries[place].hash);
        place
    }
}

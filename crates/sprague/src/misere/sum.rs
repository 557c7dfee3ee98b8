//! A misère sum of positions from any games.

use std::fmt;

use crate::budget::{Budget, Exhausted};
use crate::misere::heaps::Heaps;
use crate::misere::piece::{normalise, AnyPiece, Id, Part, Piece, ONE};
use crate::misere::search::Search;

/// A sum under misère play, with all that has been found out about it.
///
/// Much that is added equals a set of Nim heaps, or is tame and so plays like one beside them.
/// While all of it does, Bouton's rule answers at once and the budget is not touched. Otherwise
/// the whole sum is searched.
#[derive(Default)]
pub struct Sum {
    /// The heaps, and those that the tame pieces play like.
    heaps: Heaps,
    /// Whether an odd number of the true heaps are odd.
    is_odd: bool,
    tame: Vec<Part<AnyPiece>>,
    /// The heaps of two or more, until there are too many for any search.
    large: Vec<u128>,
    pieces: Vec<Part<AnyPiece>>,
    search: Option<Box<Search>>,
    /// The whole sum, as the search knows it.
    root: Option<Vec<Id>>,
}

/// A search through this many heaps would hold their square in memory.
const MOST_HEAPS: usize = 1 << 20;

/// From a heap of the sum and the most that it can become, the size that wins, if there is one.
pub(crate) type Target<'a> = &'a mut dyn FnMut(u128, u128) -> Option<u128>;

impl fmt::Debug for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sum").field("pieces", &self.pieces.len()).finish_non_exhaustive()
    }
}

impl Sum {
    /// Whether the player to move wins. A player with no move has won. O(1) for Nim heaps alone,
    /// else exponential; see [`crate::misere`] for an example.
    pub fn first_player_wins(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        if self.pieces.is_empty() {
            return Ok(self.heaps.first_player_wins());
        }
        self.wins_after([], [], budget)
    }

    pub(crate) fn of(add: impl FnOnce(&mut Sum)) -> Self {
        let mut sum = Sum::default();
        add(&mut sum);
        sum
    }

    #[inline]
    pub(crate) fn add_heap(&mut self, heap: u128) {
        self.root = None;
        self.heaps = self.heaps.with(heap);
        self.is_odd ^= heap % 2 == 1;
        if heap > 1 && self.large.len() < MOST_HEAPS {
            self.large.push(heap);
        }
    }

    pub(crate) fn add<P: Piece>(&mut self, part: Part<P>) {
        self.root = None;
        match part {
            Part::Heap(heap) => self.add_heap(heap),
            piece => self.pieces.push(piece.erase()),
        }
    }

    pub(crate) fn add_tame(&mut self, piece: impl Piece, like: Heaps) {
        self.root = None;
        self.heaps = self.heaps.beside(like);
        self.tame.push(Part::Piece(piece).erase());
    }

    /// What the rest of the sum plays like, if all of it is tame.
    pub(crate) fn tame_without(&self, part: Heaps) -> Option<Heaps> {
        let large = self.heaps.large.saturating_sub(part.large);
        if !self.pieces.is_empty() {
            return None;
        }
        Some(Heaps { xor: self.heaps.xor ^ part.xor, large })
    }

    /// Lends `moves` the winning target of each heap. It is void if the budget ends on the way.
    pub(crate) fn with_targets<T>(
        &mut self,
        budget: &mut Budget,
        moves: impl FnOnce(Target<'_>) -> T,
    ) -> Result<T, Exhausted> {
        if self.pieces.is_empty() {
            return Ok(moves(&mut |heap, _| Some(self.heaps.target(heap))));
        }
        let mut exhausted = None;
        let moves = moves(&mut |heap, ceiling| {
            if exhausted.is_some() {
                return None;
            }
            for size in 0..=ceiling {
                match self.wins_after([Part::Heap(heap)], [Part::Heap(size)], budget) {
                    Ok(true) => {}
                    Ok(false) => return Some(size),
                    Err(limit) => {
                        exhausted = Some(limit);
                        break;
                    }
                }
            }
            None
        });
        exhausted.map_or(Ok(moves), Err)
    }

    /// Whether a move that turns the sum's parts `before` into `after` wins.
    pub(crate) fn is_winning<P: Piece + Clone>(
        &mut self,
        before: &[Part<P>],
        after: Vec<Part<P>>,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let heaps = |parts: &[Part<P>]| -> Option<Heaps> {
            parts
                .iter()
                .map(|part| if let Part::Heap(heap) = *part { Some(heap) } else { None })
                .collect()
        };
        if let (Some(rest), Some(new)) =
            (heaps(before).and_then(|old| self.tame_without(old)), heaps(&after))
        {
            return Ok(!rest.beside(new).first_player_wins());
        }
        let before = before.iter().cloned().map(Part::erase);
        Ok(!self.wins_after(before, after.into_iter().map(Part::erase), budget)?)
    }

    /// Whether the player to move wins once `old` is replaced by `new`.
    fn wins_after(
        &mut self,
        old: impl IntoIterator<Item = Part<AnyPiece>>,
        new: impl IntoIterator<Item = Part<AnyPiece>>,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        if self.heaps.large > MOST_HEAPS {
            return Err(Exhausted::TooManyHeaps);
        }
        let search = self.search.get_or_insert_default();
        let mut number = |parts: &mut dyn Iterator<Item = Part<AnyPiece>>| {
            let mut ids = Vec::new();
            for part in parts {
                search.table.add(part, &mut ids, budget)?;
            }
            normalise(&mut ids);
            Ok(ids)
        };
        if self.root.is_none() {
            let evens = self.large.iter().map(|heap| heap & !1);
            let heaps = evens.chain([self.is_odd.into()]).map(Part::Heap);
            self.root =
                Some(number(&mut heaps.chain(self.pieces.iter().chain(&self.tame).cloned()))?);
        }
        let mut sum = self.root.clone().unwrap_or_default();
        for id in number(&mut old.into_iter())? {
            match sum.iter().position(|&other| other == id) {
                Some(at) => {
                    sum.remove(at);
                }
                // Two heaps of 1 cancel, so to take one away is to add one.
                None if id == ONE => sum.push(ONE),
                None => {}
            }
        }
        sum.extend(number(&mut new.into_iter())?);
        normalise(&mut sum);
        search.wins(&sum, budget)
    }
}

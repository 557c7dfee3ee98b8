//! Gives each part of a misère sum a number, so that a sum is a short list that is quick to hash.

use crate::budget::{Budget, Exhausted};
use crate::hash::{peak_bytes, Map};
use crate::misere::piece::{AnyPiece, Part};

/// A part's number in a [`Table`].
pub(super) type Id = u32;

/// The heap of 1. An odd heap is the even heap below it beside this one, and two of these cancel.
pub(super) const ONE: Id = 0;

/// What an allocator adds to each block, roughly.
pub(super) const OVERHEAD: usize = 24;

/// What making an option takes from the budget, besides a step for each byte of the piece.
const STEPS_PER_OPTION: usize = 64;

/// Puts a sum into the one form that the memo knows it by: sorted, with one heap of 1 at most.
pub(super) fn normalise(sum: &mut Vec<Id>) {
    sum.sort_unstable();
    let ones = sum.iter().take_while(|&&id| id == ONE).count();
    sum.drain(..ones - ones % 2);
}

pub(super) enum Entry {
    /// The heap of 1, or an even heap that is not empty.
    Heap(u128),
    /// A piece whose options have not been needed yet.
    Unexpanded(AnyPiece),
    /// A piece's distinct options, each a normalised sum.
    Expanded(Box<[Box<[Id]>]>),
}

pub(super) struct Table {
    entries: Vec<Entry>,
    heaps: Map<u128, Id>,
    /// A piece's own number, or the heap that it was found to equal.
    pieces: Map<AnyPiece, Part<Id>>,
    /// The bytes behind the entries' pointers.
    owned: usize,
    /// The bytes that the search holds besides this table.
    pub(super) beside: usize,
}

impl Default for Table {
    fn default() -> Self {
        Table {
            entries: vec![Entry::Heap(1)],
            heaps: Map::default(),
            pieces: Map::default(),
            owned: 0,
            beside: 0,
        }
    }
}

impl Table {
    pub(super) fn entry(&self, id: Id) -> &Entry {
        &self.entries[id as usize]
    }

    /// The size of a part that is a heap.
    pub(super) fn heap(&self, id: Id) -> Option<u128> {
        match *self.entry(id) {
            Entry::Heap(heap) => Some(heap),
            _ => None,
        }
    }

    pub(super) fn check_memory(&self, budget: &Budget) -> Result<(), Exhausted> {
        let maps = peak_bytes(&self.heaps) + peak_bytes(&self.pieces);
        budget.hold(self.beside + self.owned + maps + size_of_val(&self.entries[..]))
    }

    fn push(&mut self, entry: Entry, budget: &Budget) -> Result<Id, Exhausted> {
        self.check_memory(budget)?;
        let id = Id::try_from(self.entries.len()).map_err(|_| Exhausted::TooManyEntries)?;
        self.entries.push(entry);
        Ok(id)
    }

    /// The normalised sum of `parts`.
    pub(super) fn number(
        &mut self,
        parts: impl IntoIterator<Item = Part<AnyPiece>>,
        budget: &mut Budget,
    ) -> Result<Vec<Id>, Exhausted> {
        let mut sum = Vec::new();
        for part in parts {
            let part = match part {
                Part::Heap(heap) => Part::Heap(heap),
                Part::Piece(piece) => self.intern(piece, budget)?,
            };
            match part {
                Part::Heap(heap) => self.add_heap(heap, &mut sum, budget)?,
                Part::Piece(id) => sum.push(id),
            }
        }
        normalise(&mut sum);
        Ok(sum)
    }

    /// Appends the numbers that stand for `heap` to `sum`.
    pub(super) fn add_heap(
        &mut self,
        heap: u128,
        sum: &mut Vec<Id>,
        budget: &Budget,
    ) -> Result<(), Exhausted> {
        if heap % 2 == 1 {
            sum.push(ONE);
        }
        let even = heap - heap % 2;
        if even > 0 {
            let id = match self.heaps.get(&even) {
                Some(&known) => known,
                None => self.push(Entry::Heap(even), budget)?,
            };
            self.heaps.insert(even, id);
            sum.push(id);
        }
        Ok(())
    }

    fn intern(&mut self, piece: AnyPiece, budget: &mut Budget) -> Result<Part<Id>, Exhausted> {
        if let Some(&known) = self.pieces.get(&piece) {
            return Ok(known);
        }
        // A piece is about three blocks: itself, and the lists that it owns.
        self.owned += piece.0.bytes() + 3 * OVERHEAD;
        let id = self.push(Entry::Unexpanded(piece.clone()), budget)?;
        let mut part = Part::Piece(id);
        // This recurses, but only as deep as a small piece's play is long.
        if piece.0.is_small() {
            self.expand(id, budget)?;
            if let Some(heap) = self.piece_as_heap(id) {
                part = Part::Heap(heap);
            }
        }
        self.pieces.insert(piece, part);
        Ok(part)
    }

    /// The misère mex rule: a game whose options are all Nim heaps is the heap of their mex,
    /// provided that it has no option or one of them is 0 or 1.
    fn piece_as_heap(&self, id: Id) -> Option<u128> {
        let Entry::Expanded(options) = self.entry(id) else { return None };
        let mut heaps = Vec::new();
        for option in options {
            // Two large heaps do not add up to a heap in misère play.
            heaps.push(match option[..] {
                [] => 0,
                [only] => self.heap(only)?,
                [ONE, even] => self.heap(even)? + 1,
                _ => return None,
            });
        }
        if heaps.iter().min().is_some_and(|&least| least > 1) {
            return None;
        }
        (0..).find(|mex| !heaps.contains(mex))
    }

    /// Lists a piece's options, unless that is done.
    pub(super) fn expand(&mut self, id: Id, budget: &mut Budget) -> Result<(), Exhausted> {
        let Entry::Unexpanded(piece) = self.entry(id) else { return Ok(()) };
        let piece = piece.clone();
        let mut options = Vec::new();
        for parts in piece.0.options() {
            budget.spend(STEPS_PER_OPTION + piece.0.bytes())?;
            let option = self.number(parts, budget)?;
            self.owned += size_of_val(&option[..]) + size_of::<Box<[Id]>>() + OVERHEAD;
            self.check_memory(budget)?;
            options.push(option.into_boxed_slice());
        }
        options.sort_unstable();
        options.dedup();
        self.entries[id as usize] = Entry::Expanded(options.into());
        Ok(())
    }
}

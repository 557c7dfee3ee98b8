//! The parts of a misère sum that are not known to be Nim heaps, and a table that numbers them.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::budget::{Budget, Exhausted};
use crate::hash::{peak_bytes, Map};

/// One of the independent things that a position falls into.
#[derive(Clone, Copy)]
pub(crate) enum Part<P> {
    Heap(u128),
    Piece(P),
}

/// A connected position of some game that always ends. One with no move must be small, so that it
/// is seen to be the heap of 0.
pub(crate) trait Piece: Eq + Hash + Send + Sync + Sized + 'static {
    /// What each move leaves.
    fn options(&self) -> impl Iterator<Item = Vec<Part<Self>>>;

    /// The memory that it owns, which also stands for the work of making one option.
    fn bytes(&self) -> usize;

    /// Whether play lasts only a few moves, and every piece that it leads to is small too.
    fn is_small(&self) -> bool;
}

/// A [`Piece`] of any game, so that games can share a sum.
trait Erased: Any + Send + Sync {
    fn options(&self) -> Box<dyn Iterator<Item = Vec<Part<AnyPiece>>> + '_>;
    fn bytes(&self) -> usize;
    fn is_small(&self) -> bool;
    fn equals(&self, other: &dyn Any) -> bool;
    fn hash(&self, hasher: &mut dyn Hasher);
}

impl<P: Piece> Erased for P {
    fn options(&self) -> Box<dyn Iterator<Item = Vec<Part<AnyPiece>>> + '_> {
        Box::new(Piece::options(self).map(|parts| parts.into_iter().map(Part::erase).collect()))
    }

    fn bytes(&self) -> usize {
        size_of::<P>() + Piece::bytes(self)
    }

    fn is_small(&self) -> bool {
        Piece::is_small(self)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn hash(&self, mut hasher: &mut dyn Hasher) {
        Hash::hash(self, &mut hasher);
    }
}

#[derive(Clone)]
pub(crate) struct AnyPiece(Arc<dyn Erased>);

impl PartialEq for AnyPiece {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Eq for AnyPiece {}

impl Hash for AnyPiece {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl<P: Piece> Part<P> {
    pub(crate) fn erase(self) -> Part<AnyPiece> {
        match self {
            Part::Heap(heap) => Part::Heap(heap),
            Part::Piece(piece) => Part::Piece(AnyPiece(Arc::new(piece))),
        }
    }
}

/// A part's number in a [`Table`].
pub(super) type Id = u32;

/// The heap of 1. An odd heap is the even heap below it beside this one, and two of these cancel.
pub(super) const ONE: Id = 0;

/// Puts a sum into the one form that the memo knows it by.
pub(super) fn normalise(sum: &mut Vec<Id>) {
    sum.sort_unstable();
    let ones = sum.iter().take_while(|&&id| id == ONE).count();
    sum.drain(..ones - ones % 2);
}

pub(super) enum Entry {
    Heap(u128),
    Unexpanded(AnyPiece),
    /// The distinct options, each a normalised sum.
    Expanded(Box<[Box<[Id]>]>),
}

pub(super) struct Table {
    entries: Vec<Entry>,
    heaps: Map<u128, Id>,
    /// A piece's own number, or the heap that it was found to equal.
    pieces: Map<AnyPiece, Part<Id>>,
    owned: usize,
    /// What the search holds besides this table.
    pub(super) beside: usize,
}

/// What an allocator adds to each block, roughly.
pub(super) const OVERHEAD: usize = 24;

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

    /// Appends the numbers that stand for `part` to `sum`.
    pub(super) fn add(
        &mut self,
        part: Part<AnyPiece>,
        sum: &mut Vec<Id>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let part = match part {
            Part::Heap(heap) => Part::Heap(heap),
            Part::Piece(piece) => self.intern(piece, budget)?,
        };
        match part {
            Part::Piece(id) => sum.push(id),
            Part::Heap(heap) => {
                if heap % 2 == 1 {
                    sum.push(ONE);
                }
                if let even @ 2.. = heap & !1 {
                    let known = self.heaps.get(&even).copied();
                    let id = known.map_or_else(|| self.push(Entry::Heap(even), budget), Ok)?;
                    self.heaps.insert(even, id);
                    sum.push(id);
                }
            }
        }
        Ok(())
    }

    fn intern(&mut self, piece: AnyPiece, budget: &mut Budget) -> Result<Part<Id>, Exhausted> {
        if let Some(&known) = self.pieces.get(&piece) {
            return Ok(known);
        }
        self.owned += piece.0.bytes() + 3 * OVERHEAD;
        let id = self.push(Entry::Unexpanded(piece.clone()), budget)?;
        let mut part = Part::Piece(id);
        // This recurses, but only as deep as a small piece's play is long.
        if piece.0.is_small() {
            self.expand(id, budget)?;
            part = self.as_heap(id).map_or(part, Part::Heap);
        }
        self.pieces.insert(piece, part);
        Ok(part)
    }

    /// The misère mex rule: a game whose options are all Nim heaps is the heap of their mex,
    /// provided that it has no option or one of them is 0 or 1.
    fn as_heap(&self, id: Id) -> Option<u128> {
        let Entry::Expanded(options) = self.entry(id) else { return None };
        let heap = |option: &[Id]| {
            let mut size = 0;
            for &id in option {
                match *self.entry(id) {
                    Entry::Heap(heap) if id == ONE || size < 2 => size ^= heap,
                    _ => return None,
                }
            }
            Some(size)
        };
        let heaps: Vec<u128> = options.iter().map(|option| heap(option)).collect::<Option<_>>()?;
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
            budget.spend(64 + piece.0.bytes())?;
            let mut option = Vec::new();
            for part in parts {
                self.add(part, &mut option, budget)?;
            }
            normalise(&mut option);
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

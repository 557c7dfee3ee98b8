//! Turns a game's rules into pieces for the misère search.
//!
//! That search trusts its pieces: they cannot fail, and play must end. So every position that play
//! can reach is first listed from the rules, which finds any failure or cycle. The search then reads
//! only that list, and never calls the rules.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::budget::Exhausted;
use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::followers::{Followers, Options, ALLOCATION};
use crate::game::position::Game;
use crate::misere::piece::{Part, Piece};

/// Ends each option in a position's list.
const END: u32 = u32::MAX;

/// For each position by its number, the numbers of the parts that each move leaves.
#[derive(Default)]
struct Listing {
    positions: Vec<Box<[u32]>>,
    bytes: usize,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Listing>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Listing> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lists a position whose options are all known, and gives its number unless it has no move.
    fn add<G: Game>(
        &self,
        options: &Options<G>,
        numbers: &Followers<G, Option<u32>>,
        context: &mut Context,
    ) -> Result<Option<u32>, Error> {
        if options.is_empty() {
            return Ok(None);
        }
        let mut list = Vec::new();
        for (_, parts) in options {
            list.extend(parts.iter().filter_map(|part| numbers.known[part]));
            list.push(END);
        }
        let mut listing = self.lock();
        let number = listing.positions.len();
        if number >= END as usize {
            return Err(Exhausted::TooManyEntries.into());
        }
        let bytes = listing.bytes + size_of_val(&list[..]) + 2 * ALLOCATION;
        context.budget().hold(bytes + numbers.bytes())?;
        listing.bytes = bytes;
        listing.positions.push(list.into());
        Ok(Some(number as u32))
    }
}

/// A position that has a move, in the listing of one context.
#[derive(Clone)]
pub(super) struct Listed {
    listing: Shared,
    number: u32,
}

struct Memo<G> {
    numbers: Followers<G, Option<u32>>,
    listing: Shared,
}

impl<G> Default for Memo<G> {
    fn default() -> Self {
        Memo { numbers: Followers::default(), listing: Shared::default() }
    }
}

/// The parts of a position that have a move.
pub(super) fn pieces<G: Game>(position: &G, context: &mut Context) -> Result<Vec<Listed>, Error> {
    context.with_memo(|Memo { numbers, listing }: &mut Memo<G>, context| {
        let mut pieces = Vec::new();
        for part in position.parts() {
            numbers.visit(&part, context, |_, options, known, context| {
                listing.add(options, known, context)
            })?;
            if let Some(number) = numbers.known[&part] {
                pieces.push(Listed { listing: listing.clone(), number });
            }
        }
        Ok(pieces)
    })
}

impl PartialEq for Listed {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number && Arc::ptr_eq(&self.listing.0, &other.listing.0)
    }
}

impl Eq for Listed {}

impl Hash for Listed {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.number.hash(hasher);
    }
}

impl Piece for Listed {
    fn options(&self) -> impl Iterator<Item = Vec<Part<Self>>> {
        let list = self.listing.lock().positions[self.number as usize].to_vec();
        let mut numbers = list.into_iter().peekable();
        std::iter::from_fn(move || {
            numbers.peek()?;
            let option = numbers.by_ref().take_while(|&number| number != END);
            let piece = |number| Part::Piece(Listed { listing: self.listing.clone(), number });
            Some(option.map(piece).collect())
        })
    }

    fn bytes(&self) -> usize {
        0
    }

    fn is_small(&self) -> bool {
        false
    }
}

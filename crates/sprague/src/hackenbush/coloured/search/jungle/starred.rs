//! A game with its nimber held apart, so that a million nimbers need not be a million forms.

use crate::budget::Exhausted;
use crate::outcome::Side;
use crate::value::{Arena, Id, Mixed, Store};

/// Adding a nimber to a canonical form costs up to its cube, so a larger one is avoided.
const LARGEST_CHEAP_STAR: u128 = 32;

/// A game with nimbers beyond this among its followers is *tall*, as a flower on a long stem is. To
/// simplify a new form with so many options takes the square of their number.
const TALLEST_CHEAP: u128 = 128;

/// `game + *star`. If `game` is a number with ups, it has no nimber of its own.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Starred {
    pub(super) game: Id,
    pub(super) star: u128,
}

impl Starred {
    pub(super) const ZERO: Starred = Starred::nimber(0);

    pub(super) const fn nimber(star: u128) -> Self {
        Starred { game: Id::ZERO, star }
    }

    pub(super) fn new(game: Id, store: &mut Store) -> Self {
        match store.as_nus(game) {
            Some(nus) if nus.star > 0 => {
                let mut starless = nus.clone();
                let star = std::mem::take(&mut starless.star);
                Starred { game: store.nus(starless), star }
            }
            _ => Starred { game, star: 0 },
        }
    }

    pub(super) fn from_mixed(mixed: Mixed, arena: &mut Arena) -> Result<Self, Exhausted> {
        Ok(Starred::new(arena.id(mixed.game)?, &mut arena.store).plus_star(mixed.star))
    }

    pub(super) fn mixed(self, arena: &Arena) -> Mixed {
        Mixed { game: arena.value(self.game), star: self.star }
    }

    pub(super) fn as_nimber(self) -> Option<u128> {
        (self.game == Id::ZERO).then_some(self.star)
    }

    /// Whether it is a number with ups and a nimber.
    pub(super) fn is_nus(self, store: &Store) -> bool {
        store.as_nus(self.game).is_some()
    }

    pub(super) fn has_small_star(self) -> bool {
        self.star <= LARGEST_CHEAP_STAR
    }

    pub(super) fn is_tall(self, store: &Store) -> bool {
        store.remote_star(self.game) > TALLEST_CHEAP
    }

    fn plus_star(self, star: u128) -> Self {
        Starred { star: self.star ^ star, ..self }
    }

    /// The whole game, as one canonical form.
    pub(super) fn expand(self, store: &mut Store) -> Result<Id, Exhausted> {
        if self.star == 0 {
            return Ok(self.game);
        }
        let star = store.nimber(self.star);
        store.add(self.game, star)
    }

    pub(super) fn add(self, other: Starred, store: &mut Store) -> Result<Self, Exhausted> {
        let game = store.add(self.game, other.game)?;
        Ok(Starred::new(game, store).plus_star(self.star ^ other.star))
    }

    pub(super) fn subtract(self, other: Starred, store: &mut Store) -> Result<Self, Exhausted> {
        let negative = Starred { game: store.negate(other.game)?, ..other };
        self.add(negative, store)
    }

    /// Whether comparing it with `other` takes the sum of a nimber and a form with options.
    pub(super) fn needs_sum_to_compare(self, other: Starred, store: &Store) -> bool {
        self.game != other.game
            && self.star != other.star
            && !self.is_nus(store)
            && !other.is_nus(store)
    }

    /// Whether comparing it with `other` makes no large canonical form.
    pub(super) fn is_cheap_to_compare(self, other: Starred, store: &Store) -> bool {
        if !self.needs_sum_to_compare(other, store) {
            return true;
        }
        self.star ^ other.star <= LARGEST_CHEAP_STAR
            && !self.is_tall(store)
            && !other.is_tall(store)
    }

    /// Whether `side` likes it at least as well as `other`.
    pub(super) fn is_as_good(
        self,
        side: Side,
        other: Starred,
        store: &mut Store,
    ) -> Result<bool, Exhausted> {
        let mut star = self.star ^ other.star;
        if self.game == other.game {
            return Ok(star == 0);
        }
        if star == 0 {
            return store.is_as_good(side, self.game, other.game);
        }
        // The nimber goes to `other`, so that should be the simpler game.
        if self.is_nus(store) && !other.is_nus(store) {
            return other.is_as_good(!side, self, store);
        }
        // All remote nimbers give the same answer, so one of them is stored for them all.
        if self.is_nus(store) || store.as_number(other.game).is_some() {
            star = star.min(store.remote_star(self.game));
        }
        let rival = Starred { game: other.game, star };
        if rival.is_nus(store) || rival.has_small_star() {
            let rival = rival.expand(store)?;
            return store.is_as_good(side, self.game, rival);
        }
        self.subtract(other, store)?.is_as_good(side, Starred::ZERO, store)
    }
}

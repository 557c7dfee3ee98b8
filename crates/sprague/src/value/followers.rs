//! Builds a game from the images of another's followers, and refuses one that has far too many.

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::hash::{peak_bytes, Map};
use crate::value::store::{Id, Store};

// A few characters name a number, ups or a nimber with billions of followers. These limits refuse it
// at once, where the budget would take all of its time. `Exhausted::TooManyFollowers` states them.
pub(super) const LARGEST_NIMBER: u128 = 256;
pub(super) const LONGEST_CHAIN: u32 = 10_000;

/// An operation that is defined by recursion on a game's options.
pub(super) trait Recursion {
    /// The image of `game`, if the recursion stops there.
    fn base_case(&mut self, game: Id, store: &mut Store) -> Result<Option<Id>, Exhausted>;

    /// The image of a game, from the images of its options.
    fn combine(&self, images: BySide<Vec<Id>>, store: &mut Store) -> Result<Id, Exhausted>;
}

impl Store {
    /// The image of `value`. Each follower is visited once.
    pub(super) fn image(
        &mut self,
        value: Id,
        recursion: &mut impl Recursion,
    ) -> Result<Id, Exhausted> {
        self.image_with(value, recursion, &mut Map::default())
    }

    fn image_with(
        &mut self,
        value: Id,
        recursion: &mut impl Recursion,
        known: &mut Map<Id, Id>,
    ) -> Result<Id, Exhausted> {
        if let Some(&image) = known.get(&value) {
            return Ok(image);
        }
        let image = Store::deeper(self, |store| {
            if let Some(image) = recursion.base_case(value, store)? {
                return Ok(image);
            }
            store.check_followers(value)?;
            let images = store.map_options(value, |store, _, option| {
                store.image_with(option, recursion, known)
            })?;
            recursion.combine(images, store)
        })?;
        known.insert(value, image);
        self.budget.hold(self.bytes() + peak_bytes(known))?;
        Ok(image)
    }

    /// The sum, unless it would go through too many followers of one of the two.
    pub(super) fn add_within_limits(&mut self, a: Id, b: Id) -> Result<Id, Exhausted> {
        for (term, other) in [(a, b), (b, a)] {
            if self.as_nus(other).is_none() && !self.node(term).is_number {
                self.check_followers(term)?;
            }
        }
        self.add(a, b)
    }

    /// Refuses a number, ups and a nimber with too many followers to visit. The followers of any
    /// other form are in the store already.
    pub(super) fn check_followers(&self, value: Id) -> Result<(), Exhausted> {
        let Some(nus) = self.as_nus(value) else { return Ok(()) };
        let chain =
            if nus.is_number() { nus.number.exponent() as u64 } else { nus.ups.unsigned_abs() };
        if nus.star > LARGEST_NIMBER || chain > LONGEST_CHAIN.into() {
            return Err(Exhausted::TooManyFollowers);
        }
        Ok(())
    }
}

//! Sums, negatives and ordinal sums.

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::outcome::Side;
use crate::value::dyadic::{Dyadic, STEPS_PER_OPERATION};
use crate::value::shifted::Shifted;
use crate::value::store::{Id, Node, Nus, Operation, Options, Store, MOST_FORMS};

/// Leaves room to add or negate counts of ups without overflow.
pub(crate) const MOST_UPS: i64 = 1 << 61;

/// 2^34 binary digits.
const MOST_NUMBER_BYTES: usize = 1 << 31;

impl Store {
    /// `change` of each option of `value`, for Left and for Right.
    pub(super) fn map_options(
        &mut self,
        value: Id,
        mut change: impl FnMut(&mut Self, Side, Id) -> Result<Id, Exhausted>,
    ) -> Result<BySide<Vec<Id>>, Exhausted> {
        let mut changed = BySide::<Vec<Id>>::default();
        for side in Side::BOTH {
            for &option in &*self.options(value, side)? {
                changed[side].push(change(self, side, option)?);
            }
        }
        Ok(changed)
    }

    pub(crate) fn add(&mut self, a: Id, b: Id) -> Result<Id, Exhausted> {
        if a == Id::ZERO {
            return Ok(b);
        }
        if b == Id::ZERO {
            return Ok(a);
        }
        if let (Some(a), Some(b)) = (self.as_nus(a), self.as_nus(b)) {
            let sum =
                Nus { number: &a.number + &b.number, ups: a.ups + b.ups, star: a.star ^ b.star };
            self.budget.spend(sum.number.steps())?;
            self.check_memory()?;
            if sum.ups.abs() > MOST_UPS {
                return Err(Exhausted::TooManyUps);
            }
            return Ok(self.nus(sum));
        }
        // One order serves both `a + b` and `b + a`, and puts a number second.
        let rank = |value: Id| (self.node(value).is_number, value);
        if rank(a) < rank(b) {
            self.add_by_options(a, b)
        } else {
            self.add_by_options(b, a)
        }
    }

    /// `a` must not be a number.
    #[inline]
    fn add_by_options(&mut self, a: Id, b: Id) -> Result<Id, Exhausted> {
        self.remembered((Operation::Add, a, b), |store| {
            let options = store.map_options(a, |store, _, option| store.add(option, b))?;
            // By the number translation theorem, this is the sum, and it is canonical already.
            if store.node(b).is_number {
                let BySide { left, right } = options;
                return store.intern(Options { left: left.into(), right: right.into() });
            }
            let in_b = store.map_options(b, |store, _, option| store.add(a, option))?;
            // Adding a game keeps the order, so the moves in one term are as confused as they were.
            let best = BySide::try_from_fn(|side| {
                store.undominated_of_both(side, &options[side], &in_b[side])
            })?;
            store.simplified(best)
        })
    }

    pub(crate) fn negate(&mut self, value: Id) -> Result<Id, Exhausted> {
        if let Some(nus) = self.as_nus(value) {
            return Ok(self.nus(Nus { number: -&nus.number, ups: -nus.ups, star: nus.star }));
        }
        self.remembered((Operation::Negate, value, value), |store| {
            let negated = store.map_options(value, |store, _, option| store.negate(option))?;
            store.intern(Options { left: negated.right.into(), right: negated.left.into() })
        })
    }

    pub(crate) fn ordinal_sum(&mut self, base: Id, top: Id) -> Result<Id, Exhausted> {
        if base == Id::ZERO {
            return Ok(top);
        }
        if top == Id::ZERO {
            return Ok(base);
        }
        if let (Some(base), Some(top)) = (self.as_nimber(base), self.as_nimber(top)) {
            if let Some(height) = base.checked_add(top) {
                return Ok(self.nimber(height));
            }
        }
        if let Some(owner) = self.owner_of_edge(base) {
            if let Some(sum) = self.all_small_on_edge(owner, top)? {
                return Ok(sum);
            }
        }
        if let Some(sum) = self.on_integer(base, top)? {
            return Ok(sum);
        }
        self.remembered((Operation::OrdinalSum, base, top), |store| {
            store.check_room_for_followers(top)?;
            let mut options =
                store.map_options(top, |store, _, option| store.ordinal_sum(base, option))?;
            for side in Side::BOTH {
                options[side].extend(&*store.options(base, side)?);
            }
            if !store.ordinal_sum_is_canonical(base, top) {
                return store.game(&options.left, &options.right);
            }
            store.budget.spend(options.left.len() + options.right.len())?;
            store.intern(Options { left: options.left.into(), right: options.right.into() })
        })
    }

    /// If `base` is an integer past 1 or -1, it is a stalk, whose last edge alone feels `top`.
    fn on_integer(&mut self, base: Id, top: Id) -> Result<Option<Id>, Exhausted> {
        let number = match self.as_number(base) {
            Some(number) if number.is_integer() && number.abs() > Dyadic::ONE => number,
            _ => return Ok(None),
        };
        let edge = Dyadic::from(if *number > Dyadic::ZERO { 1 } else { -1 });
        let below = self.number(number - &edge);
        let edge = self.number(edge);
        let above = self.ordinal_sum(edge, top)?;
        self.add(below, above).map(Some)
    }

    /// Fails at once if the followers of a number, ups and a nimber cannot all fit in the memory.
    /// There is one for each day up to its birthday, and a nimber's each list the smaller ones.
    fn check_room_for_followers(&self, value: Id) -> Result<(), Exhausted> {
        let Some(nus) = self.as_nus(value) else { return Ok(()) };
        let count = nus.birthday().to_f64();
        if count >= MOST_FORMS as f64 {
            return Err(Exhausted::TooManyForms);
        }
        let star = nus.star as usize;
        let listed = star.saturating_mul(star).saturating_mul(size_of::<Id>());
        self.budget.hold((count as usize).saturating_mul(size_of::<Node>()).saturating_add(listed))
    }

    /// Whether the options of `base:top` need no simplifying, where `top` is not a nimber.
    ///
    /// That is so on a nimber `*n`. Each smaller nimber is an option for both sides of every `*n:x`,
    /// and so is confused with it. The other options compare as they do in `top`, which is canonical.
    /// The exceptions are `*:1` and `*:-1`, which must be stored as `^*` and `v*`.
    fn ordinal_sum_is_canonical(&self, base: Id, top: Id) -> bool {
        match self.as_nimber(base) {
            Some(1) => self.owner_of_edge(top).is_none(),
            Some(_) => true,
            None => false,
        }
    }

    /// A blue or red edge under `top`, if that is a number plus an all-small game, as every
    /// Hackenbush picture is. The edge changes only the number: the owner has a move in the all-small
    /// game for as long as it lasts, and any such move is better than cutting the edge.
    fn all_small_on_edge(&mut self, owner: Side, top: Id) -> Result<Option<Id>, Exhausted> {
        if let Some(nus) = self.as_nus(top) {
            return self.nus_on_edge(owner, nus.clone()).map(Some);
        }
        if self.stop(top, Side::Left) != self.stop(top, Side::Right) {
            return Ok(None);
        }
        let Shifted { number, form } = Shifted::new(top, self)?;
        if !self.node(form).is_all_small {
            return Ok(None);
        }
        let number = self.nus_on_edge(owner, Nus { number, ..Nus::default() })?;
        let sum = self.add(form, number)?;
        self.node_mut(sum).unshifted = Some(form);
        Ok(Some(sum))
    }

    /// Left for 1 and Right for -1, which are the values of a blue edge and a red one.
    fn owner_of_edge(&self, value: Id) -> Option<Side> {
        let number = self.as_number(value)?;
        Side::BOTH.into_iter().find(|&side| number.seen_by(side) == Dyadic::ONE)
    }

    /// A blue or red edge changes the number that stands on it, and not the ups or the nimber.
    fn nus_on_edge(&mut self, owner: Side, top: Nus) -> Result<Id, Exhausted> {
        // The result has a binary place for each move of the opponent's on top.
        let new_places = top.number.seen_by(owner).debt();
        let bytes = top.number.bytes().saturating_add(new_places / u8::BITS as usize);
        if bytes >= MOST_NUMBER_BYTES {
            return Err(Exhausted::TooManyDigits);
        }
        self.budget.spend(STEPS_PER_OPERATION + bytes)?;
        self.budget.hold(bytes)?;
        self.check_memory()?;
        Ok(self.nus(Nus { number: top.number.on_edge(owner), ..top }))
    }
}

#[cfg(test)]
mod tests;

//! The reduced canonical form, which is the simplest game that differs from a game by only an
//! infinitesimal (Grossman and Siegel, "Reductions of partizan games").
//!
//! A game whose stops are equal reduces to that number. Any other is hot, and is simplified as in
//! `canonical.rs`, but with every comparison made *up to an infinitesimal*: `a` is at most `b` in
//! that sense if `a <= b + x` for every positive number x.
//!
//! 1. Reduce the options.
//! 2. Bypass those that are reversible up to an infinitesimal.
//! 3. Drop those that are dominated up to an infinitesimal.
//!
//! One x, the *slack*, stands for all. The stops of `b - a` are differences between stops of the two
//! games' followers, so if those have at most p binary places, any x below 2^-p will do.

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::hash::{peak_bytes, Map};
use crate::outcome::Side;
use crate::value::dyadic::{Dyadic, STEPS_PER_OPERATION};
use crate::value::store::{Id, Operation, Store};

impl Store {
    pub(super) fn reduced(&mut self, value: Id) -> Result<Id, Exhausted> {
        let slack = Dyadic::ONE.over_power_of_2(self.places_of_stops(value)? + 1);
        let slack = self.number(slack);
        self.reduced_with(value, slack)
    }

    fn is_hot(&self, value: Id) -> bool {
        self.stop(value, Side::Left) != self.stop(value, Side::Right)
    }

    /// The most binary places in a stop of any follower that the reduction looks at.
    fn places_of_stops(&mut self, value: Id) -> Result<usize, Exhausted> {
        let mut places = 0;
        let mut seen = Map::default();
        let mut pending = vec![value];
        while let Some(game) = pending.pop() {
            self.budget.spend(STEPS_PER_OPERATION)?;
            if seen.insert(game, ()).is_some() {
                continue;
            }
            self.budget.hold(self.bytes() + peak_bytes(&seen) + size_of_val(&pending[..]))?;
            if self.is_hot(game) {
                for side in Side::BOTH {
                    pending.extend(&*self.options(game, side)?);
                }
            } else {
                places = places.max(self.stop(game, Side::Left).exponent());
            }
        }
        Ok(places)
    }

    fn reduced_with(&mut self, value: Id, slack: Id) -> Result<Id, Exhausted> {
        if !self.is_hot(value) {
            return Ok(self.number(self.stop(value, Side::Left).clone()));
        }
        self.remembered((Operation::Reduce, value, value), |store| {
            let options =
                store.map_options(value, |store, _, option| store.reduced_with(option, slack))?;
            let draft = store.game(&options.left, &options.right)?;
            let options = BySide::try_from_fn(|side| {
                let options = store.nearly_bypassed(draft, side, &options[side], slack)?;
                store.nearly_undominated(side, &options, slack)
            })?;
            store.game(&options.left, &options.right)
        })
    }

    /// Whether `side` likes `a` at least as well as `b`, up to an infinitesimal.
    fn is_nearly_as_good(
        &mut self,
        side: Side,
        a: Id,
        b: Id,
        slack: Id,
    ) -> Result<bool, Exhausted> {
        let (low, high) = if side == Side::Left { (b, a) } else { (a, b) };
        self.budget.spend(STEPS_PER_OPERATION)?;
        let raised = self.add(high, slack)?;
        self.at_most(low, raised)
    }

    fn nearly_bypassed(
        &mut self,
        game: Id,
        side: Side,
        options: &[Id],
        slack: Id,
    ) -> Result<Vec<Id>, Exhausted> {
        let mut pending = options.to_vec();
        let mut seen = Map::default();
        let mut kept = Vec::new();
        while let Some(option) = pending.pop() {
            if seen.insert(option, ()).is_some() {
                continue;
            }
            match self.nearly_reversing(option, !side, game, slack)? {
                Some(reply) => pending.extend(&*self.options(reply, side)?),
                None => kept.push(option),
            }
        }
        Ok(kept)
    }

    /// A reply by `side` in `option` that is as good for that side as `game`, up to an infinitesimal.
    fn nearly_reversing(
        &mut self,
        option: Id,
        side: Side,
        game: Id,
        slack: Id,
    ) -> Result<Option<Id>, Exhausted> {
        // In a hot game, a number that is reversible is dominated too.
        if self.node(option).is_number {
            return Ok(None);
        }
        for &reply in &*self.options(option, side)? {
            if self.is_nearly_as_good(side, reply, game, slack)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    /// The options must be reduced and distinct, so that no two dominate each other.
    fn nearly_undominated(
        &mut self,
        side: Side,
        options: &[Id],
        slack: Id,
    ) -> Result<Vec<Id>, Exhausted> {
        let mut kept = Vec::new();
        'options: for &option in options {
            for &other in options {
                if other != option && self.is_nearly_as_good(side, other, option, slack)? {
                    continue 'options;
                }
            }
            kept.push(option);
        }
        Ok(kept)
    }
}

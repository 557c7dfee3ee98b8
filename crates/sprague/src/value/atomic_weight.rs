//! How many ups an all-small game is worth, by the atomic weight calculus of *Winning Ways*.
//!
//! The weight is `{weights of Left's options - 2 | weights of Right's options + 2}`, unless that is
//! an integer. Then several integers may fit between those options, and the game's outcome beside a
//! remote star chooses among them.

use std::cmp::Ordering;

use crate::budget::Exhausted;
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::store::{Id, Operation, Store};

/// What a move costs its maker, in ups.
const COST_OF_MOVE: i64 = 2;

impl Store {
    pub(crate) fn atomic_weight(&mut self, value: Id) -> Result<Option<Id>, Exhausted> {
        if !self.node(value).is_all_small {
            return Ok(None);
        }
        self.weight(value).map(Some)
    }

    fn weight(&mut self, value: Id) -> Result<Id, Exhausted> {
        if let Some(nus) = self.as_nus(value) {
            return Ok(self.number(nus.ups.into()));
        }
        self.remembered((Operation::AtomicWeight, value, value), |store| {
            let options = store.map_options(value, |store, side, option| {
                let weight = store.weight(option)?;
                let cost = store.number(Dyadic::from(-COST_OF_MOVE).seen_by(side));
                store.add(weight, cost)
            })?;
            let weight = store.game(&options.left, &options.right)?;
            let is_integer = store.as_number(weight).is_some_and(Dyadic::is_integer);
            if !is_integer {
                return Ok(weight);
            }
            let remote_star = store.nimber(store.node(value).remote.into());
            match store.compare(value, remote_star)? {
                Some(Ordering::Greater) => store.best_integer(Side::Left, &options.right),
                Some(Ordering::Less) => store.best_integer(Side::Right, &options.left),
                _ => Ok(Id::ZERO),
            }
        })
    }

    /// The best integer for `side` that none of `theirs` is as good as for the opponent.
    fn best_integer(&mut self, side: Side, theirs: &[Id]) -> Result<Id, Exhausted> {
        let floors = theirs.iter().map(|&option| self.stop(option, side).seen_by(side).floor());
        let most = floors.min().unwrap_or_default();
        let candidate = self.number(most.seen_by(side));
        if self.any_as_good(!side, theirs, candidate)? {
            return Ok(self.number((&most - &Dyadic::ONE).seen_by(side)));
        }
        Ok(candidate)
    }
}

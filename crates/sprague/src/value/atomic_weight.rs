//! How many ups an all-small game is worth.

use std::cmp::Ordering;

use crate::budget::Exhausted;
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::store::{Id, Operation, Store};

impl Store {
    pub(crate) fn atomic_weight(&mut self, value: Id) -> Result<Option<Id>, Exhausted> {
        self.node(value).is_all_small.then(|| self.weight(value)).transpose()
    }

    fn weight(&mut self, value: Id) -> Result<Id, Exhausted> {
        if let Some(nus) = self.as_nus(value) {
            return Ok(self.number(nus.ups.into()));
        }
        self.remembered((Operation::AtomicWeight, value, value), |store| {
            let options = store.map_options(value, |store, side, option| {
                let (weight, toll) =
                    (store.weight(option)?, store.number(Dyadic::from(-2).seen_by(side)));
                store.add(weight, toll)
            })?;
            let plain = store.game(&options[0], &options[1])?;
            if store.as_number(plain).is_none_or(|number| number.exponent() > 0) {
                return Ok(plain);
            }
            // Of the integers that fit, the side that beats a remote star takes its favourite.
            let remote = store.nimber(store.node(value).remote.into());
            let side = match store.compare(value, remote)? {
                Some(Ordering::Greater) => Side::Left,
                Some(Ordering::Less) => Side::Right,
                _ => return Ok(Id::ZERO),
            };
            let theirs = &options[!side as usize];
            let most = theirs
                .iter()
                .map(|&option| store.stop(option, side).seen_by(side).floor())
                .min()
                .unwrap_or_default();
            let candidate = store.number(most.seen_by(side));
            for &option in theirs {
                if store.is_as_good(!side, option, candidate)? {
                    return Ok(store.number((&most - &1.into()).seen_by(side)));
                }
            }
            Ok(candidate)
        })
    }
}

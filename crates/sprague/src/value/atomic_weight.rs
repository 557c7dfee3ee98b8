//! How many ups an all-small game is worth.

use std::cmp::Ordering;

use crate::budget::Exhausted;
use crate::outcome::Side;
use crate::value::arena::{Arena, Operation, Value};
use crate::value::dyadic::Dyadic;

impl Arena {
    /// The atomic weight, which is itself a game; none unless `value` is all-small.
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// let game = arena.parse("{^^|v}").unwrap();
    /// assert_eq!(arena.atomic_weight(game), Ok(arena.parse("1/2").ok()));
    /// ```
    pub fn atomic_weight(&mut self, value: Value) -> Result<Option<Value>, Exhausted> {
        self.node(value).is_all_small.then(|| self.weight(value)).transpose()
    }

    fn weight(&mut self, value: Value) -> Result<Value, Exhausted> {
        if let Some(nus) = self.as_nus(value) {
            return Ok(self.number(nus.ups.into()));
        }
        self.remembered((Operation::AtomicWeight, value, value), |arena| {
            let options = arena.map_options(value, |arena, side, option| {
                let (weight, toll) =
                    (arena.weight(option)?, arena.number(Dyadic::from(-2).seen_by(side)));
                arena.add(weight, toll)
            })?;
            let plain = arena.game(&options[0], &options[1])?;
            if arena.as_number(plain).is_none_or(|number| number.exponent() > 0) {
                return Ok(plain);
            }
            // Of the integers that fit, the side that beats a remote star takes its favourite.
            let remote = arena.nimber(arena.node(value).remote.into());
            let side = match arena.compare(value, remote)? {
                Some(Ordering::Greater) => Side::Left,
                Some(Ordering::Less) => Side::Right,
                _ => return Ok(Value::ZERO),
            };
            let theirs = &options[!side as usize];
            let most = theirs
                .iter()
                .map(|&option| arena.stop(option, side).seen_by(side).floor())
                .min()
                .unwrap_or_default();
            let candidate = arena.number(most.seen_by(side));
            for &option in theirs {
                if arena.is_as_good(!side, option, candidate)? {
                    return Ok(arena.number((&most - &1.into()).seen_by(side)));
                }
            }
            Ok(candidate)
        })
    }
}

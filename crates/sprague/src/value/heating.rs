//! Cooling, heating, overheating and the Norton product (Siegel, *Combinatorial Game Theory*,
//! chapter II).
//!
//! All four are one recursion on the canonical form, which pays a *bonus* for each move: G becomes
//! `{Left's options + bonus | Right's options - bonus}`, with the options treated in the same way.
//! They differ in the bonus, and in where the recursion stops.
//!
//! | Operation | Bonus | It stops at |
//! |---|---|---|
//! | Cooling by t | -t | A game whose temperature is below t, which becomes its mean; or an integer |
//! | Heating by t | t | A number, which stays as it is |
//! | Overheating from s to t | t | An integer n, which becomes n copies of s |
//! | The product with U | U plus any incentive of U | An integer n, which becomes n copies of U |

use std::cmp::Ordering;

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::followers::Recursion;
use crate::value::store::{Id, Store};
use crate::value::thermograph::Thermographs;

/// Where the recursion stops.
enum Stop {
    /// At a game that is frozen at this temperature.
    Frozen(Dyadic, Thermographs),
    Number,
    /// At an integer, which counts copies of this unit.
    Integer(Id),
}

struct Heating {
    /// What a move by each side may add to the game.
    bonuses: BySide<Vec<Id>>,
    stop: Stop,
}

impl Recursion for Heating {
    fn base_case(&mut self, game: Id, store: &mut Store) -> Result<Option<Id>, Exhausted> {
        match &mut self.stop {
            Stop::Frozen(tax, thermographs) => store.frozen(game, tax, thermographs),
            Stop::Number => Ok(store.node(game).is_number.then_some(game)),
            Stop::Integer(unit) => match store.as_number(game) {
                Some(count) if count.is_integer() => {
                    store.multiple(*unit, count.fraction().numerator).map(Some)
                }
                _ => Ok(None),
            },
        }
    }

    fn combine(&self, images: BySide<Vec<Id>>, store: &mut Store) -> Result<Id, Exhausted> {
        let mut options = BySide::<Vec<Id>>::default();
        for side in Side::BOTH {
            for &image in &images[side] {
                for &bonus in &self.bonuses[side] {
                    store.budget.spend(1)?;
                    options[side].push(store.add_within_limits(image, bonus)?);
                }
            }
        }
        store.game(&options.left, &options.right)
    }
}

impl Store {
    pub(super) fn cooled(&mut self, value: Id, by: Id) -> Result<Id, Exhausted> {
        let tax = match self.as_number(by) {
            Some(tax) if *tax >= Dyadic::from(-1) => tax.clone(),
            _ => return Err(Exhausted::BadTemperature),
        };
        if by == Id::ZERO {
            return Ok(value);
        }
        let bonus = self.negate(by)?;
        self.with_bonuses(value, vec![bonus], Stop::Frozen(tax, Thermographs::default()))
    }

    pub(super) fn heated(&mut self, value: Id, by: Id) -> Result<Id, Exhausted> {
        if by == Id::ZERO {
            return Ok(value);
        }
        self.with_bonuses(value, vec![by], Stop::Number)
    }

    pub(super) fn overheated(&mut self, value: Id, from: Id, to: Id) -> Result<Id, Exhausted> {
        self.with_bonuses(value, vec![to], Stop::Integer(from))
    }

    pub(super) fn norton_product(&mut self, value: Id, unit: Id) -> Result<Id, Exhausted> {
        if self.compare(unit, Id::ZERO)? != Some(Ordering::Greater) {
            return Err(Exhausted::UnitNotPositive);
        }
        match self.as_number(value) {
            // The incentives may cost far more than the copies.
            Some(count) if count.is_integer() => {
                return self.multiple(unit, count.fraction().numerator);
            }
            _ if self.as_number(unit) == Some(&Dyadic::ONE) => return Ok(value),
            _ => {}
        }
        if self.as_nus(unit).is_some_and(|nus| nus.ups == 0 && nus.star > 0) {
            self.check_followers(unit)?;
        }
        let mut bonuses = Vec::new();
        for side in Side::BOTH {
            for incentive in self.incentives(unit, side)? {
                bonuses.push(self.add_within_limits(unit, incentive)?);
            }
        }
        // A bonus that another beats would give only dominated options.
        let bonuses = self.undominated(Side::Left, &bonuses)?.to_vec();
        self.with_bonuses(value, bonuses, Stop::Integer(unit))
    }

    fn with_bonuses(&mut self, value: Id, left: Vec<Id>, stop: Stop) -> Result<Id, Exhausted> {
        let mut right = Vec::new();
        for &bonus in &left {
            right.push(self.negate(bonus)?);
        }
        self.image(value, &mut Heating { bonuses: BySide { left, right }, stop })
    }

    /// The number that `game` has become, if it freezes below the temperature `tax`.
    fn frozen(
        &mut self,
        game: Id,
        tax: &Dyadic,
        thermographs: &mut Thermographs,
    ) -> Result<Option<Id>, Exhausted> {
        if let Some(number) = self.as_number(game) {
            let temperature = Dyadic::from(-1).over_power_of_2(number.exponent());
            return Ok((number.is_integer() || temperature < *tax).then_some(game));
        }
        // No other game has a temperature below 0.
        if *tax <= Dyadic::ZERO {
            return Ok(None);
        }
        let (mean, temperature) = self.mean_and_temperature(game, thermographs)?;
        self.budget.hold(self.bytes() + thermographs.bytes)?;
        Ok((temperature < *tax).then(|| self.number(mean)))
    }
}

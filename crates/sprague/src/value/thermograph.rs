//! Thermographs, means and temperatures.
//!
//! At the temperature t, each move pays a tax of t. So a side's wall is the best of the opponent's
//! walls in its options, less t. Where the two walls meet the game freezes, and the mast starts.

use std::rc::Rc;

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::hash::Map;
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::store::{Id, Store};
use crate::value::wall::{Corner, Wall};

/// What a follower's thermograph takes while it is kept, besides its digits.
const THERMOGRAPH_BYTES: usize = 256;
const CORNER_BYTES: usize = 48;

/// A game's stops as it is cooled.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thermograph {
    /// Where the mast stands.
    pub mean: Dyadic,
    /// Where the mast starts. A number's is -1 over its denominator.
    pub temperature: Dyadic,
    /// The corners `(temperature, stop)` of Left's wall and Right's, from temperature 0 to the mast.
    pub walls: [Vec<(Dyadic, Dyadic)>; 2],
}

/// A thermograph from temperature 0 up.
struct Cooled {
    mean: Dyadic,
    temperature: Dyadic,
    walls: BySide<Wall>,
}

impl Cooled {
    /// `untaxed` is what each side can get by moving, as that side sees it.
    fn new(untaxed: &BySide<Wall>) -> Self {
        let taxed = |side: Side, tax: &Dyadic| &untaxed[side].stop_at(tax) - tax;
        let width = |tax: &Dyadic| &taxed(Side::Left, tax) + &taxed(Side::Right, tax);

        let turns = untaxed.left.turns_with(&untaxed.right);
        let (apart, met) = turns.split_at(turns.partition_point(|tax| width(tax) > Dyadic::ZERO));
        let temperature = match (apart.last(), met.first()) {
            (None, _) => Dyadic::ZERO,
            // The walls close at a rate of 1 if only one of them slopes, and otherwise of 2.
            (Some(last), Some(next)) if &width(last) - &width(next) == next - last => {
                last + &width(last)
            }
            (Some(last), _) => last + &width(last).over_power_of_2(1),
        };

        let walls = BySide::from_fn(|side| {
            let point = |tax: &Dyadic| Corner {
                temperature: tax.clone(),
                stop: taxed(side, tax).seen_by(side),
            };
            Wall::through(apart.iter().chain([&temperature]).map(point).collect())
        });
        Cooled { mean: taxed(Side::Left, &temperature), temperature, walls }
    }

    /// The wall that `side` faces after moving here, as `side` sees it. Its stop never falls.
    fn after_move_by(&self, side: Side) -> Wall {
        let seen = |corner: &Corner| Corner {
            temperature: corner.temperature.clone(),
            stop: corner.stop.seen_by(side),
        };
        Wall { corners: self.walls[!side].corners.iter().map(seen).collect() }
    }

    fn bytes(&self) -> usize {
        let mut bytes = THERMOGRAPH_BYTES;
        for corner in self.walls.left.corners.iter().chain(&self.walls.right.corners) {
            bytes += CORNER_BYTES + corner.temperature.bytes() + corner.stop.bytes();
        }
        bytes
    }
}

/// The thermographs of some forms' followers, kept for other forms that share them.
#[derive(Default)]
pub(crate) struct Thermographs {
    known: Map<Id, Rc<Cooled>>,
    pub(crate) bytes: usize,
}

impl Store {
    pub(crate) fn mean_and_temperature(
        &mut self,
        value: Id,
        kept: &mut Thermographs,
    ) -> Result<(Dyadic, Dyadic), Exhausted> {
        let owned = self.owned;
        let cooled = self.cool(value, &mut kept.known);
        // From here on their keeper counts them.
        kept.bytes += self.owned - owned;
        self.owned = owned;
        let cooled = cooled?;
        Ok((cooled.mean.clone(), cooled.temperature.clone()))
    }

    pub(crate) fn thermograph(&mut self, value: Id) -> Result<Thermograph, Exhausted> {
        let owned = self.owned;
        let cooled = self.cool(value, &mut Map::default());
        // The followers' thermographs count only while they are kept.
        self.owned = owned;
        let cooled = cooled?;
        let temperature = match self.as_number(value) {
            Some(number) => Dyadic::from(-1).over_power_of_2(number.exponent()),
            None => cooled.temperature.clone(),
        };
        let walls = Side::BOTH.map(|side| {
            let corners = cooled.walls[side].corners.iter().cloned();
            corners.map(|corner| (corner.temperature, corner.stop)).collect()
        });
        Ok(Thermograph { mean: cooled.mean.clone(), temperature, walls })
    }

    fn cool(
        &mut self,
        value: Id,
        known: &mut Map<Id, Rc<Cooled>>,
    ) -> Result<Rc<Cooled>, Exhausted> {
        if let Some(nus) = self.as_nus(value) {
            return Ok(Rc::new(Cooled {
                mean: nus.number.clone(),
                temperature: Dyadic::ZERO,
                walls: BySide::from_fn(|_| Wall::upright(nus.number.clone())),
            }));
        }
        if let Some(cooled) = known.get(&value) {
            return Ok(cooled.clone());
        }
        let untaxed = BySide::try_from_fn(|side| self.best_wall(value, side, known))?;
        let cooled = Rc::new(Cooled::new(&untaxed));
        self.owned += cooled.bytes();
        self.check_memory()?;
        known.insert(value, cooled.clone());
        Ok(cooled)
    }

    /// The best that `side` can get by a move at each temperature, before the tax.
    fn best_wall(
        &mut self,
        value: Id,
        side: Side,
        known: &mut Map<Id, Rc<Cooled>>,
    ) -> Result<Wall, Exhausted> {
        let mut best: Option<Wall> = None;
        for &option in &*self.options(value, side)? {
            let wall = Store::deeper(self, |store| store.cool(option, known))?.after_move_by(side);
            best = Some(match best {
                Some(best) => best.max(&wall),
                None => wall,
            });
        }
        Ok(best.expect("both sides can move in a game that is not a number"))
    }
}

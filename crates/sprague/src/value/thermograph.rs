//! Thermographs, means and temperatures.

use std::rc::Rc;

use crate::budget::Exhausted;
use crate::hash::Map;
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::store::{Id, Store};

/// The corners `(temperature, stop)` of a line that starts at temperature 0 and ends upright.
type Wall = Vec<(Dyadic, Dyadic)>;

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

/// A wall that never falls, with slopes of 0 and 1, at the temperature `at`.
fn height(wall: &Wall, at: &Dyadic) -> Dyadic {
    let next = wall.partition_point(|corner| corner.0 <= *at);
    let (from, height) = &wall[next - 1];
    match wall.get(next) {
        Some(corner) if corner.1 != *height => &(height + at) - from,
        _ => height.clone(),
    }
}

fn corners(a: &Wall, b: &Wall) -> Vec<Dyadic> {
    let mut corners = Vec::from_iter(a.iter().chain(b).map(|corner| corner.0.clone()));
    corners.sort();
    corners.dedup();
    corners
}

/// Drops the points at which a wall does not turn.
fn straighten(mut wall: Wall) -> Wall {
    wall.dedup();
    let turns = |at: usize| {
        at == 0
            || at + 1 == wall.len()
            || (wall[at - 1].1 == wall[at].1) != (wall[at].1 == wall[at + 1].1)
    };
    (0..wall.len()).filter(|&at| turns(at)).map(|at| wall[at].clone()).collect()
}

fn higher(a: Wall, b: Wall) -> Wall {
    let (mut wall, mut last) = (Wall::new(), (Dyadic::ZERO, Dyadic::ZERO));
    for at in corners(&a, &b) {
        let lead = &height(&a, &at) - &height(&b, &at);
        let crosses = lead.cmp(&Dyadic::ZERO) as i8 * last.1.cmp(&Dyadic::ZERO) as i8 == -1;
        for at in
            crosses.then(|| &last.0 + &last.1.clone().max(-&last.1)).into_iter().chain([at.clone()])
        {
            wall.push((at.clone(), height(&a, &at).max(height(&b, &at))));
        }
        last = (at, lead);
    }
    straighten(wall)
}

impl Store {
    pub(crate) fn thermograph(&mut self, value: Id) -> Result<Thermograph, Exhausted> {
        let owned = self.owned;
        let whole = self.cool(value, &mut Map::default());
        // The followers' thermographs count only while they are kept.
        self.owned = owned;
        let mut whole = (*whole?).clone();
        if let Some(number) = self.as_number(value) {
            whole.temperature = Dyadic::from(-1).over_power_of_2(number.exponent());
        }
        Ok(whole)
    }

    fn cool(
        &mut self,
        value: Id,
        known: &mut Map<Id, Rc<Thermograph>>,
    ) -> Result<Rc<Thermograph>, Exhausted> {
        if let Some(nus) = self.as_nus(value) {
            let wall = vec![(Dyadic::ZERO, nus.number.clone())];
            return Ok(Rc::new(Thermograph {
                mean: nus.number.clone(),
                temperature: Dyadic::ZERO,
                walls: [wall.clone(), wall],
            }));
        } else if let Some(known) = known.get(&value) {
            return Ok(known.clone());
        }
        // What each side can get before the tax, as that side sees it.
        let mut best = [Wall::new(), Wall::new()];
        for side in Side::BOTH {
            for &option in &*self.some_options(value, side, 0)? {
                let option = Store::deeper(self, |store| store.cool(option, known))?;
                let wall = option.walls[!side as usize]
                    .iter()
                    .map(|(at, stop)| (at.clone(), stop.seen_by(side)))
                    .collect();
                let so_far = std::mem::take(&mut best[side as usize]);
                best[side as usize] = if so_far.is_empty() { wall } else { higher(so_far, wall) };
            }
        }
        let taxed = |side: Side, at: &Dyadic| &height(&best[side as usize], at) - at;
        let width = |at: &Dyadic| &taxed(Side::Left, at) + &taxed(Side::Right, at);
        let mut open = corners(&best[0], &best[1]);
        let closed = open.split_off(open.partition_point(|at| width(at) > Dyadic::ZERO));
        let temperature = open.last().map_or(Dyadic::ZERO, |last| {
            let is_slow =
                closed.first().is_some_and(|next| &width(last) - &width(next) == next - last);
            last + &width(last).over_power_of_2(usize::from(!is_slow))
        });
        open.push(temperature.clone());
        let walls = Side::BOTH.map(|side| {
            straighten(open.iter().map(|at| (at.clone(), taxed(side, at).seen_by(side))).collect())
        });
        let thermograph =
            Rc::new(Thermograph { mean: taxed(Side::Left, &temperature), temperature, walls });
        let corners = thermograph.walls.iter().flatten();
        let bytes: usize = corners.map(|corner| 48 + corner.0.bytes() + corner.1.bytes()).sum();
        self.owned += 256 + bytes;
        self.check_memory()?;
        known.insert(value, thermograph.clone());
        Ok(thermograph)
    }
}

//! What is known of one canonical form, in the shape in which it adds up.

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::hash::{peak_bytes, Map};
use crate::outcome::Side;
use crate::value::{Dyadic, Id, Nus, Store, Thermographs};

const MOST_UPS_TRIED: i64 = 3;

#[derive(Clone)]
pub(super) struct Profile {
    pub(super) mean: Dyadic,
    pub(super) temperature: Dyadic,
    /// How far each side's worst stop falls short of the mean.
    pub(super) shortfall: BySide<Dyadic>,
    pub(super) is_switch: bool,
    pub(super) is_all_small: bool,
    /// For each side, and as it sees it, a lower bound on the atomic weight of an all-small game that
    /// the side likes no better than the form. Only an infinitesimal has one.
    pub(super) weight: Option<BySide<Dyadic>>,
    pub(super) extent: Extent,
}

/// How large a form is. Each count stops growing at `u64::MAX`.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// The positions in its game tree, where a number with ups and a nimber counts as one.
    pub(super) size: u64,
    /// At least the most moves that can be made in it, apart from those in numbers.
    pub(super) height: u64,
    /// The most binary places of a number that play can reach.
    pub(super) places: usize,
}

impl Extent {
    pub(super) fn of_nus(nus: &Nus) -> Self {
        // A move takes off an up and may add 1 to the nimber, so an up counts twice.
        let star = u64::try_from(nus.star).unwrap_or(u64::MAX);
        let height = star.saturating_add(2 * nus.ups.unsigned_abs());
        Extent { size: 1, height, places: nus.number.exponent() }
    }
}

/// Makes profiles, and remembers what forms with common followers can share.
#[derive(Default)]
pub(super) struct Profiler {
    extents: Map<Id, Extent>,
    thermographs: Thermographs,
}

impl Profiler {
    pub(super) fn bytes(&self) -> usize {
        peak_bytes(&self.extents) + self.thermographs.bytes
    }

    /// `form` must not be a number with ups and a nimber.
    pub(super) fn profile(&mut self, form: Id, store: &mut Store) -> Result<Profile, Exhausted> {
        let (mean, temperature) = self.mean_and_temperature(form, store)?;
        let extent = self.extent(form, store)?;
        let shortfall = BySide::from_fn(|side| (&mean - store.stop(form, !side)).seen_by(side));
        let mut is_switch = mean == Dyadic::ZERO;
        for side in Side::BOTH {
            let options = store.options(form, side)?;
            is_switch &= matches!(*options, [only] if store.as_number(only).is_some());
        }
        let atomic_weight = store.atomic_weight(form)?;
        let weight = match atomic_weight {
            Some(weight) => Some(BySide::from_fn(|side| number_below(weight, side, store))),
            None if mean == Dyadic::ZERO && temperature == Dyadic::ZERO => ups_below(form, store)?,
            None => None,
        };
        let is_all_small = atomic_weight.is_some();
        Ok(Profile { mean, temperature, shortfall, is_switch, is_all_small, weight, extent })
    }

    pub(super) fn mean_and_temperature(
        &mut self,
        form: Id,
        store: &mut Store,
    ) -> Result<(Dyadic, Dyadic), Exhausted> {
        let stop = store.stop(form, Side::Left);
        if stop == store.stop(form, Side::Right) {
            return Ok((stop.clone(), Dyadic::ZERO));
        }
        store.mean_and_temperature(form, &mut self.thermographs)
    }

    pub(super) fn extent(&mut self, form: Id, store: &mut Store) -> Result<Extent, Exhausted> {
        if let Some(nus) = store.as_nus(form) {
            return Ok(Extent::of_nus(nus));
        }
        if let Some(&known) = self.extents.get(&form) {
            return Ok(known);
        }
        let mut extent = Extent { size: 1, height: 1, places: 0 };
        for side in Side::BOTH {
            for &option in &*store.options(form, side)? {
                let below = Store::deeper(store, |store| self.extent(option, store))?;
                extent.size = extent.size.saturating_add(below.size);
                extent.height = extent.height.max(below.height.saturating_add(1));
                extent.places = extent.places.max(below.places);
            }
        }
        self.extents.insert(form, extent);
        Ok(extent)
    }
}

/// A number that `side` likes `game` at least as well as, as `side` sees it.
fn number_below(game: Id, side: Side, store: &Store) -> Dyadic {
    let worst_stop = store.stop(game, !side).seen_by(side);
    if store.as_number(game).is_some() {
        return worst_stop;
    }
    // A game passes every number short of its stop, but may be confused with the stop itself.
    &worst_stop.ceiling() - &Dyadic::ONE
}

/// For an infinitesimal that has no atomic weight, such as a tiny: a number of each side's ups that
/// the side likes no better, if there is one near 0.
fn ups_below(form: Id, store: &mut Store) -> Result<Option<BySide<Dyadic>>, Exhausted> {
    let below = BySide::try_from_fn(|side| {
        for count in (-MOST_UPS_TRIED..=0).rev() {
            let ups = if side == Side::Left { count } else { -count };
            let bound = store.nus(Nus { ups, ..Nus::default() });
            if store.is_as_good(side, form, bound)? {
                return Ok(Some(Dyadic::from(count)));
            }
        }
        Ok::<_, Exhausted>(None)
    })?;
    Ok(below.left.zip(below.right).map(|(left, right)| BySide { left, right }))
}

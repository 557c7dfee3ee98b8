//! What the profiles of a sum's terms prove about the sum, with no search.
//!
//! # Bounds on a stop
//!
//! These are stated for Left. Her worst stop is the Right stop.
//!
//! 1. Means add. The Right stop is at most the mean, and at least the mean less the greatest
//!    temperature, which is all that the first move can be worth.
//! 2. Left can answer each move in the part where it was made. So the Right stop of a sum is at least
//!    the sum of its parts' Right stops. All the switches together count as one part here, since
//!    their stops are known exactly (`switches.rs`).
//! 3. Right can start in any one part, and then answer in the same way. So the Right stop is at most
//!    that part's Right stop plus the Left stops of the others.
//!
//! The bounds meet if only switches are hot, or only one term is.
//!
//! # The two-ahead rule
//!
//! The atomic weights of all-small games add. At 2 or more Left wins whoever starts, and at 1 or more
//! she wins if she starts. An up weighs 1, and a nimber nothing. Any other infinitesimal is replaced by
//! some ups that are no better for her.
//!
//! Beside a *remote* star, which is a nimber beyond the height of the other parts, Left wins as the
//! second player just if their weight is at least 1.

use crate::by_side::BySide;
use crate::game::search::combination::{Combination, Multiple};
use crate::game::search::profile::Profile;
use crate::game::search::switches;
use crate::game::search::table::Table;
use crate::outcome::Side;
use crate::value::Dyadic;

#[derive(Clone)]
pub(super) struct Totals {
    /// Nothing is known of a position, so where there is one, the other fields prove nothing.
    pub(super) has_position: bool,
    pub(super) mean: Dyadic,
    hottest: Dyadic,
    /// How far the switches' stops are from their mean.
    pub(super) switch_lead: Dyadic,
    /// Over the other terms, the sum of each side's shortfalls, and the widest gap between two stops.
    shortfall: BySide<Dyadic>,
    widest: Dyadic,
    /// As in a [`Profile`], if every term has one.
    pub(super) weight: Option<BySide<Dyadic>>,
    star: u128,
    /// A nimber from which all are remote, unless some term is not all-small.
    remote: Option<u128>,
}

/// The least and the most that a stop can be.
pub(crate) struct StopBounds {
    pub(crate) least: Dyadic,
    pub(crate) most: Dyadic,
}

impl Table {
    pub(super) fn totals(&self, sum: &Combination) -> Totals {
        let mut totals = Totals {
            has_position: false,
            mean: Dyadic::ZERO,
            hottest: Dyadic::ZERO,
            switch_lead: switches::lead(&self.switches(sum)),
            shortfall: BySide::default(),
            widest: Dyadic::ZERO,
            weight: Some(BySide::default()),
            star: 0,
            remote: Some(2),
        };
        totals.add(sum, self);
        totals
    }

    /// The temperatures of the switches, the hottest first.
    pub(super) fn switches(&self, sum: &Combination) -> Vec<Dyadic> {
        let profiles = sum.shape.multiples.iter().filter_map(|copies| self.profile(copies.term));
        let switches = profiles.filter(|profile| profile.is_switch);
        let mut temperatures = Vec::from_iter(switches.map(|switch| switch.temperature.clone()));
        temperatures.sort_unstable_by(|a, b| b.cmp(a));
        temperatures
    }
}

impl Totals {
    /// Adds all that `sum` gives, except to `switch_lead`.
    pub(super) fn add(&mut self, sum: &Combination, table: &Table) {
        self.mean = &self.mean + &sum.number;
        self.star ^= sum.shape.star;
        self.remote =
            self.remote.map(|remote| remote + 2 * u128::from(sum.shape.ups.unsigned_abs()));
        if let Some(weight) = &mut self.weight {
            let ups = Dyadic::from(sum.shape.ups);
            *weight = BySide::from_fn(|side| &weight[side] + &ups.seen_by(side));
        }
        for &Multiple { term, count } in &sum.shape.multiples {
            match table.profile(term) {
                Some(profile) => self.add_copies(profile, count),
                None => self.has_position = true,
            }
        }
    }

    fn add_copies(&mut self, profile: &Profile, count: i32) {
        let copies = i64::from(count).abs();
        // Each side has the other's part in a game's negative.
        let add = |total: &BySide<Dyadic>, each: &BySide<Dyadic>| {
            BySide::from_fn(|side| {
                let each = if count < 0 { &each[!side] } else { &each[side] };
                &total[side] + &each.times(copies)
            })
        };
        self.weight = match (&self.weight, &profile.weight) {
            (Some(total), Some(each)) => Some(add(total, each)),
            _ => None,
        };
        let height = u128::from(profile.extent.height) * u128::from(count.unsigned_abs());
        let is_known = profile.is_all_small && profile.extent.height < u64::MAX;
        self.remote = self.remote.filter(|_| is_known).map(|remote| remote + height);
        self.mean = &self.mean + &profile.mean.times(count.into());
        if profile.temperature > self.hottest {
            self.hottest = profile.temperature.clone();
        }
        if !profile.is_switch {
            self.shortfall = add(&self.shortfall, &profile.shortfall);
            let width = &profile.shortfall.left + &profile.shortfall.right;
            self.widest = width.max(self.widest.clone());
        }
    }

    /// Bounds on the worst stop of `side`.
    pub(super) fn worst_stop(&self, side: Side) -> Option<StopBounds> {
        if self.has_position {
            return None;
        }
        let mean = self.mean.seen_by(side);
        let by_answering = &self.shortfall[side] + &self.switch_lead;
        let least = &mean - (&by_answering).min(&self.hottest);
        let first_move = (&self.widest - &self.switch_lead).max(self.switch_lead.clone());
        let by_starting = &first_move - &self.shortfall[!side];
        let most = &mean - &by_starting.max(Dyadic::ZERO);
        Some(StopBounds { least, most })
    }

    /// Whether `side` wins as the second player, if the totals tell.
    pub(super) fn decide(&self, side: Side) -> Option<bool> {
        self.decide_for_all_stars(side).or_else(|| self.decide_by_remote_star(side))
    }

    /// For a sum that its stops and its weight leave open.
    fn decide_by_remote_star(&self, side: Side) -> Option<bool> {
        let weight = self.weight.as_ref()?;
        if self.has_position || self.star < self.remote? {
            None
        } else if weight[side] >= Dyadic::ONE {
            Some(true)
        } else if weight[!side] >= Dyadic::ZERO {
            Some(false)
        } else {
            None
        }
    }

    /// As [`Totals::decide`], but only if the answer holds with any other nimber too.
    pub(super) fn decide_for_all_stars(&self, side: Side) -> Option<bool> {
        let stop = self.worst_stop(side)?;
        if stop.least > Dyadic::ZERO {
            return Some(true);
        }
        if stop.most < Dyadic::ZERO {
            return Some(false);
        }
        // With infinitesimal terms the bounds are exact, so the sum's number is 0.
        let weight = self.weight.as_ref()?;
        if weight[side] >= Dyadic::from(2) {
            Some(true)
        } else if weight[!side] >= Dyadic::ONE {
            Some(false)
        } else {
            None
        }
    }
}

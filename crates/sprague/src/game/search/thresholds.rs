//! Which numbers and which nimbers win beside a sum. Each answer is a series of questions about who
//! wins, and lets a game with very many moves find the winning ones by their values.

use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::search::combination::Combination;
use crate::game::search::totals::StopBounds;
use crate::game::search::whole::Whole;
use crate::outcome::Side;
use crate::value::Dyadic;

/// Rather than ask about more nimbers than this, it works out the value, which needs few.
const MOST_NIMBERS_ASKED: u64 = 1 << 12;

/// A sum whose hot terms have more positions than this between them is not searched for its stops.
const MOST_POSITIONS_FOR_STOPS: u64 = 1 << 16;

/// The nimbers that, added to a game, let one side win as the second player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::game) struct WinningStars {
    /// Whether all but the exceptions do.
    pub(in crate::game) others_win: bool,
    /// The few for which it is the other way.
    pub(in crate::game) exceptions: Vec<u128>,
}

impl WinningStars {
    /// `wins` says if a game wins with a nimber in the place of its own `star`. It must give one
    /// answer from `remote` up.
    fn ask(
        star: u128,
        remote: u64,
        mut wins: impl FnMut(&Combination) -> Result<bool, Error>,
    ) -> Result<Self, Error> {
        let others_win = wins(&Combination::nimber(star ^ u128::from(remote)))?;
        let mut exceptions = Vec::new();
        for near in 0..u128::from(remote) {
            if wins(&Combination::nimber(star ^ near))? != others_win {
                exceptions.push(star ^ near);
            }
        }
        Ok(WinningStars { others_win, exceptions })
    }

    /// The same for the game with `star` added to it.
    pub(in crate::game) fn beside(&self, star: u128) -> Self {
        let exceptions = self.exceptions.iter().map(|exception| exception ^ star).collect();
        WinningStars { others_win: self.others_win, exceptions }
    }
}

impl Whole {
    /// The answer that `side` gets as the second player whatever nimber is added, if the totals tell.
    pub(in crate::game) fn decide_for_all_stars(
        &mut self,
        side: Side,
        context: &mut Context,
    ) -> Result<Option<bool>, Error> {
        if let Some(answer) = self.decide_by_near_numbers(side, &Combination::default(), context)? {
            return Ok(Some(answer));
        }
        self.open_near_numbers(context)?;
        Ok(self.totals.decide_for_all_stars(side))
    }

    /// A nimber from which all have the same effect on `sum` without its own nimber.
    fn remote_for(&self, sum: &Combination) -> u64 {
        if !sum.has_terms() {
            // Only `^*` and 0 differ from the same ups with any other nimber.
            return 2;
        }
        self.search.height(sum).saturating_add(2 * sum.shape.ups.unsigned_abs())
    }

    /// About how many questions [`Whole::winning_stars`] takes.
    pub(in crate::game) fn nimbers_to_ask(&self) -> u64 {
        self.remote_for(&self.sum).min(MOST_NIMBERS_ASKED)
    }

    pub(in crate::game) fn winning_stars(
        &mut self,
        side: Side,
        context: &mut Context,
    ) -> Result<WinningStars, Error> {
        if let Some(others_win) = self.decide_for_all_stars(side, context)? {
            return Ok(WinningStars { others_win, exceptions: Vec::new() });
        }
        let mut star = self.sum.shape.star;
        let mut remote = self.remote_for(&self.sum);
        if remote > MOST_NIMBERS_ASKED || (self.terms_value.is_some() && self.sum.has_terms()) {
            let value = self.value(context)?.split(context.arena());
            star = value.star;
            remote = value.remote(context.arena())?;
        }
        WinningStars::ask(star, remote, |nimber| self.terms_win_second(side, nimber, context))
    }

    /// The nimbers that `side` likes at least as well as `change`, which has no position.
    pub(in crate::game) fn stars_as_good(
        &mut self,
        side: Side,
        change: &Combination,
        context: &mut Context,
    ) -> Result<WinningStars, Error> {
        let mut star = change.shape.star;
        let mut remote = self.remote_for(change);
        if remote > MOST_NIMBERS_ASKED {
            let value = self.value_of(change, context)?.split(context.arena());
            star = value.star;
            remote = value.remote(context.arena())?;
        }
        WinningStars::ask(star, remote, |nimber| self.is_as_good(side, nimber, change, context))
    }

    /// The mean after `change`, as `side` sees it. There must be no position.
    pub(in crate::game) fn mean(&self, side: Side, change: &Combination) -> Dyadic {
        self.totals_after(change).mean.seen_by(side)
    }

    /// Whether [`Whole::worst_stop`] is sure to be quick.
    pub(in crate::game) fn has_cheap_stops(&self) -> bool {
        let mut hot_terms = 0;
        let mut positions = 1u64;
        for copies in &self.sum.shape.multiples {
            let Some(profile) = self.search.table.profile(copies.term) else { return false };
            if profile.temperature > Dyadic::ZERO {
                let count = copies.count.unsigned_abs();
                hot_terms += u64::from(count);
                positions = positions.saturating_mul(profile.extent.size.saturating_pow(count));
            }
        }
        hot_terms <= 1 || positions <= MOST_POSITIONS_FOR_STOPS
    }

    /// The worst stop of `side` after `change`, without the parts that are near numbers. There must
    /// be no position. It halves the gap between the bounds until they meet.
    pub(in crate::game) fn worst_stop(
        &mut self,
        side: Side,
        change: &Combination,
        context: &mut Context,
    ) -> Result<Dyadic, Error> {
        let StopBounds { least, most } = self.stop_bounds(side, change);
        if least == most {
            return Ok(least);
        }
        // The stop is the sum's number plus a multiple of `step`. Only the multiple is unknown.
        let sum = self.sum.plus(change)?;
        let table = &self.search.table;
        let profiles = sum.shape.multiples.iter().filter_map(|copies| table.profile(copies.term));
        let places = profiles.map(|profile| profile.extent.places).max().unwrap_or(0);
        let step = Dyadic::ONE.over_power_of_2(places);
        let number = sum.number.seen_by(side);
        let mut reached = (&least - &number).floor_to(places);
        let mut missed = &(&most - &number).floor_to(places) + &step;
        while &reached + &step < missed {
            let middle = (&reached + &missed).over_power_of_2(1).floor_to(places);
            // Half a step short of the middle, no infinitesimal can tip the answer.
            let handicap = &(&number + &middle) - &step.over_power_of_2(1);
            let handicapped = change.minus(&handicap.seen_by(side).into())?;
            if self.terms_win_second(side, &handicapped, context)? {
                reached = middle;
            } else {
                missed = middle;
            }
        }
        Ok(&number + &reached)
    }
}

//! Says which of one side's moves in a sum win, and finds a best move: one that wins if any does, and
//! that no other beats in the whole sum.
//!
//! Games are only partly ordered, so the best of each part's best can still lose to another move of
//! some part. One judge must therefore see the moves of all the parts. It keeps a *leader*, and
//! replaces it by a move of a higher [`Rank`], or by a better move of the same rank. A move that
//! beats the last leader would have replaced every earlier one, so one pass is enough. To compare two
//! moves takes only the parts that they are made in, since the rest of the sum cancels.
//!
//! An impartial part can have too many moves to show. But all moves in such parts leave sums that
//! differ only by a nimber, so none beats another. It is enough to show one from each part, a
//! winning one if possible, and at the end to look for one that beats the leader. If there is one it
//! is a best move, since whatever beat it would beat the leader too.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::search::{Combination, StopBounds, Whole, WinningStars};
use crate::game::terms::{NearNumber, Terms};
use crate::hash::Map;
use crate::outcome::Side;
use crate::value::{Dyadic, Mixed};

const STEPS_PER_MOVE: usize = 64;

/// A total order that agrees with the order of games, and spares most comparisons.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    wins: bool,
    /// As the mover sees them, the stops if the opponent goes on and if the mover does. Where stops
    /// are dear, it has the mean alone.
    measures: [Dyadic; 2],
}

struct Leader {
    change: Combination,
    rank: Rank,
}

/// What a [`Judge`] says of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ruling {
    /// Whether the move wins.
    pub wins: bool,
    /// Whether it is the best so far. It never is unless the judge [seeks](Judge::seeks_best) that.
    pub leads: bool,
}

/// Weighs one side's moves in a [`Sum`](crate::game::Sum), each by what it makes of its own part. A
/// game meets one only if it overrides [`Partisan::judge_moves`](crate::game::Partisan::judge_moves).
pub struct Judge<'a> {
    whole: &'a mut Whole,
    side: Side,
    seeks_best: bool,
    ranks_by_stops: bool,
    leader: Option<Leader>,
    /// Whether each change so far wins. Those with no terms are too cheap to keep.
    weighed: Map<Combination, bool>,
    weighed_bytes: usize,
    winning_stars: Option<WinningStars>,
    /// The near numbers among the terms of the part whose moves it is being shown.
    near_numbers: &'a [Rc<dyn NearNumber>],
}

impl fmt::Debug for Judge<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Judge").field("side", &self.side).finish_non_exhaustive()
    }
}

impl<'a> Judge<'a> {
    pub(super) fn of_wins(whole: &'a mut Whole, side: Side) -> Self {
        Judge {
            whole,
            side,
            seeks_best: false,
            ranks_by_stops: false,
            leader: None,
            weighed: Map::default(),
            weighed_bytes: 0,
            winning_stars: None,
            near_numbers: &[],
        }
    }

    /// To rank moves takes the value of every term, though not that of their sum.
    pub(super) fn of_best(
        whole: &'a mut Whole,
        side: Side,
        context: &mut Context,
    ) -> Result<Self, Error> {
        whole.open_near_numbers(context)?;
        whole.value_positions(context)?;
        let ranks_by_stops = whole.has_cheap_stops();
        Ok(Judge { seeks_best: true, ranks_by_stops, ..Judge::of_wins(whole, side) })
    }

    pub(super) fn turn_to(&mut self, part: &'a Terms) {
        self.near_numbers = &part.near_numbers;
    }

    /// Whose moves it weighs.
    pub fn side(&self) -> Side {
        self.side
    }

    /// Whether it wants a best move, and so needs to see only those that may be best. Otherwise it
    /// wants the winning moves.
    pub fn seeks_best(&self) -> bool {
        self.seeks_best
    }

    /// Weighs a move that turns `before` into `after`. Both may leave out whatever the move does not
    /// touch.
    pub fn weigh(
        &mut self,
        before: &Terms,
        after: &Terms,
        context: &mut Context,
    ) -> Result<Ruling, Error> {
        let before = self.whole.combine(before, context)?;
        let after = self.whole.combine(after, context)?;
        self.weigh_change(after.minus(&before)?, context)
    }

    /// Weighs a move that adds a nimber to the sum.
    pub(super) fn weigh_star(
        &mut self,
        star: u128,
        context: &mut Context,
    ) -> Result<Ruling, Error> {
        self.weigh_change(Combination::nimber(star), context)
    }

    fn weigh_change(
        &mut self,
        mut change: Combination,
        context: &mut Context,
    ) -> Result<Ruling, Error> {
        context.budget().spend(STEPS_PER_MOVE + change.bytes())?;
        if self.seeks_best {
            change = self.whole.without_positions(&change, context)?;
        }
        if let Some(&wins) = self.weighed.get(&change) {
            return Ok(Ruling { wins, leads: false });
        }
        let wins = self.whole.wins_second(self.side, &change, context)?;
        if change.has_terms() {
            // A table that grows by doubling may be half empty.
            self.weighed_bytes += 2 * change.bytes();
            self.weighed.insert(change.clone(), wins);
        }
        self.whole.hold(self.weighed_bytes, context)?;
        let leads = self.seeks_best && self.challenge(change, wins, context)?;
        Ok(Ruling { wins, leads })
    }

    fn rank(
        &mut self,
        change: &Combination,
        wins: bool,
        context: &mut Context,
    ) -> Result<Rank, Error> {
        if !self.ranks_by_stops {
            return Ok(Rank { wins, measures: [self.whole.mean(self.side, change), Dyadic::ZERO] });
        }
        let worst = self.whole.worst_stop(self.side, change, context)?;
        let best = -&self.whole.worst_stop(!self.side, change, context)?;
        Ok(Rank { wins, measures: [worst, best] })
    }

    fn challenge(
        &mut self,
        change: Combination,
        wins: bool,
        context: &mut Context,
    ) -> Result<bool, Error> {
        let rank = self.rank(&change, wins, context)?;
        let is_better = match &self.leader {
            None => true,
            Some(leader) if rank == leader.rank => {
                self.whole.is_as_good(self.side, &change, &leader.change, context)?
                    && !self.whole.is_as_good(self.side, &leader.change, &change, context)?
            }
            Some(leader) => rank > leader.rank,
        };
        if is_better {
            self.leader = Some(Leader { change, rank });
        }
        Ok(is_better)
    }

    /// Whether the leader is safe from every move that differs from it only by a nimber. Such a move
    /// is confused with it and has its stops, so could take the lead only by winning in its place.
    pub(crate) fn leader_holds_against_nimbers(&self) -> bool {
        let holds = |Rank { wins, measures }: &Rank| *wins || measures[0] < Dyadic::ZERO;
        self.leader.as_ref().is_some_and(|leader| holds(&leader.rank))
    }

    /// The value of the whole sum after the best move so far.
    pub(crate) fn value_after_leader(
        &mut self,
        context: &mut Context,
    ) -> Result<Option<Mixed>, Error> {
        let Some(leader) = &self.leader else { return Ok(None) };
        self.whole.value_after(&leader.change, context).map(Some)
    }

    /// The canonical form of some terms.
    pub(super) fn value_of(
        &mut self,
        terms: &Terms,
        context: &mut Context,
    ) -> Result<Mixed, Error> {
        let sum = self.whole.combine(terms, context)?;
        self.whole.value_of(&sum, context)
    }
}

/// For impartial parts.
impl Judge<'_> {
    /// About how many questions [`Judge::winning_stars`] would take now.
    pub(super) fn nimbers_to_ask(&mut self, context: &mut Context) -> Result<u64, Error> {
        if self.winning_stars.is_some()
            || self.whole.decide_for_all_stars(self.side, context)?.is_some()
        {
            return Ok(0);
        }
        Ok(self.whole.nimbers_to_ask())
    }

    /// Whether a move wins that adds a nimber to the sum.
    pub(super) fn wins_by_adding(
        &mut self,
        star: u128,
        context: &mut Context,
    ) -> Result<bool, Error> {
        self.whole.wins_second(self.side, &Combination::nimber(star), context)
    }

    /// The nimbers that win in the place of a part that is worth `grundy`.
    pub(super) fn winning_stars(
        &mut self,
        grundy: u128,
        context: &mut Context,
    ) -> Result<WinningStars, Error> {
        let stars = match self.winning_stars.take() {
            Some(known) => known,
            None => self.whole.winning_stars(self.side, context)?,
        };
        Ok(self.winning_stars.insert(stars).beside(grundy))
    }

    /// For a part that is worth `grundy`, and whose move to `shown` has been weighed: the nimbers that
    /// would be at least as good as the leader, unless none can be better.
    pub(super) fn better_stars(
        &mut self,
        grundy: u128,
        shown: u128,
        context: &mut Context,
    ) -> Result<Option<WinningStars>, Error> {
        let wins = self.wins_by_adding(grundy ^ shown, context)?;
        let rank = self.rank(&Combination::nimber(grundy ^ shown), wins, context)?;
        let Some(leader) = &self.leader else { return Ok(None) };
        // A nimber changes no stop, and the move shown wins if any of its part does.
        if leader.change.is_nimber() || rank < leader.rank {
            return Ok(None);
        }
        Ok(Some(self.whole.stars_as_good(self.side, &leader.change, context)?.beside(grundy)))
    }
}

/// For parts that are near numbers.
impl Judge<'_> {
    /// What the part's [`Partisan::terms`](crate::game::Partisan::terms) made, with all that it has
    /// worked out since.
    pub(crate) fn near_number<N: NearNumber>(&self) -> Option<Rc<N>> {
        let near: Rc<dyn Any> = self.near_numbers.first()?.clone();
        near.downcast().ok()
    }

    /// Bounds on the side's worst stop in all the sum but `near`.
    pub(crate) fn worst_stop_beside(
        &mut self,
        near: &Rc<dyn NearNumber>,
        must_meet: bool,
        context: &mut Context,
    ) -> Result<StopBounds, Error> {
        self.whole.worst_stop_beside(self.side, near, must_meet, context)
    }

    /// Whether a move wins that turns `near` into `after`.
    pub(crate) fn wins_by_leaving(
        &mut self,
        near: &Rc<dyn NearNumber>,
        after: &Terms,
        context: &mut Context,
    ) -> Result<bool, Error> {
        let after = self.whole.combine(after, context)?;
        self.whole.wins_second_without(self.side, near, &after, context)
    }

    /// A game that a winning move must make `before` at least as good as, if one is at hand.
    pub(crate) fn target(
        &mut self,
        before: &Terms,
        context: &mut Context,
    ) -> Result<Option<Mixed>, Error> {
        let before = self.whole.combine(before, context)?;
        self.whole.target(&before, context)
    }
}

//! Finds a best move: one that wins if any does, and that no other beats in the whole sum.
//!
//! Games are only partly ordered, so the best of each part's best can still lose to another move of
//! some part. One judge must therefore see the moves of all the parts. It keeps a *leader*, and
//! replaces it by a move of a higher [`Rank`], or by a better move of the same rank. A move that
//! beats the last leader would have replaced every earlier one, so one pass is enough.
//!
//! An impartial part can have too many moves to show. But all moves in such parts leave sums that
//! differ only by a nimber, so none beats another. It is enough to show one from each part, a
//! winning one if possible, and at the end to look for one that beats the leader. If there is one it
//! is a best move, since whatever beat it would beat the leader too.

use crate::budget::Exhausted;
use crate::outcome::Side;
use crate::value::arena::Arena;
use crate::value::dyadic::Dyadic;
use crate::value::mixed::{Mixed, WinningStars};

/// A total order that agrees with the order of games, and spares most comparisons.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    wins: bool,
    /// As the mover sees them: if the opponent goes on, and if the mover does.
    stops: [Dyadic; 2],
}

/// Weighs one side's moves, each by the value of the whole sum that it leaves. It keeps as its
/// leader a move that wins if any has, and that no move so far beats.
///
/// ```
/// use sprague::{value::{Arena, Judge}, Side};
/// let mut arena = Arena::default();
/// let mut judge = Judge::new(Side::Left);
/// let [up, one] = ["^", "1"].map(|text| arena.parse(text).unwrap().into());
/// assert_eq!(judge.prefers(one, &mut arena), Ok(true));
/// assert_eq!(judge.prefers(up, &mut arena), Ok(false));
/// ```
#[derive(Debug)]
pub struct Judge {
    side: Side,
    leader: Option<(Mixed, Rank)>,
}

impl Judge {
    /// A judge who has seen no move yet.
    pub fn new(side: Side) -> Self {
        Judge { side, leader: None }
    }

    /// Whose moves it weighs.
    pub fn side(&self) -> Side {
        self.side
    }

    fn rank(&self, after: Mixed, arena: &mut Arena) -> Result<Rank, Exhausted> {
        let side = self.side;
        let wins = !after.outcome(arena)?.wins_first(!side);
        let stop = |starter| arena.try_stop(after.game, starter).map(|stop| stop.seen_by(side));
        Ok(Rank { wins, stops: [stop(!side)?, stop(side)?] })
    }

    fn challenge(
        &mut self,
        after: Mixed,
        rank: Rank,
        arena: &mut Arena,
    ) -> Result<bool, Exhausted> {
        let is_better = match &self.leader {
            None => true,
            Some((leader, leading)) if rank == *leading => {
                after != *leader && after.is_as_good(self.side, *leader, arena)?
            }
            Some((_, leading)) => rank > *leading,
        };
        if is_better {
            self.leader = Some((after, rank));
        }
        Ok(is_better)
    }

    /// Weighs a move, and says whether it takes the lead.
    pub fn prefers(&mut self, after: Mixed, arena: &mut Arena) -> Result<bool, Exhausted> {
        let after = after.split(arena);
        let rank = self.rank(after, arena)?;
        self.challenge(after, rank, arena)
    }

    /// Weighs some moves. Returns those that win, and the leader if it is now one of them.
    #[allow(clippy::type_complexity)] // A list and a choice from it.
    pub(crate) fn weigh_all<M: Clone>(
        &mut self,
        moves: Vec<(M, Mixed)>,
        arena: &mut Arena,
    ) -> Result<(Vec<M>, Option<(M, Mixed)>), Exhausted> {
        let mut winners = Vec::new();
        let mut best = None;
        for (each, after) in moves {
            let after = after.split(arena);
            let rank = self.rank(after, arena)?;
            if rank.wins {
                winners.push(each.clone());
            }
            if self.challenge(after, rank, arena)? {
                best = Some((each, after));
            }
        }
        Ok((winners, best))
    }

    /// For an impartial part beside `rest`, whose move to the nimber `shown` has been weighed: the
    /// nimbers that would be at least as good as the leader, unless none can be better.
    pub(crate) fn better_stars(
        &self,
        rest: Mixed,
        shown: u128,
        arena: &mut Arena,
    ) -> Result<Option<WinningStars>, Exhausted> {
        let Some((leader, leading)) = &self.leader else { return Ok(None) };
        let after = Mixed { star: rest.star ^ shown, ..rest }.split(arena);
        // A nimber changes no stop, and the move shown wins if any of its part does.
        if after.game == leader.game || self.rank(after, arena)? < *leading {
            return Ok(None);
        }
        rest.subtract(*leader, arena)?.winning_stars(self.side, arena).map(Some)
    }
}

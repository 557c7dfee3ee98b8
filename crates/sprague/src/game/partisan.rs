//! Games in which the players' moves differ, and the search that finds their canonical forms.

use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::followers::{Followers, Options, MOVE_COST};
use crate::game::position::Game;
use crate::game::tally::Tally;
use crate::outcome::{Outcome, Side};
use crate::value::{Arena, Judge, Mixed, Value};

/// A game in which the players' moves differ, under normal play.
///
/// Only [`Partisan::allows`] is needed. The next two methods search from the rules unless a theorem
/// overrides them, and the others follow. All fail if the rules do, on a cycle, or at a limit.
///
/// ```
/// use sprague::game::{Context, Error, Game, Partisan};
/// use sprague::{Outcome, Side};
///
/// /// Left takes one counter, and Right two.
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct Heap(u32);
///
/// impl Game for Heap {
///     type Move = u32;
///
///     fn moves(&self) -> impl Iterator<Item = u32> {
///         1..=self.0.min(2)
///     }
///
///     fn play(&self, taken: &u32) -> Result<Self, Error> {
///         Ok(Heap(self.0 - taken))
///     }
/// }
///
/// impl Partisan for Heap {
///     fn allows(&self, side: Side, taken: &u32) -> bool {
///         (side == Side::Left) == (*taken == 1)
///     }
/// }
///
/// let context = &mut Context::default();
/// let value = Heap(2).value(context)?;
/// assert_eq!(value.text(context.arena(), 100)?.unwrap(), "{1|0}");
/// assert_eq!(Heap(2).outcome(context)?, Outcome::Next);
/// assert_eq!(Heap(2).winning_moves(Side::Right, context)?, [2]);
/// # Ok::<(), Error>(())
/// ```
pub trait Partisan: Game {
    /// Whether `side` may make one of the position's moves.
    fn allows(&self, side: Side, played: &Self::Move) -> bool;

    /// The value, in the context's arena.
    fn value(&self, context: &mut Context) -> Result<Mixed, Error> {
        context.with_memo(|followers: &mut Followers<Self, Value>, context| {
            let parts = self.parts();
            for part in &parts {
                followers.visit(part, context, canonical_form)?;
            }
            Ok(total(&parts, followers, context.arena())?.into())
        })
    }

    /// Tallies the moves with which the judge's side wins when `rest` stands beside the position,
    /// and shows the judge every move that may be best. Returns the last one that it preferred.
    fn judge_moves(
        &self,
        rest: Mixed,
        judge: &mut Judge,
        tally: &mut Tally<Self::Move>,
        context: &mut Context,
    ) -> Result<Option<Self::Move>, Error> {
        let side = judge.side();
        let mut best = None;
        for played in self.moves().filter(|played| self.allows(side, played)) {
            context.budget().spend(MOVE_COST)?;
            let after = self.play(&played)?.value(context)?.add(rest, context.arena())?;
            // A theorem's numbers go into the arena unchecked.
            context.arena().store.check_memory()?;
            // One at a time, since there may be more moves than the memory holds.
            let (win, leader) = judge.weigh_all(vec![(played, after)], context.arena())?;
            tally.add(win)?;
            if let Some((played, _)) = leader {
                best = Some(played);
            }
        }
        Ok(best)
    }

    /// Who wins.
    fn outcome(&self, context: &mut Context) -> Result<Outcome, Error> {
        Ok(self.value(context)?.outcome(context.arena())?)
    }

    /// Every move with which `side` wins.
    fn winning_moves(&self, side: Side, context: &mut Context) -> Result<Vec<Self::Move>, Error> {
        let mut tally = context.tally_of_all();
        self.judge_moves(Mixed::default(), &mut Judge::new(side), &mut tally, context)?;
        Ok(tally.into_listed())
    }

    /// A move of `side` that wins if any does, and that no other beats. There is none only if
    /// `side` cannot move.
    fn best_move(&self, side: Side, context: &mut Context) -> Result<Option<Self::Move>, Error> {
        self.judge_moves(Mixed::default(), &mut Judge::new(side), &mut Tally::new(0), context)
    }
}

fn total<G: Game>(
    parts: &[G],
    known: &Followers<G, Value>,
    arena: &mut Arena,
) -> Result<Value, Error> {
    let mut sum = Value::ZERO;
    for part in parts {
        sum = arena.add(sum, known.0[part])?;
    }
    Ok(sum)
}

fn canonical_form<G: Partisan>(
    position: &G,
    options: &Options<G>,
    known: &Followers<G, Value>,
    context: &mut Context,
) -> Result<Value, Error> {
    let arena = context.arena();
    let mut left = Vec::new();
    let mut right = Vec::new();
    for (played, parts) in options {
        let value = total(parts, known, arena)?;
        if position.allows(Side::Left, played) {
            left.push(value);
        }
        if position.allows(Side::Right, played) {
            right.push(value);
        }
    }
    Ok(arena.game(&left, &right)?)
}

impl Context {
    /// The arena that holds the values of partisan games. It is made when it is first needed.
    pub fn arena(&mut self) -> &mut Arena {
        let at = self.place_of::<Arena>().unwrap_or_else(|| {
            self.memos.push(Box::new(Arena::new(self.budget.clone())));
            self.memos.len() - 1
        });
        let arena: &mut Arena = self.memos[at].downcast_mut().expect("this memo is the arena");
        if std::mem::take(&mut self.is_renewed) {
            *arena.budget() = self.budget.clone();
        }
        arena
    }
}

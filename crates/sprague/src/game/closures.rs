//! A partisan game from two closures, which list each player's options.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::budget::Budget;
use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::partisan::{is_small, is_valued, Partisan};
use crate::game::position::Game;
use crate::game::terms::Terms;
use crate::outcome::Side;
use crate::pruned::{Options, RulesError, Search};

type Listing<P> = dyn Fn(&P, Side) -> Result<Vec<Vec<P>>, String> + Send + Sync;

/// The rules of a partisan game. Each option is a list of independent parts, as for a
/// [`Solver`](crate::rules::Solver). Its positions have all the methods of [`Partisan`].
///
/// ```
/// use sprague::game::{Context, Partisan, PartisanRules};
/// use sprague::{Outcome, Side};
///
/// // Left takes one counter, and Right two.
/// let take = |count: u32| move |heap: &u32| heap.checked_sub(count).map(|left| [left]);
/// let rules = PartisanRules::new(take(1), take(2));
/// let (heap, context) = (rules.position([2]), &mut Context::default());
/// assert_eq!(heap.value(context)?.text(context.arena(), 100)?.unwrap(), "{1|0}");
/// assert_eq!(heap.outcome(context)?, Outcome::Next);
/// assert_eq!(heap.best_move(Side::Right, context)?.unwrap().leaves, [0]);
/// # Ok::<(), sprague::game::Error>(())
/// ```
pub struct PartisanRules<P>(Arc<Listing<P>>);

/// A sum of positions under some [`PartisanRules`], where there is an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PartisanPosition<P> {
    rules: PartisanRules<P>,
    parts: Vec<P>,
}

/// A move in a [`PartisanPosition`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PartisanMove<P> {
    /// Who makes it.
    pub side: Side,
    /// The place of the part in which it is made.
    pub part: usize,
    /// What it leaves of that part.
    pub leaves: Vec<P>,
    /// A listing cannot fail, so a failure stands for all the part's moves until it is played.
    failure: Option<Arc<str>>,
}

impl<P> PartisanRules<P> {
    /// Takes Left's options and Right's.
    pub fn new<L, R>(
        left: impl Fn(&P) -> L + Send + Sync + 'static,
        right: impl Fn(&P) -> R + Send + Sync + 'static,
    ) -> Self
    where
        L: IntoIterator<Item: IntoIterator<Item = P>>,
        R: IntoIterator<Item: IntoIterator<Item = P>>,
    {
        Self::fallible(move |position, side| {
            Ok(match side {
                Side::Left => left(position).into_iter().map(Vec::from_iter).collect(),
                Side::Right => right(position).into_iter().map(Vec::from_iter).collect(),
            })
        })
    }

    /// Takes either side's options from one closure, which may fail with a message. A question
    /// whose answer depends on those options then ends with [`Error::Rules`].
    pub fn fallible(
        options: impl Fn(&P, Side) -> Result<Vec<Vec<P>>, String> + Send + Sync + 'static,
    ) -> Self {
        PartisanRules(Arc::new(options))
    }

    /// The sum of some parts.
    pub fn position(&self, parts: impl IntoIterator<Item = P>) -> PartisanPosition<P> {
        PartisanPosition { rules: self.clone(), parts: Vec::from_iter(parts) }
    }
}

impl<P> Clone for PartisanRules<P> {
    fn clone(&self) -> Self {
        PartisanRules(self.0.clone())
    }
}

impl<P> fmt::Debug for PartisanRules<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PartisanRules").finish_non_exhaustive()
    }
}

/// Rules equal only their clones, so that two games can share a context.
impl<P> PartialEq for PartisanRules<P> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<P> Eq for PartisanRules<P> {}

impl<P> Hash for PartisanRules<P> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<P: Clone + Eq + Hash> PartisanPosition<P> {
    /// Some positions that play can reach, each of which leads to the next and the last to the first.
    /// It shows the cause of an [`Error::Cycle`], and is empty if all play ends.
    pub fn cycle(&self, budget: &mut Budget) -> Result<Vec<P>, Error> {
        match Search::default().table(&mut EitherSide(&*self.rules.0), &self.parts, budget) {
            Ok(_) => Ok(Vec::new()),
            Err(RulesError::Cycle(positions)) => Ok(positions),
            Err(error) => Err(error.into()),
        }
    }
}

/// The moves of both sides, as far as the rules give them.
struct EitherSide<'a, P>(&'a Listing<P>);

impl<P> Options<P> for EitherSide<'_, P> {
    type Error = RulesError<P>;
    type Parts = Vec<P>;

    fn of(&mut self, position: &P) -> impl Iterator<Item = Result<Vec<P>, RulesError<P>>> {
        Side::BOTH.into_iter().flat_map(|side| self.0(position, side).unwrap_or_default()).map(Ok)
    }
}

impl<P: Clone + Eq + Hash + Send + Sync + 'static> Game for PartisanPosition<P> {
    type Move = PartisanMove<P>;

    fn moves(&self) -> impl Iterator<Item = PartisanMove<P>> {
        let turns = (0..self.parts.len()).flat_map(|part| Side::BOTH.map(|side| (part, side)));
        turns.flat_map(|(part, side)| {
            let (options, failure) = match self.rules.0(&self.parts[part], side) {
                Ok(options) => (options, None),
                Err(message) => (vec![Vec::new()], Some(Arc::from(message))),
            };
            let options = options.into_iter();
            options.map(move |leaves| PartisanMove { side, part, leaves, failure: failure.clone() })
        })
    }

    fn play(&self, played: &PartisanMove<P>) -> Result<Self, Error> {
        if let Some(message) = &played.failure {
            return Err(Error::rules(&**message));
        }
        let Some((before, [_, after @ ..])) = self.parts.split_at_checked(played.part) else {
            return Err(Error::rules(format!("there is no part {}", played.part)));
        };
        Ok(self.rules.position([before, &played.leaves, after].concat()))
    }

    fn parts(&self) -> Vec<Self> {
        self.parts.iter().map(|part| self.rules.position([part.clone()])).collect()
    }

    fn owned_bytes(&self) -> usize {
        size_of_val(&self.parts[..])
    }
}

impl<P: Clone + Eq + Hash + Send + Sync + 'static> Partisan for PartisanPosition<P> {
    fn allows(&self, side: Side, played: &PartisanMove<P>) -> bool {
        played.side == side
    }

    /// A value needs every follower, so it pays only for a part that lies beside others.
    fn terms(&self, context: &mut Context) -> Result<Terms, Error> {
        let mut terms = Terms::default();
        for part in self.parts() {
            if is_valued(&part, context) || self.parts.len() > 1 && is_small(&part) {
                terms.add_value(part.value(context)?);
            } else {
                terms.add_position(part);
            }
        }
        Ok(terms)
    }
}

//! The values and moves of whole pictures.

use std::fmt;

use crate::budget::Exhausted;
use crate::game::{Context, Error, Sum};
use crate::hackenbush::coloured::landscape::Landscape;
use crate::hackenbush::coloured::memo::Memo;
use crate::hackenbush::coloured::moves::{best_cut, winning_cuts};
use crate::hackenbush::coloured::picture::Picture;
use crate::hackenbush::coloured::unsolved::Unsolved;
use crate::integer::Integer;
use crate::outcome::Side;
use crate::value::{Arena, Mixed, Value};

/// An arena, and all that has been learnt of pictures with it, under the arena's budget.
///
/// A red-blue forest takes O(m log m) for its value and its moves. Any other picture takes time
/// exponential in its largest block, not counting wholly green blocks that carry only nimbers. See
/// [the module](crate::hackenbush::coloured) for an example.
#[derive(Default)]
pub struct Evaluator {
    memo: Memo,
}

impl fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Evaluator")
            .field("knots", &self.memo.search.knot_count())
            .finish_non_exhaustive()
    }
}

impl Evaluator {
    /// Takes the arena that its values will be in. O(1).
    pub fn new(arena: Arena) -> Self {
        Evaluator { memo: Memo::new(arena) }
    }

    /// The arena. O(1).
    pub fn arena(&mut self) -> &mut Arena {
        &mut self.memo.search.arena
    }

    /// The picture's value.
    pub fn value<V: Integer>(&mut self, picture: &Picture<V>) -> Result<Value, Unsolved> {
        let search = self.memo.current_search();
        let mut sum = Mixed::default();
        for value in Landscape::new(picture).values(search)? {
            sum = sum.add(value, &mut search.arena)?;
        }
        Ok(sum.expand(&mut search.arena)?)
    }

    /// The cuts with which `side` wins, in order.
    pub fn winning_moves<V: Integer>(
        &mut self,
        picture: &Picture<V>,
        side: Side,
    ) -> Result<Vec<usize>, Exhausted> {
        self.in_sum(picture, Mixed::default(), |sum, context| {
            winning_cuts(picture, &mut sum.judge_of_wins(side, context)?, context)
        })
    }

    /// A best cut for `side`, winning or not, and the value that it leaves. It wins if any cut
    /// does, and no other cut leaves a better position.
    pub fn best_move<V: Integer>(
        &mut self,
        picture: &Picture<V>,
        side: Side,
    ) -> Result<Option<(usize, Mixed)>, Exhausted> {
        self.in_sum(picture, Mixed::default(), |sum, context| best_in(sum, picture, side, context))
    }

    /// The winning cuts and a best cut in the sum of the picture and `rest`, with the value of the
    /// whole sum after that cut. `rest` must be from this evaluator's arena.
    #[allow(clippy::type_complexity)] // The two answers of the methods above.
    pub fn moves_in<V: Integer>(
        &mut self,
        picture: &Picture<V>,
        side: Side,
        rest: Mixed,
    ) -> Result<(Vec<usize>, Option<(usize, Mixed)>), Exhausted> {
        self.in_sum(picture, rest, |sum, context| {
            let mut judge = sum.judge_of_wins(side, context)?;
            let wins = winning_cuts(picture, &mut judge, context)?;
            Ok((wins, best_in(sum, picture, side, context)?))
        })
    }

    /// Runs `task` on the sum of the picture and `rest`, in a context that borrows the arena, its
    /// budget and all that has been learnt.
    fn in_sum<V: Integer, T>(
        &mut self,
        picture: &Picture<V>,
        rest: Mixed,
        task: impl FnOnce(&mut Sum, &mut Context) -> Result<T, Error>,
    ) -> Result<T, Exhausted> {
        self.arena().budget().start();
        let context = &mut Context::new(self.arena().budget().clone());
        self.lend_to(context);
        let mut sum = Sum::default();
        let result = sum
            .add_partisan(picture, context)
            .and_then(|()| sum.add_value(rest, context))
            .and_then(|()| task(&mut sum, context));
        self.take_back(context);
        result.map_err(|error| error.exhausted().expect("a picture's rules never fail"))
    }

    fn lend_to(&mut self, context: &mut Context) {
        std::mem::swap(self.arena(), context.arena());
        context.set_memo(std::mem::take(&mut self.memo));
    }

    fn take_back(&mut self, context: &mut Context) {
        self.memo = context.with_memo(|memo: &mut Memo, _| std::mem::take(memo));
        std::mem::swap(self.arena(), context.arena());
    }
}

/// A best cut of the picture, which is the sum's first part, and the sum's value after it.
fn best_in<V: Integer>(
    sum: &mut Sum,
    picture: &Picture<V>,
    side: Side,
    context: &mut Context,
) -> Result<Option<(usize, Mixed)>, Error> {
    let mut judge = sum.judge_of_best(side, context)?;
    let Some(edge) = best_cut(picture, &mut judge, context)? else { return Ok(None) };
    Ok(judge.value_after_leader(context)?.map(|value| (edge, value)))
}

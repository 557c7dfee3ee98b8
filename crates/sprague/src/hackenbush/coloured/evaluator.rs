//! The values and moves of whole pictures.

use std::fmt;
use std::ops::Bound;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::layout::{Component, Layout};
use crate::hackenbush::coloured::picture::Picture;
use crate::hackenbush::coloured::search::Search;
use crate::hackenbush::coloured::trees::Trees;
use crate::integer::Integer;
use crate::outcome::Side;
use crate::value::{Arena, Dyadic, Judge, Mixed, Tag, Value};

/// A search that spent its budget, and what it had proved of the picture's value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unsolved {
    /// The limit that it reached.
    pub exhausted: Exhausted,
    /// A bound from below.
    pub lower: Bound<Dyadic>,
    /// A bound from above.
    pub upper: Bound<Dyadic>,
}

impl From<Exhausted> for Unsolved {
    fn from(exhausted: Exhausted) -> Self {
        Unsolved { exhausted, lower: Bound::Unbounded, upper: Bound::Unbounded }
    }
}

impl Unsolved {
    /// The bounds on the same picture with `number` beside it.
    fn plus(self, number: &Dyadic) -> Self {
        let shift = |bound: Bound<Dyadic>| bound.map(|bound| &bound + number);
        Unsolved { exhausted: self.exhausted, lower: shift(self.lower), upper: shift(self.upper) }
    }
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.exhausted.fmt(f)
    }
}

impl std::error::Error for Unsolved {}

/// An arena, and all that has been learnt of pictures with it, under the arena's budget.
///
/// A red-blue forest takes O(m log m) for its value and its moves. Any other picture takes time
/// exponential in its largest block, not counting wholly green blocks that carry only nimbers. Each
/// of its moves works out again the blocks from that edge down. See
/// [the module](crate::hackenbush::coloured) for an example.
pub struct Evaluator {
    search: Search,
    /// The arena that the search has worked with. A caller can put another in its place.
    tag: Tag,
}

/// A cut in one component of a picture.
struct Cut {
    edge: usize,
    /// The value of its component after it, and the sum of the other components.
    after: Value,
    others: Mixed,
}

impl Default for Evaluator {
    fn default() -> Self {
        Evaluator::new(Arena::default())
    }
}

impl fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Evaluator")
            .field("knots", &self.search.knot_count())
            .finish_non_exhaustive()
    }
}

impl Evaluator {
    /// Takes the arena that its values will be in. O(1).
    pub fn new(arena: Arena) -> Self {
        Evaluator { tag: arena.tag(), search: Search::new(arena) }
    }

    /// The arena. O(1).
    pub fn arena(&mut self) -> &mut Arena {
        &mut self.search.arena
    }

    /// Forgets all that it knows if its arena has been replaced.
    fn follow_arena(&mut self) {
        if self.tag != self.search.arena.tag() {
            *self = Evaluator::new(std::mem::take(self.arena()));
        }
    }

    /// The picture's value.
    pub fn value<V: Integer>(&mut self, picture: &Picture<V>) -> Result<Value, Unsolved> {
        self.follow_arena();
        let layout = Layout::new(picture);
        if let Some(trees) = layout.trees(Side::Left) {
            return Ok(self.arena().number(trees.value()));
        }
        // The largest comes last, so that if only it is too hard, its bounds can still be given.
        let mut components = layout.components();
        components.sort_by_key(|component| component.edges.len());
        let mut sum = Mixed::default();
        for (at, component) in components.iter().enumerate() {
            let is_last = at + 1 == components.len();
            match self.component_value(component) {
                Ok(value) => sum = sum.add(value.into(), self.arena())?,
                // Bounds on a part are bounds on the whole only if the rest is a known number.
                Err(unsolved) => match self.arena().as_number(sum.game) {
                    Some(rest) if is_last && sum.star == 0 => return Err(unsolved.plus(rest)),
                    _ => return Err(unsolved.exhausted.into()),
                },
            }
        }
        Ok(sum.expand(self.arena())?)
    }

    fn component_value(&mut self, component: &Component) -> Result<Value, Unsolved> {
        let search = &mut self.search;
        let sum = search.lazy_sum(&component.edges, component.vertices)?;
        match search.work_out(&sum).and_then(|value| value.value(&mut search.arena.store)) {
            Ok(id) => Ok(search.arena.value(id)),
            Err(exhausted) => Err(Unsolved {
                exhausted,
                lower: search.bound(Side::Left, &sum),
                upper: search.bound(Side::Right, &sum),
            }),
        }
    }

    /// Each cut of `side`'s, in the order of the edges.
    fn cuts(&mut self, layout: &Layout, side: Side) -> Result<Vec<Cut>, Exhausted> {
        let components = layout.components();
        let mut values = Vec::new();
        for component in &components {
            let value = self.component_value(component).map_err(|unsolved| unsolved.exhausted)?;
            values.push(Mixed::from(value));
        }
        let others = Mixed::others(&values, self.arena())?;
        let mut cuts = Vec::new();
        for (component, others) in components.iter().zip(others) {
            for cut in self.search.values_after_cuts(&component.edges, component.vertices, side)? {
                let after = self.arena().value(cut.value);
                cuts.push(Cut { edge: component.indices[cut.edge], after, others });
            }
        }
        cuts.sort_by_key(|cut| cut.edge);
        Ok(cuts)
    }

    /// The cuts with which `side` wins, in order.
    pub fn winning_moves<V: Integer>(
        &mut self,
        picture: &Picture<V>,
        side: Side,
    ) -> Result<Vec<usize>, Exhausted> {
        let (winning, _) = self.moves_in(picture, side, Mixed::default())?;
        Ok(winning)
    }

    /// A best cut for `side`, winning or not, and the value that it leaves. It wins if any cut
    /// does, and no other cut leaves a better position.
    pub fn best_move<V: Integer>(
        &mut self,
        picture: &Picture<V>,
        side: Side,
    ) -> Result<Option<(usize, Mixed)>, Exhausted> {
        let (_, best) = self.moves_in(picture, side, Mixed::default())?;
        Ok(best)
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
        self.judge_moves(picture, rest, &mut Judge::new(side))
    }

    /// As [`Evaluator::moves_in`], with a best cut only if it beats what `judge` has seen so far.
    #[allow(clippy::type_complexity)] // As above.
    pub(crate) fn judge_moves<V: Integer>(
        &mut self,
        picture: &Picture<V>,
        rest: Mixed,
        judge: &mut Judge,
    ) -> Result<(Vec<usize>, Option<(usize, Mixed)>), Exhausted> {
        self.follow_arena();
        self.arena().id(rest.game)?;
        let side = judge.side();
        let layout = Layout::new(picture);
        if let Some(trees) = layout.trees(side) {
            let target = self.least_winning_number(side, rest, picture.edges().len())?;
            let best = self.judge_best_cut(&trees, rest, judge)?;
            return Ok((trees.cuts(&target, self.arena().budget())?, best));
        }
        let mut options = Vec::new();
        for cut in self.cuts(&layout, side)? {
            let others = cut.others.add(rest, self.arena())?;
            options.push((cut.edge, others.add(cut.after.into(), self.arena())?));
        }
        judge.weigh_all(options, self.arena())
    }

    /// What `side` must leave of a forest with `edges` edges to win beside `rest`, as `side` sees it.
    fn least_winning_number(
        &mut self,
        side: Side,
        rest: Mixed,
        edges: usize,
    ) -> Result<Dyadic, Exhausted> {
        let arena = self.arena();
        // A number wins if it more than cancels the stop of the rest, and perhaps if it just does.
        let tie = -arena.try_stop(rest.game, !side)?;
        let tied = Mixed::from(arena.number(tie.clone())).add(rest, arena)?;
        let tie = tie.seen_by(side);
        if !tied.outcome(arena)?.wins_first(!side) {
            return Ok(tie);
        }
        // A forest has no more binary places than edges, so this step passes no forest's value.
        let step = Dyadic::ONE.over_power_of_2(tie.exponent().max(edges) + 1);
        Ok(&tie + &step)
    }

    /// A forest's best cut and the whole sum after it, if `judge` prefers that. Numbers are in a total
    /// order, so no other cut needs weighing.
    fn judge_best_cut(
        &mut self,
        trees: &Trees,
        rest: Mixed,
        judge: &mut Judge,
    ) -> Result<Option<(usize, Mixed)>, Exhausted> {
        let Some(cut) = trees.best_cut else { return Ok(None) };
        let arena = self.arena();
        let after = (&trees.value() - &cut.cost()).seen_by(judge.side());
        let whole = Mixed::from(arena.number(after)).add(rest, arena)?;
        if judge.prefers(whole, arena)? {
            Ok(Some((cut.edge, whole)))
        } else {
            Ok(None)
        }
    }
}

//! The values and moves of whole pictures.

use std::fmt;
use std::ops::Bound;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::{Blocks, Edge};
use crate::hackenbush::coloured::knots::Knots;
use crate::hackenbush::coloured::layout::Layout;
use crate::hackenbush::coloured::partial::Partials;
use crate::hackenbush::coloured::skeletons::Skeletons;
use crate::hackenbush::coloured::Picture;
use crate::hash::{peak_bytes, Map};
use crate::integer::Integer;
use crate::outcome::Side;
use crate::value::{Arena, Dyadic, HoldsStore, Id, Judge, Mixed, Shifted, Store, Tag, Value};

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

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.exhausted.fmt(f)
    }
}

impl std::error::Error for Unsolved {}

/// An arena, and the knots that have been searched with it, under the arena's budget.
///
/// A red-blue forest takes O(m log m) for its value and its moves. Any other picture takes time
/// exponential in its largest block that is not wholly green, and each of its moves works out again
/// the blocks from that edge down. See [the module](crate::hackenbush::coloured) for an example.
pub struct Evaluator {
    pub(super) arena: Arena,
    /// The arena that the fields below refer to. A caller can put another in its place.
    tag: Tag,
    /// The value of a lone edge of each colour.
    pub(super) edges: [Id; 3],
    pub(super) skeletons: Skeletons,
    pub(super) knots: Knots,
    pub(super) partials: Partials,
    /// Whether a side likes a knot at least as well as a game that is not a number.
    pub(super) answers: Map<(u32, Side, Shifted), bool>,
}

impl Default for Evaluator {
    fn default() -> Self {
        Evaluator::new(Arena::default())
    }
}

impl fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Evaluator").field("knots", &self.knots.list.len()).finish_non_exhaustive()
    }
}

impl HoldsStore for Evaluator {
    fn held(&mut self) -> &mut Store {
        &mut self.arena.store
    }
}

impl Evaluator {
    /// Takes the arena that its values will be in. O(1).
    pub fn new(mut arena: Arena) -> Self {
        let store = &mut arena.store;
        let edges = [store.nimber(1), store.number(1.into()), store.number((-1).into())];
        Evaluator {
            tag: arena.tag(),
            arena,
            edges,
            skeletons: Skeletons::default(),
            knots: Knots::default(),
            partials: Partials::default(),
            answers: Map::default(),
        }
    }

    /// The arena. O(1).
    pub fn arena(&mut self) -> &mut Arena {
        &mut self.arena
    }

    /// Forgets all that it knows if its arena has been replaced.
    fn follow_arena(&mut self) {
        if self.tag != self.arena.tag() {
            *self = Evaluator::new(std::mem::take(&mut self.arena));
        }
    }

    /// The picture's value.
    pub fn value<V: Integer>(&mut self, picture: &Picture<V>) -> Result<Value, Unsolved> {
        self.follow_arena();
        let layout = Layout::new(picture);
        if let Some(trees) = layout.trees(Side::Left) {
            return Ok(self.arena.number(trees.value()));
        }
        let mut components = layout.components();
        components.sort_by_key(|component| component.0.len());
        let mut sum = Mixed::default();
        for (at, (edges, _, vertices)) in components.iter().enumerate() {
            let value = self.component(edges, *vertices).map_err(|unsolved| {
                // Bounds on a part are bounds on the whole only if the rest is a known number.
                let rest = self
                    .arena
                    .as_number(sum.game)
                    .filter(|_| at + 1 == components.len() && sum.star == 0);
                let shift = |bound: Bound<Dyadic>| {
                    rest.map_or(Bound::Unbounded, |rest| bound.map(|bound| &bound + rest))
                };
                Unsolved { lower: shift(unsolved.lower), upper: shift(unsolved.upper), ..unsolved }
            })?;
            sum = sum.add(value.into(), &mut self.arena)?;
        }
        Ok(sum.expand(&mut self.arena)?)
    }

    fn split(&mut self, edges: &[Edge], vertices: usize) -> Result<Blocks, Exhausted> {
        let mut blocks = Blocks::default();
        self.arena.store.budget.spend(32 * edges.len())?;
        self.skeletons.split(&mut blocks, edges, vertices, None);
        Ok(blocks)
    }

    fn component(&mut self, edges: &[Edge], vertices: usize) -> Result<Value, Unsolved> {
        let blocks = self.split(edges, vertices)?;
        let partial = self.assemble(Some(&blocks), 0..blocks.list.len(), None)?;
        match self.complete(&partial).and_then(|value| value.value(&mut self.arena.store)) {
            Ok(id) => Ok(self.arena.value(id)),
            Err(exhausted) => {
                let [lower, upper] = Side::BOTH.map(|side| self.bound(side, &partial));
                Err(Unsolved { exhausted, lower, upper })
            }
        }
    }

    #[inline]
    pub(super) fn check_memory(&mut self) -> Result<(), Exhausted> {
        self.arena.store.lent = self.skeletons.bytes()
            + self.knots.bytes()
            + self.partials.bytes()
            + peak_bytes(&self.answers);
        self.arena.store.check_memory()
    }

    /// Each cut of `side`'s, with the value of its component after it and of the other components.
    fn cuts(
        &mut self,
        layout: &Layout,
        side: Side,
    ) -> Result<Vec<(usize, Value, Mixed)>, Exhausted> {
        let (components, mut cuts) = (layout.components(), Vec::new());
        let mut value = |edges, vertices| {
            self.component(edges, vertices).map_err(|unsolved| unsolved.exhausted)
        };
        let values: Vec<Mixed> = components
            .iter()
            .map(|part| value(&part.0, part.2).map(Mixed::from))
            .collect::<Result<_, _>>()?;
        for ((edges, indices, vertices), rest) in
            components.iter().zip(Mixed::others(&values, &mut self.arena)?)
        {
            let blocks = self.split(edges, *vertices)?;
            let values = self.values_after_cuts(&blocks, |cut| edges[cut].colour.allows(side))?;
            for (cut, after) in values {
                cuts.push((indices[cut], self.arena.value(after), rest));
            }
        }
        cuts.sort_by_key(|cut| cut.0);
        Ok(cuts)
    }

    /// The cuts with which `side` wins, in order.
    pub fn winning_moves<V: Integer>(
        &mut self,
        picture: &Picture<V>,
        side: Side,
    ) -> Result<Vec<usize>, Exhausted> {
        self.moves_in(picture, side, Mixed::default()).map(|moves| moves.0)
    }

    /// A best cut for `side`, winning or not, and the value that it leaves. It wins if any cut
    /// does, and no other cut leaves a better position.
    pub fn best_move<V: Integer>(
        &mut self,
        picture: &Picture<V>,
        side: Side,
    ) -> Result<Option<(usize, Mixed)>, Exhausted> {
        self.moves_in(picture, side, Mixed::default()).map(|moves| moves.1)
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
        self.arena.id(rest.game)?;
        let side = judge.side();
        let layout = Layout::new(picture);
        let Some(trees) = layout.trees(side) else {
            let mut options = Vec::new();
            for (edge, after, others) in self.cuts(&layout, side)? {
                let others = others.add(rest, &mut self.arena)?;
                options.push((edge, others.add(after.into(), &mut self.arena)?));
            }
            return judge.weigh_all(options, &mut self.arena);
        };
        // A number wins beside the rest if it passes the stop there, and perhaps if it equals it.
        let tie = -self.arena.try_stop(rest.game, !side)?;
        let tied = Mixed::from(self.arena.number(tie.clone())).add(rest, &mut self.arena)?;
        let mut target = tie.seen_by(side);
        if tied.outcome(&mut self.arena)?.wins_first(!side) {
            target = &target
                + &Dyadic::from(1).over_power_of_2(target.exponent().max(layout.edges.len()) + 1);
        }
        // Numbers are in a total order, so the cheapest cut is as good as every other.
        let mut best = None;
        if let Some((power, edge)) = trees.best {
            let after = (&trees.value() - &Dyadic::from(1).over_power_of_2(power)).seen_by(side);
            let whole = Mixed::from(self.arena.number(after)).add(rest, &mut self.arena)?;
            if judge.prefers(whole, &mut self.arena)? {
                best = Some((edge, whole));
            }
        }
        Ok((trees.cuts(&target, self.arena.budget())?, best))
    }
}

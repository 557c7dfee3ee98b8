//! The values and moves of whole pictures.

use std::fmt;
use std::ops::Bound;
use std::sync::Arc;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::{Edge, Knot};
use crate::hackenbush::coloured::forms::Forms;
use crate::hackenbush::coloured::numbers::Entry;
use crate::hackenbush::coloured::trees::Trees;
use crate::hackenbush::coloured::{Colour, Picture};
use crate::hackenbush::dfs::Tree;
use crate::hash::Map;
use crate::integer::Integer;
use crate::outcome::Side;
use crate::value::{Arena, Dyadic, Mixed, Value};

/// A search that spent its budget, and what it had proved of a red-blue picture's value.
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
/// exponential in its largest block that is not wholly green, and its moves take an evaluation for
/// each edge. See [the module](crate::hackenbush::coloured) for an example.
pub struct Evaluator {
    pub(super) arena: Arena,
    /// The value of a lone edge of each colour.
    pub(super) edges: [Value; 3],
    pub(super) forms: Map<Knot<Value>, Value>,
    pub(super) numbers: Map<Arc<Knot<Dyadic>>, usize>,
    pub(super) entries: Vec<Entry>,
}

impl Default for Evaluator {
    fn default() -> Self {
        Evaluator::new(Arena::default())
    }
}

impl fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Evaluator")
            .field("knots", &(self.forms.len() + self.entries.len()))
            .finish_non_exhaustive()
    }
}

impl AsMut<Arena> for Evaluator {
    fn as_mut(&mut self) -> &mut Arena {
        &mut self.arena
    }
}

/// A picture with its vertices numbered from the ground up.
struct Layout {
    tree: Tree,
    edges: Vec<Edge>,
    has_green: bool,
}

impl Layout {
    fn new<V: Integer>(picture: &Picture<V>) -> Self {
        let numbered = picture.numbered();
        let tree = Tree::new(&numbered.edges, numbered.vertices);
        let edge = |(ends, given): (&[u32; 2], &(V, V, Colour))| Edge {
            ends: ends.map(|end| tree.number[end as usize]),
            colour: given.2,
        };
        let edges = Vec::from_iter(numbered.edges.iter().zip(picture.edges()).map(edge));
        Layout { has_green: edges.iter().any(|edge| edge.colour == Colour::Green), tree, edges }
    }

    fn trees(&self, side: Side) -> Option<Trees<'_>> {
        let is_own = |edge: usize| self.edges[edge].colour.allows(side);
        (!self.has_green && self.tree.backs.is_empty()).then(|| Trees::new(&self.tree, is_own))
    }

    /// The parts that meet only at the ground: each one's edges with their indices, from the
    /// ground up, and its number of vertices.
    fn components(&self) -> Vec<(Vec<Edge>, Vec<usize>, usize)> {
        let (arcs, mut components) = (&self.tree.arcs, vec![(Vec::new(), Vec::new(), 1)]);
        let (mut places, mut heights) = (vec![(0, 0); arcs.len()], vec![0u32; arcs.len()]);
        for (vertex, arc) in arcs.iter().enumerate().skip(1) {
            components.extend((arc.parent == 0).then(|| (Vec::new(), Vec::new(), 1)));
            let last = components.len() - 1;
            (places[vertex], heights[vertex]) =
                ((last, components[last].2 as u32), heights[arc.parent as usize] + 1);
            components[last].2 += 1;
        }
        // Two sweeps bring most heights down to the distance from the ground, which only orders moves.
        for edge in self.edges.iter().chain(self.edges.iter().rev()).chain(&self.edges) {
            let [u, v] = edge.ends.map(|end| end as usize);
            (heights[u], heights[v]) =
                (heights[u].min(heights[v] + 1), heights[v].min(heights[u] + 1));
        }
        let mut order = Vec::from_iter(0..self.edges.len());
        order.sort_by_key(|&index| {
            self.edges[index].ends.map(|end| heights[end as usize]).iter().sum::<u32>()
        });
        for index in order {
            let [u, v] = self.edges[index].ends.map(|end| places[end as usize]);
            let component = &mut components[u.0.max(v.0)];
            component.0.push(Edge { ends: [u.1, v.1], ..self.edges[index] });
            component.1.push(index);
        }
        components
    }
}

impl Evaluator {
    /// Takes the arena that its values will be in. O(1).
    pub fn new(mut arena: Arena) -> Self {
        let edges = [arena.nimber(1), arena.number(1.into()), arena.number((-1).into())];
        Evaluator {
            arena,
            edges,
            forms: Map::default(),
            numbers: Map::default(),
            entries: Vec::new(),
        }
    }

    /// The arena. O(1).
    pub fn arena(&mut self) -> &mut Arena {
        &mut self.arena
    }

    /// The picture's value.
    pub fn value<V: Integer>(&mut self, picture: &Picture<V>) -> Result<Value, Unsolved> {
        let layout = Layout::new(picture);
        if let Some(trees) = layout.trees(Side::Left) {
            return Ok(self.arena.number(trees.value()));
        }
        let mut components = layout.components();
        components.sort_by_key(|component| component.0.len());
        let mut sum = Mixed::default();
        for (at, (edges, _, vertices)) in components.iter().enumerate() {
            let value = self.component(edges, *vertices, None).map_err(|unsolved| {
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

    fn component(
        &mut self,
        edges: &[Edge],
        vertices: usize,
        cut: Option<usize>,
    ) -> Result<Value, Unsolved> {
        if edges.iter().any(|edge| edge.colour == Colour::Green) {
            return Ok(Forms(self).picture(edges, vec![Value::ZERO; vertices], cut)?);
        }
        let (rest, knot) = self.partial(edges, vec![Dyadic::ZERO; vertices], cut)?;
        let Some(id) = knot else { return Ok(self.arena.number(rest)) };
        let number = self.exact(id).map_err(|exhausted| {
            let [lower, upper] =
                Side::BOTH.map(|side| match &self.entries[id].floors[side as usize] {
                    Some((floor, true)) => Bound::Excluded(&rest + &floor.seen_by(side)),
                    Some((floor, false)) => Bound::Included(&rest + &floor.seen_by(side)),
                    None => Bound::Unbounded,
                });
            Unsolved { exhausted, lower, upper }
        })?;
        Ok(self.arena.number(&rest + &number))
    }

    /// Each cut of `side`'s, with the value of its component after it and of the other components.
    fn cuts(
        &mut self,
        layout: &Layout,
        side: Side,
    ) -> Result<Vec<(usize, Value, Mixed)>, Exhausted> {
        let (components, mut cuts) = (layout.components(), Vec::new());
        let mut value = |edges, vertices, cut| {
            self.component(edges, vertices, cut).map_err(|unsolved| unsolved.exhausted)
        };
        let values: Vec<Mixed> = components
            .iter()
            .map(|part| value(&part.0, part.2, None).map(Mixed::from))
            .collect::<Result<_, _>>()?;
        for ((edges, indices, vertices), rest) in
            components.iter().zip(Mixed::others(&values, &mut self.arena)?)
        {
            for cut in (0..edges.len()).filter(|&cut| edges[cut].colour.allows(side)) {
                let after = self
                    .component(edges, *vertices, Some(cut))
                    .map_err(|unsolved| unsolved.exhausted)?;
                cuts.push((indices[cut], after, rest));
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

    /// A best cut for `side`, winning or not, and the value that it leaves; see [`Mixed::judge`].
    pub fn best_move<V: Integer>(
        &mut self,
        picture: &Picture<V>,
        side: Side,
    ) -> Result<Option<(usize, Mixed)>, Exhausted> {
        self.moves_in(picture, side, Mixed::default()).map(|moves| moves.1)
    }

    /// The winning cuts and a best cut in the sum of the picture and `rest`, with the value of the
    /// whole sum after that cut.
    #[allow(clippy::type_complexity)] // The two answers of the methods above.
    pub fn moves_in<V: Integer>(
        &mut self,
        picture: &Picture<V>,
        side: Side,
        rest: Mixed,
    ) -> Result<(Vec<usize>, Option<(usize, Mixed)>), Exhausted> {
        let layout = Layout::new(picture);
        let Some(trees) = layout.trees(side) else {
            let mut options = Vec::new();
            for (edge, after, others) in self.cuts(&layout, side)? {
                let others = others.add(rest, &mut self.arena)?;
                options.push((edge, others.add(after.into(), &mut self.arena)?));
            }
            return Mixed::judge(side, options, &mut self.arena);
        };
        // A number wins beside the rest if it passes the stop there, and perhaps if it equals it.
        let tie = -self.arena.stop(rest.game, !side);
        let tied = Mixed::from(self.arena.number(tie.clone())).add(rest, &mut self.arena)?;
        let mut target = tie.seen_by(side);
        if tied.outcome(&mut self.arena)?.wins_first(!side) {
            target = &target
                + &Dyadic::from(1).over_power_of_2(target.exponent().max(layout.edges.len()) + 1);
        }
        let best = trees.best.map(|(power, edge)| {
            let after = (&trees.value() - &Dyadic::from(1).over_power_of_2(power)).seen_by(side);
            Mixed::from(self.arena.number(after))
                .add(rest, &mut self.arena)
                .map(|whole| (edge, whole))
        });
        Ok((trees.cuts(&target, &mut self.arena.budget)?, best.transpose()?))
    }
}

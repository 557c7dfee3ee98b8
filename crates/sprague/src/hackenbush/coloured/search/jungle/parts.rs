//! The tree of parts: what a cut leaves of its own part, and how that passes down to the ground.

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::Edge;
use crate::hackenbush::coloured::search::jungle::build::jungle_value;
use crate::hackenbush::coloured::search::jungle::hill::Hill;
use crate::hackenbush::coloured::search::jungle::hold;
use crate::hackenbush::coloured::search::jungle::knot::Knot;
use crate::hackenbush::coloured::search::jungle::starred::Starred;
use crate::hackenbush::coloured::search::jungle::terrain::Fall;
use crate::hackenbush::coloured::search::Search;
use crate::hackenbush::green;
use crate::hash::{peak_bytes, Map};
use crate::value::Store;

/// What it takes from the budget to pass one value through one part, besides the store's work.
pub(super) const STEPS_PER_PASS: usize = 16;

/// What fusion takes for each edge, to value every cut.
const STEPS_PER_GREEN_EDGE: usize = 32;
const BYTES_PER_GREEN_EDGE: usize = 96;

/// The most that a question holds for each cut that it asks about.
const BYTES_PER_CUT: usize = 96;

pub(super) struct Part {
    pub(super) shape: Shape,
    /// Its own edges. A stem has them from the bottom up, and a knot in its skeleton's order.
    pub(super) edges: Vec<u32>,
    /// With all that stands on it.
    pub(super) value: Starred,
    pub(super) below: Option<usize>,
}

pub(super) enum Shape {
    Crown(Crown),
    Stem { top: usize },
    Knot(Knot),
    Sum([usize; 2]),
    Hill(Box<Hill>),
}

impl Shape {
    /// Whether it joins several parts. To pass a value through any other costs little.
    pub(super) fn is_junction(&self) -> bool {
        matches!(self, Shape::Sum(_) | Shape::Knot(_))
    }

    /// The parts that its value is made from.
    pub(super) fn parts_above(&self) -> Vec<usize> {
        match self {
            Shape::Crown(_) => Vec::new(),
            Shape::Stem { top } => vec![*top],
            Shape::Knot(knot) => knot.loads.iter().map(|load| load.part).collect(),
            Shape::Sum(terms) => terms.to_vec(),
            Shape::Hill(hill) => Vec::from_iter(hill.jungle),
        }
    }
}

/// A wholly green picture.
pub(super) struct Crown {
    picture: green::Picture<u32>,
    /// The nimber that each cut leaves, once any has been asked for.
    nimbers: Vec<u64>,
}

impl Crown {
    /// Every edge must have a path to `ground`.
    pub(super) fn new(edges: Vec<(u32, u32)>, ground: u32) -> Result<Self, Exhausted> {
        let picture = green::Picture::new(edges, [ground]).or(Err(Exhausted::TooManyEntries))?;
        Ok(Crown { picture, nimbers: Vec::new() })
    }

    pub(super) fn value(&self) -> Starred {
        Starred::nimber(self.picture.grundy().into())
    }

    pub(super) fn value_after(
        &mut self,
        cut: usize,
        store: &mut Store,
    ) -> Result<Starred, Exhausted> {
        if self.nimbers.is_empty() {
            let count = self.picture.edges().len();
            store.budget.spend(STEPS_PER_GREEN_EDGE * count)?;
            hold(BYTES_PER_GREEN_EDGE * count, store)?;
            self.nimbers = self.picture.values_after_cuts();
        }
        Ok(Starred::nimber(self.nimbers[cut].into()))
    }
}

/// The value of `height` green edges, one on another, under `top`.
pub(super) fn on_stem(
    height: usize,
    top: Starred,
    store: &mut Store,
) -> Result<Starred, Exhausted> {
    if let Some(star) = top.as_nimber() {
        return Ok(Starred::nimber(star + height as u128));
    }
    let stem = store.nimber(height as u128);
    let top = top.expand(store)?;
    let whole = store.ordinal_sum(stem, top)?;
    Ok(Starred::new(whole, store))
}

/// The part that has an edge, and the edge's place among that part's own.
#[derive(Clone, Copy, Default)]
struct Place {
    part: u32,
    cut: u32,
}

/// A cut that a question asks about.
#[derive(Clone, Copy)]
pub(super) struct Asked {
    /// Its place among its part's own edges.
    pub(super) cut: usize,
    /// Its place in the question, and so in the answer.
    pub(super) slot: usize,
}

pub(super) struct Parts {
    /// Each comes after those above it, so the last is the whole picture.
    pub(super) list: Vec<Part>,
    pub(super) edges: Vec<Edge>,
    /// The list in which each [`Fall`] has its range.
    by_block: Vec<u32>,
    /// One for each edge, once any has been asked about.
    places: Vec<Place>,
    /// What is left of a hill's jungle after the cut of a mountain edge, by that edge.
    jungles_after: Map<u32, Starred>,
}

impl Parts {
    pub(super) fn new(list: Vec<Part>, edges: Vec<Edge>, by_block: Vec<u32>) -> Self {
        Parts { list, edges, by_block, places: Vec::new(), jungles_after: Map::default() }
    }

    pub(super) fn value(&self) -> Starred {
        self.list.last().map_or(Starred::ZERO, |whole| whole.value)
    }

    /// Those of `cuts` that are in each part.
    pub(super) fn by_part(
        &mut self,
        cuts: &[usize],
        store: &mut Store,
    ) -> Result<Vec<Vec<Asked>>, Exhausted> {
        store.budget.spend(STEPS_PER_PASS * (cuts.len() + self.list.len()))?;
        hold(BYTES_PER_CUT * cuts.len(), store)?;
        if self.places.is_empty() {
            self.places = vec![Place::default(); self.edges.len()];
            for (part, Part { edges, .. }) in (0..).zip(&self.list) {
                for (cut, &edge) in (0..).zip(edges) {
                    self.places[edge as usize] = Place { part, cut };
                }
            }
        }
        let mut asked = vec![Vec::new(); self.list.len()];
        for (slot, &edge) in cuts.iter().enumerate() {
            let Place { part, cut } = self.places[edge];
            asked[part as usize].push(Asked { cut: cut as usize, slot });
        }
        Ok(asked)
    }

    /// The value of the part `at` after the cut of one of its own edges.
    pub(super) fn own_value_after(
        &mut self,
        at: usize,
        cut: usize,
        search: &mut Search,
    ) -> Result<Starred, Exhausted> {
        match &mut self.list[at].shape {
            Shape::Crown(crown) => crown.value_after(cut, &mut search.arena.store),
            // A sum has no edges of its own.
            Shape::Stem { .. } | Shape::Sum(_) => Ok(Starred::nimber(cut as u128)),
            Shape::Knot(knot) => knot.value_after(cut, search),
            Shape::Hill(hill) => {
                let number = hill.number_after(cut, search)?;
                number.add(self.jungle_after(at, cut, search)?, &mut search.arena.store)
            }
        }
    }

    /// The value of the jungle of the hill `at` after a cut in its mountain.
    pub(super) fn jungle_after(
        &mut self,
        at: usize,
        cut: usize,
        search: &mut Search,
    ) -> Result<Starred, Exhausted> {
        let Shape::Hill(hill) = &self.list[at].shape else { return Ok(Starred::ZERO) };
        let Some(jungle) = hill.jungle else { return Ok(Starred::ZERO) };
        let before = self.list[jungle].value;
        let edge = self.list[at].edges[cut];
        if let Some(&known) = self.jungles_after.get(&edge) {
            return Ok(known);
        }
        let fallen = match hill.fall(cut) {
            Fall::Nothing => return Ok(before),
            Fall::Branch { top, edges } => {
                let edges = self.by_block[edges.start as usize..edges.end as usize].to_vec();
                Some(jungle_value(&self.edges, edges, *top, search)?)
            }
            Fall::Tangled => None,
        };
        let store = &mut search.arena.store;
        // To subtract any other game would cost far more than to add up the rest again.
        let is_cheap = |fallen: Starred| {
            fallen.as_nimber().is_some() || (fallen.is_nus(store) && before.is_nus(store))
        };
        let after = match fallen {
            Some(fallen) if is_cheap(fallen) => before.subtract(fallen, store)?,
            _ => {
                let mut standing = self.edges_with_all_above(at);
                standing.retain(|&other| other != edge);
                jungle_value(&self.edges, standing, hill.foot, search)?
            }
        };
        self.jungles_after.insert(edge, after);
        Ok(after)
    }

    fn edges_with_all_above(&self, at: usize) -> Vec<u32> {
        let mut edges = Vec::new();
        let mut unvisited = vec![at];
        while let Some(part) = unvisited.pop() {
            edges.extend_from_slice(&self.list[part].edges);
            unvisited.extend(self.list[part].shape.parts_above());
        }
        edges
    }

    /// The value of the one of a sum's `terms` that is not `term`.
    pub(super) fn other_term(&self, [first, second]: [usize; 2], term: usize) -> Starred {
        self.list[if term == first { second } else { first }].value
    }

    /// The value of the part `at` if the part `above`, which is directly on it, were worth `value`.
    pub(super) fn value_with(
        &self,
        at: usize,
        above: usize,
        value: Starred,
        search: &mut Search,
    ) -> Result<Starred, Exhausted> {
        let store = &mut search.arena.store;
        store.budget.spend(STEPS_PER_PASS)?;
        let part = &self.list[at];
        match &part.shape {
            // Nothing stands on a crown.
            Shape::Crown(_) => Ok(part.value),
            Shape::Stem { .. } => on_stem(part.edges.len(), value, store),
            Shape::Knot(knot) => knot.value_with_load(above, value, search),
            Shape::Sum(terms) => value.add(self.other_term(*terms, above), store),
            Shape::Hill(hill) => hill.number.add(value, store),
        }
    }

    /// The whole picture's value after each of `cuts`.
    pub(super) fn values_after(
        &mut self,
        cuts: &[usize],
        search: &mut Search,
    ) -> Result<Vec<Starred>, Exhausted> {
        let by_part = self.by_part(cuts, &mut search.arena.store)?;
        let mut values = vec![Starred::ZERO; cuts.len()];
        let mut wholes = Map::default();
        for (at, asked) in by_part.into_iter().enumerate() {
            for Asked { cut, slot } in asked {
                let value = self.own_value_after(at, cut, search)?;
                values[slot] = self.pass_down(at, value, &mut wholes, search)?;
            }
        }
        Ok(values)
    }

    /// The whole picture's value if the part `at` were worth `value`. `wholes` has earlier answers,
    /// so that cuts which come to the same value in some part share the rest of the way.
    fn pass_down(
        &self,
        mut at: usize,
        mut value: Starred,
        wholes: &mut Map<(usize, Starred), Starred>,
        search: &mut Search,
    ) -> Result<Starred, Exhausted> {
        let mut path = Vec::new();
        while let Some(below) = self.list[at].below {
            // From the last part but one, there is no way left to share.
            if self.list[below].below.is_some() {
                if let Some(&whole) = wholes.get(&(at, value)) {
                    value = whole;
                    break;
                }
                path.push((at, value));
            }
            value = self.value_with(below, at, value, search)?;
            at = below;
        }
        if !path.is_empty() {
            wholes.extend(path.into_iter().map(|passed| (passed, value)));
            hold(peak_bytes(wholes), &mut search.arena.store)?;
        }
        Ok(value)
    }
}

//! The mountain on one vertex, as a part with its jungle on it.

use std::cmp::Ordering;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::Edge;
use crate::hackenbush::coloured::colour::Colour;
use crate::hackenbush::coloured::layout::Layout;
use crate::hackenbush::coloured::mountain::Mountain;
use crate::hackenbush::coloured::picture::Picture;
use crate::hackenbush::coloured::search::jungle::starred::Starred;
use crate::hackenbush::coloured::search::jungle::terrain::{Fall, MountainEdge};
use crate::hackenbush::coloured::search::Search;
use crate::hash::Map;
use crate::outcome::Side;
use crate::value::Dyadic;

/// What it takes from the budget to lay a mountain out, for each edge.
const STEPS_PER_EDGE: usize = 64;

/// A cut is a place in its mountain's edges.
pub(super) struct Hill {
    pub(super) foot: u32,
    /// The part that is all the jungle on it.
    pub(super) jungle: Option<usize>,
    /// The mountain's value.
    pub(super) number: Starred,
    members: Vec<MountainEdge>,
    picture: Picture<u32>,
    mountain: Mountain,
    /// What cuts leave of the mountain. Parallel edges of one colour, such as petals, share an entry.
    numbers_after: Map<(u32, u32, Colour), Starred>,
}

fn mountain(picture: &Picture<u32>, search: &mut Search) -> Result<Mountain, Exhausted> {
    search.arena.store.budget.spend(STEPS_PER_EDGE * picture.edges().len())?;
    Ok(Mountain::new(&Layout::new(picture)))
}

fn number(mountain: &mut Mountain, search: &mut Search) -> Result<Starred, Exhausted> {
    let number = mountain.value(search).map_err(|unsolved| unsolved.exhausted)?;
    Ok(Starred { game: search.arena.store.number(number), star: 0 })
}

impl Hill {
    /// `members` are some of `edges`, and make a mountain on `foot`.
    pub(super) fn new(
        foot: u32,
        members: Vec<MountainEdge>,
        jungle: Option<usize>,
        edges: &[Edge],
        search: &mut Search,
    ) -> Result<Self, Exhausted> {
        let own_edges = Vec::from_iter(members.iter().map(|member| {
            let Edge { ends: [u, v], colour } = edges[member.edge as usize];
            (u.min(v), u.max(v), colour)
        }));
        let picture = Picture::new(own_edges, [foot]).or(Err(Exhausted::TooManyEntries))?;
        let mut mountain = mountain(&picture, search)?;
        let number = number(&mut mountain, search)?;
        Ok(Hill { foot, jungle, number, members, picture, mountain, numbers_after: Map::default() })
    }

    pub(super) fn fall(&self, cut: usize) -> &Fall {
        &self.members[cut].fall
    }

    pub(super) fn allows(&self, side: Side, cut: usize) -> bool {
        self.picture.edges()[cut].2.allows(side)
    }

    pub(super) fn number_after(
        &mut self,
        cut: usize,
        search: &mut Search,
    ) -> Result<Starred, Exhausted> {
        let edge = self.picture.edges()[cut];
        if let Some(&known) = self.numbers_after.get(&edge) {
            return Ok(known);
        }
        let after = self.picture.play(cut).or(Err(Exhausted::TooManyEntries))?;
        let after = number(&mut mountain(&after, search)?, search)?;
        search.arena.store.check_memory()?;
        self.numbers_after.insert(edge, after);
        Ok(after)
    }

    /// For each cut of `side`'s, how the mountain that it leaves compares with `number`, as `side`
    /// sees them. The other side's cuts are given as less.
    pub(super) fn compare_cuts(
        &mut self,
        side: Side,
        number: &Dyadic,
        search: &mut Search,
    ) -> Result<Vec<Ordering>, Exhausted> {
        search.arena.store.budget.spend(STEPS_PER_EDGE * self.members.len())?;
        let mut orders = vec![Ordering::Less; self.members.len()];
        for (is_strict, order) in [(false, Ordering::Equal), (true, Ordering::Greater)] {
            for cut in self.mountain.cuts_reaching(side, number, is_strict, search)? {
                orders[cut] = order;
            }
        }
        Ok(orders)
    }

    /// All the cuts that leave `side` the best mountain, and its value.
    pub(super) fn best_cuts(
        &mut self,
        side: Side,
        search: &mut Search,
    ) -> Result<(Vec<usize>, Starred), Exhausted> {
        let Some((_, best)) = self.mountain.best_cut(side, search)? else {
            return Ok((Vec::new(), Starred::ZERO));
        };
        let cuts = self.mountain.cuts_reaching(side, &best, false, search)?;
        Ok((cuts, Starred { game: search.arena.store.number(best), star: 0 }))
    }
}

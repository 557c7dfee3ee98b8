//! The mountain on one vertex, as a part with its jungle on it.

use std::cmp::Ordering;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::Edge;

use crate::by_side::BySide;
use crate::hackenbush::coloured::layout::Layout;
use crate::hackenbush::coloured::mountain::Mountain;
use crate::hackenbush::coloured::picture::Picture;
use crate::hackenbush::coloured::search::jungle::starred::Starred;
use crate::hackenbush::coloured::search::jungle::terrain::{Fall, MountainEdge};
use crate::hackenbush::coloured::search::Search;
use crate::outcome::Side;
use crate::value::{Dyadic, Id};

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
    /// What each cut leaves of the mountain, if that is known. It is empty until one is asked for.
    numbers_after: Vec<Option<Id>>,
    /// The number that was last worked out for a cut of each side's.
    last_number: BySide<Option<Id>>,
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
        let own = Vec::from_iter(members.iter().map(|member| edges[member.edge as usize]));
        let mut last_vertex = own.iter().flat_map(|edge| edge.ends).max().unwrap_or(foot);
        let mut own_edges = Vec::with_capacity(own.len());
        for Edge { ends: [u, mut v], colour } in own {
            // A loop plays as a leaf does, and a forest is far quicker than a picture with cycles.
            if u == v {
                last_vertex += 1;
                v = last_vertex;
            }
            own_edges.push((u, v, colour));
        }
        let picture = Picture::new(own_edges, [foot]).or(Err(Exhausted::TooManyEntries))?;
        let mut mountain = mountain(&picture, search)?;
        let number = number(&mut mountain, search)?;
        Ok(Hill {
            foot,
            jungle,
            number,
            members,
            picture,
            mountain,
            numbers_after: Vec::new(),
            last_number: BySide::default(),
        })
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
        self.numbers_after.resize(self.members.len(), None);
        if let Some(game) = self.numbers_after[cut] {
            return Ok(Starred { game, star: 0 });
        }
        let after = self.picture.play(cut).or(Err(Exhausted::TooManyEntries))?;
        let after = number(&mut mountain(&after, search)?, search)?;
        search.arena.store.check_memory()?;
        self.numbers_after[cut] = Some(after.game);
        // A number that comes twice running may come a thousand times, as it does for petals. One
        // pass then finds all the cuts that leave it, where each would take a pass of its own.
        let side = if self.allows(Side::Left, cut) { Side::Left } else { Side::Right };
        if self.last_number[side].replace(after.game) == Some(after.game) {
            let number = search.arena.store.stop(after.game, side).clone();
            for (other, order) in self.compare_cuts(side, &number, search)?.into_iter().enumerate()
            {
                if order.is_eq() {
                    self.numbers_after[other] = Some(after.game);
                }
            }
        }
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

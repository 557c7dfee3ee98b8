//! The value of one component of a picture, and what its cuts leave.
//!
//! # The idea
//!
//! A picture's *mountain* is its red and blue edges that such edges join to the ground, and the rest
//! is its *jungle* (*Winning Ways*, chapter 7). The picture is exactly the sum of two games: the
//! mountain, which is a number, and the jungle with the whole mountain taken for ground, which is
//! all-small. For while any jungle is left, either side can cut a green edge at its foot, and that
//! leaves the mountain whole. A cut in the mountain leaves its maker a strictly worse number, so it
//! is dominated. The options that remain are the jungle's, each plus the mountain's number.
//!
//! The same holds for all that stands on any one vertex. So a component comes apart into a tree of
//! *parts*, each with a value that follows from the values of the parts above it:
//!
//! | Part  | Its own edges                               | Its value                           |
//! |-------|---------------------------------------------|-------------------------------------|
//! | crown | all the wholly green branches on one vertex | a nimber, by fusion                 |
//! | stem  | a run of n green bridges                    | the ordinal sum of `*n` and its top |
//! | knot  | a block with only green edges at its base   | searched, with its loads            |
//! | sum   | none                                        | the sum of two parts                |
//! | hill  | the mountain on one vertex                  | its number plus its jungle          |
//!
//! A cut changes its own part and those below it. Each part keeps the order of games in both
//! directions: one value above it is as good as another just if it makes the part as good. That is
//! the colon principle, and it lets cuts be compared where they are made, on small games.
//!
//! # The steps
//!
//! 1. `terrain` tells the mountains from the jungle.
//! 2. `build` makes the `parts` and works out their values, with `hill` and `knot` for those two.
//! 3. `strongest` carries only the undominated cuts down. They go through the same sums that made
//!    the value, so the store knows most of the results already.
//! 4. `aims` carries a target up for as far as that is cheap, and `reaching` carries each cut down
//!    to meet it, with `short_sum` to spare the last sums.

mod aims;
mod build;
mod hill;
mod knot;
mod parts;
mod reaching;
mod short_sum;
mod starred;
mod strongest;
mod terrain;
#[cfg(test)]
mod tests;

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::hackenbush::coloured::layout::Component;
use crate::hackenbush::coloured::search::jungle::parts::Parts;
use crate::hackenbush::coloured::search::jungle::starred::Starred;
use crate::hackenbush::coloured::search::Search;
use crate::outcome::Side;
use crate::value::{Mixed, Store};

/// A component whose value is worked out. It must always be used with the search that made it. A
/// cut is a place in the component's edges.
pub(in crate::hackenbush::coloured) struct Solved {
    parts: Parts,
    /// Each edge's index in the picture.
    indices: Vec<usize>,
    value: Mixed,
    strongest: BySide<Option<Vec<strongest::Cut>>>,
}

/// Checks that `bytes` fit beside all that the store counts. They are not added to its count, since
/// they are freed when the caller pleases.
fn hold(bytes: usize, store: &mut Store) -> Result<(), Exhausted> {
    store.owned += bytes;
    let fits = store.check_memory();
    store.owned -= bytes;
    fits
}

impl Solved {
    pub(crate) fn new(component: &Component, search: &mut Search) -> Result<Self, Exhausted> {
        let parts = build::parts(&component.edges, component.vertices, search)?;
        Ok(Solved {
            value: parts.value().mixed(&search.arena),
            parts,
            indices: component.indices.clone(),
            strongest: BySide::default(),
        })
    }

    pub(crate) fn value(&self) -> Mixed {
        self.value
    }

    /// The component's value after each of `cuts`.
    pub(crate) fn values_after(
        &mut self,
        cuts: &[usize],
        search: &mut Search,
    ) -> Result<Vec<Mixed>, Exhausted> {
        let values = self.parts.values_after(cuts, search)?;
        Ok(values.into_iter().map(|value| value.mixed(&search.arena)).collect())
    }

    /// Those of `cuts` that leave something which `side` likes at least as well as `target`, in the
    /// order given.
    pub(crate) fn cuts_reaching(
        &mut self,
        cuts: &[usize],
        side: Side,
        target: Mixed,
        search: &mut Search,
    ) -> Result<Vec<usize>, Exhausted> {
        let target = Starred::from_mixed(target, &mut search.arena)?;
        reaching::cuts(&mut self.parts, cuts, side, target, search)
    }

    /// Some cuts of `side`'s and the values that they leave, in the picture's order. Each of its
    /// cuts leaves something that it likes no better than one of these. Of cuts that leave the same
    /// undominated value, the picture's first is among them.
    pub(crate) fn strongest_cuts(
        &mut self,
        side: Side,
        search: &mut Search,
    ) -> Result<Vec<(usize, Mixed)>, Exhausted> {
        if self.strongest[side].is_none() {
            let cuts = strongest::cuts(&mut self.parts, &self.indices, side, search)?;
            self.strongest[side] = Some(cuts);
        }
        let cuts = self.strongest[side].iter().flatten();
        Ok(cuts.map(|cut| (cut.edge, cut.value.mixed(&search.arena))).collect())
    }
}

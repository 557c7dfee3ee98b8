//! Finds a side's undominated cuts, from the top down.
//!
//! A cut that is dominated in some part is dominated in the whole picture, so each part passes on
//! only its best. Two cuts are left side by side if comparing them would make a large form.

use crate::budget::Exhausted;
use crate::hackenbush::coloured::search::jungle::hold;
use crate::hackenbush::coloured::search::jungle::knot::After;
use crate::hackenbush::coloured::search::jungle::parts::{Parts, Shape, STEPS_PER_PASS};
use crate::hackenbush::coloured::search::jungle::starred::Starred;
use crate::hackenbush::coloured::search::Search;
use crate::outcome::Side;
use crate::value::Store;

/// An edge, and the value that its cut leaves of some part.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub(super) edge: usize,
    pub(super) value: Starred,
}

/// A cut is in two lists while it moves from one to the next, and in a third when it is returned.
const BYTES_PER_CUT: usize = 3 * size_of::<Cut>();

/// Two lists that are both longer than this, as those of two tall stalks are, are not compared.
const MOST_RIVALS: usize = 128;

struct Selection<'a> {
    parts: &'a mut Parts,
    search: &'a mut Search,
    /// Each edge's index in the picture. The lower one wins a tie.
    indices: &'a [usize],
    side: Side,
    /// The best cuts in each finished part, until the part below takes them.
    best: Vec<Vec<Cut>>,
}

/// The strongest cuts of `side`'s in the whole picture, in the order of their `indices`.
pub(super) fn cuts(
    parts: &mut Parts,
    indices: &[usize],
    side: Side,
    search: &mut Search,
) -> Result<Vec<Cut>, Exhausted> {
    hold(BYTES_PER_CUT * indices.len(), &mut search.arena.store)?;
    let mut selection = Selection { parts, search, indices, side, best: Vec::new() };
    for at in 0..selection.parts.list.len() {
        let best = selection.best_in_part(at)?;
        selection.best.push(best);
    }
    let mut cuts = selection.best.pop().unwrap_or_default();
    cuts.sort_unstable_by_key(|cut| indices[cut.edge]);
    Ok(cuts)
}

impl Selection<'_> {
    fn store(&mut self) -> &mut Store {
        &mut self.search.arena.store
    }

    fn best_in_part(&mut self, at: usize) -> Result<Vec<Cut>, Exhausted> {
        match &self.parts.list[at].shape {
            Shape::Crown(_) => self.best_in_crown(at),
            &Shape::Stem { top } => {
                self.expand_best(top)?;
                // A cut in the stem leaves a nimber that is confused with what every other leaves.
                let mut cuts = self.own_cuts(at)?;
                cuts.extend(self.passed_down(at, top)?);
                Ok(cuts)
            }
            Shape::Knot(_) => self.best_in_knot(at),
            &Shape::Sum([first, second]) => {
                let mut cuts = self.passed_down(at, first)?;
                cuts.extend(self.passed_down(at, second)?);
                self.undominated(cuts)
            }
            Shape::Hill(hill) => match hill.jungle {
                // Any cut in the jungle is better than every cut in the mountain.
                Some(jungle) => self.passed_down(at, jungle),
                None => self.best_in_mountain(at),
            },
        }
    }

    /// Every cut of the own edges of the part `at`, which are green.
    fn own_cuts(&mut self, at: usize) -> Result<Vec<Cut>, Exhausted> {
        let count = self.parts.list[at].edges.len();
        self.store().budget.spend(STEPS_PER_PASS * count)?;
        let mut cuts = Vec::with_capacity(count);
        for cut in 0..count {
            let edge = self.parts.list[at].edges[cut] as usize;
            cuts.push(Cut { edge, value: self.parts.own_value_after(at, cut, self.search)? });
        }
        Ok(cuts)
    }

    /// Nimbers are all confused, so these are the first cut to each.
    fn best_in_crown(&mut self, at: usize) -> Result<Vec<Cut>, Exhausted> {
        let mut cuts = self.own_cuts(at)?;
        // A cut leaves a nimber below the count of the edges.
        let mut first_indices = vec![usize::MAX; cuts.len()];
        for cut in &cuts {
            let first = &mut first_indices[cut.value.star as usize];
            *first = self.indices[cut.edge].min(*first);
        }
        cuts.retain(|cut| self.indices[cut.edge] == first_indices[cut.value.star as usize]);
        Ok(cuts)
    }

    /// Takes the best cuts of the part `above`, and gives what they leave of the part `at`.
    fn passed_down(&mut self, at: usize, above: usize) -> Result<Vec<Cut>, Exhausted> {
        let mut cuts = std::mem::take(&mut self.best[above]);
        for cut in &mut cuts {
            cut.value = self.parts.value_with(at, above, cut.value, self.search)?;
        }
        Ok(cuts)
    }

    /// Makes one form of each value that the best cuts of the part `at` leave, as a stem or a knot
    /// would have to. That lets them all be compared.
    fn expand_best(&mut self, at: usize) -> Result<(), Exhausted> {
        let mut cuts = std::mem::take(&mut self.best[at]);
        let store = self.store();
        let mut has_changed = false;
        for cut in &mut cuts {
            if cut.value.star > 0 && !cut.value.is_nus(store) {
                cut.value = Starred::new(cut.value.expand(store)?, store);
                has_changed = true;
            }
        }
        self.best[at] = if has_changed { self.undominated(cuts)? } else { cuts };
        Ok(())
    }

    fn best_in_mountain(&mut self, at: usize) -> Result<Vec<Cut>, Exhausted> {
        let part = &mut self.parts.list[at];
        let Shape::Hill(hill) = &mut part.shape else { return Ok(Vec::new()) };
        let (cuts, value) = hill.best_cuts(self.side, self.search)?;
        let edges = cuts.into_iter().map(|cut| part.edges[cut] as usize);
        let first = edges.min_by_key(|&edge| self.indices[edge]);
        Ok(Vec::from_iter(first.map(|edge| Cut { edge, value })))
    }

    /// The moves in loads come first, and then the cuts from the top down, since high moves tend to
    /// be the best.
    fn best_in_knot(&mut self, at: usize) -> Result<Vec<Cut>, Exhausted> {
        let mut kept = Vec::new();
        for above in self.parts.list[at].shape.parts_above() {
            self.expand_best(above)?;
            for Cut { edge, value } in std::mem::take(&mut self.best[above]) {
                let Shape::Knot(knot) = &self.parts.list[at].shape else { break };
                let after = knot.with_load(above, value, self.search)?;
                self.offer(edge, &after, &mut kept)?;
            }
        }
        for cut in (0..self.parts.list[at].edges.len()).rev() {
            let edge = self.parts.list[at].edges[cut] as usize;
            let Shape::Knot(knot) = &mut self.parts.list[at].shape else { break };
            if self.parts.edges[edge].colour.allows(self.side) {
                let after = knot.after_cut(cut, self.search)?;
                self.offer(edge, &after, &mut kept)?;
            }
        }
        self.undominated(kept)
    }

    /// Works out a move in a knot and adds it to `kept`, unless one there is known to be better.
    fn offer(&mut self, edge: usize, after: &After, kept: &mut Vec<Cut>) -> Result<(), Exhausted> {
        self.store().budget.spend(STEPS_PER_PASS)?;
        if matches!(after, After::Lazy(_)) {
            for rival in kept.iter_mut() {
                if !after.is_as_good(!self.side, rival.value, self.search)? {
                    continue;
                }
                let is_earlier = self.indices[edge] < self.indices[rival.edge];
                if is_earlier && after.is_as_good(self.side, rival.value, self.search)? {
                    rival.edge = edge;
                }
                return Ok(());
            }
        }
        kept.push(Cut { edge, value: after.value(self.search)? });
        Ok(())
    }

    /// Drops all but the first cut to each value, and those that are cheaply seen to be dominated.
    fn undominated(&mut self, mut cuts: Vec<Cut>) -> Result<Vec<Cut>, Exhausted> {
        self.store().budget.spend(STEPS_PER_PASS * cuts.len())?;
        cuts.sort_unstable_by_key(|cut| cut.value);
        // Values that differ only by a nimber are confused, so a group of them needs no comparisons.
        let mut kept = Vec::new();
        for group in cuts.chunk_by(|a, b| a.value.game == b.value.game) {
            let mut fresh = Vec::new();
            for equals in group.chunk_by(|a, b| a.value == b.value) {
                fresh.extend(equals.iter().min_by_key(|cut| self.indices[cut.edge]));
            }
            fresh = self.unbeaten(fresh, &kept)?;
            kept = self.unbeaten(kept, &fresh)?;
            kept.extend(fresh);
        }
        Ok(kept)
    }

    /// Those of `cuts` that none of `rivals` is seen to beat.
    fn unbeaten(&mut self, cuts: Vec<Cut>, rivals: &[Cut]) -> Result<Vec<Cut>, Exhausted> {
        if cuts.len().min(rivals.len()) > MOST_RIVALS {
            return Ok(cuts);
        }
        let mut unbeaten = Vec::with_capacity(cuts.len());
        'cuts: for cut in cuts {
            self.store().budget.spend(rivals.len())?;
            for &rival in rivals {
                if self.beats(rival, cut)? {
                    continue 'cuts;
                }
            }
            unbeaten.push(cut);
        }
        Ok(unbeaten)
    }

    /// Whether `rival` is cheaply seen to be better than `cut`, or as good and earlier.
    fn beats(&mut self, rival: Cut, cut: Cut) -> Result<bool, Exhausted> {
        let store = &mut self.search.arena.store;
        if !rival.value.is_cheap_to_compare(cut.value, store)
            || !rival.value.is_as_good(self.side, cut.value, store)?
        {
            return Ok(false);
        }
        // Equal values can differ in how much of a nimber they hold apart.
        let is_earlier = self.indices[rival.edge] < self.indices[cut.edge];
        Ok(is_earlier || !cut.value.is_as_good(self.side, rival.value, store)?)
    }
}

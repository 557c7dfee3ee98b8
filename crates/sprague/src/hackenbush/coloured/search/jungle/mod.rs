//! The value of one component of a picture, and what its cuts leave.

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::Edge;
use crate::hackenbush::coloured::layout::Component;
use crate::hackenbush::coloured::search::Search;
use crate::outcome::Side;
use crate::value::Mixed;

/// A component whose value is worked out. It must always be used with the search that made it.
pub(in crate::hackenbush::coloured) struct Solved {
    edges: Vec<Edge>,
    vertices: usize,
    value: Mixed,
    /// The value after each cut, once any has been asked for.
    after: Vec<Mixed>,
}

impl Solved {
    pub(crate) fn new(component: &Component, search: &mut Search) -> Result<Self, Exhausted> {
        let sum = search.lazy_sum(&component.edges, component.vertices)?;
        let value = search.work_out(&sum)?.value(&mut search.arena.store)?;
        Ok(Solved {
            edges: component.edges.clone(),
            vertices: component.vertices,
            value: search.arena.value(value).into(),
            after: Vec::new(),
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
        if self.after.is_empty() {
            let mut after = vec![Mixed::default(); self.edges.len()];
            for side in Side::BOTH {
                for cut in search.values_after_cuts(&self.edges, self.vertices, side)? {
                    after[cut.edge] = search.arena.value(cut.value).into();
                }
            }
            self.after = after;
        }
        Ok(cuts.iter().map(|&cut| self.after[cut]).collect())
    }

    /// Those of `cuts` that leave something which `side` likes at least as well as `target`.
    pub(crate) fn cuts_reaching(
        &mut self,
        cuts: &[usize],
        side: Side,
        target: Mixed,
        search: &mut Search,
    ) -> Result<Vec<usize>, Exhausted> {
        let mut reaching = Vec::new();
        for (&cut, after) in cuts.iter().zip(self.values_after(cuts, search)?) {
            let arena = &mut search.arena;
            if !after.subtract(target, arena)?.outcome(arena)?.wins_first(!side) {
                reaching.push(cut);
            }
        }
        Ok(reaching)
    }

    /// Cuts of `side`'s with the values that they leave. No other cut of its leaves a value that is
    /// not matched or bettered by one of these.
    pub(crate) fn strongest_cuts(
        &mut self,
        side: Side,
        search: &mut Search,
    ) -> Result<Vec<(usize, Mixed)>, Exhausted> {
        let cuts = (0..self.edges.len()).filter(|&cut| self.edges[cut].colour.allows(side));
        let cuts = Vec::from_iter(cuts);
        let values = self.values_after(&cuts, search)?;
        Ok(cuts.into_iter().zip(values).collect())
    }
}

//! The graph of all the positions that play can reach.

use std::hash::Hash;

use crate::budget::{Budget, Exhausted};
use crate::graph::adjacency::Graph;
use crate::graph::error::MOST;
use crate::hash::{peak_bytes, Map};

/// The budget's steps for making one option and looking it up.
const STEPS_PER_ARC: usize = 64;

impl Graph {
    /// The graph that `options` leads through from `start`, and the position at each vertex. The
    /// start is vertex 0. Positions may repeat, so this suits games with draws. O(V + E).
    ///
    /// The memory limit counts a position as `size_of::<P>()`, without what it owns.
    ///
    /// ```
    /// use sprague::graph::{Graph, Verdict};
    ///
    /// // Take 2 counters, or add 1 to an odd heap of less than 9.
    /// let options = |&heap: &u32| {
    ///     let added = (heap % 2 == 1 && heap < 9).then_some(heap + 1);
    ///     heap.checked_sub(2).into_iter().chain(added)
    /// };
    /// let (graph, heaps) = Graph::explore(options, 3, &mut sprague::Budget::default())?;
    /// let analysis = graph.retrograde();
    /// assert_eq!(analysis.verdict(0), Some(Verdict::Win(3)));
    /// assert_eq!(analysis.best_move(0).map(|vertex| heaps[vertex]), Some(1));
    /// # Ok::<(), sprague::Exhausted>(())
    /// ```
    pub fn explore<P: Clone + Eq + Hash, O: IntoIterator<Item = P>>(
        mut options: impl FnMut(&P) -> O,
        start: P,
        budget: &mut Budget,
    ) -> Result<(Graph, Vec<P>), Exhausted> {
        let mut vertices = Map::from_iter([(start.clone(), 0)]);
        let mut positions = vec![start];
        let mut graph = Graph { starts: vec![0], heads: Vec::new() };
        while let Some(position) = positions.get(graph.vertex_count()) {
            budget.spend(STEPS_PER_ARC)?;
            for option in options(position) {
                if graph.heads.len().max(positions.len()) >= MOST {
                    return Err(Exhausted::TooManyEntries);
                }
                let head = vertices.entry(option).or_insert_with_key(|option| {
                    positions.push(option.clone());
                    positions.len() as u32 - 1
                });
                graph.heads.push(*head);
                // A list that grows by doubling may be half empty.
                let lists = size_of_val(&positions[..])
                    + size_of_val(&graph.starts[..])
                    + size_of_val(&graph.heads[..]);
                budget.hold(peak_bytes(&vertices) + 2 * lists)?;
                budget.spend(STEPS_PER_ARC)?;
            }
            graph.starts.push(graph.heads.len() as u32);
        }
        Ok((graph, positions))
    }
}

//! The analyses that need an acyclic graph.

use crate::graph::adjacency::Graph;
use crate::graph::error::GraphError;
use crate::outcome::{Outcome, Side};

/// The least number that is not among `values`.
#[inline]
fn mex(values: impl ExactSizeIterator<Item = u32> + Clone) -> u32 {
    // One word serves nearly every vertex. Its last bit stands for all the larger values.
    const LAST_BIT: u32 = u64::BITS - 1;
    let bits = values.clone().fold(0u64, |bits, value| bits | 1 << value.min(LAST_BIT));
    if bits.trailing_ones() < LAST_BIT {
        return bits.trailing_ones();
    }
    // The mex is at most the number of values, so here too the last place takes the larger ones.
    let last = values.len() + 1;
    let mut seen = vec![false; last + 1];
    for value in values {
        seen[last.min(value as usize)] = true;
    }
    seen.iter().take_while(|&&seen| seen).count() as u32
}

/// A vertex's minimax score, and the move that gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Best<S> {
    /// The score at the end of best play.
    pub score: S,
    /// The first successor with that score; none at a sink.
    pub to: Option<usize>,
}

impl Graph {
    /// Each vertex's Grundy number. O(V + E); see [the module](crate::graph) for an example.
    pub fn grundy(&self) -> Result<Vec<u32>, GraphError> {
        let mut values = vec![0; self.vertex_count()];
        self.sinks_first(|vertex, heads| {
            values[vertex] = mex(heads.iter().map(|&head| values[head as usize]))
        })?;
        Ok(values)
    }

    /// Best play for a score. `maximises` says who moves at each vertex, and `scores` has an
    /// entry for each too, of which only the sinks' are read. O(V + E).
    ///
    /// ```
    /// use sprague::graph::{Best, Graph};
    /// let graph = Graph::new(3, &[(0, 1), (0, 2)]).unwrap();
    /// let best = graph.minimax(&[true, false, false], &[0, -5, 7]).unwrap();
    /// assert_eq!(best[0], Best { score: 7, to: Some(2) });
    /// ```
    pub fn minimax<S: PartialOrd + Clone>(
        &self,
        maximises: &[bool],
        scores: &[S],
    ) -> Result<Vec<Best<S>>, GraphError> {
        self.check_length(maximises.len())?;
        self.check_length(scores.len())?;
        let mut best =
            Vec::from_iter(scores.iter().map(|score| Best { score: score.clone(), to: None }));
        self.sinks_first(|vertex, heads| {
            let better = |kept: usize, other: usize| {
                let is_better = if maximises[vertex] {
                    best[kept].score < best[other].score
                } else {
                    best[other].score < best[kept].score
                };
                if is_better {
                    other
                } else {
                    kept
                }
            };
            if let Some(to) = heads.iter().map(|&head| head as usize).reduce(better) {
                best[vertex] = Best { score: best[to].score.clone(), to: Some(to) };
            }
        })?;
        Ok(best)
    }
}

/// Visits each vertex, with Left's successors and Right's, after all of them.
pub(super) fn both_sinks_first(
    left: &Graph,
    right: &Graph,
    mut visit: impl FnMut(usize, &[u32], &[u32]),
) -> Result<(), GraphError> {
    left.check_length(right.vertex_count())?;
    let both = Graph::new(left.vertex_count(), &Vec::from_iter(left.arcs().chain(right.arcs())))?;
    // Successors keep their order, so Left's come first.
    both.sinks_first(|vertex, heads| {
        let (lefts, rights) = heads.split_at(left.heads(vertex).len());
        visit(vertex, lefts, rights);
    })
}

/// Each vertex's outcome class in normal play, from the graphs of Left's and Right's moves. They
/// have the same vertices, and together no cycle. O(V + E).
///
/// ```
/// use sprague::{graph::{partisan_outcomes, Graph}, Outcome};
/// let left = Graph::new(2, &[(0, 1)]).unwrap();
/// let right = Graph::new::<u32>(2, &[]).unwrap();
/// assert_eq!(partisan_outcomes(&left, &right).unwrap(), [Outcome::Left, Outcome::Previous]);
/// ```
pub fn partisan_outcomes(left: &Graph, right: &Graph) -> Result<Vec<Outcome>, GraphError> {
    let mut outcomes = vec![Outcome::Previous; left.vertex_count()];
    both_sinks_first(left, right, |vertex, lefts, rights| {
        let wins = |heads: &[u32], next| {
            heads.iter().any(|&head| !outcomes[head as usize].wins_first(next))
        };
        outcomes[vertex] = Outcome::new(wins(lefts, Side::Right), wins(rights, Side::Left));
    })?;
    Ok(outcomes)
}

//! A graph as one array of all its vertices' successors. An arc goes from its *tail* to its *head*.

use crate::graph::error::{GraphError, MOST};
use crate::integer::Integer;
use crate::prefetch::prefetch;

/// How many items ahead of a pass the cache is warmed.
const AHEAD: usize = 16;

/// A vertex's successors seldom start a cache line, so the line this far into them is fetched too.
const LATER_HEAD: usize = 12;

/// A directed graph. Loops and parallel arcs are allowed, and successors keep their order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Graph {
    /// Where each vertex's successors start in `heads`, and where the last end.
    pub(super) starts: Vec<u32>,
    pub(super) heads: Vec<u32>,
}

impl Graph {
    /// Takes the arcs as `(from, to)`. O(V + E); see [the module](crate::graph) for an example.
    pub fn new<V: Integer>(vertices: usize, arcs: &[(V, V)]) -> Result<Self, GraphError> {
        if vertices.max(arcs.len()) > MOST {
            return Err(GraphError::TooLarge);
        }
        let is_outside = |&(from, to): &(V, V)| from.widen().max(to.widen()) >= vertices as u128;
        if let Some(arc) = arcs.iter().position(is_outside) {
            return Err(GraphError::EndOutOfRange { arc });
        }
        let narrow = |&(from, to): &(V, V)| (from.widen() as u32, to.widen() as u32);
        let tail = |at: usize| arcs.get(at).map(|(from, _)| from.widen() as u32);
        Ok(Graph::sort(vertices, tail, arcs.iter().map(narrow)))
    }

    /// Takes each vertex's successors. O(V + E).
    ///
    /// ```
    /// let graph = sprague::graph::Graph::from_successors(&[vec![2, 1], vec![], vec![1]]).unwrap();
    /// assert_eq!(graph.vertex_count(), 3);
    /// assert!(graph.successors(0).eq([2, 1]));
    /// ```
    pub fn from_successors<V: Integer>(lists: &[impl AsRef<[V]>]) -> Result<Self, GraphError> {
        let arcs: usize = lists.iter().map(|list| list.as_ref().len()).sum();
        if lists.len().max(arcs) > MOST {
            return Err(GraphError::TooLarge);
        }
        let mut starts = vec![0];
        let mut heads = Vec::with_capacity(arcs);
        for list in lists {
            for head in list.as_ref().iter().map(|head| head.widen()) {
                if head >= lists.len() as u128 {
                    return Err(GraphError::EndOutOfRange { arc: heads.len() });
                }
                heads.push(head as u32);
            }
            starts.push(heads.len() as u32);
        }
        Ok(Graph { starts, heads })
    }

    /// The number of vertices. O(1); see [`Graph::from_successors`] for an example.
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Where the arcs from `vertex` lead; nowhere if it is no vertex. O(1) each; see
    /// [`Graph::from_successors`] for an example.
    pub fn successors(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        let heads = if vertex < self.vertex_count() { self.heads(vertex) } else { &[] };
        heads.iter().map(|&head| head as usize)
    }

    #[inline]
    pub(super) fn heads(&self, vertex: usize) -> &[u32] {
        &self.heads[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }

    /// Warms the cache for the successors of the vertices that follow `at` in `queue`.
    #[inline]
    pub(super) fn look_ahead(&self, queue: &[u32], at: usize) {
        if let Some(&far) = queue.get(at + AHEAD) {
            prefetch(&self.starts, far as usize);
            let start = self.starts[queue[at + AHEAD / 2] as usize] as usize;
            prefetch(&self.heads, start);
            prefetch(&self.heads, start + LATER_HEAD);
        }
    }

    /// A counting sort of `arcs`. `tail` gives an arc's tail by its index, for looking ahead.
    fn sort(
        vertices: usize,
        tail: impl Fn(usize) -> Option<u32>,
        arcs: impl Iterator<Item = (u32, u32)>,
    ) -> Self {
        // A vertex is counted two places on, so the running totals put its start one place on. That
        // entry is its cursor, and so ends up where the next vertex starts.
        let mut starts = vec![0u32; vertices + 2];
        for from in (0..).map_while(&tail) {
            starts[from as usize + 2] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut heads = vec![0; total as usize];
        // `for_each` runs a `flat_map` as two plain loops, which `for` does not.
        arcs.enumerate().for_each(|(at, (from, to))| {
            if let (Some(far), Some(near)) = (tail(at + 4 * AHEAD), tail(at + 2 * AHEAD)) {
                prefetch(&starts, far as usize + 1);
                prefetch(&heads, starts[near as usize + 1] as usize);
            }
            let cursor = &mut starts[from as usize + 1];
            heads[*cursor as usize] = to;
            *cursor += 1;
        });
        starts.pop();
        Graph { starts, heads }
    }

    pub(super) fn arcs(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        (0..self.vertex_count())
            .flat_map(|from| self.heads(from).iter().map(move |&to| (from as u32, to)))
    }

    pub(super) fn reversed(&self) -> Self {
        Graph::sort(
            self.vertex_count(),
            |at| self.heads.get(at).copied(),
            self.arcs().map(|(from, to)| (to, from)),
        )
    }

    pub(super) fn check_length(&self, found: usize) -> Result<(), GraphError> {
        let expected = self.vertex_count();
        if found != expected {
            return Err(GraphError::WrongLength { expected, found });
        }
        Ok(())
    }
}

//! Retrograde analysis: who wins from each vertex of a graph that may have cycles.

use crate::graph::Graph;

/// The result for the player to move. A distance is the number of moves to the end, with the
/// winner as fast and the loser as slow as they can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// A win at this distance.
    Win(u32),
    /// A loss at this distance.
    Loss(u32),
    /// Neither player can force an end.
    Draw,
}

/// Marks a state as a distance. Any other counts the moves not yet known to lose.
const DECIDED: u32 = 1 << 31;

/// Every vertex's verdict and best move.
#[derive(Clone, Debug)]
pub struct Retrograde<'a> {
    graph: &'a Graph,
    states: Vec<u32>,
    is_misere: bool,
}

impl Graph {
    /// Analyses normal play, where a player with no move loses. O(V + E); see
    /// [`Retrograde::best_move`] for an example.
    pub fn retrograde(&self) -> Retrograde<'_> {
        Retrograde::new(self, false)
    }

    /// Analyses misère play, where a player with no move wins. O(V + E).
    ///
    /// ```
    /// use sprague::graph::{Graph, Verdict};
    /// let graph = Graph::new(2, &[(0, 1)]).unwrap();
    /// assert_eq!(graph.misere_retrograde().verdict(0), Some(Verdict::Loss(1)));
    /// ```
    pub fn misere_retrograde(&self) -> Retrograde<'_> {
        Retrograde::new(self, true)
    }
}

impl<'a> Retrograde<'a> {
    fn new(graph: &'a Graph, is_misere: bool) -> Self {
        let mut states = Vec::from_iter(graph.starts.windows(2).map(|ends| ends[1] - ends[0]));
        let mut queue =
            Vec::from_iter((0..graph.vertex_count() as u32).filter(|&v| states[v as usize] == 0));
        queue.iter().for_each(|&sink| states[sink as usize] = DECIDED);
        let (reversed, mut at, mut end) = (graph.reversed(), 0, queue.len());
        queue.resize(graph.vertex_count() + 1, 0);
        let mut next = DECIDED;
        while at < end {
            // A round is all of one distance, and so all wins or all losses.
            let (round, are_losses) = (at..end, (next % 2 == 1) == is_misere);
            (at, next) = (end, next + 1);
            // The most moves that a vertex can have left and yet be decided by one of these.
            let enough = if are_losses { DECIDED - 1 } else { 1 };
            for at in round {
                reversed.look_ahead(&queue[..end], at);
                for &tail in reversed.heads(queue[at] as usize) {
                    let state = &mut states[tail as usize];
                    let is_decided = *state <= enough;
                    let counted = *state - u32::from(*state < DECIDED);
                    *state = std::hint::select_unpredictable(is_decided, next, counted);
                    queue[end] = tail;
                    end += usize::from(is_decided);
                }
            }
        }
        Retrograde { graph, states, is_misere }
    }

    /// The result from `vertex`, if it is one. O(1); see [`Retrograde::best_move`] for an example.
    pub fn verdict(&self, vertex: usize) -> Option<Verdict> {
        Some(match self.states.get(vertex)?.checked_sub(DECIDED) {
            Some(distance) if (distance % 2 == 1) == self.is_misere => Verdict::Loss(distance),
            Some(distance) => Verdict::Win(distance),
            None => Verdict::Draw,
        })
    }

    /// The first successor that wins fastest, keeps the draw, or loses slowest. O(successors).
    ///
    /// ```
    /// use sprague::graph::{Graph, Verdict};
    /// let graph = Graph::new(3, &[(0, 1), (1, 0), (1, 2)]).unwrap();
    /// let analysis = graph.retrograde();
    /// assert_eq!((analysis.verdict(1), analysis.best_move(1)), (Some(Verdict::Win(1)), Some(2)));
    /// ```
    pub fn best_move(&self, vertex: usize) -> Option<usize> {
        let state = *self.states.get(vertex)?;
        self.graph.successors(vertex).find(|&head| match self.states[head] {
            ..DECIDED => state < DECIDED,
            decided => decided + 1 == state,
        })
    }
}

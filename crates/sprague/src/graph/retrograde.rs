//! Retrograde analysis: who wins from each vertex of a graph that may have cycles.
//!
//! It works back from the sinks in *rounds*, each of which is all the vertices at one distance from
//! the end. A vertex is won as soon as one of its successors is lost, and it is lost once the last of
//! them is won. So the winner's distance comes from the nearest loss and the loser's from the farthest
//! win, and the rounds are by turns all losses and all wins. Whatever no round reaches is a draw. Each
//! arc is followed once, backwards.

use crate::graph::adjacency::Graph;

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

/// A vertex's *state* is this plus its distance, once that is known. Until then it is the number of
/// its moves that are not yet known to lose.
const DECIDED: u32 = 1 << 31;

fn is_loss(distance: u32, is_misere: bool) -> bool {
    let losing_parity = if is_misere { 1 } else { 0 };
    distance % 2 == losing_parity
}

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
        let is_sink = |&vertex: &u32| states[vertex as usize] == 0;
        let mut queue = Vec::from_iter((0..graph.vertex_count() as u32).filter(is_sink));
        for &sink in &queue {
            states[sink as usize] = DECIDED;
        }
        let reversed = graph.reversed();
        let mut round = 0..queue.len();
        let mut distance = 0;
        // Every tail is written, and kept only if it is decided, so that nothing branches on it.
        queue.resize(graph.vertex_count() + 1, 0);
        while !round.is_empty() {
            // The most moves that a vertex can have left and yet be decided by this round.
            let enough = if is_loss(distance, is_misere) { DECIDED - 1 } else { 1 };
            distance += 1;
            let decided = DECIDED + distance;
            let mut end = round.end;
            for at in round.clone() {
                reversed.look_ahead(&queue[..end], at);
                for &tail in reversed.heads(queue[at] as usize) {
                    let state = &mut states[tail as usize];
                    let is_decided = *state <= enough;
                    let counted = *state - u32::from(*state < DECIDED);
                    *state = std::hint::select_unpredictable(is_decided, decided, counted);
                    queue[end] = tail;
                    end += usize::from(is_decided);
                }
            }
            round = round.end..end;
        }
        Retrograde { graph, states, is_misere }
    }

    /// The result from `vertex`, if it is one. O(1); see [`Retrograde::best_move`] for an example.
    pub fn verdict(&self, vertex: usize) -> Option<Verdict> {
        Some(match self.states.get(vertex)?.checked_sub(DECIDED) {
            Some(distance) if is_loss(distance, self.is_misere) => Verdict::Loss(distance),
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
        let mut successors = self.graph.successors(vertex);
        if state < DECIDED {
            successors.find(|&head| self.states[head] < DECIDED)
        } else {
            // Winner and loser alike move one step nearer to the end.
            successors.find(|&head| self.states[head] == state - 1)
        }
    }
}

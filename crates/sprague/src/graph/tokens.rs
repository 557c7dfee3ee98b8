//! Tokens on an acyclic graph. A move takes one along an arc, and they may share a vertex.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use crate::budget::{Budget, Exhausted};
use crate::graph::adjacency::Graph;
use crate::graph::error::GraphError;
pub use crate::graph::step::Step;
use crate::misere::piece::{Part, Piece};
use crate::misere::sum::Sum;

#[derive(Debug)]
pub(super) struct Board {
    graph: Graph,
    /// Each vertex's Grundy number.
    values: Vec<u32>,
    /// Whether each vertex equals the Nim heap of its value in misère play.
    is_heap: OnceLock<Vec<bool>>,
}

impl Board {
    fn is_heap(&self, vertex: usize) -> bool {
        if let Some(is_heap) = self.is_heap.get() {
            return is_heap[vertex];
        }
        // The work is done outside the cell's lock, which a forked process would inherit for ever.
        let is_heap = self.find_heaps();
        self.is_heap.get_or_init(|| is_heap)[vertex]
    }

    /// By the misère mex rule, a vertex that leads only to heaps is a heap, provided that it is a sink
    /// or one of those heaps is 0 or 1.
    fn find_heaps(&self) -> Vec<bool> {
        let mut is_heap = vec![false; self.values.len()];
        // The graph is known to have no cycle.
        let _ = self.graph.sinks_first(|vertex, heads| {
            let is_small = |&head: &u32| self.values[head as usize] < 2;
            is_heap[vertex] = heads.iter().all(|&head| is_heap[head as usize])
                && (heads.is_empty() || heads.iter().any(is_small));
        });
        is_heap
    }
}

/// A checked position. Its moves are distinct, and come in increasing order. Below, T is the
/// number of tokens and of the arcs that leave them.
///
/// ```
/// use sprague::graph::{Graph, Step, Tokens};
///
/// let tokens = Tokens::new(Graph::new(3, &[(0, 1), (0, 2), (1, 2)])?, [0, 1])?;
/// assert_eq!(tokens.grundy(), 3);
/// assert_eq!(tokens.winning_moves(), [Step { from: 0, to: 1 }]);
/// assert_eq!(tokens.moves_to(2), [Step { from: 1, to: 2 }]);
/// assert_eq!(tokens.play(Step { from: 0, to: 1 })?.tokens(), [1, 1]);
///
/// let mut budget = sprague::Budget::default();
/// assert!(tokens.misere_first_player_wins(&mut budget)?);
/// assert_eq!(tokens.misere_winning_moves(&mut budget)?, [Step { from: 0, to: 2 }]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tokens {
    pub(super) board: Arc<Board>,
    pub(super) tokens: Vec<usize>,
}

impl Tokens {
    /// Puts a token on each vertex listed. O(V + E + T).
    pub fn new(graph: Graph, tokens: impl Into<Vec<usize>>) -> Result<Self, GraphError> {
        let tokens = tokens.into();
        if let Some(&vertex) = tokens.iter().find(|&&vertex| vertex >= graph.vertex_count()) {
            return Err(GraphError::NoSuchVertex { vertex });
        }
        let board = Board { values: graph.grundy()?, graph, is_heap: OnceLock::new() };
        Ok(Tokens { board: Arc::new(board), tokens })
    }

    /// The tokens' vertices. O(1).
    pub fn tokens(&self) -> &[usize] {
        &self.tokens
    }

    /// The Grundy number. O(T).
    pub fn grundy(&self) -> u64 {
        self.tokens.iter().fold(0, |xor, &vertex| xor ^ u64::from(self.board.values[vertex]))
    }

    /// Every move that wins. O(T log T).
    pub fn winning_moves(&self) -> Vec<Step> {
        self.moves_to(0)
    }

    /// Every move that leaves the value `target`. O(T log T).
    pub fn moves_to(&self, target: u64) -> Vec<Step> {
        let values = &self.board.values;
        let change = self.grundy() ^ target;
        let mut steps = self.steps();
        steps.retain(|step| u64::from(values[step.from] ^ values[step.to]) == change);
        steps
    }

    /// The position after `step`. O(T).
    pub fn play(&self, step: Step) -> Result<Self, GraphError> {
        let mut after = self.clone();
        let has_arc = self.board.graph.successors(step.from).any(|to| to == step.to);
        match after.tokens.iter_mut().find(|token| **token == step.from) {
            Some(token) if has_arc => *token = step.to,
            _ => return Err(GraphError::NoSuchStep(step)),
        }
        Ok(after)
    }

    /// Whether the player to move wins when the last move loses. O(V + E) for one token, and at
    /// worst exponential in their number.
    pub fn misere_first_player_wins(&self, budget: &mut Budget) -> Result<bool, Exhausted> {
        Sum::of(|sum| self.add_to(sum)).first_player_wins(budget)
    }

    /// Every move that wins when the last move loses, at the same cost.
    pub fn misere_winning_moves(&self, budget: &mut Budget) -> Result<Vec<Step>, Exhausted> {
        self.misere_moves_in(&mut Sum::of(|sum| self.add_to(sum)), budget)
    }

    /// Adds the position to a misère sum. O(V + E + T); see [`crate::misere`] for an example.
    pub fn add_to(&self, sum: &mut Sum) {
        for &vertex in &self.tokens {
            sum.add(part(&self.board, vertex));
        }
    }

    /// Every move that wins in a misère sum that holds the position. O(T log T) beside the sum's
    /// search; see [`crate::misere`] for an example.
    pub fn misere_moves_in(
        &self,
        sum: &mut Sum,
        budget: &mut Budget,
    ) -> Result<Vec<Step>, Exhausted> {
        let mut wins = Vec::new();
        for step in self.steps() {
            let before = [part(&self.board, step.from)];
            let after = vec![part(&self.board, step.to)];
            if sum.is_winning(&before, after, budget)? {
                wins.push(step);
            }
        }
        Ok(wins)
    }

    pub(super) fn steps(&self) -> Vec<Step> {
        let mut tokens = self.tokens.clone();
        tokens.sort_unstable();
        tokens.dedup();
        let mut steps = Vec::new();
        for from in tokens {
            steps.extend(self.board.graph.successors(from).map(|to| Step { from, to }));
        }
        steps.sort_unstable();
        steps.dedup();
        steps
    }
}

/// One token as a piece of a misère sum.
#[derive(Clone)]
struct Token {
    board: Arc<Board>,
    vertex: usize,
}

fn part(board: &Arc<Board>, vertex: usize) -> Part<Token> {
    if board.is_heap(vertex) {
        Part::Heap(board.values[vertex].into())
    } else {
        Part::Piece(Token { board: board.clone(), vertex })
    }
}

impl PartialEq for Token {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.board, &other.board) && self.vertex == other.vertex
    }
}

impl Eq for Token {}

impl Hash for Token {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (Arc::as_ptr(&self.board), self.vertex).hash(hasher);
    }
}

impl Piece for Token {
    fn options(&self) -> impl Iterator<Item = Vec<Part<Self>>> {
        self.board.graph.successors(self.vertex).map(|head| vec![part(&self.board, head)])
    }

    fn bytes(&self) -> usize {
        0
    }

    fn is_small(&self) -> bool {
        false
    }
}

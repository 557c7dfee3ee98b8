//! Green Hackenbush on a forest, given as each edge's parent edge, with -1 for the ground.
//!
//! A *branch* is an edge with all that stands on it. By the colon principle (Winning Ways, chapter
//! 7) it is worth one more than the xor of the branches on it, and the forest is worth the xor of
//! its grounded branches.

mod branches;
mod error;
mod game;
#[cfg(feature = "large-forests")]
mod large;
mod parent;
mod queue;
mod sweep;

use crate::budget::{Budget, Exhausted};
use crate::hackenbush::forest::branches::Branches;
use crate::hackenbush::forest::parent::slot;
use crate::misere::heaps::Heaps;
use crate::misere::sum::Sum;

pub use crate::hackenbush::forest::error::ForestError;

/// The Grundy number of a forest. `parents[e]` is the edge that `e` stands on, or -1 for the
/// ground; edges may come in any order.
///
/// O(N) time. 4 extra bytes an edge where parents precede their children, else at most 12.
///
/// ```
/// use sprague::{green_hackenbush_grundy, hackenbush::forest::ForestError};
/// assert_eq!(green_hackenbush_grundy(&[-1, 0, 0]), Ok(1));
/// assert_eq!(green_hackenbush_grundy(&[1, 0]), Err(ForestError::Cycle { edge: 0 }));
/// ```
pub fn green_hackenbush_grundy(parents: &[i32]) -> Result<u64, ForestError> {
    branches::grundy(parents).map(u64::from)
}

/// Whether the player to move wins a forest in normal play. O(N), as [`green_hackenbush_grundy`].
///
/// ```
/// assert_eq!(sprague::green_hackenbush_first_player_wins(&[-1, -1]), Ok(false));
/// ```
pub fn green_hackenbush_first_player_wins(parents: &[i32]) -> Result<bool, ForestError> {
    green_hackenbush_grundy(parents).map(|grundy| grundy != 0)
}

/// As [`green_hackenbush_grundy`], for 64-bit parents such as NumPy's, without a copy. An error
/// gives a parent that no `i32` holds as the nearest that one does. O(N).
///
/// ```
/// use sprague::hackenbush::forest::grundy_i64;
/// assert_eq!(grundy_i64(&[-1, 0, 0]), Ok(1));
/// assert!(grundy_i64(&[-1, 1 << 32]).is_err());
/// ```
#[doc(hidden)]
pub fn grundy_i64(parents: &[i64]) -> Result<u64, ForestError> {
    branches::grundy(parents).map(u64::from)
}

/// A checked forest with the value of each branch. A move is the index of the edge to cut.
#[derive(Clone, Debug)]
pub struct Forest {
    parents: Vec<i32>,
    branches: Branches,
}

/// In place of a target: no cut above this edge is wanted. Every value is smaller.
const NO_TARGET: u32 = u32::MAX;

impl Forest {
    /// Checks and evaluates the parents, as [`green_hackenbush_grundy`] does. O(N).
    ///
    /// ```
    /// # use sprague::hackenbush::forest::Forest;
    /// assert!(Forest::new([-1, 0, 0]).is_ok());
    /// assert!(Forest::new([-1, 7]).is_err());
    /// ```
    pub fn new(parents: impl Into<Vec<i32>>) -> Result<Self, ForestError> {
        let parents = parents.into();
        let branches = Branches::new(&parents)?;
        Ok(Forest { parents, branches })
    }

    /// Each edge's parent. O(1).
    ///
    /// ```
    /// # use sprague::hackenbush::forest::Forest;
    /// assert_eq!(Forest::new([-1, 0]).unwrap().parents(), [-1, 0]);
    /// ```
    pub fn parents(&self) -> &[i32] {
        &self.parents
    }

    /// The Grundy number. O(1).
    ///
    /// ```
    /// # use sprague::hackenbush::forest::Forest;
    /// assert_eq!(Forest::new([-1, 0, 1]).unwrap().grundy(), 3);
    /// ```
    pub fn grundy(&self) -> u64 {
        self.branches.grundy().into()
    }

    /// The value of `edge` with all that stands on it, or `None` if there is no such edge. O(1).
    ///
    /// ```
    /// # use sprague::hackenbush::forest::Forest;
    /// let stalk = Forest::new([-1, 0, 1]).unwrap();
    /// assert_eq!(stalk.branch_value(1), Some(2));
    /// assert_eq!(stalk.branch_value(3), None);
    /// ```
    pub fn branch_value(&self, edge: usize) -> Option<u64> {
        if edge >= self.parents.len() {
            return None;
        }
        Some(self.branches.value(edge).into())
    }

    /// The edges from the ground up: those on the ground, then those on them, and so on.
    /// O(N log N).
    ///
    /// ```
    /// # use sprague::hackenbush::forest::Forest;
    /// assert_eq!(Forest::new([1, -1, 0, -1]).unwrap().edges_upwards(), [1, 3, 0, 2]);
    /// ```
    pub fn edges_upwards(&self) -> Vec<usize> {
        let mut by_parent: Vec<usize> = (0..self.parents.len()).collect();
        by_parent.sort_by_key(|&edge| self.parents[edge]);
        let standing_on = |parent: i32| {
            let start = by_parent.partition_point(|&edge| self.parents[edge] < parent);
            let end = by_parent.partition_point(|&edge| self.parents[edge] <= parent);
            &by_parent[start..end]
        };
        let mut order = standing_on(-1).to_vec();
        for next in 0..self.parents.len() {
            order.extend_from_slice(standing_on(order[next] as i32));
        }
        order
    }

    /// Every cut that wins, in increasing order. O(N).
    ///
    /// ```
    /// # use sprague::hackenbush::forest::Forest;
    /// assert_eq!(Forest::new([-1, 0, 1, -1]).unwrap().winning_moves(), [1]);
    /// ```
    pub fn winning_moves(&self) -> Vec<usize> {
        self.moves_to(0)
    }

    /// Every cut that leaves the value `target`, which may be above the present one. O(N).
    ///
    /// ```
    /// # use sprague::hackenbush::forest::Forest;
    /// let fork = Forest::new([-1, 0, 0]).unwrap();
    /// assert_eq!((fork.grundy(), fork.moves_to(2)), (1, vec![1, 2]));
    /// ```
    pub fn moves_to(&self, target: u64) -> Vec<usize> {
        let change = u128::from(self.grundy() ^ target);
        if change == 0 {
            return Vec::new();
        }
        self.heap_moves(|heap| Some(heap ^ change))
    }

    /// The forest after cutting `edge`. The edges that stay keep their order and are numbered
    /// from 0 again. O(N).
    ///
    /// ```
    /// # use sprague::hackenbush::forest::Forest;
    /// let forest = Forest::new([-1, 0, -1, 2]).unwrap();
    /// assert_eq!(forest.play(0).unwrap().parents(), [-1, 0]);
    /// ```
    pub fn play(&self, edge: usize) -> Result<Self, ForestError> {
        if edge >= self.parents.len() {
            return Err(ForestError::NoSuchEdge { edge });
        }
        // Both lists go by slot, so that the ground needs no case of its own.
        let mut falls = vec![false; self.parents.len() + 1];
        self.branches.upwards(|other| {
            falls[other + 1] = other == edge || falls[slot(self.parents[other])];
        });
        let mut new_indices = vec![-1; falls.len()];
        for slot in 1..falls.len() {
            new_indices[slot] = new_indices[slot - 1] + i32::from(!falls[slot]);
        }
        let mut parents = Vec::new();
        for (&parent, &has_fallen) in self.parents.iter().zip(&falls[1..]) {
            if !has_fallen {
                parents.push(new_indices[slot(parent)]);
            }
        }
        Forest::new(parents)
    }

    /// Whether the player to move wins when the last cut loses. O(N).
    ///
    /// ```
    /// # use sprague::hackenbush::forest::Forest;
    /// assert!(Forest::new([-1, -1]).unwrap().misere_first_player_wins());
    /// ```
    pub fn misere_first_player_wins(&self) -> bool {
        Heaps::from_iter(self.heaps()).first_player_wins()
    }

    /// Every cut that wins when the last cut loses, in increasing order. O(N).
    ///
    /// ```
    /// # use sprague::hackenbush::forest::Forest;
    /// assert_eq!(Forest::new([-1, 0, 1]).unwrap().misere_winning_moves(), [1]);
    /// ```
    pub fn misere_winning_moves(&self) -> Vec<usize> {
        let heaps = Heaps::from_iter(self.heaps());
        self.heap_moves(|heap| Some(heaps.target(heap)))
    }

    /// Adds the forest to a misère sum. O(N); see [`crate::misere`] for an example.
    pub fn add_to(&self, sum: &mut Sum) {
        for heap in self.heaps() {
            sum.add_heap(heap);
        }
    }

    /// Every cut that wins in a misère sum that holds the forest, in increasing order. O(N) beside
    /// the sum's search; see [`crate::misere`] for an example.
    pub fn misere_moves_in(
        &self,
        sum: &mut Sum,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        let ceiling = self.parents.len() as u128;
        sum.with_targets(budget, |target| self.heap_moves(|heap| target(heap, ceiling)))
    }

    /// The Nim heaps that the forest equals in any sum, misère too: one for each tree.
    fn heaps(&self) -> impl Iterator<Item = u128> + '_ {
        let grounded = (0..self.parents.len()).filter(|&edge| self.parents[edge] < 0);
        grounded.map(|edge| self.branches.value(edge).into())
    }

    /// Every cut that turns one of the heaps, `h`, into `target(h)`, in increasing order.
    ///
    /// The wanted value goes up each tree. Only the cut of its edge makes a branch worth 0. For it
    /// to be worth any other `w`, the branches on it must xor to `w - 1`, which says what each of
    /// them would have to become.
    fn heap_moves(&self, mut target: impl FnMut(u128) -> Option<u128>) -> Vec<usize> {
        // For each edge, the xor by which one of the branches on it must change.
        let mut changes = vec![NO_TARGET; self.parents.len()];
        let mut cuts = Vec::new();
        self.branches.upwards(|edge| {
            let parent = usize::try_from(self.parents[edge]).ok();
            if parent.is_some_and(|parent| changes[parent] == NO_TARGET) {
                return;
            }
            let branch = self.branches.value(edge);
            let wanted = match parent {
                Some(parent) => changes[parent] ^ branch,
                None => match target(branch.into()) {
                    // No branch is worth more than its number of edges.
                    Some(wanted) if wanted < self.parents.len() as u128 => wanted as u32,
                    _ => return,
                },
            };
            if wanted == 0 {
                cuts.push(edge);
            } else {
                changes[edge] = (wanted - 1) ^ (branch - 1);
            }
        });
        if !cuts.is_sorted() {
            sort_by_marking(&mut cuts, changes);
        }
        cuts
    }
}

/// Sorts distinct `edges` in linear time. `marks` is scratch space with an entry for every edge.
fn sort_by_marking(edges: &mut Vec<usize>, mut marks: Vec<u32>) {
    marks.fill(0);
    for edge in edges.drain(..) {
        marks[edge] = 1;
    }
    edges.extend((0..marks.len()).filter(|&edge| marks[edge] == 1));
}

//! Green Hackenbush on any picture: cycles, loops, parallel edges and several feet.
//!
//! A picture is a list of edges between integer vertices, which may be as sparse as you like, and
//! a list of the vertices on the ground. A move is the index of the edge to cut. Below, m is the
//! number of edges and α is the inverse Ackermann function of union-find, at most 4 in practice.
//!
//! ```
//! use sprague::hackenbush::green::Picture;
//!
//! // A triangle on the ground, with a flag of two edges on one corner.
//! let picture = Picture::new([(0, 1), (1, 2), (2, 0), (1, 3), (3, 4)], [0])?;
//! assert_eq!(picture.grundy(), 3);
//! assert_eq!(picture.winning_moves(), [4]);
//! assert_eq!(picture.values_after_cuts(), [4, 2, 4, 1, 0]);
//! # Ok::<(), sprague::hackenbush::green::PictureError>(())
//! ```

mod brackets;
mod bridges;
mod cuts;
mod error;
mod fusion;
mod game;
mod grounds;
mod knot;
mod misere;
#[cfg(feature = "petgraph")]
mod petgraph;
mod portrait;
mod ring;
mod spanning;
mod value;

use crate::budget::{Budget, Exhausted};
use crate::hackenbush::dfs::{Tree, UNREACHED};
use crate::hackenbush::green::bridges::Bridges;
use crate::hackenbush::green::error::MOST_EDGES;
use crate::hackenbush::numbering::{Numbered, Span};
use crate::integer::Integer;
use crate::misere::sum::Sum;

pub use crate::hackenbush::green::error::PictureError;
pub use crate::hackenbush::green::fusion::Fusion;
pub use crate::hackenbush::green::grounds::{values_as_grounded, values_by_ground};

/// The Grundy number of a picture, by the fusion principle. O(m α(m)) time, and about 24 bytes a
/// vertex; sparse vertices or several feet add 8 bytes an edge.
///
/// ```
/// use sprague::hackenbush::green::{grundy, PictureError};
/// assert_eq!(grundy(&[(1, 2), (2, 3), (3, 1)], &[1]), Ok(1));
/// assert_eq!(grundy(&[(0, 1), (2, 3)], &[0]), Err(PictureError::Floating { edge: 1 }));
/// ```
pub fn grundy<V: Integer>(edges: &[(V, V)], ground: &[V]) -> Result<u64, PictureError> {
    if edges.len() > MOST_EDGES {
        return Err(PictureError::TooManyEdges);
    }
    if ground.is_empty() && !edges.is_empty() {
        return Err(PictureError::NoGround);
    }
    // With one foot and vertices that are close together, the edges need no copy.
    if let &[foot] = ground {
        if let Some(span) = Span::of(edges, ground) {
            let ends = |&(u, v): &(V, V)| [span.index(u), span.index(v)];
            return value::grundy(edges, ends, span.len, span.index(foot)).map(u64::from);
        }
    }
    let Numbered { edges, vertices } = Numbered::new(edges, ground);
    value::grundy(&edges, |&ends| ends, vertices, 0).map(u64::from)
}

/// A checked picture and its value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture<V> {
    edges: Vec<(V, V)>,
    ground: Vec<V>,
    grundy: u64,
}

impl<V: Integer> Picture<V> {
    /// Checks and evaluates a picture, as [`grundy`] does. O(m α(m)).
    ///
    /// ```
    /// # use sprague::hackenbush::green::Picture;
    /// let arch = Picture::new([(1, 2), (2, 3)], [1, 3]);
    /// assert!(arch.is_ok());
    /// ```
    pub fn new(
        edges: impl Into<Vec<(V, V)>>,
        ground: impl Into<Vec<V>>,
    ) -> Result<Self, PictureError> {
        let edges = edges.into();
        let ground = ground.into();
        let grundy = grundy(&edges, &ground)?;
        Ok(Picture { edges, ground, grundy })
    }

    /// The edges, as they were given. O(1).
    ///
    /// ```
    /// # use sprague::hackenbush::green::Picture;
    /// assert_eq!(Picture::new([(7, 0)], [0]).unwrap().edges(), [(7, 0)]);
    /// ```
    pub fn edges(&self) -> &[(V, V)] {
        &self.edges
    }

    /// The vertices on the ground. O(1).
    ///
    /// ```
    /// # use sprague::hackenbush::green::Picture;
    /// assert_eq!(Picture::new([(7, 0)], [0]).unwrap().ground(), [0]);
    /// ```
    pub fn ground(&self) -> &[V] {
        &self.ground
    }

    /// The Grundy number. O(1).
    ///
    /// ```
    /// # use sprague::hackenbush::green::Picture;
    /// assert_eq!(Picture::new([(0, 1), (1, 1)], [0]).unwrap().grundy(), 2);
    /// ```
    pub fn grundy(&self) -> u64 {
        self.grundy
    }

    /// How the value comes about: which edges fuse, and what each branch is worth. O(m log m).
    ///
    /// ```
    /// # use sprague::hackenbush::green::Picture;
    /// // A stem that holds up a triangle, with a twig on its far corner.
    /// let picture = Picture::new([(0, 1), (1, 2), (2, 3), (3, 1), (3, 4)], [0]).unwrap();
    /// let fusion = picture.fusion();
    /// assert_eq!(fusion.bases, [None, Some(1), Some(1), Some(1), Some(1)]);
    /// assert_eq!(fusion.bridges, [0, 4]);
    /// // Three loops and the twig cancel, so the stem's branch is worth 1.
    /// assert_eq!(fusion.branches, [Some(1), None, None, None, Some(1)]);
    /// ```
    pub fn fusion(&self) -> Fusion<V> {
        Fusion::new(&self.edges, &self.ground)
    }

    /// Every cut that wins, in increasing order. O(m log m).
    ///
    /// ```
    /// # use sprague::hackenbush::green::Picture;
    /// assert_eq!(Picture::new([(0, 1), (1, 2), (2, 0)], [0]).unwrap().winning_moves(), [1]);
    /// ```
    pub fn winning_moves(&self) -> Vec<usize> {
        self.moves_to(0)
    }

    /// Every cut that leaves the value `target`, which may be above the present one. O(m log m).
    ///
    /// ```
    /// # use sprague::hackenbush::green::Picture;
    /// assert_eq!(Picture::new([(0, 1), (1, 2), (2, 0)], [0]).unwrap().moves_to(2), [0, 2]);
    /// ```
    pub fn moves_to(&self, target: u64) -> Vec<usize> {
        // Every move changes the value, and no picture is worth more than its number of edges.
        if target == self.grundy || target >= self.edges.len() as u64 {
            return Vec::new();
        }
        self.bridges().cuts_to(Some(target), |_| None)
    }

    /// The value that each cut leaves. O(m log m) for them all.
    ///
    /// ```
    /// # use sprague::hackenbush::green::Picture;
    /// let triangle = Picture::new([(0, 1), (1, 2), (2, 0)], [0]).unwrap();
    /// assert_eq!(triangle.values_after_cuts(), [2, 0, 2]);
    /// ```
    pub fn values_after_cuts(&self) -> Vec<u64> {
        self.bridges().values()
    }

    /// The other edges that fall when `edge` is cut, in increasing order. O(m).
    ///
    /// ```
    /// # use sprague::hackenbush::green::Picture;
    /// assert_eq!(Picture::new([(0, 1), (0, 2), (1, 3)], [0]).unwrap().falling(0), Ok(vec![2]));
    /// ```
    pub fn falling(&self, edge: usize) -> Result<Vec<usize>, PictureError> {
        let Numbered { mut edges, vertices } = self.numbered();
        if edge >= edges.len() {
            return Err(PictureError::NoSuchEdge { edge });
        }
        // A loop on the ground holds nothing up and never falls.
        edges[edge] = [0, 0];
        let preorder = Tree::new(&edges, vertices).number;
        let falls = |&other: &usize| preorder[edges[other][0] as usize] == UNREACHED;
        Ok((0..edges.len()).filter(falls).collect())
    }

    /// The picture without `edge` and the edges [`falling`](Self::falling) with it. The edges that
    /// stay keep their order and their vertices. O(m α(m)).
    ///
    /// ```
    /// # use sprague::hackenbush::green::Picture;
    /// let picture = Picture::new([(0, 1), (0, 2), (1, 3)], [0]).unwrap();
    /// assert_eq!(picture.play(0).unwrap().edges(), [(0, 2)]);
    /// ```
    pub fn play(&self, edge: usize) -> Result<Self, PictureError> {
        let mut falling = self.falling(edge)?.into_iter().peekable();
        let mut standing = Vec::new();
        for (other, &ends) in self.edges.iter().enumerate() {
            let falls = falling.next_if_eq(&other).is_some();
            if !falls && other != edge {
                standing.push(ends);
            }
        }
        Picture::new(standing, &*self.ground)
    }

    /// Whether the player to move wins when the last cut loses. O(m) where no cycle passes through
    /// the ground, else an exponential search of those cycles.
    ///
    /// ```
    /// # use sprague::{hackenbush::green::Picture, Budget};
    /// let ring = Picture::new([(0, 1), (1, 2), (2, 3), (3, 0)], [0]).unwrap();
    /// assert_eq!(ring.misere_first_player_wins(&mut Budget::default()), Ok(false));
    /// ```
    pub fn misere_first_player_wins(&self, budget: &mut Budget) -> Result<bool, Exhausted> {
        Sum::of(|sum| self.add_to(sum)).first_player_wins(budget)
    }

    /// Every cut that wins when the last cut loses, in increasing order. O(m log m) where no cycle
    /// passes through the ground, else an exponential search of those cycles.
    ///
    /// ```
    /// # use sprague::{hackenbush::green::Picture, Budget};
    /// let stalk = Picture::new([(0, 1), (1, 2), (2, 3)], [0]).unwrap();
    /// assert_eq!(stalk.misere_winning_moves(&mut Budget::default()), Ok(vec![1]));
    /// ```
    pub fn misere_winning_moves(&self, budget: &mut Budget) -> Result<Vec<usize>, Exhausted> {
        self.misere_moves_in(&mut Sum::of(|sum| self.add_to(sum)), budget)
    }

    /// Adds the picture to a misère sum. O(m log m); see [`crate::misere`] for an example.
    pub fn add_to(&self, sum: &mut Sum) {
        let Numbered { edges, vertices } = self.numbered();
        let no_heaps = vec![0; vertices];
        for part in knot::parts(&edges, &no_heaps) {
            sum.add(part);
        }
    }

    /// Every cut that wins in a misère sum that holds the picture, in increasing order. O(m log m)
    /// beside the sum's search; see [`crate::misere`] for an example.
    pub fn misere_moves_in(
        &self,
        sum: &mut Sum,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        misere::winning_moves(&self.numbered(), sum, budget)
    }

    fn numbered(&self) -> Numbered {
        Numbered::new(&self.edges, &self.ground)
    }

    fn bridges(&self) -> Bridges {
        // The numbered edges are freed before the analysis needs its own memory.
        let tree = {
            let Numbered { edges, vertices } = self.numbered();
            Tree::new(&edges, vertices)
        };
        cuts::analyse(&tree, self.edges.len())
    }
}

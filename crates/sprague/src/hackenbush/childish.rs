//! Childish Hackenbush, in which no cut may make another edge fall.

use crate::game::alike::first_of_each;
use crate::game::{Error, Game, Partisan};
use crate::hackenbush::coloured::{Colour, Picture};
use crate::hackenbush::dfs::Tree;
use crate::outcome::Side;

/// A picture under the childish rule. A move is the index of the edge to cut. Of parallel edges of
/// one colour, only the first is cut.
///
/// ```
/// use sprague::game::{Context, Partisan};
/// use sprague::hackenbush::childish::Childish;
/// use sprague::hackenbush::coloured::{Colour::*, Picture};
///
/// // Left must wait until the red edge on top of hers has gone.
/// let stalk = Childish::new(Picture::new([(0, 1, Blue), (1, 2, Red)], [0])?);
/// assert_eq!(stalk.outcome(&mut Context::default())?, sprague::Outcome::Previous);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Childish(Picture<u32>);

impl Childish {
    /// Any picture is a position.
    pub fn new(picture: Picture<u32>) -> Self {
        Childish(picture)
    }

    /// The picture.
    pub fn picture(&self) -> &Picture<u32> {
        &self.0
    }

    fn tree(&self) -> Tree {
        let numbered = self.0.numbered();
        Tree::new(&numbered.edges, numbered.vertices)
    }

    /// For each edge, whether others would fall with it: whether it is a bridge that bears an edge.
    fn bearing(&self) -> Vec<bool> {
        let Tree { arcs, backs, .. } = self.tree();
        // The earliest vertex that each subtree reaches by an edge outside the tree.
        let mut earliest = Vec::from_iter(0..arcs.len() as u32);
        let mut is_loaded = vec![false; arcs.len()];
        for back in backs {
            let from = back.descendant as usize;
            earliest[from] = earliest[from].min(back.ancestor);
            is_loaded[from] = true;
        }
        let mut is_bearing = vec![false; self.0.edges().len()];
        for (vertex, arc) in arcs.iter().enumerate().skip(1).rev() {
            let parent = arc.parent as usize;
            is_bearing[arc.edge as usize] = is_loaded[vertex] && earliest[vertex] == vertex as u32;
            earliest[parent] = earliest[parent].min(earliest[vertex]);
            is_loaded[parent] = true;
        }
        is_bearing
    }
}

impl Game for Childish {
    type Move = usize;

    fn moves(&self) -> impl Iterator<Item = usize> {
        let is_bearing = self.bearing();
        let free = (0..is_bearing.len()).filter(move |&edge| !is_bearing[edge]);
        first_of_each(free, |&edge| self.0.kind(edge))
    }

    fn play(&self, &edge: &usize) -> Result<Self, Error> {
        let after = self.0.play(edge).map_err(Error::rules)?;
        if after.edges().len() + 1 < self.0.edges().len() {
            return Err(Error::rules("another edge would fall with it"));
        }
        Ok(Childish(after))
    }

    /// The pieces that meet only at the ground. Each is numbered from 1, in the order of a
    /// depth-first search, on the ground 0.
    fn parts(&self) -> Vec<Self> {
        let Tree { arcs, backs, .. } = self.tree();
        let colour = |edge: u32| self.0.edges()[edge as usize].2;
        let mut pieces: Vec<Vec<(u32, u32, Colour)>> = Vec::new();
        // For each vertex, its piece and its number there.
        let mut places = vec![(0, 0); arcs.len()];
        for (vertex, arc) in arcs.iter().enumerate().skip(1) {
            if arc.parent == 0 {
                pieces.push(Vec::new());
            }
            let piece = pieces.len() - 1;
            let number = pieces[piece].len() as u32 + 1;
            places[vertex] = (piece, number);
            pieces[piece].push((places[arc.parent as usize].1, number, colour(arc.edge)));
        }
        for back in backs {
            let (piece, number) = places[back.descendant as usize];
            let edge = (places[back.ancestor as usize].1, number, colour(back.edge));
            if back.descendant == 0 {
                pieces.push(vec![edge]);
            } else {
                pieces[piece].push(edge);
            }
        }
        let part = |mut edges: Vec<_>| {
            edges.sort_unstable();
            Childish(Picture::new(edges, [0]).expect("a piece stands on the ground"))
        };
        pieces.into_iter().map(part).collect()
    }

    fn owned_bytes(&self) -> usize {
        // A picture keeps its edges with their colours and without, and what it has worked out.
        const BLOCKS: usize = 128;
        BLOCKS + 4 * size_of_val(self.0.edges())
    }
}

impl Partisan for Childish {
    fn allows(&self, side: Side, edge: &usize) -> bool {
        self.0.allows(side, edge)
    }
}

//! A green picture as the parts of a misère sum, where fusion fails for cycles through the ground.
//!
//! While a vertex above the ground stands, some move remains. So what hangs from it counts only by
//! its normal value, in misère play too, and a branch on one edge is a Nim heap (Lo,
//! arXiv:1212.5937). What is left to search are the *knots*: the 2-connected blocks through the
//! ground, with what hangs from each vertex replaced by a Nim heap.

use crate::hackenbush::dfs::{Tree, UNREACHED};
use crate::misere::piece::{Part, Piece};

/// A knot is small if its edges and its heaps' counters number at most this.
const SMALL: usize = 8;

/// Vertex 0 is the ground, and `heaps` has the Nim heap on each vertex.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Knot {
    edges: Box<[[u32; 2]]>,
    heaps: Box<[u32]>,
}

impl Piece for Knot {
    fn options(&self) -> impl Iterator<Item = Vec<Part<Self>>> {
        let cuts = (0..self.edges.len()).map(|edge| after_cut(&self.edges, &self.heaps, edge));
        let takes = (0..self.heaps.len()).flat_map(move |vertex| {
            (0..self.heaps[vertex]).map(move |heap| {
                let mut knot = self.clone();
                knot.heaps[vertex] = heap;
                vec![Part::Piece(knot)]
            })
        });
        cuts.chain(takes)
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.edges) + size_of_val(&*self.heaps)
    }

    fn is_small(&self) -> bool {
        let counters: usize = self.heaps.iter().map(|&heap| heap as usize).sum();
        self.edges.len() + counters <= SMALL
    }
}

/// The [`parts`] that are left when the edge `cut` is gone.
pub(super) fn after_cut(edges: &[[u32; 2]], heaps: &[u32], cut: usize) -> Vec<Part<Knot>> {
    parts(&[&edges[..cut], &edges[cut + 1..]].concat(), heaps)
}

/// What a picture with `heaps` on its vertices equals in a misère sum. What floats is left out.
pub(super) fn parts(edges: &[[u32; 2]], heaps: &[u32]) -> Vec<Part<Knot>> {
    let tree = Tree::new(edges, heaps.len());
    let mut parts = Vec::new();
    let blocks = Blocks::new(&tree, heaps, &mut parts);
    for (mut edges, heaps) in blocks.knots(&tree, edges) {
        edges.sort_unstable();
        parts.push(Part::Piece(Knot { edges: edges.into(), heaps: heaps.into() }));
    }
    parts
}

/// What a depth-first tree shows of a picture's blocks. Both lists go by preorder number.
struct Blocks {
    /// The value of all that is attached to the picture by this vertex alone.
    hanging: Vec<u32>,
    /// The lowest vertex that a back edge from this vertex's subtree reaches, or else the vertex.
    lowest: Vec<u32>,
}

/// A knot's edges and heaps, while they are being collected.
type Draft = (Vec<[u32; 2]>, Vec<u32>);

impl Blocks {
    /// It adds a Nim heap to `parts` for each loop and each bridge on the ground.
    fn new(tree: &Tree, heaps: &[u32], parts: &mut Vec<Part<Knot>>) -> Self {
        let mut hanging = vec![0; tree.arcs.len()];
        for (&preorder, &heap) in tree.number.iter().zip(heaps) {
            if preorder != UNREACHED {
                hanging[preorder as usize] = heap;
            }
        }
        // The normal value of each vertex's whole subtree.
        let mut value = hanging.clone();
        let mut lowest = Vec::from_iter(0..tree.arcs.len() as u32);
        for back in &tree.backs {
            let vertex = back.descendant as usize;
            value[vertex] ^= 1;
            lowest[vertex] = lowest[vertex].min(back.ancestor);
            if back.ancestor == back.descendant {
                hanging[vertex] ^= 1;
            }
            if vertex == 0 {
                parts.push(Part::Heap(1));
            }
        }
        for (vertex, arc) in tree.arcs.iter().enumerate().skip(1).rev() {
            let parent = arc.parent as usize;
            let is_bridge = lowest[vertex] > arc.parent;
            let branch = if is_bridge { value[vertex] + 1 } else { value[vertex] ^ 1 };
            value[parent] ^= branch;
            lowest[parent] = lowest[parent].min(lowest[vertex]);
            if lowest[vertex] >= arc.parent {
                hanging[parent] ^= branch;
            }
            if parent == 0 && is_bridge {
                parts.push(Part::Heap(branch.into()));
            }
        }
        Blocks { hanging, lowest }
    }

    fn knots(&self, tree: &Tree, edges: &[[u32; 2]]) -> Vec<Draft> {
        let mut knots: Vec<Draft> = Vec::new();
        let mut knot_by_preorder = vec![None; tree.arcs.len()];
        for (vertex, arc) in tree.arcs.iter().enumerate().skip(1) {
            if self.lowest[vertex] < arc.parent {
                // A cycle passes through the parent, so the two are in one block.
                knot_by_preorder[vertex] = knot_by_preorder[arc.parent as usize];
            } else if self.lowest[vertex] == 0 {
                knot_by_preorder[vertex] = Some(knots.len() as u32);
                knots.push((Vec::new(), vec![0]));
            }
        }
        let knot_of = |vertex: usize| match tree.number[vertex] {
            UNREACHED => None,
            preorder => knot_by_preorder[preorder as usize],
        };

        // Vertices keep their order, so that the same knot is reached by cuts in any order.
        let mut number_in_knot = vec![0; tree.number.len()];
        for (vertex, &preorder) in tree.number.iter().enumerate() {
            let Some(knot) = knot_of(vertex) else { continue };
            let (_, heaps) = &mut knots[knot as usize];
            number_in_knot[vertex] = heaps.len() as u32;
            heaps.push(self.hanging[preorder as usize]);
        }
        for &[u, v] in edges {
            if u == v {
                continue;
            }
            let first = u.min(v) as usize;
            let second = u.max(v) as usize;
            let Some(knot) = knot_of(second) else { continue };
            if first == 0 || knot_of(first).is_some() {
                let (edges, _) = &mut knots[knot as usize];
                edges.push([number_in_knot[first], number_in_knot[second]]);
            }
        }
        knots
    }
}

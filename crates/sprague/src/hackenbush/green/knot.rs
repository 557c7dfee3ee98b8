//! Misère play on a green picture, where fusion fails for the cycles through the ground.
//!
//! While a vertex above the ground stands, some move remains. So what hangs from it counts only by
//! its normal value, in misère play too, and a piece on one edge is a Nim heap (Lo,
//! arXiv:1212.5937). What is left to search are the blocks through the ground.

use crate::budget::{Budget, Exhausted};
use crate::hackenbush::dfs::{Tree, UNREACHED};
use crate::hackenbush::green::cuts;
use crate::hackenbush::numbering::Numbered;
use crate::misere::piece::{Part, Piece};
use crate::misere::sum::Sum;

/// A 2-connected block through the ground, vertex 0, with a Nim heap on each other vertex.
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
        self.edges.len() + self.heaps.iter().map(|&heap| heap as usize).sum::<usize>() <= 8
    }
}

fn after_cut(edges: &[[u32; 2]], heaps: &[u32], cut: usize) -> Vec<Part<Knot>> {
    parts(&[&edges[..cut], &edges[cut + 1..]].concat(), heaps)
}

/// What a picture with `heaps` on its vertices equals in a misère sum.
pub(super) fn parts(edges: &[[u32; 2]], heaps: &[u32]) -> Vec<Part<Knot>> {
    let tree = Tree::new(edges, heaps.len());
    let reached = || (0..heaps.len()).filter(|&vertex| tree.number[vertex] != UNREACHED);
    let mut parts = Vec::new();
    // By preorder: what hangs from a vertex, all that stands on it, and how low that reaches.
    let mut hanging = vec![0; tree.arcs.len()];
    reached().for_each(|vertex| hanging[tree.number[vertex] as usize] = heaps[vertex]);
    let (mut value, mut low) = (hanging.clone(), Vec::from_iter(0..tree.arcs.len() as u32));
    for back in &tree.backs {
        let descendant = back.descendant as usize;
        value[descendant] ^= 1;
        low[descendant] = low[descendant].min(back.ancestor);
        hanging[descendant] ^= u32::from(back.ancestor == back.descendant);
        parts.extend((descendant == 0).then_some(Part::Heap(1)));
    }
    for (vertex, arc) in tree.arcs.iter().enumerate().skip(1).rev() {
        let (parent, is_bridge) = (arc.parent as usize, low[vertex] > arc.parent);
        let branch = if is_bridge { value[vertex] + 1 } else { value[vertex] ^ 1 };
        value[parent] ^= branch;
        low[parent] = low[parent].min(low[vertex]);
        hanging[parent] ^= if low[vertex] >= arc.parent { branch } else { 0 };
        parts.extend((parent == 0 && is_bridge).then_some(Part::Heap(branch.into())));
    }

    let mut knots: Vec<(Vec<[u32; 2]>, Vec<u32>)> = Vec::new();
    let mut knot_of = vec![None; tree.arcs.len()];
    for (vertex, arc) in tree.arcs.iter().enumerate().skip(1) {
        if low[vertex] < arc.parent {
            knot_of[vertex] = knot_of[arc.parent as usize];
        } else if low[vertex] == 0 {
            knot_of[vertex] = Some(knots.len() as u32);
            knots.push((Vec::new(), vec![0]));
        }
    }
    // Vertices keep their order, so that the same knot is reached by cuts in any order.
    let mut local = vec![0; heaps.len()];
    for vertex in reached() {
        let preorder = tree.number[vertex] as usize;
        if let Some(knot) = knot_of[preorder] {
            let knot_heaps = &mut knots[knot as usize].1;
            local[vertex] = knot_heaps.len() as u32;
            knot_heaps.push(hanging[preorder]);
        }
    }
    let knot_at = |vertex: u32| *knot_of.get(tree.number[vertex as usize] as usize)?;
    for &[u, v] in edges.iter().filter(|[u, v]| u != v) {
        let ends = [u.min(v), u.max(v)];
        if let Some(knot) = knot_at(ends[1]).filter(|_| ends[0] == 0 || knot_at(ends[0]).is_some())
        {
            knots[knot as usize].0.push(ends.map(|end| local[end as usize]));
        }
    }
    parts.extend(knots.into_iter().map(|(mut edges, heaps)| {
        edges.sort_unstable();
        Part::Piece(Knot { edges: edges.into(), heaps: heaps.into() })
    }));
    parts
}

/// The picture's cuts that win in `sum`, which holds the picture's [`parts`].
pub(super) fn winning_moves(
    picture: &Numbered,
    sum: &mut Sum,
    budget: &mut Budget,
) -> Result<Vec<usize>, Exhausted> {
    let edges = &picture.edges;
    let tree = Tree::new(edges, picture.vertices);
    let bridges = cuts::analyse(&tree, edges.len());
    let mut moves = sum.with_targets(budget, |target| {
        let mut moves = bridges.cuts_to(None, |heap| target(heap, edges.len() as u128));
        let on_ground = (0..edges.len()).filter(|&edge| edges[edge] == [0, 0]);
        moves.extend(on_ground.filter(|_| target(1, 0) == Some(0)));
        moves
    })?;

    // Each piece is named by its first vertex in preorder. One on a bridge has been dealt with.
    let mut piece_of = vec![0; tree.arcs.len()];
    for (vertex, arc) in (0..).zip(&tree.arcs).skip(1) {
        piece_of[vertex as usize] = match arc.parent {
            0 if bridges.cuts[arc.edge as usize].component == 0 => vertex,
            parent => piece_of[parent as usize],
        };
    }
    let piece = |&edge: &usize| {
        let [u, v] = edges[edge].map(|end| piece_of[tree.number[end as usize] as usize]);
        u.max(v)
    };
    let mut knotted: Vec<usize> = (0..edges.len()).filter(|edge| piece(edge) != 0).collect();
    knotted.sort_by_key(piece);
    for members in knotted.chunk_by(|a, b| piece(a) == piece(b)) {
        let mut vertices: Vec<u32> = members.iter().flat_map(|&edge| edges[edge]).collect();
        vertices.sort_unstable();
        vertices.dedup();
        let local = |end: u32| vertices.partition_point(|&vertex| vertex < end) as u32;
        let own: Vec<[u32; 2]> = members.iter().map(|&edge| edges[edge].map(local)).collect();
        let heaps = vec![0; vertices.len()];
        let before = parts(&own, &heaps);
        for (index, &edge) in members.iter().enumerate() {
            budget.spend(size_of_val(&own[..]))?;
            if sum.is_winning(&before, after_cut(&own, &heaps, index), budget)? {
                moves.push(edge);
            }
        }
    }
    moves.sort_unstable();
    Ok(moves)
}

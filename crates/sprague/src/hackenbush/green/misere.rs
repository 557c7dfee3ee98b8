//! A picture's winning cuts in a misère sum.
//!
//! Without the ground, a picture falls into *limbs*. A limb on one edge is a Nim heap, so the sum
//! says what it must become, and all its winning cuts are found at once. Any other limb holds a
//! knot, and the sum is asked about each of its cuts.

use crate::budget::{Budget, Exhausted};
use crate::hackenbush::dfs::Tree;
use crate::hackenbush::green::bridges::Bridges;
use crate::hackenbush::green::{cuts, knot};
use crate::hackenbush::numbering::Numbered;
use crate::misere::sum::Sum;

/// In place of a limb, for the ground and for a limb that has no knot.
const NO_KNOT: u32 = 0;

/// The picture's cuts that win in `sum`, which holds the picture's [`knot::parts`].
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
        for (edge, &ends) in edges.iter().enumerate() {
            // A loop on the ground is a heap of 1, which can only become 0.
            if ends == [0, 0] && target(1, 0) == Some(0) {
                moves.push(edge);
            }
        }
        moves
    })?;

    let limbs = knotted_limbs(&tree, &bridges);
    let limb_of = |edge: usize| {
        let [u, v] = edges[edge].map(|end| limbs[tree.number[end as usize] as usize]);
        // One end may be the ground.
        u.max(v)
    };
    let mut knotted = Vec::from_iter((0..edges.len()).filter(|&edge| limb_of(edge) != NO_KNOT));
    knotted.sort_by_key(|&edge| limb_of(edge));
    for members in knotted.chunk_by(|&a, &b| limb_of(a) == limb_of(b)) {
        let limb = renumber(edges, members);
        let heaps = vec![0; limb.vertices];
        let before = knot::parts(&limb.edges, &heaps);
        for (index, &edge) in members.iter().enumerate() {
            budget.spend(size_of_val(&limb.edges[..]))?;
            let after = knot::after_cut(&limb.edges, &heaps, index);
            if sum.is_winning(&before, after, budget)? {
                moves.push(edge);
            }
        }
    }
    moves.sort_unstable();
    Ok(moves)
}

/// For each vertex in preorder, the first vertex of its limb, or [`NO_KNOT`].
fn knotted_limbs(tree: &Tree, bridges: &Bridges) -> Vec<u32> {
    let mut limbs = vec![NO_KNOT; tree.arcs.len()];
    for (vertex, arc) in tree.arcs.iter().enumerate().skip(1) {
        if arc.parent != 0 {
            limbs[vertex] = limbs[arc.parent as usize];
        } else if !bridges.cuts[arc.edge as usize].is_bridge() {
            limbs[vertex] = vertex as u32;
        }
    }
    limbs
}

/// Some of the `edges` as a picture of their own. Its vertices keep their order.
fn renumber(edges: &[[u32; 2]], members: &[usize]) -> Numbered {
    let mut vertices = Vec::from_iter(members.iter().flat_map(|&edge| edges[edge]));
    vertices.sort_unstable();
    vertices.dedup();
    let new_number = |end: u32| vertices.partition_point(|&vertex| vertex < end) as u32;
    let edges = members.iter().map(|&edge| edges[edge].map(new_number)).collect();
    Numbered { edges, vertices: vertices.len() }
}

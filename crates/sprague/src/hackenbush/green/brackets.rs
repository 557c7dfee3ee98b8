//! Finds the tree edges that lie on exactly the same cycles.
//!
//! A tree edge's *brackets* are the back edges that pass over it. It is a bridge if it has none,
//! and two tree edges lie on the same cycles just when they have the same brackets (Johnson,
//! Pearson and Pingali, "The program structure tree", 1994). Such edges lie on one path from the
//! ground, and we call them a *chain*.
//!
//! No set of brackets is stored, and no random hash stands for one. A count and a sum are enough:
//!
//! - A bracket of two edges passes over all the edges between them. So the only edge that can come
//!   just before an edge in its chain is the nearest one below it with as many brackets.
//! - A bracket of only the lower edge comes down below that edge, and a bracket of only the upper
//!   edge does not. So the first kind has lower ends with smaller preorder numbers. With equal
//!   counts, the sums of the lower ends are therefore equal only if the sets are.
//!
//! Both passes take O(m).

use crate::hackenbush::dfs::Tree;

/// In place of a vertex. It is the ground, which stands on no edge.
pub(super) const NO_VERTEX: u32 = 0;

/// The brackets of the tree edge that a vertex stands on, and the value that stands on the vertex.
#[derive(Clone, Copy, Default)]
pub(super) struct Brackets {
    /// The sum of their lower ends.
    end_sum: u64,
    pub(super) count: u32,
    /// The xor of their indices, which names a lone bracket.
    pub(super) edge_xor: u32,
    /// The value of the vertex's subtree, with each back edge as a loop on its upper end.
    pub(super) value: u32,
    /// The vertex on the next edge up the chain, or [`NO_VERTEX`].
    pub(super) next: u32,
}

impl Brackets {
    #[inline]
    fn add(&mut self, other: Brackets) {
        self.end_sum = self.end_sum.wrapping_add(other.end_sum);
        self.count = self.count.wrapping_add(other.count);
        self.edge_xor ^= other.edge_xor;
        self.value ^= other.value;
    }
}

/// Each vertex's brackets, not yet chained.
///
/// A back edge is added at its upper end and taken away at its lower end. The total over a subtree
/// then counts just the back edges that leave it.
pub(super) fn count_brackets(tree: &Tree) -> Vec<Brackets> {
    let mut brackets = vec![Brackets::default(); tree.arcs.len()];
    for back in &tree.backs {
        let opening = Brackets {
            end_sum: back.ancestor.into(),
            count: 1,
            edge_xor: back.edge,
            value: 1,
            next: NO_VERTEX,
        };
        let closing = Brackets {
            end_sum: opening.end_sum.wrapping_neg(),
            count: opening.count.wrapping_neg(),
            value: 0,
            ..opening
        };
        brackets[back.descendant as usize].add(opening);
        brackets[back.ancestor as usize].add(closing);
    }
    for (vertex, arc) in tree.arcs.iter().enumerate().skip(1).rev() {
        let child = brackets[vertex];
        let is_bridge = child.count == 0;
        let value = if is_bridge { child.value + 1 } else { child.value ^ 1 };
        brackets[arc.parent as usize].add(Brackets { value, ..child });
    }
    brackets
}

/// Sets each [`Brackets::next`], and returns the vertex on the lowest edge of each chain.
pub(super) fn link_chains(tree: &Tree, brackets: &mut [Brackets]) -> Vec<u32> {
    let most = brackets.iter().map(|each| each.count).max().unwrap_or(0);
    // For each count, the highest vertex on the present path from the ground that has it.
    let mut nearest = vec![NO_VERTEX; most as usize + 1];
    // That path's vertices that have brackets, each with the entry of `nearest` that it hides.
    let mut path: Vec<(u32, u32)> = Vec::new();
    let mut starts = Vec::new();
    for (vertex, arc) in (0..).zip(&tree.arcs).skip(1) {
        while let Some((finished, hidden)) = path.pop_if(|(on_path, _)| *on_path > arc.parent) {
            nearest[brackets[finished as usize].count as usize] = hidden;
        }
        let Brackets { count, end_sum, .. } = brackets[vertex as usize];
        if count == 0 {
            continue;
        }
        let candidate = std::mem::replace(&mut nearest[count as usize], vertex);
        path.push((vertex, candidate));
        let below = &mut brackets[candidate as usize];
        if candidate != NO_VERTEX && below.end_sum == end_sum {
            below.next = vertex;
        } else {
            starts.push(vertex);
        }
    }
    starts
}

//! What each cut does to the 2-edge-connected component that it lies in, or that it holds up.

use crate::hackenbush::dfs::Tree;
use crate::hackenbush::green::bridges::{Bridges, Component, Cut};
use crate::hackenbush::green::ring::Ring;

/// The back edges that pass over a tree edge, its *brackets*, and the value standing on it.
#[derive(Clone, Copy, Default)]
struct Brackets {
    /// The sum of their ancestor ends.
    sum: u64,
    count: u32,
    /// Their indices' xor, which names a lone bracket.
    xor: u32,
    value: u32,
    /// The next vertex outwards whose edge has the same brackets, or 0.
    next: u32,
}

fn brackets(tree: &Tree) -> Vec<Brackets> {
    let mut all = vec![Brackets::default(); tree.arcs.len()];
    for back in &tree.backs {
        let (sum, xor) = (back.ancestor.into(), back.edge);
        all[back.descendant as usize].add(Brackets { sum, count: 1, xor, value: 1, next: 0 });
        let (sum, count) = (sum.wrapping_neg(), 1u32.wrapping_neg());
        all[back.ancestor as usize].add(Brackets { sum, count, xor, value: 0, next: 0 });
    }
    for (vertex, arc) in tree.arcs.iter().enumerate().skip(1).rev() {
        let child = all[vertex];
        let value = if child.count == 0 { child.value + 1 } else { child.value ^ 1 };
        all[arc.parent as usize].add(Brackets { value, ..child });
    }
    all
}

impl Brackets {
    #[inline]
    fn add(&mut self, other: Brackets) {
        self.sum = self.sum.wrapping_add(other.sum);
        self.count = self.count.wrapping_add(other.count);
        self.xor ^= other.xor;
        self.value ^= other.value;
    }
}

/// Chains the tree edges that lie on exactly the same cycles, and returns each chain's start.
///
/// Those have the same brackets and lie on one root path, and the edges between them have those
/// brackets too. So an edge's only candidate is its nearest ancestor with as many brackets. Where
/// the two sets differ, the ancestor's own brackets end nearer the ground than the descendant's,
/// so equal sums prove the sets equal.
fn link_rings(tree: &Tree, all: &mut [Brackets]) -> Vec<u32> {
    let most = all.iter().map(|brackets| brackets.count).max().unwrap_or(0);
    let mut nearest = vec![0u32; most as usize + 1];
    // The root path's edges that are on a cycle, each with the entry of `nearest` that it hides.
    let mut path: Vec<(u32, u32)> = Vec::new();
    let mut starts = Vec::new();
    for (vertex, arc) in (0..).zip(&tree.arcs).skip(1) {
        while let Some((left, hidden)) = path.pop_if(|(on_path, _)| *on_path > arc.parent) {
            nearest[all[left as usize].count as usize] = hidden;
        }
        let Brackets { count, sum, .. } = all[vertex as usize];
        if count > 0 {
            let candidate = std::mem::replace(&mut nearest[count as usize], vertex);
            path.push((vertex, candidate));
            match &mut all[candidate as usize] {
                same if candidate != 0 && same.sum == sum => same.next = vertex,
                _ => starts.push(vertex),
            }
        }
    }
    starts
}

/// `tree` must reach all of the picture's `edges`.
pub(super) fn analyse(tree: &Tree, edges: usize) -> Bridges {
    let mut all = brackets(tree);
    let mut cuts = vec![Cut::default(); edges];
    let mut components = vec![Component { parent: 0, value: all[0].value, grounded: false }];
    let mut component_of = vec![0u32; all.len()];
    for (vertex, arc) in tree.arcs.iter().enumerate().skip(1) {
        let parent = component_of[arc.parent as usize];
        component_of[vertex] = parent;
        if all[vertex].count == 0 {
            let component = components.len() as u32;
            let grounded = arc.parent == 0;
            components.push(Component { parent, value: all[vertex].value, grounded });
            component_of[vertex] = component;
            cuts[arc.edge as usize] = Cut { component, branch: 0 };
        }
    }
    let cut = |vertex: u32, change: u32| {
        let component = component_of[vertex as usize];
        Cut { component, branch: (components[component as usize].value ^ change) + 1 }
    };
    // A back edge that shares no ring with a tree edge leaves its component whole.
    for back in &tree.backs {
        cuts[back.edge as usize] = cut(back.descendant, 1);
    }
    let mut ring = Ring::default();
    for start in link_rings(tree, &mut all) {
        ring.edges.clear();
        ring.pieces.clear();
        let mut vertex = start as usize;
        loop {
            let Brackets { value, next, count, xor, .. } = all[vertex];
            ring.edges.push(tree.arcs[vertex].edge);
            if next == 0 {
                // Under several brackets, what lies beyond belongs to the piece that holds the ring.
                if count == 1 {
                    ring.pieces.push(value ^ 1);
                    ring.edges.push(xor);
                }
                break;
            }
            vertex = next as usize;
            ring.pieces.push(value ^ all[vertex].value ^ 1);
        }
        ring.changes().for_each(|(edge, change)| cuts[edge as usize] = cut(start, change));
    }
    Bridges { components, cuts }
}

//! The value after every cut of a picture, in O(m log m) for them all.
//!
//! The fusion principle (Winning Ways, chapter 7) gives one picture's value in O(m). But a cut on a
//! cycle undoes some of the fusion, so trying each cut in turn would take O(m²). The idea here is
//! that a cut undoes it in a simple way. The edges that lay on exactly the same cycles as the cut
//! edge become bridges, and every other edge on a cycle stays on one. So all the cuts among such
//! edges can be worked out together.
//!
//! # Words
//!
//! - A *bridge* is an edge on no cycle. Without the bridges, a picture falls into *components*,
//!   each of which fuses into one vertex.
//! - A component's *branch* is the component with the bridge under it and all that stands on it.
//! - A *ring* is a largest set of edges that lie on exactly the same cycles. Without them, their
//!   component falls into *pieces*, which the ring's edges join in a circle. The piece that is
//!   nearest the ground *holds* the ring.
//! - A *stalk* is a path of bridges with a piece on top of each. Cutting an edge of a ring leaves
//!   two stalks on the piece that held it.
//!
//! # Steps
//!
//! 1. `brackets` finds the bridges, the rings and the pieces' values from a depth-first tree.
//! 2. `ring` finds the value of both stalks for each edge of a ring.
//! 3. [`analyse`] turns that into what each cut leaves of its component's branch.
//! 4. `bridges` carries that down to the ground, or carries a wanted value up from it.
//!
//! Steps 1 and 3 take O(m). Steps 2 and 4 take O(1) walks of a `portrait` for each edge, since no
//! edge is in two rings. A walk takes O(log m), because no picture is worth more than its number
//! of edges.

use crate::hackenbush::dfs::Tree;
use crate::hackenbush::green::brackets::{count_brackets, link_chains, Brackets, NO_VERTEX};
use crate::hackenbush::green::bridges::{Bridges, Component, Cut};
use crate::hackenbush::green::ring::Ring;

/// What each cut leaves of a branch. `tree` must reach all of the picture's `edges`.
pub(super) fn analyse(tree: &Tree, edges: usize) -> Bridges {
    let mut brackets = count_brackets(tree);
    let mut cuts = vec![Cut::default(); edges];

    // Each bridge starts a component, and its cut leaves nothing of that component's branch.
    let mut components = vec![Component { parent: 0, value: brackets[0].value, grounded: false }];
    let mut component_of = vec![0u32; brackets.len()];
    for (vertex, arc) in tree.arcs.iter().enumerate().skip(1) {
        let parent = component_of[arc.parent as usize];
        let Brackets { count, value, .. } = brackets[vertex];
        if count > 0 {
            component_of[vertex] = parent;
            continue;
        }
        let component = components.len() as u32;
        components.push(Component { parent, value, grounded: arc.parent == 0 });
        component_of[vertex] = component;
        cuts[arc.edge as usize] = Cut { component, branch: 0 };
    }

    // Any other cut changes its component's value by some xor.
    let cut_near = |vertex: u32, change: u32| {
        let component = component_of[vertex as usize];
        let value = components[component as usize].value ^ change;
        Cut { component, branch: value + 1 }
    };
    // A back edge that is a ring by itself only takes its own loop away. The next loop overwrites
    // the cuts of the others.
    for back in &tree.backs {
        cuts[back.edge as usize] = cut_near(back.descendant, 1);
    }
    let mut ring = Ring::default();
    for start in link_chains(tree, &mut brackets) {
        read_ring(tree, &brackets, start, &mut ring);
        for (edge, change) in ring.changes() {
            cuts[edge as usize] = cut_near(start, change);
        }
    }
    Bridges { components, cuts }
}

/// Makes `ring` the ring of the chain whose lowest edge is under the vertex `start`.
fn read_ring(tree: &Tree, brackets: &[Brackets], start: u32, ring: &mut Ring) {
    ring.edges.clear();
    ring.pieces.clear();
    ring.edges.push(tree.arcs[start as usize].edge);
    let mut lower = &brackets[start as usize];
    while lower.next != NO_VERTEX {
        let upper = &brackets[lower.next as usize];
        // A piece is what stands on one edge, without the next edge's loop and what stands on that.
        ring.pieces.push(lower.value ^ upper.value ^ 1);
        ring.edges.push(tree.arcs[lower.next as usize].edge);
        lower = upper;
    }
    // A lone bracket is the ring's last edge. Several tie what stands on the chain's top to the
    // piece that holds the ring, so that it is no piece of its own.
    if lower.count == 1 {
        ring.pieces.push(lower.value ^ 1);
        ring.edges.push(lower.edge_xor);
    }
}

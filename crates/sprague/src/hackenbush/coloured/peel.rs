//! The preorder of a tree, by peeling its leaves. Unlike a depth-first search, peeling knows its next
//! vertices in time to fetch them into the cache.
//!
//! It needs no lists of neighbours. Each vertex keeps the xor of its neighbours and of its edges, so
//! when only one edge is left, those are its parent and the edge that it stands on.

use crate::hackenbush::coloured::blocks::GROUND;
use crate::hackenbush::dfs::{Arc, Tree, UNREACHED};
use crate::prefetch::prefetch;

/// How many steps early an item is fetched.
const AHEAD: usize = 16;

#[derive(Clone, Copy, Default)]
struct Vertex {
    /// Its edges that are left, as a count and two xors.
    degree: u32,
    neighbour: u32,
    edge: u32,
    /// How many vertices above it have been peeled. Once it is peeled itself, how far it comes after
    /// its parent in preorder.
    count: u32,
}

/// None unless a picture on one more vertex than `edges` is a tree.
pub(super) fn peel(edges: &[[u32; 2]]) -> Option<Tree> {
    let mut vertices = gather(edges);
    let order = peel_leaves(&mut vertices);
    if order.len() < edges.len() {
        return None;
    }
    Some(number_in_preorder(&vertices, &order))
}

fn gather(edges: &[[u32; 2]]) -> Vec<Vertex> {
    let mut vertices = vec![Vertex::default(); edges.len() + 1];
    for (edge, &[u, v]) in edges.iter().enumerate() {
        if let Some(&coming) = edges.get(edge + AHEAD) {
            for end in coming {
                prefetch(&vertices, end as usize);
            }
        }
        for (end, other) in [(u, v), (v, u)] {
            let vertex = &mut vertices[end as usize];
            vertex.degree += 1;
            vertex.neighbour ^= other;
            vertex.edge ^= edge as u32;
        }
    }
    vertices
}

/// Returns the peeled vertices, each before its parent. The ground is never peeled.
fn peel_leaves(vertices: &mut [Vertex]) -> Vec<u32> {
    let is_leaf = |&vertex: &u32| vertices[vertex as usize].degree == 1;
    let mut order = Vec::from_iter((1..vertices.len() as u32).filter(is_leaf));
    let mut next = 0;
    while let Some(&leaf) = order.get(next) {
        if let Some(&far) = order.get(next + 2 * AHEAD) {
            prefetch(vertices, far as usize);
            prefetch(vertices, vertices[order[next + AHEAD] as usize].neighbour as usize);
        }
        let Vertex { neighbour, edge, count: above, .. } = vertices[leaf as usize];
        let parent = &mut vertices[neighbour as usize];
        // The leaf's subtree comes after those of the children that were peeled before it.
        let offset = parent.count + 1;
        parent.count = offset + above;
        parent.degree -= 1;
        parent.neighbour ^= leaf;
        parent.edge ^= edge;
        if parent.degree == 1 && neighbour != GROUND {
            order.push(neighbour);
        }
        vertices[leaf as usize].count = offset;
        next += 1;
    }
    order
}

fn number_in_preorder(vertices: &[Vertex], order: &[u32]) -> Tree {
    let mut number = vec![0; vertices.len()];
    let mut arcs = vec![Arc { parent: GROUND, edge: UNREACHED }; vertices.len()];
    for (at, &vertex) in order.iter().enumerate().rev() {
        prefetch(vertices, order[at.saturating_sub(2 * AHEAD)] as usize);
        prefetch(&number, vertices[order[at.saturating_sub(AHEAD)] as usize].neighbour as usize);
        let Vertex { neighbour, edge, count: offset, .. } = vertices[vertex as usize];
        let parent = number[neighbour as usize];
        number[vertex as usize] = parent + offset;
        arcs[(parent + offset) as usize] = Arc { parent, edge };
    }
    Tree { arcs, backs: Vec::new(), number }
}

//! A picture in the order that the search wants it.

use std::sync::Arc;

use crate::hackenbush::coloured::blocks::{Edge, GROUND};
use crate::hackenbush::coloured::colour::Colour;
use crate::hackenbush::coloured::peel::peel;
use crate::hackenbush::coloured::picture::Picture;
use crate::hackenbush::coloured::trees::Trees;
use crate::hackenbush::dfs::Tree;
use crate::hackenbush::numbering::Numbered;
use crate::integer::Integer;
use crate::outcome::Side;

/// A picture with its vertices numbered in the preorder of a spanning tree.
#[derive(Clone)]
pub(super) struct Layout {
    tree: Arc<Tree>,
    edges: Arc<[Edge]>,
    has_green: bool,
}

/// A part of a picture that meets the rest only at the ground, which is its vertex 0.
pub(super) struct Component {
    /// From the ground up.
    pub(super) edges: Vec<Edge>,
    /// Each edge's index in the picture.
    pub(super) indices: Vec<usize>,
    pub(super) vertices: usize,
}

impl Component {
    fn bare_ground() -> Self {
        Component { edges: Vec::new(), indices: Vec::new(), vertices: 1 }
    }
}

/// A vertex's component, and its number there.
#[derive(Clone, Copy)]
struct Place {
    component: usize,
    vertex: u32,
}

/// Whether most edges join vertices whose numbers are too far apart to share the cache.
fn is_scattered(edges: &[[u32; 2]]) -> bool {
    const EDGES_PER_SAMPLE: usize = 16;
    const NEAR: u32 = 256;
    let samples = edges.iter().step_by(EDGES_PER_SAMPLE);
    let far = EDGES_PER_SAMPLE * samples.filter(|[u, v]| u.abs_diff(*v) > NEAR).count();
    2 * far > edges.len()
}

/// A depth-first search is the quicker way, except in a scattered tree.
fn spanning_tree(Numbered { edges, vertices }: &Numbered) -> Tree {
    if edges.len() + 1 == *vertices && is_scattered(edges) {
        if let Some(tree) = peel(edges) {
            return tree;
        }
    }
    Tree::new(edges, *vertices)
}

impl Layout {
    pub(super) fn new<V: Integer>(picture: &Picture<V>) -> Self {
        Layout::of_numbered(&picture.numbered(), |edge| picture.edges()[edge].2)
    }

    /// Every edge must have a path to the ground.
    pub(super) fn of_numbered(numbered: &Numbered, colour: impl Fn(usize) -> Colour) -> Self {
        let tree = spanning_tree(numbered);
        let given = numbered.edges.iter().enumerate();
        let edges = Arc::<[Edge]>::from_iter(given.map(|(edge, ends)| Edge {
            ends: ends.map(|end| tree.number[end as usize]),
            colour: colour(edge),
        }));
        let has_green = edges.iter().any(|edge| edge.colour == Colour::Green);
        Layout { tree: Arc::new(tree), edges, has_green }
    }

    /// In the picture's order.
    pub(super) fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// With the ground, which is vertex 0.
    pub(super) fn vertices(&self) -> usize {
        self.tree.arcs.len()
    }

    pub(super) fn has_green(&self) -> bool {
        self.has_green
    }

    /// The picture of only some edges, each of which has a path to the ground among them.
    pub(super) fn restricted_to(&self, indices: &[usize]) -> Self {
        let edges = Vec::from_iter(indices.iter().map(|&index| self.edges[index].ends));
        let numbered = Numbered { edges, vertices: self.vertices() };
        Layout::of_numbered(&numbered, |edge| self.edges[indices[edge]].colour)
    }

    /// The picture as `side` sees it, if it is a red-blue forest.
    pub(super) fn trees(&self, side: Side) -> Option<Trees> {
        let has_cycle = !self.tree.backs.is_empty();
        if self.has_green || has_cycle {
            return None;
        }
        Some(Trees::new(self.tree.clone(), |edge| self.edges[edge].colour.allows(side)))
    }

    /// The first component has the loops on the ground, and may be empty.
    pub(super) fn components(&self) -> Vec<Component> {
        let mut components = vec![Component::bare_ground()];
        let mut places = vec![Place { component: 0, vertex: GROUND }; self.tree.arcs.len()];
        // In preorder, each child of the ground is followed by the rest of its component.
        for (place, arc) in places.iter_mut().zip(&self.tree.arcs).skip(1) {
            if arc.parent == GROUND {
                components.push(Component::bare_ground());
            }
            let last = components.len() - 1;
            *place = Place { component: last, vertex: components[last].vertices as u32 };
            components[last].vertices += 1;
        }
        for index in self.edges_upwards() {
            let Edge { ends, colour } = self.edges[index];
            let [u, v] = ends.map(|end| places[end as usize]);
            // An end on the ground is in component 0, so the other end decides.
            let component = &mut components[u.component.max(v.component)];
            component.edges.push(Edge { ends: [u.vertex, v.vertex], colour });
            component.indices.push(index);
        }
        components
    }

    /// The edges' indices, roughly by distance from the ground. The order affects only the speed of
    /// the search, so a few sweeps over the heights in the tree are enough.
    pub(super) fn edges_upwards(&self) -> Vec<usize> {
        let mut heights = vec![0u32; self.tree.arcs.len()];
        for (vertex, arc) in self.tree.arcs.iter().enumerate().skip(1) {
            heights[vertex] = heights[arc.parent as usize] + 1;
        }
        for edge in self.edges.iter().chain(self.edges.iter().rev()).chain(self.edges.iter()) {
            let [u, v] = edge.ends.map(|end| end as usize);
            heights[u] = heights[u].min(heights[v] + 1);
            heights[v] = heights[v].min(heights[u] + 1);
        }
        let mut order = Vec::from_iter(0..self.edges.len());
        order.sort_by_key(|&index| {
            let [u, v] = self.edges[index].ends;
            heights[u as usize] + heights[v as usize]
        });
        order
    }
}

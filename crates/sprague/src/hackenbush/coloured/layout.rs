//! A picture in the order that the search wants it.

use crate::hackenbush::coloured::blocks::Edge;
use crate::hackenbush::coloured::peel::peel;
use crate::hackenbush::coloured::trees::Trees;
use crate::hackenbush::coloured::{Colour, Picture};
use crate::hackenbush::dfs::Tree;
use crate::integer::Integer;
use crate::outcome::Side;

/// A picture with its vertices numbered from the ground up.
pub(super) struct Layout {
    tree: Tree,
    pub(super) edges: Vec<Edge>,
    has_green: bool,
}

impl Layout {
    pub(super) fn new<V: Integer>(picture: &Picture<V>) -> Self {
        let numbered = picture.numbered();
        // A search is the quicker where neighbours have near numbers, and so share the cache.
        let far = numbered.edges.iter().step_by(16).filter(|[u, v]| u.abs_diff(*v) > 256).count();
        let is_scattered = 32 * far > numbered.edges.len();
        let tree = match is_scattered && numbered.edges.len() + 1 == numbered.vertices {
            true => peel(&numbered.edges),
            false => None,
        };
        let tree = tree.unwrap_or_else(|| Tree::new(&numbered.edges, numbered.vertices));
        let edge = |(ends, given): (&[u32; 2], &(V, V, Colour))| Edge {
            ends: ends.map(|end| tree.number[end as usize]),
            colour: given.2,
        };
        let edges = Vec::from_iter(numbered.edges.iter().zip(picture.edges()).map(edge));
        Layout { has_green: edges.iter().any(|edge| edge.colour == Colour::Green), tree, edges }
    }

    pub(super) fn trees(&self, side: Side) -> Option<Trees<'_>> {
        let is_own = |edge: usize| self.edges[edge].colour.allows(side);
        (!self.has_green && self.tree.backs.is_empty()).then(|| Trees::new(&self.tree, is_own))
    }

    /// The parts that meet only at the ground: each one's edges with their indices, from the
    /// ground up, and its number of vertices.
    pub(super) fn components(&self) -> Vec<(Vec<Edge>, Vec<usize>, usize)> {
        let (arcs, mut components) = (&self.tree.arcs, vec![(Vec::new(), Vec::new(), 1)]);
        let (mut places, mut heights) = (vec![(0, 0); arcs.len()], vec![0u32; arcs.len()]);
        for (vertex, arc) in arcs.iter().enumerate().skip(1) {
            components.extend((arc.parent == 0).then(|| (Vec::new(), Vec::new(), 1)));
            let last = components.len() - 1;
            (places[vertex], heights[vertex]) =
                ((last, components[last].2 as u32), heights[arc.parent as usize] + 1);
            components[last].2 += 1;
        }
        // Two sweeps bring most heights down to the distance from the ground, which only orders moves.
        for edge in self.edges.iter().chain(self.edges.iter().rev()).chain(&self.edges) {
            let [u, v] = edge.ends.map(|end| end as usize);
            (heights[u], heights[v]) =
                (heights[u].min(heights[v] + 1), heights[v].min(heights[u] + 1));
        }
        let mut order = Vec::from_iter(0..self.edges.len());
        order.sort_by_key(|&index| {
            self.edges[index].ends.map(|end| heights[end as usize]).iter().sum::<u32>()
        });
        for index in order {
            let [u, v] = self.edges[index].ends.map(|end| places[end as usize]);
            let component = &mut components[u.0.max(v.0)];
            component.0.push(Edge { ends: [u.1, v.1], ..self.edges[index] });
            component.1.push(index);
        }
        components
    }
}

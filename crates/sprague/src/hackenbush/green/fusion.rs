//! The steps of the fusion principle, for those who want to show them.

use crate::hackenbush::dfs::Tree;
use crate::hackenbush::green::cuts;
use crate::hackenbush::numbering::Numbered;
use crate::integer::Integer;

/// A picture with its cycles fused, from [`Picture::fusion`](super::Picture::fusion).
///
/// The vertices of a cycle fuse into one, and each of its edges becomes a loop worth 1. The other
/// edges, the *bridges*, then form a tree. A bridge's *branch* is the bridge with all that stands
/// on it, and is worth 1 more than the xor of the loops and branches on its upper end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fusion<V> {
    /// For each edge, the value of its branch, or `None` if it lies on a cycle.
    pub branches: Vec<Option<u64>>,
    /// For each edge, the vertex that it stands on after fusion, or `None` for the ground. Of the
    /// vertices that fuse into one, this is the one nearest the ground.
    pub bases: Vec<Option<V>>,
    /// The bridges from the ground up: those on the ground, then those on them, and so on.
    pub bridges: Vec<usize>,
}

impl<V: Integer> Fusion<V> {
    pub(super) fn new(edges: &[(V, V)], ground: &[V]) -> Self {
        let numbered = Numbered::new(edges, ground);
        let tree = Tree::new(&numbered.edges, numbered.vertices);
        let analysis = cuts::analyse(&tree, edges.len());

        let mut branches = vec![None; edges.len()];
        let mut bridges = Vec::new();
        // For each component, the vertex that it fuses into and the number of bridges below it.
        let mut vertices = vec![None; analysis.components.len()];
        let mut heights = vec![0u32; analysis.components.len()];
        for arc in &tree.arcs[1..] {
            let edge = arc.edge as usize;
            let cut = analysis.cuts[edge];
            if !cut.is_bridge() {
                continue;
            }
            let held = cut.component as usize;
            let component = analysis.components[held];
            let first_is_lower = tree.number[numbered.edges[edge][0] as usize] == arc.parent;
            vertices[held] = Some(if first_is_lower { edges[edge].1 } else { edges[edge].0 });
            heights[held] = heights[component.parent as usize] + 1;
            branches[edge] = Some(u64::from(component.value) + 1);
            bridges.push(edge);
        }
        bridges.sort_by_key(|&edge| heights[analysis.cuts[edge].component as usize]);

        let mut bases = Vec::with_capacity(edges.len());
        for cut in &analysis.cuts {
            let mut component = cut.component;
            if cut.is_bridge() {
                component = analysis.components[component as usize].parent;
            }
            bases.push(vertices[component as usize]);
        }
        Fusion { branches, bases, bridges }
    }
}

//! The values of one picture on many grounds.
//!
//! Whether an edge lies on a cycle does not depend on which one vertex is the ground. So a single
//! depth-first tree does for every ground. Each edge off the tree is a loop, worth 1. A tree edge
//! *carries* a value down: a bridge adds 1 to it, and an edge on a cycle fuses its ends and becomes
//! a loop, which xors it with 1.
//!
//! The tree is rooted at an extra vertex, the *anchor*, which is tied to each of the grounds in
//! turn. So each connected part hangs from the first of the grounds in it, and the ties that the
//! tree does not need are ignored.

use crate::hackenbush::dfs::Tree;
use crate::hackenbush::green::error::{PictureError, MOST_EDGES};
use crate::hackenbush::numbering::{Numbered, Span};
use crate::integer::Integer;

/// The Grundy number with each of the `grounds` as the only vertex on the ground.
///
/// A picture need not be connected. What has no path to the ground has fallen, and counts for
/// nothing, so a vertex that is on no edge gives 0.
///
/// # Errors
///
/// [`PictureError::TooManyEdges`] if the edges and the grounds together number 2^30 or more.
///
/// # Complexity
///
/// O(m + k) for k grounds. Sparse vertices go through a hash table.
///
/// # Examples
///
/// ```
/// use sprague::hackenbush::green::values_by_ground;
/// // A triangle, with a tail on its corner 2.
/// let edges = [(0, 1), (1, 2), (2, 0), (2, 3)];
/// assert_eq!(values_by_ground(&edges, &[0, 1, 2, 3]), Ok(vec![0, 0, 0, 2]));
/// assert_eq!(values_by_ground(&[(1, 2), (2, 3), (8, 9)], &[1, 2, 9]), Ok(vec![2, 0, 1]));
/// ```
pub fn values_by_ground<V: Integer>(
    edges: &[(V, V)],
    grounds: &[V],
) -> Result<Vec<u64>, PictureError> {
    let Rooted { mut vertices, grounds } = Rooted::new(edges, grounds)?;
    // From the roots up, each vertex's value takes in what lies on its parent's side.
    for index in 1..vertices.len() {
        let vertex = vertices[index];
        if vertex.parent != ANCHOR {
            let beyond = vertices[vertex.parent as usize].value ^ vertex.carry(vertex.value);
            vertices[index].value ^= vertex.carry(beyond);
        }
    }
    Ok(grounds.iter().map(|&ground| vertices[ground as usize].value.into()).collect())
}

/// The Grundy number as the `grounds` are put on the ground one after another. Value `i` is for the
/// picture that stands on all of `grounds[..=i]`.
///
/// A picture need not be connected. A part counts for nothing until one of its vertices is on the
/// ground. A vertex that is repeated, or is on no edge, changes nothing.
///
/// # Errors
///
/// [`PictureError::TooManyEdges`] if the edges and the grounds together number 2^30 or more.
///
/// # Complexity
///
/// O(m + k) for k grounds. Sparse vertices go through a hash table.
///
/// # Examples
///
/// ```
/// use sprague::hackenbush::green::values_as_grounded;
/// // A stalk of four edges becomes an arch of two beside a stalk of two, and then two arches.
/// let edges = [(0, 1), (1, 2), (2, 3), (3, 4)];
/// assert_eq!(values_as_grounded(&edges, &[0, 2, 4]), Ok(vec![4, 2, 0]));
/// ```
pub fn values_as_grounded<V: Integer>(
    edges: &[(V, V)],
    grounds: &[V],
) -> Result<Vec<u64>, PictureError> {
    let Rooted { vertices, grounds } = Rooted::new(edges, grounds)?;
    let mut is_fused = vec![false; vertices.len()];
    is_fused[ANCHOR as usize] = true;
    let mut values = Vec::with_capacity(grounds.len());
    let mut value = 0;
    for mut index in grounds {
        // The path from a new ground to the old ones is now a cycle, so it fuses with the ground.
        // No vertex fuses twice, so all the paths together take O(m).
        while !is_fused[index as usize] {
            is_fused[index as usize] = true;
            let vertex = vertices[index as usize];
            value ^= vertex.value;
            if vertex.parent != ANCHOR {
                // Its branch gives way to a loop.
                value ^= vertex.carry(vertex.value) ^ 1;
            }
            index = vertex.parent;
        }
        values.push(value.into());
    }
    Ok(values)
}

const ANCHOR: u32 = 0;

#[derive(Clone, Copy)]
struct Vertex {
    parent: u32,
    /// Whether the edge to its parent is a bridge.
    is_on_bridge: bool,
    /// The value of its subtree, with the loops on it.
    value: u32,
}

impl Vertex {
    /// What a value at one end of the edge to the parent is worth at the other end.
    fn carry(self, value: u32) -> u32 {
        if self.is_on_bridge {
            value + 1
        } else {
            value ^ 1
        }
    }
}

/// The depth-first tree, with its vertices and the grounds in preorder numbers.
struct Rooted {
    vertices: Vec<Vertex>,
    grounds: Vec<u32>,
}

impl Rooted {
    fn new<V: Integer>(edges: &[(V, V)], grounds: &[V]) -> Result<Self, PictureError> {
        if edges.len().saturating_add(grounds.len()) > MOST_EDGES {
            return Err(PictureError::TooManyEdges);
        }
        let anchored = anchored(edges, grounds);
        let tree = Tree::new(&anchored.edges, anchored.vertices);
        let ties = &anchored.edges[edges.len()..];
        let grounds = ties.iter().map(|&[ground, _]| tree.number[ground as usize]).collect();

        let bare = |parent| Vertex { parent, is_on_bridge: false, value: 0 };
        let mut vertices = Vec::from_iter(tree.arcs.iter().map(|arc| bare(arc.parent)));
        // For each subtree, the first vertex that it holds or has an edge off the tree to.
        let mut reach = Vec::from_iter(0..vertices.len() as u32);
        for back in tree.backs.iter().filter(|back| back.ancestor != ANCHOR) {
            let descendant = back.descendant as usize;
            reach[descendant] = reach[descendant].min(back.ancestor);
            vertices[descendant].value ^= 1;
        }
        for index in (1..vertices.len()).rev() {
            vertices[index].is_on_bridge = reach[index] == index as u32;
            let vertex = vertices[index];
            let parent = vertex.parent as usize;
            reach[parent] = reach[parent].min(reach[index]);
            vertices[parent].value ^= vertex.carry(vertex.value);
        }
        Ok(Rooted { vertices, grounds })
    }
}

/// The edges with their vertices numbered from 1, and then a tie from each ground to the anchor.
fn anchored<V: Integer>(edges: &[(V, V)], grounds: &[V]) -> Numbered {
    // A tie starts as a loop, so that its ground is numbered with the other vertices.
    let loops = grounds.iter().map(|&ground| (ground, ground));
    let all = edges.iter().copied().chain(loops);
    let mut numbered = match Span::of(edges, grounds) {
        Some(span) => Numbered {
            edges: all.map(|(u, v)| [span.index(u) + 1, span.index(v) + 1]).collect(),
            vertices: span.len + 1,
        },
        None => Numbered::new(&Vec::from_iter(all), &[]),
    };
    for tie in &mut numbered.edges[edges.len()..] {
        tie[1] = ANCHOR;
    }
    numbered
}

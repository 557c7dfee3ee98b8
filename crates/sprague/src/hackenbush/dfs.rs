//! A depth-first tree of all that stands on the ground, made without recursion.

use crate::prefetch::prefetch;

/// Its vertices are numbered in preorder, so the ground is 0 and a subtree is a range.
pub(crate) struct Tree {
    /// The ground's entry has no meaning.
    pub(crate) arcs: Vec<Arc>,
    /// Every other edge that was reached, loops included.
    pub(crate) backs: Vec<Back>,
    /// Each of the picture's vertices in preorder numbers, or [`UNREACHED`].
    pub(crate) number: Vec<u32>,
}

/// The tree edge that a vertex stands on.
#[derive(Clone, Copy)]
pub(crate) struct Arc {
    pub(crate) parent: u32,
    pub(crate) edge: u32,
}

/// An edge outside the tree. It always joins a vertex to one of its ancestors, or to itself.
#[derive(Clone, Copy)]
pub(crate) struct Back {
    pub(crate) descendant: u32,
    pub(crate) ancestor: u32,
    pub(crate) edge: u32,
}

pub(crate) const UNREACHED: u32 = u32::MAX;

/// How many edges early the cache is warmed while they are sorted.
const AHEAD: usize = 16;

/// How many of a new vertex's neighbours are fetched into the cache.
const NEIGHBOURS_FETCHED: usize = 4;

/// A vertex in preorder numbers, and the range of its pairs that have yet to be followed.
struct Visit {
    here: u32,
    next: u32,
    end: u32,
}

/// Each vertex's `[neighbour, edge]` pairs in one array, and where each vertex's pairs start.
fn adjacency(edges: &[[u32; 2]], vertices: usize) -> (Vec<[u32; 2]>, Vec<u32>) {
    // This is a counting sort, which lists a loop once.
    let mut starts = vec![0u32; vertices + 1];
    for &[u, v] in edges {
        starts[u as usize] += 1;
        starts[v as usize] += u32::from(u != v);
    }
    let mut total = 0;
    for start in &mut starts {
        total += *start;
        *start = total;
    }
    // Each entry is now where its vertex's pairs end. Filling them backwards moves it to their start.
    let mut pairs = vec![[0u32; 2]; total as usize];
    for (edge, &[u, v]) in edges.iter().enumerate().rev() {
        for end in edges[edge.saturating_sub(2 * AHEAD)] {
            prefetch(&starts, end as usize);
        }
        for end in edges[edge.saturating_sub(AHEAD)] {
            prefetch(&pairs, (starts[end as usize] as usize).wrapping_sub(1));
        }
        starts[u as usize] -= 1;
        pairs[starts[u as usize] as usize] = [v, edge as u32];
        if u != v {
            starts[v as usize] -= 1;
            pairs[starts[v as usize] as usize] = [u, edge as u32];
        }
    }
    (pairs, starts)
}

impl Tree {
    /// Vertex 0 of `edges` is the ground.
    pub(crate) fn new(edges: &[[u32; 2]], vertices: usize) -> Self {
        let (pairs, starts) = adjacency(edges, vertices);
        let mut number = vec![UNREACHED; vertices];
        let mut arcs = Vec::with_capacity(vertices);
        let mut backs = Vec::with_capacity((edges.len() + 1).saturating_sub(vertices));
        // Only a vertex with pairs left is stacked, so a long path needs no stack.
        let mut stack = vec![Visit { here: 0, next: starts[0], end: starts[1] }];
        number[0] = 0;
        arcs.push(Arc { parent: 0, edge: UNREACHED });
        while let Some(Visit { mut here, mut next, mut end }) = stack.pop() {
            while next < end {
                let [neighbour, edge] = pairs[next as usize];
                let neighbour = neighbour as usize;
                next += 1;
                let there = number[neighbour];
                if there == UNREACHED {
                    if next < end {
                        stack.push(Visit { here, next, end });
                    }
                    arcs.push(Arc { parent: here, edge });
                    here = arcs.len() as u32 - 1;
                    number[neighbour] = here;
                    next = starts[neighbour];
                    end = starts[neighbour + 1];
                    let own_pairs = &pairs[next as usize..end as usize];
                    for &[coming, _] in own_pairs.iter().take(NEIGHBOURS_FETCHED) {
                        prefetch(&starts, coming as usize);
                        prefetch(&number, coming as usize);
                    }
                } else if there <= here && edge != arcs[here as usize].edge {
                    // An edge outside the tree is met from both ends, and counts at the descendant.
                    backs.push(Back { descendant: here, ancestor: there, edge });
                }
            }
        }
        Tree { arcs, backs, number }
    }
}

//! Chooses a spanning tree of a picture and roots it at the ground, with no adjacency lists.
//!
//! Edges often come as one would draw them, each touching those before it. The tree then simply
//! grows with them. In any other order, union-find picks the tree's edges, and peeling its leaves
//! roots it. A vertex keeps only the xor of its neighbours in the tree: once it is a leaf, that xor
//! is its one remaining neighbour, which is its parent.

use crate::hackenbush::green::error::PictureError;
use crate::prefetch::prefetch;

/// Four words a vertex, which each phase reuses so that a visit costs one cache line.
pub(super) type Node = [u32; 4];
/// The xor of its tree neighbours that are not yet peeled. In the end, its parent.
pub(super) const LINK: usize = 0;
/// While choosing the tree: its set's next vertex marked with `MEMBER`, or at a root the rank.
const SET: usize = 1;
/// Once it is peeled: how far it comes after its parent in preorder.
pub(super) const OFFSET: usize = 1;
/// How many of its tree neighbours are not yet peeled.
const DEGREE: usize = 2;
/// How many vertices have been peeled into it.
const DESCENDANTS: usize = 3;

const MEMBER: u32 = 1 << 31;
/// How many steps ahead a loop asks for the node that it will need.
pub(super) const AHEAD: usize = 16;
/// The edges in one word of a set of edges.
pub(super) const WORD: usize = 64;

pub(super) struct SpanningTree {
    /// Each vertex's [`LINK`] and [`OFFSET`].
    pub(super) nodes: Vec<Node>,
    /// A bit for each edge, which is set if the tree has it.
    pub(super) in_tree: Vec<u64>,
    /// `[vertex, how many descendants it has]` for all but the ground, children before parents.
    pub(super) order: Vec<[u32; 2]>,
}

impl SpanningTree {
    /// Edge `e` joins the vertices `ends(&edges[e])`, which are below `vertices`.
    pub(super) fn new<E>(
        edges: &[E],
        ends: impl Fn(&E) -> [u32; 2] + Copy,
        vertices: usize,
        ground: u32,
    ) -> Result<Self, PictureError> {
        let mut nodes = vec![[0; 4]; vertices];
        let mut in_tree = vec![0; edges.len().div_ceil(WORD)];
        if let Some(order) = grow(edges, ends, &mut nodes, &mut in_tree, ground) {
            return Ok(SpanningTree { nodes, in_tree, order });
        }
        let tree_edges = choose(edges, ends, &mut nodes, &mut in_tree);
        // Too few edges may only mean that some vertices are unused.
        if tree_edges + 1 < vertices {
            let grounded = find(&mut nodes, ground);
            let is_floating = |edge| find(&mut nodes, ends(edge)[0]) != grounded;
            if let Some(edge) = edges.iter().position(is_floating) {
                return Err(PictureError::Floating { edge });
            }
        }
        let order = peel(&mut nodes, ground as usize, tree_edges);
        Ok(SpanningTree { nodes, in_tree, order })
    }
}

/// Does the work of [`choose`] and [`peel`] if each edge touches those before it. For any other
/// order it leaves no trace and returns `None`.
fn grow<E>(
    edges: &[E],
    ends: impl Fn(&E) -> [u32; 2],
    nodes: &mut [Node],
    in_tree: &mut [u64],
    ground: u32,
) -> Option<Vec<[u32; 2]>> {
    // Until the second loop, this holds `[vertex, parent]`.
    let mut order = Vec::with_capacity(nodes.len() - 1);
    let mut drawn = vec![false; nodes.len()];
    drawn[ground as usize] = true;
    for (index, edge) in edges.iter().enumerate() {
        let [u, v] = ends(edge);
        let (parent, vertex) = match (drawn[u as usize], drawn[v as usize]) {
            (true, false) => (u, v),
            (false, true) => (v, u),
            (true, true) if order.len() + 1 == nodes.len() => break,
            (true, true) => continue,
            (false, false) => {
                in_tree[..=index / WORD].fill(0);
                return None;
            }
        };
        drawn[vertex as usize] = true;
        order.push([vertex, parent]);
        in_tree[index / WORD] |= 1 << (index % WORD);
    }
    order.reverse();
    for index in 0..order.len() {
        if let Some(&[_, coming]) = order.get(index + AHEAD) {
            prefetch(nodes, coming as usize);
        }
        let [vertex, parent] = order[index];
        let descendants = nodes[vertex as usize][DESCENDANTS];
        let offset = nodes[parent as usize][DESCENDANTS] + 1;
        nodes[parent as usize][DESCENDANTS] = offset + descendants;
        nodes[vertex as usize][LINK] = parent;
        nodes[vertex as usize][OFFSET] = offset;
        order[index][1] = descendants;
    }
    Some(order)
}

/// The root of a vertex's set. It halves the path as it goes.
#[inline]
fn find(nodes: &mut [Node], mut vertex: u32) -> u32 {
    loop {
        let next = nodes[vertex as usize][SET];
        if next < MEMBER {
            return vertex;
        }
        let after = nodes[(next ^ MEMBER) as usize][SET];
        if after < MEMBER {
            return next ^ MEMBER;
        }
        nodes[vertex as usize][SET] = after;
        vertex = after ^ MEMBER;
    }
}

/// Chooses a spanning forest, marks its edges in `in_tree`, and returns their number.
fn choose<E>(
    edges: &[E],
    ends: impl Fn(&E) -> [u32; 2],
    nodes: &mut [Node],
    in_tree: &mut [u64],
) -> usize {
    let mut count = 0;
    for (index, edge) in edges.iter().enumerate() {
        if count + 1 == nodes.len() {
            break;
        }
        if let Some(coming) = edges.get(index + AHEAD) {
            for end in ends(coming) {
                prefetch(nodes, end as usize);
            }
        }
        let [u, v] = ends(edge);
        let u_root = find(nodes, u) as usize;
        let v_root = find(nodes, v) as usize;
        if u_root == v_root {
            continue;
        }
        let u_rank = nodes[u_root][SET];
        let v_rank = nodes[v_root][SET];
        let (root, member) = if u_rank < v_rank { (v_root, u_root) } else { (u_root, v_root) };
        nodes[root][SET] += u32::from(u_rank == v_rank);
        nodes[member][SET] = root as u32 | MEMBER;
        for (end, other) in [(u, v), (v, u)] {
            nodes[end as usize][LINK] ^= other;
            nodes[end as usize][DEGREE] += 1;
        }
        in_tree[index / WORD] |= 1 << (index % WORD);
        count += 1;
    }
    count
}

/// Takes leaves off the tree until only the ground is left, and returns [`SpanningTree::order`].
fn peel(nodes: &mut [Node], ground: usize, tree_edges: usize) -> Vec<[u32; 2]> {
    // The ground must never look like a leaf.
    nodes[ground][DEGREE] += 2;
    // The order is also the queue of leaves. A vertex is always written at its end, and is kept
    // only if it is a leaf, because a branch on that would be mispredicted.
    let mut order = vec![[0u32; 2]; tree_edges + 1];
    let mut end = 0;
    for (vertex, node) in nodes.iter().enumerate() {
        order[end][0] = vertex as u32;
        end += usize::from(node[DEGREE] == 1);
    }
    for next in 0..tree_edges {
        if end - next > 2 * AHEAD {
            prefetch(nodes, order[next + 2 * AHEAD][0] as usize);
            prefetch(nodes, nodes[order[next + AHEAD][0] as usize][LINK] as usize);
        }
        let vertex = order[next][0];
        let node = nodes[vertex as usize];
        order[next][1] = node[DESCENDANTS];
        let parent = &mut nodes[node[LINK] as usize];
        let offset = parent[DESCENDANTS] + 1;
        parent[DESCENDANTS] = offset + node[DESCENDANTS];
        parent[LINK] ^= vertex;
        parent[DEGREE] -= 1;
        order[end][0] = node[LINK];
        end += usize::from(parent[DEGREE] == 1);
        nodes[vertex as usize][OFFSET] = offset;
    }
    order.truncate(tree_edges);
    order
}

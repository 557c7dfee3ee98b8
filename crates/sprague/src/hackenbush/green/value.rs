//! A picture's value, by the fusion principle (Winning Ways, chapter 7).
//!
//! An edge on a cycle counts as a loop, which is worth 1. Any other edge is a *bridge*, and is
//! worth 1 more than what stands on it. So the work is to find the bridges, which Tarjan's test of
//! 1974 does on any spanning tree:
//!
//! 1. Choose a spanning tree, and number its vertices in preorder, so that a subtree is a range.
//! 2. Give each vertex a *reach*: a range that holds it and its neighbours by edges off the tree.
//! 3. From the leaves down, merge the reaches and add up the values. A tree edge is a bridge just
//!    when its subtree reaches nothing outside itself.
//!
//! Each step is one pass, so union-find in step 1 sets the bound of O(m α(m)).

use crate::hackenbush::green::error::PictureError;
use crate::hackenbush::green::spanning::{Node, SpanningTree, AHEAD, LINK, OFFSET, WORD};
use crate::prefetch::prefetch;

/// From step 2 on, a [`Node`] holds the two ends of its reach, and the value that stands on it.
const LOW: usize = 1;
const HIGH: usize = 2;
const VALUE: usize = 3;

/// The value of the picture whose edge `e` joins `ends(&edges[e])`, among `0..vertices`.
pub(super) fn grundy<E>(
    edges: &[E],
    ends: impl Fn(&E) -> [u32; 2] + Copy,
    vertices: usize,
    ground: u32,
) -> Result<u32, PictureError> {
    let mut tree = SpanningTree::new(edges, ends, vertices, ground)?;
    tree.nodes[ground as usize] = [0; 4];
    number(&mut tree.nodes, &tree.order);
    add_loops(&mut tree.nodes, &tree.in_tree, edges, ends);
    add_branches(&mut tree.nodes, &tree.order);
    Ok(tree.nodes[ground as usize][VALUE])
}

/// Starts each vertex's reach as its own preorder number.
fn number(nodes: &mut [Node], order: &[[u32; 2]]) {
    for (index, &[vertex, _]) in order.iter().enumerate().rev() {
        prefetch(nodes, order[index.saturating_sub(AHEAD)][0] as usize);
        let node = nodes[vertex as usize];
        let preorder = nodes[node[LINK] as usize][LOW] + node[OFFSET];
        nodes[vertex as usize] = [node[LINK], preorder, preorder, 0];
    }
}

/// Counts each edge off the tree as a loop, and lets its ends reach each other.
fn add_loops<E>(nodes: &mut [Node], in_tree: &[u64], edges: &[E], ends: impl Fn(&E) -> [u32; 2]) {
    for (block, &tree_edges) in edges.chunks(WORD).zip(in_tree) {
        let whole_block = u64::MAX >> (WORD - block.len());
        let mut off_tree = whole_block & !tree_edges;
        while off_tree != 0 {
            let edge = &block[off_tree.trailing_zeros() as usize];
            off_tree &= off_tree - 1;
            let [u, v] = ends(edge).map(|end| end as usize);
            // The ends may share their whole reaches, since nothing is ever shared across a bridge.
            let low = nodes[u][LOW].min(nodes[v][LOW]);
            let high = nodes[u][HIGH].max(nodes[v][HIGH]);
            for end in [u, v] {
                nodes[end][LOW] = low;
                nodes[end][HIGH] = high;
            }
            nodes[u][VALUE] ^= 1;
        }
    }
}

/// Passes each vertex's reach and value to its parent.
fn add_branches(nodes: &mut [Node], order: &[[u32; 2]]) {
    for (index, &[vertex, descendants]) in order.iter().enumerate() {
        if let Some(&[coming, _]) = order.get(index + AHEAD) {
            prefetch(nodes, coming as usize);
        }
        let node = nodes[vertex as usize];
        // The reach holds the subtree, so it holds no more if it is no longer.
        let is_bridge = node[HIGH] - node[LOW] == descendants;
        let parent = &mut nodes[node[LINK] as usize];
        parent[LOW] = parent[LOW].min(node[LOW]);
        parent[HIGH] = parent[HIGH].max(node[HIGH]);
        parent[VALUE] ^= if is_bridge { node[VALUE] + 1 } else { node[VALUE] ^ 1 };
    }
}

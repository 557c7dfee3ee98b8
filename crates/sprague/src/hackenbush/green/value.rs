//! A picture's value, from any spanning tree and with no adjacency lists.
//!
//! Union-find picks the tree, and peeling its leaves roots it, unless the order of the edges
//! already gives one. A tree edge is a bridge when no other edge leaves the preorder range of its
//! subtree (Tarjan, 1974). Every edge that is no bridge fuses into a loop, worth 1.

use crate::hackenbush::green::PictureError;
use crate::prefetch::prefetch;

/// Four words a vertex, which each phase reuses so that a visit costs one cache line.
type Node = [u32; 4];
/// The xor of its tree neighbours that are not yet peeled. In the end, its parent.
const LINK: usize = 0;
/// While choosing the tree: the set's next vertex marked with `MEMBER`, or at a root its rank.
const SET: usize = 1;
const DEGREE: usize = 2;
/// While peeling: the vertices peeled into it, and its preorder distance from its parent.
const DESCENDANTS: usize = 3;
const OFFSET: usize = 1;
/// While fusing: the preorder range that its subtree reaches, and the value standing on it.
const LOW: usize = 1;
const HIGH: usize = 2;
const VALUE: usize = 3;

const MEMBER: u32 = 1 << 31;
const AHEAD: usize = 16;

/// The value of the picture whose edge `e` joins `ends(&edges[e])`, among `0..vertices`.
pub(super) fn grundy<E>(
    edges: &[E],
    ends: impl Fn(&E) -> [u32; 2] + Copy,
    vertices: usize,
    ground: u32,
) -> Result<u32, PictureError> {
    let mut nodes = vec![[0u32; 4]; vertices];
    let mut in_tree = vec![0u64; edges.len().div_ceil(64)];
    let order = match grow(edges, ends, &mut nodes, &mut in_tree, ground) {
        Some(order) => order,
        None => {
            let tree_edges = span(edges, ends, &mut nodes, &mut in_tree);
            if tree_edges + 1 < vertices {
                let earth = find(&mut nodes, ground);
                let floating = edges.iter().position(|e| find(&mut nodes, ends(e)[0]) != earth);
                floating.map_or(Ok(()), |edge| Err(PictureError::Floating { edge }))?;
            }
            peel(&mut nodes, ground as usize, tree_edges)
        }
    };

    nodes[ground as usize] = [0; 4];
    for (index, &[vertex, _]) in order.iter().enumerate().rev() {
        prefetch(&nodes, order[index.saturating_sub(AHEAD)][0] as usize);
        let node = nodes[vertex as usize];
        let preorder = nodes[node[LINK] as usize][LOW] + node[OFFSET];
        nodes[vertex as usize] = [node[LINK], preorder, preorder, 0];
    }

    for (block, &tree) in edges.chunks(64).zip(&in_tree) {
        let mut others = !tree & (u64::MAX >> (64 - block.len()));
        while others != 0 {
            let [u, v] = ends(&block[others.trailing_zeros() as usize]).map(|end| end as usize);
            others &= others - 1;
            // Sharing whole ranges is sound: they only hold what such edges connect.
            let low = nodes[u][LOW].min(nodes[v][LOW]);
            let high = nodes[u][HIGH].max(nodes[v][HIGH]);
            (nodes[u][LOW], nodes[u][HIGH], nodes[v][LOW], nodes[v][HIGH]) = (low, high, low, high);
            nodes[u][VALUE] ^= 1;
        }
    }

    for (index, &[vertex, descendants]) in order.iter().enumerate() {
        if let Some(&[coming, _]) = order.get(index + AHEAD) {
            prefetch(&nodes, coming as usize);
        }
        let node = nodes[vertex as usize];
        let is_bridge = node[HIGH] - node[LOW] == descendants;
        let parent = &mut nodes[node[LINK] as usize];
        parent[LOW] = parent[LOW].min(node[LOW]);
        parent[HIGH] = parent[HIGH].max(node[HIGH]);
        parent[VALUE] ^= if is_bridge { node[VALUE] + 1 } else { node[VALUE] ^ 1 };
    }
    Ok(nodes[ground as usize][VALUE])
}

/// Does the work of [`span`] and [`peel`] for edges that come as one would draw them, each touching
/// those before it. For any other order it leaves no trace and returns `None`.
fn grow<E>(
    edges: &[E],
    ends: impl Fn(&E) -> [u32; 2],
    nodes: &mut [Node],
    in_tree: &mut [u64],
    ground: u32,
) -> Option<Vec<[u32; 2]>> {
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
                in_tree[..=index / 64].fill(0);
                return None;
            }
        };
        drawn[vertex as usize] = true;
        order.push([vertex, parent]);
        in_tree[index / 64] |= 1 << (index % 64);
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
        (nodes[vertex as usize][LINK], nodes[vertex as usize][OFFSET]) = (parent, offset);
        order[index][1] = descendants;
    }
    Some(order)
}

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

/// Chooses a spanning forest, marks its edges in the bit set `in_tree`, and returns their number.
fn span<E>(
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
            ends(coming).into_iter().for_each(|end| prefetch(nodes, end as usize));
        }
        let [u, v] = ends(edge);
        let (a, b) = (find(nodes, u) as usize, find(nodes, v) as usize);
        if a != b {
            let (a_rank, b_rank) = (nodes[a][SET], nodes[b][SET]);
            let (root, member) = if a_rank < b_rank { (b, a) } else { (a, b) };
            nodes[root][SET] += u32::from(a_rank == b_rank);
            nodes[member][SET] = root as u32 | MEMBER;
            for (end, other) in [(u, v), (v, u)] {
                nodes[end as usize][LINK] ^= other;
                nodes[end as usize][DEGREE] += 1;
            }
            in_tree[index / 64] |= 1 << (index % 64);
            count += 1;
        }
    }
    count
}

/// Lists `[vertex, its descendants]` for all but the ground, children before their parents.
fn peel(nodes: &mut [Node], ground: usize, tree_edges: usize) -> Vec<[u32; 2]> {
    // The ground must never look like a leaf.
    nodes[ground][DEGREE] += 2;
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

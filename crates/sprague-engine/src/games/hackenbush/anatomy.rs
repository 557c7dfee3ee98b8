//! Which of a picture's edges fuse, and what its branches are worth if all are green.

/// Vertex 0 is the ground.
pub(in crate::games) struct Anatomy {
    /// The value of each bridge with all that stands on it, and none for an edge on a cycle.
    pub(in crate::games) branches: Vec<Option<u128>>,
    /// For each edge, the vertex that its lower end fuses into.
    pub(in crate::games) bases: Vec<usize>,
    /// The edges of a breadth-first tree, from the ground up.
    pub(in crate::games) upwards: Vec<usize>,
}

impl Anatomy {
    pub(in crate::games) fn new(vertices: usize, edges: &[(usize, usize)]) -> Self {
        let mut incident = vec![Vec::new(); vertices];
        edges.iter().enumerate().for_each(|(edge, &(u, v))| {
            [u, v].into_iter().for_each(|end| incident[end].push(edge))
        });
        // Each vertex's depth, parent and edge to that parent.
        let (mut tree, mut order, mut at) = (vec![None; vertices], vec![0], 0);
        tree[0] = Some((0, 0, usize::MAX));
        while let Some(&vertex) = order.get(at) {
            for &edge in &incident[vertex] {
                let other = edges[edge].0 + edges[edge].1 - vertex;
                if tree[other].is_none() {
                    tree[other] = tree[vertex].map(|(depth, ..)| (depth + 1, vertex, edge));
                    order.push(other);
                }
            }
            at += 1;
        }
        let tree = Vec::from_iter(tree.into_iter().map(Option::unwrap_or_default));
        let mut fused = Vec::from_iter(0..vertices);
        let find = |fused: &mut [usize], mut vertex: usize| {
            while fused[vertex] != vertex {
                fused[vertex] = fused[fused[vertex]];
                vertex = fused[vertex];
            }
            vertex
        };
        for (_, &(u, v)) in edges
            .iter()
            .enumerate()
            .filter(|&(edge, &(u, v))| tree[u].2 != edge && tree[v].2 != edge)
        {
            while let [a, b] = [u, v].map(|end| find(&mut fused, end))
                && a != b
            {
                let higher = if tree[a].0 > tree[b].0 { a } else { b };
                fused[higher] = tree[higher].1;
            }
        }
        let (mut loads, mut branches, mut bases) =
            (vec![0; vertices], vec![None; edges.len()], Vec::new());
        for &(u, v) in edges {
            let [a, b] = [u, v].map(|end| find(&mut fused, end));
            loads[a] ^= u128::from(a == b);
            bases.push(if tree[a].0 < tree[b].0 { a } else { b });
        }
        for &vertex in order[1..].iter().rev().filter(|&&vertex| fused[vertex] == vertex) {
            let (edge, value) = (tree[vertex].2, loads[vertex] + 1);
            (branches[edge], loads[bases[edge]]) = (Some(value), loads[bases[edge]] ^ value);
        }
        Anatomy {
            branches,
            bases,
            upwards: order[1..].iter().map(|&vertex| tree[vertex].2).collect(),
        }
    }
}

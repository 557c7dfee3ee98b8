//! The preorder of a tree, by peeling its leaves.

use crate::hackenbush::dfs::{Arc, Tree, UNREACHED};
use crate::prefetch::prefetch;

/// A vertex while leaves are peeled: its edges that are left, as a count and two xors.
#[derive(Clone, Copy, Default)]
struct Peeled {
    degree: u32,
    neighbour: u32,
    edge: u32,
    /// The vertices above it that have gone; once it has gone itself, its offset from its parent.
    above: u32,
}

/// None unless a picture on one more vertex than `edges` is a tree. Unlike a depth-first
/// search, peeling knows its next vertices in time to fetch them.
pub(super) fn peel(edges: &[[u32; 2]]) -> Option<Tree> {
    const AHEAD: usize = 16;
    let mut all = vec![Peeled::default(); edges.len() + 1];
    for (edge, &[u, v]) in edges.iter().enumerate() {
        edges.get(edge + AHEAD).into_iter().flatten().for_each(|&end| prefetch(&all, end as usize));
        for (end, other) in [(u, v), (v, u)] {
            let end = &mut all[end as usize];
            (end.degree, end.neighbour, end.edge) =
                (end.degree + 1, end.neighbour ^ other, end.edge ^ edge as u32);
        }
    }
    let mut order =
        Vec::from_iter((1..all.len() as u32).filter(|&at| all[at as usize].degree == 1));
    let mut next = 0;
    while let Some(&vertex) = order.get(next) {
        if let Some(&far) = order.get(next + 2 * AHEAD) {
            prefetch(&all, far as usize);
            prefetch(&all, all[order[next + AHEAD] as usize].neighbour as usize);
        }
        let Peeled { neighbour, edge, above, .. } = all[vertex as usize];
        let parent = &mut all[neighbour as usize];
        let offset = parent.above + 1;
        *parent = Peeled {
            degree: parent.degree - 1,
            neighbour: parent.neighbour ^ vertex,
            edge: parent.edge ^ edge,
            above: offset + above,
        };
        order.extend((parent.degree == 1 && neighbour > 0).then_some(neighbour));
        (all[vertex as usize].above, next) = (offset, next + 1);
    }
    if order.len() < edges.len() {
        return None;
    }
    let (mut number, mut arcs) =
        (vec![0; all.len()], vec![Arc { parent: 0, edge: UNREACHED }; all.len()]);
    for (at, &vertex) in order.iter().enumerate().rev() {
        prefetch(&all, order[at.saturating_sub(2 * AHEAD)] as usize);
        prefetch(&number, all[order[at.saturating_sub(AHEAD)] as usize].neighbour as usize);
        let Peeled { neighbour, edge, above: offset, .. } = all[vertex as usize];
        let parent = number[neighbour as usize];
        number[vertex as usize] = parent + offset;
        arcs[(parent + offset) as usize] = Arc { parent, edge };
    }
    Some(Tree { arcs, backs: Vec::new(), number })
}

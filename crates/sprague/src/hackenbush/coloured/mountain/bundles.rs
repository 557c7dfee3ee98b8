//! Thins out a knot's parallel edges. A *bundle* is all the edges between two vertices.
//!
//! Two rules keep the knot's value, whatever else it has.
//!
//! 1. A blue and a red edge of a bundle cancel, if one of each colour is left. Each side answers a
//!    cut of one by cutting the other, and the vertices stay joined meanwhile.
//! 2. In a bundle at the base, all edges of a colour but one are loops on the other vertex.
//!
//! Both are applied only down to two edges of a colour. So they still hold after one cut, and the cut
//! of any edge is worth the same as the cut of a kept edge of its bundle and colour.

use crate::by_side::BySide;
use crate::hackenbush::coloured::blocks::{Edge, GROUND};
use crate::outcome::Side;
use crate::value::Dyadic;

/// How many edges of each colour a bundle keeps, if it has them.
const KEPT: usize = 2;

pub(super) struct Thinned {
    /// The kept edges, in their old order.
    pub(super) edges: Vec<Edge>,
    /// For each old edge, the first kept one of its bundle and colour.
    pub(super) twins: Vec<u32>,
}

/// The edges that become loops are added to `loads`, which has an entry for every vertex.
pub(super) fn thin(edges: &[Edge], loads: &mut [Dyadic]) -> Thinned {
    let ends = |&index: &u32| {
        let [u, v] = edges[index as usize].ends;
        [u.min(v), u.max(v)]
    };
    let mut order = Vec::from_iter(0..edges.len() as u32);
    order.sort_by_key(ends);
    let mut twins = vec![0; edges.len()];
    let mut is_kept = vec![false; edges.len()];
    for bundle in order.chunk_by(|a, b| ends(a) == ends(b)) {
        let of_side = |side: Side| {
            bundle.iter().copied().filter(move |&index| edges[index as usize].colour.allows(side))
        };
        let spare = BySide::from_fn(|side| of_side(side).count().saturating_sub(KEPT));
        let [low, high] = ends(&bundle[0]);
        if low == GROUND {
            let loops = Dyadic::from(spare.left as i64 - spare.right as i64);
            loads[high as usize] = &loads[high as usize] + &loops;
        }
        for side in Side::BOTH {
            let Some(first) = of_side(side).next() else { continue };
            let uncancelled = spare[side].saturating_sub(spare[!side]);
            let kept = if low == GROUND { KEPT } else { KEPT + uncancelled };
            for (count, index) in of_side(side).enumerate() {
                twins[index as usize] = first;
                is_kept[index as usize] = count < kept;
            }
        }
    }
    let mut kept_edges = Vec::new();
    for (index, &edge) in edges.iter().enumerate() {
        // A twin is never a later edge, so an earlier one already has its new index.
        let twin = twins[index] as usize;
        twins[index] = if twin == index { kept_edges.len() as u32 } else { twins[twin] };
        if is_kept[index] {
            kept_edges.push(edge);
        }
    }
    Thinned { edges: kept_edges, twins }
}

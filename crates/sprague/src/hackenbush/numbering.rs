//! Gives a picture's vertices small numbers, with all of the ground as 0.

use crate::hash::Map;
use crate::integer::Integer;

/// Edges between the vertices `0..vertices`, of which 0 is the ground.
#[derive(Clone, Debug)]
pub(crate) struct Numbered {
    pub(crate) edges: Vec<[u32; 2]>,
    pub(crate) vertices: usize,
}

/// Vertex names that are close enough together to index an array.
#[derive(Clone, Copy)]
pub(crate) struct Span<V> {
    least: V,
    pub(crate) len: usize,
}

impl<V: Integer> Span<V> {
    /// None if the names are too far apart, or nothing is on the ground.
    pub(crate) fn of(edges: &[(V, V)], ground: &[V]) -> Option<Self> {
        let mut least = *ground.first()?;
        let mut most = least;
        for &(u, v) in edges {
            least = least.min(u).min(v);
            most = most.max(u).max(v);
        }
        for &foot in ground {
            least = least.min(foot);
            most = most.max(foot);
        }
        let last = most.widen().wrapping_sub(least.widen());
        // A picture has at most one vertex for each edge, besides the ground. The other half
        // allows for names that are not used.
        let room = (edges.len() + edges.len() / 2 + ground.len()).min(i32::MAX as usize);
        if last >= room as u128 {
            return None;
        }
        Some(Span { least, len: last as usize + 1 })
    }

    #[inline]
    pub(crate) fn index(self, vertex: V) -> u32 {
        vertex.widen().wrapping_sub(self.least.widen()) as u32
    }
}

impl Numbered {
    pub(crate) fn new<V: Integer>(edges: &[(V, V)], ground: &[V]) -> Self {
        match (Span::of(edges, ground), ground) {
            (Some(span), &[foot]) => Numbered::by_swap(edges, span, foot),
            (Some(span), _) => Numbered::by_array(edges, span, ground),
            (None, _) => Numbered::by_hash(edges, ground),
        }
    }

    /// With one vertex on the ground no table is needed: it changes places with the least name.
    fn by_swap<V: Integer>(edges: &[(V, V)], span: Span<V>, foot: V) -> Self {
        let foot = span.index(foot);
        let edges = renamed(edges, |vertex| match span.index(vertex) {
            0 => foot,
            index if index == foot => 0,
            index => index,
        });
        Numbered { edges, vertices: span.len }
    }

    fn by_array<V: Integer>(edges: &[(V, V)], span: Span<V>, ground: &[V]) -> Self {
        let mut numbers: Vec<u32> = (1..=span.len as u32).collect();
        for &foot in ground {
            numbers[span.index(foot) as usize] = 0;
        }
        let edges = renamed(edges, |vertex| numbers[span.index(vertex) as usize]);
        Numbered { edges, vertices: span.len + 1 }
    }

    /// Numbers the vertices in the order that the edges meet them.
    fn by_hash<V: Integer>(edges: &[(V, V)], ground: &[V]) -> Self {
        let mut numbers: Map<V, u32> = ground.iter().map(|&foot| (foot, 0)).collect();
        let mut last = 0;
        let edges = renamed(edges, |vertex| {
            *numbers.entry(vertex).or_insert_with(|| {
                last += 1;
                last
            })
        });
        Numbered { edges, vertices: last as usize + 1 }
    }
}

fn renamed<V: Copy>(edges: &[(V, V)], mut number: impl FnMut(V) -> u32) -> Vec<[u32; 2]> {
    edges.iter().map(|&(u, v)| [number(u), number(v)]).collect()
}

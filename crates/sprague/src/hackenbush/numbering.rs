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
    pub(crate) fn of(edges: &[(V, V)], ground: &[V]) -> Option<Self> {
        let first = *ground.first()?;
        let widen =
            |(least, most): (V, V), (u, v): (V, V)| (least.min(u).min(v), most.max(u).max(v));
        let ends = edges.iter().copied().chain(ground.iter().map(|&foot| (foot, foot)));
        let (least, most) = ends.fold((first, first), widen);
        let last = most.widen().wrapping_sub(least.widen());
        // A picture has at most one vertex for each edge, besides the ground.
        let room = (edges.len() + edges.len() / 2 + ground.len()).min(i32::MAX as usize);
        (last < room as u128).then(|| Span { least, len: last as usize + 1 })
    }

    #[inline]
    pub(crate) fn index(self, vertex: V) -> u32 {
        vertex.widen().wrapping_sub(self.least.widen()) as u32
    }
}

impl Numbered {
    pub(crate) fn new<V: Integer>(edges: &[(V, V)], ground: &[V]) -> Self {
        match (Span::of(edges, ground), ground) {
            (Some(span), &[foot]) => {
                let foot = span.index(foot);
                Numbered::by(edges, span.len, |vertex| match span.index(vertex) {
                    0 => foot,
                    index => {
                        if index == foot {
                            0
                        } else {
                            index
                        }
                    }
                })
            }
            (Some(span), _) => {
                let mut numbers: Vec<u32> = (1..=span.len as u32).collect();
                ground.iter().for_each(|&foot| numbers[span.index(foot) as usize] = 0);
                Numbered::by(edges, span.len + 1, |vertex| numbers[span.index(vertex) as usize])
            }
            (None, _) => {
                let mut numbers: Map<V, u32> = ground.iter().map(|&foot| (foot, 0)).collect();
                let mut last = 0;
                let numbered = Numbered::by(edges, 0, |vertex| {
                    *numbers.entry(vertex).or_insert_with(|| {
                        last += 1;
                        last
                    })
                });
                Numbered { vertices: last as usize + 1, ..numbered }
            }
        }
    }

    fn by<V: Copy>(edges: &[(V, V)], vertices: usize, mut number: impl FnMut(V) -> u32) -> Self {
        Numbered { edges: edges.iter().map(|&(u, v)| [number(u), number(v)]).collect(), vertices }
    }
}

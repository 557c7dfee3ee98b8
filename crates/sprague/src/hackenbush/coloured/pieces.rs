//! A picture's jungle in *pieces*, which are its components once the whole mountain is taken for
//! ground, and what a cut in the mountain does to them.

use std::ops::Range;

use crate::hackenbush::coloured::blocks::{Edge, GROUND};
use crate::hackenbush::coloured::colour::Colour;
use crate::hackenbush::coloured::layout::{Component, Layout};
use crate::hackenbush::dfs::{Tree, UNREACHED};
use crate::hackenbush::numbering::Numbered;

pub(super) struct Pieces {
    layout: Layout,
    /// The picture's indices for the red and blue edges, of which `mountain` spans those it reaches.
    red_and_blue: Vec<usize>,
    /// Its `backs` are in the order of their descendants.
    mountain: Tree,
    /// One for each vertex of `mountain`.
    summits: Vec<Summit>,
    /// Each place above the ground where a piece stands, in order.
    feet: Vec<Foot>,
    pub(super) list: Vec<Component>,
}

/// A vertex of the mountain's tree with all above it.
#[derive(Clone, Copy)]
struct Summit {
    /// The vertex that follows it in preorder.
    end: u32,
    /// The lowest vertex that it has an edge to, apart from the edge that it stands on.
    lowest: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Foot {
    /// As the mountain's tree numbers it.
    vertex: u32,
    piece: usize,
}

/// What a cut that parts the mountain does to the jungle.
pub(super) struct Landslide {
    /// The pieces that stood on what is cut off.
    pub(super) before: Vec<usize>,
    /// The pieces that are left of those, with as much of the mountain as they still hold up.
    pub(super) after: Vec<Component>,
}

/// The components of some edges, each of which comes with its index in the picture. An edge with no
/// path to the ground is left out.
fn components_of(mut edges: Vec<(usize, Edge)>, may_float: bool) -> Vec<Component> {
    let number = |edges: &[(usize, Edge)]| {
        let ends = Vec::from_iter(edges.iter().map(|(_, edge)| (edge.ends[0], edge.ends[1])));
        Numbered::new(&ends, &[GROUND])
    };
    let mut numbered = number(&edges);
    if may_float {
        let reached = Tree::new(&numbered.edges, numbered.vertices).number;
        let mut stands = numbered.edges.iter().map(|ends| reached[ends[0] as usize] != UNREACHED);
        edges.retain(|_| stands.next() == Some(true));
        numbered = number(&edges);
    }
    let mut components = Layout::of_numbered(&numbered, |edge| edges[edge].1.colour).components();
    components.retain(|component| !component.edges.is_empty());
    for index in components.iter_mut().flat_map(|component| &mut component.indices) {
        *index = edges[*index].0;
    }
    components
}

fn summits_of(tree: &Tree) -> Vec<Summit> {
    let alone = |vertex| Summit { end: vertex + 1, lowest: vertex };
    let mut summits = Vec::from_iter((0..tree.arcs.len() as u32).map(alone));
    for back in &tree.backs {
        let summit = &mut summits[back.descendant as usize];
        summit.lowest = summit.lowest.min(back.ancestor);
    }
    for (vertex, arc) in tree.arcs.iter().enumerate().skip(1).rev() {
        let above = summits[vertex];
        let below = &mut summits[arc.parent as usize];
        below.end = below.end.max(above.end);
        below.lowest = below.lowest.min(above.lowest);
    }
    summits
}

impl Pieces {
    pub(super) fn new(layout: Layout) -> Self {
        let edges = layout.edges();
        let red_and_blue =
            Vec::from_iter((0..edges.len()).filter(|&edge| edges[edge].colour != Colour::Green));
        let ends = Vec::from_iter(red_and_blue.iter().map(|&edge| edges[edge].ends));
        let mut mountain = Tree::new(&ends, layout.vertices());
        mountain.backs.sort_by_key(|back| back.descendant);
        let summits = summits_of(&mountain);
        let mut pieces =
            Pieces { layout, red_and_blue, mountain, summits, feet: Vec::new(), list: Vec::new() };
        pieces.list = pieces.find_pieces();
        pieces.feet = pieces.find_feet();
        pieces
    }

    /// The edge with each end that is in the mountain moved to the ground, unless it is in `spared`.
    fn levelled(&self, edge: usize, spared: &Range<u32>) -> Edge {
        let Edge { ends, colour } = self.layout.edges()[edge];
        let level = |end: u32| match self.mountain.number[end as usize] {
            vertex if vertex == UNREACHED || spared.contains(&vertex) => end,
            _ => GROUND,
        };
        Edge { ends: ends.map(level), colour }
    }

    fn find_pieces(&self) -> Vec<Component> {
        let mut loops = Vec::new();
        let mut others = Vec::new();
        for (index, given) in self.layout.edges().iter().enumerate() {
            let edge = self.levelled(index, &(0..0));
            if edge.ends != [GROUND; 2]
                || (given.ends == [GROUND; 2] && edge.colour == Colour::Green)
            {
                others.push((index, edge));
            } else if edge.colour == Colour::Green {
                // Each is a piece of its own, so that a landslide disturbs no more than it must.
                loops.push(Component { edges: vec![edge], indices: vec![index], vertices: 1 });
            }
        }
        let mut pieces = components_of(others, false);
        pieces.append(&mut loops);
        pieces
    }

    fn find_feet(&self) -> Vec<Foot> {
        let mut feet = Vec::new();
        for (piece, component) in self.list.iter().enumerate() {
            for end in component.indices.iter().flat_map(|&edge| self.layout.edges()[edge].ends) {
                let vertex = self.mountain.number[end as usize];
                if vertex != UNREACHED && vertex != GROUND {
                    feet.push(Foot { vertex, piece });
                }
            }
        }
        feet.sort_unstable();
        feet
    }

    /// The vertices that a cut parts from the rest of the mountain.
    fn cut_off_by(&self, cut: usize) -> Range<u32> {
        let [u, v] = self.layout.edges()[cut].ends.map(|end| self.mountain.number[end as usize]);
        let top = u.max(v);
        let Summit { end, lowest } = self.summits[top as usize];
        let is_bridge = u != v && lowest == top;
        if is_bridge {
            top..end
        } else {
            0..0
        }
    }

    /// None if a cut in the mountain leaves the jungle as it is. It takes time for only the part of
    /// the picture that it disturbs.
    pub(super) fn landslide(&self, cut: usize) -> Option<Landslide> {
        let cut_off = self.cut_off_by(cut);
        let feet = within(&self.feet, &cut_off, |foot| foot.vertex);
        let mut before = Vec::from_iter(feet.iter().map(|foot| foot.piece));
        before.sort_unstable();
        before.dedup();
        if before.is_empty() {
            return None;
        }
        let arcs = &self.mountain.arcs[cut_off.start as usize + 1..cut_off.end as usize];
        let backs = within(&self.mountain.backs, &cut_off, |back| back.descendant);
        let of_mountain = arcs.iter().map(|arc| arc.edge).chain(backs.iter().map(|back| back.edge));
        let of_mountain = of_mountain.map(|edge| self.red_and_blue[edge as usize]);
        let of_jungle = before.iter().flat_map(|&piece| self.list[piece].indices.iter().copied());
        let edges = of_jungle.chain(of_mountain).map(|edge| (edge, self.levelled(edge, &cut_off)));
        let after = components_of(edges.collect(), true);
        Some(Landslide { before, after })
    }
}

/// The items whose vertex is in `range`. They must be sorted by vertex.
fn within<'a, T>(items: &'a [T], range: &Range<u32>, vertex: impl Fn(&T) -> u32) -> &'a [T] {
    let start = items.partition_point(|item| vertex(item) < range.start);
    let end = items.partition_point(|item| vertex(item) < range.end);
    &items[start..end]
}

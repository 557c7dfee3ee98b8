//! Tells a picture's mountains from its jungle.
//!
//! An edge is in a mountain if it is red or blue, and such edges join it to the base of its block. A
//! mountain's *foot* is the vertex that it stands on: the ground, or a vertex of the jungle.

use std::ops::Range;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::{Blocks, Edge, Kind, GROUND};
use crate::hackenbush::coloured::colour::Colour;
use crate::hackenbush::coloured::search::Search;
use crate::hackenbush::dfs::{Tree, UNREACHED};
use crate::hash::Map;

/// An edge of a mountain, and what its cut does to the jungle on that mountain.
pub(super) struct MountainEdge {
    pub(super) edge: u32,
    pub(super) fall: Fall,
}

#[derive(Clone)]
pub(super) enum Fall {
    /// Every vertex stays on the mountain, or falls with nothing on it.
    Nothing,
    /// The edge is a bridge, and all that stands on `top` falls: a range of [`Terrain::by_block`].
    Branch { top: u32, edges: Range<u32> },
    /// Green edges may hold up some of the mountain, which then turns into jungle.
    Tangled,
}

pub(super) struct Terrain {
    /// The mountain on each foot, with its edges in the picture's order.
    pub(super) mountains: Map<u32, Vec<MountainEdge>>,
    /// The picture without its mountains, each of which has shrunk to its foot.
    pub(super) jungle: Vec<Edge>,
    /// The picture's index for each edge of `jungle`.
    pub(super) jungle_indices: Vec<u32>,
    /// The blocks of `jungle`. Only green edges meet their bases.
    pub(super) blocks: Blocks,
    /// The picture's edges, with those of each block just after all that stands on it.
    pub(super) by_block: Vec<u32>,
}

/// Where a block's edges are in [`Blocks::edges`].
pub(super) struct Extent {
    /// Those of all that stands on it are from here up to its own.
    pub(super) first_carried: u32,
    pub(super) own: Range<u32>,
}

impl Extent {
    pub(super) fn own_edges<'a>(&self, blocks: &'a Blocks) -> &'a [u32] {
        &blocks.edges[self.own.start as usize..self.own.end as usize]
    }
}

/// The extent of each block.
pub(super) fn extents(blocks: &Blocks, search: &Search) -> Vec<Extent> {
    let mut extents = Vec::with_capacity(blocks.list.len());
    // The first edge of each branch that waits for the block below it.
    let mut waiting = Vec::new();
    let mut start = 0;
    for block in &blocks.list {
        let count = match block.kind {
            Kind::Bridge { .. } => 1,
            Kind::Knot { skeleton, .. } => search.skeletons.edges(skeleton).len() as u32,
        };
        let carried = waiting.len() - block.carried as usize;
        let first_carried = waiting.get(carried).copied().unwrap_or(start);
        waiting.truncate(carried);
        waiting.push(first_carried);
        extents.push(Extent { first_carried, own: start..start + count });
        start += count;
    }
    extents
}

/// The picture's number for each vertex of a skeleton, whose edges there are `own`.
pub(super) fn picture_vertices(skeleton: &[Edge], own: &[u32], edges: &[Edge]) -> Vec<u32> {
    let count = skeleton.iter().flat_map(|edge| edge.ends).max().unwrap_or(GROUND) + 1;
    let mut vertices = vec![GROUND; count as usize];
    for (edge, &index) in skeleton.iter().zip(own) {
        for (local, vertex) in edge.ends.into_iter().zip(edges[index as usize].ends) {
            vertices[local as usize] = vertex;
        }
    }
    vertices
}

/// The mountains that have been found so far, from the ground up.
struct Survey<'a> {
    edges: &'a [Edge],
    /// The foot of the mountain that each vertex is on. Any other vertex has itself.
    feet: Vec<u32>,
    mountains: Map<u32, Vec<MountainEdge>>,
    is_jungle: Vec<bool>,
}

impl Survey<'_> {
    /// Puts an edge on the mountain that the vertex `base` is on.
    fn add(&mut self, edge: u32, base: u32, fall: Fall) {
        let foot = self.feet[base as usize];
        for end in self.edges[edge as usize].ends {
            self.feet[end as usize] = foot;
        }
        self.mountains.entry(foot).or_default().push(MountainEdge { edge, fall });
        self.is_jungle[edge as usize] = false;
    }

    fn add_bridge(&mut self, edge: u32, top: u32, carried: Range<u32>) {
        let [u, v] = self.edges[edge as usize].ends;
        let base = if u == top { v } else { u };
        if carried.is_empty() {
            self.add(edge, base, Fall::Nothing);
        } else {
            self.add(edge, base, Fall::Branch { top, edges: carried });
        }
    }

    fn add_knot(&mut self, skeleton: &[Edge], own: &[u32]) {
        let red_blue = skeleton.iter().filter(|edge| edge.colour != Colour::Green);
        let red_blue = Vec::from_iter(red_blue.map(|edge| edge.ends));
        if !red_blue.iter().any(|ends| ends.contains(&GROUND)) {
            return;
        }
        let vertices = picture_vertices(skeleton, own, self.edges);
        let reached = Tree::new(&red_blue, vertices.len()).number;
        // One cut leaves a block in one piece, so with no green it is all mountain still.
        let fall = if red_blue.len() == skeleton.len() { Fall::Nothing } else { Fall::Tangled };
        for (edge, &index) in skeleton.iter().zip(own) {
            if edge.colour != Colour::Green && reached[edge.ends[0] as usize] != UNREACHED {
                self.add(index, vertices[GROUND as usize], fall.clone());
            }
        }
    }
}

impl Terrain {
    /// Vertex 0 is the ground. An edge with no path to it belongs to no block and no mountain.
    pub(super) fn new(
        edges: &[Edge],
        vertices: usize,
        search: &mut Search,
    ) -> Result<Self, Exhausted> {
        let mut blocks = search.split(edges, vertices)?;
        let mut survey = Survey {
            edges,
            feet: Vec::from_iter(0..vertices as u32),
            mountains: Map::default(),
            is_jungle: vec![true; edges.len()],
        };
        for (block, extent) in blocks.list.iter().zip(extents(&blocks, search)).rev() {
            let own = extent.own_edges(&blocks);
            match block.kind {
                Kind::Bridge { colour: Colour::Green, .. } => {}
                Kind::Bridge { top, .. } => {
                    survey.add_bridge(own[0], top, extent.first_carried..extent.own.start);
                }
                Kind::Knot { skeleton, .. } => {
                    survey.add_knot(search.skeletons.edges(skeleton), own)
                }
            }
        }
        let Survey { feet, mut mountains, is_jungle, .. } = survey;
        for mountain in mountains.values_mut() {
            mountain.sort_unstable_by_key(|member| member.edge);
        }
        let mut jungle = Vec::new();
        let mut jungle_indices = Vec::new();
        for (index, &Edge { ends, colour }) in edges.iter().enumerate() {
            if is_jungle[index] {
                jungle.push(Edge { ends: ends.map(|end| feet[end as usize]), colour });
                jungle_indices.push(index as u32);
            }
        }
        let mut by_block = Vec::new();
        if !mountains.is_empty() {
            by_block = std::mem::take(&mut blocks).edges;
            blocks = search.split(&jungle, vertices)?;
        }
        Ok(Terrain { mountains, jungle, jungle_indices, blocks, by_block })
    }
}

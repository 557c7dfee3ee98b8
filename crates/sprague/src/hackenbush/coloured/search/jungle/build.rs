//! Makes a picture's parts and works out their values, from the top down.

use std::ops::Range;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::{Edge, Kind, SkeletonId, GROUND};
use crate::hackenbush::coloured::colour::Colour;
use crate::hackenbush::coloured::search::jungle::hill::Hill;
use crate::hackenbush::coloured::search::jungle::hold;
use crate::hackenbush::coloured::search::jungle::knot::{Knot, Load};
use crate::hackenbush::coloured::search::jungle::parts::{on_stem, Crown, Part, Parts, Shape};
use crate::hackenbush::coloured::search::jungle::starred::Starred;
use crate::hackenbush::coloured::search::jungle::terrain::{
    extents, picture_vertices, Extent, Terrain,
};
use crate::hackenbush::coloured::search::Search;
use crate::hash::Map;

/// The most that an edge takes while the parts are made, besides its share of the parts themselves.
const BYTES_PER_EDGE: usize = 160;

const STEPS_PER_EDGE: usize = 32;

/// A block of the jungle with all that stands on it, which waits for the block below.
struct Branch {
    /// The vertex that it stands on, as the block below numbers it.
    base: u32,
    /// Where all its edges are in the list of the blocks' edges.
    edges: Range<u32>,
    growth: Growth,
}

enum Growth {
    /// It is wholly green, and may yet become part of a larger crown.
    Green,
    /// A stem under the part `top`, which may yet grow downwards. Its edges are from the top down.
    Stem {
        edges: Vec<u32>,
        top: usize,
    },
    Knot {
        part: usize,
    },
}

struct Builder<'a> {
    edges: &'a [Edge],
    terrain: Terrain,
    parts: Vec<Part>,
    waiting: Vec<Branch>,
    search: &'a mut Search,
}

/// The parts of a picture whose vertex 0 is the ground.
pub(super) fn parts(
    edges: &[Edge],
    vertices: usize,
    search: &mut Search,
) -> Result<Parts, Exhausted> {
    let mut builder = Builder::new(edges, vertices, search)?;
    let jungle = builder.whole_jungle()?;
    builder.on_mountain(GROUND, jungle)?;
    Ok(Parts::new(builder.parts, edges.to_vec(), builder.terrain.by_block))
}

/// The value of the jungle of a smaller picture: the edges at `indices`, standing on `ground`.
pub(super) fn jungle_value(
    edges: &[Edge],
    mut indices: Vec<u32>,
    ground: u32,
    search: &mut Search,
) -> Result<Starred, Exhausted> {
    // In the same order, the same knots are found again.
    indices.sort_unstable();
    let mut numbers = Map::from_iter([(ground, GROUND)]);
    let mut renumbered = Vec::new();
    for index in indices {
        let Edge { ends, colour } = edges[index as usize];
        let ends = ends.map(|end| {
            let next = numbers.len() as u32;
            *numbers.entry(end).or_insert(next)
        });
        renumbered.push(Edge { ends, colour });
    }
    let mut builder = Builder::new(&renumbered, numbers.len(), search)?;
    let jungle = builder.whole_jungle()?;
    Ok(builder.value(jungle))
}

impl<'a> Builder<'a> {
    fn new(edges: &'a [Edge], vertices: usize, search: &'a mut Search) -> Result<Self, Exhausted> {
        search.arena.store.budget.spend(STEPS_PER_EDGE * edges.len())?;
        hold(BYTES_PER_EDGE * edges.len(), &mut search.arena.store)?;
        let terrain = Terrain::new(edges, vertices, search)?;
        Ok(Builder { edges, terrain, parts: Vec::new(), waiting: Vec::new(), search })
    }

    fn value(&self, part: Option<usize>) -> Starred {
        part.map_or(Starred::ZERO, |part| self.parts[part].value)
    }

    fn push(&mut self, shape: Shape, edges: Vec<u32>, value: Starred) -> Result<usize, Exhausted> {
        let at = self.parts.len();
        for above in shape.parts_above() {
            self.parts[above].below = Some(at);
        }
        self.parts.push(Part { shape, edges, value, below: None });
        let bytes = BYTES_PER_EDGE * self.edges.len() + size_of_val(&self.parts[..]);
        hold(bytes, &mut self.search.arena.store)?;
        Ok(at)
    }

    /// The part that is all the jungle on the ground's mountain, if there is any.
    fn whole_jungle(&mut self) -> Result<Option<usize>, Exhausted> {
        for (at, extent) in extents(&self.terrain.blocks, self.search).into_iter().enumerate() {
            let block = self.terrain.blocks.list[at];
            let first_carried = self.waiting.len() - block.carried as usize;
            let growth = match block.kind {
                Kind::Bridge { top, .. } => self.grow_bridge(top, &extent, first_carried)?,
                Kind::Knot { skeleton, .. } => self.grow_knot(skeleton, &extent, first_carried)?,
            };
            self.waiting.truncate(first_carried);
            let edges = extent.first_carried..extent.own.end;
            self.waiting.push(Branch { base: block.base, edges, growth });
        }
        let on_ground = std::mem::take(&mut self.waiting);
        self.jungle(GROUND, on_ground)
    }

    fn has_mountain(&self, vertex: u32) -> bool {
        self.terrain.mountains.contains_key(&vertex)
    }

    fn carries_only_green(&self, first_carried: usize) -> bool {
        self.waiting[first_carried..].iter().all(|branch| matches!(branch.growth, Growth::Green))
    }

    /// Every bridge of the jungle is green. A loop has the ground for its `top`.
    fn grow_bridge(
        &mut self,
        top: u32,
        extent: &Extent,
        first_carried: usize,
    ) -> Result<Growth, Exhausted> {
        let edge = self.terrain.jungle_indices[extent.own_edges(&self.terrain.blocks)[0] as usize];
        if top == GROUND || !self.has_mountain(top) {
            if self.carries_only_green(first_carried) {
                return Ok(Growth::Green);
            }
            if let [Branch { growth: Growth::Stem { edges, top }, .. }] =
                &mut self.waiting[first_carried..]
            {
                edges.push(edge);
                return Ok(Growth::Stem { edges: std::mem::take(edges), top: *top });
            }
        }
        let carried = self.waiting.split_off(first_carried);
        let jungle = self.jungle(top, carried)?;
        Ok(match self.on_mountain(top, jungle)? {
            Some(top) => Growth::Stem { edges: vec![edge], top },
            None => Growth::Green,
        })
    }

    fn grow_knot(
        &mut self,
        skeleton: SkeletonId,
        extent: &Extent,
        first_carried: usize,
    ) -> Result<Growth, Exhausted> {
        let own = extent.own_edges(&self.terrain.blocks);
        let skeleton_edges = self.search.skeletons.edges(skeleton);
        let vertices = picture_vertices(skeleton_edges, own, &self.terrain.jungle);
        if skeleton_edges.iter().all(|edge| edge.colour == Colour::Green)
            && self.carries_only_green(first_carried)
            && !vertices[1..].iter().any(|&vertex| self.has_mountain(vertex))
        {
            return Ok(Growth::Green);
        }
        let edges = own.iter().map(|&edge| self.terrain.jungle_indices[edge as usize]).collect();
        let mut carried = Vec::from_iter(vertices.iter().map(|_| Vec::new()));
        for branch in self.waiting.drain(first_carried..) {
            carried[branch.base as usize].push(branch);
        }
        let mut loads = Vec::new();
        for (local, branches) in carried.into_iter().enumerate().skip(1) {
            let jungle = self.jungle(vertices[local], branches)?;
            if let Some(part) = self.on_mountain(vertices[local], jungle)? {
                loads.push(Load { part, vertex: local as u32 });
            }
        }
        let knot = Knot::new(skeleton, loads, &self.parts, self.search)?;
        let value = knot.value(self.search)?;
        Ok(Growth::Knot { part: self.push(Shape::Knot(knot), edges, value)? })
    }

    /// The part that is the sum of the branches on `vertex`, if there are any.
    fn jungle(&mut self, vertex: u32, branches: Vec<Branch>) -> Result<Option<usize>, Exhausted> {
        let mut green_edges = Vec::new();
        let mut terms = Vec::new();
        for Branch { edges, growth, .. } in branches {
            let size = edges.len();
            let part = match growth {
                Growth::Green => {
                    let edges = edges.start as usize..edges.end as usize;
                    green_edges.extend_from_slice(&self.terrain.blocks.edges[edges]);
                    continue;
                }
                Growth::Stem { edges, top } => self.stem(edges, top)?,
                Growth::Knot { part } => part,
            };
            terms.push((size, part));
        }
        if !green_edges.is_empty() {
            terms.push((green_edges.len(), self.crown(vertex, green_edges)?));
        }
        // The smallest are added first, so that only the last sum is large.
        terms.sort_by_key(|&(size, _)| size);
        let mut sum = None;
        for (_, term) in terms {
            sum = Some(self.sum(sum, term)?);
        }
        Ok(sum)
    }

    fn sum(&mut self, first: Option<usize>, second: usize) -> Result<usize, Exhausted> {
        let Some(first) = first else { return Ok(second) };
        let store = &mut self.search.arena.store;
        let value = self.parts[first].value.add(self.parts[second].value, store)?;
        self.push(Shape::Sum([first, second]), Vec::new(), value)
    }

    fn stem(&mut self, mut edges: Vec<u32>, top: usize) -> Result<usize, Exhausted> {
        edges.reverse();
        let value = on_stem(edges.len(), self.parts[top].value, &mut self.search.arena.store)?;
        self.push(Shape::Stem { top }, edges, value)
    }

    /// `edges` are places in the jungle.
    fn crown(&mut self, vertex: u32, mut edges: Vec<u32>) -> Result<usize, Exhausted> {
        let ends = edges.iter().map(|&edge| self.terrain.jungle[edge as usize].ends);
        let crown = Crown::new(ends.map(|[u, v]| (u, v)).collect(), vertex)?;
        for edge in &mut edges {
            *edge = self.terrain.jungle_indices[*edge as usize];
        }
        let value = crown.value();
        self.push(Shape::Crown(crown), edges, value)
    }

    /// The part that is all that stands on `foot`: its mountain if it has one, and `jungle`.
    fn on_mountain(
        &mut self,
        foot: u32,
        jungle: Option<usize>,
    ) -> Result<Option<usize>, Exhausted> {
        let Some(members) = self.terrain.mountains.remove(&foot) else { return Ok(jungle) };
        let edges = Vec::from_iter(members.iter().map(|member| member.edge));
        let hill = Hill::new(foot, members, jungle, self.edges, self.search)?;
        let value = hill.number.add(self.value(jungle), &mut self.search.arena.store)?;
        self.push(Shape::Hill(Box::new(hill)), edges, value).map(Some)
    }
}

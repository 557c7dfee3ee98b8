//! A picture as a tree of blocks. The words are defined in [`search`](super::search).

use std::hash::{Hash, Hasher};

use crate::hackenbush::coloured::colour::Colour;

/// The ground of a picture, or the base of a skeleton.
pub(super) const GROUND: u32 = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Edge {
    pub(super) ends: [u32; 2],
    pub(super) colour: Colour,
}

impl Hash for Edge {
    /// Writes one word: 31 bits for each end, and 2 for the colour.
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        const END_BITS: u32 = 31;
        const COLOUR_BITS: u32 = 2;
        let ends = u64::from(self.ends[0]) << END_BITS | u64::from(self.ends[1]);
        hasher.write_u64(ends << COLOUR_BITS | self.colour as u64);
    }
}

/// A place in the list of skeletons.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SkeletonId(pub(super) u32);

/// A place in the list of knots.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct KnotId(pub(super) u32);

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// `top` is its upper vertex in the picture. A loop has [`GROUND`] there, which has no load.
    Bridge { colour: Colour, top: u32 },
    /// Its vertices start at `first_vertex` in [`Blocks::vertices`].
    Knot { skeleton: SkeletonId, first_vertex: usize },
}

#[derive(Clone, Copy)]
pub(super) struct Block {
    pub(super) kind: Kind,
    /// How many blocks stand directly on it. They are the last before it that no earlier one carries.
    pub(super) carried: u32,
    /// The vertex that it stands on, as the block below numbers it, or [`GROUND`].
    pub(super) base: u32,
}

/// The blocks of one picture or of several.
#[derive(Default)]
pub(super) struct Blocks {
    /// Each block comes after all that stands on it.
    pub(super) list: Vec<Block>,
    /// For each knot in turn, the picture's numbers for its vertices 1, 2 and so on.
    pub(super) vertices: Vec<u32>,
    /// For each block of the last picture in turn, the picture's indices for its edges.
    pub(super) edges: Vec<u32>,
}

impl Blocks {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.list[..]) + size_of_val(&self.vertices[..])
    }
}

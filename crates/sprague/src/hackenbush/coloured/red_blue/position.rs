//! What is left of a small red-blue knot after some moves.

use crate::hackenbush::coloured::red_blue::fixed::Fixed;
use crate::hackenbush::coloured::red_blue::graph::{Block, Graph};
use crate::hackenbush::coloured::red_blue::set::Set;
use crate::outcome::Side;

/// How many edges higher a move in a load is ranked, for each binary place that the load has.
const RANK_PER_PLACE: usize = 5;

/// Some edges of a graph that stand on `base`, and a load on each of their other vertices.
#[derive(Clone)]
pub(super) struct Position<'a> {
    pub(super) graph: &'a Graph,
    pub(super) edges: Set,
    pub(super) base: usize,
    /// The vertices whose load is not 0. The other entries of `loads` have no meaning.
    pub(super) loaded: Set,
    loads: Vec<Fixed>,
}

#[derive(Clone, Copy)]
pub(super) enum Move {
    Cut(usize),
    /// The load on a vertex becomes its one option.
    InLoad {
        vertex: usize,
        after: Fixed,
    },
}

impl<'a> Position<'a> {
    /// The whole graph on vertex 0, with a load for every vertex.
    pub(super) fn new(graph: &'a Graph, loads: Vec<Fixed>) -> Self {
        let mut loaded = Set::EMPTY;
        for (vertex, &load) in loads.iter().enumerate() {
            if load != Fixed::ZERO {
                loaded.insert(vertex);
            }
        }
        let edges = graph.own.left | graph.own.right;
        Position { graph, edges, base: 0, loaded, loads }
    }

    #[inline]
    pub(super) fn load(&self, vertex: usize) -> Fixed {
        if self.loaded.contains(vertex) {
            self.loads[vertex]
        } else {
            Fixed::ZERO
        }
    }

    #[inline]
    pub(super) fn set_load(&mut self, vertex: usize, load: Fixed) {
        self.loads[vertex] = load;
        if load == Fixed::ZERO {
            self.loaded.remove(vertex);
        } else {
            self.loaded.insert(vertex);
        }
    }

    #[inline]
    pub(super) fn take_load(&mut self, vertex: usize) -> Fixed {
        let load = self.load(vertex);
        self.loaded.remove(vertex);
        load
    }

    /// The moves of `side`, from the top down. High moves bring down the least, and a move in a long
    /// fraction gives away the least, so those tend to be the best. The order hardly depends on the
    /// position. That matters more than its quality, as it leads different lines to one position.
    pub(super) fn moves(&self, side: Side) -> Vec<Move> {
        let cuts = self.edges & self.graph.own[side];
        let mut moves = Vec::with_capacity(cuts.len() + self.loaded.len());
        for vertex in self.loaded.members().rev() {
            if let Some(option) = self.loads[vertex].seen_by(side).left_option() {
                moves.push(Move::InLoad { vertex, after: option.seen_by(side) });
            }
        }
        moves.extend(cuts.members().rev().map(Move::Cut));
        moves.sort_by_key(|&each| std::cmp::Reverse(self.rank(each)));
        moves
    }

    fn rank(&self, played: Move) -> usize {
        match played {
            Move::Cut(edge) => edge,
            Move::InLoad { vertex, .. } => {
                let highest_edge = self.graph.edges_at(vertex).highest().unwrap_or(0);
                highest_edge + RANK_PER_PLACE * self.loads[vertex].places()
            }
        }
    }

    /// The result still has the edges and loads that fall.
    pub(super) fn play(&self, played: Move) -> Self {
        let mut next = self.clone();
        match played {
            Move::Cut(edge) => next.edges.remove(edge),
            Move::InLoad { vertex, after } => next.set_load(vertex, after),
        }
        next
    }

    /// Drops what has fallen, given the blocks that stand.
    pub(super) fn keep_only(&mut self, blocks: &[Block]) {
        let mut vertices = Set::EMPTY;
        self.edges = Set::EMPTY;
        for block in blocks {
            self.edges |= block.edges;
            vertices |= block.upper;
        }
        self.loaded = self.loaded & vertices;
    }

    /// Writes bytes that say what the position is, without the graph's own numbers. So positions
    /// that have the same shape and order of edges share a key, wherever they come from.
    pub(super) fn write_key(&self, key: &mut Vec<u8>) {
        const UNMET: u8 = u8::MAX;
        const RED: u8 = 1 << 7;
        // The vertices are numbered as the edges meet them.
        let mut numbers = [UNMET; Set::CAPACITY];
        let mut met = [0; Set::CAPACITY];
        let mut last = 0;
        numbers[self.base] = 0;
        key.clear();
        key.push(self.edges.len() as u8);
        for edge in self.edges.members() {
            let [u, v] = self.graph.ends(edge).map(|end| {
                if numbers[end] == UNMET {
                    last += 1;
                    numbers[end] = last;
                    met[usize::from(last)] = end as u8;
                }
                numbers[end]
            });
            let colour = if self.graph.owner(edge) == Side::Right { RED } else { 0 };
            key.extend([u.min(v) | colour, u.max(v)]);
        }
        for number in 1..=last {
            let vertex = usize::from(met[usize::from(number)]);
            if self.loaded.contains(vertex) {
                key.push(number);
                self.loads[vertex].write(key);
            }
        }
    }
}

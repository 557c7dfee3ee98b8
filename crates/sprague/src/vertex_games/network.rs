//! An undirected graph whose vertices are open to one player, to both or to neither.

use std::sync::Arc;

use crate::game::Error;
use crate::outcome::Side;

/// The players that may take a vertex, a bit for each.
pub(super) type Players = u8;

pub(super) const NOBODY: Players = 0b00;
pub(super) const BOTH: Players = 0b11;

pub(super) fn only(side: Side) -> Players {
    match side {
        Side::Left => 0b01,
        Side::Right => 0b10,
    }
}

const UNSEEN: u32 = u32::MAX;

#[derive(Debug, PartialEq, Eq, Hash)]
struct Adjacency {
    /// Where each vertex's neighbours start, and where the last one's end.
    starts: Vec<u32>,
    /// Each vertex's are in increasing order.
    neighbours: Vec<u32>,
}

/// An undirected graph, and who may still take each vertex. A vertex keeps its number as play goes
/// on. See [the module](crate::vertex_games) for an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Network {
    adjacency: Arc<Adjacency>,
    players: Vec<Players>,
}

impl Network {
    /// A graph on the vertices `0..vertices`, all open to both players. Loops and repeated edges
    /// change nothing.
    ///
    /// # Errors
    ///
    /// If an edge ends at no vertex, or there are 2^31 vertices or edges.
    pub fn new(
        vertices: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, Error> {
        let mut arcs = Vec::new();
        for (u, v) in edges {
            if u.max(v) >= vertices {
                return Err(no_vertex(u.max(v)));
            }
            if u != v {
                arcs.extend([(u as u32, v as u32), (v as u32, u as u32)]);
            }
        }
        if vertices.max(arcs.len() / 2) > i32::MAX as usize {
            return Err(Error::rules("a graph must have fewer than 2^31 vertices and edges"));
        }
        arcs.sort_unstable();
        arcs.dedup();
        let start = |vertex: usize| arcs.partition_point(|&(from, _)| (from as usize) < vertex);
        let adjacency = Adjacency {
            starts: (0..=vertices).map(|vertex| start(vertex) as u32).collect(),
            neighbours: arcs.iter().map(|&(_, to)| to).collect(),
        };
        Ok(Network { adjacency: Arc::new(adjacency), players: vec![BOTH; vertices] })
    }

    /// Keeps the other player from a vertex.
    ///
    /// # Errors
    ///
    /// If there is no such vertex.
    pub fn reserve(&mut self, vertex: usize, side: Side) -> Result<(), Error> {
        *self.players.get_mut(vertex).ok_or_else(|| no_vertex(vertex))? &= only(side);
        Ok(())
    }

    /// Whether `side` may still take a vertex.
    pub fn is_open(&self, vertex: usize, side: Side) -> bool {
        self.players(vertex) & only(side) != NOBODY
    }

    /// The vertices that some player may still take, in increasing order.
    pub fn vertices(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.players.len()).filter(|&vertex| self.players[vertex] != NOBODY)
    }

    /// The edges between those vertices, each with its smaller end first.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.vertices().flat_map(move |u| {
            self.neighbours(u)
                .filter(move |&v| u < v && self.players[v] != NOBODY)
                .map(move |v| (u, v))
        })
    }

    pub(super) fn players(&self, vertex: usize) -> Players {
        self.players.get(vertex).copied().unwrap_or(NOBODY)
    }

    pub(super) fn neighbours(&self, vertex: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        let Adjacency { starts, neighbours } = &*self.adjacency;
        let own = &neighbours[starts[vertex] as usize..starts[vertex + 1] as usize];
        own.iter().map(|&neighbour| neighbour as usize)
    }

    /// The graph once `vertex` is taken, which closes its neighbours to the players in `barred`.
    pub(super) fn taking(&self, vertex: usize, barred: Players) -> Self {
        let mut after = self.clone();
        after.players[vertex] = NOBODY;
        for neighbour in self.neighbours(vertex) {
            after.players[neighbour] &= !barred;
        }
        after
    }

    /// The connected components. An edge counts only if it `matters`, given who may take its ends.
    ///
    /// Each is numbered afresh, breadth first from a far vertex. That gives all paths of one length
    /// the same form, wherever they lie, and many small trees too.
    pub(super) fn components(&self, matters: impl Fn(Players, Players) -> bool) -> Vec<Network> {
        let matters = &matters;
        let joined = |u: usize| {
            self.neighbours(u).filter(move |&v| matters(self.players[u], self.players[v]))
        };
        let mut numbers = vec![UNSEEN; self.players.len()];
        let mut components = Vec::new();
        for first in self.vertices() {
            if numbers[first] != UNSEEN {
                continue;
            }
            let mut members = breadth_first(first, joined, &mut numbers);
            for &member in &members {
                numbers[member] = UNSEEN;
            }
            members = breadth_first(members[members.len() - 1], joined, &mut numbers);

            let mut adjacency = Adjacency { starts: vec![0], neighbours: Vec::new() };
            for &member in &members {
                let start = adjacency.neighbours.len();
                adjacency.neighbours.extend(joined(member).map(|neighbour| numbers[neighbour]));
                adjacency.neighbours[start..].sort_unstable();
                adjacency.starts.push(adjacency.neighbours.len() as u32);
            }
            let players = members.iter().map(|&member| self.players[member]).collect();
            components.push(Network { adjacency: Arc::new(adjacency), players });
        }
        components
    }

    pub(super) fn owned_bytes(&self) -> usize {
        // The allocator adds to each of four blocks, and the lists may have room to spare.
        const BLOCKS: usize = 160;
        let Adjacency { starts, neighbours } = &*self.adjacency;
        BLOCKS + self.players.len() + size_of::<u32>() * (starts.capacity() + neighbours.capacity())
    }
}

/// The vertices that `first` leads to, nearest first. Each gets its place in the list as its number.
fn breadth_first<I: Iterator<Item = usize>>(
    first: usize,
    joined: impl Fn(usize) -> I,
    numbers: &mut [u32],
) -> Vec<usize> {
    let mut members = vec![first];
    numbers[first] = 0;
    let mut next = 0;
    while let Some(&member) = members.get(next) {
        next += 1;
        for neighbour in joined(member) {
            if numbers[neighbour] == UNSEEN {
                numbers[neighbour] = members.len() as u32;
                members.push(neighbour);
            }
        }
    }
    members
}

fn no_vertex(vertex: usize) -> Error {
    Error::rules(format!("the graph has no vertex {vertex}"))
}

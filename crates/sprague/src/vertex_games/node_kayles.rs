//! Node Kayles.

use crate::dawson::dawsons_kayles;
use crate::game::{grundy_by_search, Context, Error, Game, Impartial};
use crate::vertex_games::network::{Network, BOTH, NOBODY};

/// A move removes a vertex with its neighbours. See [the module](crate::vertex_games) for an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NodeKayles(Network);

impl NodeKayles {
    /// A vertex that is reserved for one player is open to both.
    pub fn new(network: Network) -> Self {
        NodeKayles(network)
    }

    /// What is left of the graph.
    pub fn network(&self) -> &Network {
        &self.0
    }

    /// The Grundy number of a component that is a path or a cycle. A path plays as a row of
    /// Dawson's Kayles with one pin more, and every move in a cycle leaves the same path.
    fn path_or_cycle(&self) -> Option<u128> {
        let degree = |vertex: usize| self.0.neighbours(vertex).len();
        if self.0.vertices().any(|vertex| degree(vertex) > 2) {
            return None;
        }
        let path = |vertices: usize| dawsons_kayles(vertices + 1);
        let length = self.0.vertices().count();
        let is_path = self.0.vertices().any(|vertex| degree(vertex) < 2);
        Some(if is_path { path(length) } else { u128::from(path(length - 3) == 0) })
    }
}

impl Game for NodeKayles {
    type Move = usize;

    fn moves(&self) -> impl Iterator<Item = usize> {
        self.0.vertices()
    }

    fn play(&self, &vertex: &usize) -> Result<Self, Error> {
        if self.0.players(vertex) == NOBODY {
            return Err(Error::rules("that vertex is not in play"));
        }
        Ok(NodeKayles(self.0.taking(vertex, BOTH)))
    }

    fn parts(&self) -> Vec<Self> {
        let components = self.0.components(|one, other| one != NOBODY && other != NOBODY);
        components.into_iter().map(NodeKayles).collect()
    }

    fn owned_bytes(&self) -> usize {
        self.0.owned_bytes()
    }
}

impl Impartial for NodeKayles {
    fn grundy(&self, context: &mut Context) -> Result<u128, Error> {
        let mut grundy = 0;
        for part in self.parts() {
            grundy ^= match part.path_or_cycle() {
                Some(known) => known,
                None => grundy_by_search(&part, context)?,
            };
        }
        Ok(grundy)
    }
}

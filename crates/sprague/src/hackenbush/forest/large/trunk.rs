//! Orders what is left of a forest once its [twigs](super::twigs) are gone.
//!
//! The trunk has few forks, so it is mostly long stalks. To follow one of them is to wait for
//! memory at every edge. This module follows many at once, as in Helman and JáJá's list ranking:
//!
//! 1. Choose the *stops*: the ground, the hubs, each edge that does not have exactly one child in
//!    the trunk, and a sample of the others. A *chain* is a stop and the edges below it, down to
//!    just above the next stop. Every edge of a forest's trunk lies in exactly one chain.
//! 2. Walk down many chains in turn, an edge at a time, so that their cache misses overlap. Take a
//!    *note* of each edge, and store each chain's notes together.
//! 3. The chains form a far smaller forest. Peel it, reading each chain's notes in order.
//!
//! No walk goes on for ever, because the edge by which it could enter a cycle has two children and
//! so is a stop. A cycle with a stop on it is never peeled, and one without is never walked. Either
//! way, step 3 reads fewer notes than the trunk has edges.
//!
//! The trunk's leaves are few: nearly every one has 14 twigs or more above it, or was made ready by
//! the last pass over the twigs. So under a fifth of a forest's edges are stops.

use crate::hackenbush::forest::large::stops::Stops;
use crate::hackenbush::forest::parent::{slot, Parent, GROUND};
use crate::prefetch::prefetch;

/// How many chains are walked at once.
const WALKERS: usize = 32;
/// A chain that grows this long is cut in two, which bounds a walker's memory.
const LONGEST: usize = 512;

#[derive(Clone, Copy)]
struct Chain {
    /// The slot of its highest edge.
    top: u32,
    /// Where its notes start and end.
    start: u32,
    end: u32,
    /// The chain that it stands on.
    below: u32,
    /// How many chains stand on it and are not yet peeled, and the xor of those that are.
    waiting: u32,
    above: u32,
}

impl Chain {
    fn new(top: usize) -> Self {
        Chain { top: top as u32, start: 0, end: 0, below: 0, waiting: 0, above: 0 }
    }
}

struct Walker<N> {
    chain: usize,
    /// The slot that it will visit next.
    slot: usize,
    length: usize,
    notes: [N; LONGEST],
}

/// The chains, of which the first is the ground, and their notes.
pub(super) struct Trunk<N> {
    chains: Vec<Chain>,
    notes: Vec<N>,
    edges: usize,
}

impl<N: Copy + Default> Trunk<N> {
    /// Walks a trunk of so many `edges`, and takes a `note` of each one's slot. `expect` is told of
    /// a slot a while before, so that it can prefetch.
    pub(super) fn walk(
        parents: &[impl Parent],
        stops: &Stops,
        edges: usize,
        expect: impl Fn(usize),
        note: impl Fn(usize) -> N,
    ) -> Self {
        let step = |walker: &mut Walker<N>| {
            walker.notes[walker.length] = note(walker.slot);
            walker.length += 1;
            walker.slot = slot(parents[walker.slot - 1]);
            prefetch(parents, walker.slot.wrapping_sub(1));
            expect(walker.slot);
        };
        let start = |walker: &mut Walker<N>, chain: usize, chains: &[Chain]| {
            walker.chain = chain;
            walker.slot = chains[chain].top as usize;
            walker.length = 0;
            step(walker);
        };

        let mut chains = Vec::with_capacity(stops.count + edges / LONGEST);
        stops.for_each(|top| chains.push(Chain::new(top)));
        let mut trunk = Trunk { chains, notes: Vec::with_capacity(edges), edges };
        let mut unwalked = 1..stops.count;
        let mut walkers = Vec::with_capacity(WALKERS);
        for chain in unwalked.by_ref().take(WALKERS) {
            let mut walker = Walker { chain, slot: 0, length: 0, notes: [N::default(); LONGEST] };
            start(&mut walker, chain, &trunk.chains);
            walkers.push(walker);
        }
        while !walkers.is_empty() {
            let mut idle = None;
            for (index, walker) in walkers.iter_mut().enumerate() {
                if let Some(below) = stops.number(walker.slot) {
                    trunk.end_chain(walker, below);
                    let Some(chain) = unwalked.next() else {
                        idle = Some(index);
                        break;
                    };
                    start(walker, chain, &trunk.chains);
                } else if walker.length < LONGEST {
                    step(walker);
                } else {
                    let rest = trunk.chains.len();
                    trunk.chains.push(Chain::new(walker.slot));
                    trunk.end_chain(walker, rest);
                    start(walker, rest, &trunk.chains);
                }
            }
            if let Some(index) = idle {
                walkers.swap_remove(index);
            }
        }
        trunk
    }

    fn end_chain(&mut self, walker: &Walker<N>, below: usize) {
        let chain = &mut self.chains[walker.chain];
        chain.start = self.notes.len() as u32;
        self.notes.extend_from_slice(&walker.notes[..walker.length]);
        chain.end = self.notes.len() as u32;
        chain.below = below as u32;
        self.chains[below].waiting += 1;
    }

    /// Gives `descend` each chain before the one that it stands on: its top slot, its notes from
    /// the top down, and the xor of the results for the chains on it. Returns that xor for the
    /// ground, or `None` if a cycle keeps it from some of the trunk's edges.
    pub(super) fn peel(mut self, mut descend: impl FnMut(usize, &[N], u32) -> u32) -> Option<u32> {
        let is_ready = |&chain: &usize| self.chains[chain].waiting == 0;
        let mut ready = Vec::from_iter((1..self.chains.len()).filter(is_ready));
        let mut unread = self.edges;
        while let Some(next) = ready.pop() {
            let chain = self.chains[next];
            let notes = &self.notes[chain.start as usize..chain.end as usize];
            unread -= notes.len();
            let below = &mut self.chains[chain.below as usize];
            below.above ^= descend(chain.top as usize, notes, chain.above);
            below.waiting -= 1;
            if below.waiting == 0 && chain.below as usize != GROUND {
                ready.push(chain.below as usize);
            }
        }
        (unread == 0).then_some(self.chains[GROUND].above)
    }
}

//! The two stalks that each cut of a ring leaves. `cuts` defines the words.
//!
//! A stalk of the pieces p1, p2, ... from the bottom is worth `1 + (p1 ^ (1 + (p2 ^ ...)))`. One
//! more piece changes the innermost term, so a longer stalk's value does not follow from a shorter
//! one's. Read backwards, it does: the value is the input that "subtract 1, xor p1, subtract 1,
//! xor p2, ..." takes to 0. One more piece extends that function at its end, and a [`Portrait`]
//! keeps the function and inverts it.

use crate::hackenbush::green::portrait::{Portrait, TOGGLE};

/// Up to this many pieces, evaluating each stalk afresh is the faster way.
const SHORT: usize = 24;

/// One value serves ring after ring, so that small rings allocate nothing.
#[derive(Default)]
pub(super) struct Ring {
    /// The ring's edges, in order from the piece that holds the ring.
    pub(super) edges: Vec<u32>,
    /// The value of the piece between each edge and the next.
    pub(super) pieces: Vec<u32>,
    keys: Vec<u32>,
    /// For each `n`, the stalk of the first `n` pieces, and the stalk of the last `n`.
    stalks: [Vec<u32>; 2],
    portrait: Portrait,
}

impl Ring {
    /// Each edge, with the xor by which its cut changes the value of the ring's component.
    pub(super) fn changes(&mut self) -> impl Iterator<Item = (u32, u32)> + '_ {
        for side in 0..2 {
            self.find_stalks(side);
            self.pieces.reverse();
        }
        // Before the cut, the ring's edges count as loops beside its pieces.
        let loops = self.edges.len() as u32 % 2;
        let fused = self.pieces.iter().fold(loops, |xor, piece| xor ^ piece);
        let [forwards, backwards] = &self.stalks;
        let stalks = forwards.iter().zip(backwards.iter().rev());
        let changes = stalks.map(move |(before, after)| fused ^ before ^ after);
        self.edges.iter().copied().zip(changes)
    }

    /// Sets `stalks[side][n]` to the value of the stalk of the first `n` pieces, for every `n`.
    fn find_stalks(&mut self, side: usize) {
        let stalks = &mut self.stalks[side];
        if self.pieces.len() <= SHORT {
            stalks.clear();
            stalks.resize(self.pieces.len() + 1, 0);
            for (index, piece) in self.pieces.iter().enumerate().rev() {
                for stalk in &mut stalks[index + 1..] {
                    *stalk = 1 + (piece ^ *stalk);
                }
            }
            return;
        }
        let mut xor = 0;
        // An xor is at most a sum, so no stalk is worth more than its pieces and edges add up to.
        let mut bound = 0;
        self.keys.clear();
        self.keys.push(TOGGLE);
        self.keys.extend(self.pieces.iter().map(|&piece| {
            xor ^= piece;
            bound += piece + 1;
            xor | TOGGLE
        }));
        self.portrait.walk(&self.keys, bound, stalks);
    }
}

//! A ring of pieces: cutting one of its edges leaves two stalks of pieces.

use crate::hackenbush::green::portrait::{Portrait, TOGGLE};

/// Up to this many pieces, evaluating each stalk afresh is the faster way.
const SHORT: usize = 24;

#[derive(Default)]
pub(super) struct Ring {
    /// The ring's edges, in order from the piece that holds the ring up.
    pub(super) edges: Vec<u32>,
    /// The value of the piece between each edge and the next.
    pub(super) pieces: Vec<u32>,
    keys: Vec<u32>,
    stalks: [Vec<u32>; 2],
    portrait: Portrait,
}

impl Ring {
    /// Each edge, with the xor by which its cut changes the fused value.
    pub(super) fn changes(&mut self) -> impl Iterator<Item = (u32, u32)> + '_ {
        for side in 0..2 {
            self.find_stalks(side);
            self.pieces.reverse();
        }
        let fused = self.pieces.iter().fold(self.edges.len() as u32 % 2, |xor, piece| xor ^ piece);
        let stalks = self.stalks[0].iter().zip(self.stalks[1].iter().rev());
        self.edges.iter().zip(stalks).map(move |(&edge, (near, far))| (edge, fused ^ near ^ far))
    }

    /// The value `1 + (p1 ^ (1 + (p2 ^ ...)))` of the first `n` pieces, for every `n`.
    fn find_stalks(&mut self, side: usize) {
        let (pieces, stalks) = (&self.pieces, &mut self.stalks[side]);
        if pieces.len() <= SHORT {
            stalks.clear();
            stalks.resize(pieces.len() + 1, 0);
            for (index, piece) in pieces.iter().enumerate().rev() {
                stalks[index + 1..].iter_mut().for_each(|stalk| *stalk = 1 + (piece ^ *stalk));
            }
            return;
        }
        // A stalk is the input at which its inverse is 0, and each piece extends the inverse by
        // "subtract 1, then xor the piece".
        let (mut xor, mut bound) = (0, 0);
        self.keys.clear();
        self.keys.push(TOGGLE);
        self.keys.extend(pieces.iter().map(|&piece| {
            (xor, bound) = (xor ^ piece, bound + piece + 1);
            xor | TOGGLE
        }));
        self.portrait.walk(&self.keys, bound, stalks);
    }
}

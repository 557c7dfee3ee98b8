//! Looks for a rare value that the planes have missed, and learns from where it is found.

use crate::octal::sparse::planes::{Part, Witness, BLOCK};
use crate::octal::sparse::{sharing::LAG, Sparse};
use crate::octal::{scan::find_split, values::Value};

/// Once a rank has been missed this often in one chunk, any part will do as its witness. After
/// twice as many misses it gains no more, since long slices have no effect until the next chunk.
const PATIENCE: usize = 8;
/// Every stray of a rank may be tried before a search, so the oldest are dropped.
const MOST_STRAYS: usize = 256;

impl Sparse {
    /// Whether the next heap has an option with a rare `rank`, by trying them all.
    pub fn search<V: Value>(&mut self, values: &[V], rank: usize) -> bool {
        let heap = values.len();
        let wanted = self.coding.value(rank, heap);
        if self.singles.iter().any(|take| values[heap - take].index() == wanted) {
            return true;
        }
        let sizes = || self.splitting.iter().map(|take| heap - take);
        let end = |size: usize| self.rules.half(size as u64) as usize + 1;
        let shows = |size, part: usize| {
            part < end(size) && (values[part] ^ values[size - part]).index() == wanted
        };
        if sizes().any(|size| self.strays[rank].iter().any(|&part| shows(size, part))) {
            return true;
        }
        // Parts that the helper can use come first, and those that no plane can come last.
        let window = self.planes.window;
        for stretch in [LAG..window, BLOCK..LAG, 1..BLOCK, window..heap] {
            let parts = |size| stretch.start..stretch.end.min(end(size));
            let find = |size| find_split(self.back_end, values, size, parts(size), wanted);
            if let Some(found) = sizes().find_map(find) {
                self.remember(self.coding.part(values, found), rank);
                return true;
            }
        }
        false
    }

    /// Keeps a part that has shown a rare rank, as a stray or as a witness.
    fn remember(&mut self, part: Part, rank: usize) {
        if part.code < self.coding.ranks || !(BLOCK..self.planes.window).contains(&part.heap) {
            let strays = &mut self.strays[rank];
            strays.truncate(MOST_STRAYS - 1);
            strays.insert(0, part.heap);
            return;
        }
        self.misses[rank] += 1;
        let misses = self.misses[rank];
        // A part succeeds as often as the other part has the value that it needs. In about half the
        // finds that is the less frequent of the two values, and such a witness would seldom help.
        let is_promising = self.by_code[part.code ^ rank] >= self.by_code[part.code];
        if (is_promising || misses > PATIENCE) && misses <= 2 * PATIENCE {
            let witness = Witness { part, plane: rank / 8 };
            self.witnesses.push(witness);
            if self.helper.is_some() && part.heap >= LAG {
                self.job.witnesses.push(witness);
            } else {
                self.planes.add(&[], &[witness]);
            }
        }
    }
}

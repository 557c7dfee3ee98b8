//! The classes of rare and common values, the choice of them, and the codes that stand for values.

use crate::octal::sparse::planes::Part;
use crate::octal::values::Value;

/// A heap's value is common if its bits under `mask`, with the flip for the heap's parity, hold an
/// odd number of ones.
///
/// A move's class is then the xor of its two parts' classes. That needs the parts' flips to xor to
/// the heap's. So there are either no flips, or every take that splits has one parity, and a heap's
/// flip is its own parity plus that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Classes {
    mask: usize,
    flips: [usize; 2],
}

/// How many even heaps and how many odd ones have each value.
pub type Counts = Vec<[usize; 2]>;

/// Adds the heaps from `from` on to the `counts`.
pub fn count<V: Value>(counts: &mut Counts, values: &[V], from: usize) {
    for (heap, value) in values.iter().enumerate().skip(from) {
        if counts.len() <= value.index() {
            counts.resize(value.index() + 1, [0; 2]);
        }
        counts[value.index()][heap % 2] += 1;
    }
}

/// Makes `terms[mask]` the sum of all the terms, each negated if its index has an odd number of
/// ones under `mask`. O(N log N).
fn walsh_hadamard(terms: &mut [i64]) {
    for half in (0..terms.len().ilog2()).map(|bit| 1 << bit) {
        for low in (0..terms.len()).filter(|low| low & half == 0) {
            let high = terms[low + half];
            terms[low + half] = terms[low] - high;
            terms[low] += high;
        }
    }
}

impl Classes {
    /// The fewest heaps that can be rare, and the classes that make them so.
    pub fn best(counts: &Counts, bound: usize, splitting: &[usize]) -> (usize, Classes) {
        let heaps: usize = counts.as_flattened().iter().sum();
        let parity = splitting[0] % 2;
        let mut choices = vec![[0, 0]];
        if splitting.iter().all(|take| take % 2 == parity) {
            choices.push([parity, 1 - parity]);
        }
        let mut fewest = heaps;
        let mut best = Classes { mask: 1, flips: [0, 0] };
        for flips in choices {
            // The transform gives, for every mask at once, the rare heaps minus the common ones.
            let signs = flips.map(|flip| 1 - 2 * flip as i64);
            let mut excess = vec![0; bound];
            for (term, &[even, odd]) in excess.iter_mut().zip(counts) {
                *term = signs[0] * even as i64 + signs[1] * odd as i64;
            }
            walsh_hadamard(&mut excess);
            for (mask, excess) in excess.into_iter().enumerate().skip(1) {
                let rare = (heaps as i64 + excess) as usize / 2;
                if rare < fewest {
                    fewest = rare;
                    best = Classes { mask, flips };
                }
            }
        }
        (fewest, best)
    }
}

/// A value's rank is the value without the mask's lowest bit, and its code is its rank, plus
/// `ranks` if it is common.
///
/// Within a class, the higher bits decide the bit that is dropped. So ranks keep the values' order,
/// and the least missing rank gives the least missing value. Codes xor as values do.
pub struct Coding {
    pub classes: Classes,
    /// How many values each class has.
    pub ranks: usize,
    /// Each value's code and each code's value, by the heap's parity. One more code, past the last
    /// common one, stands for the bound.
    codes: Vec<[u16; 2]>,
    values: Vec<[u16; 2]>,
}

impl Coding {
    pub fn new(classes: Classes, bound: usize) -> Self {
        let ranks = bound / 2;
        let below = (1 << classes.mask.trailing_zeros()) - 1;
        let mut codes = vec![[0; 2]; bound];
        let mut values = vec![[bound as u16; 2]; bound + 1];
        for (parity, flip) in classes.flips.into_iter().enumerate() {
            for (value, slot) in codes.iter_mut().enumerate() {
                let class = ((value & classes.mask).count_ones() as usize + flip) % 2;
                let rank = ((value >> 1) & !below) | (value & below);
                let code = class * ranks + rank;
                slot[parity] = code as u16;
                values[code][parity] = value as u16;
            }
        }
        Coding { classes, ranks, codes, values }
    }

    #[inline]
    pub fn value(&self, code: usize, heap: usize) -> usize {
        self.values[code][heap % 2].into()
    }

    /// What a take that does not split xors into a code. A value's class may depend on the heap's
    /// parity, which an odd take changes.
    pub fn shift(&self, take: usize) -> usize {
        (self.codes[0][0] ^ self.codes[0][take % 2]).into()
    }

    #[inline]
    pub fn part<V: Value>(&self, values: &[V], heap: usize) -> Part {
        Part { heap, code: self.codes[values[heap].index()][heap % 2].into() }
    }
}

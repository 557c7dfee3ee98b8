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
pub(super) struct Classes {
    mask: usize,
    flips: [usize; 2],
}

/// How many even heaps and how many odd ones have each value.
pub(in crate::octal) type Counts = Vec<[usize; 2]>;

/// Adds the heaps from `from` on to the `counts`.
pub(in crate::octal) fn count<V: Value>(counts: &mut Counts, values: &[V], from: usize) {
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
    pub(super) fn best(counts: &Counts, bound: usize, splitting: &[usize]) -> (usize, Classes) {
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
pub(super) struct Coding {
    pub(super) classes: Classes,
    /// How many values each class has.
    pub(super) ranks: usize,
    /// By the heap's parity, each value's code and each code's value.
    codes: [Vec<u16>; 2],
    values: [Vec<u16>; 2],
}

impl Coding {
    pub(super) fn new(classes: Classes, bound: usize) -> Self {
        let ranks = bound / 2;
        let below = (1 << classes.mask.trailing_zeros()) - 1;
        let mut codes = [vec![0; bound], vec![0; bound]];
        let mut values = codes.clone();
        for (parity, flip) in classes.flips.into_iter().enumerate() {
            for (value, slot) in codes[parity].iter_mut().enumerate() {
                let class = ((value & classes.mask).count_ones() as usize + flip) % 2;
                let rank = ((value >> 1) & !below) | (value & below);
                let code = class * ranks + rank;
                *slot = code as u16;
                values[parity][code] = value as u16;
            }
        }
        Coding { classes, ranks, codes, values }
    }

    /// How many words of 32 bits a set of codes takes.
    pub(super) fn words(&self) -> usize {
        2 * self.ranks / 32
    }

    #[inline(always)]
    pub(super) fn code(&self, value: usize, heap: usize) -> u16 {
        self.codes[heap % 2][value]
    }

    #[inline(always)]
    pub(super) fn value(&self, code: usize, heap: usize) -> usize {
        self.values[heap % 2][code].into()
    }

    #[inline(always)]
    pub(super) fn part<V: Value>(&self, values: &[V], heap: usize) -> Part {
        Part { heap: heap as u32, code: self.code(values[heap].index(), heap) }
    }

    /// How many planes hold the ranks of nearly all the common heaps. One more would cost every
    /// heap a slice for each rare part, which is more than it costs to mark those few in full.
    pub(super) fn planes_to_cover(&self, counts: &Counts) -> usize {
        const HEAPS_PER_MISS: usize = 60;
        let mut by_code = vec![0; 2 * self.ranks];
        for (value, by_parity) in counts.iter().enumerate() {
            for (parity, count) in by_parity.iter().enumerate() {
                by_code[usize::from(self.code(value, parity))] += count;
            }
        }
        let common = &by_code[self.ranks..];
        let missed = |planes: usize| common[8 * planes..].iter().sum::<usize>();
        let all = self.ranks / 8;
        (1..all).find(|&planes| missed(planes) * HEAPS_PER_MISS <= missed(0)).unwrap_or(all)
    }
}

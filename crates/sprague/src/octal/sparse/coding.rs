//! The split of values into rare and common, and the choice of it.

use crate::octal::values::Value;

/// A value is common where its bits under `mask` have odd parity, flipped for heaps of one parity.
/// The xor of two common values, or two rare ones, is rare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Split {
    mask: usize,
    flips: [usize; 2],
}

/// How many even heaps and how many odd ones have each value.
pub(in crate::octal) type Counts = Vec<[usize; 2]>;

pub(in crate::octal) fn count<V: Value>(counts: &mut Counts, values: &[V], from: usize) {
    for (heap, value) in values.iter().enumerate().skip(from) {
        if counts.len() <= value.index() {
            counts.resize(value.index() + 1, [0; 2]);
        }
        counts[value.index()][heap % 2] += 1;
    }
}

fn walsh_hadamard(terms: &mut [i64]) {
    for half in (0..terms.len().ilog2()).map(|bit| 1 << bit) {
        for low in (0..terms.len()).filter(|low| low & half == 0) {
            (terms[low], terms[low + half]) =
                (terms[low] + terms[low + half], terms[low] - terms[low + half]);
        }
    }
}

impl Split {
    /// The split with the fewest rare heaps, and their number. The heap's parity can take part
    /// only if all the takes that split have one parity.
    pub(super) fn best(counts: &Counts, bound: usize, splitting: &[usize]) -> (usize, Split) {
        let (heaps, parity) = (counts.as_flattened().iter().sum::<usize>(), splitting[0] % 2);
        let with_parity =
            splitting.iter().all(|take| take % 2 == parity).then_some([parity, 1 - parity]);
        let mut best = (heaps, Split { mask: 1, flips: [0; 2] });
        for flips in [[0; 2]].into_iter().chain(with_parity) {
            let signed = |count: &[usize; 2]| {
                (0..2).map(|at| count[at] as i64 * (1 - 2 * flips[at] as i64)).sum()
            };
            let mut excess = Vec::from_iter(counts.iter().map(signed));
            excess.resize(bound, 0);
            walsh_hadamard(&mut excess);
            for (mask, excess) in excess.into_iter().enumerate().skip(1) {
                let rare = (heaps as i64 + excess) as usize / 2;
                if rare < best.0 {
                    best = (rare, Split { mask, flips });
                }
            }
        }
        best
    }
}

/// A value's *code* is its *rank* in its class, plus `ranks` if it is common. The rank is the value
/// without the mask's lowest bit, so ranks keep the values' order, and codes xor as values do.
pub(super) struct Coding {
    pub(super) split: Split,
    pub(super) ranks: usize,
    /// By the heap's parity, each value's code and each code's value.
    codes: [Vec<u16>; 2],
    values: [Vec<u16>; 2],
}

impl Coding {
    pub(super) fn new(split: Split, bound: usize) -> Self {
        let (below, ranks) = ((1 << split.mask.trailing_zeros()) - 1, bound / 2);
        let code = |value: usize, flip| {
            let class = ((value & split.mask).count_ones() as usize + flip) % 2;
            (class * ranks + (value >> 1 & !below | value & below)) as u16
        };
        let codes =
            split.flips.map(|flip| Vec::from_iter((0..bound).map(|value| code(value, flip))));
        let mut values = codes.clone();
        for (codes, values) in codes.iter().zip(&mut values) {
            (0..).zip(codes).for_each(|(value, &code)| values[usize::from(code)] = value);
        }
        Coding { split, ranks, codes, values }
    }

    #[inline(always)]
    pub(super) fn code(&self, value: usize, heap: usize) -> u16 {
        self.codes[heap % 2][value]
    }

    #[inline(always)]
    pub(super) fn value(&self, code: usize, heap: usize) -> usize {
        self.values[heap % 2][code].into()
    }

    /// How many planes hold the ranks of all but one in `few` of the common heaps.
    pub(super) fn planes_covering(&self, counts: &Counts, few: usize) -> usize {
        let mut by_code = vec![0; 2 * self.ranks];
        for (value, parity) in (0..counts.len()).flat_map(|value| [(value, 0), (value, 1)]) {
            by_code[usize::from(self.code(value, parity))] += counts[value][parity];
        }
        let common = &by_code[self.ranks..];
        let beyond = |plane: usize| common[8 * plane..].iter().sum::<usize>();
        (1..self.ranks / 8)
            .find(|&plane| beyond(plane) * few <= beyond(0))
            .unwrap_or(self.ranks / 8)
    }
}

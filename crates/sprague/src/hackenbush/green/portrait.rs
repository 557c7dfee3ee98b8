//! Inverts a long composition of "subtract 1" and "xor a constant", at many points along the way.
//!
//! In such a function, each output bit is the same input bit, flipped or not according to the lower
//! input bits. The function's *portrait* is the binary trie of those *flips*, low bit first.
//!
//! - A *walk* from the root finds the input that has a given output. At each node the output's bit
//!   and the flip give the input's bit, which chooses the next node.
//! - Subtracting 1 changes a bit just when the bits below it are 0. So subtracting 1 from every
//!   output toggles the flips on the walk to the output 0, and no others. Adding 1 does the same on
//!   the walk to -1.
//! - Xors never touch the trie. The caller keeps their total, and a walk's *key* is the wanted
//!   output xor that total.
//!
//! A walk visits a node for each bit of the largest input that matters, so it takes O(log bound).

/// A key with this bit also toggles the flips on its walk. If the walk is to the output 0, that
/// subtracts 1 from every output.
pub(super) const TOGGLE: u32 = 1 << 31;

/// A walk takes this many levels of the trie in one step. Their seven flips fit in a byte.
const LEVELS: usize = 3;
const FLIP_PATTERNS: usize = 1 << 7;
const KEY_BITS: u32 = (1 << LEVELS) - 1;
/// A step's case is its bits of the key, with one more bit above them if it toggles.
const CASES: usize = 2 << LEVELS;

/// Clearing this many bytes in a row costs about as much as clearing one at random.
const FILL_DISCOUNT: usize = 32;

/// The flips after a step, and the bits of the input that the step finds.
const fn step(mut flips: usize, case: usize) -> [u8; 2] {
    let toggle = case >> LEVELS;
    let mut input = 0;
    let mut level = 0;
    while level < LEVELS {
        let node = (1 << level) - 1 + input;
        let input_bit = ((flips >> node) ^ (case >> level)) & 1;
        input |= input_bit << level;
        flips ^= toggle << node;
        level += 1;
    }
    [flips as u8, input as u8]
}

static STEPS: [[[u8; 2]; CASES]; FLIP_PATTERNS] = {
    let mut table = [[[0; 2]; CASES]; FLIP_PATTERNS];
    let mut flips = 0;
    while flips < FLIP_PATTERNS {
        let mut case = 0;
        while case < CASES {
            table[flips][case] = step(flips, case);
            case += 1;
        }
        flips += 1;
    }
    table
};

/// Scratch space. It is all zero between calls, so a short run is cheap however large its values.
#[derive(Default)]
pub(super) struct Portrait {
    flips: Vec<u8>,
}

impl Portrait {
    /// Starts from the identity, takes each key's walk in turn, and gives the `inputs` that they
    /// find. An input is exact if it is at most `bound`.
    ///
    /// All the walks take their first step before any takes its second. So they do not wait on each
    /// other's cache misses, and only one layer of the trie is kept at a time.
    pub(super) fn walk(&mut self, keys: &[u32], bound: u32, inputs: &mut Vec<u32>) {
        inputs.clear();
        inputs.resize(keys.len(), 0);
        let input_bits = u32::BITS - bound.leading_zeros();
        for level in (0..input_bits).step_by(LEVELS) {
            let width = 1usize << level;
            self.flips.resize(width.max(self.flips.len()), 0);
            let layer = &mut self.flips[..width];
            for (input, &key) in inputs.iter_mut().zip(keys) {
                // The mask and the remainder change nothing, but they spare the bounds checks.
                let flips = &mut layer[*input as usize & (width - 1)];
                let key_bits = ((key & !TOGGLE) >> level) & KEY_BITS;
                let toggle = u32::from(key & TOGGLE != 0);
                let case = key_bits | (toggle << LEVELS);
                let [after, found] = STEPS[usize::from(*flips) % FLIP_PATTERNS][case as usize];
                *flips = after;
                *input |= u32::from(found) << level;
            }
            if width <= FILL_DISCOUNT * keys.len() {
                layer.fill(0);
            } else {
                for &input in inputs.iter() {
                    layer[input as usize & (width - 1)] = 0;
                }
            }
        }
    }
}

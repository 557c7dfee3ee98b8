//! Inverts a long composition of "subtract 1" and "xor a constant", at many points along the way.
//!
//! In such a function each output bit is the same input bit, flipped or not according to the lower
//! input bits. Its *portrait* is the trie of those flips, low bit first. Xors are the caller's to
//! fold into the keys. A walk from the root finds the input whose output is the key, and
//! subtracting 1 from every output toggles just the flips on the walk to output 0.

/// In a key: the walk also toggles the flips that it passes.
pub(super) const TOGGLE: u32 = 1 << 31;

/// Three levels of the trie are seven flips, kept in a byte. For such a byte, three key bits and
/// the toggle, this gives the new byte and the three input bits.
static STEP: [[[u8; 2]; 16]; 128] = {
    let mut table = [[[0; 2]; 16]; 128];
    let mut case = 0;
    while case < 128 * 16 {
        let (before, key) = (case / 16, case % 16);
        let (mut flips, mut input, mut level) = (before, 0, 0);
        while level < 3 {
            let node = (1 << level) - 1 + input;
            input |= ((flips >> node ^ key >> level) & 1) << level;
            flips ^= (key >> 3) << node;
            level += 1;
        }
        table[before][key] = [flips as u8, input as u8];
        case += 1;
    }
    table
};

/// Scratch space, all zero between calls, so that a short run costs little however large its values.
#[derive(Default)]
pub(super) struct Portrait {
    flips: Vec<u8>,
}

impl Portrait {
    /// Starts from the identity and takes each key's walk in turn. The inputs found must be at most
    /// `bound`. It goes level by level, so that walks do not wait on each other's cache misses.
    pub(super) fn walk(&mut self, keys: &[u32], bound: u32, inputs: &mut Vec<u32>) {
        inputs.clear();
        inputs.resize(keys.len(), 0);
        for level in (0..u32::BITS - bound.leading_zeros()).step_by(3) {
            let width = 1usize << level;
            self.flips.resize(width.max(self.flips.len()), 0);
            let flips = &mut self.flips[..width];
            for (input, &key) in inputs.iter_mut().zip(keys) {
                let node = &mut flips[*input as usize & (width - 1)];
                let case = (key & !TOGGLE) >> level & 7 | key >> 31 << 3;
                let [after, bits] = STEP[usize::from(*node & 127)][case as usize];
                *node = after;
                *input |= u32::from(bits) << level;
            }
            if width <= 32 * keys.len() {
                flips.fill(0);
            } else {
                inputs.iter().for_each(|&input| flips[input as usize & (width - 1)] = 0);
            }
        }
    }
}

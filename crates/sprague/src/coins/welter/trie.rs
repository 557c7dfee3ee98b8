//! Welter's function and its inverse, on a low-bit-first trie that is walked by partitioning.
//!
//! The function is the xor of all cells and, for each pair of coins, of ones in the low bits where
//! they agree and the first where they differ. Let h(x) be x with bit k flipped whenever an odd
//! number of coins agree with x below bit k. Then moving the coin on a to x changes the value by
//! h(a) xor h(x) xor the bits above the lowest where a and x differ, and h is one-to-one.
//!
//! Each function here recurses once a bit, so at most 128 deep.

/// Moves the items whose key has a 0 at `bit` to the front, and splits there.
fn split<I>(items: &mut [I], bit: u32, key: impl Fn(&I) -> u128) -> (&mut [I], &mut [I]) {
    let mut zeros = 0;
    for at in 0..items.len() {
        let is_zero = key(&items[at]) >> bit & 1 == 0;
        items.swap(at, zeros);
        zeros += usize::from(is_zero);
    }
    items.split_at_mut(zeros)
}

/// `bit` and all the bits above it.
fn from(bit: u32) -> u128 {
    u128::MAX.checked_shl(bit).unwrap_or(0)
}

pub(super) fn value(mut cells: Vec<u128>) -> u128 {
    fn pairs(cells: &mut [u128], bit: u32) -> u128 {
        if cells.len() < 2 {
            return 0;
        }
        let own = (cells.len() as u128 >> 1 & 1) << bit;
        let (zeros, ones) = split(cells, bit, |&cell| cell);
        own ^ pairs(zeros, bit + 1) ^ pairs(ones, bit + 1)
    }
    cells.iter().fold(0, |xor, cell| xor ^ cell) ^ pairs(&mut cells, 0)
}

/// Each `(from, to)` that changes the value by `change`, which is not 0, in no order.
pub(super) fn moves(mut cells: Vec<u128>, change: u128) -> Vec<(u128, u128)> {
    let mut jumps = Vec::from_iter(cells.iter().map(|&cell| (cell, cell)));
    forward(&mut jumps, 0, change ^ from(change.trailing_zeros() + 1));
    backward(&mut cells, &mut jumps, 0);
    jumps.retain(|(from, to)| to < from);
    jumps
}

/// Turns each `(a, a)` into `(a, h(a) xor flips)`.
fn forward(coins: &mut [(u128, u128)], bit: u32, flips: u128) {
    match coins {
        [] => {}
        [(_, image)] => *image ^= flips ^ from(bit),
        _ => {
            let flips = flips ^ (coins.len() as u128 & 1) << bit;
            let (zeros, ones) = split(coins, bit, |coin| coin.0);
            forward(zeros, bit + 1, flips);
            forward(ones, bit + 1, flips);
        }
    }
}

/// Turns each `(a, h(x))` into `(a, x)`, or into `(a, a)` where x is past 128 bits.
fn backward(cells: &mut [u128], jumps: &mut [(u128, u128)], bit: u32) {
    match *cells {
        _ if jumps.is_empty() => {}
        [] => {}
        [cell] => {
            for (start, image) in jumps {
                *image = match !(*image ^ cell) & from(bit) {
                    0 => *start,
                    same => *image ^ from(bit) ^ from(same.trailing_zeros() + 1),
                };
            }
        }
        _ => {
            let flip = (cells.len() as u128 & 1) << bit;
            jumps.iter_mut().for_each(|jump| jump.1 ^= flip);
            let (cells, jumps) =
                (split(cells, bit, |&cell| cell), split(jumps, bit, |jump| jump.1));
            backward(cells.0, jumps.0, bit + 1);
            backward(cells.1, jumps.1, bit + 1);
        }
    }
}

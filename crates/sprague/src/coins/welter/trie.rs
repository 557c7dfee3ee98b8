//! Welter's function, and the moves that change it by a given amount.
//!
//! The function is the xor of all the cells and of a mask for each pair of coins. The mask has bit k
//! if the two cells agree below bit k (*On Numbers and Games*, chapter 13). Call the coins that agree
//! below bit k a *group*. Splitting each group by its bit k gives the groups for bit k + 1, so they
//! form a trie. It is never stored: each function here partitions a slice, and recurses once a bit,
//! so at most 128 deep.
//!
//! # Finding the moves
//!
//! The *image* h(x) of a cell x is x xor its mask with every coin. That is, bit k is flipped if an odd
//! number of coins agree with x below bit k. Each flip depends only on lower bits, so h is one-to-one,
//! and two images first differ at the same bit as their cells.
//!
//! Moving the coin on a to x changes the value by h(a) xor h(x), apart from the masks that those two
//! have with the moving coin itself. Those come to all the bits above the lowest where a and x differ,
//! which is the lowest bit of the change. So the change alone tells what h(a) xor h(x) must be:
//!
//! 1. Find each coin's image, and xor that difference into it.
//! 2. Turn the results back into cells, from the lowest bit up.
//! 3. Keep the cells that lie left of their coins.

use crate::coins::cells::Slide;

/// Moves the items whose key has a 0 at `bit` to the front, and splits there.
fn split<I>(items: &mut [I], bit: u32, key: impl Fn(&I) -> u128) -> (&mut [I], &mut [I]) {
    let mut zeros = 0;
    for at in 0..items.len() {
        // Every item is swapped, so that nothing branches on its bit.
        let is_zero = (key(&items[at]) >> bit) & 1 == 0;
        items.swap(at, zeros);
        zeros += usize::from(is_zero);
    }
    items.split_at_mut(zeros)
}

/// `bit` and all the bits above it.
fn bits_from(bit: u32) -> u128 {
    u128::MAX.checked_shl(bit).unwrap_or(0)
}

/// `bit` if `count` is odd, and otherwise 0.
fn bit_if_odd(count: usize, bit: u32) -> u128 {
    (count as u128 % 2) << bit
}

pub(super) fn value(mut cells: Vec<u128>) -> u128 {
    cells.iter().fold(0, |xor, cell| xor ^ cell) ^ masks(&mut cells, 0)
}

/// The xor of the masks of all the pairs in a group, from `bit` up.
fn masks(group: &mut [u128], bit: u32) -> u128 {
    if group.len() < 2 {
        return 0;
    }
    // Of n coins there are n(n - 1)/2 pairs, which is odd just if n/2 is.
    let own = bit_if_odd(group.len() / 2, bit);
    let (zeros, ones) = split(group, bit, |&cell| cell);
    own ^ masks(zeros, bit + 1) ^ masks(ones, bit + 1)
}

/// Each move that changes the value by `change`, which is not 0, in no order.
pub(super) fn moves(mut cells: Vec<u128>, change: u128) -> Vec<Slide<u128>> {
    let mut slides = Vec::from_iter(cells.iter().map(|&cell| Slide { from: cell, to: cell }));
    let difference = change ^ bits_from(change.trailing_zeros() + 1);
    to_images(&mut slides, 0, difference);
    to_cells(&mut cells, &mut slides, 0);
    slides.retain(|slide| slide.to < slide.from);
    slides
}

/// Turns each `to` of a group from its coin's cell into the image. `flips` is xored in too, and has
/// the image's own flips below `bit`.
fn to_images(group: &mut [Slide<u128>], bit: u32, flips: u128) {
    match group {
        [] => {}
        // A coin agrees with itself all the way up.
        [only] => only.to ^= flips ^ bits_from(bit),
        _ => {
            let flips = flips ^ bit_if_odd(group.len(), bit);
            let (zeros, ones) = split(group, bit, |slide| slide.from);
            to_images(zeros, bit + 1, flips);
            to_images(ones, bit + 1, flips);
        }
    }
}

/// Turns each `to` from an image into its cell. Below `bit` that is done, and agrees with `group`.
fn to_cells(group: &mut [u128], slides: &mut [Slide<u128>], bit: u32) {
    if group.is_empty() || slides.is_empty() {
        return;
    }
    if let [coin] = *group {
        for slide in slides {
            // Each bit is flipped until the cell has parted from the coin, which it does at the first
            // bit that the image shares with the coin.
            let shared = !(slide.to ^ coin) & bits_from(bit);
            if shared == 0 {
                // No empty cell of 128 bits has this image, so the coin stays.
                slide.to = slide.from;
            } else {
                slide.to ^= bits_from(bit) ^ bits_from(shared.trailing_zeros() + 1);
            }
        }
        return;
    }
    let flip = bit_if_odd(group.len(), bit);
    for slide in slides.iter_mut() {
        slide.to ^= flip;
    }
    let (zeros, ones) = split(group, bit, |&cell| cell);
    let (to_zeros, to_ones) = split(slides, bit, |slide| slide.to);
    to_cells(zeros, to_zeros, bit + 1);
    to_cells(ones, to_ones, bit + 1);
}

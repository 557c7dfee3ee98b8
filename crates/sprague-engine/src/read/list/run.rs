//! The fast path: a run of plain numbers with one separator, read eight digits at a time.

#[cfg(target_arch = "x86_64")]
use crate::read::list::avx2::Avx2;
use crate::read::list::items::Items;
use crate::read::number::Number;

/// The bytes that are looked at for one number.
const MARGIN: usize = 32;
const ZEROS: u64 = 0x3030_3030_3030_3030;
const TENS: [u64; 9] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// How many digits start these eight bytes, and their value.
#[inline(always)]
fn digits(bytes: &[u8]) -> (usize, u64) {
    let word = bytes.first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes)) ^ ZEROS;
    // A digit is now below 10, so adding 0x76 sets the top bit only of a byte that is no digit.
    let others = (word.wrapping_add(0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080;
    let count = others.trailing_zeros() / 8;
    // Add neighbouring digits, then pairs, then fours.
    let word = word.checked_shl(64 - 8 * count).unwrap_or(0);
    let word = (word.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let word = (word.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (count as usize, word.wrapping_mul(10_000 << 32 | 1) >> 32)
}

/// Reads numbers from `bytes`, each after `separator`, for as long as another separator follows
/// and nothing needs a closer look. Returns the bytes and the numbers taken.
#[inline(always)]
pub(super) fn read<const N: usize>(
    bytes: &[u8],
    separator: [u8; N],
    items: &mut impl Items,
) -> (usize, usize) {
    #[cfg(target_arch = "x86_64")]
    if let ([separator], Some(avx2)) = (&separator[..], Avx2::detect()) {
        return read_with(avx2, bytes, *separator, items);
    }
    read_portably(bytes, separator, items)
}

/// The kernel takes only unsigned numbers of up to 16 digits, so it takes turns with the portable
/// loop. That goes first, since a short run is not worth the kernel's start.
#[cfg(target_arch = "x86_64")]
fn read_with(avx2: Avx2, bytes: &[u8], separator: u8, items: &mut impl Items) -> (usize, usize) {
    const FIRST_TURN: usize = 256;
    let mut turn = FIRST_TURN;
    let mut at = 0;
    let mut count = 0;
    loop {
        let end = bytes.len().min(at + turn);
        let (length, numbers) = read_portably(&bytes[at..end], [separator], items);
        at += length;
        count += numbers;
        let has_stopped_early = end - at > MARGIN;
        if has_stopped_early || end == bytes.len() {
            return (at, count);
        }
        let (length, numbers) = avx2.read(&bytes[at..], separator, items);
        at += length;
        count += numbers;
        // A list that does not suit the kernel asks it less and less often.
        turn = if length > turn { FIRST_TURN } else { bytes.len().min(2 * turn) };
    }
}

/// As [`read`], on any processor. It stops once fewer than [`MARGIN`] bytes follow a separator.
#[inline(always)]
fn read_portably<const N: usize>(
    bytes: &[u8],
    separator: [u8; N],
    items: &mut impl Items,
) -> (usize, usize) {
    let mut at = 0;
    let mut count = 0;
    if !bytes.starts_with(&separator) {
        return (0, 0);
    }
    while let Some(next) = bytes[at + N..].first_chunk::<MARGIN>() {
        let negative = next[0] == b'-';
        let start = usize::from(negative);
        let (mut length, mut value) = digits(&next[start..]);
        if length == 8 {
            let (more, low) = digits(&next[start + 8..]);
            length = 8 + more;
            value = value * TENS[more] + low;
            if more == 8 {
                let (more, low) = digits(&next[start + 16..]);
                // A twentieth digit may overflow.
                if more > 3 {
                    break;
                }
                length = 16 + more;
                value = value * TENS[more] + low;
            }
        }
        let is_padded = (next[start] == b'0') & ((length > 1) | negative);
        if (length == 0) | is_padded
            || !next[start + length..].starts_with(&separator)
            || !items.push(Number { negative, magnitude: value.into() })
        {
            break;
        }
        at += N + start + length;
        count += 1;
    }
    (at, count)
}

/// As [`read`] with a space between the numbers. That function stops short of the end, so a list as
/// short as a line of a batch is padded first. A view that short is the end of its source, so a
/// space after it lets the last number be taken too.
pub(super) fn read_spaced(bytes: &[u8], items: &mut impl Items) -> (usize, usize) {
    const SHORT: usize = 96;
    if bytes.len() > SHORT {
        return read(bytes, *b" ", items);
    }
    let mut padded = [b' '; SHORT + MARGIN];
    padded[..bytes.len()].copy_from_slice(bytes);
    read_portably(&padded, *b" ", items)
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::read::list::items::{Compact, Naturals};

    /// Numbers of up to so many `digits`, each after `separator`, with a few bytes spoilt.
    fn text(digits: usize, separator: u8, rng: &mut Rng) -> Vec<u8> {
        let shortest = rng.usize(1..=digits);
        let mut text = Vec::new();
        for _ in 0..rng.usize(1..1500) {
            let length = rng.usize(shortest..=digits);
            text.push(separator);
            text.push(rng.u8(if length == 1 { b'0' } else { b'1' }..=b'9'));
            text.extend((1..length).map(|_| rng.u8(b'0'..=b'9')));
        }
        for _ in 0..rng.usize(..3) {
            let at = rng.usize(..text.len());
            let odd = [separator, b'0', b'9', b'-', b'/', b':', b'.', b'\r', 0xb5, rng.u8(..)];
            text[at] = odd[rng.usize(..odd.len())];
        }
        text
    }

    fn back_ends_agree<I: Items>(numbers: fn(I) -> Vec<u128>) {
        let mut rng = Rng::with_seed(1);
        for round in 0..2000 {
            let separator = b" \t\n,"[rng.usize(..4)];
            let text = text(1 + round % 20, separator, &mut rng);
            let mut expected = I::default();
            let mut found = I::default();
            let taken = read_portably(&text, [separator], &mut expected);
            assert_eq!(read(&text, [separator], &mut found), taken, "round {round}");
            assert_eq!(numbers(found), numbers(expected), "round {round}");
        }
    }

    #[test]
    fn every_back_end_takes_the_same_numbers() {
        back_ends_agree(|items: Vec<i32>| items.into_iter().map(|item| item as u128).collect());
        back_ends_agree(|items: Vec<u64>| items.into_iter().map(u128::from).collect());
        back_ends_agree(Naturals::into_wide);
        back_ends_agree(|items| match items {
            Compact::Small(small) => small.into_iter().map(u128::from).collect(),
            Compact::Large(large) => large.into_wide(),
        });
    }
}

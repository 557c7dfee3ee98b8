//! The fast path: a run of plain numbers with one separator, read eight digits at a time.

use crate::read::list::items::Items;
use crate::read::number::Number;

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
    let mut at = 0;
    let mut count = 0;
    if !bytes.starts_with(&separator) {
        return (0, 0);
    }
    while let Some(next) = bytes[at + N..].first_chunk::<32>() {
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

/// As [`read`] with a space between the numbers. That function stops 32 bytes short of the end, so a
/// list as short as a line of a batch is padded first. A view that short is the end of its source, so a
/// space after it lets the last number be taken too.
pub(super) fn read_spaced(bytes: &[u8], items: &mut impl Items) -> (usize, usize) {
    const SHORT: usize = 96;
    if bytes.len() > SHORT {
        return read(bytes, *b" ", items);
    }
    let mut padded = [b' '; SHORT + 32];
    padded[..bytes.len()].copy_from_slice(bytes);
    read(&padded, *b" ", items)
}

//! The vector kernel for a [run](super::run) of unsigned numbers.
//!
//! The portable loop cannot start on a number until it has found the end of the one before. This
//! one finds every separator in a *block* of 64 bytes at once, so the numbers between them do not
//! wait for each other. It then converts the digits of four numbers together.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use crate::read::list::items::Items;

const BLOCK: usize = 64;
const MOST_DIGITS: usize = 16;
/// A block and the bytes after it, so that the kernel never goes further than the portable loop.
const VIEW: usize = BLOCK + 2 * MOST_DIGITS;
/// The numbers that are gathered before they are converted and stored.
const BATCH: usize = 128;

/// A number's digits as the values 0 to 9, with zeros before them.
type Digits = __m128i;

/// The 16 bytes from index `n` are the shuffle that moves `n` bytes to the end, with zeros before.
const RIGHT_ALIGN: [u8; BLOCK + MOST_DIGITS] = {
    const ZERO: u8 = 0x80;
    let mut shuffles = [ZERO; BLOCK + MOST_DIGITS];
    let mut digit = 0;
    while digit < MOST_DIGITS {
        shuffles[MOST_DIGITS + digit] = digit as u8;
        digit += 1;
    }
    shuffles
};

/// It exists only if the processor can run the kernel.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let is_able = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        if is_able && !cfg!(sprague_portable) { Some(Avx2(())) } else { None }
    }

    /// As [`run::read`](super::run::read), where `bytes` starts with the `separator`, but it may
    /// stop sooner.
    pub(super) fn read(
        self,
        bytes: &[u8],
        separator: u8,
        items: &mut impl Items,
    ) -> (usize, usize) {
        // SAFETY: `self` proves that the processor has the features, which is all that it requires.
        unsafe { read(bytes, separator, items) }
    }
}

#[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
fn read(bytes: &[u8], separator: u8, items: &mut impl Items) -> (usize, usize) {
    // The block that fills a batch may overrun it.
    let mut digits = [_mm_setzero_si128(); BATCH + BLOCK / 2];
    let mut numbers = [0; BATCH + BLOCK / 2];
    let mut at = 0;
    let mut count = 0;
    loop {
        let (length, found) = gather(&bytes[at + 1..], separator, &mut digits);
        let fours = digits.as_chunks().0.iter().zip(numbers.as_chunks_mut().0);
        for (digits, numbers) in fours.take(found.div_ceil(4)) {
            *numbers = convert(digits);
        }
        if found == 0 || !items.push_all(&numbers[..found]) {
            return (at, count);
        }
        at += length;
        count += found;
    }
}

/// Gathers the digits of up to a batch of numbers, each with a separator after it. Returns the
/// bytes and the numbers taken.
#[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
#[inline]
fn gather(bytes: &[u8], separator: u8, digits: &mut [Digits]) -> (usize, usize) {
    let mut at = 0;
    let mut count = 0;
    while count < BATCH {
        let Some(view) = bytes[at..].first_chunk::<VIEW>() else { break };
        let Some(mut ends) = find_ends(view, separator) else { break };
        at += BLOCK - ends.leading_zeros() as usize;
        let numbers = &mut digits[count..][..ends.count_ones() as usize];
        count += numbers.len();
        let mut start = 0;
        for number in numbers {
            let end = ends.trailing_zeros() as usize;
            ends &= ends.wrapping_sub(1);
            // The remainders change nothing, but spare two checks of bounds.
            let values = _mm_sub_epi8(load_16(&view[start % BLOCK..]), _mm_set1_epi8(b'0' as i8));
            *number = _mm_shuffle_epi8(values, load_16(&RIGHT_ALIGN[(end - start) % BLOCK..]));
            start = end + 1;
        }
    }
    (at, count)
}

/// A bit for each separator in the block that starts `view`, which starts with a number. It gives
/// `None` if anything in the block needs a closer look.
#[target_feature(enable = "avx2")]
#[inline]
fn find_ends(view: &[u8], separator: u8) -> Option<u64> {
    let halves = [load_32(view), load_32(&view[BLOCK / 2..])];
    let equal_to = |byte: u8| bits(halves, |half| _mm256_cmpeq_epi8(half, splat(byte)));
    let ends = equal_to(separator);
    let zeros = equal_to(b'0');
    let digits = bits(halves, |half| {
        let values = _mm256_sub_epi8(half, splat(b'0'));
        _mm256_cmpeq_epi8(_mm256_min_epu8(values, splat(9)), values)
    });

    let starts = ends << 1 | 1;
    let strange = !(digits | ends);
    let empty = starts & ends;
    let padded = starts & zeros & digits >> 1;
    // Each step keeps the digits that start a longer run: of 2, 4, 8, 16 and then 17.
    let mut too_long = digits;
    for step in [1, 2, 4, 8, 1] {
        too_long &= too_long >> step;
    }
    if strange | empty | padded | too_long == 0 { Some(ends) } else { None }
}

/// A bit for each byte of a block that passes the `test`.
#[target_feature(enable = "avx2")]
#[inline]
fn bits([low, high]: [__m256i; 2], test: impl Fn(__m256i) -> __m256i) -> u64 {
    let low = _mm256_movemask_epi8(test(low)) as u32;
    let high = _mm256_movemask_epi8(test(high)) as u32;
    u64::from(low) | u64::from(high) << 32
}

/// Adds neighbouring digits, then pairs, then fours, then eights.
#[target_feature(enable = "avx2")]
#[inline]
fn convert(&[first, second, third, fourth]: &[Digits; 4]) -> [u64; 4] {
    let fours = |digits| {
        let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
        _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100))
    };
    // Packing interleaves the halves of its two vectors, which puts the numbers in order.
    let odd = fours(_mm256_set_m128i(third, first));
    let even = fours(_mm256_set_m128i(fourth, second));
    let packed = _mm256_packus_epi32(odd, even);
    let eights = _mm256_madd_epi16(packed, _mm256_set1_epi32(1 << 16 | 10_000));
    let high = _mm256_mul_epu32(eights, _mm256_set1_epi64x(100_000_000));
    let numbers = _mm256_add_epi64(high, _mm256_srli_epi64::<32>(eights));
    // SAFETY: the types have the same size, and any bits are valid integers.
    unsafe { std::mem::transmute(numbers) }
}

#[target_feature(enable = "avx2")]
#[inline]
fn splat(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte as i8)
}

#[inline(always)]
fn load_16(bytes: &[u8]) -> __m128i {
    // SAFETY: the slice is 16 initialised bytes, and the load needs no alignment.
    unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
}

#[target_feature(enable = "avx2")]
#[inline]
fn load_32(bytes: &[u8]) -> __m256i {
    // SAFETY: the slice is 32 initialised bytes, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) }
}

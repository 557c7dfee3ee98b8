//! 32 products at once, by shuffles that look up the logarithms of nibbles.

use std::arch::x86_64::*;

use crate::nimber::basis::portable;
use crate::nimber::planes::{extension, join, split, Block, Vector};

/// It exists only where the processor has AVX2.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Avx2(()))
    }

    #[allow(unsafe_code)]
    pub(super) fn multiply(self, values: &mut [Block], factors: &[Block]) {
        // SAFETY: `self` shows that the processor has the feature.
        unsafe { multiply(values, factors) }
    }
}

/// `factor` times each power of 4, which generates the nibbles' multiplicative group.
const fn powers(factor: u64) -> u128 {
    let (mut table, mut power, mut log) = (0, factor, 0);
    while log < 15 {
        table |= (power as u128) << (8 * log);
        (power, log) = (portable(power, 4), log + 1);
    }
    table
}

/// The logarithm of 0 keeps its top bit through a product, so that a shuffle gives 0 for it.
const LOGS: u128 = {
    let (mut table, mut log) = (0xff, 0);
    while log < 15 {
        table |= log << (8 * (powers(1) >> (8 * log) & 15));
        log += 1;
    }
    table
};

const fn multiples(factor: u64) -> u128 {
    let (mut table, mut nibble) = (0, 0);
    while nibble < 16 {
        table |= (portable(factor, nibble) as u128) << (8 * nibble);
        nibble += 1;
    }
    table
}

#[inline]
#[target_feature(enable = "avx2")]
fn look_up(table: u128, indices: Vector) -> Vector {
    let (high, low) = ((table >> 64) as i64, table as i64);
    _mm256_shuffle_epi8(_mm256_set_epi64x(high, low, high, low), indices)
}

#[inline]
#[target_feature(enable = "avx2")]
fn nibbles(bytes: Vector) -> [Vector; 2] {
    let mask = _mm256_set1_epi8(15);
    [_mm256_and_si256(bytes, mask), _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), mask)]
}

/// The logarithm of a product of nibbles.
#[inline]
#[target_feature(enable = "avx2")]
fn log_product(a: Vector, b: Vector) -> Vector {
    let sum = _mm256_adds_epu8(look_up(LOGS, a), look_up(LOGS, b));
    _mm256_min_epu8(sum, _mm256_sub_epi8(sum, _mm256_set1_epi8(15)))
}

/// Bytes. An operand comes as its two nibbles.
mod bits8 {
    use super::*;

    pub type Value = Vector;
    pub type Operand = [Vector; 2];
    pub use std::arch::x86_64::_mm256_xor_si256 as add;

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn add_operands(a: &Operand, b: &Operand) -> Operand {
        [add(a[0], b[0]), add(a[1], b[1])]
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn multiply(&[a0, a1]: &Operand, &[b0, b1]: &Operand) -> Value {
        let low = look_up(const { powers(17) }, log_product(a0, b0));
        let high = look_up(const { powers(8) }, log_product(a1, b1));
        let middle = look_up(const { powers(16) }, log_product(add(a0, a1), add(b0, b1)));
        add(add(low, high), middle)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn times_top(value: Value) -> Value {
        let [low, high] = nibbles(value);
        add(
            look_up(const { multiples(128) }, low),
            look_up(const { multiples(portable(128, 16)) }, high),
        )
    }
}

extension!(bits16 over bits8, "avx2");
extension!(bits32 over bits16, "avx2");
extension!(bits64 over bits32, "avx2");

#[target_feature(enable = "avx2")]
fn multiply(values: &mut [Block], factors: &[Block]) {
    for (values, factors) in values.iter_mut().zip(factors) {
        let operand = |block| split(block, |bytes| nibbles(bytes));
        *values = join(bits64::multiply(&operand(values), &operand(factors)), |bytes| bytes);
    }
}

//! 32 products at once, by shuffles that look up the logarithms of nibbles.
//!
//! The nimbers below 16 are a field, and a shuffle looks up 32 nibbles in a table of 16 bytes. So
//! nibbles multiply by adding logarithms. Bytes are one more step of the method in `tower`, whose
//! constant factors are folded into the tables of powers.

use std::arch::x86_64::*;

use crate::nimber::basis::portable;
use crate::nimber::planes::bits256::{join, split, Block, Vector};
use crate::nimber::tower::{extension, flatten, nest, BYTE_TOP};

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

/// The 16 bytes that a shuffle looks up, from the low end.
type Table = u128;

/// The nibbles other than 0 are the powers of `GENERATOR`, and there are `ORDER` of them.
const GENERATOR: u64 = 4;
const ORDER: u32 = 15;

/// A byte is its low nibble plus `UNIT` times its high one, and `UNIT`² is `UNIT + NIBBLE_TOP`.
const UNIT: u64 = 16;
const NIBBLE_TOP: u64 = 8;

/// `factor` times each power of the generator.
const fn powers(factor: u64) -> Table {
    let mut table = 0;
    let mut power = factor;
    let mut log = 0;
    while log < ORDER {
        table |= (power as Table) << (8 * log);
        power = portable(power, GENERATOR);
        log += 1;
    }
    table
}

/// The logarithm of 0 keeps its top bit through a product, so that a shuffle gives 0 for it.
const LOG_OF_ZERO: Table = 0xff;

/// The logarithm of each nibble.
const LOGS: Table = {
    let mut table = LOG_OF_ZERO;
    let mut log = 0;
    while log < ORDER {
        let power = (powers(1) >> (8 * log)) as u8;
        table |= (log as Table) << (8 * power);
        log += 1;
    }
    table
};

/// `factor` times each nibble.
const fn multiples(factor: u64) -> Table {
    let mut table = 0;
    let mut nibble = 0;
    while nibble < 16 {
        table |= (portable(factor, nibble) as Table) << (8 * nibble);
        nibble += 1;
    }
    table
}

#[inline]
#[target_feature(enable = "avx2")]
fn look_up(table: Table, indices: Vector) -> Vector {
    let high = (table >> 64) as i64;
    let low = table as i64;
    _mm256_shuffle_epi8(_mm256_set_epi64x(high, low, high, low), indices)
}

/// The low and the high nibble of each byte.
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
    // A sum below the order wraps round, so the minimum is the remainder.
    _mm256_min_epu8(sum, _mm256_sub_epi8(sum, _mm256_set1_epi8(ORDER as i8)))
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
        let low = look_up(const { powers(UNIT + 1) }, log_product(a0, b0));
        let high = look_up(const { powers(NIBBLE_TOP) }, log_product(a1, b1));
        let middle = look_up(const { powers(UNIT) }, log_product(add(a0, a1), add(b0, b1)));
        add(add(low, high), middle)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn times_top(value: Value) -> Value {
        let [low, high] = nibbles(value);
        let low = look_up(const { multiples(BYTE_TOP) }, low);
        let high = look_up(const { multiples(portable(BYTE_TOP, UNIT)) }, high);
        add(low, high)
    }
}

extension!(bits16 over bits8, "avx2");
extension!(bits32 over bits16, "avx2");
extension!(bits64 over bits32, "avx2");

/// The nibbles of each of a block's planes.
#[inline]
#[target_feature(enable = "avx2")]
fn operand(block: &Block) -> bits64::Operand {
    let planes = split(block);
    let mut operands = [[_mm256_setzero_si256(); 2]; 8];
    for at in 0..8 {
        operands[at] = nibbles(planes[at]);
    }
    nest(operands)
}

#[target_feature(enable = "avx2")]
fn multiply(values: &mut [Block], factors: &[Block]) {
    for (values, factors) in values.iter_mut().zip(factors) {
        let products = bits64::multiply(&operand(values), &operand(factors));
        *values = join(flatten(products));
    }
}

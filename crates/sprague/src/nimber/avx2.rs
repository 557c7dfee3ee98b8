//! 32 products at once. Each vector holds the same byte of every nimber, Karatsuba's method goes
//! down the tower of subfields to single nibbles, and shuffles look up their logarithms.

use std::arch::x86_64::*;

use crate::nimber::basis::portable;
use crate::nimber::Nimber;

type Vector = __m256i;
pub(super) type Block = [Nimber; 32];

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
    pub fn add_operands(a: Operand, b: Operand) -> Operand {
        [add(a[0], b[0]), add(a[1], b[1])]
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn multiply([a0, a1]: Operand, [b0, b1]: Operand) -> Value {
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

/// The field above `$half`, whose new unit F has F² = F + the top bit of `$half`.
macro_rules! extension {
    ($name:ident over $half:ident) => {
        // The largest field is no other's half, and so leaves some of this unused.
        #[allow(dead_code)]
        mod $name {
            use super::$half as half;

            pub type Value = [half::Value; 2];
            pub type Operand = [half::Operand; 2];

            #[inline]
            #[target_feature(enable = "avx2")]
            pub fn add(a: Value, b: Value) -> Value {
                [half::add(a[0], b[0]), half::add(a[1], b[1])]
            }

            #[inline]
            #[target_feature(enable = "avx2")]
            pub fn add_operands(a: Operand, b: Operand) -> Operand {
                [half::add_operands(a[0], b[0]), half::add_operands(a[1], b[1])]
            }

            #[inline]
            #[target_feature(enable = "avx2")]
            pub fn multiply([a0, a1]: Operand, [b0, b1]: Operand) -> Value {
                let (low, high) = (half::multiply(a0, b0), half::multiply(a1, b1));
                let middle = half::multiply(half::add_operands(a0, a1), half::add_operands(b0, b1));
                [half::add(low, half::times_top(high)), half::add(low, middle)]
            }

            #[inline]
            #[target_feature(enable = "avx2")]
            pub fn times_top([low, high]: Value) -> Value {
                [half::times_top(half::times_top(high)), half::times_top(half::add(low, high))]
            }
        }
    };
}

extension!(bits16 over bits8);
extension!(bits32 over bits16);
extension!(bits64 over bits32);

/// A perfect shuffle of the 128 bytes in each half of the vectors, which rotates the 7 bits of a
/// byte's address by one. Four gather the nimbers' bytes, and three more put them back.
#[inline]
#[target_feature(enable = "avx2")]
fn shuffle<const TIMES: usize>(mut vectors: [Vector; 8]) -> [Vector; 8] {
    for _ in 0..TIMES {
        let old = vectors;
        for at in 0..4 {
            vectors[2 * at] = _mm256_unpacklo_epi8(old[at], old[at + 4]);
            vectors[2 * at + 1] = _mm256_unpackhi_epi8(old[at], old[at + 4]);
        }
    }
    vectors
}

#[inline]
#[target_feature(enable = "avx2")]
#[allow(unsafe_code)]
fn operand(block: &Block) -> bits64::Operand {
    // SAFETY: both types are 256 bytes of plain integers.
    let bytes = shuffle::<4>(unsafe { std::mem::transmute::<Block, [Vector; 8]>(*block) });
    let pair = |at: usize| [nibbles(bytes[at]), nibbles(bytes[at + 1])];
    [[pair(0), pair(2)], [pair(4), pair(6)]]
}

#[target_feature(enable = "avx2")]
#[allow(unsafe_code)]
fn multiply(values: &mut [Block], factors: &[Block]) {
    for (values, factors) in values.iter_mut().zip(factors) {
        let [[[a, b], [c, d]], [[e, f], [g, h]]] =
            bits64::multiply(operand(values), operand(factors));
        // SAFETY: both types are 256 bytes of plain integers.
        *values = unsafe {
            std::mem::transmute::<[Vector; 8], Block>(shuffle::<3>([a, b, c, d, e, f, g, h]))
        };
    }
}

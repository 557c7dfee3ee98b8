//! What the vector back ends share: 32 nimbers as a vector for each byte, and Karatsuba's method
//! down the tower of subfields to those bytes.

use std::arch::x86_64::*;

use crate::nimber::Nimber;

pub(super) type Vector = __m256i;
pub(super) type Block = [Nimber; 32];

/// The field above `$half`, whose new unit F has F² = F + the top bit of `$half`.
macro_rules! extension {
    ($name:ident over $half:ident, $features:literal) => {
        // The largest field is no other's half, and so leaves some of this unused.
        #[allow(dead_code)]
        mod $name {
            use super::$half as half;

            pub type Value = [half::Value; 2];
            pub type Operand = [half::Operand; 2];

            #[inline]
            #[target_feature(enable = $features)]
            pub fn add(a: Value, b: Value) -> Value {
                [half::add(a[0], b[0]), half::add(a[1], b[1])]
            }

            #[inline]
            #[target_feature(enable = $features)]
            pub fn add_operands(a: &Operand, b: &Operand) -> Operand {
                [half::add_operands(&a[0], &b[0]), half::add_operands(&a[1], &b[1])]
            }

            #[inline]
            #[target_feature(enable = $features)]
            pub fn multiply([a0, a1]: &Operand, [b0, b1]: &Operand) -> Value {
                let (low, high) = (half::multiply(a0, b0), half::multiply(a1, b1));
                let middle =
                    half::multiply(&half::add_operands(a0, a1), &half::add_operands(b0, b1));
                [half::add(low, half::times_top(high)), half::add(low, middle)]
            }

            #[inline]
            #[target_feature(enable = $features)]
            pub fn times_top([low, high]: Value) -> Value {
                [half::times_top(half::times_top(high)), half::times_top(half::add(low, high))]
            }
        }
    };
}

pub(super) use extension;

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
pub(super) fn split<O>(block: &Block, operand: impl Fn(Vector) -> O) -> [[[O; 2]; 2]; 2] {
    // SAFETY: both types are 256 bytes of plain integers.
    let bytes = shuffle::<4>(unsafe { std::mem::transmute::<Block, [Vector; 8]>(*block) });
    let pair = |at: usize| [operand(bytes[at]), operand(bytes[at + 1])];
    [[pair(0), pair(2)], [pair(4), pair(6)]]
}

#[inline]
#[target_feature(enable = "avx2")]
#[allow(unsafe_code)]
pub(super) fn join(planes: [[[Vector; 2]; 2]; 2], byte: impl Fn(Vector) -> Vector) -> Block {
    let [[[a, b], [c, d]], [[e, f], [g, h]]] = planes;
    let bytes = [byte(a), byte(b), byte(c), byte(d), byte(e), byte(f), byte(g), byte(h)];
    // SAFETY: both types are 256 bytes of plain integers.
    unsafe { std::mem::transmute::<[Vector; 8], Block>(shuffle::<3>(bytes)) }
}

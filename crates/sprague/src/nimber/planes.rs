//! What the vector back ends share: Karatsuba's method down the tower of subfields, to bytes.
//!
//! A block of 32 nimbers is held as 8 *planes*, each a vector with the same byte of every nimber.
//!
//! A nimber of 2n bits is a0 + a1 F, where F = 2^n and the halves lie in the field of n bits. With
//! T for that field's *top* bit, F² = F + T. So three products of halves are enough:
//!
//! ```text
//! low = a0 b0     high = a1 b1     middle = (a0 + a1)(b0 + b1)
//! (a0 + a1 F)(b0 + b1 F) = (low + T high) + (low + middle) F
//! ```
//!
//! Each field is a module with the same items. Its `Operand` is a factor in the form that the back
//! end multiplies fastest, and its `Value` is a product. A back end writes the module for bytes,
//! and `extension!` writes the others. It is a macro so that each gets the back end's features.

use std::arch::x86_64::*;

use crate::nimber::field::Nimber;

pub(super) type Vector = __m256i;
pub(super) type Block = [Nimber; 32];

pub(super) const BYTE_TOP: u64 = 0x80;

/// The field with twice the bits of `$half`.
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
                let low = half::multiply(a0, b0);
                let high = half::multiply(a1, b1);
                let middle =
                    half::multiply(&half::add_operands(a0, a1), &half::add_operands(b0, b1));
                [half::add(low, half::times_top(high)), half::add(low, middle)]
            }

            /// This field's top bit is T F, and (a0 + a1 F) T F = T² a1 + T (a0 + a1) F.
            #[inline]
            #[target_feature(enable = $features)]
            pub fn times_top([low, high]: Value) -> Value {
                [half::times_top(half::times_top(high)), half::times_top(half::add(low, high))]
            }
        }
    };
}

pub(super) use extension;

/// Four shuffles gather the nimbers' bytes into planes, and three more complete the rotation.
const TO_PLANES: usize = 4;
const FROM_PLANES: usize = 3;

/// A perfect shuffle of the 128 bytes in each half of the vectors, which rotates the 7 bits of a
/// byte's address by one.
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

/// A block's planes, each made an `operand`, and nested as the tower's halves are.
#[inline]
#[target_feature(enable = "avx2")]
#[allow(unsafe_code)]
pub(super) fn split<O>(block: &Block, operand: impl Fn(Vector) -> O) -> [[[O; 2]; 2]; 2] {
    // SAFETY: both types are 256 bytes of plain integers.
    let vectors = unsafe { std::mem::transmute::<Block, [Vector; 8]>(*block) };
    let bytes = shuffle::<TO_PLANES>(vectors);
    let pair = |at: usize| [operand(bytes[at]), operand(bytes[at + 1])];
    [[pair(0), pair(2)], [pair(4), pair(6)]]
}

/// The block that has these planes, once `byte` has turned each back into nimbers.
#[inline]
#[target_feature(enable = "avx2")]
#[allow(unsafe_code)]
pub(super) fn join(planes: [[[Vector; 2]; 2]; 2], byte: impl Fn(Vector) -> Vector) -> Block {
    let [[[a, b], [c, d]], [[e, f], [g, h]]] = planes;
    let bytes = [byte(a), byte(b), byte(c), byte(d), byte(e), byte(f), byte(g), byte(h)];
    // SAFETY: both types are 256 bytes of plain integers.
    unsafe { std::mem::transmute::<[Vector; 8], Block>(shuffle::<FROM_PLANES>(bytes)) }
}

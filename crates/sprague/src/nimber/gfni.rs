//! 32 products at once, with each byte moved into the field that GFNI multiplies in.
//!
//! The nimbers below 256 and GFNI's polynomials are both fields of 256 elements. Sending x to a
//! nimber that is a root of GFNI's modulus is an isomorphism. It is linear, so one instruction
//! applies it, or its inverse, to 32 bytes.

use std::arch::x86_64::*;

use crate::nimber::basis::portable;
use crate::nimber::planes::{extension, join, split, Block, Vector, BYTE_TOP};

/// It exists only where the processor has GFNI and AVX2.
#[derive(Clone, Copy)]
pub(super) struct Gfni(());

impl Gfni {
    pub(super) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("gfni") && is_x86_feature_detected!("avx2")).then_some(Gfni(()))
    }

    #[allow(unsafe_code)]
    pub(super) fn multiply(self, values: &mut [Block], factors: &[Block]) {
        // SAFETY: `self` shows that the processor has the features.
        unsafe { multiply(values, factors) }
    }
}

/// The nimber that a polynomial is at `x`.
const fn evaluate(polynomial: u64, x: u64) -> u64 {
    if polynomial == 0 {
        return 0;
    }
    portable(evaluate(polynomial >> 1, x), x) ^ (polynomial & 1)
}

/// GFNI's modulus, x^8 + x^4 + x^3 + x + 1.
const MODULUS: u64 = 0x11b;

/// A root of the modulus among the nimbers. Those below 16 are too small a field to hold one.
const ROOT: u64 = {
    let mut x = 16;
    while evaluate(MODULUS, x) != 0 {
        x += 1;
    }
    x
};

/// GFNI's byte for each nimber below 256.
const BYTES: [u8; 256] = {
    let mut bytes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        bytes[evaluate(byte, ROOT) as usize] = byte as u8;
        byte += 1;
    }
    bytes
};

enum Towards {
    Gfni,
    Nimbers,
}

/// The isomorphism as a matrix. The instruction makes bit i of its result from byte 7 - i of it.
const fn matrix(towards: Towards) -> i64 {
    let mut matrix = 0;
    let mut at = 0;
    while at < 64 {
        let row = at / 8;
        let column = at % 8;
        let image = match towards {
            Towards::Gfni => BYTES[1 << column] as u64,
            Towards::Nimbers => evaluate(1 << column, ROOT),
        };
        matrix |= ((image >> (7 - row)) & 1) << at;
        at += 1;
    }
    matrix as i64
}

const TO_GFNI: i64 = matrix(Towards::Gfni);
const TO_NIMBERS: i64 = matrix(Towards::Nimbers);

#[inline]
#[target_feature(enable = "gfni,avx2")]
fn convert(bytes: Vector, matrix: i64) -> Vector {
    _mm256_gf2p8affine_epi64_epi8::<0>(bytes, _mm256_set1_epi64x(matrix))
}

/// Bytes, in GFNI's field.
mod bits8 {
    use super::*;

    pub type Value = Vector;
    pub type Operand = Vector;
    pub use std::arch::x86_64::_mm256_xor_si256 as add;

    #[inline]
    #[target_feature(enable = "gfni,avx2")]
    pub fn add_operands(a: &Operand, b: &Operand) -> Operand {
        add(*a, *b)
    }

    #[inline]
    #[target_feature(enable = "gfni,avx2")]
    pub fn multiply(a: &Operand, b: &Operand) -> Value {
        _mm256_gf2p8mul_epi8(*a, *b)
    }

    #[inline]
    #[target_feature(enable = "gfni,avx2")]
    pub fn times_top(value: Value) -> Value {
        multiply(&value, &_mm256_set1_epi8(BYTES[BYTE_TOP as usize] as i8))
    }
}

extension!(bits16 over bits8, "gfni,avx2");
extension!(bits32 over bits16, "gfni,avx2");
extension!(bits64 over bits32, "gfni,avx2");

#[target_feature(enable = "gfni,avx2")]
fn multiply(values: &mut [Block], factors: &[Block]) {
    for (values, factors) in values.iter_mut().zip(factors) {
        let operand = |block| split(block, |bytes| convert(bytes, TO_GFNI));
        let products = bits64::multiply(&operand(values), &operand(factors));
        *values = join(products, |bytes| convert(bytes, TO_NIMBERS));
    }
}

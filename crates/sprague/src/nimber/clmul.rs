//! Products by the processor's carry-less multiplication.

use std::arch::x86_64::*;

use crate::nimber::basis::{reduce, NIMBER, POLYNOMIAL};

/// Which halves of its two operands the instruction multiplies.
const LOW_BY_LOW: i32 = 0;
const HIGH_BY_LOW: i32 = 1;

/// It exists only where the processor has PCLMULQDQ and SSE 4.1.
#[derive(Clone, Copy)]
pub(super) struct Clmul(());

#[allow(unsafe_code)]
impl Clmul {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        let is_present =
            is_x86_feature_detected!("pclmulqdq") && is_x86_feature_detected!("sse4.1");
        is_present.then_some(Clmul(()))
    }

    #[inline]
    pub(super) fn nimbers(self, a: u64, b: u64) -> u64 {
        // SAFETY: `self` shows that the processor has the features.
        unsafe { nimbers(a, b) }
    }

    #[inline]
    pub(super) fn polynomials(self, a: u64, b: u64) -> u64 {
        // SAFETY: as above.
        unsafe { polynomials(a, b) }
    }
}

#[target_feature(enable = "pclmulqdq,sse4.1")]
fn nimbers(a: u64, b: u64) -> u64 {
    let product = product(POLYNOMIAL.of_word(a), POLYNOMIAL.of_word(b));
    // This is `NIMBER.of_word`, with each byte taken straight from the vector.
    macro_rules! images {
        ($($byte:literal)*) => {
            $(NIMBER.0[$byte][_mm_extract_epi8::<$byte>(product) as usize])^*
        };
    }
    images!(0 1 2 3 4 5 6 7)
}

#[target_feature(enable = "pclmulqdq,sse4.1")]
fn polynomials(a: u64, b: u64) -> u64 {
    _mm_cvtsi128_si64(product(a, b)) as u64
}

/// The reduced product, in the low half.
#[inline]
#[target_feature(enable = "pclmulqdq,sse4.1")]
fn product(a: u64, b: u64) -> __m128i {
    let a = _mm_cvtsi64_si128(a as i64);
    let b = _mm_cvtsi64_si128(b as i64);
    let wide = _mm_clmulepi64_si128::<LOW_BY_LOW>(a, b);
    // Multiplying the high half by x^64 leaves a few high bits, and doing so again leaves none.
    let x_to_the_64 = _mm_cvtsi64_si128(reduce(0, 1) as i64);
    let once = _mm_clmulepi64_si128::<HIGH_BY_LOW>(wide, x_to_the_64);
    let twice = _mm_clmulepi64_si128::<HIGH_BY_LOW>(once, x_to_the_64);
    _mm_xor_si128(_mm_xor_si128(wide, once), twice)
}

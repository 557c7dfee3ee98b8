//! Products by the processor's carry-less multiplication.

use std::arch::x86_64::*;

use crate::nimber::basis::{reduce, NIMBER, POLYNOMIAL};

/// It exists only where the processor has PCLMULQDQ and SSE 4.1.
#[derive(Clone, Copy)]
pub(super) struct Clmul(());

#[allow(unsafe_code)]
impl Clmul {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("pclmulqdq") && is_x86_feature_detected!("sse4.1"))
            .then_some(Clmul(()))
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
    macro_rules! images {
        ($($byte:literal)*) => { $(NIMBER.0[$byte][_mm_extract_epi8::<$byte>(product) as usize])^* };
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
    let wide = _mm_clmulepi64_si128::<0>(_mm_cvtsi64_si128(a as i64), _mm_cvtsi64_si128(b as i64));
    let fold = |high| _mm_clmulepi64_si128::<1>(high, _mm_cvtsi64_si128(reduce(0, 1) as i64));
    _mm_xor_si128(_mm_xor_si128(wide, fold(wide)), fold(fold(wide)))
}

//! Products by the processor's carry-less multiplication.

use std::arch::x86_64::*;

use crate::nimber::basis::{reduce, NIMBER, POLYNOMIAL};

/// It exists only where the processor has PCLMULQDQ.
#[derive(Clone, Copy)]
pub(super) struct Clmul(());

#[allow(unsafe_code)]
impl Clmul {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("pclmulqdq").then_some(Clmul(()))
    }

    #[inline]
    pub(super) fn nimbers(self, a: u64, b: u64) -> u64 {
        // SAFETY: `self` shows that the processor has the feature.
        unsafe { nimbers(a, b) }
    }

    #[inline]
    pub(super) fn polynomials(self, a: u64, b: u64) -> u64 {
        // SAFETY: as above.
        unsafe { polynomials(a, b) }
    }
}

#[target_feature(enable = "pclmulqdq")]
fn nimbers(a: u64, b: u64) -> u64 {
    NIMBER.of_word(polynomials(POLYNOMIAL.of_word(a), POLYNOMIAL.of_word(b)))
}

#[inline]
#[target_feature(enable = "pclmulqdq")]
fn polynomials(a: u64, b: u64) -> u64 {
    let wide = _mm_clmulepi64_si128::<0>(_mm_cvtsi64_si128(a as i64), _mm_cvtsi64_si128(b as i64));
    let high = _mm_unpackhi_epi64(wide, wide);
    reduce(_mm_cvtsi128_si64(wide) as u64, _mm_cvtsi128_si64(high) as u64)
}

//! Products of a block at once, with each byte moved into the field that GFNI multiplies in.
//!
//! Karatsuba's method needs 27 products of bytes for a nimber. Changing basis to multiply
//! carry-lessly would cost far more: each of its three changes is 64 of GFNI's 8-bit matrices.

use crate::nimber::bytes::{BYTES, TO_GFNI, TO_NIMBERS};
use crate::nimber::tower::{extension, flatten, nest, BYTE_TOP};
use crate::prefetch::prefetch;

/// The products outrun the processor's own prefetching, so the loop asks for nimbers this far
/// ahead.
const AHEAD: usize = 256;
const NIMBERS_PER_LINE: usize = 8;

/// The back end for one `$width` of vector, in a module that imports its planes and instructions.
macro_rules! back_end {
    ($width:tt, $features:literal) => {
        /// It exists only where the processor has the features.
        #[derive(Clone, Copy)]
        pub struct Gfni(());

        impl Gfni {
            pub fn detect() -> Option<Self> {
                let is_present = is_x86_feature_detected!("gfni") && is_x86_feature_detected!($width);
                is_present.then_some(Gfni(()))
            }

            #[allow(unsafe_code)]
            pub fn multiply(self, values: &mut [Block], factors: &[Block]) {
                // SAFETY: `self` shows that the processor has the features.
                unsafe { multiply(values, factors) }
            }
        }

        /// Bytes, in GFNI's field.
        mod bits8 {
            use super::*;

            pub type Value = Vector;
            pub type Operand = Vector;
            pub(super) use super::xor as add;

            #[inline]
            #[target_feature(enable = $features)]
            pub fn add_operands(a: &Operand, b: &Operand) -> Operand {
                add(*a, *b)
            }

            #[inline]
            #[target_feature(enable = $features)]
            pub fn multiply(a: &Operand, b: &Operand) -> Value {
                multiply_bytes(*a, *b)
            }

            #[inline]
            #[target_feature(enable = $features)]
            pub fn times_top(value: Value) -> Value {
                multiply_bytes(value, splat(i64::from_ne_bytes([BYTES[BYTE_TOP as usize]; 8])))
            }
        }

        extension!(bits16 over bits8, $features);
        extension!(bits32 over bits16, $features);
        extension!(bits64 over bits32, $features);

        /// Applies a `matrix` to each byte. A closure passed to `split` would not be inlined,
        /// since that has fewer features, and the calls would take half the time.
        #[inline]
        #[target_feature(enable = $features)]
        fn convert(mut planes: [Vector; 8], matrix: i64) -> [Vector; 8] {
            for plane in &mut planes {
                *plane = affine::<0>(*plane, splat(matrix));
            }
            planes
        }

        #[target_feature(enable = $features)]
        fn multiply(values: &mut [Block], factors: &[Block]) {
            for (values, factors) in values.iter_mut().zip(factors) {
                for at in (0..values.len()).step_by(NIMBERS_PER_LINE) {
                    prefetch(values, at + AHEAD);
                    prefetch(factors, at + AHEAD);
                }
                let a = nest(convert(split(values), TO_GFNI));
                let b = nest(convert(split(factors), TO_GFNI));
                let products = flatten(bits64::multiply(&a, &b));
                *values = join(convert(products, TO_NIMBERS));
            }
        }
    };
}

pub(super) mod bits256 {
    use std::arch::x86_64::{
        _mm256_gf2p8affine_epi64_epi8 as affine, _mm256_gf2p8mul_epi8 as multiply_bytes,
        _mm256_set1_epi64x as splat, _mm256_xor_si256 as xor,
    };

    use super::*;
    use crate::nimber::planes::bits256::*;

    back_end!("avx2", "gfni,avx2");
}

pub(super) mod bits512 {
    use std::arch::x86_64::{
        _mm512_gf2p8affine_epi64_epi8 as affine, _mm512_gf2p8mul_epi8 as multiply_bytes,
        _mm512_set1_epi64 as splat, _mm512_xor_si512 as xor,
    };

    use super::*;
    use crate::nimber::planes::bits512::*;

    back_end!("avx512bw", "gfni,avx512bw");
}

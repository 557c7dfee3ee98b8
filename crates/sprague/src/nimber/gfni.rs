//! Products of a block at once, with each byte moved into the field that GFNI multiplies in.
//!
//! Karatsuba's method needs 27 products of bytes for a nimber. Changing basis to multiply
//! carry-lessly would cost far more: each of its three changes is 64 of GFNI's 8-bit matrices.

/// The products outrun the processor's own prefetching, so the loop asks for nimbers this far
/// ahead.
const AHEAD: usize = 256;
const NIMBERS_PER_LINE: usize = 8;

/// The back end `$name`, from the planes of one width and the instructions for that width.
macro_rules! back_end {
    ($name:ident in $module:ident, $planes:ident, [$($feature:tt),*], $features:literal,
     $affine:ident, $multiply:ident, $xor:ident, $splat:ident) => {
        pub(super) use $module::$name;

        mod $module {
            use std::arch::x86_64::*;

            use crate::nimber::bytes::{BYTES, TO_GFNI, TO_NIMBERS};
            use crate::nimber::gfni::{AHEAD, NIMBERS_PER_LINE};
            use crate::nimber::planes::$planes::{join, split, Block, Vector};
            use crate::nimber::tower::{extension, flatten, nest, BYTE_TOP};
            use crate::prefetch::prefetch;

            /// It exists only where the processor has the features.
            #[derive(Clone, Copy)]
            pub struct $name(());

            impl $name {
                pub fn detect() -> Option<Self> {
                    let is_present = $(is_x86_feature_detected!($feature))&&*;
                    is_present.then_some($name(()))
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
                pub use std::arch::x86_64::$xor as add;

                #[inline]
                #[target_feature(enable = $features)]
                pub fn add_operands(a: &Operand, b: &Operand) -> Operand {
                    add(*a, *b)
                }

                #[inline]
                #[target_feature(enable = $features)]
                pub fn multiply(a: &Operand, b: &Operand) -> Value {
                    $multiply(*a, *b)
                }

                #[inline]
                #[target_feature(enable = $features)]
                pub fn times_top(value: Value) -> Value {
                    $multiply(value, $splat(i64::from_ne_bytes([BYTES[BYTE_TOP as usize]; 8])))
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
                    *plane = $affine::<0>(*plane, $splat(matrix));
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
        }
    };
}

back_end!(
    Gfni256 in narrow, bits256, ["gfni", "avx2"], "gfni,avx2",
    _mm256_gf2p8affine_epi64_epi8, _mm256_gf2p8mul_epi8, _mm256_xor_si256, _mm256_set1_epi64x
);
back_end!(
    Gfni512 in wide, bits512, ["gfni", "avx512bw"], "gfni,avx512bw",
    _mm512_gf2p8affine_epi64_epi8, _mm512_gf2p8mul_epi8, _mm512_xor_si512, _mm512_set1_epi64
);

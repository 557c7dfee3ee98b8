//! A block of nimbers as 8 *planes*, each a vector with the same byte of every nimber.

use crate::nimber::field::Nimber;

/// Four shuffles gather the nimbers' bytes into planes, and three more complete the rotation.
const TO_PLANES: usize = 4;
const FROM_PLANES: usize = 3;

/// The items for one width of vector, from its instructions that interleave bytes.
macro_rules! planes {
    ($vector:ident, $features:literal, $low:ident, $high:ident) => {
        use std::arch::x86_64::*;
        use std::mem::transmute;

        use super::*;

        pub type Vector = $vector;
        pub type Block = [Nimber; size_of::<Vector>()];

        /// A perfect shuffle of the 128 bytes in each 128-bit lane of the vectors, which
        /// rotates the 7 bits of a byte's address by one.
        #[inline]
        #[target_feature(enable = $features)]
        fn shuffle<const TIMES: usize>(mut vectors: [Vector; 8]) -> [Vector; 8] {
            for _ in 0..TIMES {
                let old = vectors;
                for at in 0..4 {
                    vectors[2 * at] = $low(old[at], old[at + 4]);
                    vectors[2 * at + 1] = $high(old[at], old[at + 4]);
                }
            }
            vectors
        }

        /// A block's planes, from the lowest byte up.
        #[inline]
        #[target_feature(enable = $features)]
        #[allow(unsafe_code)]
        pub fn split(block: &Block) -> [Vector; 8] {
            // SAFETY: both types are plain integers, of the same size.
            shuffle::<TO_PLANES>(unsafe { transmute::<Block, [Vector; 8]>(*block) })
        }

        /// The block that has these planes.
        #[inline]
        #[target_feature(enable = $features)]
        #[allow(unsafe_code)]
        pub fn join(planes: [Vector; 8]) -> Block {
            // SAFETY: both types are plain integers, of the same size.
            unsafe { transmute::<[Vector; 8], Block>(shuffle::<FROM_PLANES>(planes)) }
        }
    };
}

pub(super) mod bits256 {
    planes!(__m256i, "avx2", _mm256_unpacklo_epi8, _mm256_unpackhi_epi8);
}

pub(super) mod bits512 {
    planes!(__m512i, "avx512bw", _mm512_unpacklo_epi8, _mm512_unpackhi_epi8);
}

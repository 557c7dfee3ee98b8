//! Loops that the compiler turns into vector code, and the choice of that code at run time.

use std::ops::Range;

use crate::octal::values::Value;

/// Runs `work`, compiled for AVX2 where the processor has it. All that it calls must be inlined to
/// gain from that; the same source is the portable twin.
#[inline(always)]
pub(super) fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(target_arch = "x86_64", not(sprague_portable)))]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
    {
        #[target_feature(enable = "avx2,bmi1,bmi2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[allow(unsafe_code)]
        // SAFETY: the processor has the features.
        return unsafe { with_avx2(work) };
    }
    work()
}

const STRIDE: usize = 64;

/// Finds a split of `size` with the value `wanted`, among those whose one part is in `parts`.
#[inline(never)]
pub(super) fn find_split<V: Value>(
    values: &[V],
    size: usize,
    parts: Range<usize>,
    wanted: usize,
) -> Option<usize> {
    let wanted = V::try_from(wanted as u32).ok().filter(|_| !parts.is_empty())?;
    let (lower, upper) =
        (&values[parts.clone()], &values[size + 1 - parts.end..size + 1 - parts.start]);
    let passed = vectorised(
        #[inline(always)]
        || {
            let mut passed = 0;
            for (lower, upper) in lower
                .as_chunks::<STRIDE>()
                .0
                .iter()
                .zip(upper.as_rchunks::<STRIDE>().1.iter().rev())
            {
                let mut is_found = false;
                for at in 0..STRIDE {
                    is_found |= lower[at] ^ upper[STRIDE - 1 - at] == wanted;
                }
                if is_found {
                    break;
                }
                passed += STRIDE;
            }
            passed
        },
    );
    (parts.start + passed..parts.end).find(|&part| values[part] ^ values[size - part] == wanted)
}

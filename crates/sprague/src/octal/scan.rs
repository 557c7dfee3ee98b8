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

/// The values of `parts`, and of the other parts of those splits of `size`, which run backwards.
#[inline(always)]
pub(super) fn part_values<'a, V>(
    values: &'a [V],
    size: usize,
    parts: &Range<usize>,
) -> (&'a [V], &'a [V]) {
    (&values[parts.clone()], &values[size + 1 - parts.end..size + 1 - parts.start])
}

/// A search compares this many splits before it looks whether one matched.
const STRIDE: usize = 64;

/// Finds a split of `size` with the value `wanted`, among those whose one part is in `parts`.
#[inline(never)]
pub(super) fn find_split<V: Value>(
    values: &[V],
    size: usize,
    parts: Range<usize>,
    wanted: usize,
) -> Option<usize> {
    if parts.is_empty() {
        return None;
    }
    let wanted = V::try_from(wanted as u32).ok()?;
    let (lower, upper) = part_values(values, size, &parts);
    let passed = vectorised(
        #[inline(always)]
        || {
            let (lowers, _) = lower.as_chunks::<STRIDE>();
            let (_, uppers) = upper.as_rchunks::<STRIDE>();
            let mut passed = 0;
            for (lower, upper) in lowers.iter().zip(uppers.iter().rev()) {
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

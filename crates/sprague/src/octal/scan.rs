//! Loops that the compiler turns into vector code.

use std::ops::Range;

use crate::octal::back_end::BackEnd;
use crate::octal::values::Value;

/// The values of `parts`, and of the other parts of those splits of `size`, which run backwards.
#[inline(always)]
pub fn part_values<'a, V>(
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
pub fn find_split<V: Value>(
    back_end: BackEnd,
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
    let passed = back_end.run(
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
    let mut splits = lower[passed..].iter().zip(upper[..upper.len() - passed].iter().rev());
    Some(parts.start + passed + splits.position(|(&a, &b)| a ^ b == wanted)?)
}

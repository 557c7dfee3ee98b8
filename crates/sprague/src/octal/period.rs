//! Proofs of periodicity.

use crate::octal::rules::{Rules, TWO};
use crate::octal::values::Value;

/// A proved period.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period {
    /// The least period.
    pub length: u64,
    /// The first heap from which the values repeat.
    pub preperiod: u64,
}

/// The least shift that takes the last `window` values onto earlier ones. A rolling hash only
/// picks the shifts to compare.
fn least_shift<V: Value>(values: &[V], window: usize) -> Option<usize> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let (before, last) = values.split_at_checked(values.len().checked_sub(window)?)?;
    let (mut wanted, mut top) = (0u64, 1u64);
    for value in last.iter().rev() {
        (wanted, top) =
            (wanted.wrapping_mul(BASE).wrapping_add(value.index() as u64), top.wrapping_mul(BASE));
    }
    let mut hash = wanted;
    for (shift, (new, old)) in (1..).zip(before.iter().rev().zip(values.iter().rev())) {
        let change = (new.index() as u64).wrapping_sub(top.wrapping_mul(old.index() as u64));
        hash = hash.wrapping_mul(BASE).wrapping_add(change);
        if hash == wanted && values[before.len() - shift..][..window] == *last {
            return Some(shift);
        }
    }
    None
}

/// The period, if these values prove it. With t the largest take:
///
/// - Where no move splits, the t values before a heap above t decide its value, so it is enough
///   that t values in a row repeat. They start from heap 1, or from 0 in a subtraction game.
/// - Otherwise it is enough that G(n + p) = G(n) for n0 <= n < 2 n0 + p + t (Guy and Smith). The
///   proof shrinks a part by p and needs it to stay a heap, so n0 counts as at least 1.
/// - Neither covers Grundy's game.
pub(super) fn prove<V: Value>(rules: &Rules, values: &[V]) -> Option<Period> {
    let most = usize::try_from(rules.takes.last().map_or(1, |take| take.0))
        .ok()
        .filter(|_| !rules.is_unequal)?;
    let (heaps, splits) = (values.len(), rules.takes.iter().any(|take| take.1 & TWO != 0));
    let length = least_shift(values, if splits { heaps / 2 } else { most })?;
    let start = (0..heaps - length)
        .rfind(|&heap| values[heap] != values[heap + length])
        .map_or(0, |heap| heap + 1);
    let needed = (start.max(usize::from(!rules.is_subtraction())) + length)
        * (1 + usize::from(splits))
        + most;
    (heaps >= needed).then_some(Period { length: length as u64, preperiod: start as u64 })
}

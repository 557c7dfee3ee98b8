//! One pass that xors the pairs' gaps and checks the coins' order.

use crate::integer::Integer;

/// The xor of the gaps, and whether the coins are nonnegative and strictly increasing.
pub(super) fn xor<T: Integer>(coins: &[T]) -> (T, bool) {
    #[cfg(target_arch = "x86_64")]
    if size_of::<T>() <= size_of::<u64>() && std::arch::is_x86_feature_detected!("avx2") {
        #[allow(unsafe_code)]
        // SAFETY: the processor has AVX2, which is all that the kernel requires.
        return with_lone_coin(coins, |paired| unsafe { avx2::pairs(paired) });
    }
    with_lone_coin(coins, pairs)
}

/// Deals with a coin that has no partner, and leaves the rest to `pairs`.
fn with_lone_coin<T: Integer>(coins: &[T], pairs: impl Fn(&[T]) -> (T, bool)) -> (T, bool) {
    let Some(&first) = coins.first() else {
        return (T::ZERO, true);
    };
    let starts_well = first >= T::ZERO && coins.get(1).is_none_or(|&second| first < second);
    let lone_coins = coins.len() % 2;
    let (mut gaps, increasing) = pairs(&coins[lone_coins..]);
    if lone_coins == 1 {
        gaps = gaps ^ first;
    }
    (gaps, starts_well && increasing)
}

/// The xor of the gaps of an even number of coins, and whether the coins increase.
fn pairs<T: Integer>(paired: &[T]) -> (T, bool) {
    let mut xor = T::ZERO;
    let mut increasing = true;
    let mut previous = None;
    for &[left, right] in paired.as_chunks().0 {
        xor = xor ^ right.wrapping_sub(left).wrapping_sub(T::ONE);
        // `None` is below every cell, and `&` does not branch as `&&` may.
        increasing &= (previous < Some(left)) & (left < right);
        previous = Some(right);
    }
    (xor, increasing)
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;

    use crate::integer::Integer;
    use crate::prefetch::prefetch;

    const VECTOR_BYTES: usize = size_of::<__m256i>();

    /// Each turn of the loop reads this many vectors, which is two cache lines.
    const VECTORS_PER_TURN: usize = 4;
    const VECTORS_PER_LINE: usize = 2;
    const VECTORS_AHEAD: usize = 64;

    /// As [`super::pairs`], for cells of up to 64 bits. It may call negative cells out of order.
    #[target_feature(enable = "avx2")]
    pub(super) fn pairs<T: Integer>(paired: &[T]) -> (T, bool) {
        match paired.last() {
            // While no cell has its top bit set, the sign of a difference gives the order.
            Some(last) if !last.top_bit() => {
                lanes(paired, |left, _, difference| _mm256_andnot_si256(left, difference))
            }
            // Otherwise it takes the subtraction's borrow.
            _ => lanes(paired, |left, right, difference| {
                let same = _mm256_andnot_si256(_mm256_xor_si256(left, right), difference);
                _mm256_or_si256(_mm256_andnot_si256(left, right), same)
            }),
        }
    }

    /// Subtracts every coin's neighbour from it, so that loads are contiguous, and keeps the even
    /// lanes. `below` sets the top bit of a lane whose left coin is the lower.
    #[target_feature(enable = "avx2")]
    fn lanes<T: Integer>(
        paired: &[T],
        below: impl Fn(__m256i, __m256i, __m256i) -> __m256i,
    ) -> (T, bool) {
        let lanes = VECTOR_BYTES / size_of::<T>();
        let mut differences = _mm256_setzero_si256();
        let mut ordered = _mm256_set1_epi8(-1);
        let mut rest = paired;
        while rest.len() > VECTORS_PER_TURN * lanes {
            prefetch(rest, VECTORS_AHEAD * lanes);
            prefetch(rest, (VECTORS_AHEAD + VECTORS_PER_LINE) * lanes);
            for start in [0, lanes, 2 * lanes, 3 * lanes] {
                let left = load(&rest[start..]);
                let right = load(&rest[start + 1..]);
                let difference = match size_of::<T>() {
                    1 => _mm256_sub_epi8(left, right),
                    2 => _mm256_sub_epi16(left, right),
                    4 => _mm256_sub_epi32(left, right),
                    _ => _mm256_sub_epi64(left, right),
                };
                // A difference is its gap's complement, and an even number of those cancel.
                differences = _mm256_xor_si256(differences, difference);
                ordered = _mm256_and_si256(ordered, below(left, right, difference));
            }
            rest = &rest[VECTORS_PER_TURN * lanes..];
        }
        let (xor, increasing) = super::pairs(rest);
        let gaps = unpack::<T>(differences).step_by(2).fold(xor, |xor, gap| xor ^ gap);
        // The lanes compared as unsigned, which is right if they end on a nonnegative cell.
        let nonnegative = rest.first().is_none_or(|&cell| cell >= T::ZERO);
        let lanes_increase = unpack::<T>(ordered).all(|lane| lane.top_bit());
        (gaps, increasing && nonnegative && lanes_increase)
    }

    #[target_feature(enable = "avx2")]
    fn load<T: Integer>(cells: &[T]) -> __m256i {
        let cells = &cells[..VECTOR_BYTES / size_of::<T>()];
        // SAFETY: `cells` is 32 initialised bytes, and the load needs no alignment.
        unsafe { _mm256_loadu_si256(cells.as_ptr().cast()) }
    }

    fn unpack<T: Integer>(vector: __m256i) -> impl Iterator<Item = T> {
        // SAFETY: each lane lies inside `vector`, and any bits are a valid integer.
        (0..VECTOR_BYTES / size_of::<T>())
            .map(move |lane| unsafe { (&raw const vector).cast::<T>().add(lane).read() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coins::cells::check;

    fn back_ends_agree<T: Integer>(random: fn(&mut fastrand::Rng) -> T) {
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..3000 {
            let mut coins: Vec<T> = (0..round % 300).map(|_| random(&mut rng)).collect();
            coins.retain(|cell| *cell >= T::ZERO && (round % 2 == 0 || !cell.top_bit()));
            coins.sort();
            coins.dedup();
            if !coins.is_empty() && round % 3 > 0 {
                let index = rng.usize(..coins.len());
                let repeat = coins[index.saturating_sub(1)];
                coins[index] = if round % 3 == 1 { random(&mut rng) } else { repeat };
            }
            let expected = check(&coins).ok().map(|()| {
                coins.rchunks(2).fold(T::ZERO, |xor, pair| match *pair {
                    [left, right] => xor ^ (right - left - T::ONE),
                    _ => xor ^ pair[0],
                })
            });
            for (xor, sound) in [xor(&coins), with_lone_coin(&coins, pairs)] {
                assert_eq!(sound.then_some(xor), expected, "{coins:?}");
            }
        }
    }

    #[test]
    fn every_back_end_matches_the_plain_pairing_at_every_width() {
        macro_rules! widths {
            ($($type:ident)*) => { $(back_ends_agree(|rng| rng.$type(..));)* };
        }
        widths!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
    }
}

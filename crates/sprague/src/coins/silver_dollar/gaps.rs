//! The vector kernel: one pass that xors the pairs' gaps and checks the coins' order.

use crate::integer::Integer;

/// The xor of the gaps, and whether the coins are nonnegative and strictly increasing.
pub(super) fn xor<T: Integer>(coins: &[T]) -> (T, bool) {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2, which is all that `avx2` requires.
        #[allow(unsafe_code)]
        return unsafe { avx2(coins) };
    }
    portable(coins)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn avx2<T: Integer>(coins: &[T]) -> (T, bool) {
    portable(coins)
}

/// Always inlined, so that each caller compiles it for its own instruction set.
#[inline(always)]
fn portable<T: Integer>(coins: &[T]) -> (T, bool) {
    let (Some(&first), Some(&last)) = (coins.first(), coins.last()) else {
        return (T::ZERO, true);
    };
    let (lone, paired) = coins.split_at(coins.len() % 2);
    let lone_gap = lone.first().copied().unwrap_or(T::ZERO);
    let starts_well = first >= T::ZERO && coins.get(1).is_none_or(|&second| first < second);
    let (gaps, increasing) = if last.top_bit() {
        lanes::<T, 16>(paired, |left, right, _| if left < right { T::ZERO } else { !T::ZERO })
    } else {
        // While no cell has its top bit set, a gap has it just when the coins are out of order.
        // That is cheaper than comparing, which AVX2 cannot do directly for unsigned lanes.
        lanes::<T, 16>(paired, |left, _, gap| left | gap)
    };
    (gaps ^ lone_gap, starts_well && increasing)
}

/// Takes the gap after every coin, so that loads are contiguous, and keeps the even lanes.
/// `fault` sets its top bit for neighbours that are out of order.
#[inline(always)]
fn lanes<T: Integer, const LANES: usize>(paired: &[T], fault: impl Fn(T, T, T) -> T) -> (T, bool) {
    let Some(last) = paired.len().checked_sub(1) else {
        return (T::ZERO, true);
    };
    let (mut gaps, mut faults) = ([T::ZERO; LANES], [T::ZERO; LANES]);
    let (lefts, left_rest) = paired[..last].as_chunks::<LANES>();
    let (rights, right_rest) = paired[1..].as_chunks::<LANES>();
    for (left, right) in lefts.iter().zip(rights) {
        for lane in 0..LANES {
            let gap = right[lane].wrapping_sub(left[lane]).wrapping_sub(T::ONE);
            gaps[lane] = gaps[lane] ^ gap;
            faults[lane] = faults[lane] | fault(left[lane], right[lane], gap);
        }
    }
    // Without this the compiler sees that odd lanes go unused, and stops vectorising.
    let (gaps, faults) = std::hint::black_box((gaps, faults));
    let mut xor = gaps.iter().step_by(2).fold(T::ZERO, |xor, &gap| xor ^ gap);
    let mut increasing = !faults.iter().any(|fault| fault.top_bit());
    for (index, (&left, &right)) in left_rest.iter().zip(right_rest).enumerate() {
        increasing &= left < right;
        if index % 2 == 0 {
            xor = xor ^ right.wrapping_sub(left).wrapping_sub(T::ONE);
        }
    }
    (xor, increasing)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coins::cells::check;

    fn back_ends_agree<T: Integer>(random: fn(&mut fastrand::Rng) -> T) {
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..3000 {
            let mut coins: Vec<T> = (0..round % 100).map(|_| random(&mut rng)).collect();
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
            for (xor, sound) in [xor(&coins), portable(&coins)] {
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

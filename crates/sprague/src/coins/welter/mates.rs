//! The mating method of *Winning Ways*, chapter 15.

use crate::integer::Integer;

/// Two coins whose cells agree in more low bits than any others that are left, or the last coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mates<T> {
    /// The lower coin's cell.
    pub coin: T,
    /// The higher coin's cell, unless the first is left over.
    pub mate: Option<T>,
    /// One less than the xor of the two cells, or the cell of a coin that is left over.
    pub value: T,
}

/// Takes the last two of `single` as mates, for as long as there are two and `are_mates` says so.
fn take_mates<T: Integer>(
    single: &mut Vec<T>,
    mates: &mut Vec<Mates<T>>,
    are_mates: impl Fn(T, T) -> bool,
) {
    while let [.., a, b] = single[..] {
        if !are_mates(a, b) {
            return;
        }
        mates.push(Mates { coin: a.min(b), mate: Some(a.max(b)), value: (a ^ b) - T::ONE });
        single.truncate(single.len() - 2);
    }
}

pub(super) fn pair_off<T: Integer>(coins: &[T]) -> Vec<Mates<T>> {
    let likeness = |a: T, b: T| (a ^ b).widen().trailing_zeros();
    // In this order, coins that agree in more low bits are nearer, so mates are neighbours.
    let mut coins = coins.to_vec();
    coins.sort_by_key(|cell| cell.widen().reverse_bits());
    let mut single: Vec<T> = Vec::new();
    let mut mates = Vec::new();
    for next in coins {
        // Two coins are mates if they are more alike than the second is with the next.
        take_mates(&mut single, &mut mates, |a, b| likeness(a, b) > likeness(b, next));
        single.push(next);
    }
    take_mates(&mut single, &mut mates, |_, _| true);
    mates.extend(single.into_iter().map(|coin| Mates { coin, mate: None, value: coin }));
    mates
}

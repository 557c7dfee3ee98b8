use super::*;
use crate::nimber::field::polynomial_product;

/// The products of the pairs, by each back end that this processor has.
fn by_each_back_end(pairs: &[(u64, u64)]) -> Vec<Vec<u64>> {
    let each = |multiply: &dyn Fn(u64, u64) -> u64| {
        Vec::from_iter(pairs.iter().map(|&(a, b)| multiply(a, b)))
    };
    let bulk = |multiply: &dyn Fn(&mut [Nimber], &[Nimber])| {
        let (mut values, factors): (Vec<_>, Vec<_>) =
            pairs.iter().map(|&(a, b)| (Nimber(a), Nimber(b))).unzip();
        multiply(&mut values, &factors);
        Vec::from_iter(values.into_iter().map(u64::from))
    };
    let mut all = vec![each(&basis::portable), each(&|a, b| (Nimber(a) * Nimber(b)).0)];
    all.push(bulk(&|values, factors| multiply_all(values, factors).unwrap()));
    for back_end in BackEnd::all() {
        all.push(bulk(&|values, factors| back_end.multiply(values, factors)));
    }
    all
}

#[test]
fn every_back_end_follows_the_mex_definition() {
    const SIZE: usize = 70;
    let mut table = [[0; SIZE]; SIZE];
    let pairs = Vec::from_iter((0..SIZE * SIZE).map(|at| (at / SIZE, at % SIZE)));
    for &(a, b) in &pairs {
        let mut seen = [false; 257];
        for (x, y) in (0..a).flat_map(|x| (0..b).map(move |y| (x, y))) {
            seen[table[x][b] ^ table[a][y] ^ table[x][y]] = true;
        }
        table[a][b] = seen.iter().position(|seen| !seen).unwrap();
    }
    let words = Vec::from_iter(pairs.iter().map(|&(a, b)| (a as u64, b as u64)));
    let expected = Vec::from_iter(table.as_flattened().iter().map(|&product| product as u64));
    assert!(by_each_back_end(&words).iter().all(|products| *products == expected));
}

/// Conway's two rules for Fermat powers, applied to halves.
fn by_halves(a: u64, b: u64, bits: u32) -> u64 {
    if bits == 1 {
        return a & b;
    }
    let half = bits / 2;
    let halves = |word: u64| [word & ((1 << half) - 1), word >> half];
    let [a0, a1] = halves(a);
    let [b0, b1] = halves(b);
    let low = by_halves(a0, b0, half);
    let high = by_halves(a1, b1, half);
    let middle = by_halves(a0 ^ a1, b0 ^ b1, half);
    ((middle ^ low) << half) ^ low ^ by_halves(high, 1 << (half - 1), half)
}

#[test]
fn every_back_end_follows_conways_rules_on_whole_words() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut word = || (0..random.u8(1..4)).fold(u64::MAX, |word, _| word & random.u64(..));
    let bits = (0..4096).map(|at| (1 << (at / 64), 1 << (at % 64)));
    let pairs = Vec::from_iter(bits.chain((0..2021).map(|_| (word(), word()))));
    let expected = Vec::from_iter(pairs.iter().map(|&(a, b)| by_halves(a, b, 64)));
    assert!(by_each_back_end(&pairs).iter().all(|products| *products == expected));
}

#[test]
fn every_back_end_takes_any_length() {
    let mut random = fastrand::Rng::with_seed(5);
    for length in 0..=130 {
        let pairs = Vec::from_iter((0..length).map(|_| (random.u64(..), random.u64(..))));
        let all = by_each_back_end(&pairs);
        assert!(all.iter().all(|products| *products == all[0]), "{length}");
    }
}

#[test]
fn the_field_laws_hold() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..2000 {
        let [a, b, c] = [(); 3].map(|()| Nimber(random.u64(..) >> random.u32(..64) | 1));
        assert_eq!((a * b * c, a * b, a * (b + c)), (a * (b * c), b * a, a * b - a * c));
        assert_eq!(((a * b) / b, a * a.inverse().unwrap()), (Ok(a), Nimber(1)));
        assert_eq!((a.sqrt() * a.sqrt(), a.pow(5)), (a, [a; 5].into_iter().product()));
        assert_eq!(polynomial_product(a.0, b.0), basis::product(a.0, b.0));
    }
    assert_eq!((Nimber(0).pow(0), Nimber(0).sqrt()), (Nimber(1), Nimber(0)));
    assert_eq!(Nimber(0).inverse(), Err(NimberError::DivisionByZero));
    assert_eq!(multiply_all(&mut [Nimber(1)], &[]), Err(NimberError::UnequalLengths));
}

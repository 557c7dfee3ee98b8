//! Holds the shortcuts in sums, ordinal sums and comparisons to the definitions.

use std::collections::HashMap;

use fastrand::Rng;

use crate::budget::Budget;
use crate::by_side::BySide;
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::store::{Id, Nus, Store};

/// Small numbers with ups and nimbers, games made at random from those, and all-small games with a
/// number beside them.
fn games(random: &mut Rng, store: &mut Store) -> Vec<Id> {
    let numbers = [-4, -2, -1, 0, 1, 2, 4].map(|halves| Dyadic::new(halves, 1));
    let mut games = Vec::new();
    for number in &numbers {
        for (ups, star) in [(0, 0), (0, 1), (0, 3), (1, 0), (1, 1), (-1, 1), (-2, 2)] {
            games.push(store.nus(Nus { number: number.clone(), ups, star }));
        }
    }
    let mut all_small = Vec::from_iter((0..4).map(|star| store.nimber(star)));
    for _ in 0..40 {
        for pool in [&mut games, &mut all_small] {
            let mut pick = || pool[random.usize(..pool.len())];
            let options = BySide::from_fn(|_| [pick(), pick()]);
            pool.push(store.game(&options.left, &options.right).unwrap());
        }
    }
    for game in all_small {
        let number = store.number(numbers[random.usize(..numbers.len())].clone());
        games.extend([game, store.add(game, number).unwrap()]);
    }
    games
}

fn plain_ordinal_sum(base: Id, top: Id, store: &mut Store) -> Id {
    let mut options = store
        .map_options(top, |store, _, option| Ok(plain_ordinal_sum(base, option, store)))
        .unwrap();
    for side in Side::BOTH {
        options[side].extend(&*store.options(base, side).unwrap());
    }
    store.game(&options.left, &options.right).unwrap()
}

fn plain_at_most(a: Id, b: Id, known: &mut HashMap<(Id, Id), bool>, store: &mut Store) -> bool {
    if let Some(&answer) = known.get(&(a, b)) {
        return answer;
    }
    let left = store.options(a, Side::Left).unwrap();
    let right = store.options(b, Side::Right).unwrap();
    let answer = !left.iter().any(|&option| plain_at_most(b, option, known, store))
        && !right.iter().any(|&option| plain_at_most(option, a, known, store));
    known.insert((a, b), answer);
    answer
}

#[test]
fn ordinal_sums_on_nimbers_and_edges_match_the_definition() {
    let store = &mut Store::new(Budget::default());
    let mut bases = Vec::from_iter([1, 2, 3, 17].map(|star| store.nimber(star)));
    bases.extend([1, -1].map(|number| store.number(number.into())));
    for top in games(&mut Rng::with_seed(1), store) {
        for &base in &bases {
            let sum = store.ordinal_sum(base, top).unwrap();
            // A form that is stored without simplifying would be found again in the same store.
            let fresh = &mut Store::new(Budget::default());
            let base = copy(base, store, fresh);
            let top = copy(top, store, fresh);
            let expected = plain_ordinal_sum(base, top, fresh);
            assert_eq!(copy(sum, store, fresh), expected);
            for side in Side::BOTH {
                let count = store.options(sum, side).unwrap().len();
                assert_eq!(count, fresh.options(expected, side).unwrap().len());
            }
            assert_eq!(store.as_nus(sum), fresh.as_nus(expected));
        }
    }
}

/// The same game in another store, simplified there.
fn copy(game: Id, from: &mut Store, to: &mut Store) -> Id {
    if let Some(nus) = from.as_nus(game) {
        return to.nus(nus.clone());
    }
    let options = from.map_options(game, |from, _, option| Ok(copy(option, from, to))).unwrap();
    to.game(&options.left, &options.right).unwrap()
}

#[test]
fn sums_match_the_definition() {
    let mut random = Rng::with_seed(2);
    let store = &mut Store::new(Budget::default());
    let games = games(&mut random, store);
    for _ in 0..2000 {
        let a = games[random.usize(..games.len())];
        let b = games[random.usize(..games.len())];
        let mut options = store.map_options(a, |store, _, option| store.add(option, b)).unwrap();
        let in_b = store.map_options(b, |store, _, option| store.add(a, option)).unwrap();
        options.left.extend(in_b.left);
        options.right.extend(in_b.right);
        assert_eq!(store.add(a, b), store.game(&options.left, &options.right));
    }
}

/// The nimbers run from within each game's own to well past the remote one.
#[test]
fn comparisons_match_the_definition() {
    let store = &mut Store::new(Budget::default());
    let mut games = games(&mut Rng::with_seed(3), store);
    for star in 0..24 {
        let stem = store.nimber(star);
        games.extend([stem, store.nus(Nus { number: Dyadic::ONE, ups: 0, star })]);
        for petals in [-1, 2] {
            let petals = store.number(petals.into());
            games.push(store.ordinal_sum(stem, petals).unwrap());
        }
    }
    let known = &mut HashMap::new();
    for &a in &games {
        for &b in &games {
            assert_eq!(store.at_most(a, b), Ok(plain_at_most(a, b, known, store)));
        }
    }
}

/// Its few followers are compared in nearly every pair, far more than their share of the cache.
#[test]
fn a_deep_game_does_not_thrash_the_cache_of_comparisons() {
    let store = &mut Store::new(Budget::default());
    let star = store.nimber(1);
    let one = store.number(Dyadic::ONE);
    let mut stalk = Id::ZERO;
    for _ in 0..120 {
        let on_blue = store.ordinal_sum(one, stalk).unwrap();
        stalk = store.ordinal_sum(star, on_blue).unwrap();
    }
    let sum = store.add(stalk, star).unwrap();
    assert_eq!(store.add(sum, star), Ok(stalk));
}

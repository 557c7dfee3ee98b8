//! Nim, and the coin games besides the Silver Dollar Game.

use std::collections::HashMap;

use sprague::coins::money_bag::{Bagger, MoneyBag, Move};
use sprague::coins::staircase::{Descent, Staircase, StaircaseError};
use sprague::coins::welter::Welter;
use sprague::coins::Slide;
use sprague::nim::{Nim, Take};

use crate::search::{options, strips, Search};

/// Checks a position's methods against the search.
macro_rules! agree {
    ($position:expr, $key:expr, $moves:expr, $search:expr, $read:ident) => {{
        let (position, moves) = ($position, $moves);
        assert_eq!(u64::from(position.grundy()), $search.grundy($key), "{position:?}");
        assert_eq!(Vec::from_iter(position.winning_moves()), $search.moves_to(&moves, 0));
        for target in 1..18 {
            let found = Vec::from_iter(position.moves_to(target));
            assert_eq!(found, $search.moves_to(&moves, target), "{position:?} to {target}");
        }
        assert_eq!(position.misere_first_player_wins(), $search.misere_wins($key), "{position:?}");
        let found = Vec::from_iter(position.misere_winning_moves());
        assert_eq!(found, $search.misere_moves(&moves), "{position:?}");
        assert!(moves.iter().all(|(each, option)| position.play(*each).unwrap().$read() == option));
    }};
}

/// Every list of `length` numbers below `bound`.
fn lists(length: u32, bound: u64) -> impl Iterator<Item = Vec<u64>> {
    (0..bound.pow(length))
        .map(move |code| (0..length).map(|at| code / bound.pow(at) % bound).collect())
}

#[test]
fn nim_matches_the_rules() {
    let moves = |heaps: &Vec<u64>| {
        let takes =
            (0..heaps.len()).flat_map(|heap| (0..heaps[heap]).map(move |to| Take { heap, to }));
        Vec::from_iter(takes.map(|take| {
            (take, [&heaps[..take.heap], &[take.to], &heaps[take.heap + 1..]].concat())
        }))
    };
    let mut search = Search::new(|heaps: &Vec<u64>| options(moves(heaps)));
    for heaps in lists(4, 6).chain([vec![]]) {
        agree!(Nim::new(&*heaps), &heaps, moves(&heaps), search, heaps);
    }
    assert!(Nim::new([u64::MAX, 1]).winning_moves().eq([Take { heap: 0, to: 1 }]));
    assert!(Nim::new([3]).play(Take { heap: 0, to: 3 }).is_err());
}

#[test]
fn staircases_match_the_rules() {
    let moves = |steps: &Vec<u64>| {
        let descents = (1..steps.len())
            .flat_map(|step| (1..=steps[step]).map(move |coins| Descent { step, coins }));
        Vec::from_iter(descents.map(|Descent { step, coins }| {
            let mut after = steps.clone();
            (after[step], after[step - 1]) = (after[step] - coins, after[step - 1] + coins);
            (Descent { step, coins }, after)
        }))
    };
    let mut search = Search::new(|steps: &Vec<u64>| options(moves(steps)));
    for steps in lists(5, 4).chain(lists(4, 5)).chain([vec![]]) {
        agree!(Staircase::new(&*steps).unwrap(), &steps, moves(&steps), search, steps);
    }
    let full = Staircase::new([0, u8::MAX, 1]).unwrap();
    assert_eq!(full.play(Descent { step: 2, coins: 1 }), Err(StaircaseError::Overflow));
    assert_eq!(Staircase::new([0, -1]), Err(StaircaseError::Negative { step: 1 }));
}

#[test]
fn welter_on_13_cells_matches_the_rules() {
    let moves =
        |coins: &Vec<u64>| {
            let jumps = coins.iter().flat_map(|&from| (0..from).map(move |to| Slide { from, to }));
            Vec::from_iter(jumps.filter(|jump| !coins.contains(&jump.to)).map(|jump| {
                (
                    jump,
                    Vec::from_iter((0..13).filter(|&cell| {
                        cell == jump.to || cell != jump.from && coins.contains(&cell)
                    })),
                )
            }))
        };
    let mut search = Search::new(|coins: &Vec<u64>| options(moves(coins)));
    for coins in strips(13).map(|coins| Vec::from_iter(coins.into_iter().map(u64::from))) {
        agree!(Welter::new(&*coins).unwrap(), &coins, moves(&coins), search, coins);
    }
}

#[test]
fn welter_on_wide_cells_matches_the_sum_over_pairs() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..200 {
        let (shift, low) = (random.u32(..128), random.u128(..));
        let mut coins =
            Vec::from_iter((0..random.usize(1..40)).map(|_| random.u128(..) << shift ^ low));
        coins.sort_unstable();
        coins.dedup();
        let pairs = (0..coins.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let mates = pairs.map(|(a, b)| (coins[a] - coins[b]) ^ (coins[a] - coins[b] - 1));
        let position = Welter::new(&*coins).unwrap();
        assert_eq!(
            position.grundy(),
            mates.chain(coins.iter().copied()).fold(0, |xor, term| xor ^ term)
        );
        let wins = position.winning_moves();
        assert_eq!(wins.len() % 2 == 1, position.grundy() != 0, "a win has an odd number of moves");
        assert!(wins.iter().all(|&win| position.play(win).unwrap().grundy() == 0));
    }
}

type Bag = (Vec<u32>, Option<u32>);

fn bag_moves((coins, dollar): &Bag) -> Vec<(Move<u32>, Bag)> {
    let Some(dollar) = *dollar else { return Vec::new() };
    let bag =
        (Move::Bag(coins[0]), (coins[1..].to_vec(), Some(dollar).filter(|&cell| cell != coins[0])));
    let slides = crate::silver_dollar::moves(coins).into_iter().map(|(slide, after)| {
        (Move::Slide(slide), (after, Some(if slide.from == dollar { slide.to } else { dollar })))
    });
    [bag].into_iter().chain(slides).collect()
}

#[test]
fn the_money_bag_on_10_cells_matches_the_rules_under_both_endings() {
    let mut search = Search::new(|bag: &Bag| options(bag_moves(bag)));
    let mut wins_of_three = HashMap::new();
    for (coins, bagger) in
        strips(10).flat_map(|coins| [(coins.clone(), Bagger::Wins), (coins, Bagger::Loses)])
    {
        for dollar in coins.iter().copied().map(Some).chain([None]) {
            let (bag, position) =
                ((coins.clone(), dollar), MoneyBag::new(&*coins, dollar, bagger).unwrap());
            let moves = bag_moves(&bag);
            let expected = match bagger {
                Bagger::Wins => (search.grundy(&bag) != 0, search.moves_to(&moves, 0)),
                Bagger::Loses => (search.misere_wins(&bag), search.misere_moves(&moves)),
            };
            assert_eq!(
                (position.first_player_wins(), position.winning_moves()),
                expected,
                "{position:?}"
            );
            for (each, (coins, dollar)) in moves {
                assert_eq!(position.play(each), MoneyBag::new(coins, dollar, bagger));
            }
            *wins_of_three.entry(bagger).or_insert(0) +=
                u32::from(expected.0 && coins.len() == 3 && dollar.is_some());
        }
    }
    // The first is Project Euler 344's W(10, 2).
    assert_eq!((wins_of_three[&Bagger::Wins], wins_of_three[&Bagger::Loses]), (324, 308));
    assert!(MoneyBag::new([u128::MAX], Some(u128::MAX), Bagger::Loses)
        .unwrap()
        .first_player_wins());
}

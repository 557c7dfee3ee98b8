use sprague::coins::silver_dollar::Strip;
use sprague::coins::{CoinError, Slide};
use sprague::game::{Context, Impartial, Tally};
use sprague::{silver_dollar_first_player_wins, silver_dollar_grundy};

use crate::search::{options, strips, Search};

pub fn moves(coins: &[u32]) -> Vec<(Slide<u32>, Vec<u32>)> {
    let mut moves = Vec::new();
    for (index, &from) in coins.iter().enumerate() {
        for to in (0..from).rev().take_while(|cell| !coins.contains(cell)) {
            let mut option = coins.to_vec();
            option[index] = to;
            moves.push((Slide { from, to }, option));
        }
    }
    moves
}

#[test]
fn every_strip_of_up_to_12_cells_matches_the_rules() {
    let mut search = Search::new(|coins: &Vec<u32>| options(moves(coins)));
    let context = &mut Context::default();
    for coins in strips(12) {
        let (strip, moves) = (Strip::new(&*coins).unwrap(), moves(&coins));
        let grundy = search.grundy(&coins) as u32;
        assert_eq!(silver_dollar_grundy(&coins), Ok(grundy), "{coins:?}");
        assert_eq!(silver_dollar_first_player_wins(&coins), Ok(grundy != 0));
        assert!(strip.winning_moves().eq(search.moves_to(&moves, 0)));
        for target in (1..=16).chain([u32::MAX]) {
            assert!(strip.moves_to(target).eq(search.moves_to(&moves, target.into())), "{coins:?}");
            let mut tally = Tally::new(1);
            Impartial::moves_to(&strip, target.into(), &mut tally, context).unwrap();
            assert_eq!(tally.count(), strip.moves_to(target).count() as u128, "{coins:?}");
        }
        assert_eq!(strip.misere_first_player_wins(), search.misere_wins(&coins), "{coins:?}");
        assert!(strip.misere_winning_moves().eq(search.misere_moves(&moves)), "{coins:?}");
        for slide in (0..144).map(|code| Slide { from: code / 12, to: code % 12 }) {
            let legal = moves.iter().find(|(legal, _)| *legal == slide);
            let played = strip.play(slide).ok().map(|strip| strip.coins().to_vec());
            assert_eq!(played.as_ref(), legal.map(|(_, option)| option));
        }
    }
}

#[test]
fn a_long_strip_counts_the_slides_that_it_lists() {
    let mut rng = fastrand::Rng::with_seed(1);
    for coins in [20_000, 20_001] {
        let strip =
            Strip::new(Vec::from_iter((0..coins).map(|coin| 9 * coin + rng.u32(..9)))).unwrap();
        for target in 0..16 {
            let mut tally = Tally::new(1);
            Impartial::moves_to(&strip, target.into(), &mut tally, &mut Context::default())
                .unwrap();
            assert_eq!(tally.count(), strip.moves_to(target).count() as u128);
        }
    }
}

#[test]
fn errors_name_the_first_bad_coin() {
    assert_eq!(silver_dollar_grundy(&[-1, 3]), Err(CoinError::Negative { index: 0, cell: -1 }));
    assert_eq!(silver_dollar_grundy(&[1, 3, 3, 2]), Err(CoinError::Repeated { index: 2, cell: 3 }));
    assert_eq!(silver_dollar_grundy(&[1, 5, 2]), Err(CoinError::OutOfOrder { index: 2, cell: 2 }));
}

#[test]
fn the_ends_of_each_type_do_not_overflow() {
    assert_eq!(silver_dollar_grundy::<i8>(&[]), Ok(0));
    assert_eq!(silver_dollar_grundy(&[0, u128::MAX]), Ok(u128::MAX - 1));
    assert_eq!(silver_dollar_grundy(&Vec::from_iter(0..=u8::MAX)), Ok(0));
    assert!(silver_dollar_grundy(&[i64::MAX, i64::MIN]).is_err());
    let strip = Strip::new([i8::MAX - 1, i8::MAX]).unwrap();
    assert!(strip.moves_to(i8::MAX - 1).eq([Slide { from: i8::MAX - 1, to: 0 }]));
    assert_eq!(strip.moves_to(i8::MAX).chain(strip.moves_to(-1)).count(), 0);
    assert!(strip.play(Slide { from: i8::MAX - 1, to: -1 }).is_err());
}

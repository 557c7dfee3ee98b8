use fastrand::Rng;
use sprague::coins::silver_dollar::Strip;
use sprague::hackenbush::forest::Forest;
use sprague::hackenbush::green::Picture;
use sprague::misere::Sum;
use sprague::Budget;

use crate::search::{options, Search};
use crate::{forest, green, silver_dollar};

type Three = (green::Edges, Vec<i32>, Vec<u32>);

fn beside<M, P>(moves: Vec<(M, P)>, whole: impl Fn(P) -> Three) -> Vec<(M, Three)> {
    moves.into_iter().map(|(each, option)| (each, whole(option))).collect()
}

#[test]
fn sums_of_three_games_match_the_rules() {
    let cuts = |(e, p, c): &Three| beside(green::moves(e), |e| (e, p.clone(), c.clone()));
    let lops = |(e, p, c): &Three| beside(forest::moves(p), |p| (e.clone(), p, c.clone()));
    let slides = |(e, p, c): &Three| beside(silver_dollar::moves(c), |c| (e.clone(), p.clone(), c));
    let mut search = Search::new(|three: &Three| {
        [options(cuts(three)), options(lops(three)), options(slides(three))].concat()
    });
    let mut rng = Rng::with_seed(1);
    for _ in 0..400 {
        let edges = green::random(rng.usize(..8), 3, &mut rng);
        let parents = Vec::from_iter((0..rng.i32(0..4)).map(|edge| rng.i32(-1..edge)));
        let coins = Vec::from_iter((0..6).filter(|_| rng.u32(..3) == 0));
        let picture = Picture::new(&*edges, [0]).unwrap();
        let (forest, strip) = (Forest::new(&*parents).unwrap(), Strip::new(&*coins).unwrap());
        let three = (edges, parents, coins);

        let (sum, budget) = (&mut Sum::default(), &mut Budget::default());
        picture.add_to(sum);
        forest.add_to(sum);
        strip.add_to(sum);
        assert_eq!(sum.first_player_wins(budget), Ok(search.misere_wins(&three)), "{three:?}");
        assert_eq!(picture.misere_moves_in(sum, budget), Ok(search.misere_moves(&cuts(&three))));
        assert_eq!(forest.misere_moves_in(sum, budget), Ok(search.misere_moves(&lops(&three))));
        assert_eq!(strip.misere_moves_in(sum, budget), Ok(search.misere_moves(&slides(&three))));
    }
}

#[test]
fn one_huge_heap_beside_a_search_costs_nothing() {
    let picture = Picture::new(Vec::from_iter((0..10).map(|u| (u, (u + 1) % 10))), [0]).unwrap();
    let moves = |cell: u64| {
        let (sum, budget) = (&mut Sum::default(), &mut Budget::default());
        let strip = Strip::new([cell]).unwrap();
        picture.add_to(sum);
        strip.add_to(sum);
        let slides = strip.misere_moves_in(sum, budget).unwrap();
        let ends = Vec::from_iter(slides.iter().map(|slide| slide.to));
        (sum.first_player_wins(budget), picture.misere_moves_in(sum, budget), ends)
    };
    assert_eq!(moves(u64::MAX), moves(100));
    assert_eq!(moves(u64::MAX).2.len(), 1);
}

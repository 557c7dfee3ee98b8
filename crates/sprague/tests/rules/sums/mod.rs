//! The search for the outcome of a sum, against canonical forms and against the rules.

mod parts;

use std::collections::HashMap;

use fastrand::Rng;
use sprague::game::{Context, Error, Game, Heap, Partisan, Sum, Tally, Terms};
use sprague::hackenbush::coloured::Colour::{Blue, Green, Red};
use sprague::hackenbush::coloured::Picture;
use sprague::nim::Nim;
use sprague::value::{Arena, Dyadic};
use sprague::{Budget, Exhausted, Outcome, Side};

use crate::coloured::rounds;
use crate::sums::parts::{by_rules, check, garden, random_part, sum_of, value, Board, Part, KINDS};

/// A number that brings the mean of `parts` to 0, where the totals decide the least.
fn balance(parts: &[Part]) -> Dyadic {
    let context = &mut Context::default();
    let whole = sum_of(parts, context).value(context).unwrap();
    -&context.arena().thermograph(whole.game).unwrap().mean
}

/// Little memory, so that the canonical form of a large sum cannot stand in for the search.
fn small_context() -> Context {
    Context::new(Budget::default().memory(64 << 20))
}

/// The outcome, and the number of each side's winning moves.
fn solve(parts: &[Part]) -> (Outcome, [u128; 2]) {
    let context = &mut small_context();
    let mut sum = sum_of(parts, context);
    let counts = Side::BOTH.map(|side| {
        let mut wins = Tally::new(0);
        sum.winning_moves(side, &mut wins, context).unwrap();
        wins.count()
    });
    (sum.outcome(context).unwrap(), counts)
}

#[test]
fn seeded_sums_of_every_kind_of_part_match_their_canonical_forms() {
    let mut random = Rng::with_seed(31);
    for round in 0..rounds(1200) {
        let kinds = Vec::from_iter((0..random.usize(1..5)).map(|_| random.usize(..KINDS)));
        let mut parts =
            Vec::from_iter(kinds.into_iter().map(|kind| random_part(&mut random, kind)));
        if round % 3 > 0 {
            parts.push(value(balance(&parts).to_string()));
        }
        check(&parts);
    }
}

#[test]
fn longer_sums_of_one_kind_match_at_and_around_their_stops() {
    let mut random = Rng::with_seed(32);
    for round in 0..rounds(120) {
        let kind = [0, 0, 1, 6][round % 4];
        let count = if kind == 6 { 3 } else { random.usize(4..8) };
        let mut parts = Vec::from_iter((0..count).map(|_| random_part(&mut random, kind)));
        let extra = random.usize(4..8);
        parts.push(random_part(&mut random, extra));
        let context = &mut Context::default();
        let whole = sum_of(&parts, context).value(context).unwrap();
        let stop = context.arena().try_stop(whole.game, Side::BOTH[round / 4 % 2]).unwrap();
        for nudge in [-1, 0, 1] {
            let number = &Dyadic::new(nudge, 4) - stop;
            check(&[&parts[..], &[value(number.to_string())]].concat());
        }
    }
}

#[test]
fn a_lead_of_two_flowers_wins_and_a_lead_of_one_needs_the_move() {
    let mut outcomes = Vec::new();
    for lead in 0..=3 {
        for stalk in 0..5 {
            let petals = 1 + stalk as usize % 2;
            let mut flowers = vec![(2, petals, Blue), (2, 2, Red), (stalk / 2, 0, Green)];
            flowers.extend((0..lead).map(|at| (1 + at, 1, Blue)));
            outcomes.push((lead, check(&[Part::Picture(garden(&flowers))])));
        }
    }
    let of_lead = |wanted| outcomes.iter().filter(move |(lead, _)| *lead == wanted);
    assert!(of_lead(2).chain(of_lead(3)).all(|(_, outcome)| *outcome == Outcome::Left));
    assert!(of_lead(1).all(|(_, outcome)| outcome.wins_first(Side::Left)));
    assert!(of_lead(1).any(|(_, outcome)| *outcome == Outcome::Next));
    assert!(of_lead(1).any(|(_, outcome)| *outcome == Outcome::Left));
}

#[test]
fn a_mean_that_equals_the_temperature_leaves_it_to_the_last_move() {
    let cases = [
        (&["+-2", "2"][..], Outcome::Next),
        (&["+-2", "2", "*"], Outcome::Left),
        (&["+-2", "2", "^"], Outcome::Left),
        (&["+-2", "2", "v"], Outcome::Next),
        (&["+-2", "33/16"], Outcome::Left),
        (&["+-2", "+-1", "1"], Outcome::Left),
        (&["+-2", "+-1", "1", "*"], Outcome::Next),
        (&["{4||0|-4}", "{1|-1}", "1"], Outcome::Next),
        (&["+-1/2", "1/2", "Tiny(1)"], Outcome::Next),
        (&["{2|0}", "{2|0}", "-2"], Outcome::Previous),
    ];
    for (texts, outcome) in cases {
        assert_eq!(
            check(&Vec::from_iter(texts.iter().map(|&text| value(text)))),
            outcome,
            "{texts:?}"
        );
    }
}

#[test]
fn thousands_of_switches_and_flowers_need_no_value() {
    // The first player ends 1500 ahead. Beside 1499, any switch but the hottest gives away 2 or more.
    let mut switches = Vec::from_iter((1..=3000).map(|size| value(format!("+-{size}"))));
    switches.push(value("1499"));
    let (outcome, [_, of_right]) = solve(&switches);
    assert_eq!((outcome, of_right), (Outcome::Next, 1));

    let mut flowers = vec![(2, 1, Blue); 3];
    flowers.extend((0..3000).map(|at| (1 + at % 7, 1, [Blue, Red][at as usize % 2])));
    let picture = garden(&flowers);
    let moves = picture.edges().iter().filter(|edge| edge.2 != Red).count() as u128;
    assert_eq!(solve(&[Part::Picture(picture)]), (Outcome::Left, [moves, 0]));
}

#[test]
fn a_mountain_decides_beside_a_jungle_of_any_size() {
    let mut random = Rng::with_seed(33);
    let mut edges = vec![(0, 1, Blue), (0, 2, Green)];
    for top in 3..3000 {
        edges.push((random.u32(2..top), top, random.choice([Blue, Red, Green]).unwrap()));
    }
    // To cut the blue edge on the ground would be a tie, so another stands beside it.
    edges.push((0, 0, Blue));
    let moves = edges.iter().filter(|edge| edge.2 != Red).count() as u128;
    let picture = Picture::new(edges, [0]).unwrap();
    assert_eq!(solve(&[Part::Picture(picture)]), (Outcome::Left, [moves, 0]));
}

#[test]
fn a_cut_in_the_mountain_can_bring_down_the_jungle_or_hang_from_it() {
    let mut random = Rng::with_seed(34);
    for _ in 0..rounds(150) {
        let mut edges = Vec::new();
        for top in 1..6 {
            let colour =
                if top < 4 { random.choice([Blue, Red]) } else { random.choice([Red, Green]) };
            edges.push((random.u32(..top), top, colour.unwrap()));
        }
        for _ in 0..3 {
            edges.push((
                random.u32(..6),
                random.u32(..6),
                random.choice([Blue, Green, Green]).unwrap(),
            ));
        }
        let picture = Picture::new(edges, [0]).unwrap();
        // Beside this number, one of the cuts is a tie.
        let after = Part::Picture(picture.play(random.usize(..3)).unwrap());
        let number = value(balance(&[after]).to_string());
        check(&[Part::Picture(picture), number, random_part(&mut random, 6)]);
    }
}

#[test]
fn a_garden_on_a_mountain_is_still_a_sum_of_flowers() {
    let mut flowers = vec![(2, 1, Blue); 3];
    flowers.extend((0..2000).map(|at| (1 + at % 7, 1, [Blue, Red][at as usize % 2])));
    let mut edges = garden(&flowers).edges().to_vec();
    let moves = edges.iter().filter(|edge| edge.2 != Red).count() as u128;
    let ground = u32::MAX;
    edges.extend([(ground, 0, Blue), (ground, ground, Red)]);
    let picture = Picture::new(edges, [ground]).unwrap();
    assert_eq!(solve(&[Part::Picture(picture)]), (Outcome::Left, [moves, 0]));
}

#[test]
fn a_huge_heap_is_a_remote_star() {
    let flowers = garden(&[(3, 1, Blue), (2, 2, Red), (1, 1, Blue), (4, 1, Red)]);
    let parts = |heap| [Part::Picture(flowers.clone()), Part::Nim(Nim::new([heap]))];
    check(&parts(16));
    assert_eq!(solve(&parts(1 << 60)), solve(&parts(16)));
}

#[test]
fn a_lead_of_one_wins_beside_a_remote_star() {
    for heap in 0..24 {
        for lead in [&[][..], &[(2, 1, Blue)], &[(3, 2, Red)]] {
            let flowers = garden(&[&[(1, 1, Blue), (2, 2, Red)], lead].concat());
            check(&[Part::Picture(flowers), Part::Nim(Nim::new([heap]))]);
        }
    }
    let mut flowers = vec![(2, 1, Blue)];
    flowers.extend(
        (0..3000).map(|at| (1 + at % 7, 1 + at as usize % 3, [Blue, Red][at as usize % 2])),
    );
    let parts = [Part::Picture(garden(&flowers)), Part::Nim(Nim::new([1 << 30]))];
    let context = &mut small_context();
    assert_eq!(sum_of(&parts, context).outcome(context).unwrap(), Outcome::Left);
}

#[test]
fn a_tiny_does_not_hide_the_lead_in_a_garden() {
    let smalls =
        ["Tiny(1)", "Miny(2)", "Tiny(1)+*", "Miny(1/2)+^*", "{0||0|-1*}+vv", "{1|0||0}+*2"];
    for (small, lead) in smalls.iter().flat_map(|small| (0..4).map(move |lead| (small, lead))) {
        let mut flowers = vec![(1, 2, Blue), (2, 1, Red)];
        flowers.extend(vec![(1, 1, Blue); lead]);
        check(&[Part::Picture(garden(&flowers)), value(*small)]);
    }
    let mut flowers = vec![(2, 1, Blue); 3];
    flowers.extend(
        (0..3000).map(|at| (1 + at % 7, 1 + at as usize % 3, [Blue, Red][at as usize % 2])),
    );
    let (outcome, _) = solve(&[Part::Picture(garden(&flowers)), value("Tiny(1)")]);
    assert_eq!(outcome, Outcome::Left);
}

#[test]
fn many_copies_are_solved_through_their_canonical_form() {
    let mut parts = vec![value("^<2>"); 40];
    parts.extend(vec![value("v<3>"); 40]);
    parts.extend(vec![value("{*|v*,*2}"); 2]);
    parts.push(value("^*"));
    let context = &mut Context::default();
    let whole = sum_of(&parts, context).value(context).unwrap();
    assert_eq!(Ok(solve(&parts).0), whole.outcome(context.arena()));
}

#[test]
fn a_board_is_searched_by_its_rules() {
    for (rows, columns) in [(2, 7), (3, 4), (4, 4)] {
        let board = Board::empty(rows, columns);
        let arena = &mut Arena::default();
        let value = by_rules(&board, arena, &mut HashMap::new());
        assert_eq!(board.outcome(&mut Context::default()).ok(), arena.outcome(value).ok());
    }
    check(&[Part::Board(Board::empty(3, 4)), Part::Nim(Nim::new([40])), value("{2|1}")]);
}

#[test]
fn a_search_that_reaches_a_limit_can_go_on_later() {
    let parts = [Part::Board(Board::empty(4, 4)), value("{3||1|-2}"), value("-1")];
    let expected = solve(&parts).0;
    let context = &mut Context::default();
    let mut sum = sum_of(&parts, context);
    context.renew(Budget::default().memory(30_000));
    assert!(matches!(sum.outcome(context), Err(Error::Exhausted(Exhausted::Memory))));
    context.renew(Budget::default());
    assert_eq!(sum.outcome(context).unwrap(), expected);
    let foreign = sum.outcome(&mut Context::default());
    assert!(matches!(foreign, Err(Error::Exhausted(Exhausted::ForeignValue))));
}

#[test]
fn a_cycle_in_the_rules_is_an_error() {
    #[derive(Clone, PartialEq, Eq, Hash)]
    struct Pass;

    impl Game for Pass {
        type Move = ();

        fn moves(&self) -> impl Iterator<Item = ()> {
            std::iter::once(())
        }

        fn play(&self, _: &()) -> Result<Self, Error> {
            Ok(Pass)
        }
    }

    impl Partisan for Pass {
        fn allows(&self, _: Side, _: &()) -> bool {
            true
        }

        /// As if it were out of reach, which leaves the cycle for the search to find.
        fn value(&self, _: &mut Context) -> Result<sprague::value::Mixed, Error> {
            Err(Exhausted::Memory.into())
        }

        fn terms(&self, _: &mut Context) -> Result<Terms, Error> {
            let mut terms = Terms::default();
            terms.add_position(Pass);
            Ok(terms)
        }
    }

    let context = &mut Context::default();
    let mut sum = Sum::default();
    sum.add_partisan(&Pass, context).unwrap();
    sum.add_impartial(&Heap(2), context).unwrap();
    assert!(matches!(sum.outcome(context), Err(Error::Cycle)));
}

use std::collections::HashMap;

use sprague::game::{Context, Heap, Sum, Tally};
use sprague::hackenbush::coloured::{Colour, Evaluator, Picture};
use sprague::value::{Arena, Dyadic, Mixed, Value, ValueError};
use sprague::{Exhausted, Outcome, Side};

/// Games as they are written, with no simplifying. Each has its options among the earlier ones.
#[derive(Default)]
struct Forms {
    options: Vec<[Vec<usize>; 2]>,
    values: Vec<Value>,
    wins: HashMap<(Vec<usize>, usize), bool>,
}

impl Forms {
    /// Each game is followed by its negative.
    fn random(random: &mut fastrand::Rng, arena: &mut Arena, is_all_small: bool) -> Self {
        let mut forms = Forms::default();
        for games in (0..24).step_by(2) {
            let mut some = || {
                Vec::from_iter(
                    (0..random.usize(is_all_small.into()..4).min(games))
                        .map(|_| random.usize(..games)),
                )
            };
            let options = [some(), some()];
            let negative =
                [1, 0].map(|side| Vec::from_iter(options[side].iter().map(|option| option ^ 1)));
            for options in [options, negative] {
                let [left, right] = [0, 1].map(|side| {
                    Vec::from_iter(options[side].iter().map(|&option| forms.values[option]))
                });
                forms.values.push(arena.game(&left, &right).unwrap());
                forms.options.push(options);
            }
        }
        forms
    }

    fn wins(&mut self, sum: Vec<usize>, side: usize) -> bool {
        if let Some(&known) = self.wins.get(&(sum.clone(), side)) {
            return known;
        }
        let wins = (0..sum.len()).any(|part| {
            let options = self.options[sum[part]][side].clone();
            options.into_iter().any(|option| {
                !self.wins([&sum[..part], &[option], &sum[part + 1..]].concat(), 1 - side)
            })
        });
        *self.wins.entry((sum, side)).or_insert(wins)
    }

    fn outcome(&mut self, sum: &[usize]) -> Outcome {
        Outcome::new(self.wins(sum.to_vec(), 0), self.wins(sum.to_vec(), 1))
    }
}

fn each_triple(seed: u64, mut check: impl FnMut(&mut Arena, &mut Forms, [usize; 3])) {
    let (mut random, mut arena) = (fastrand::Rng::with_seed(seed), Arena::default());
    for round in 0..150 {
        let mut forms = Forms::random(&mut random, &mut arena, round % 3 == 0);
        (0..12).for_each(|_| check(&mut arena, &mut forms, [(); 3].map(|()| random.usize(..24))));
    }
}

#[test]
fn sums_and_order_match_play_and_obey_the_group_laws() {
    each_triple(11, |arena, forms, [i, j, k]| {
        let [a, b, c] = [i, j, k].map(|at| forms.values[at]);
        let (ab, bc) = (arena.add(a, b).unwrap(), arena.add(b, c).unwrap());
        let whole = arena.add(ab, c).unwrap();
        assert_eq!((arena.add(a, bc), arena.add(b, a)), (Ok(whole), Ok(ab)));
        assert_eq!(arena.outcome(whole), Ok(forms.outcome(&[i, j, k])));
        assert_eq!(
            (arena.negate(a), arena.add(a, forms.values[i ^ 1])),
            (Ok(forms.values[i ^ 1]), Ok(Value::ZERO))
        );
        assert_eq!(a == b, forms.outcome(&[i, j ^ 1]) == Outcome::Previous);
        assert_eq!(arena.compare(ab, bc), arena.compare(a, c));
    });
}

#[test]
fn what_is_printed_reads_back_and_cooling_obeys_its_laws() {
    each_triple(12, |arena, forms, [i, j, _]| {
        let (a, b) = (forms.values[i], forms.values[j]);
        let sum = arena.add(a, b).unwrap();
        let text = arena.text(sum, 1 << 24).unwrap();
        assert_eq!(arena.parse(&text), Ok(sum), "{text}");
        let [first, second, both] = [a, b, sum].map(|game| arena.thermograph(game).unwrap());
        assert_eq!(both.mean, &first.mean + &second.mean, "{text}");
        assert!(both.temperature <= first.temperature.max(second.temperature), "{text}");
        assert!(Side::BOTH
            .iter()
            .all(|&side| both.walls[side as usize][0].1 == *arena.try_stop(sum, side).unwrap()));
        if let [Some(a), Some(b), Some(both)] =
            [a, b, sum].map(|game| arena.atomic_weight(game).unwrap())
        {
            assert_eq!(arena.add(a, b), Ok(both), "{text}");
        }
    });
}

#[test]
fn a_heap_that_is_kept_apart_plays_as_one_that_is_added() {
    each_triple(13, |arena, forms, [i, star, _]| {
        let (game, star) = (forms.values[i], star as u128 / 2);
        let whole = Mixed { game, star }.expand(arena).unwrap();
        assert_eq!(Mixed { game, star }.outcome(arena), arena.outcome(whole));
        // The heap's moves are counted from a few exceptions, and here are checked one by one.
        let context = &mut Context::default();
        std::mem::swap(context.arena(), arena);
        let heap = Heap(star);
        let mut sum = Sum::default();
        sum.add_value(game.into(), context).unwrap();
        sum.add_impartial(&heap, context).unwrap();
        let mut wins = Tally::new(usize::MAX);
        sum.winning_moves(Side::Left, &mut wins, context).unwrap();
        std::mem::swap(context.arena(), arena);
        for left in 0..star {
            let after = Mixed { game, star: left }.expand(arena).unwrap();
            let is_listed = wins.listed().iter().any(|win| win.get() == Some(&left));
            assert_eq!(is_listed, !arena.outcome(after).unwrap().wins_first(Side::Right));
        }
    });
}

#[test]
fn the_notation() {
    let mut arena = Arena::default();
    let kept = [
        "3/4",
        "*",
        "*2",
        "^",
        "vv*",
        "^3*2",
        "1*",
        "-1^",
        "+-1",
        "{1|0}",
        "{3||2|1}",
        "Tiny(2)",
        "Miny(1/4)",
        "1/2+^3",
    ];
    let changed = [
        ("3+-1", "{4|2}"),
        ("↑∗ + ⇓ − ±1 + ±1", "v*"),
        ("{ | }", "0"),
        ("{0,*|0}", "^*"),
        ("2-1^", "1v"),
        ("+-(0,*)", "*2"),
        ("12/16", "3/4"),
        ("{0|*1000000}", "^*1000001"),
        ("{{3|2}|1}", "{3|2||1}"),
    ];
    for (text, printed) in kept.map(|text| (text, text)).into_iter().chain(changed) {
        let value = arena.parse(text).unwrap();
        assert_eq!(arena.text(value, 100).unwrap(), printed);
    }
    for (text, place) in [
        ("1/3", 3),
        ("1/0", 3),
        ("1 2", 3),
        ("{1|0", 5),
        ("{1}", 3),
        ("{1|2|3}", 5),
        ("↑+", 3),
        ("0.5", 2),
        ("{1,|}", 4),
        ("1/2^9", 4),
        ("", 1),
        ("{1,2}", 5),
        ("+--{1,2}", 8),
        ("+-{1,2", 7),
        ("^<0>", 3),
        ("^<on>", 3),
        ("^[2>", 4),
        ("^^<2>", 3),
        ("Tiny2", 5),
        ("⧾2*", 3),
    ] {
        assert!(
            matches!(arena.parse(text), Err(ValueError::Syntax { at, .. }) if at == place),
            "{text}: {:?}",
            arena.parse(text)
        );
    }
    let nested = |depth: usize| format!("{}0{}", "{0|".repeat(depth), "}".repeat(depth));
    assert_eq!(arena.parse(&nested(1000)), arena.parse("^999"));
    assert!(matches!(arena.parse(&nested(100_000)), Err(ValueError::Limit { at: 3001, .. })));
}

#[test]
fn numbers_cross_the_word_boundary_exactly() {
    let (mut random, mut arena) = (fastrand::Rng::with_seed(14), Arena::default());
    for _ in 0..3000 {
        let [a, b] =
            [(); 2].map(|()| i128::from(random.i64(..) >> random.u32(..64)) << random.u32(..50));
        let (x, y) = (Dyadic::new(a, 50), Dyadic::new(b, 50));
        assert_eq!(
            (&x + &y, &x - &y, x.cmp(&y)),
            (Dyadic::new(a + b, 50), Dyadic::new(a - b, 50), a.cmp(&b))
        );
        assert_eq!(x.to_string().parse(), Ok(x.clone()));
        if a < b {
            let inside = |step: i128| {
                [0, (2 * a).div_euclid(step) + 1, -((-2 * b).div_euclid(step)) - 1]
                    .into_iter()
                    .map(move |n| n * step)
                    .filter(|&n| 2 * a < n && n < 2 * b)
                    .min_by_key(|n| n.abs())
            };
            let simplest = (0..=51).rev().find_map(|shift| inside(1 << shift)).unwrap();
            let [x, y, simplest] =
                [x, y, Dyadic::new(simplest, 51)].map(|number| arena.number(number));
            assert_eq!(arena.game(&[x], &[y]), Ok(simplest));
        }
    }
}

#[test]
fn the_short_forms_that_cgsuite_prints() {
    let mut arena = Arena::default();
    for (short, long) in [
        ("+-{2,2*}", "{2,2*|-2,-2*}"),
        ("1+-{2,{3|1}}", "1+{2,{3|1}|-2,{-1|-3}}"),
        ("+-{3|2}", "{3|2||-2|-3}"),
        ("+-{}", "*"),
        ("+-(1*)", "{1*|-1*}"),
        ("^<1>", "^"),
        ("^<2>", "{0|v*}"),
        ("^<2>*3", "{0|v*}+*3"),
        ("^[4]", "{0|*||*|||*||||*}"),
        ("3/4v[3]*", "{3/4|3/4,{3/4|3/4,{3/4|3/4,3/4*}}}"),
        ("-1/2^<2>", "{0|v*}-1/2"),
        ("-v<2>", "{0|v*}"),
        ("1Tiny(2)", "{1||1|-1}"),
        ("-1/2Miny({3|1})", "{5/2|1/2||-1/2|||-1/2}"),
        ("2-1Tiny(2)", "1+Miny(2)"),
        ("+-(1Tiny(2))", "{1||1|-1|||1|-1||-1}"),
        ("⧾3", "{0||0|-3}"),
        ("⧿1/2", "{1/2|0||0}"),
        ("1⧾2", "{1||1|-1}"),
        ("⧾{3|1}", "{0|||0||-1|-3}"),
    ] {
        assert_eq!(arena.parse(short), Ok(arena.parse(long).unwrap()), "{short}");
    }
}

/// By definition, the nth power of up is `{0 | * less the earlier powers}`.
#[test]
fn powers_of_up_match_their_definition() {
    let mut arena = Arena::default();
    let star = arena.nimber(1);
    let mut sum = Value::ZERO;
    for n in 1..=12 {
        let negative = arena.negate(sum).unwrap();
        let reply = arena.add(star, negative).unwrap();
        let power = arena.game(&[Value::ZERO], &[reply]).unwrap();
        sum = arena.add(sum, power).unwrap();
        for (text, value) in [(format!("<{n}>"), power), (format!("[{n}]"), sum)] {
            assert_eq!(arena.parse(&format!("^{text}")), Ok(value));
            assert_eq!(arena.parse(&format!("v{text}")), Ok(arena.negate(value).unwrap()));
        }
    }
}

#[test]
fn a_value_from_another_arena_is_refused() {
    let mut home = Arena::default();
    // The first has a place that the other arena has too, and the second has not.
    for foreign in [home.nimber(7), home.parse("{9||8|7}+^*").unwrap()] {
        let mut evaluator = Evaluator::default();
        let arena = evaluator.arena();
        let own = arena.nimber(1);
        let mixed = Mixed { game: foreign, star: 100 };
        let picture = Picture::new([(0, 1, Colour::Blue)], [0]).unwrap();
        assert_ne!(own, foreign);
        assert_eq!(arena.as_number(foreign), None);
        assert_eq!(arena.as_nimber(foreign), None);
        assert_eq!(arena.text(foreign, 100), None);
        #[allow(deprecated)]
        let stop = arena.stop(foreign, Side::Left);
        assert_eq!(stop, &Dyadic::ZERO);
        let errors = [
            arena.add(foreign, Value::ZERO).err(),
            arena.add(own, foreign).err(),
            arena.atomic_weight(foreign).err(),
            arena.compare(foreign, foreign).err(),
            arena.game(&[foreign], &[]).err(),
            arena.game(&[own], &[foreign]).err(),
            arena.is_as_good(Side::Left, own, foreign).err(),
            arena.negate(foreign).err(),
            arena.options(foreign, Side::Left).err(),
            arena.ordinal_sum(Value::ZERO, foreign).err(),
            arena.outcome(foreign).err(),
            arena.thermograph(foreign).err(),
            arena.try_stop(foreign, Side::Left).err(),
            mixed.add(Mixed::default(), arena).err(),
            mixed.expand(arena).err(),
            mixed.outcome(arena).err(),
            mixed.text(arena, 100).err(),
            evaluator.moves_in(&picture, Side::Right, mixed).err(),
        ];
        assert_eq!(errors, [Some(Exhausted::ForeignValue); 18]);
    }
    let zero = home.parse("^+v").unwrap();
    assert_eq!(Arena::default().outcome(zero), Ok(Outcome::Previous));
}

#[test]
fn an_evaluator_follows_an_arena_that_takes_the_place_of_its_own() {
    let edges = [(0, 1, Colour::Green), (1, 2, Colour::Blue), (2, 0, Colour::Red)];
    let picture = Picture::new(edges, [0]).unwrap();
    let mut evaluator = Evaluator::default();
    let mut texts = Vec::new();
    for _ in 0..2 {
        let value = evaluator.value(&picture).unwrap();
        texts.push(std::mem::take(evaluator.arena()).text(value, 100).unwrap());
    }
    assert_eq!(texts[0], texts[1]);
}

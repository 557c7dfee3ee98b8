use std::collections::HashMap;
use std::ops::Bound;

use sprague::hackenbush::coloured::{Colour, Evaluator, Picture};
use sprague::value::{Arena, Dyadic, Mixed, Value};
use sprague::{Budget, Side};

type Edges = Vec<(u32, u32, Colour)>;

/// The usual number of random cases, times `SPRAGUE_ROUNDS` for a long run.
pub fn rounds(usual: usize) -> usize {
    usual * std::env::var("SPRAGUE_ROUNDS").map_or(1, |times| times.parse().unwrap())
}

fn after(edges: &Edges, cut: usize) -> Edges {
    let (mut edges, mut grounded) = ([&edges[..cut], &edges[cut + 1..]].concat(), vec![0]);
    while let Some(&(u, v, _)) =
        edges.iter().find(|edge| grounded.contains(&edge.0) != grounded.contains(&edge.1))
    {
        grounded.extend([u, v]);
    }
    edges.retain(|edge| grounded.contains(&edge.0));
    edges
}

/// The value from the rules, with no reduction.
fn by_rules(edges: &Edges, arena: &mut Arena, known: &mut HashMap<Edges, Value>) -> Value {
    if !known.contains_key(edges) {
        let [left, right] = Side::BOTH.map(|side| {
            let cuts = (0..edges.len()).filter(|&cut| edges[cut].2.allows(side));
            Vec::from_iter(cuts.map(|cut| by_rules(&after(edges, cut), arena, known)))
        });
        known.insert(edges.clone(), arena.game(&left, &right).unwrap());
    }
    known[edges]
}

fn wins(edges: &Edges, side: Side) -> bool {
    (0..edges.len()).any(|cut| edges[cut].2.allows(side) && !wins(&after(edges, cut), !side))
}

fn random_picture(
    random: &mut fastrand::Rng,
    vertices: u32,
    chords: u32,
    colours: &[Colour],
) -> Edges {
    let reach = random.u32(1..=vertices + 1);
    let mut ends = Vec::from_iter(
        (1..=vertices).map(|vertex| (random.u32(vertex.saturating_sub(reach)..vertex), vertex)),
    );
    ends.extend((0..chords).map(|_| (random.u32(..=vertices), random.u32(..=vertices))));
    random.shuffle(&mut ends);
    ends.into_iter().map(|(u, v)| (u, v, colours[random.usize(..colours.len())])).collect()
}

const COLOURS: [Colour; 5] =
    [Colour::Blue, Colour::Red, Colour::Green, Colour::Green, Colour::Green];

/// Checks the winning moves and the best move, given the value after each cut.
fn check_moves(evaluator: &mut Evaluator, edges: &Edges, values: &[Value], rest: Mixed) {
    let picture = Picture::new(&**edges, [0]).unwrap();
    for side in Side::BOTH {
        let (winning, best) = evaluator.moves_in(&picture, side, rest).unwrap();
        let arena = evaluator.arena();
        let cuts = Vec::from_iter((0..edges.len()).filter(|&cut| edges[cut].2.allows(side)));
        let whole = |cut: usize, arena: &mut Arena| rest.add(values[cut].into(), arena).unwrap();
        let expected = cuts
            .iter()
            .copied()
            .filter(|&cut| !whole(cut, arena).outcome(arena).unwrap().wins_first(!side));
        assert_eq!(winning, Vec::from_iter(expected), "{edges:?}");
        assert_eq!(best.is_none(), cuts.is_empty());
        if let Some((best, left)) = best {
            assert!(
                left.expand(arena) == whole(best, arena).expand(arena)
                    && (winning.is_empty() || winning.contains(&best)),
                "{edges:?}"
            );
            assert!(
                cuts.iter().all(|&cut| values[cut] == values[best]
                    || !arena.is_as_good(side, values[cut], values[best]).unwrap()),
                "{edges:?}"
            );
        }
    }
}

#[test]
fn small_pictures_match_the_rules() {
    let (mut random, mut evaluator) = (fastrand::Rng::with_seed(15), Evaluator::default());
    for round in 0..rounds(900) {
        let colours = &COLOURS[..[2, 3, 5][round % 3]];
        let (vertices, chords) =
            (random.u32(..if colours.len() == 2 { 8 } else { 6 }), random.u32(..5));
        let (edges, known) =
            (random_picture(&mut random, vertices, chords, colours), &mut HashMap::new());
        let picture = Picture::new(&*edges, [0]).unwrap();
        let value = evaluator.value(&picture).unwrap();
        assert_eq!(value, by_rules(&edges, evaluator.arena(), known), "{edges:?}");
        if edges.len() < 9 {
            assert!(Side::BOTH.iter().all(|&side| evaluator
                .arena()
                .outcome(value)
                .unwrap()
                .wins_first(side)
                == wins(&edges, side)));
        }
        assert!(
            (0..edges.len()).all(|cut| picture.play(cut).unwrap().edges() == after(&edges, cut))
        );
        let values = Vec::from_iter((0..edges.len()).map(|cut| known[&after(&edges, cut)]));
        let rest = evaluator.arena().parse(["0", "-1/2", "*", "+-1", "1v"][round % 5]).unwrap();
        check_moves(&mut evaluator, &edges, &values, rest.into());
    }
}

/// Enough edges for knots on knots, and for comparisons with games that are not numbers.
#[test]
fn larger_knots_match_the_rules() {
    let mut random = fastrand::Rng::with_seed(18);
    for round in 0..rounds(90) {
        let (colours, vertices) = (&COLOURS[..[2, 3, 5][round % 3]], random.u32(4..10));
        let edges = random_picture(&mut random, vertices, 12 - vertices, colours);
        let (mut evaluator, known) = (Evaluator::default(), &mut HashMap::new());
        let value = evaluator.value(&Picture::new(&*edges, [0]).unwrap()).unwrap();
        assert_eq!(value, by_rules(&edges, evaluator.arena(), known), "{edges:?}");
        let values = Vec::from_iter((0..edges.len()).map(|cut| known[&after(&edges, cut)]));
        check_moves(&mut evaluator, &edges, &values, Mixed::default());
    }
}

/// Its values pass 32 binary places, and it has too many edges for its cuts to be kept.
#[test]
fn a_long_ring_on_a_long_stalk_matches_its_stalks() {
    let mut random = fastrand::Rng::with_seed(19);
    let mut edges = Vec::from_iter((0..160).map(|at| (at, at + 1, COLOURS[random.usize(..2)])));
    edges.push((160, 50, Colour::Red));
    let (mut evaluator, mut options) = (Evaluator::default(), [Vec::new(), Vec::new()]);
    let picture = Picture::new(edges, [0]).unwrap();
    let mut value = |picture: &Picture<u32>| evaluator.value(picture).unwrap();
    for (cut, edge) in picture.edges().iter().enumerate() {
        options[usize::from(edge.2 == Colour::Red)].push(value(&picture.play(cut).unwrap()));
    }
    let whole = value(&picture);
    assert_eq!(evaluator.arena().game(&options[0], &options[1]), Ok(whole));
}

#[test]
fn the_moves_of_a_large_green_ring_on_a_blue_edge_take_little_memory() {
    let ring = (1..=5000).flat_map(|at| [(at, at % 5000 + 1), (at, at + 5000)]);
    let edges = ring.map(|(u, v)| (u, v, Colour::Green)).chain([(0, 1, Colour::Blue)]);
    let picture = Picture::new(Vec::from_iter(edges), [0]).unwrap();
    let mut evaluator = Evaluator::new(Arena::new(Budget::default().memory(16 << 20)));
    assert_eq!(evaluator.winning_moves(&picture, Side::Left).unwrap().len(), 10_001);
}

#[test]
fn trees_of_hundreds_of_edges_match_the_general_method_for_every_cut() {
    let (mut random, mut evaluator) = (fastrand::Rng::with_seed(16), Evaluator::default());
    for round in 0..60 {
        let mut edges = random_picture(&mut random, 250, 0, &COLOURS[..2]);
        edges
            .iter_mut()
            .filter(|_| round % 2 == 0)
            .for_each(|edge| edge.0 = edge.1.saturating_sub(1 + edge.0 % 5 / 4 * (edge.0 % 90)));
        // Two loops that cancel make it no tree.
        let mut general = |edges: &[_]| {
            evaluator
                .value(
                    &Picture::new(
                        [edges, &[(0, 0, Colour::Blue), (0, 0, Colour::Red)]].concat(),
                        [0],
                    )
                    .unwrap(),
                )
                .unwrap()
        };
        let (picture, whole) = (Picture::new(&*edges, [0]).unwrap(), general(&edges));
        let values =
            Vec::from_iter((0..250).map(|cut| general(picture.play(cut).unwrap().edges())));
        assert_eq!(evaluator.value(&picture), Ok(whole));
        for star in [0, 1, 0, 1] {
            let game = evaluator.arena().negate(values[random.usize(..250)]).unwrap();
            check_moves(&mut evaluator, &edges, &values, Mixed { game, star });
        }
    }
}

#[test]
fn scattered_trees_match_the_general_method() {
    let (mut random, mut evaluator) = (fastrand::Rng::with_seed(20), Evaluator::default());
    let mut solve = |edges: Edges| {
        let picture = Picture::new(edges, [0]).unwrap();
        let value = evaluator.value(&picture).unwrap();
        let rest = evaluator.arena().negate(value).unwrap();
        let ahead = evaluator.arena().number(Dyadic::new(1, 4));
        let rest = evaluator.arena().add(rest, ahead).unwrap();
        (value, evaluator.moves_in(&picture, Side::Left, rest.into()).unwrap().0)
    };
    for _ in 0..5 {
        let edge = |top| (random.u32(..top), top, COLOURS[random.usize(..2)]);
        let mut edges = Vec::from_iter((1..3000).map(edge));
        random.shuffle(&mut edges);
        // Loops that cancel make it no tree, and a gap in the numbers makes it look like one.
        let loops = [(0, 0, Colour::Blue), (0, 0, Colour::Red)];
        let gapped = edges.iter().map(|&(u, v, colour)| (u + 2 * u.min(1), v + 2, colour));
        let tree = solve(edges.clone());
        assert!(!tree.1.is_empty());
        assert_eq!(solve([&edges[..], &loops].concat()), tree);
        assert_eq!(solve(gapped.chain(loops).collect()), tree);
    }
}

#[test]
fn long_stalks_need_no_stack() {
    let stalk = |length: u32, colour: &dyn Fn(u32) -> Colour| {
        Picture::new(Vec::from_iter((0..length).map(|at| (at, at + 1, colour(at)))), [0]).unwrap()
    };
    let (mut evaluator, picture) =
        (Evaluator::default(), stalk(300_000, &|at| COLOURS[usize::from(at > 0)]));
    assert_eq!(evaluator.value(&picture), Ok(evaluator.arena().number(Dyadic::new(1, 299_999))));
    assert_eq!(evaluator.winning_moves(&picture, Side::Left), Ok(vec![0]));
    let flower = evaluator
        .value(&stalk(20_000, &|at| if at == 0 { Colour::Green } else { Colour::Blue }))
        .unwrap();
    assert_eq!(
        evaluator.arena().atomic_weight(flower),
        Ok(Some(evaluator.arena().number(1.into())))
    );
}

#[test]
fn a_spent_budget_gives_only_true_bounds() {
    let (mut random, mut bounded) = (fastrand::Rng::with_seed(17), 0);
    for round in 0..80 {
        let (vertices, colours) = [(18, 2), (8, 3)][round % 2];
        let edges = random_picture(&mut random, vertices, 8, &COLOURS[..colours]);
        let picture = Picture::new(edges, [0]).unwrap();
        let mut evaluator =
            Evaluator::new(Arena::new(Budget::default().memory(random.usize(10_000..60_000))));
        if let Err(unsolved) = evaluator.value(&picture) {
            *evaluator.arena().budget() = Budget::default();
            let value = evaluator.value(&picture).unwrap();
            bounded += usize::from(
                unsolved.lower != Bound::Unbounded || unsolved.upper != Bound::Unbounded,
            );
            for (side, bound) in Side::BOTH.into_iter().zip([unsolved.lower, unsolved.upper]) {
                let (Bound::Included(number) | Bound::Excluded(number)) = &bound else { continue };
                let number = evaluator.arena().number(number.clone());
                assert!(evaluator.arena().is_as_good(side, value, number).unwrap());
                assert!(value != number || matches!(bound, Bound::Included(_)));
            }
        }
    }
    assert!(bounded > 3, "{bounded}");
}

//! Holds every answer to a search from the rules.

use std::collections::HashMap;

use fastrand::Rng;

use super::*;
use crate::budget::Budget;
use crate::hackenbush::coloured::blocks::Edge;
use crate::hackenbush::coloured::colour::Colour::{self, Blue, Green, Red};
use crate::hackenbush::coloured::landscape::Landscape;
use crate::hackenbush::coloured::picture::Picture;
use crate::value::{Arena, Value};

/// The values of a picture's positions, each a set of its edges, from their options alone.
struct Rules<'a> {
    edges: &'a [Edge],
    known: HashMap<u64, Value>,
}

impl Rules<'_> {
    fn standing(&self, present: u64) -> u64 {
        let mut grounded = 1u64;
        let mut standing = 0;
        loop {
            let before = standing;
            for (index, Edge { ends: [u, v], .. }) in self.edges.iter().enumerate() {
                let ends = 1 << u | 1 << v;
                if present >> index & 1 == 1 && grounded & ends != 0 {
                    grounded |= ends;
                    standing |= 1 << index;
                }
            }
            if standing == before {
                return standing;
            }
        }
    }

    fn value(&mut self, present: u64, arena: &mut Arena) -> Value {
        let present = self.standing(present);
        if let Some(&known) = self.known.get(&present) {
            return known;
        }
        let mut options = BySide::<Vec<Value>>::default();
        for cut in (0..self.edges.len()).filter(|cut| present >> cut & 1 == 1) {
            let after = self.value(present ^ 1 << cut, arena);
            for side in Side::BOTH.into_iter().filter(|&side| self.edges[cut].colour.allows(side)) {
                options[side].push(after);
            }
        }
        let value = arena.game(&options.left, &options.right).unwrap();
        self.known.insert(present, value);
        value
    }
}

/// The edges have their places in the picture at random.
fn component(edges: Vec<Edge>, random: &mut Rng) -> Component {
    let mut indices = Vec::from_iter(0..edges.len());
    random.shuffle(&mut indices);
    let last_vertex = edges.iter().flat_map(|edge| edge.ends).max().unwrap_or(0);
    Component { edges, indices, vertices: last_vertex as usize + 1 }
}

fn random_edges(random: &mut Rng, vertices: u32, chords: u32, colours: &[Colour]) -> Vec<Edge> {
    let reach = random.u32(1..=vertices + 1);
    let mut ends = Vec::new();
    for vertex in 1..=vertices {
        ends.push([random.u32(vertex.saturating_sub(reach)..vertex), vertex]);
    }
    for _ in 0..chords {
        let upper = random.u32(..=vertices);
        ends.push([upper, random.u32(upper.saturating_sub(reach + 1)..=upper)]);
    }
    random.shuffle(&mut ends);
    ends.into_iter()
        .map(|ends| Edge { ends, colour: colours[random.usize(..colours.len())] })
        .collect()
}

fn stalk(colours: impl IntoIterator<Item = Colour>) -> Vec<Edge> {
    (0..).zip(colours).map(|(at, colour)| Edge { ends: [at, at + 1], colour }).collect()
}

/// Targets at the options themselves, and at and around their numbers.
fn targets(after: &[Value], random: &mut Rng, arena: &mut Arena) -> Vec<Mixed> {
    const NUDGES: [&str; 12] = [
        "0",
        "0",
        "^",
        "v",
        "^^",
        "vv",
        "^3",
        "v40",
        "{0|-1}",
        "{1|0}",
        "{0||0|-1}",
        "{0,*,*2|0,*}",
    ];
    const STARS: [u128; 8] = [0, 0, 1, 1, 2, 3, 33, 1 << 100];
    let mut targets = Vec::new();
    for &game in after {
        targets.push(game.into());
        targets.push(Mixed { game, star: STARS[random.usize(..STARS.len())] });
        let number = arena.try_stop(game, Side::Left).unwrap().clone();
        let number = arena.number(number);
        for _ in 0..3 {
            let nudge = arena.parse(NUDGES[random.usize(..NUDGES.len())]).unwrap();
            let game = arena.add(number, nudge).unwrap();
            targets.push(Mixed { game, star: STARS[random.usize(..STARS.len())] });
        }
    }
    targets
}

fn check_strongest(
    component: &Component,
    solved: &mut Solved,
    after: &[Value],
    search: &mut Search,
) {
    for side in Side::BOTH {
        let strongest = solved.strongest_cuts(side, search).unwrap();
        let arena = &mut search.arena;
        for &(cut, value) in &strongest {
            assert!(component.edges[cut].colour.allows(side));
            assert_eq!(value.expand(arena), Ok(after[cut]));
        }
        let mut own = Vec::from_iter(0..after.len());
        own.retain(|&cut| component.edges[cut].colour.allows(side));
        for &cut in &own {
            let is_beaten = own.iter().any(|&other| {
                let is_earlier = component.indices[other] < component.indices[cut];
                let may_win = after[other] != after[cut] || is_earlier;
                may_win && arena.is_as_good(side, after[other], after[cut]).unwrap()
            });
            assert!(is_beaten || strongest.iter().any(|strong| strong.0 == cut));
        }
    }
}

fn check_reaching(
    solved: &mut Solved,
    asked: &[usize],
    after: &[Value],
    targets: &[Mixed],
    search: &mut Search,
) {
    for &target in targets {
        for side in Side::BOTH {
            let mut expected = asked.to_vec();
            expected.retain(|&cut| {
                let lead = Mixed::from(after[cut]).subtract(target, &mut search.arena).unwrap();
                !lead.outcome(&mut search.arena).unwrap().wins_first(!side)
            });
            assert_eq!(solved.cuts_reaching(asked, side, target, search), Ok(expected));
        }
    }
}

fn check(edges: Vec<Edge>, random: &mut Rng, search: &mut Search) {
    let component = component(edges, random);
    let mut rules = Rules { edges: &component.edges, known: HashMap::new() };
    let mut cuts = Vec::from_iter(0..component.edges.len());
    let whole = rules.value(u64::MAX, &mut search.arena);
    let after = Vec::from_iter(cuts.iter().map(|cut| rules.value(!(1 << cut), &mut search.arena)));

    let mut solved = Solved::new(&component, search).unwrap();
    assert_eq!(solved.value().expand(&mut search.arena), Ok(whole));
    check_strongest(&component, &mut solved, &after, search);
    for target in targets(&after, random, &mut search.arena) {
        random.shuffle(&mut cuts);
        check_reaching(&mut solved, &cuts[random.usize(..2)..], &after, &[target], search);
    }
    for (&cut, value) in cuts.iter().zip(solved.values_after(&cuts, search).unwrap()) {
        assert_eq!(value.expand(&mut search.arena), Ok(after[cut]));
    }
}

const PALETTES: [&[Colour]; 5] = [
    &[Blue, Red, Green],
    &[Blue, Red, Green, Green, Green, Green],
    &[Blue, Red, Blue, Red, Green],
    &[Green],
    &[Blue, Red],
];

#[test]
fn small_pictures_match_the_rules() {
    let mut random = Rng::with_seed(1);
    for round in 0..600 {
        let vertices = random.u32(..7);
        let chords = random.u32(..4);
        let edges = random_edges(&mut random, vertices, chords, PALETTES[round % PALETTES.len()]);
        check(edges, &mut random, &mut Search::new(Arena::default()));
    }
}

#[test]
fn trees_match_the_rules() {
    let mut random = Rng::with_seed(2);
    let mut search = Search::new(Arena::default());
    for round in 0..150 {
        let edges = random_edges(&mut random, 10, 0, PALETTES[round % 3]);
        check(edges, &mut random, &mut search);
    }
}

/// A blue loop and a red one are worth 0, so the knot fuses until one of them is cut.
#[test]
fn fused_knots_with_colour_on_them_match_the_rules() {
    let mut random = Rng::with_seed(3);
    let mut search = Search::new(Arena::default());
    for _ in 0..40 {
        let mut edges = random_edges(&mut random, 5, 2, &[Green]);
        let vertex = random.u32(1..=5);
        edges.extend([Blue, Red].map(|colour| Edge { ends: [vertex, vertex], colour }));
        check(edges, &mut random, &mut search);
    }
}

#[test]
fn a_tall_flower_stores_few_forms_and_has_every_cut() {
    const HEIGHT: usize = 5000;
    let search = &mut Search::new(Arena::new(Budget::default().memory(16 << 20)));
    let edges = stalk([Green; HEIGHT].into_iter().chain([Blue]));
    let mut solved = Solved::new(&component(edges, &mut Rng::with_seed(4)), search).unwrap();
    let one = search.arena.parse("1").unwrap();
    assert_eq!(search.arena.atomic_weight(solved.value().game), Ok(Some(one)));
    let cuts = Vec::from_iter(0..=HEIGHT);
    for (cut, value) in solved.values_after(&cuts, search).unwrap().into_iter().enumerate() {
        assert_eq!(value, Mixed { game: Value::ZERO, star: cut as u128 });
        let beside_heap = Mixed { star: value.star, ..solved.value() };
        let outcome = beside_heap.outcome(&mut search.arena).unwrap();
        assert_eq!(outcome.wins_first(Side::Right), cut < HEIGHT);
    }
    assert_eq!(solved.strongest_cuts(Side::Left, search).unwrap().len(), HEIGHT + 1);
}

#[test]
fn a_long_green_stalk_on_a_long_red_blue_one_has_every_cut() {
    const LENGTH: usize = 20_000;
    let mut random = Rng::with_seed(5);
    let search = &mut Search::new(Arena::new(Budget::default().memory(16 << 20)));
    let mountain = Vec::from_iter((0..LENGTH).map(|_| if random.bool() { Blue } else { Red }));
    let edges = stalk(mountain.into_iter().chain([Green; LENGTH]));
    let mut solved = Solved::new(&component(edges, &mut random), search).unwrap();
    assert_eq!(solved.value().star, LENGTH as u128);
    let jungle = Vec::from_iter(LENGTH..2 * LENGTH);
    let target = Mixed { star: 7, ..solved.value() };
    for side in Side::BOTH {
        assert_eq!(solved.cuts_reaching(&jungle, side, target, search), Ok(vec![LENGTH + 7]));
        assert_eq!(solved.strongest_cuts(side, search).unwrap().len(), LENGTH);
    }
}

/// Solves the position after each cut afresh, for a picture that is too large for the rules.
fn check_against_values(edges: Vec<Edge>, targets: &[Mixed], search: &mut Search) {
    let component = component(edges, &mut Rng::with_seed(7));
    let cuts = Vec::from_iter(0..component.edges.len());
    let edges = component.edges.iter().map(|edge| (edge.ends[0], edge.ends[1], edge.colour));
    let picture = Picture::new(Vec::from_iter(edges), [0]).unwrap();
    let mut after = Vec::new();
    for &cut in &cuts {
        let mut sum = Mixed::default();
        for value in Landscape::new(&picture.play(cut).unwrap()).values(search).unwrap() {
            sum = sum.add(value, &mut search.arena).unwrap();
        }
        after.push(sum.expand(&mut search.arena).unwrap());
    }
    let mut solved = Solved::new(&component, search).unwrap();
    check_strongest(&component, &mut solved, &after, search);
    check_reaching(&mut solved, &cuts, &after, targets, search);
}

#[test]
fn many_flowers_on_one_edge_have_every_cut() {
    let mut random = Rng::with_seed(8);
    let search = &mut Search::new(Arena::default());
    for round in 0..12 {
        let mut edges = stalk([[Blue, Green][round % 2]]);
        let mut last = 1;
        for _ in 0..5 {
            let mut top = 1;
            for _ in 0..random.u32(1..4) {
                last += 1;
                edges.push(Edge { ends: [top, last], colour: Green });
                top = last;
            }
            let petal = Edge { ends: [top, top], colour: [Blue, Red][random.usize(..2)] };
            edges.extend(vec![petal; random.usize(..3)]);
        }
        let value = Solved::new(&component(edges.clone(), &mut random), search).unwrap().value();
        let targets = targets(&[value.game; 4], &mut random, &mut search.arena);
        check_against_values(edges, &targets, search);
    }
}

/// More stems stand one on another than a target is lifted through.
#[test]
fn a_tower_of_forks_has_every_cut() {
    let mut random = Rng::with_seed(10);
    let search = &mut Search::new(Arena::default());
    for _ in 0..8 {
        let mut edges = stalk([Green; 4]);
        for fork in 1..=4 {
            let twig = fork + 4;
            edges.push(Edge { ends: [fork, twig], colour: Green });
            edges.push(Edge { ends: [twig, twig], colour: PALETTES[0][random.usize(..3)] });
        }
        let mut solved = Solved::new(&component(edges.clone(), &mut random), search).unwrap();
        let mut games = Vec::new();
        for value in solved.values_after(&Vec::from_iter(0..edges.len()), search).unwrap() {
            games.push(value.expand(&mut search.arena).unwrap());
        }
        let targets = targets(&games, &mut random, &mut search.arena);
        check_against_values(edges, &targets, search);
    }
}

#[test]
fn flowers_on_both_sides_of_tall_have_every_cut() {
    let search = &mut Search::new(Arena::default());
    for height in [125, 126, 127, 130] {
        let stem = search.arena.nimber(height - 1);
        let petal = search.arena.parse("1").unwrap();
        let game = search.arena.ordinal_sum(stem, petal).unwrap();
        let targets = [0, 1, 3].map(|star| Mixed { game, star });
        let edges = stalk(std::iter::repeat_n(Green, height as usize).chain([Blue, Blue, Red]));
        let component = component(edges, &mut Rng::with_seed(9));
        let cuts = Vec::from_iter(0..component.edges.len());
        let mut solved = Solved::new(&component, search).unwrap();
        let after = solved.values_after(&cuts, search).unwrap();
        for target in targets {
            let whole = target.expand(&mut search.arena).unwrap();
            for side in Side::BOTH {
                let mut expected = cuts.clone();
                expected.retain(|&cut| {
                    let value = after[cut].expand(&mut search.arena).unwrap();
                    search.arena.is_as_good(side, value, whole).unwrap()
                });
                assert_eq!(solved.cuts_reaching(&cuts, side, target, search), Ok(expected));
            }
        }
    }
}

/// Asks under ever larger limits on memory, so that the question is ended at many points.
fn despite_errors<T>(
    search: &mut Search,
    mut ask: impl FnMut(&mut Search) -> Result<T, Exhausted>,
) -> T {
    for limit in (0..).step_by(500) {
        *search.arena.budget() = Budget::default().memory(limit);
        if let Ok(answer) = ask(search) {
            *search.arena.budget() = Budget::default();
            return answer;
        }
    }
    unreachable!()
}

#[test]
fn a_question_that_was_ended_can_be_asked_again() {
    let mut random = Rng::with_seed(6);
    for _ in 0..30 {
        let component = component(random_edges(&mut random, 6, 2, PALETTES[1]), &mut random);
        let cuts = Vec::from_iter(0..component.edges.len());
        let search = &mut Search::new(Arena::default());
        let mut solved = despite_errors(search, |search| Solved::new(&component, search));
        let target = solved.value();
        let reaching = despite_errors(search, |search| {
            solved.cuts_reaching(&cuts, Side::Left, target, search)
        });
        despite_errors(search, |search| solved.strongest_cuts(Side::Right, search));
        let values = despite_errors(search, |search| solved.values_after(&cuts, search));

        let mut rules = Rules { edges: &component.edges, known: HashMap::new() };
        let arena = &mut search.arena;
        let whole = rules.value(u64::MAX, arena);
        let after = Vec::from_iter(cuts.iter().map(|cut| rules.value(!(1 << cut), arena)));
        for cut in cuts {
            assert_eq!(values[cut].expand(arena), Ok(after[cut]));
            assert_eq!(
                arena.is_as_good(Side::Left, after[cut], whole),
                Ok(reaching.contains(&cut))
            );
        }
        check_strongest(&component, &mut solved, &after, search);
    }
}

#[test]
fn it_can_be_kept_in_a_memo() {
    fn is_send<T: Send + 'static>() {}
    is_send::<Solved>();
}

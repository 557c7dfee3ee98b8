//! Holds the bounds, the answers and the arithmetic to a search from the rules.

use std::collections::HashMap;

use fastrand::Rng;

use super::*;
use crate::hackenbush::coloured::by_rules::{by_rules, random_picture, standing, Edges};
use crate::hackenbush::coloured::colour::Colour::{self, Blue, Red};
use crate::value::Arena;

fn value_of(edges: &Edges) -> Dyadic {
    by_rules(edges, standing(edges, u128::MAX), &mut HashMap::new())
}

fn add_stalk(edges: &mut Edges, foot: u32, stalk: &[Colour]) {
    let mut top = foot;
    for &colour in stalk {
        let next = 1 + edges.iter().map(|&(u, v, _)| u.max(v)).max().unwrap_or(0);
        edges.push((top, next, colour));
        top = next;
    }
}

fn stalk_value(stalk: &[Colour]) -> Dyadic {
    let mut edges = Vec::new();
    add_stalk(&mut edges, 0, stalk);
    value_of(&edges)
}

fn random_stalk(random: &mut Rng, length: usize) -> Vec<Colour> {
    Vec::from_iter((0..length).map(|_| if random.bool() { Blue } else { Red }))
}

/// The knot with a stalk on each vertex from 1, if it is small enough, and its value.
fn loaded(edges: &Edges, stalks: &[Vec<Colour>]) -> (Option<SmallKnot>, Dyadic) {
    let mut whole = edges.clone();
    for (vertex, stalk) in (1..).zip(stalks) {
        add_stalk(&mut whole, vertex, stalk);
    }
    let edges = Vec::from_iter(edges.iter().map(|&(u, v, colour)| Edge { ends: [u, v], colour }));
    let loads = Vec::from_iter(stalks.iter().map(|stalk| stalk_value(stalk)));
    (SmallKnot::new(&edges, loads.iter()), value_of(&whole))
}

fn check(knot: &SmallKnot, value: &Dyadic, search: &mut RedBlue) -> bool {
    let store = &mut Arena::default().store;
    let mut targets = vec![Dyadic::ZERO, value.clone()];
    for places in [0, 2, knot.size - 1, 200] {
        let step = Dyadic::ONE.over_power_of_2(places);
        targets.extend([value + &step, value - &step]);
    }
    Side::BOTH.into_iter().all(|side| {
        let reaches = |target: &Dyadic| value.seen_by(side) >= target.seen_by(side);
        let is_right = |target| search.is_as_good(side, knot, target, store) == Ok(reaches(target));
        targets.iter().all(is_right) && reaches(&search.first_bound(side, knot))
    })
}

#[test]
fn loaded_knots_match_the_rules() {
    let palettes = [&[Blue, Red][..], &[Blue, Blue, Red], &[Blue, Red, Red]];
    let mut random = Rng::with_seed(1);
    let mut search = RedBlue::default();
    for round in 0..600 {
        let vertices = random.u32(1..8);
        let chords = random.u32(1..7);
        let mut edges = random_picture(&mut random, vertices, chords, palettes[round % 3]);
        edges.retain(|(u, v, _)| u != v);
        let mut stalks = vec![Vec::new(); vertices as usize];
        for _ in 0..random.usize(..4) {
            let length = random.usize(..4);
            stalks[random.usize(..vertices as usize)] = random_stalk(&mut random, length);
        }
        let (knot, value) = loaded(&edges, &stalks);
        assert!(check(&knot.unwrap(), &value, &mut search), "{edges:?} {stalks:?}");
    }
}

#[test]
fn the_largest_knot_may_use_its_last_binary_place() {
    let triangle = vec![(0, 1, Blue), (1, 2, Red), (2, 0, Red)];
    let mut random = Rng::with_seed(2);
    let length = MOST_EDGES - triangle.len();
    let mut stalks = vec![vec![Red; length], vec![Blue; length]];
    stalks.extend((0..4).map(|_| random_stalk(&mut random, length)));
    for mut stalk in stalks {
        for edges in [&triangle, &vec![(0, 1, Blue), (1, 2, Red), (2, 1, Red)]] {
            let (knot, value) = loaded(edges, &[stalk.clone(), Vec::new()]);
            assert!(check(&knot.unwrap(), &value, &mut RedBlue::default()), "{stalk:?}");
        }
        stalk.push(Red);
        assert!(loaded(&triangle, &[stalk, Vec::new()]).0.is_none());
    }
}

#[test]
fn fixed_point_agrees_with_the_numbers_of_stalks() {
    let fixed = |number: &Dyadic| Fixed::rounded_up(number, number.exponent());
    let mut random = Rng::with_seed(3);
    for length in (0..40).cycle().take(400) {
        let stalk = random_stalk(&mut random, length);
        let number = stalk_value(&stalk);
        let on = |colour| fixed(&stalk_value(&[&[colour], &stalk[..]].concat()));
        let same = fixed(&number);
        assert_eq!(same.to_dyadic(), number);
        assert_eq!(same.stalk_length(), length);
        assert_eq!([same.on_blue_edge(), same.on_red_edge()], [on(Blue), on(Red)]);
        assert_eq!([on(Blue).off_blue_edge(), on(Red).off_red_edge()], [same; 2]);
        assert_eq!(same.left_option(), number.option(Side::Left).as_ref().map(fixed));
        assert_eq!(same.right_option(), number.option(Side::Right).as_ref().map(fixed));
    }
}

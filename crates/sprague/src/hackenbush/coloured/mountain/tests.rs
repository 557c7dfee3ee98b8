//! Holds the mountain's answers to a search from the rules.

use std::collections::HashMap;

use fastrand::Rng;

use super::*;
use crate::hackenbush::coloured::picture::Picture;
use crate::value::Arena;

type Edges = Vec<(u32, u32, Colour)>;

/// The red and blue edges among `present` that such edges join to the ground, as a set of bits.
fn standing(edges: &Edges, present: u64) -> u64 {
    let mut grounded = 1u64;
    let mut standing = 0;
    loop {
        let before = standing;
        for (index, &(u, v, colour)) in edges.iter().enumerate() {
            let ends = 1 << u | 1 << v;
            if present >> index & 1 == 1 && colour != Colour::Green && grounded & ends != 0 {
                grounded |= ends;
                standing |= 1 << index;
            }
        }
        if standing == before {
            return standing;
        }
    }
}

/// Each cut of `side`'s and the number that it leaves, by the simplicity rule alone.
fn options(
    edges: &Edges,
    present: u64,
    side: Side,
    known: &mut HashMap<u64, Dyadic>,
) -> Vec<(usize, Dyadic)> {
    let mut options = Vec::new();
    for (cut, &(_, _, colour)) in edges.iter().enumerate() {
        if present >> cut & 1 == 1 && colour.allows(side) {
            options.push((cut, by_rules(edges, standing(edges, present ^ 1 << cut), known)));
        }
    }
    options
}

fn by_rules(edges: &Edges, present: u64, known: &mut HashMap<u64, Dyadic>) -> Dyadic {
    if let Some(value) = known.get(&present) {
        return value.clone();
    }
    let low = options(edges, present, Side::Left, known).into_iter().map(|option| option.1).max();
    let high = options(edges, present, Side::Right, known).into_iter().map(|option| option.1).min();
    let value = Dyadic::simplest(low.as_ref(), high.as_ref());
    known.insert(present, value.clone());
    value
}

fn random_picture(random: &mut Rng, vertices: u32, chords: u32, colours: &[Colour]) -> Edges {
    let reach = random.u32(1..=vertices + 1);
    let mut ends = Vec::new();
    for vertex in 1..=vertices {
        ends.push((random.u32(vertex.saturating_sub(reach)..vertex), vertex));
    }
    for _ in 0..chords {
        ends.push((random.u32(..=vertices), random.u32(..=vertices)));
    }
    random.shuffle(&mut ends);
    ends.into_iter().map(|(u, v)| (u, v, colours[random.usize(..colours.len())])).collect()
}

fn mountain_of(edges: &Edges) -> Mountain {
    Mountain::new(&Layout::new(&Picture::new(edges.clone(), [0]).unwrap()))
}

/// Asks every kind of question, with targets at each option and just beside it.
fn check(edges: &Edges, search: &mut Search) {
    let known = &mut HashMap::new();
    let whole = standing(edges, u64::MAX);
    let value = by_rules(edges, whole, known);
    let mut mountain = mountain_of(edges);
    for edge in 0..=edges.len() {
        assert_eq!(mountain.contains(edge), whole >> edge & 1 == 1, "{edges:?}");
    }
    let hair = Dyadic::new(1, 100);
    for number in [Dyadic::ZERO, &value + &hair, &value - &hair, value.clone()] {
        assert_eq!(mountain.compare(&number, search), Ok(value.cmp(&number)), "{edges:?}");
    }
    for side in Side::BOTH {
        let options = options(edges, whole, side, known);
        let mut targets = vec![Dyadic::ZERO, Dyadic::new(1 << 100, 0), Dyadic::new(-1 << 100, 0)];
        for (_, after) in &options {
            targets.extend([after.clone(), after + &hair, after - &hair]);
        }
        for target in targets {
            for is_strict in [false, true] {
                let least = if is_strict { Ordering::Greater } else { Ordering::Equal };
                let reaches = |after: &Dyadic| after.seen_by(side).cmp(&target.seen_by(side));
                let reaching = options.iter().filter(|(_, after)| reaches(after) >= least);
                let expected = Vec::from_iter(reaching.map(|option| option.0));
                let cuts = mountain.cuts_reaching(side, &target, is_strict, search);
                assert_eq!(cuts, Ok(expected), "{edges:?} {side:?} {target} {is_strict}");
            }
        }
        let first_best = options.iter().min_by_key(|(_, after)| after.seen_by(!side)).cloned();
        let best = mountain.best_cut(side, search).unwrap();
        if mountain.indices.is_none() && mountain.trees(side).is_some() {
            assert!(best.iter().all(|best| options.contains(best)), "{edges:?}");
            assert_eq!(best.map(|best| best.1), first_best.map(|best| best.1), "{edges:?}");
        } else {
            assert_eq!(best, first_best, "{edges:?} {side:?}");
        }
    }
    assert_eq!(mountain.value(search), Ok(value), "{edges:?}");
}

#[test]
fn small_mountains_match_the_rules() {
    use Colour::{Blue, Green, Red};
    let palettes = [&[Blue, Red][..], &[Blue, Red, Blue, Red, Green], &[Blue, Blue, Blue, Red]];
    let mut random = Rng::with_seed(1);
    let mut search = Search::new(Arena::default());
    for round in 0..600 {
        let vertices = random.u32(..8);
        let chords = random.u32(..6);
        check(&random_picture(&mut random, vertices, chords, palettes[round % 3]), &mut search);
    }
}

//! Holds the mountain's answers to a search from the rules.

use std::collections::HashMap;

use fastrand::Rng;

use super::*;
use crate::hackenbush::coloured::by_rules::{by_rules, options, random_picture, standing, Edges};
use crate::hackenbush::coloured::picture::Picture;
use crate::value::Arena;

fn mountain_of(edges: &Edges) -> Mountain {
    Mountain::new(&Layout::new(&Picture::new(edges.clone(), [0]).unwrap()))
}

/// Asks every kind of question, with targets at each option and just beside it.
fn check(edges: &Edges, search: &mut Search) {
    let known = &mut HashMap::new();
    let whole = standing(edges, u128::MAX);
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

//! Every game of the catalog, alone and in sums, against a search over its own moves.

use std::collections::{BTreeSet, HashMap};

use sprague_engine::{Outcome, Position, catalog};

use crate::support::{position, solve};

/// Positions that reach what the catalog's examples do not.
const MORE: &[&str] = &[
    "welter first=1 2 4 + nim 1 2 + welter 0 3",
    "nim 2 2 0 1",
    "graph start=a,a,e a-b a-b b-c b-d c-d e-b e-a x-x",
    "forest 3 -1 1 1 -1 4",
    "silver-dollar first=5 6 8 9 12",
    "hackenbush ground=a,b a-c c-b c-d d-c d-d b-a",
    r#"hackenbush GG Ground-"x-y" "x-y"-"a b" "a b"-0 "a b"-"@1" "@1"-"\" \u0023""#,
];

#[derive(Clone, Copy)]
struct Truth {
    grundy: u128,
    misere_wins: bool,
}

fn has_value(position: &Position) -> bool {
    solve(position, false).unwrap().value.is_some()
}

/// The examples that can join a sum.
fn summands() -> Vec<&'static str> {
    catalog().map(|game| game.example).filter(|text| has_value(&position(text))).collect()
}

/// Checks every position that play can reach, so the winner is followed to the end of each game.
#[derive(Default)]
struct Walk(HashMap<String, Truth>);

impl Walk {
    fn check(&mut self, here: &Position) -> Truth {
        let text = here.to_string();
        if let Some(&known) = self.0.get(&text) {
            return known;
        }
        assert_eq!(position(&text).to_string(), text, "the position reads back");
        let moves: Vec<String> = here.moves().map(|each| each.notation).collect();
        assert_eq!(BTreeSet::from_iter(&moves).len(), moves.len(), "{text}: a move comes twice");
        let options: Vec<Truth> =
            moves.iter().map(|each| self.check(&here.play(each).unwrap())).collect();
        let truth = Truth {
            grundy: (0..).find(|&mex| options.iter().all(|option| option.grundy != mex)).unwrap(),
            misere_wins: options.is_empty() || options.iter().any(|option| !option.misere_wins),
        };
        let has_value = has_value(here);
        for misere in [false, true].into_iter().filter(|misere| has_value || !misere) {
            let wins = |truth: &Truth| if misere { truth.misere_wins } else { truth.grundy != 0 };
            let report = solve(&position(&text), misere).unwrap();
            assert_eq!(report.outcome == Outcome::N, wins(&truth), "{text}, misère {misere}");
            assert_eq!(report.grundy, (has_value && !misere).then_some(truth.grundy), "{text}");
            let expected = moves.iter().zip(&options).filter(|(_, option)| !wins(option));
            let expected = BTreeSet::from_iter(expected.map(|(each, _)| each));
            let listed = report.winning_moves.iter().map(|each| &each.notation);
            assert_eq!(BTreeSet::from_iter(listed), expected, "{text}, misère {misere}");
            assert_eq!(report.winning_move_count, Some(expected.len() as u128), "{text}");
        }
        self.0.insert(text, truth);
        truth
    }
}

#[test]
fn every_game_agrees_with_its_moves() {
    for text in catalog().map(|game| game.example).chain(MORE.iter().copied()) {
        let mut walk = Walk::default();
        walk.check(&position(text));
        assert!(walk.0.len() > 3, "{text} is too small to show anything");
    }
}

#[test]
fn every_game_adds_to_a_picture_that_needs_search() {
    for example in summands() {
        Walk::default().check(&position(&format!("{example} + hackenbush 0-1 1-2 2-3 3-0")));
    }
}

#[test]
fn seeded_sums_of_three_agree_with_their_moves() {
    let mut random = fastrand::Rng::with_seed(1);
    let examples = summands();
    for _ in 0..30 {
        let parts = [(); 3].map(|()| {
            let mut part = position(examples[random.usize(..examples.len())]);
            while part.moves().count() > 3 {
                let each = random.choice(Vec::from_iter(part.moves())).unwrap();
                part = part.play(&each.notation).unwrap();
            }
            part.to_string()
        });
        Walk::default().check(&position(&parts.join(" + ")));
    }
}

#[test]
fn nonsense_is_no_move_in_any_game() {
    for game in catalog() {
        for notation in ["", "-", "99-98", "1-1", "x", "1-2-3", "é", "0@1", "\"", "-1", "1x"] {
            assert!(position(game.example).play(notation).is_err(), "{}: {notation}", game.name);
        }
    }
}

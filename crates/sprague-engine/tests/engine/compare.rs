//! `Solver::compare`, against the order of canonical forms.

use std::cmp::Ordering;

use sprague::value::Arena;
use sprague_engine::{ErrorKind, Relation, Solver};

use crate::support::{position, solve};

fn relation(first: &str, second: &str) -> Relation {
    Solver::default().compare(&position(first), &position(second)).unwrap().relation
}

/// A part of each kind that a sum keeps apart: a nimber, a value, a picture near a number, and a
/// board that is searched by its rules.
const PARTS: [&str; 20] = [
    "nim 1",
    "kayles 5",
    "forest -1 0",
    "value ^",
    "value v*",
    "value 1/2",
    "value +-1",
    "value {2|-1/2} + Miny(1)",
    "hackenbush GB",
    "hackenbush GR",
    "hackenbush BRG",
    "hackenbush RBGB",
    "hackenbush 0-1:blue 1-2:red 2-0:red 1-3 3-4:blue",
    "hackenbush 0-1:red 1-2:blue 2-0:blue 2-3",
    "graph start=a a-b:blue a-c:red c-b",
    "domineering 2x2",
    "domineering 3x4",
    "domineering 4x3",
    "clobber XOXOXOXO",
    "toads-and-frogs TT..FF",
];

#[test]
fn seeded_sums_compare_as_their_values_do() {
    let mut random = fastrand::Rng::with_seed(16);
    let mut arena = Arena::default();
    let mut seen = std::collections::HashSet::new();
    for _ in 0..400 {
        let [first, second] = [(); 2].map(|()| {
            let count = random.usize(1..3);
            Vec::from_iter((0..count).map(|_| PARTS[random.usize(..PARTS.len())])).join(" + ")
        });
        let [a, b] = [&first, &second].map(|text| {
            arena.parse(&solve(&position(text), false).unwrap().value.unwrap()).unwrap()
        });
        let expected = match arena.compare(a, b).unwrap() {
            Some(Ordering::Less) => Relation::Less,
            Some(Ordering::Equal) => Relation::Equal,
            Some(Ordering::Greater) => Relation::Greater,
            None => Relation::Confused,
        };
        assert_eq!(relation(&first, &second), expected, "{first} against {second}");
        let value = format!("value {}", arena.text(a, 1 << 20).unwrap());
        assert_eq!(relation(&value, &first), Relation::Equal, "{first}");
        seen.insert(expected);
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn a_grundy_number_may_have_any_size() {
    let star = format!("value *{}", u128::MAX);
    let steps = format!("staircase 0 {}", u128::MAX);
    assert_eq!(relation(&star, &steps), Relation::Equal);
    assert_eq!(relation(&star, "nim 18446744073709551615"), Relation::Confused);
    assert_eq!(relation("value ^", &star), Relation::Greater);
    assert_eq!(relation(&steps, "value Tiny(1)"), Relation::Confused);
    assert_eq!(relation(&format!("{steps} + value Miny(1)"), &star), Relation::Less);
}

#[test]
fn neither_value_is_needed() {
    let mut solver = Solver::default();
    solver.memory_limit = 4 << 20;
    let hot = (1..=60).map(|n| format!("value {{{}||{n}|-{}}}", 3 * n + 1, n * n));
    let hot = Vec::from_iter(hot).join(" + ");
    let comparison = solver.compare(&position(&format!("{hot} + value ^")), &position(&hot));
    assert_eq!(comparison.unwrap().relation, Relation::Greater);
}

#[test]
fn what_has_no_value_is_refused_with_the_reason() {
    let mut solver = Solver::default();
    let nim = position("nim 1");
    for (text, words) in [
        ("graph start=a a-b b-a", "play need not end"),
        ("nim 2 + money-bag dollar=5 1 3 5", "part 1: this has no value"),
    ] {
        let error = solver.compare(&nim, &position(text)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Input);
        let message = error.to_string();
        assert!(
            message.starts_with("the second position: ") && message.contains(words),
            "{message}"
        );
    }
    solver.misere = true;
    assert!(solver.compare(&nim, &nim).unwrap_err().to_string().contains("normal play"));
}

//! The notation of the books.

use sprague::value::{Arena, Value};
use sprague::Budget;

use super::{games, text};

/// The text, after a check that it reads back and is no longer than the plain one.
fn checked(value: Value, arena: &mut Arena) -> String {
    let short = arena.book_text(value, 1 << 20).unwrap().unwrap();
    assert_eq!(arena.parse(&short), Ok(value), "{short}");
    assert!(short.len() <= text(value, arena).len(), "{short}");
    short
}

#[test]
fn each_kind_of_name() {
    let arena = &mut Arena::default();
    for short in [
        "-3/4^*",
        "{1|0}",
        "1+-(2+-1)",
        "{4|2||0|-3}",
        "+-1",
        "3+-1",
        "-5+-1/2",
        "+-(1*)",
        "+-{3|2}",
        "10+-{3|2}",
        "+-(0,^*)",
        "Tiny(2)",
        "10Tiny(2)",
        "-1/2Miny({3|2})",
        "10Tiny(1*)",
        "^<2>",
        "v<5>*",
        "1/2^<3>",
        "^[900]",
        "-3/4v[3]*",
        "^<2>*3",
        "v+v[4]",
        "1/2+^3+v<3>",
        "{5|^<4>}",
    ] {
        let value = arena.parse(short).unwrap();
        assert_eq!(checked(value, arena), short);
    }
}

#[test]
fn seeded_games_and_their_switches_and_tinies_read_back() {
    let arena = &mut Arena::default();
    let games = games(9, 300, arena);
    for (at, &game) in games.iter().enumerate() {
        let plain = text(game, arena);
        let other = text(games[at / 2], arena);
        for shape in ["G", "+-(G)", "-21/2+-(G,H)", "10Tiny(G)", "-1/2Miny(G)", "G+^<2>"] {
            let value = arena.parse(&shape.replace('G', &plain).replace('H', &other)).unwrap();
            checked(value, arena);
        }
    }
}

#[test]
fn every_small_uptimal_is_named() {
    let arena = &mut Arena::default();
    let powers = ["^", "^<2>", "^<3>", "^<4>"].map(|text| arena.parse(text).unwrap());
    for rest in ["N/2", "-N*", "N*2"].map(|rest| rest.replace('N', &"1".repeat(60))) {
        for digits in 0..5usize.pow(4) {
            let mut value = arena.parse(&rest).unwrap();
            for (place, power) in (0..).zip(powers) {
                let count = (digits / 5usize.pow(place) % 5) as i64 - 2;
                let count = arena.number(count.into());
                let term = arena.norton_product(count, power).unwrap();
                value = arena.add(value, term).unwrap();
            }
            // The long number makes braces lose to any name.
            let short = checked(value, arena);
            assert!(!short.contains('{'), "{short}");
        }
    }
}

#[test]
fn a_form_with_huge_followers_is_not_taken_apart() {
    let arena = &mut Arena::new(Budget::default().memory(1 << 20));
    for form in ["{^1000000000|v999999999}", "{^^*200|vv*300}", "+-(^1000000000)"] {
        let value = arena.parse(form).unwrap();
        assert_eq!(checked(value, arena), form);
    }
    let value = arena.parse("{5||2|-3}").unwrap();
    assert_eq!(arena.book_text(value, 5), Ok(None));
}

//! What the prose says of a value beyond its canonical form.

use sprague_engine::{ErrorKind, Solver};

use crate::support::{position, solve};

fn explanation(text: &str) -> String {
    let mut solver = Solver::default();
    solver.explain = true;
    solver.moves = 0;
    solver.solve(&position(text)).unwrap().explanation.unwrap().join("\n")
}

#[test]
fn the_prose_adds_the_books_form_only_where_it_is_shorter() {
    for (text, value, short) in [
        ("value 3+-1", "{4|2}", Some("3+-1")),
        ("hackenbush GBB", "{0,^*|0}", Some("^[2]*")),
        ("value 10 + value Tiny(2)", "{10||10|8}", Some("10Tiny(2)")),
        ("value 3+-1 + nim 100", "{4|2}+*100", Some("3+-1+*100")),
        ("value {1|0}", "{1|0}", None),
        ("value +-1", "+-1", None),
        ("hackenbush BR", "1/2", None),
    ] {
        let report = solve(&position(text), false).unwrap();
        assert_eq!(report.value.as_deref(), Some(value));
        let prose = report.to_string();
        assert_eq!(prose.lines().find_map(|line| line.strip_prefix("Also written: ")), short);
    }
}

#[test]
fn the_books_form_may_be_short_where_the_canonical_form_is_too_long() {
    let prose = solve(&position("value ^[500]"), false).unwrap().to_string();
    assert!(prose.contains("too long to print here") && prose.contains("Also written: ^[500]\n"));

    let mut solver = Solver::default();
    solver.value = false;
    assert!(!solver.solve(&position("value {4|2}")).unwrap().to_string().contains("3+-1"));
}

#[test]
fn an_explanation_has_the_birthday_the_incentives_and_the_corners() {
    for (text, words) in [
        ("value {4||2|-2}", "The birthday is 5:"),
        ("value {4|2}", "Left gains {2|0} by moving to 4. Right gains {2|0} by moving to 2."),
        ("value {6||2|-2}", "(0, 6), (3, 3) on Left's wall, and (0, 2), (2, 2), (3, 3) on Right's"),
        ("value 2", "Left gains -1 by moving to 1. Right has none."),
        ("value 3/4*", "only a mast, at 3/4."),
        ("value 1*100000000000000000000", "The birthday is 100000000000000000001:"),
        ("value 1*100000000000000000000", "The incentives are too large"),
        ("value {^9000|v8000}", "The incentives are too large"),
        ("value +-1+*100", "the birthday and the incentives are left out"),
    ] {
        let explanation = explanation(text);
        assert!(explanation.contains(words), "{text}: {explanation}");
    }
}

#[test]
fn an_undefined_operation_is_bad_input_and_a_huge_one_a_limit() {
    for (text, kind) in [
        ("value cool(+-1,*)", ErrorKind::Input),
        ("value norton(1,*)", ErrorKind::Input),
        ("value heat(*1000,1)", ErrorKind::Limit),
    ] {
        assert_eq!(solve(&position(text), false).unwrap_err().kind(), kind, "{text}");
    }
}

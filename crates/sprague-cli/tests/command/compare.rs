//! `sprague compare`.

use crate::support::{Run, finish, sprague};

fn compare(arguments: &[&str], input: &str) -> Run {
    finish(sprague(["compare"].iter().chain(arguments).copied()), input)
}

#[test]
fn the_first_word_is_the_relation() {
    for (first, second, symbol) in [
        ("hackenbush GB", "value *", ">"),
        ("value ^", "nim 1", "||"),
        ("value -1", "nim 1 + hackenbush B", "<"),
        ("nim 1 2", "kayles 3", "="),
    ] {
        let run = compare(&[first, second], "");
        assert_eq!((run.status, &*run.errors), (0, ""), "{first}");
        assert_eq!(run.output.split(' ').next(), Some(symbol), "{first}");
    }
}

#[test]
fn json_has_both_positions_and_either_may_come_from_standard_input() {
    let expected = "{\"first\":\"nim 1 2\",\"second\":\"value 1 - 1\",\"relation\":\"||\"}\n";
    assert_eq!(compare(&["--json", "nim -", "value 1 - 1"], "1 2").output, expected);
    assert_eq!(compare(&["nim 1 2", "-", "--json"], "value 1 - 1").output, expected);
}

#[test]
fn a_doubtful_reading_gets_its_warning() {
    let run = compare(&["nim 1", "nim -"], "2\n5\n7\n");
    assert_eq!(run.status, 0);
    assert!(run.errors.starts_with("warning:"), "{}", run.errors);
}

#[test]
fn a_failure_has_its_status_and_names_its_place() {
    let cases: [(&[&str], i32, &str); 8] = [
        (&["nim 1"], 2, "<SECOND>"),
        (&["nim", "1", "nim", "2"], 2, "each quoted as one word"),
        (&["nim 1", "nim x"], 2, "the second position: nim"),
        (&["nim -", "-"], 2, "only one position can read standard input"),
        (&["nim 1", "nim 2", "--misere"], 2, "--misere"),
        (&["graph start=a a-b b-a", "nim 1"], 2, "play need not end"),
        (&["officers 1000000000", "nim 1", "--time-limit=0"], 3, "raise --time-limit"),
        (&["value {1|0}", "value ^", "--memory-limit=1"], 3, "raise --memory-limit"),
    ];
    for (arguments, status, words) in cases {
        let run = compare(arguments, "");
        assert_eq!((run.status, &*run.output), (status, ""), "{arguments:?}: {}", run.errors);
        assert!(run.errors.contains(words), "{arguments:?}: {}", run.errors);
    }
}

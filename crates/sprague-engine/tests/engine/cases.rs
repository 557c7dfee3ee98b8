//! Judges' input: many cases in a file, and forests that count from 1.

use sprague_engine::{Access, Layout, Player, Position, Solver, solve_cases};

use crate::support::{position, winning_moves, with_file};

/// Each case's position, or its error.
fn read(layout: Layout, game: &str, input: &str) -> Result<Vec<String>, String> {
    let mut output = Vec::new();
    with_file(input, |path| {
        let solve = |position| Solver::default().solve(&position);
        solve_cases(layout, &format!("{game} {path}"), solve, &mut output).unwrap()
    })?;
    let field = |line: &str| {
        let answer: serde_json::Value = serde_json::from_str(line).unwrap();
        answer.get("error").unwrap_or(&answer["position"]).as_str().unwrap().to_owned()
    };
    Ok(String::from_utf8(output).unwrap().lines().map(field).collect())
}

#[test]
fn each_layout_however_the_lines_are_broken() {
    let cases = [
        (Layout::Item, "kayles", "2\n5\n7\n", ["kayles 5", "kayles 7"]),
        (Layout::List, "nim", "2\n3\n1 2 3\n0\n", ["nim 1 2 3", "nim"]),
        (
            Layout::Tree,
            "hackenbush ground=1",
            "2\n1\n3\n1 2\n3 2\n",
            ["hackenbush", "hackenbush ground=1 1-2 3-2"],
        ),
        (
            Layout::Tree,
            "hackenbush ground=1 blue=0 red=1",
            "2\n2\n1 2 0\n2\n2 1 1\n",
            ["hackenbush ground=1 1-2:blue", "hackenbush ground=1 2-1:red"],
        ),
        (Layout::Graph, "graph start=1", "2\n2 1\n1 2\n3 1\n2 3\n", ["graph start=1 1-2", "graph"]),
    ];
    for (layout, game, input, expected) in cases {
        for input in [input.to_owned(), input.replace('\n', " "), input.replace(' ', "\r\n")] {
            assert_eq!(read(layout, game, &input).unwrap(), expected, "{input:?}");
        }
    }
}

#[test]
fn a_bad_case_does_not_spoil_the_others() {
    let answers = read(Layout::List, "silver-dollar", "2\n2\n4 4\n1\n3\n").unwrap();
    assert!(answers[0].ends_with("line 3, item 2: two coins are on cell 4"), "{answers:?}");
    assert_eq!(answers[1], "silver-dollar 3");
}

#[test]
fn nothing_is_solved_unless_the_layout_fits() {
    let cases = [
        (Layout::List, "nim", "2\n1\n5\n3\n1 2\n", "line 4: the input ends inside a case"),
        (Layout::Item, "nim", "1\n2\n5 6\n", "line 3: the count is 1 case, but `5` follows"),
        (Layout::Tree, "hackenbush ground=1", "1\n2\n1 2 0\n", "only with blue= or red="),
        (Layout::List, "nim", "1\n99999999999999999\n", "ends inside a case"),
        (Layout::List, "nim", "", "where a count of cases should stand"),
        (Layout::Tree, "forest", "0", "item or list"),
        (Layout::List, "hackenbush", "0", "tree or graph"),
        (Layout::Item, "nim header=yes", "0", "header="),
        (Layout::Item, "nim 1 + nim", "0", "sum"),
    ];
    for (layout, game, input, words) in cases {
        let error = read(layout, game, input).unwrap_err();
        assert!(error.contains(words), "{input:?}: {error}");
    }
}

#[test]
fn a_forest_may_count_from_one() {
    let forest = position("forest first=1 -1 1 1 0 4");
    assert_eq!(forest.to_string(), "forest first=1 0 1 1 0 4");
    assert_eq!(winning_moves("forest -1 0 0 -1 3"), ["1", "2", "4"]);
    assert_eq!(winning_moves("forest first=1 0 1 1 0 4"), ["2", "3", "5"]);
    let play = |notation| Solver::default().play(&forest, Player::Either, notation);
    assert_eq!(play("1").unwrap().to_string(), "forest first=1 0 1");
    assert!(play("0").unwrap_err().to_string().contains("counted from 1"));
    let error = |text| Position::read(text, Access::Inline).unwrap_err().to_string();
    assert!(error("forest first=1 0 3").contains("edge 2 has parent 3"));
    assert!(error("forest 0 1").contains("give first=1"));
    assert!(error("forest first=2 0").contains("neither `1` nor `0`"));
}

//! Answers that leave out the value, because it was not wanted or is out of reach.

use sprague_engine::{Annotations, Cure, ErrorKind, Outcome, Player, Position, Solver, catalog};

use crate::random_positions::close_contest;
use crate::support::{position, solve};

/// A memory limit ends a search at the same point on every machine, as a time limit would not.
fn small_solver() -> Solver {
    let mut solver = Solver::default();
    solver.memory_limit = 8 << 20;
    solver
}

/// Sixty different games `{a||b|c}`.
fn hot_games() -> Vec<String> {
    Vec::from_iter((1..=60).map(|at| format!("{{{}||{}|-{}}}", 30 + at % 17, at % 13, 1 + at % 11)))
}

fn as_parts(values: &[String]) -> Position {
    position(&format!("value {}", values.join(" + value ")))
}

#[test]
fn without_the_value_the_outcome_and_the_winning_moves_are_the_same() {
    let mut random = fastrand::Rng::with_seed(41);
    let examples = catalog().map(|game| game.example.to_owned());
    let contests = Vec::from_iter((0..60).map(|_| close_contest(&mut random)));
    for text in examples.chain(contests).chain(["graph start=a a-b:blue b-c:red a-c".into()]) {
        let mut solver = Solver::default();
        solver.moves = usize::MAX;
        solver.value = false;
        solver.explain = true;
        let brief = solver.solve(&position(&text)).unwrap();
        let full = solve(&position(&text), false).unwrap();
        assert_eq!((brief.value, brief.grundy, brief.mean, brief.note), (None, None, None, None));
        assert_eq!(
            (brief.outcome, brief.winning_moves),
            (full.outcome, full.winning_moves),
            "{text}"
        );
        assert!(!brief.explanation.unwrap().is_empty());
    }
}

#[test]
fn a_value_that_is_out_of_reach_costs_nothing_else() {
    let sum = as_parts(&hot_games());
    let mut solver = small_solver();
    solver.explain = true;
    let report = solver.solve(&sum).unwrap();
    assert_eq!((report.outcome, &report.value), (Outcome::L, &None));
    assert_eq!((report.winning_move_count, report.best_moves.len()), (Some(60), 2));
    assert_eq!(
        report.note.unwrap(),
        "The value is out of reach: the search reached its memory limit."
    );
    assert!(report.explanation.unwrap().concat().contains("Left wins whoever starts"));
    assert_eq!(solver.choose(&sum, Player::Left).unwrap().as_ref(), report.best_moves.first());
}

#[test]
fn the_outcome_is_given_even_if_the_moves_are_out_of_reach_too() {
    // The moves of one value are those of its canonical form.
    let whole = position(&format!("value {}", hot_games().join("+")));
    let mut solver = small_solver();
    let report = solver.solve(&whole).unwrap();
    assert_eq!((report.outcome, report.winning_move_count), (Outcome::L, None));
    assert!(report.note.unwrap().contains("The winning moves are out of reach too"));
    let mut marked = Annotations::default();
    marked.winning = true;
    assert_eq!(solver.draw(&whole, marked).unwrap_err().kind(), ErrorKind::Limit);

    solver.value = false;
    let error = solver.solve(&whole).unwrap_err();
    assert!(error.to_string().starts_with("the outcome is L (Left wins), but"), "{error}");
    assert!(error.kind() == ErrorKind::Limit && error.cures().contains(&Cure::NoMoves));
}

#[test]
fn if_only_the_moves_are_out_of_reach_the_error_has_the_outcome_and_the_value() {
    let mut solver = small_solver();
    solver.moves = usize::MAX;
    let error = solver.solve(&position("value 1/2 + nim 1000000000")).unwrap_err();
    let known = "the outcome is L (Left wins) and the value is 1/2*1000000000, but the moves";
    assert!(error.kind() == ErrorKind::Limit && error.to_string().starts_with(known), "{error}");
}

#[test]
fn a_stopped_search_gives_no_report() {
    let mut solver = Solver::default();
    solver.stop = Some(std::sync::Arc::new(true.into()));
    assert!(
        solver.solve(&as_parts(&hot_games())).unwrap_err().to_string().ends_with("was stopped")
    );
}

#[test]
fn a_long_option_has_a_short_name_that_plays() {
    let switches = |count| String::from_iter((1..=count).map(|size| format!("+-{size}")));
    let value_of = |position: &Position| solve(position, false).unwrap().value.unwrap();
    let start = position(&format!("value {}", switches(12)));
    let names = Vec::from_iter(start.moves().unwrap().map(|each| each.notation));
    assert_eq!(names, ["L1", "R1"]);
    let after = start.play("L1").unwrap().play("R1").unwrap();
    assert_eq!(
        value_of(&position(&after.to_string())),
        value_of(&position(&format!("value 1{}", switches(10))))
    );
    // An option may still be written out, in any form.
    let written = start.play(&format!("12{}", switches(11))).unwrap();
    assert_eq!(value_of(&written), value_of(&start.play("L1").unwrap()));

    let beside_heap = position(&format!("value {}+*100", switches(12)));
    let lowered = beside_heap.play("H40").unwrap();
    assert_eq!(value_of(&lowered), value_of(&position(&format!("value {}+*40", switches(12)))));
    assert!(beside_heap.moves().unwrap().any(|each| each.notation == "H40"));
    for wrong in ["L2", "L0", "H100", "R99999999999999999999999"] {
        assert_eq!(beside_heap.play(wrong).unwrap_err().kind(), ErrorKind::Input, "{wrong}");
    }
    assert!(Solver::default().play(&start, Player::Right, "L1").is_err());
}

#[test]
fn a_short_name_plays_without_the_difference_of_two_options() {
    let switches = String::from_iter((1..=18).map(|size| format!("+-{size}")));
    let mut solver = Solver::default();
    solver.memory_limit = 32 << 20;
    let after = solver.play(&position(&format!("value {switches}")), Player::Left, "L1").unwrap();
    assert_eq!(after.to_string(), format!("value LeftOption({switches},1)"));
}

#[test]
fn the_options_of_a_nimber_are_numbered_from_the_least() {
    for (text, option) in [("LeftOption(*,1)", "0"), ("RightOption(1+*1000000,3)", "1*2")] {
        let report = solve(&position(&format!("value {text}")), false).unwrap();
        assert_eq!(report.value.unwrap(), option);
    }
    assert!(solve(&position("value LeftOption(*2,3)"), false).is_err());
}

#[test]
fn an_options_number_does_not_depend_on_how_its_game_is_written() {
    let options = ["1", "{3|0}", "{4|-1}", "{5|-2}"];
    for (number, option) in (1..).zip(options) {
        for written in [options.join(","), "{5|-2},{3|0},0,{4|-1},1".into()] {
            let text = format!("value LeftOption({{{written}|-9}},{number}) - {option}");
            assert_eq!(solve(&position(&text), false).unwrap().grundy, Some(0), "{text}");
        }
    }
    let missing = solve(&position("value RightOption(1,1)"), false).unwrap_err();
    assert_eq!(missing.kind(), ErrorKind::Input);
}

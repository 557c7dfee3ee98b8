//! Positions that have an outcome and no value.

use sprague_engine::{Outcome, Player};

use crate::support::{assert_refused, position, solve, winning_moves};

#[test]
fn a_graph_with_a_cycle_gives_its_distance_and_the_fastest_win_first() {
    let text = "graph start=a a-b b-a a-c";
    let report = solve(&position(text), false).unwrap();
    assert_eq!((report.outcome, report.distance, report.value), (Outcome::N, Some(1), None));
    assert_eq!(winning_moves(text), ["a-c", "a-b"]);
    assert_eq!(solve(&position(text), true).unwrap().outcome, Outcome::D);
    let draw = solve(&position("graph start=a a-b a-a b-c"), false).unwrap();
    assert_eq!((draw.outcome, &*draw.best_moves[0].notation), (Outcome::D, "a-a"));
}

#[test]
fn coloured_arcs_give_each_players_moves() {
    let report = solve(&position("graph start=a a-b:blue a-c:red c-d:blue"), false).unwrap();
    assert_eq!(report.outcome, Outcome::L);
    assert_eq!(
        Vec::from_iter(report.winning_moves.iter().map(|each| (&*each.notation, each.player))),
        [("a-b", Player::Left)]
    );
}

#[test]
fn what_cannot_be_solved_says_why() {
    for (text, misere, words) in [
        (
            "graph start=a a-b b-c c-b + nim 1",
            false,
            "cannot join a sum: the graph has the cycle b -> c -> b",
        ),
        ("graph start=a,b a-b b-a", false, "the cycle a -> b -> a, and several tokens"),
        ("graph start=a a-b:blue b-a:red", false, "the cycle a -> b -> a"),
        ("nim 1 + money-bag dollar=1 1", false, "part 1 (money-bag) has an outcome but no value"),
        ("money-bag dollar=1 1", true, "bagger=loses"),
    ] {
        let error = solve(&position(text), misere).unwrap_err().to_string();
        assert!(error.contains(words), "{text}: {error}");
    }
    assert_refused(
        "graph start=a",
        &[("graph { a -- b }", "undirected"), ("b c", "`a` is not a vertex")],
    );
    assert_refused("graph", &[("b c", "start=b")]);
    assert_refused("money-bag dollar=2", &[("1 3", "no coin on cell 2")]);
}

#[test]
fn the_bagged_dollar_ends_the_game() {
    for (bagger, outcome) in [("wins", Outcome::P), ("loses", Outcome::N)] {
        let after =
            position(&format!("money-bag bagger={bagger} dollar=1 1 5")).play("1-bag").unwrap();
        assert_eq!(solve(&position(&after.to_string()), false).unwrap().outcome, outcome);
        assert!(after.moves().next().is_none() && after.play("5-4").is_err());
    }
}

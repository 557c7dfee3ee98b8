//! How Col, Snort and Node Kayles read their graphs and their moves.

use sprague_engine::{Access, Annotations, Player, Position, Solver};

use crate::support::{assert_read, assert_refused, position};

#[test]
fn every_format_keeps_a_vertex_that_has_no_edge() {
    let files = [
        "graph { 1 -- 2 -- 3; 4 }",
        r#"{"nodes": [{"id": 1}, {"id": 2}, {"id": 3}, {"id": 4}],
            "links": [{"source": 1, "target": 2}, {"source": 2, "target": 3}]}"#,
        r#"<graphml><graph><node id="1"/><node id="2"/><node id="3"/><node id="4"/>
            <edge source="1" target="2"/><edge source="2" target="3"/></graph></graphml>"#,
    ];
    assert_read("col", &files, "col lone=4 1-2 2-3");
    assert_read("snort header=yes", &["4 2\n1 2\n2 3\n"], "snort lone=4 1-2 2-3");
    assert_read("snort header=yes", &["4 2\n0 2\n2 3\n"], "snort lone=1 0-2 2-3");
    assert_read("col header=yes left=3", &["3 1\n1 2\n"], "col lone=3 left=3 1-2");
    assert_read("node-kayles header=yes", &["2 0\n"], "node-kayles lone=1,2");
}

#[test]
fn tables_are_read_as_for_any_graph() {
    let files =
        ["1 2\n2 3\n3 2\n2 1\n", "source;target\r\n1;2\r\n2;3\r\n", "3\n1 2\n2 3\n", "1-2,2-3"];
    assert_read("node-kayles", &files, "node-kayles 1-2 2-3");
    assert_read("col colour=none", &["u,v,length\n1,2,7\n2,3,8\n", "1-2:blue 2-3"], "col 1-2 2-3");
}

#[test]
fn what_would_be_passed_over_in_silence_is_refused() {
    assert_refused(
        "col",
        &[
            ("a b c\nb d\n", "line 1: an edge has only two ends in this game"),
            ("u,v\n1,2\n2,3,4,5\n", "line 3"),
            ("1 2 3 4\n2 7 8 9\n", "this one also has `3`"),
            ("u,v,length\n1,2,7\n", "also has the column `length`; give colour=none"),
            ("a-b:blue\n", "also has `blue`"),
            ("a b\nb b\n", "line 2: `b` has a loop"),
            ("x y\na c\n", "give header=yes or header=no"),
            ("4 2\n1 2\n2 3\n", "give header=yes"),
            ("2 0\n", "may be the counts `N 0`"),
        ],
    );
    for (text, words) in [
        ("col a-b c", "name a vertex with no edge in lone="),
        ("col left=z a-b", "`z` is not a vertex; put it in lone="),
        ("1/2", "did you mean `value 1/2`?"),
        ("snort left=a right=a a-b", "`a` is in left= and right="),
        ("col colour=side a-b", "can only be `none`"),
        ("node-kayles left=a a-b", "no option `left`"),
    ] {
        let error = Position::read(text, Access::Inline).unwrap_err().to_string();
        assert!(error.contains(words), "{text}: {error}");
    }
}

#[test]
fn a_move_needs_its_colour_only_if_the_mover_is_not_known() {
    let path = position("col left=c a-b b-c");
    let after = |player, notation| {
        Solver::default().play(&path, player, notation).map(|after| after.to_string())
    };
    assert_eq!(after(Player::Left, "a").unwrap(), "col left=c right=b b-c");
    assert_eq!(after(Player::Either, "a:R").unwrap(), "col left=b,c b-c");
    assert_eq!(after(Player::Either, "c").unwrap(), "col right=b a-b");
    assert!(after(Player::Either, "a").unwrap_err().to_string().contains("say which colour"));
    for notation in ["a:blue", "c", "c:red", "a:green", "z"] {
        assert!(after(Player::Right, notation).is_err(), "{notation}");
    }
}

#[test]
fn a_name_stays_text_in_a_drawing() {
    for game in ["col", "node-kayles"] {
        let named = position(&format!(r#"{game} a-"<b>&\"""#));
        let svg = Solver::default().draw(&named, Annotations::default()).unwrap();
        assert!(svg.contains(">&lt;b&gt;&amp;&quot;<") && !svg.contains("<b>"), "{svg}");
    }
}

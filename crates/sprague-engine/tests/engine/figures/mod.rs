//! What the drawings say.

mod collisions;
mod ink;

use std::collections::BTreeSet;

use sprague_engine::{Access, Annotations, ErrorKind, Position, Solver, value_in_latex};

use crate::support::{position, solve, winning_moves, with_file};

fn marked() -> Annotations {
    let mut annotations = Annotations::default();
    annotations.values = true;
    annotations.winning = true;
    annotations
}

fn with(change: fn(&mut Annotations)) -> Annotations {
    let mut annotations = marked();
    change(&mut annotations);
    annotations
}

fn draw(text: &str, annotations: Annotations) -> String {
    Solver::default().draw(&position(text), annotations).unwrap()
}

fn texts(svg: &str) -> Vec<String> {
    ink::read(svg).labels.into_iter().map(|label| label.text).collect()
}

fn count(texts: &[String], text: &str) -> usize {
    texts.iter().filter(|each| *each == text).count()
}

#[test]
fn the_marked_moves_are_the_winning_ones_and_a_bracket_holds_what_is_taken() {
    let mut rng = fastrand::Rng::with_seed(19);
    for game in ["kayles", "dawsons-chess", "officers", "grundys-game", "nim", "staircase 0"] {
        for _ in 0..10 {
            let text = format!("{game} {} {}", rng.u32(..20), rng.u32(..20));
            let svg = draw(&text, marked());
            let lit = svg.lines().filter(|line| line.contains("class=\"winning\""));
            let lit = lit.map(|line| ink::attribute(line, "data-move").unwrap().to_string());
            assert_eq!(
                BTreeSet::from_iter(lit),
                BTreeSet::from_iter(winning_moves(&text)),
                "{text}"
            );
        }
    }
    // Pins are 28 apart. To leave 1 and 2 is to take the second pin and the third.
    let svg = draw("kayles 5 3", marked());
    let split = svg.lines().find(|line| line.contains("\"5-1,2\" class")).unwrap();
    assert!(split.contains("d=\"M32.0 ") && split.contains(" 80.0 "), "{split}");
}

#[test]
fn each_players_winning_cuts_have_their_own_letters() {
    let svg = draw("hackenbush 0-1 1-2:b 0-3 3-4:r 0-5 5-6:b 6-7:r 7-5", marked());
    assert_eq!(["L", "R", "L,R"].map(|letters| count(&texts(&svg), letters)), [1, 1, 1]);
}

#[test]
fn a_winning_move_glows_over_the_squares_of_its_board() {
    let svg = draw("domineering 2x2", marked());
    let last_square = svg.rfind("fill=\"#ffffff\"").unwrap();
    assert!(last_square < svg.find("stroke-width=\"14\"/>").unwrap());
}

#[test]
fn the_thermographs_of_a_sum_have_one_scale() {
    let labels = ink::read(&draw("value {8|4} + value {-1|-2}", Annotations::default())).labels;
    let x = |text: &str| labels.iter().find(|label| label.text == text).unwrap().centre().0;
    assert!(((x("4") - x("8")) - 4.0 * (x("−2") - x("−1"))).abs() < 1.0);
    assert_eq!(labels.iter().filter(|label| label.text == "temperature").count(), 2);
}

#[test]
fn a_value_is_shown_whole_or_its_absence_is_explained() {
    let text = "hackenbush 0-1 1-2 2-2:b 2-2:b 2-2:b 0-3 3-4 4-5 5-5:r 5-5:r";
    let value = solve(&position(text), false).unwrap().value.unwrap();
    assert!(value.len() > 60);
    let svg = draw(text, marked());
    let punctuation = |text: &str| String::from_iter(text.matches(['{', '}', '|', ',']));
    assert!(punctuation(&texts(&svg).concat()).contains(&punctuation(&value)));
    assert!(ink::read(&svg).size.0 < 400.0);

    for (text, excuse) in [
        (&*format!("hackenbush {}", "BR".repeat(21)), "at most 40 edges"),
        ("hackenbush 0-1 1-2 2-0", "on a cycle has no value"),
        ("childish-hackenbush BR", "a branch has no value"),
        ("money-bag dollar=3 1 3", "No value is given"),
    ] {
        assert!(texts(&draw(text, marked())).join(" ").contains(excuse), "{text}");
    }
}

#[test]
fn a_misere_figure_has_nothing_from_normal_play() {
    let mut solver = Solver::default();
    solver.misere = true;
    for text in ["nim 2 3", "kayles 5", "forest -1 0", "silver-dollar 2 5", "graph start=a a-b"] {
        let all = texts(&solver.draw(&position(text), marked()).unwrap()).join(" ");
        assert!(all.contains("Misère") && !all.contains('∗') && !all.contains("gap"), "{all}");
    }
    assert!(!solver.draw(&position("value *2"), marked()).unwrap().contains("temperature"));
    assert!(solver.draw(&position("hackenbush 0-1"), with(|it| it.fused = true)).is_err());
}

#[test]
fn a_problem_sheet_can_go_without_names_and_caption() {
    let mut bare = Annotations::default();
    bare.names = false;
    for text in ["hackenbush 0-a a-b", "silver-dollar 2 5", "cram 2x2", "col a-b", "forest -1 0"] {
        assert_eq!(texts(&draw(text, bare)), [""; 0], "{text}");
    }
    let mut shown = texts(&draw("hackenbush 0-a a-b", with(|it| it.caption = false)));
    shown.sort();
    assert_eq!(shown, ["0", "a", "b", "∗", "∗2"]);
}

#[test]
fn a_fused_picture_has_a_loop_for_each_edge_of_a_cycle() {
    let fused = with(|it| it.fused = true);
    let svg = draw("hackenbush 0-1 1-2 2-0 1-3 3-4 4-5 5-3 5-6", fused);
    let loops = svg.lines().filter_map(|line| ink::attribute(line, "d"));
    assert_eq!(loops.filter(|path| path.contains('C')).count(), 6);
    assert_eq!(["=", "3, 4, 5", "6"].map(|text| count(&texts(&svg), text)), [1, 1, 2]);
    let error = Solver::default().draw(&position("hackenbush BR"), fused).unwrap_err();
    assert!(error.to_string().contains("nothing to fuse"));
}

#[test]
fn a_tree_has_lefts_moves_on_the_left_and_a_huge_one_is_refused() {
    let mut tree = Annotations::default();
    tree.tree = true;
    let labels = ink::read(&draw("hackenbush BR", tree)).labels;
    let x = |text: &str| labels.iter().find(|label| label.text == text).unwrap().centre().0;
    assert!(x("0-1:blue") < x("1/2") && x("1/2") < x("1"));
    for text in ["nim 1000000000000000000", "domineering 8x8", "graph start=a a-b b-a"] {
        let error = Solver::default().draw(&position(text), tree).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit, "{text}");
        assert!(error.to_string().contains("200 positions"), "{text}");
    }
}

#[test]
fn tikz_keeps_names_as_text_and_sets_values_as_mathematics() {
    let picture = position(r#"hackenbush 0-"$a_b%{^^M}&#~" 0-c:blue c-d:red"#);
    let tikz = Solver::default().draw_tikz(&picture, marked()).unwrap();
    let name = r"\$a\_b\%\{\textasciicircum{}\textasciicircum{}M\}\&\#\textasciitilde{}";
    assert!(tikz.contains(name) && !tikz.contains("^^"), "{tikz}");
    assert!(tikz.contains(r"{$\frac{1}{2}$}") && tikz.ends_with("\\end{tikzpicture}\n"));
}

#[test]
fn every_notation_for_a_value_has_its_latex() {
    for (value, latex) in [
        ("-3/4^*2", r"-\frac{3}{4}{\uparrow}{\ast}2"),
        ("{1||vv|+-2}", r"\{1\mathrel{||}{\Downarrow}\mathrel{|}\pm 2\}"),
        ("1Tiny(1/2)", r"1{\mathbf{+}}_{\frac{1}{2}}"),
        ("v<2>+^[3]", r"{\downarrow}^{2}+{\uparrow}^{[3]}"),
        ("overheat(v3,1,2)", r"\mathrm{overheat}({\downarrow}3,1,2)"),
        (r"\é%", "???"),
    ] {
        assert_eq!(value_in_latex(value), latex);
    }
}

#[test]
fn an_arc_is_lit_only_for_the_player_who_may_take_it() {
    let labels = texts(&draw("graph start=a a-b:blue a-b:red b-c:red", marked()));
    assert_eq!((count(&labels, "R"), count(&labels, "L")), (1, 0), "{labels:?}");
    assert!(!labels.concat().contains("Previous"), "{labels:?}");
}

#[test]
fn coordinates_that_would_show_another_game_are_not_used() {
    let file = r#"graph { a[pos="0,0"]; b[pos="0,1"]; c[pos="1,0"]; d[pos="1,1"]; a--b--d--c }"#;
    for (ground, is_used) in [("a,c", true), ("a", false), ("a,b,c", false)] {
        let picture = with_file(file, |path| {
            Position::read(&format!("hackenbush ground={ground} {path}"), Access::Files)
        })
        .unwrap();
        let svg = Solver::default().draw(&picture, Annotations::default()).unwrap();
        assert_eq!(texts(&svg).concat().contains("are not used"), !is_used, "{ground}");
    }
}

#[test]
fn an_edge_between_two_feet_arches_over_the_ground() {
    let svg = draw("hackenbush ground=a,b a-b a-c", Annotations::default());
    let edge = svg.lines().find(|line| line.contains(r#"data-move="a-b""#)).unwrap();
    let path = ink::attribute(edge, "d").unwrap();
    let numbers = path.split(['M', 'Q', ' ']).filter_map(|word| word.parse::<f64>().ok());
    let [_, foot, _, top, ..] = Vec::from_iter(numbers)[..] else { panic!("{path}") };
    assert!(top < foot - 20.0, "{path}");
}

#[test]
fn a_value_gives_no_answer_on_a_sheet_and_owns_to_its_canonical_tree() {
    let has =
        |annotations, words| texts(&draw("value {1/4|2}", annotations)).concat().contains(words);
    assert!(
        has(Annotations::default(), "mean")
            && !has(with(|own| (own.caption, own.values) = (false, false)), "mean")
    );
    assert!(has(with(|own| own.tree = true), "canonical form"));
}

#[test]
fn a_garden_has_its_atomic_weight_where_values_are_shown() {
    let caption = |annotations| texts(&draw("hackenbush GB GGB", annotations)).concat();
    assert!(caption(marked()).contains("Atomic weight 2."));
    assert!(!caption(with(|own| own.values = false)).contains("Atomic"));
}

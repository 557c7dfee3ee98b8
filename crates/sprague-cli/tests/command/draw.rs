//! The manual's figures are the snapshots of `draw`, as its examples are of `--explain`.

use crate::support::{assert_fails, finish, json, run, sprague};

#[test]
fn each_figure_in_the_manual_is_what_its_command_draws() {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    let page = std::fs::read_to_string(format!("{root}/docs/figures.md")).unwrap();
    let commands = Vec::from_iter(
        page.lines().filter_map(|line| line.strip_prefix("sprague draw ")?.split_once(" -o ")),
    );
    assert!(commands.len() > 3);
    for (arguments, file) in commands {
        let words = shlex::split(&format!("draw {arguments}")).unwrap();
        let mut command = sprague(words.iter().map(String::as_str));
        command.current_dir(root);
        let drawn = finish(command, "").output;
        assert!(drawn == std::fs::read_to_string(format!("{root}/{file}")).unwrap(), "{file}");
    }
}

#[test]
fn names_stay_text_and_too_much_is_refused_but_still_explained() {
    let svg = run("draw hackenbush - --winning", "0 <b>&\"\u{1}\n").output;
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>") && !svg.contains('\u{1}'));
    let twigs = "-1 ".repeat(50_001);
    assert_fails("draw forest -", &twigs, 3, "the limit is 400");
    assert_fails("draw silver-dollar 1000", "", 3, "the limit is 80");
    assert!(
        json("solve forest - --explain --json", &twigs)["explanation"].to_string().len() < 2500
    );
}

#[test]
fn a_figure_names_each_players_wins_and_keys_long_values() {
    let picture = "hackenbush 0-1 1-2:b 0-3 3-4:r 0-5 5-6:b 6-7:r 7-5";
    let svg = run(&format!("draw {picture} --values --winning"), "").output;
    for text in [">Left wins by: 0-3, 0-5<", ">Right wins by: 0-1, 0-5<", ">[1]<", ">[1] {"] {
        assert!(svg.contains(text), "{text}");
    }
    assert_fails("draw nim 1 -o figure.PDF", "", 2, "only SVG");
}

#[test]
fn the_output_is_checked_before_the_search_and_the_check_changes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old.svg");
    std::fs::write(&old, "old").unwrap();
    let spent = "draw officers 1000000000000 --winning --time-limit 0 -o";
    for (name, status, words) in [
        ("missing/a.svg", 2, "no such folder"),
        ("", 2, "this is a folder"),
        ("old.svg", 3, "limit"),
        ("new.svg", 3, "limit"),
    ] {
        assert_fails(&format!("{spent} {}/{name}", folder.path().display()), "", status, words);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert_eq!(std::fs::read(old).unwrap(), b"old");
}

#[test]
fn a_file_that_ends_in_tex_gets_tikz() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sheet.TeX");
    let flags = "--values --fused --no-names --no-caption -o";
    let drawn = run(&format!("draw hackenbush 0-knee knee-hip {flags} {}", file.display()), "");
    assert_eq!((drawn.status, &*drawn.output), (0, ""));
    let tikz = std::fs::read_to_string(file).unwrap();
    let (_, picture) = tikz.split_once(r"\begin{tikzpicture}").unwrap();
    assert_eq!(picture.matches(r"{${\ast}2$}").count(), 2);
    assert!(!picture.contains("knee") && !picture.contains("wins"));
    assert_fails("draw nim 1 --tree --fused", "", 2, "cannot be used with");
    assert_fails("sequence kayles --plot plot.tex", "", 2, "only SVG is written");
}

//! Runs the programs in `examples/` as a user would.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

fn run(example: &str, arguments: &[&str], input: &str) -> String {
    let mut command = Command::new(env!("CARGO"));
    command
        .args(["run", "--quiet"])
        .args((example == "domineering").then_some("--features=values"));
    command.args(["--example", example, "--"]).args(arguments);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let done = child.wait_with_output().unwrap();
    assert!(done.status.success());
    String::from_utf8(done.stdout).unwrap()
}

#[test]
fn game_on_tree_passes_the_judges_samples() {
    assert_eq!(run("agc017_d", &[], "5\n1 2\n2 3\n2 4\n4 5\n"), "Alice\n");
    assert_eq!(run("agc017_d", &[], "5\n1 2\n2 3\n1 4\n4 5\n"), "Bob\n");
}

#[test]
fn mashtali_vs_atcoder_names_the_winner_on_each_ground() {
    assert_eq!(run("cf_1610i", &[], "5\n1 2\n2 3\n2 4\n4 5\n"), "11122\n");
    assert_eq!(run("cf_1610i", &[], "5\n1 2\n2 3\n1 4\n4 5\n"), "21122\n");
    assert_eq!(run("cf_1610i", &[], "7\n1 2\n3 7\n4 6\n2 3\n2 4\n1 5\n"), "2212222\n");
    assert_eq!(run("cf_1610i", &[], "1\n"), "2\n");
}

#[test]
fn georgia_and_bob_passes_the_judges_sample() {
    let input = "2\n3\n1 2 3\n8\n1 5 6 7 9 12 17 14\n";
    assert_eq!(run("poj_1704", &[], input), "Bob will win\nGeorgia will win\n");
}

/// The values are those that `igsolve` gives.
#[test]
fn cram_gives_the_known_nimbers() {
    for (rows, columns, nimber) in [
        (1, 6, 3),
        (2, 7, 1),
        (3, 4, 1),
        (3, 6, 4),
        (3, 7, 1),
        (3, 8, 3),
        (4, 5, 2),
        (4, 7, 3),
        (5, 5, 0),
        (6, 5, 2),
    ] {
        let sizes = [rows, columns].map(|size: u32| size.to_string());
        assert_eq!(run("cram", &[&sizes[0], &sizes[1]], ""), format!("{nimber}\n"), "{sizes:?}");
    }
}

#[test]
fn chomp_leaves_an_even_corner_of_a_square() {
    assert_eq!(
        run("chomp", &["4", "4"], ""),
        "the first player wins by leaving the rows [4, 1, 1, 1]\n"
    );
}

/// The values are those in *Winning Ways*, chapter 5.
#[cfg(feature = "values")]
#[test]
fn domineering_gives_the_published_values() {
    for (sizes, value) in [
        (["2", "2"], "+-1"),
        (["2", "3"], "{2|-1/2}"),
        (["4", "2"], "Tiny(2)"),
        (["3", "4"], "-3/2"),
    ] {
        assert_eq!(run("domineering", &sizes, ""), format!("{value}\n"), "{sizes:?}");
    }
}

/// Lasker's theorem gives heaps of 3 and 7 the values 4 and 8.
#[test]
fn a_game_outside_the_workspace_is_solved_from_forty_lines_of_rules() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/lasker");
    let rules = std::fs::read_to_string(folder.join("src/rules.rs")).unwrap();
    assert!(rules.lines().count() <= 40);
    let done = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--locked", "--target-dir"])
        .arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join("lasker"))
        .current_dir(folder)
        .output()
        .unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    let expected = [
        "Grundy number: 12",
        "Winning moves: [Move { heap: 1, leaves: [0, 3] }]",
        "The first player wins in misère play: true",
        "Beside Nim heaps of 9 and 2, the Grundy number is 7",
        "  win in Lasker's Nim by Move { heap: 0, leaves: [1, 2] }",
    ];
    assert_eq!(Vec::from_iter(String::from_utf8(done.stdout).unwrap().lines()), expected);
}

//! Runs the programs in `examples/` as a user would.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

fn run(example: &str, arguments: &[&str], input: &str) -> String {
    let mut command = Command::new(env!("CARGO"));
    command.args(["run", "--quiet", "--example", example, "--"]).args(arguments);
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

#[test]
fn chomp_leaves_an_even_corner_of_a_square() {
    assert_eq!(
        run("chomp", &["4", "4"], ""),
        "the first player wins by leaving the rows [4, 1, 1, 1]\n"
    );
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

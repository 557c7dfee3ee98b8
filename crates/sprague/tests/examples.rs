//! Runs the programs in `examples/` as a user would.

use std::io::Write;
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
fn georgia_and_bob_passes_the_judges_sample() {
    let input = "2\n3\n1 2 3\n8\n1 5 6 7 9 12 17 14\n";
    assert_eq!(run("poj_1704", &[], input), "Bob will win\nGeorgia will win\n");
}

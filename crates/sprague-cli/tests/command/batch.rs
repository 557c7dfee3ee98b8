//! How `solve --batch` streams.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::Value;

use crate::support::{run, sprague};

/// Turns a hang into a failure. No test comes near it.
const PATIENCE: Duration = Duration::from_secs(120);
const ENDLESS: &str = "officers 1000000000000";

struct Batch {
    child: Child,
    input: ChildStdin,
}

impl Drop for Batch {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Batch {
    fn start(threads: &str) -> Self {
        let mut command =
            sprague(["solve", "--batch", "-", "--time-limit", "inf", "--moves", "all"]);
        let mut child = command.env("RAYON_NUM_THREADS", threads).spawn().unwrap();
        let input = child.stdin.take().unwrap();
        Batch { child, input }
    }

    fn send(&mut self, lines: &str) {
        self.input.write_all(lines.as_bytes()).unwrap();
    }

    fn answers(&mut self) -> Receiver<Value> {
        let output = BufReader::new(self.child.stdout.take().unwrap());
        let (sender, receiver) = channel();
        std::thread::spawn(move || {
            for line in output.lines() {
                let _ = sender.send(serde_json::from_str(&line.unwrap()).unwrap());
            }
        });
        receiver
    }
}

#[test]
fn an_answer_does_not_wait_for_a_later_search() {
    for threads in ["1", "2", "4"] {
        let mut batch = Batch::start(threads);
        let answers = batch.answers();
        batch.send(&format!("nim 1\nnim 2\nnim 3\n{ENDLESS}\nnim 4\n"));
        for heap in 1..=3 {
            assert_eq!(answers.recv_timeout(PATIENCE).unwrap()["grundy"], heap);
        }
    }
}

#[test]
fn an_answer_does_not_wait_for_a_later_search_that_shares_its_table() {
    let mut batch = Batch::start("2");
    let answers = batch.answers();
    // The first part gives the second line time to reach the table first.
    batch.send(&format!("grundys-game 20000 + officers 10\n{ENDLESS}\n"));
    assert!(answers.recv_timeout(PATIENCE).unwrap()["grundy"].is_u64());
}

#[test]
fn an_answer_does_not_wait_for_the_rest_of_the_next_line() {
    let mut batch = Batch::start("2");
    let answers = batch.answers();
    batch.send("nim 1\n# a comment\nnim");
    assert_eq!(answers.recv_timeout(PATIENCE).unwrap()["grundy"], 1);
    batch.send(" 2\n");
    assert_eq!(answers.recv_timeout(PATIENCE).unwrap()["grundy"], 2);
}

#[test]
fn a_closed_pipe_ends_it_during_a_search_and_with_its_input_open() {
    let mut batch = Batch::start("2");
    drop(batch.child.stdout.take());
    let start = std::time::Instant::now();
    // The first answer is more than a pipe holds, in case another test's child still has its end.
    batch.send(&format!("kayles 100000\n{ENDLESS}\n"));
    while batch.child.try_wait().unwrap().is_none() {
        assert!(start.elapsed() < PATIENCE);
        std::thread::sleep(Duration::from_millis(5));
    }
    assert_eq!(batch.child.wait().unwrap().code(), Some(0));
    assert_eq!(std::io::read_to_string(batch.child.stderr.take().unwrap()).unwrap(), "");
}

#[test]
fn each_line_is_decoded_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = b"# caf\xe9\nhackenbush 0-\xc3\xa9\r\n\nhackenbush 0-\xe9\nforest 4";
    std::fs::write(&file, text).unwrap();
    let output = run(&format!("solve --batch {}", file.path().display()), "").output;
    let lines = Vec::from_iter(output.lines());
    assert!(lines[0].contains("0-é") && lines[0] == lines[1], "{output}");
    assert!(lines[2].starts_with(r#"{"line":5,"#), "{output}");
}

use std::io::Write;
use std::process::{Command, Stdio};

pub struct Run {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

/// The binary, in the repository's root.
pub fn sprague<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sprague"));
    command.args(arguments).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(mut command: Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let done = std::thread::scope(|scope| {
        // The command may end before it has read everything.
        scope.spawn(move || stdin.write_all(input.as_bytes()).is_ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: done.status.code().unwrap(),
        output: text(done.stdout),
        errors: text(done.stderr),
    }
}

pub fn run(arguments: &str, input: &str) -> Run {
    finish(sprague(arguments.split_whitespace()), input)
}

pub fn json(arguments: &str, input: &str) -> serde_json::Value {
    let Run { status, output, errors } = run(arguments, input);
    assert_eq!((status, &*errors), (0, ""), "{arguments}");
    serde_json::from_str(&output).unwrap()
}

#[track_caller]
pub fn assert_fails(arguments: &str, input: &str, status: i32, words: &str) {
    let run = run(arguments, input);
    assert_eq!((run.status, &*run.output), (status, ""), "{arguments}: {}", run.errors);
    assert!(run.errors.contains(words), "{arguments}: {}", run.errors);
}

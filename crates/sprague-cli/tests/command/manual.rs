//! Runs each `$ sprague ...` in the manual, and compares what it prints with the lines below it.

use std::path::Path;

use crate::support::{finish, sprague};

#[test]
fn every_command_in_the_manual_prints_what_is_shown() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = root.join("docs").read_dir().unwrap().map(|page| page.unwrap().path());
    let mut commands = 0;
    for page in docs
        .filter(|page| page.extension().is_some_and(|end| end == "md"))
        .chain([root.join("README.md")])
    {
        let text = std::fs::read_to_string(&page).unwrap().replace("\r\n", "\n");
        for block in text.split("```console").skip(1) {
            for example in block.split("```").next().unwrap().split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let words = shlex::split(command).unwrap();
                let (input, arguments) = match &words[..] {
                    [printf, input, pipe, _, rest @ ..] if printf == "printf" && pipe == "|" => {
                        (input.replace("\\n", "\n"), rest)
                    }
                    _ => (String::new(), &words[1..]),
                };
                let run = finish(sprague(arguments.iter().map(String::as_str)), &input);
                assert_eq!((run.output + &run.errors).trim_end(), shown.trim_end(), "{command}");
                commands += 1;
            }
        }
    }
    assert!(commands > 5);
}

//! Runs each `$ sprague ...` in the manual, and compares what it prints with the lines below it.

use std::path::Path;

use crate::support::{finish, sprague};

#[test]
fn every_command_in_the_manual_prints_what_is_shown() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = root.join("docs").read_dir().unwrap().map(|page| page.unwrap().path());
    // Some examples write files, so they run beside a copy of the pictures.
    let (folder, mut commands) = (tempfile::tempdir().unwrap(), 0);
    let pictures = folder.path().join("examples/pictures");
    std::fs::create_dir_all(&pictures).unwrap();
    for picture in root.join("examples/pictures").read_dir().unwrap().map(Result::unwrap) {
        std::fs::copy(picture.path(), pictures.join(picture.file_name())).unwrap();
    }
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
                let mut binary = sprague(arguments.iter().map(String::as_str));
                binary.current_dir(&folder);
                let run = finish(binary, &input);
                assert_eq!((run.output + &run.errors).trim_end(), shown.trim_end(), "{command}");
                commands += 1;
            }
        }
    }
    assert!(commands > 5);
}

#[test]
fn every_position_in_the_readmes_table_is_solved() {
    let readme = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../README.md"));
    let readme = readme.unwrap().replace("\\|", "|");
    let rows = readme.lines().skip_while(|line| !line.contains("Try `sprague solve")).skip(2);
    let rows = rows.take_while(|line| line.starts_with('|'));
    let positions = Vec::from_iter(rows.flat_map(|row| row.split('`').skip(1).step_by(2)));
    assert!(positions.len() > 10);
    for position in positions {
        let words = shlex::split(position).unwrap();
        let run =
            finish(sprague(["solve"].into_iter().chain(words.iter().map(String::as_str))), "");
        assert_eq!((run.status, &*run.errors), (0, ""), "{position}");
    }
}

//! Bundles, through bare rustc as a judge would run it. `JUDGE_RUSTC` names another compiler.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::{assert_fails, finish, run};

const EDITIONS: [&str; 2] = ["2021", "2024"];

fn bundle(modules: &str) -> String {
    let run = run(&format!("bundle {modules}"), "");
    assert_eq!(run.status, 0, "{modules}: {}", run.errors);
    run.output
}

fn modules() -> Vec<String> {
    bundle("").lines().map(|line| line.split(' ').next().unwrap().into()).collect()
}

fn piped(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn repository_file(path: &str) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    std::fs::read_to_string(root.join(path)).unwrap().replace("\r\n", "\n")
}

/// Compiles `source` with no warning, and checks what it prints for each input.
#[track_caller]
fn judge(source: &str, edition: &str, samples: &[(&str, &str)]) {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("submission.exe");
    let mut rustc = piped(std::env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into()));
    rustc.args(["-", "--edition", edition, "-o"]).arg(&program);
    let compiled = finish(rustc, source);
    assert_eq!((compiled.status, &*compiled.errors), (0, ""), "edition {edition}");
    for &(input, output) in samples {
        assert_eq!(finish(piped(&program), input).output, output);
    }
}

#[test]
fn every_impartial_module_is_listed() {
    let mut modules = modules();
    modules.sort();
    let all = "forest game graph green misere money_bag nim nimber octal rules silver_dollar";
    assert_eq!(modules.join(" "), format!("{all} staircase welter"));
}

#[test]
fn every_bundle_is_bare_and_leaves_room_for_a_solution() {
    for module in modules() {
        let text = bundle(&module);
        let (notice, code) = text.split_once('\n').unwrap();
        assert!(notice.starts_with("// Sprague") && notice.contains("MIT OR Apache-2.0"));
        for unwanted in ["//", "[doc", "[test]", "mod tests", "cfg(feature", "sprague_portable"] {
            assert!(!code.contains(unwanted), "{module} has {unwanted}");
        }
        assert!(text.len() <= 56 << 10, "{module} has {} bytes", text.len());
    }
}

#[test]
fn every_bundle_compiles_unused_without_warnings() {
    for module in modules().into_iter().chain([modules().join(" ")]) {
        let source = bundle(&module) + "fn main() {}";
        EDITIONS.iter().for_each(|edition| judge(&source, edition, &[]));
    }
}

#[test]
fn the_examples_pass_against_their_bundles() {
    let trees = [("5\n1 2\n2 3\n2 4\n4 5\n", "Alice\n"), ("5\n1 2\n2 3\n1 4\n4 5\n", "Bob\n")];
    let coins = [("2\n3\n1 2 3\n8\n1 5 6 7 9 12 17 14\n", "Bob will win\nGeorgia will win\n")];
    for (example, module, samples) in
        [("agc017_d", "green", &trees[..]), ("poj_1704", "silver_dollar", &coins)]
    {
        let source = repository_file(&format!("crates/sprague/examples/{example}.rs"));
        let source = source + &bundle(module);
        EDITIONS.iter().for_each(|edition| judge(&source, edition, samples));
    }
}

#[test]
fn several_modules_share_one_bundle_with_the_names_at_the_root() {
    let main = r#"fn main() {
        let forest = sprague::green_hackenbush_grundy(&[-1, 0, 1]).unwrap();
        let nim = sprague::nim::Nim::new([3u64, 4, 5]).grundy();
        println!("{forest} {nim} {}", sprague::Nimber(5) * sprague::Nimber(6));
    }"#;
    let text = bundle("forest nim nimber");
    assert_eq!(text, bundle("nimber,sprague::nim hackenbush::forest Nim"));
    assert!(!text.contains("mod green") && !text.contains("mod octal"));
    judge(&(text + main), "2024", &[("", "3 2 8\n")]);
}

#[test]
fn a_game_has_its_traits_only_when_they_are_asked_for() {
    for module in modules() {
        assert_eq!(bundle(&module).contains("mod game"), module == "game", "{module}");
    }
    let main = r#"use sprague::game::{Context, Impartial};
    fn main() {
        let nim = sprague::nim::Nim::new([3u64, 4, 5]);
        println!("{}", Impartial::grundy(&nim, &mut Context::default()).unwrap());
    }"#;
    judge(&(bundle("game nim") + main), "2021", &[("", "2\n")]);
}

#[test]
fn names_are_forgiving_and_faults_are_explained() {
    assert_eq!(bundle("silver-dollar"), bundle("silver_dollar"));
    assert_eq!(bundle("hackenbush"), bundle("forest green"));
    assert_fails("bundle nim kayles", "", 2, "there is no module `kayles`; the modules are");
    assert_fails("bundle coloured", "", 2, "needs other crates");
    assert_fails("bundle hash", "", 2, "there is no module");
    assert!(run("bundle octal green", "").errors.contains("many judges take 64"));
    assert_eq!(run("bundle octal", "").errors, "");
}

#[cfg(unix)]
#[test]
fn the_manuals_submission_prints_what_is_shown() {
    let (page, folder) = (repository_file("docs/contests.md"), tempfile::tempdir().unwrap());
    let blocks = |fence| page.split(fence).skip(1).map(|rest| rest.split("```").next().unwrap());
    let ours = Path::new(env!("CARGO_BIN_EXE_sprague")).parent().unwrap();
    let path = format!("{}:{}", ours.display(), std::env::var("PATH").unwrap());
    let sessions = blocks("```rust\n").zip(blocks("```shell-session"));
    let examples = Vec::from_iter(sessions.flat_map(|(main, session)| {
        session.split("\n$ ").skip(1).map(move |example| (main, example))
    }));
    assert!(!examples.is_empty());
    for (main, example) in examples {
        std::fs::write(folder.path().join("main.rs"), main).unwrap();
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = piped("sh");
        shell.args(["-c", command]).current_dir(&folder).env("PATH", &path);
        let run = finish(shell, "");
        assert_eq!((run.status, (run.output + &run.errors).trim_end()), (0, shown.trim_end()));
    }
}

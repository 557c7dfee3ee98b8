//! Completions and the man page.

use crate::support::{assert_fails, json, run};

#[test]
fn every_shell_learns_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&format!("completions {shell}"), "").output;
        assert!(script.contains("bundle") && script.contains("time-limit"), "{shell}");
    }
    assert!(run("completions zsh", "").output.contains("'*:position"));
    assert_fails("completions dos", "", 2, "bash");
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_flags_games_and_modules() {
    let script = run("completions bash", "").output;
    for (line, completed) in [
        ("seq", "sequence"),
        ("solve nim 3 --mis", "--misere"),
        ("solve silv", "silver-dollar"),
        ("compare --js", "--json"),
        ("sequence kay", "kayles"),
        ("bundle nimb", "nimber"),
    ] {
        let ask = format!(
            r#"COMP_WORDS=(sprague {line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _sprague sprague "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
            printf %s "${{COMPREPLY[*]}}""#
        );
        let mut bash = std::process::Command::new("bash");
        let done = bash.args(["-c", &format!("{script}\n{ask}")]).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&done.stdout), completed);
    }
}

#[test]
fn the_man_page_has_every_command_and_game() {
    let page = run("man", "").output;
    assert!(page.contains(".TH SPRAGUE 1") && page.contains(r"\-\-time\-limit"));
    let (games, help) = (json("games --json", ""), run("--help", "").output);
    let games = games.as_array().unwrap().iter().map(|game| game["name"].as_str().unwrap());
    let rows = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|row| !row.is_empty());
    let commands = rows.filter_map(|row| row.strip_prefix("  ")?.split(' ').next());
    for name in games.chain(commands).filter(|name| !["", "help"].contains(name)) {
        assert!(page.contains(&format!("\n.SS {name}\n")), "{name}");
    }
}

//! `sprague completions`.

use std::io::Write;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, Command, ValueHint};
use clap_complete::Shell;
use sprague_engine::catalog;

use crate::bundle;
use crate::failure::Result;

const EXAMPLES: &str = "\
Examples:
  sprague completions bash > ~/.local/share/bash-completion/completions/sprague
  sprague completions zsh > ~/.zfunc/_sprague
  sprague completions fish > ~/.config/fish/completions/sprague.fish";

/// Print a script that completes commands, flags and games in a shell
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

/// Tells a shell the words that the parser leaves to the engine to check.
fn with_names(command: Command, modules: &[String]) -> Command {
    let games = || PossibleValuesParser::new(catalog().map(|game| game.name));
    let has = |id: &str| command.get_positionals().any(|argument| argument.get_id() == id);
    if has("position") {
        let data = |data: Arg| data.index(2).value_hint(ValueHint::FilePath);
        command
            .mut_arg("position", data)
            .arg(Arg::new("game").index(1).required(true).value_parser(games()))
    } else if has("second") {
        command
            .mut_args(|each| if each.is_required_set() { each.value_parser(games()) } else { each })
    } else if has("game") {
        command.mut_arg("game", |game| game.value_parser(games()))
    } else if has("modules") {
        command.mut_arg("modules", |each| each.value_parser(PossibleValuesParser::new(modules)))
    } else {
        command
    }
}

impl Completions {
    pub fn run(self, cli: Command, output: &mut impl Write) -> Result<()> {
        let modules = bundle::names()?;
        let mut command = cli.mut_subcommands(|each| with_names(each, &modules));
        // Into memory, because the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "sprague", &mut script);
        // With a second colon, Zsh would complete no flag after a position's data.
        let script = String::from_utf8_lossy(&script).replace("\n'*::", "\n'*:");
        Ok(output.write_all(script.as_bytes())?)
    }
}

//! `sprague games`.

use std::io::{self, Write};

use clap::Args;
use sprague_engine::{GameEntry, catalog, find_game};

use crate::failure::{Result, write_json};

const WIDTH: usize = 96;

/// List every game with its rules, options and an example
#[derive(Args)]
#[command(after_help = "Examples:\n  sprague games\n  sprague games silver-dollar")]
pub struct Games {
    /// Show only this game
    game: Option<String>,
    /// Print a JSON array in place of prose
    #[arg(long)]
    json: bool,
}

impl Games {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let games = match &self.game {
            Some(name) => vec![find_game(name)?],
            None => catalog().collect(),
        };
        if self.json {
            return write_json(output, &games);
        }
        for (index, game) in games.into_iter().enumerate() {
            if index > 0 {
                writeln!(output)?;
            }
            writeln!(output, "{}", game.name)?;
            describe(game, WIDTH, output)?;
        }
        Ok(())
    }
}

pub fn describe(game: &GameEntry, width: usize, output: &mut impl Write) -> io::Result<()> {
    let mut row = |label: &str, text: &str| {
        let label = format!("  {label:9}");
        let layout =
            textwrap::Options::new(width).initial_indent(&label).subsequent_indent("           ");
        writeln!(output, "{}", textwrap::fill(text, layout))
    };
    row("Rules", game.rules)?;
    row("Data", game.data)?;
    for option in game.options {
        row("Option", &format!("{}={}: {}", option.key, option.value, option.help))?;
    }
    row("Move", game.notation)?;
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " -=,.:+".contains(c);
    let mark = if game.example.chars().all(is_plain) { "" } else { "'" };
    row("Example", &format!("sprague solve {mark}{}{mark}", game.example))
}

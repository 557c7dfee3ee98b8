//! `sprague man`.

use std::io::{self, Write};

use clap::{Args, Command};
use sprague_engine::catalog;

use crate::failure::Result;
use crate::games;

/// The page is indented, and must still fit in 80 columns.
const WIDTH: usize = 70;

const EXAMPLES: &str = "\
Examples:
  sprague man | man -l -
  sprague man > ~/.local/share/man/man1/sprague.1";

/// Print the manual page, in roff
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Man {}

/// Writes lines as they stand, except that a paragraph of one line may wrap.
fn verbatim(text: &str, page: &mut Vec<u8>) -> io::Result<()> {
    writeln!(page, ".PP\n{}", if text.contains('\n') { ".nf" } else { ".fi" })?;
    for line in text.lines() {
        let line = line.replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq");
        writeln!(page, r"\&{}", line.replace('`', r"\(ga").replace('^', r"\(ha"))?;
    }
    writeln!(page, ".fi")
}

fn examples(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    for paragraph in text.split_terminator("\n\n") {
        verbatim(paragraph, page)?;
    }
    Ok(())
}

/// One command, as a subsection. The generator would give it a page of its own.
fn subsection(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let man = clap_mangen::Man::new(command.clone());
    let mut sections = Vec::new();
    man.render_synopsis_section(&mut sections)?;
    man.render_description_section(&mut sections)?;
    man.render_options_section(&mut sections)?;
    writeln!(page, ".SS {}", command.get_name())?;
    for line in String::from_utf8_lossy(&sections).lines() {
        writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
    }
    examples(command, page)
}

impl Man {
    pub fn run(self, cli: Command, output: &mut impl Write) -> Result<()> {
        let mut cli = cli.disable_help_subcommand(true);
        cli.build();
        let man = clap_mangen::Man::new(cli.clone()).title("SPRAGUE");
        let mut page = Vec::new();
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        man.render_description_section(&mut page)?;
        examples(&cli, &mut page)?;
        man.render_options_section(&mut page)?;
        writeln!(page, ".SH COMMANDS")?;
        for command in cli.get_subcommands() {
            subsection(command, &mut page)?;
        }
        writeln!(page, ".SH GAMES")?;
        for game in catalog() {
            let mut text = Vec::new();
            games::describe(game, WIDTH, &mut text)?;
            writeln!(page, ".SS {}", game.name)?;
            verbatim(&String::from_utf8_lossy(&text), &mut page)?;
        }
        Ok(output.write_all(&page)?)
    }
}

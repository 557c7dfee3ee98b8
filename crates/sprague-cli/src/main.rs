//! The `sprague` command.

mod arguments;
mod draw;
mod failure;
mod games;
mod nimber;
mod play;
mod sequence;
mod serve;
mod solve;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::failure::Result;

const EXAMPLES: &str = "\
Examples:
  sprague solve forest -1 0 0
  sprague solve silver-dollar 1 3 7
  sprague solve hackenbush ground=1 tree.txt
  sprague solve nim 3 4 5 + kayles 1000000000000 --json
  sprague sequence octal code=0.137
  sprague games

Exit status: 0 answered (whoever wins), 2 bad input or usage, 3 a limit or budget was reached.";

/// An exact solver for combinatorial games: who wins, the value, and the winning moves.
#[derive(Parser)]
#[command(name = "sprague", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Games(games::Games),
    Draw(draw::Draw),
    Play(play::Play),
    Serve(serve::Serve),
    Sequence(sequence::Sequence),
    Nimber(nimber::Nimber),
}

fn run() -> Result<()> {
    let cli = Cli::parse_from(arguments::prepare(std::env::args_os())?);
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout());
    let result = match cli.command {
        Command::Solve(command) => command.run(&mut output),
        Command::Games(command) => command.run(&mut output),
        Command::Sequence(command) => command.run(&mut output),
        Command::Draw(command) => command.run(&mut output),
        Command::Play(command) => command.run(&mut output),
        Command::Serve(command) => command.run(&mut output),
        Command::Nimber(command) => command.run(&mut output),
    };
    output.flush()?;
    result
}

fn main() -> ExitCode {
    run().map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}

//! `sprague solve`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use sprague_engine::{
    Access, ErrorKind, Layout, Player, Position, Solver, solve_batch, solve_cases,
};

use crate::failure::{Failure, Result, with_flags, write_json};

const EXAMPLES: &str = "\
Examples:
  sprague solve forest -1 0 0
  sprague solve silver-dollar first=1 coins.txt --moves all
  sprague solve hackenbush 0-1 1-2 2-0 1-3 --misere
  sprague solve forest -1 0 + silver-dollar 1 3 7 --after 7-4@1 --json
  sprague solve position.txt
  sprague solve --batch positions.txt
  sprague solve --cases tree hackenbush ground=1 input.txt

`sprague games` lists the games with their options.";

/// Say who wins a position, what it is worth, and which moves win
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    /// GAME [key=value...] DATA, with + between the parts of a sum. DATA is inline, a file, or -
    /// for standard input. With no GAME, a file that holds such a position
    #[arg(required_unless_present = "batch", conflicts_with = "batch")]
    position: Vec<String>,
    /// Print one JSON object in place of prose
    #[arg(long)]
    json: bool,
    /// How many winning moves to list; 0 skips the search for them
    #[arg(long, value_name = "N|all", default_value = "10", value_parser = move_count, allow_hyphen_values = true)]
    moves: usize,
    /// Show the working
    #[arg(long)]
    explain: bool,
    /// Solve a position a line, and print a JSON object a line, in order
    #[arg(long, value_name = "FILE|-")]
    batch: Option<PathBuf>,
    /// Read a judge's input, which is a count and then that many cases, and print a JSON object a
    /// case. LAYOUT is item, list, tree or graph
    #[arg(long, value_name = "LAYOUT", conflicts_with = "batch")]
    cases: Option<Layout>,
    #[command(flatten)]
    setting: Setting,
}

/// The flags of every command that takes a position.
#[derive(Args)]
pub struct Setting {
    /// Whoever makes the last move loses
    #[arg(long)]
    misere: bool,
    /// Play MOVE first; repeatable
    #[arg(long, value_name = "MOVE", allow_hyphen_values = true)]
    after: Vec<String>,
    #[command(flatten)]
    limits: Limits,
}

impl Setting {
    pub fn solver(&self) -> Solver {
        let mut solver = Solver::default();
        (solver.misere, solver.time_limit, solver.memory_limit) =
            (self.misere, self.limits.time_limit, self.limits.memory_limit);
        solver
    }

    pub fn play(&self, position: Position) -> std::result::Result<Position, sprague_engine::Error> {
        self.after.iter().try_fold(position, |position, each| {
            self.solver().play(&position, Player::Either, each)
        })
    }
}

pub fn read(words: &[String], access: Access) -> Result<Position> {
    let position = Position::read(&words.join(" "), access)?;
    warn(&position);
    Ok(position)
}

fn warn(position: &Position) {
    for warning in position.warnings() {
        // There is nowhere left to report a failure to write this.
        let _ = writeln!(std::io::stderr(), "warning: {warning}");
    }
}

#[derive(Args)]
pub struct Limits {
    /// The time that a search may take, or inf
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds, allow_hyphen_values = true)]
    pub time_limit: Duration,
    /// The memory that a search may hold, such as 500MiB
    #[arg(long, value_name = "SIZE", default_value = "2GiB", value_parser = bytes, allow_hyphen_values = true)]
    pub memory_limit: usize,
}

fn move_count(text: &str) -> std::result::Result<usize, &'static str> {
    match text.eq_ignore_ascii_case("all") {
        true => Ok(usize::MAX),
        false => text.parse().map_err(|_| "give a whole number, or `all`"),
    }
}

pub fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    match text.trim_end_matches('s').parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds, such as 10 or 0.5"),
    }
}

fn bytes(text: &str) -> std::result::Result<usize, &'static str> {
    let bytes = parse_size::parse_size(text).map_err(|_| "give a size, such as 500MiB or 2GB")?;
    Ok(bytes.try_into().unwrap_or(usize::MAX))
}

impl Solve {
    pub fn run(self, output: &mut (impl Write + Send)) -> Result<()> {
        let mut solver = self.setting.solver();
        (solver.moves, solver.explain) = (self.moves, self.explain);
        let solve = |position| solver.solve(&self.setting.play(position)?);
        let solve_one_of_many = |position| {
            warn(&position);
            solve(position).map_err(with_flags)
        };
        if let Some(path) = &self.batch {
            return all_answered(solve_batch(path, solve_one_of_many, output)??, "lines");
        } else if let Some(layout) = self.cases {
            let text = self.position.join(" ");
            return all_answered(solve_cases(layout, &text, solve_one_of_many, output)??, "cases");
        }
        let report = solve(read(&self.position, Access::FilesAndStandardInput)?)?;
        match self.json {
            true => write_json(output, &report),
            false => Ok(write!(output, "{report}")?),
        }
    }
}

fn all_answered(failure: Option<ErrorKind>, things: &str) -> Result<()> {
    let Some(kind) = failure else { return Ok(()) };
    let message = format!("some {things} have no answer; each has an \"error\" in the output");
    Err(Failure::Refused(kind, message))
}

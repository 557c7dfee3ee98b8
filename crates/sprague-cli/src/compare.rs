//! `sprague compare`.

use std::io::Write;

use clap::Args;
use sprague_engine::{Access, Position, reads_standard_input};

use crate::failure::{Failure, Result, write_json};
use crate::setting::{Limits, warn};

const EXAMPLES: &str = "\
Examples:
  sprague compare 'hackenbush GB' 'value *'
  sprague compare 'nim 3 + value ^' 'kayles 3' --json
  sprague compare before.txt after.txt

The first word is <, =, > or ||. Greater is better for Left, and || means that the two
are confused: neither is at least the other.";

/// Say whether one position is less than, equal to, greater than or confused with another
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Compare {
    /// A position as for `solve`, quoted as one word
    first: String,
    /// The position to compare it with, likewise
    second: String,
    /// Words beyond the two, which come of leaving out the quotes
    #[arg(hide = true)]
    surplus: Vec<String>,
    /// Print one JSON object in place of prose
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
}

impl Compare {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        if !self.surplus.is_empty() {
            return Err(Failure::usage(
                "give two positions, each quoted as one word, as in `sprague compare 'nim 1' 'value ^'`",
            ));
        }
        if reads_standard_input(&self.first) && reads_standard_input(&self.second) {
            return Err(Failure::usage("only one position can read standard input"));
        }
        let first = read(&self.first, "the first position")?;
        let second = read(&self.second, "the second position")?;
        let comparison = self.limits.solver().compare(&first, &second)?;
        if self.json {
            return write_json(output, &comparison);
        }
        Ok(write!(output, "{comparison}")?)
    }
}

fn read(text: &str, place: &str) -> Result<Position> {
    let position = Position::read(text, Access::FilesAndStandardInput)
        .map_err(|error| Failure::at(place, error))?;
    warn(&position);
    Ok(position)
}

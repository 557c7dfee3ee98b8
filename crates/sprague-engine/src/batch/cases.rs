//! A judge's input: many cases of one game in one file.

use std::io::{self, Write};

use crate::games::{GameEntry, requests};
use crate::host::{Job, answer_in_order};
use crate::model::{Cure, Error, ErrorKind, Position, Report, Result, refuse};
use crate::read::cases::{Case, Cases, Layout};
use crate::read::graph::Palette;
use crate::read::request::{COLOUR, Given, HEADER, Request};
use crate::read::source::{Access, Source};

/// Solves each case of a judge's input, and writes the answers as [`solve_batch`] does.
///
/// `text` is `GAME [key=value...] FILE`, where `-` is standard input. The input is a count, then
/// that many cases in the given layout. Nothing is solved unless the counts fit the whole input.
///
/// ```
/// use sprague_engine::{Layout, Solver, solve_cases};
/// let input = tempfile::NamedTempFile::new()?;
/// std::fs::write(&input, "2\n3\n1 2 3\n1\n5\n")?;
/// let text = format!("nim {}", input.path().display());
/// let mut output = Vec::new();
/// let solve = |position| Solver::default().solve(&position);
/// assert_eq!(solve_cases(Layout::List, &text, solve, &mut output)?, Ok(None));
/// assert_eq!(String::from_utf8_lossy(&output).lines().count(), 2);
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// [`solve_batch`]: crate::solve_batch
pub fn solve_cases(
    layout: Layout,
    text: &str,
    solve: impl Fn(Position) -> Result<Report> + Sync,
    output: impl Write + Send,
) -> io::Result<Result<Option<ErrorKind>>> {
    let input = match Input::read(layout, text) {
        Ok(input) => input,
        Err(error) => return Ok(Err(error)),
    };
    let cases = match Cases::new(&input.name, &input.text, layout, &input.palette) {
        Ok(cases) => cases,
        Err(error) => return Ok(Err(error)),
    };
    let jobs = cases.map(|case| case.map(|case| Job { line: case.line, bytes: 0, input: case }));
    answer_in_order(jobs, |case| solve(position(text, case)?), output)
}

struct Input {
    name: String,
    text: String,
    palette: Palette,
}

impl Input {
    fn read(layout: Layout, text: &str) -> Result<Self> {
        let (game, request) = only_part(text)?;
        let is_of_edges = matches!(layout, Layout::Tree | Layout::Graph);
        let name = game.name;
        if !game.takes_edges() && !game.takes_numbers() {
            let message = format!(
                "{name} is given by neither numbers nor edges, so it has no layout of cases"
            );
            return Err(Error::input(message).cured_by(Cure::Batch));
        } else if game.takes_edges() && !is_of_edges {
            refuse!("{name} is given by edges, so the layout of its cases is tree or graph");
        } else if game.takes_numbers() && is_of_edges {
            refuse!(
                "{name} is given by numbers, so the layout of its cases is item or list; \
                 `hackenbush` reads edges"
            );
        } else if request.option(HEADER.key).is_some() {
            refuse!(
                "{name}: header= does not go with cases, whose first number is always their count"
            );
        }
        let Source::Stream(stream) = request.source()? else {
            refuse!("{name}: the cases come from a file, or from standard input as `-`");
        };
        let palette = request.palette()?;
        if request.option(COLOUR.key).is_some() && !palette.is_colourless() {
            refuse!(
                "{name}: a case has no named columns; blue= and red= make the third word a colour"
            );
        }
        Ok(Input { name: stream.name.clone(), text: stream.text()?, palette })
    }
}

fn only_part(text: &str) -> Result<(&'static GameEntry, Request<'_>)> {
    let mut parts = requests(text, Access::FilesAndStandardInput)?;
    if parts.len() > 1 {
        refuse!("cases are all of one game, and cannot be a part of a sum");
    }
    Ok(parts.remove(0))
}

fn position<'a>(text: &'a str, case: Case<'a>) -> Result<Position> {
    let (game, mut request) = only_part(text)?;
    request.given = Some(Given::Case(case));
    game.position(&request)
}

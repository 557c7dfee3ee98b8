//! A batch: a position a line.

use std::io::{self, Write};
use std::path::Path;

use smallvec::SmallVec;

use crate::batch::lines::Lines;
use crate::host::{Job, answer_in_order};
use crate::model::{ErrorKind, Position, Report, Result};
use crate::read::source::{Access, Stream, decode};

/// Solves each line of the file at `path`, or of standard input for `-`, and writes its report to
/// `output` as a line of JSON. Blank lines and `#` comments are skipped. Each answer is flushed
/// once it and all before it are done, and the memory does not grow with the number of lines.
///
/// A line that fails gives `{"line": 3, "error": "..."}` and the rest go on. The result is the
/// gravest kind of such failure, bad input before a limit. The inner error is one in reading the
/// batch itself, and the outer one is in writing.
///
/// ```
/// use sprague_engine::{Solver, solve_batch};
/// let batch = tempfile::NamedTempFile::new()?;
/// std::fs::write(&batch, "forest -1\nsilver-dollar 1 3 7\n")?;
/// let mut output = Vec::new();
/// let solve = |position| Solver::default().solve(&position);
/// assert_eq!(solve_batch(batch.path(), solve, &mut output)?, Ok(None));
/// assert_eq!(String::from_utf8_lossy(&output).lines().count(), 2);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn solve_batch(
    path: &Path,
    solve: impl Fn(Position) -> Result<Report> + Sync,
    output: impl Write + Send,
) -> io::Result<Result<Option<ErrorKind>>> {
    let mut lines = match Stream::open(path) {
        Ok(stream) => Lines::new(stream, "put its data in a file of its own"),
        Err(error) => return Ok(Err(error)),
    };
    let jobs = std::iter::from_fn(|| next_job(&mut lines).transpose());
    answer_in_order(
        jobs,
        |text| Position::read(&decode(&text), Access::Files).and_then(&solve),
        output,
    )
}

/// A short line is held in its job, since memory that one thread gets and another frees is slow.
type Line = SmallVec<[u8; 64]>;

fn next_job(lines: &mut Lines) -> Result<Option<Job<Line>>> {
    while let Some(line) = lines.read()? {
        let text = line.trim();
        if !text.is_empty() && !text.starts_with('#') {
            let input = Line::from_slice(text.as_bytes());
            return Ok(Some(Job { line: lines.number(), bytes: input.len(), input }));
        }
    }
    Ok(None)
}

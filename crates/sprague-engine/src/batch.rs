//! A position a line in, a JSON object a line out: in order, on every core, in bounded memory.

use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, sync_channel};

use rayon::prelude::*;

use crate::error::{Error, ErrorKind, Result};
use crate::position::Position;
use crate::read::source::{Access, Stream, decode};
use crate::report::Report;

/// Lines are solved as soon as they arrive, up to this many bytes at a time.
const CHUNK: usize = 1 << 18;
const LONGEST_LINE: usize = 1 << 28;

/// The JSON lines for some positions, and the gravest of their errors.
#[derive(Default)]
struct Answers {
    json: Vec<u8>,
    worst: Option<ErrorKind>,
}

fn graver(a: Option<ErrorKind>, b: Option<ErrorKind>) -> Option<ErrorKind> {
    if a == Some(ErrorKind::Input) { a } else { b.or(a) }
}

impl Answers {
    fn with(mut self, line: usize, answer: Result<Report>) -> Self {
        #[derive(serde::Serialize)]
        struct Failure {
            line: usize,
            error: String,
        }
        // Plain fields into memory cannot fail.
        let _ = match answer {
            Ok(report) => serde_json::to_writer(&mut self.json, &report),
            Err(error) => {
                self.worst = graver(self.worst, Some(error.kind()));
                serde_json::to_writer(&mut self.json, &Failure { line, error: error.to_string() })
            }
        };
        self.json.push(b'\n');
        self
    }
}

/// Solves each line of the file at `path`, or of standard input for `-`, and writes its report to
/// `output` as a line of JSON. Blank lines and `#` comments are skipped.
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
    let (sender, receiver) = sync_channel(1);
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| write_all(receiver, output));
        let mut lines_before = 0;
        let solve = &solve;
        let read = each_chunk(path, move |text| {
            let lines: Vec<&str> = text.lines().map(str::trim).collect();
            let answer = |answers: Answers, (index, line): (usize, &&str)| {
                if line.is_empty() || line.starts_with('#') {
                    return answers;
                }
                let report = Position::read(line, Access::Files).and_then(solve);
                answers.with(lines_before + index + 1, report)
            };
            let answers = lines.par_iter().enumerate().fold(Answers::default, answer).collect();
            lines_before += lines.len();
            sender.send(answers).is_ok()
        });
        let worst = writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(read.map(|()| worst))
    })
}

fn write_all(
    chunks: Receiver<Vec<Answers>>,
    mut output: impl Write,
) -> io::Result<Option<ErrorKind>> {
    let mut worst = None;
    for chunk in chunks {
        for answers in chunk {
            output.write_all(&answers.json)?;
            worst = graver(worst, answers.worst);
        }
        output.flush()?;
    }
    Ok(worst)
}

/// Passes whole lines to `visit` until the input ends or it returns false.
fn each_chunk(path: &Path, mut visit: impl FnMut(&str) -> bool) -> Result<()> {
    let mut stream = Stream::open(path)?;
    let (mut pending, mut chunk) = (Vec::new(), vec![0; CHUNK]);
    loop {
        let read = stream.read(&mut chunk).map_err(|error| stream.failure(&error))?;
        let unfinished = memchr::memrchr(b'\n', &chunk[..read]).map(|end| read - end - 1);
        pending.extend(&chunk[..read]);
        if let Some(unfinished) = if read == 0 { Some(0) } else { unfinished } {
            let whole = pending.len() - unfinished;
            if !visit(&decode(&pending[..whole])) || read == 0 {
                return Ok(());
            }
            pending.drain(..whole);
        } else if pending.len() > LONGEST_LINE {
            let message = "a line is longer than 256 MiB; put its data in a file of its own";
            return Err(Error::limit(message).at(&stream.name));
        }
    }
}

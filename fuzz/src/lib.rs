//! What every target checks, besides that nothing panics, hangs or overflows.

use std::time::Duration;

use sprague_engine::{Access, Error, Position, Solver};
use tempfile::NamedTempFile;

pub fn solver() -> Solver {
    let mut solver = Solver::default();
    (solver.time_limit, solver.memory_limit) = (Duration::from_millis(5), 16 << 20);
    solver
}

pub fn file(bytes: &[u8]) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    file
}

/// A message must not be able to command a terminal.
pub fn accepted<T>(result: Result<T, Error>) -> Option<T> {
    result.map_err(|error| assert!(!error.to_string().contains(char::is_control), "{error:?}")).ok()
}

/// The position's text, which must read back as itself.
pub fn reads_back(position: &Position) -> String {
    let text = position.to_string();
    let again = Position::read(&text, Access::Inline).map(|again| again.to_string());
    assert_eq!(again.as_ref(), Ok(&text));
    text
}

/// Reads a file, which must mean the same as Windows would save it.
pub fn read_file(game: &str, bytes: &[u8]) {
    let read = |bytes: &[u8]| {
        let file = file(bytes);
        accepted(Position::read(&format!("{game} {}", file.path().display()), Access::Files))
            .map(|position| reads_back(&position))
    };
    let plain = read(bytes);
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.contains(['\r', '\u{feff}']))
    {
        let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(read(&Vec::from_iter(saved.encode_utf16().flat_map(u16::to_le_bytes))), plain);
    }
}

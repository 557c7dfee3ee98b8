use sprague_engine::{Access, Error, Position, Report, Solver};

pub fn position(text: &str) -> Position {
    Position::read(text, Access::Inline).unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn solve(position: &Position, misere: bool) -> Result<Report, Error> {
    let mut solver = Solver::default();
    (solver.moves, solver.misere) = (usize::MAX, misere);
    solver.solve(position)
}

pub fn winning_moves(text: &str) -> Vec<String> {
    let report = solve(&position(text), false).unwrap();
    report.winning_moves.into_iter().map(|each| each.notation).collect()
}

/// Calls `read` with the path of a file, which an error then calls `FILE`.
pub fn with_file<T>(
    content: impl AsRef<[u8]>,
    read: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, content).unwrap();
    let path = file.path().to_str().unwrap();
    read(path).map_err(|error| error.to_string().replace(path, "FILE"))
}

fn read_position(game: &str, content: impl AsRef<[u8]>) -> Result<Position, String> {
    with_file(content, |path| Position::read(&format!("{game} {path}"), Access::Files))
}

/// The position that `game` makes of a file, or the error.
pub fn read_file(game: &str, content: impl AsRef<[u8]>) -> Result<String, String> {
    read_position(game, content).map(|position| position.to_string())
}

/// The warnings about a file that `game` can read, a line each.
#[track_caller]
pub fn warnings(game: &str, content: &str) -> String {
    read_position(game, content).unwrap().warnings().join("\n")
}

#[track_caller]
pub fn assert_read(game: &str, contents: &[&str], expected: &str) {
    for content in contents {
        assert_eq!(read_file(game, content).as_deref(), Ok(expected), "{content:?}");
    }
}

/// Each file is refused with a message that holds the words beside it.
#[track_caller]
pub fn assert_refused(game: &str, cases: &[(&str, &str)]) {
    for (content, words) in cases {
        let result = read_file(game, content);
        assert!(
            result.as_ref().is_err_and(|error| error.contains(words)),
            "{content:?}: {result:?}"
        );
    }
}

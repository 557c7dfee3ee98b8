//! Boards: a size such as `5x6`, or rows of letters that `|` or line ends separate.

use std::borrow::Cow;

use sprague::boards::{Board, BoardError, Cell};

use crate::model::{Error, Result, offset, quote, refuse};
use crate::read::number::{is_digits, natural};
use crate::read::request::Request;
use crate::read::source::Source;

/// The letter that a game writes for each kind of cell.
pub(crate) type Letters = &'static [(char, Cell)];

const TIMES: [char; 3] = ['x', 'X', '×'];

/// What a spreadsheet or a person puts between the cells of a row.
const BETWEEN_CELLS: [char; 3] = [',', ';', '\t'];

/// A line may have very many `#`, so only this many characters after each are looked at.
const MOST_SCANNED: usize = 100;

/// Some DOS programs end a file with this.
const END_OF_FILE: char = '\u{1a}';

impl Request<'_> {
    pub(crate) fn board(&self, letters: Letters) -> Result<Board> {
        if self.given.is_some() {
            refuse!("{} takes a board, which is written as text", self.game);
        }
        let (name, text, is_file) = match self.board_source(letters)? {
            Source::Stream(stream) => (stream.name.clone(), Cow::Owned(stream.text()?), true),
            Source::Inline { game, text } => (game.into(), Cow::Borrowed(text), false),
        };
        let reader = Reader { letters, name: &name, is_file };
        let lines = lines(&text, letters);
        let board = reader.board(&lines)?;
        let is_sized = lines.first().is_some_and(|line| size(line.text).is_some());
        if board.cells().is_empty() && !is_sized && !self.data.is_empty() {
            self.warn([format!("{name}: this holds no data, so the board has no squares")]);
        }
        let doubt = reader.doubt(&lines, &board).or_else(|| blank_margin(&text, &board, letters));
        self.warn(doubt.map(|doubt| format!("{name}: {doubt}")));
        Ok(board)
    }

    fn board_source(&self, letters: Letters) -> Result<Source<'_>> {
        let is_joined_by = |joint| self.data.chars().all(|c| c == joint || is_cell(letters, c));
        // A row such as `..` or `XO` is data even where a folder or a file has that name.
        if is_joined_by('|') || size(&self.data).is_some() {
            return Ok(Source::Inline { game: self.game, text: &self.data });
        }
        match self.source() {
            Err(_) if is_joined_by('/') => {
                refuse!("{}: {} is no file; join rows with `|`", self.game, quote(&self.data))
            }
            source => source,
        }
    }
}

fn cell(letters: Letters, letter: char) -> Option<Cell> {
    let found = letters.iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter));
    found.map(|&(_, cell)| cell)
}

fn is_cell(letters: Letters, letter: char) -> bool {
    cell(letters, letter).is_some()
}

/// The two numbers of `5x6`, as they are written.
fn size(text: &str) -> Option<[&str; 2]> {
    let (rows, columns) = text.split_once(TIMES)?;
    let numbers = [rows.trim(), columns.trim()];
    numbers.into_iter().all(is_digits).then_some(numbers)
}

/// The size on the first line of a judge's input, which is `5 6` or `5x6`.
fn stated_size(line: &str) -> Option<[&str; 2]> {
    let mut numbers = line.split([' ', ',', ';', '\t']).filter(|word| !word.is_empty());
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(rows), Some(columns), None) if is_digits(rows) && is_digits(columns) => {
            Some([rows, columns])
        }
        _ => size(line),
    }
}

/// Whether the rest of a line is a comment, and not cells that start with a `#`.
pub(crate) fn is_comment(text: &str, letters: Letters) -> bool {
    if !text.starts_with('#') {
        return false;
    }
    let rest = text.trim_start_matches('#');
    if is_cell(letters, '#') {
        // A space and then words must follow, since `# x .` may be a row with a slip in it, and
        // `# + nim 3` may be the end of a row in a sum.
        let letters_in = |word: &str| word.chars().filter(|c| c.is_alphanumeric()).count();
        let mut words = rest.split_whitespace().peekable();
        return rest.starts_with(char::is_whitespace)
            && words.peek().is_some_and(|first| letters_in(first) > 0)
            && words.take(2).any(|word| letters_in(word) > 1);
    }
    // The game has no filled squares, but a row such as `#OX` may have been meant to.
    let is_between = |c: char| c.is_whitespace() || c == '#' || BETWEEN_CELLS.contains(&c);
    let mut marks = rest.chars().take(MOST_SCANNED).filter(|&c| !is_between(c)).peekable();
    marks.peek().is_none() || !marks.all(|c| is_cell(letters, c))
}

struct Line<'a> {
    /// It has no comment, and no space at either end.
    text: &'a str,
    indentation: &'a str,
    number: usize,
}

impl Line<'_> {
    fn is_blank(&self) -> bool {
        self.text.trim_matches(BETWEEN_CELLS).is_empty()
    }
}

/// The lines that are not all comment, from the first that holds something to the last.
fn lines(text: &str, letters: Letters) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    for (whole, number) in text.trim_end_matches(END_OF_FILE).lines().zip(1..) {
        let text = whole.trim();
        let mut starts = text.split_whitespace().map(|word| offset(text, word));
        let comment = starts.find(|&at| is_comment(&text[at..], letters));
        let kept = text[..comment.unwrap_or(text.len())].trim_end();
        let line = Line { text: kept, indentation: &whole[..offset(whole, text)], number };
        if comment != Some(0) && !(lines.is_empty() && line.is_blank()) {
            lines.push(line);
        }
    }
    while lines.pop_if(|line| line.is_blank()).is_some() {}
    lines
}

struct Reader<'a> {
    letters: Letters,
    /// The file, or the game for a board that is given inline.
    name: &'a str,
    is_file: bool,
}

impl Reader<'_> {
    /// Only a file's lines have numbers that the user can see.
    fn at(&self, line: &Line, error: Error) -> Error {
        if self.is_file {
            error.at(format_args!("{}, line {}", self.name, line.number))
        } else {
            error.at(self.name)
        }
    }

    fn board(&self, lines: &[Line]) -> Result<Board> {
        let Some((first, rest)) = lines.split_first() else { return self.of_rows(lines) };
        let Some([rows, columns]) = stated_size(first.text) else { return self.of_rows(lines) };
        let stated = format!("{rows}x{columns}");
        let number = |digits| natural(digits).map_err(|error| self.at(first, error));
        let (rows, columns) = (number(rows)?, number(columns)?);
        if rest.is_empty() {
            if size(first.text).is_none() {
                refuse!("{}: write an empty board as {}", self.name, quote(&stated));
            }
            return Board::empty(rows, columns).map_err(|error| self.fault(error).at(self.name));
        }
        let board = self.of_rows(rest)?;
        if (rows, columns) != (board.rows(), board.columns()) {
            refuse!(
                "{}: the first line promises a board of {rows}x{columns}, and the rows make one \
                 of {}x{}",
                self.name,
                board.rows(),
                board.columns()
            );
        }
        Ok(board)
    }

    fn of_rows(&self, lines: &[Line]) -> Result<Board> {
        let mut rows = Vec::new();
        for line in lines {
            let place = |error| self.at(line, error);
            if line.is_blank() {
                return Err(place(Error::input(format!(
                    "a blank line follows row {}; join two boards with ` + ` if their sum is meant",
                    rows.len()
                ))));
            }
            if lines.len() > 1 && line.text.contains('|') {
                return Err(place(Error::input(
                    "a `|` ends a row, and so does a line end; use only one of the two",
                )));
            }
            for row in without_quotes(line.text).split('|') {
                rows.push(without_separators(row.trim(), rows.len() + 1).map_err(place)?);
            }
        }
        let board = Board::from_rows(rows.iter().map(|row| &**row), |c| cell(self.letters, c));
        board.map_err(|error| {
            let row = match error {
                BoardError::Ragged { row, .. } => row,
                BoardError::Letter { square, .. } => square.row,
                _ => return self.fault(error).at(self.name),
            };
            // There is a line for each row, or one for all.
            self.at(lines.get(row).unwrap_or(&lines[0]), self.fault(error))
        })
    }

    fn fault(&self, error: BoardError) -> Error {
        match error {
            BoardError::TooLarge => Error::limit(error.to_string()),
            BoardError::Letter { letter, .. } => {
                let known = self.letters.iter().map(|(letter, _)| format!("`{letter}`"));
                let known = Vec::from_iter(known).join(", ");
                let size = if letter.is_numeric() { ", and a size is written `5x6`" } else { "" };
                Error::input(format!("{error}; the letters are {known}{size}"))
            }
            _ => Error::input(error.to_string()),
        }
    }

    /// Why a gap in the text may have been meant as a square.
    fn doubt(&self, lines: &[Line], board: &Board) -> Option<&'static str> {
        let rows = &lines[usize::from(stated_size(lines.first()?.text).is_some())..];
        // The first row of a position's own text has lost its indentation.
        let indented = if self.is_file { rows } else { rows.get(1..).unwrap_or_default() };
        if indented.windows(2).any(|pair| pair[0].indentation != pair[1].indentation) {
            return Some(
                "the rows are indented differently, and that is passed over; write `.` for an \
                 empty square, or indent them alike",
            );
        }
        let has_gap = |row: &str| row.trim().contains(' ') && !row.contains(BETWEEN_CELLS);
        let has_gaps = rows.iter().any(|line| line.text.split('|').any(has_gap));
        (has_gaps && !board.cells().contains(&Cell::Empty)).then_some(
            "a gap in a row is not read as a square; write `.` for an empty square, or close the \
             gaps",
        )
    }
}

/// A spreadsheet pads a table with blank cells, but they may also have been meant as squares.
fn blank_margin(text: &str, board: &Board, letters: Letters) -> Option<&'static str> {
    let has_blank_cell = |row: &str| {
        let row = row.trim_matches(' ');
        let cells = row.trim_matches(BETWEEN_CELLS);
        if cells.len() == row.len() {
            return false;
        }
        if cells.is_empty() {
            return !board.cells().contains(&Cell::Empty);
        }
        // A tab beside letters that are run together is only white space.
        let is_one_letter =
            |field: &str| without_quotes(field.trim()).parse().is_ok_and(|c| is_cell(letters, c));
        cells.split(BETWEEN_CELLS).all(is_one_letter)
    };
    text.lines().flat_map(|line| line.split('|')).any(has_blank_cell).then_some(
        "a blank cell at the edge of the board is not read as a square; write `.` for an empty \
         square, or remove the blank cells",
    )
}

fn without_quotes(text: &str) -> &str {
    let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(text)
}

/// A row whose letters each stand alone, as in `X O .` or `X,O,.`, with the letters run together.
fn without_separators(row: &str, number: usize) -> Result<Cow<'_, str>> {
    let cells = if row.contains(BETWEEN_CELLS) {
        let fields = row.trim_end_matches(BETWEEN_CELLS).split(BETWEEN_CELLS);
        Vec::from_iter(fields.map(|field| without_quotes(field.trim())))
    } else {
        Vec::from_iter(row.split_whitespace())
    };
    if let [whole] = cells[..] {
        return Ok(whole.into());
    }
    match cells.iter().zip(1..).find(|(cell, _)| cell.chars().count() != 1) {
        None => Ok(cells.concat().into()),
        Some((&"", column)) => {
            refuse!("row {number}, column {column} is blank; write `.` for an empty square")
        }
        Some((cell, column)) => refuse!(
            "row {number}, column {column} holds {}; give every cell one letter, and join the rows \
             with `|`",
            quote(cell)
        ),
    }
}

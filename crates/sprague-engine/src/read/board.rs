//! Boards: a size such as `5x6`, or rows of letters that `|` or line ends separate.

use std::borrow::Cow;

use sprague::boards::{Board, BoardError, Cell};

use crate::model::{Error, Result, offset, quote, refuse};
use crate::read::number::natural;
use crate::read::request::Request;
use crate::read::source::Source;

/// The letter that a game writes for each kind of cell.
pub(crate) type Letters = &'static [(char, Cell)];

const TIMES: [char; 3] = ['x', 'X', '×'];

/// What a spreadsheet or a person puts between the cells of a row.
const BETWEEN_CELLS: [char; 3] = [',', ';', '\t'];

/// Some DOS programs end a file with this.
const END_OF_FILE: char = '\u{1a}';

impl Request<'_> {
    pub(crate) fn board(&self, letters: Letters) -> Result<Board> {
        if self.given.is_some() {
            refuse!("{} takes a board, which is written as text", self.game);
        }
        // A row such as `..` or `XO` is data even where a folder or a file has that name.
        let is_plain = self.data.chars().all(|c| c == '|' || cell(letters, c).is_some());
        if !is_plain
            && size(&self.data).is_none()
            && let Source::Stream(stream) = self.source()?
        {
            let name = stream.name.clone();
            let board = read(&stream.text()?, letters).map_err(|error| error.at(&name))?;
            if board.cells().is_empty() {
                self.warn([format!("{name}: this holds no data, so the board has no squares")]);
            }
            return Ok(board);
        }
        read(&self.data, letters).map_err(|error| error.at(self.game))
    }
}

fn cell(letters: Letters, letter: char) -> Option<Cell> {
    let found = letters.iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter));
    found.map(|&(_, cell)| cell)
}

/// The two numbers of `5x6`, as they are written.
fn size(text: &str) -> Option<[&str; 2]> {
    let (rows, columns) = text.split_once(TIMES)?;
    let numbers = [rows.trim(), columns.trim()];
    numbers.into_iter().all(is_digits).then_some(numbers)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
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

/// The line up to its comment, or nothing if it is all comment.
fn without_comment(line: &str, letters: Letters) -> Option<&str> {
    let has_filled_squares = cell(letters, '#').is_some();
    let mut starts = line.split_whitespace().map(|word| offset(line, word));
    let is_comment = |text: &str| text.starts_with('#') && (!has_filled_squares || is_prose(text));
    match starts.find(|&at| is_comment(&line[at..])) {
        Some(0) => None,
        start => Some(line[..start.unwrap_or(line.len())].trim_end()),
    }
}

/// Tells a comment from cells that start with a filled square: in a comment, words follow the `#`.
pub(crate) fn is_prose(text: &str) -> bool {
    let letters_in = |word: &str| word.chars().filter(|c| c.is_alphanumeric()).count();
    let mut words = text.split_whitespace().peekable();
    words.next().is_some_and(|hashes| hashes.chars().all(|c| c == '#'))
        && words.peek().is_some_and(|first| letters_in(first) > 0)
        && words.take(2).any(|word| letters_in(word) > 1)
}

fn read(text: &str, letters: Letters) -> Result<Board> {
    let lines = text.trim_end_matches(END_OF_FILE).lines().map(str::trim).zip(1usize..);
    let lines = lines.filter_map(|(line, number)| Some((without_comment(line, letters)?, number)));
    let mut lines = Vec::from_iter(lines);
    let is_blank = |line: &str| line.trim_matches(BETWEEN_CELLS).is_empty();
    while lines.pop_if(|(line, _)| is_blank(line)).is_some() {}
    let mut lines = &lines[lines.iter().take_while(|(line, _)| is_blank(line)).count()..];

    let mut stated = None;
    if let [(first, _), rest @ ..] = lines
        && let Some([rows, columns]) = stated_size(first)
    {
        if rest.is_empty() && size(first).is_none() {
            refuse!("write an empty board as {}", quote(&format!("{rows}x{columns}")));
        }
        let (rows, columns) = (natural(rows)?, natural(columns)?);
        if rest.is_empty() {
            return Board::empty(rows, columns).map_err(|error| fault(error, letters));
        }
        stated = Some((rows, columns));
        lines = rest;
    }

    let board = of_lines(lines, letters)?;
    if let Some((rows, columns)) = stated
        && (rows, columns) != (board.rows(), board.columns())
    {
        refuse!(
            "the first line promises a board of {rows}x{columns}, and the rows make one of {}x{}",
            board.rows(),
            board.columns()
        );
    }
    Ok(board)
}

/// `lines` come with their numbers.
fn of_lines(lines: &[(&str, usize)], letters: Letters) -> Result<Board> {
    if let Some((_, number)) = lines.iter().find(|(line, _)| line.is_empty()) {
        refuse!(
            "line {number} is blank, with rows on both sides; join two boards with ` + ` if \
             their sum is meant"
        );
    }
    let rows = lines.iter().flat_map(|&(line, number)| {
        without_quotes(line).split('|').map(move |row| (without_separators(row.trim()), number))
    });
    let rows = Vec::from_iter(rows);
    let board = Board::from_rows(rows.iter().map(|(row, _)| &**row), |c| cell(letters, c));
    board.map_err(|error| {
        let row = match error {
            BoardError::Ragged { row, .. } => Some(row),
            BoardError::Letter { square, .. } => Some(square.row),
            _ => None,
        };
        match row.filter(|_| lines.len() > 1) {
            Some(row) => fault(error, letters).at(format_args!("line {}", rows[row].1)),
            None => fault(error, letters),
        }
    })
}

fn without_quotes(text: &str) -> &str {
    let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(text)
}

/// A row whose letters each stand alone, as in `X O .` or `X,O,.`, with the letters run together.
/// Any other row stays as it is, so that a stray mark in it is refused with its place.
fn without_separators(row: &str) -> Cow<'_, str> {
    let cells = if row.contains(BETWEEN_CELLS) {
        let fields = row.trim_end_matches(BETWEEN_CELLS).split(BETWEEN_CELLS);
        Vec::from_iter(fields.map(|field| without_quotes(field.trim())))
    } else {
        Vec::from_iter(row.split_whitespace())
    };
    let is_one_letter = |cell: &&str| cell.chars().count() == 1;
    if cells.len() == 1 || cells.iter().all(is_one_letter) {
        cells.concat().into()
    } else {
        row.into()
    }
}

fn fault(error: BoardError, letters: Letters) -> Error {
    match error {
        BoardError::TooLarge => Error::limit(error.to_string()),
        BoardError::Letter { letter, .. } if letter == ' ' || BETWEEN_CELLS.contains(&letter) => {
            Error::input(format!("{error}; give every cell one letter, and join the rows with `|`"))
        }
        BoardError::Letter { .. } => {
            let known = Vec::from_iter(letters.iter().map(|(letter, _)| format!("`{letter}`")));
            Error::input(format!("{error}; the letters are {}", known.join(", ")))
        }
        _ => Error::input(error.to_string()),
    }
}

//! A file that holds one position's text, as the page saves it.

use std::path::Path;

use crate::games::{boards, catalog};
use crate::host;
use crate::model::{Cure, Error, Result, offset, refuse, words};
use crate::read::board;
use crate::read::graph::colour_named;
use crate::read::source::{Access, Stream};

/// Some DOS programs end a file with this.
const END_OF_FILE: char = '\u{1a}';

/// The file that `text` names, if it is no position itself.
pub(crate) fn open(text: &str, access: Access) -> Result<Option<Stream>> {
    let text = text.trim();
    let path = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text);
    if access == Access::Inline || words(text).next().is_none_or(is_game) {
        return Ok(None);
    }
    let is_file = match path {
        "-" => access == Access::FilesAndStandardInput,
        _ => host::exists(Path::new(path)),
    };
    if !is_file {
        return Ok(None);
    }
    Stream::open(Path::new(path)).map(Some)
}

fn is_game(word: &str) -> bool {
    catalog::named(word).is_some()
}

/// The position's text without its comments, which may hold what looks like an option or a sum.
pub(crate) fn position_text(file: &str) -> Result<String> {
    let mut text = String::new();
    let mut has_begun = false;
    let mut is_in_board = false;
    for line in file.trim_end_matches(END_OF_FILE).lines() {
        let start = comment_start(line, has_begun, &mut is_in_board);
        let kept = &line[..start.unwrap_or(line.len())];
        has_begun |= !kept.trim().is_empty();
        text.push_str(kept);
        text.push('\n');
    }
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let is_position = |line: &str| {
        let mut words = words(line);
        words.next().is_some_and(is_game) && words.last().is_some_and(|last| last != "+")
    };
    let Some(first) = words(&text).next() else {
        refuse!("this holds no position");
    };
    let may_be_name = first.chars().all(|c| c.is_alphabetic() || c == '-');
    if !is_game(first) && !may_be_name {
        refuse!(
            "this does not start with a game's name; put the game's name before a file of data, \
             as in `hackenbush picture.txt`"
        );
    }
    if lines().count() > 1 && lines().all(is_position) {
        let message = "this holds a position a line; join them with ` + ` if their sum is meant";
        return Err(Error::input(message).cured_by(Cure::Batch));
    }
    Ok(text)
}

/// A `#` that may be data, as in the CSV rows `#..,#.#` and `0,leg #1`, is left to the readers.
/// `is_in_board` says whether the last game so far is one whose board has `#` for a filled square.
fn comment_start(line: &str, has_begun: bool, is_in_board: &mut bool) -> Option<usize> {
    let hash = words(line).find(|&word| {
        if let Some(game) = catalog::named(word) {
            *is_in_board = boards::has_filled_squares(game);
        }
        if *is_in_board && word.starts_with('#') {
            let own_part = line[offset(line, word)..].split(" + ").next();
            return own_part.is_some_and(board::is_prose);
        }
        word.starts_with('#') && colour_named(word).is_none()
    })?;
    let is_row =
        has_begun && !line.trim_start().starts_with("# ") && line.contains([',', ';', '\t']);
    let is_live = || words(line).any(|word| word == "+" || word.contains('='));
    if is_row && !is_live() { None } else { Some(offset(line, hash)) }
}

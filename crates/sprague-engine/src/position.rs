//! A position: a sum of parts, each from a game of the catalog.

use std::fmt;
use std::sync::Arc;

use crate::catalog::{self, find_game};
use crate::error::{Error, Result, quote, refuse};
use crate::game::{Game, GameEntry};
use crate::games::value::VALUE;
use crate::moves::Label;
use crate::read::source::Access;
use crate::request::Request;
use crate::saved;
use crate::words::{offset, words};

/// A checked position. It displays in a form that reads back, and is cheap to clone.
#[derive(Clone)]
pub struct Position {
    parts: Vec<(&'static GameEntry, Arc<dyn Game>)>,
    warnings: Vec<String>,
}

/// Splits a sum at each `+` that a game's name follows.
pub(crate) fn requests(
    text: &str,
    access: Access,
) -> Result<Vec<(&'static GameEntry, Request<'_>)>> {
    let mut words = words(text).peekable();
    let Some(name) = words.next() else {
        refuse!("the position is empty; start with a game's name, as in `forest -1 0 0`");
    };
    let mut game = find_game(name)?;
    let mut start = offset(text, name) + name.len();
    let mut requests = Vec::new();
    // Splitting a long list into words takes as long as reading it.
    if text.contains('+') {
        while let Some(plus) = words.find(|&word| word == "+") {
            let Some(&name) = words.peek() else { break };
            let Some(next) = catalog::named(name) else { continue };
            requests.push((game, game.request(&text[start..offset(text, plus)], access)?));
            game = next;
            start = offset(text, name) + name.len();
        }
    }
    requests.push((game, game.request(&text[start..], access)?));
    Ok(requests)
}

/// Where data cannot be read because it holds a slip in writing a sum, the error that says so.
fn slip_in_sum(game: &GameEntry, data: &str) -> Option<Error> {
    let Some(plus) = words(data).find(|&word| word == "+") else {
        let other = words(data).find_map(|word| catalog::named(word.rsplit('+').next()?))?;
        return Some(Error::input(format!(
            "to add `{}`, put ` + ` before it, with the spaces",
            other.name
        )));
    };
    let rest = &data[offset(data, plus) + 1..];
    let Some(word) = words(rest).next() else {
        return Some(Error::input("a game's name must follow each ` + `"));
    };
    let part = rest.split(" + ").next().unwrap_or(rest).trim();
    let is_same_game =
        game.request(part, Access::Inline).and_then(|part| (game.read)(&part)).is_ok();
    if is_same_game && game.name != VALUE.name {
        let example = quote(&format!("+ {} {part}", game.name));
        return Some(Error::input(format!(
            "a game's name must follow each ` + `, as in {example}"
        )));
    }
    let may_be_name = word.len() > 2 && word.chars().all(|c| c.is_alphabetic() || "-_".contains(c));
    if may_be_name { find_game(word).err() } else { None }
}

impl Position {
    /// Reads `GAME [key=value...] DATA`, with ` + ` between the parts of a sum. `access` says
    /// whether `DATA` may name a file. If it may, `text` may also be the name of a file that holds
    /// such a position.
    ///
    /// ```
    /// use sprague_engine::{Access, Position};
    /// let position = Position::read("silver-dollar 7, 1, 3", Access::Inline).unwrap();
    /// assert_eq!(position.to_string(), "silver-dollar 1 3 7");
    /// ```
    pub fn read(text: &str, access: Access) -> Result<Self> {
        let Some(file) = saved::open(text, access)? else {
            return Position::read_sum(text, access);
        };
        let name = file.name.clone();
        let text = saved::position_text(&file.text()?);
        let position = text.and_then(|text| Position::read_sum(&text, Access::Files));
        position.map_err(|error| error.at(name))
    }

    fn read_sum(text: &str, access: Access) -> Result<Self> {
        let requests = requests(text, access)?;
        if requests.iter().filter(|(_, request)| request.reads_standard_input()).count() > 1 {
            refuse!("only one part can read standard input");
        }
        let is_sum = requests.len() > 1;
        let mut position = Position { parts: Vec::new(), warnings: Vec::new() };
        for (index, (entry, request)) in requests.into_iter().enumerate() {
            let game = (entry.read)(&request).map_err(|error| {
                match slip_in_sum(entry, &request.data) {
                    Some(slip) => slip,
                    None if is_sum => error.at(format_args!("part {index}")),
                    None => error,
                }
            })?;
            position.parts.push((entry, game));
            position.warnings.extend(request.warnings.take());
        }
        Ok(position)
    }

    pub(crate) fn lone(entry: &'static GameEntry, game: Arc<dyn Game>) -> Self {
        Position { parts: vec![(entry, game)], warnings: Vec::new() }
    }

    /// Where the data was read in one way though another is likely, a sentence that says so and
    /// names the option that settles it. Show these to the user.
    ///
    /// ```
    /// use sprague_engine::{Access, Position};
    /// let position = Position::read("nim 2\n5\n7", Access::Inline).unwrap();
    /// assert!(position.warnings()[0].contains("header=yes"));
    /// ```
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The same sum with another game for one part.
    pub(crate) fn with_part(&self, index: usize, game: Arc<dyn Game>) -> Self {
        let mut changed = self.clone();
        changed.parts[index].1 = game;
        changed
    }

    pub(crate) fn part(&self, index: usize) -> &dyn Game {
        &*self.parts[index].1
    }

    pub(crate) fn items(&self) -> usize {
        self.parts.iter().map(|(_, game)| game.items()).sum()
    }

    pub(crate) fn is_sum(&self) -> bool {
        self.parts.len() > 1
    }

    /// Each part, with its index and its game's name if it is in a sum.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (Label, &dyn Game)> {
        let parts = self.parts.iter().enumerate();
        parts.map(|(index, (entry, game))| (self.is_sum().then_some((index, entry.name)), &**game))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (entry, game)) in self.parts.iter().enumerate() {
            write!(f, "{}{}{game}", if index > 0 { " + " } else { "" }, entry.name)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

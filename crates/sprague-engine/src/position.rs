//! A position: a sum of parts, each from a game of the catalog.

use std::fmt;
use std::sync::Arc;

use crate::catalog::{self, find_game};
use crate::error::{Error, Result, refuse};
use crate::game::{Game, GameEntry};
use crate::moves::Label;
use crate::read::source::Access;
use crate::request::Request;
use crate::words::{offset, words};

/// A checked position. It displays in a form that reads back, and is cheap to clone.
#[derive(Clone)]
pub struct Position {
    parts: Vec<(&'static GameEntry, Arc<dyn Game>)>,
}

/// Splits a sum at each `+` that a game's name follows.
fn requests(text: &str, access: Access) -> Result<Vec<(&'static GameEntry, Request<'_>)>> {
    let mut words = words(text).peekable();
    let Some(name) = words.next() else {
        refuse!("the position is empty; start with a game's name, as in `forest -1 0 0`");
    };
    let (mut game, mut start) = (find_game(name)?, offset(text, name) + name.len());
    let mut requests = Vec::new();
    let may_be_sum = text.contains('+');
    while let Some(word) = words.next().filter(|_| may_be_sum) {
        let Some(&name) = words.peek().filter(|_| word == "+") else { continue };
        if let Some(next) = catalog::named(name) {
            requests.push((game, game.request(&text[start..offset(text, word)], access)?));
            (game, start) = (next, offset(text, name) + name.len());
        }
    }
    requests.push((game, game.request(&text[start..], access)?));
    Ok(requests)
}

/// Where data cannot be read because it holds a slip in writing a sum, the error that says so.
fn slip_in_sum(data: &str) -> Option<Error> {
    let mut after_plus = words(data).skip_while(|&word| word != "+");
    let slip = match (after_plus.next(), after_plus.next()) {
        (Some(_), Some(word)) => find_game(word).err().filter(|_| {
            word.len() > 2 && word.chars().all(|c| c.is_alphabetic() || "-_".contains(c))
        })?,
        (Some(_), None) => Error::input("a game's name must follow each ` + `"),
        (None, _) => {
            let game = words(data).find_map(|word| catalog::named(word.rsplit('+').next()?))?;
            Error::input(format!("to add `{}`, put ` + ` before it, with the spaces", game.name))
        }
    };
    Some(slip)
}

impl Position {
    /// Reads `GAME [key=value...] DATA`, with ` + ` between the parts of a sum. `access` says
    /// whether `DATA` may name a file.
    ///
    /// ```
    /// use sprague_engine::{Access, Position};
    /// let position = Position::read("silver-dollar 7, 1, 3", Access::Inline).unwrap();
    /// assert_eq!(position.to_string(), "silver-dollar 1 3 7");
    /// ```
    pub fn read(text: &str, access: Access) -> Result<Self> {
        let requests = requests(text, access)?;
        if requests.iter().filter(|(_, request)| request.reads_standard_input()).count() > 1 {
            refuse!("only one part can read standard input");
        }
        let read = |(index, (entry, request)): (usize, &(&'static GameEntry, Request))| {
            match (entry.read)(request) {
                Ok(game) => Ok((*entry, game)),
                Err(error) => Err(match slip_in_sum(&request.data) {
                    Some(slip) => slip,
                    None if requests.len() > 1 => error.at(format_args!("part {index}")),
                    None => error,
                }),
            }
        };
        Ok(Position { parts: requests.iter().enumerate().map(read).collect::<Result<_>>()? })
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

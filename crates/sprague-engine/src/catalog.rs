//! The list of games. Front ends know games only through it.

use std::sync::Arc;

use serde::Serialize;

use crate::error::{Error, Result, nearest, quote};
use crate::game::Game;
use crate::games;
use crate::request::Request;

static CATALOG: &[&GameEntry] = &[
    &games::forest::FOREST,
    &games::hackenbush::HACKENBUSH,
    &games::silver_dollar::SILVER_DOLLAR,
    &games::money_bag::MONEY_BAG,
    &games::welter::WELTER,
    &games::staircase::STAIRCASE,
    &games::nim::NIM,
    &games::heaps::SUBTRACTION,
    &games::heaps::OCTAL,
    &games::heaps::KAYLES,
    &games::heaps::DAWSONS_KAYLES,
    &games::heaps::DAWSONS_CHESS,
    &games::heaps::OFFICERS,
    &games::heaps::GRUNDYS_GAME,
    &games::graph::GRAPH,
    &games::value::VALUE,
];

/// A game, as its help describes it.
#[derive(Debug, Serialize)]
pub struct GameEntry {
    /// The word that starts its positions.
    pub name: &'static str,
    /// Its rules.
    pub rules: &'static str,
    /// What its data is.
    pub data: &'static str,
    /// How a move is written.
    pub notation: &'static str,
    /// The options that it takes.
    pub options: &'static [GameOption],
    /// A small position.
    pub example: &'static str,
    #[serde(skip)]
    pub(crate) read: fn(&Request) -> Result<Arc<dyn Game>>,
}

/// A `key=value` option of a game.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct GameOption {
    /// What stands before the `=`.
    pub key: &'static str,
    /// The form of what stands after it.
    pub value: &'static str,
    /// What it does.
    pub help: &'static str,
}

/// Every game.
///
/// ```
/// assert!(sprague_engine::catalog().any(|game| game.name == "forest"));
/// ```
pub fn catalog() -> impl Iterator<Item = &'static GameEntry> {
    CATALOG.iter().copied()
}

pub(crate) fn named(name: &str) -> Option<&'static GameEntry> {
    catalog().find(|game| game.name == name)
}

/// The game called `name`, or an error that suggests one.
///
/// ```
/// let error = sprague_engine::find_game("forrest").unwrap_err();
/// assert!(error.to_string().contains("did you mean `forest`?"));
/// ```
pub fn find_game(name: &str) -> Result<&'static GameEntry> {
    named(name).ok_or_else(|| {
        let names = || catalog().map(|game| game.name);
        let cure = match nearest(name, names()) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("the games are {}", Vec::from_iter(names()).join(", ")),
        };
        Error::input(format!("there is no game {}; {cure}", quote(name)))
    })
}

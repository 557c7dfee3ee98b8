//! Positions from a program's own numbers and edges.

use crate::games::catalog::find_game;
use crate::games::entry::GameEntry;
use crate::model::{Position, Result, quote, refuse};
use crate::read::graph::Edges;
use crate::read::number::Number;
use crate::read::request::{BLUE, COLOUR, GREEN, Given, HEADER, RED, Request};
use crate::read::source::Access;

impl Position {
    /// A position of a game that is given by numbers of any integer type. `game` is its name, and
    /// any options.
    ///
    /// ```
    /// use sprague_engine::Position;
    /// let coins = Position::from_numbers("silver-dollar first=1", &[7, 1, 3])?;
    /// assert_eq!(coins.to_string(), "silver-dollar first=1 1 3 7");
    /// assert!(Position::from_numbers("nim", &[3, -1]).is_err());
    /// # Ok::<(), sprague_engine::Error>(())
    /// ```
    pub fn from_numbers<T>(game: &str, numbers: &[T]) -> Result<Self>
    where
        T: Copy + TryInto<u128> + TryInto<i128>,
    {
        let (entry, mut request) = request(game)?;
        if !entry.takes_numbers() {
            refuse!("{} is not given by numbers", entry.name);
        }
        let mut wide = Vec::with_capacity(numbers.len());
        for &number in numbers {
            wide.push(
                match (TryInto::<u128>::try_into(number), TryInto::<i128>::try_into(number)) {
                    (Ok(magnitude), _) => Number { negative: false, magnitude },
                    (_, Ok(signed)) => Number { negative: true, magnitude: signed.unsigned_abs() },
                    _ => {
                        refuse!("{}, item {}: this needs over 128 bits", entry.name, wide.len() + 1)
                    }
                },
            );
        }
        request.given = Some(Given::Numbers(&wide));
        entry.position(&request)
    }

    /// A position of a game that is given by edges. `vertices` are the ground of `hackenbush`, which
    /// may be left empty for the default, or the places of the tokens of `graph`.
    ///
    /// ```
    /// use sprague_engine::{Colour, Edges, Position};
    /// let mut edges = Edges::default();
    /// edges.add("floor", "knee", Colour::Blue);
    /// edges.add("knee", "hip bone", Colour::Green);
    /// let leg = Position::from_edges("hackenbush", &edges, &["floor"])?;
    /// assert_eq!(leg.to_string(), r#"hackenbush ground=floor floor-knee:blue knee-"hip bone""#);
    /// # Ok::<(), sprague_engine::Error>(())
    /// ```
    pub fn from_edges(game: &str, edges: &Edges, vertices: &[&str]) -> Result<Self> {
        let (entry, mut request) = request(game)?;
        if !entry.takes_edges() {
            refuse!("{} is not given by edges", entry.name);
        }
        request.given = Some(Given::Edges(edges, vertices));
        entry.position(&request)
    }
}

/// Reads `GAME [key=value...]`.
fn request(game: &str) -> Result<(&'static GameEntry, Request<'_>)> {
    let game = game.trim();
    let (name, options) = game.split_once(char::is_whitespace).unwrap_or((game, ""));
    let entry = find_game(name)?;
    let request = entry.request(options, Access::Inline)?;
    if !request.data.is_empty() {
        refuse!("{name}: {} is no option, and the data is given apart", quote(&request.data));
    }
    for key in [HEADER.key, COLOUR.key, BLUE.key, RED.key, GREEN.key, "cgsuite"] {
        if request.option(key).is_some() {
            refuse!("{name}: {key}= says how to read text, and this data is not text");
        }
    }
    Ok((entry, request))
}

//! What may be said of an edge: its ends, its colour, and things that change nothing.

use std::cell::Cell;

use sprague::hackenbush::coloured::Colour;

use crate::model::{Error, Result, quote, refuse};
use crate::read::number::is_missing_value;

/// Each colour's name, its initial, and the codes that drawing programs give that name.
const SPELLINGS: [(Colour, &[&str]); 3] = [
    (Colour::Green, &["green", "g", "#00ff00", "#008000", "#00ff00ff", "#0f0"]),
    (Colour::Blue, &["blue", "b", "#0000ff", "#0000ffff", "#00f"]),
    (Colour::Red, &["red", "r", "#ff0000", "#ff0000ff", "#f00"]),
];

pub(crate) fn colour_named(name: &str) -> Option<Colour> {
    let is_named = |names: &[&str]| names.iter().any(|known| name.eq_ignore_ascii_case(known));
    SPELLINGS.iter().find(|(_, names)| is_named(names)).map(|&(colour, _)| colour)
}

/// A column's or attribute's name without its letter case, spaces and underscores.
pub(super) fn fold(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// What people call an edge's two ends.
const ENDS: &str = "source/target from/to u/v src/dst src/dest source/dest source/destination \
    origin/dest origin/destination current/next tail/head start/end parent/child node1/node2 \
    vertex1/vertex2 end1/end2 fromnode/tonode fromnodeid/tonodeid sourceid/targetid";

/// Each name is compared with every other, so only this many are tried.
const MOST_PAIRED: usize = 100;

/// Which two of `names` are an edge's ends.
pub(super) fn find_ends(names: &[impl AsRef<str>]) -> Option<[usize; 2]> {
    let names = Vec::from_iter(names.iter().map(|name| fold(name.as_ref())));
    let find = |end: &str| names.iter().position(|name| name == end);
    let mut pairs = ENDS.split(' ').filter_map(|pair| pair.split_once('/'));
    // Such as `from_state` and `to_state`.
    let alike = |(at, name): (usize, &String)| {
        let mut words = [("from", "to"), ("source", "target")]
            .into_iter()
            .filter(|(from, _)| name.contains(from));
        words.find_map(|(from, to)| Some([at, find(&name.replacen(from, to, 1))?]))
    };
    let known = pairs.find_map(|(from, to)| Some([find(from)?, find(to)?]));
    known.or_else(|| names.iter().enumerate().take(MOST_PAIRED).find_map(alike))
}

/// What a column or attribute says of an edge, by its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Meaning {
    Colour,
    /// It only tells edges apart.
    Identifier,
    Other,
}

/// Where an edge's colour stands and how it is spelt, as the options say.
#[derive(Clone, Debug, Default)]
pub struct Palette {
    /// The value of `colour=`.
    pub(super) holder: Option<String>,
    /// The values of `blue=`, `red=` and `green=`.
    pub(crate) spellings: Vec<(String, Colour)>,
    /// Whether the game's edges have only ends, so that anything more may be a slip.
    pub(super) is_bare: bool,
    /// Whether a column or attribute has had the holder's name.
    pub(super) has_met_holder: bool,
    /// Whether any word has been read as a colour.
    pub(super) has_read: Cell<bool>,
    /// Whether an attribute has said that an edge has no direction.
    pub has_met_undirected: bool,
}

impl Palette {
    /// `holder` names the column or attribute that holds the colour, or is `none`.
    pub fn new(holder: Option<&str>) -> Self {
        Palette { holder: holder.map(String::from), ..Palette::default() }
    }

    /// For a game whose edges have only ends.
    pub(crate) fn bare() -> Self {
        Palette { is_bare: true, ..Palette::default() }
    }

    /// Makes `word` a name of `colour`.
    pub fn spell(&mut self, word: &str, colour: Colour) -> Result<()> {
        if self.spellings.iter().any(|(known, _)| word.eq_ignore_ascii_case(known)) {
            refuse!("{} is given twice among blue=, red= and green=", quote(word));
        }
        self.spellings.push((word.into(), colour));
        Ok(())
    }

    pub(crate) fn is_colourless(&self) -> bool {
        self.holder.as_ref().is_some_and(|holder| holder.eq_ignore_ascii_case("none"))
    }

    pub(crate) fn meaning(&self, name: &str) -> Meaning {
        let name = fold(name);
        match (self.holder.as_deref(), &*name) {
            (Some(holder), _) if fold(holder) == name => Meaning::Colour,
            (None, "color" | "colour" | "edgecolor" | "edgecolour" | "stroke") => Meaning::Colour,
            (_, "" | "id" | "key" | "index" | "edgeid" | "unnamed0") => Meaning::Identifier,
            _ => Meaning::Other,
        }
    }

    pub(super) fn named(&self, word: &str) -> Option<Colour> {
        // A column of whole numbers with a gap in it is saved as `0.0` and `1.0`.
        let is_spelt = |known: &str| {
            word.eq_ignore_ascii_case(known) || word.strip_suffix(".0") == Some(known)
        };
        let spelt = self.spellings.iter().find(|(known, _)| is_spelt(known));
        spelt.map(|&(_, colour)| colour).or_else(|| colour_named(word))
    }

    /// The colour that `word` spells. An edge whose colour is missing is green.
    pub fn read(&self, word: &str) -> Result<Colour> {
        self.has_read.set(self.has_read.get() || !word.is_empty());
        match self.named(word.trim()) {
            _ if self.is_colourless() => Ok(Colour::Green),
            _ if self.is_bare && !is_missing_value(word.trim()) => Err(beyond_ends(quote(word))),
            Some(colour) => Ok(colour),
            None if is_missing_value(word.trim()) => Ok(Colour::Green),
            None if number(word).is_some() => refuse!(
                "{} looks like a weight, and edges here have none; if it is a colour, say which \
                 with blue=, red= or green=, and only if it is no part of the game, give \
                 colour=none",
                quote(word)
            ),
            None => refuse!(
                "{} is not a colour; use green, blue or red, or say which it is with blue=, red= \
                 or green=, or give colour=none if every edge is green",
                quote(word)
            ),
        }
    }

    /// The colour of an edge with these attributes, each a name and a value.
    pub fn read_attributes(&mut self, attributes: &[(String, String)]) -> Result<Colour> {
        let mut meant = Vec::new();
        for (name, value) in attributes {
            meant.push((self.meaning(name), name.as_str(), value.as_str()));
        }
        Ok(self.colour_among("attribute", meant)?.unwrap_or_default())
    }

    /// Whether `word` is the black or grey in which a program draws an edge that has no colour.
    pub(super) fn is_plain_ink(&self, word: &str) -> bool {
        let is_plain = match word.as_bytes() {
            // yEd Live draws a new edge in this slate blue.
            b"#336699" => true,
            [b'#', r, s, g, h, b, c] | [b'#', r, s, g, h, b, c, b'f' | b'F', b'f' | b'F'] => {
                [r, s] == [g, h] && [g, h] == [b, c]
            }
            _ => {
                let name = fold(word);
                let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
                stem == "black" || stem.ends_with("gray") || stem.ends_with("grey")
            }
        };
        is_plain && self.named(word).is_none()
    }

    /// The colour among an edge's attributes, each with its meaning, name and value. Unless the
    /// options name its holder, an attribute that could matter to the game is refused.
    pub(crate) fn colour_among<'a>(
        &mut self,
        kind: &str,
        attributes: impl IntoIterator<Item = (Meaning, &'a str, &'a str)>,
    ) -> Result<Option<Colour>> {
        let mut found: Option<(Colour, &str)> = None;
        for (meaning, name, value) in attributes {
            if meaning == Meaning::Colour {
                self.has_met_holder = true;
                let colour = self.read(value)?;
                match found {
                    Some(_) if is_missing_value(value) => {}
                    Some((other, said)) if other != colour && !is_missing_value(said) => {
                        refuse!(
                            "this edge is both {other} and {colour}; say which {kind} holds its \
                             colour with colour="
                        )
                    }
                    _ => found = Some((colour, value)),
                }
            } else if meaning == Meaning::Other && !self.is_harmless(name, value.trim()) {
                if self.is_bare {
                    return Err(beyond_ends(format!("the {kind} {}", quote(name))));
                }
                let hint = match &*fold(name) {
                    "weight" => ", and may count parallel edges that were merged",
                    _ => "",
                };
                refuse!(
                    "the {kind} {} is not understood{hint}; give colour=NAME for the one that \
                     holds the colour, or colour=none if every edge is green, but only if the \
                     rest are no part of the game",
                    quote(name)
                );
            }
        }
        Ok(found.map(|(colour, _)| colour))
    }

    /// Gephi gives every edge a type, a weight of 1 and some empty columns.
    fn is_harmless(&mut self, name: &str, value: &str) -> bool {
        match (&*fold(name), &*fold(value)) {
            ("type", "undirected") | ("directed", "false") => self.has_met_undirected = true,
            ("type", "directed") | ("directed", "true") => {}
            ("weight", _) if number(value) == Some(1.0) && self.spellings.is_empty() => {}
            _ => return self.holder.is_some() || is_missing_value(value),
        }
        true
    }
}

pub(super) fn beyond_ends(extra: String) -> Error {
    Error::input(format!(
        "an edge has only two ends in this game, and this one also has {extra}; give colour=none \
         if that is no part of the game"
    ))
}

fn number(word: &str) -> Option<f64> {
    word.trim().replace(',', ".").parse().ok()
}

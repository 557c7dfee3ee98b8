//! What may be said of an edge: its ends, its colour, and labels that change nothing.

use sprague::hackenbush::coloured::Colour;

use crate::error::{Error, Result, quote, refuse};

/// Each colour's name, its initial, and the codes that drawing programs give that name.
const SPELLINGS: [(Colour, &[&str]); 3] = [
    (Colour::Green, &["green", "g", "#00ff00", "#008000", "#00ff00ff"]),
    (Colour::Blue, &["blue", "b", "#0000ff", "#0000ffff"]),
    (Colour::Red, &["red", "r", "#ff0000", "#ff0000ff"]),
];

pub(crate) fn colour_named(name: &str) -> Option<Colour> {
    let is_named = |names: &[&str]| names.iter().any(|known| name.eq_ignore_ascii_case(known));
    SPELLINGS.iter().find(|(_, names)| is_named(names)).map(|&(colour, _)| colour)
}

/// No text at all is green.
pub(super) fn read_colour(name: &str) -> Result<Colour> {
    match (name.trim(), colour_named(name.trim())) {
        ("", _) => Ok(Colour::Green),
        (_, Some(colour)) => Ok(colour),
        (number, _) if number.replace(',', ".").parse::<f64>().is_ok() => refuse!(
            "{} looks like a weight, which has no meaning here; an edge is its two ends and \
             perhaps a colour, so remove that column",
            quote(name)
        ),
        _ => refuse!("{} is not a colour; use green, blue or red, or G, B or R", quote(name)),
    }
}

/// A column's or attribute's name without its letter case, spaces and underscores.
pub(super) fn fold(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(super) fn is_colour(name: &str) -> bool {
    matches!(&*fold(name), "color" | "colour" | "edgecolor" | "edgecolour")
}

/// Whether a column or attribute only tells edges apart.
pub(super) fn is_identifier(name: &str) -> bool {
    matches!(&*fold(name), "" | "id" | "key" | "index" | "edgeid" | "unnamed0")
}

/// What people call an edge's two ends.
const ENDS: [[&str; 2]; 19] = [
    ["source", "target"],
    ["from", "to"],
    ["u", "v"],
    ["src", "dst"],
    ["src", "dest"],
    ["source", "dest"],
    ["source", "destination"],
    ["origin", "dest"],
    ["origin", "destination"],
    ["current", "next"],
    ["tail", "head"],
    ["start", "end"],
    ["parent", "child"],
    ["node1", "node2"],
    ["vertex1", "vertex2"],
    ["end1", "end2"],
    ["fromnode", "tonode"],
    ["fromnodeid", "tonodeid"],
    ["sourceid", "targetid"],
];

/// Which two of `names` are an edge's ends.
pub(super) fn find_ends<'a>(names: impl Iterator<Item = &'a str>) -> Option<[usize; 2]> {
    let names: Vec<String> = names.map(fold).collect();
    let find = |end: &str| names.iter().position(|name| name == end);
    ENDS.iter().find_map(|[from, to]| Some([find(from)?, find(to)?]))
}

/// `kind` is `column` or `attribute`.
pub(super) fn not_understood(kind: &str, name: &str) -> Error {
    Error::input(format!(
        "the {kind} {} is not understood; an edge is its two ends and perhaps a `colour`, \
         so remove or rename it",
        quote(name)
    ))
}

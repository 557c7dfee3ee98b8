//! How games on graphs write their edges, in positions and as moves.

use std::fmt;

use crate::games::notation::foreign_action;
use crate::model::{Action, Name, Result, offset, printable, quote, refuse, split, unquote};
use crate::read::graph::{Colour, Names, colour_named};
use crate::read::number::MINUS;

/// A move with more dashes than this is not tried at each of them.
const MOST_DASHES: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Edge {
    pub(super) ends: (u32, u32),
    pub(super) colour: Colour,
}

impl Edge {
    /// The one form of all the undirected edges that are parallel to it and of its colour.
    pub(super) fn undirected(self) -> Self {
        let (u, v) = self.ends;
        Edge { ends: (u.min(v), u.max(v)), ..self }
    }

    /// Writes it after a space, as a position does.
    pub(super) fn write(self, f: &mut fmt::Formatter<'_>, names: &Names) -> fmt::Result {
        let (from, to) = self.ends;
        write!(f, " {}-{}", Name(names.get(from)), Name(names.get(to)))?;
        if self.colour != Colour::Green {
            write!(f, ":{}", self.colour)?;
        }
        Ok(())
    }

    /// The move that cuts it or goes along it.
    pub(super) fn action(self, names: &Names) -> Action {
        let (from, to) = self.ends;
        Action::Edge {
            from: names.get(from).into(),
            to: names.get(to).into(),
            colour: if self.colour == Colour::Green { None } else { Some(self.colour) },
        }
    }

    /// The ends' names, for a sentence.
    pub(super) fn named(self, names: &Names) -> [String; 2] {
        [self.ends.0, self.ends.1].map(|vertex| printable(names.get(vertex)))
    }
}

/// The vertices as an option's value.
pub(super) fn join(names: &Names, vertices: impl Iterator<Item = u32>) -> String {
    Vec::from_iter(vertices.map(|vertex| Name(names.get(vertex)).to_string())).join(",")
}

/// Reads `u-v` or `u-v:colour`. A name with a dash may come without its quotes, if only one of the
/// dashes then stands between two vertices.
pub(super) fn parse_move(notation: &str, names: &Names) -> Result<Action> {
    let (arc, colour) = without_colour(notation);
    let mut readings = halves(arc, &['-']);
    if readings.is_empty() {
        readings = halves(arc, &MINUS);
    }
    let mut fitting = Vec::new();
    for (from, to) in &readings {
        if let (Some(from), Some(to)) = (find_end(from, names), find_end(to, names)) {
            fitting.push((from, to));
        }
    }
    match (&fitting[..], &readings[..]) {
        (&[(from, to)], _) => {
            Ok(Action::Edge { from: names.get(from).into(), to: names.get(to).into(), colour })
        }
        ([], &[(from, to)]) => {
            let unknown = if find_end(from, names).is_none() { from } else { to };
            refuse!("there is no vertex {}", quote(unknown))
        }
        _ => refuse!(
            "write a move as the edge's two ends, as in `4-0`, with a name that has a dash in \
             double quotes"
        ),
    }
}

fn without_colour(notation: &str) -> (&str, Option<Colour>) {
    if let Some(last) = split(notation, |c| c == ':').skip(1).last()
        && let Some(colour) = colour_named(last)
    {
        return (&notation[..offset(notation, last) - 1], Some(colour));
    }
    (notation, None)
}

/// What stands before and after each dash that is not in quotes.
fn halves<'a>(arc: &'a str, dashes: &[char]) -> Vec<(&'a str, &'a str)> {
    let mut found = Vec::new();
    for piece in split(arc, |c| dashes.contains(&c)).take(MOST_DASHES) {
        let (before, rest) = arc.split_at(offset(arc, piece) + piece.len());
        if let Some(after) = rest.strip_prefix(dashes) {
            found.push((before, after));
        }
    }
    found
}

/// The vertex that one half of a move names. The second half of `a -> b` starts with `>`.
fn find_end(half: &str, names: &Names) -> Option<u32> {
    let exact = names.find(&unquote(half).ok()?);
    exact.or_else(|| names.find(half.trim_start_matches('>').trim()))
}

/// The ends that an action names, and its colour if it gives one.
pub(super) fn ends_of(action: &Action, names: &Names) -> Result<((u32, u32), Option<Colour>)> {
    let Action::Edge { from, to, colour } = action else { return Err(foreign_action()) };
    let vertex = |name: &str| match names.find(name) {
        Some(vertex) => Ok(vertex),
        None => refuse!("there is no vertex {}", quote(name)),
    };
    Ok(((vertex(from)?, vertex(to)?), *colour))
}

/// Which of the edges `between` a move's ends it means: that of its colour, or else a green one, or
/// else one of the only colour that there is.
pub(super) fn choose(between: &[Colour], colour: Option<Colour>) -> Result<usize> {
    let Some(&first) = between.first() else { refuse!("there is no such edge") };
    let wanted = colour.unwrap_or(Colour::Green);
    match (between.iter().position(|&each| each == wanted), colour) {
        (Some(found), _) => Ok(found),
        (None, Some(colour)) => refuse!("there is no {colour} edge with those ends"),
        (None, None) if between.iter().all(|&each| each == first) => Ok(0),
        (None, None) => {
            refuse!("both a blue and a red edge have those ends; add `:blue` or `:red`")
        }
    }
}

//! How games on graphs write their edges, in positions and as moves.

use std::fmt;

use crate::error::{Result, printable, quote, refuse};
use crate::read::graph::{Colour, Names, colour_named};
use crate::read::number::MINUS;
use crate::words::{Name, offset, split, unquote};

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

    fn suffix(self) -> String {
        if self.colour == Colour::Green { String::new() } else { format!(":{}", self.colour) }
    }

    /// Writes it after a space, as a position does.
    pub(super) fn write(self, f: &mut fmt::Formatter<'_>, names: &Names) -> fmt::Result {
        write!(
            f,
            " {}-{}{}",
            Name(names.get(self.ends.0)),
            Name(names.get(self.ends.1)),
            self.suffix()
        )
    }

    /// A move is one argument, so its names need quotes less often than a position's.
    pub(super) fn notation(self, names: &Names) -> String {
        let end = |vertex| {
            let name = names.get(vertex);
            let is_plain = !name.is_empty()
                && name.trim() == name
                && !name.contains(|c: char| c.is_control() || "-:@\"".contains(c));
            if is_plain { name.to_owned() } else { Name(name).to_string() }
        };
        format!("{}-{}{}", end(self.ends.0), end(self.ends.1), self.suffix())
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

/// The ends that a move names, and its colour if it gives one.
pub(super) fn read_move(notation: &str, names: &Names) -> Result<((u32, u32), Option<Colour>)> {
    let last = split(notation, |c| c == ':').skip(1).last();
    let colour = last.and_then(colour_named);
    let arc = last
        .filter(|_| colour.is_some())
        .map_or(notation, |last| &notation[..offset(notation, last) - 1]);
    let find = |name: &str| {
        names.find(&unquote(name).ok()?).or_else(|| names.find(name.trim_start_matches('>').trim()))
    };
    // A name with a dash may come without its quotes, if only one reading fits.
    let readings = |dashes: &'static [char]| {
        let halves = split(arc, move |c| dashes.contains(&c)).take(64).filter_map(|piece| {
            let (from, rest) = arc.split_at(offset(arc, piece) + piece.len());
            Some((from, rest.strip_prefix(dashes)?))
        });
        Vec::from_iter(halves)
    };
    let halves = Some(readings(&['-']))
        .filter(|halves| !halves.is_empty())
        .unwrap_or_else(|| readings(&MINUS));
    let fitting =
        Vec::from_iter(halves.iter().filter_map(|(from, to)| Some((find(from)?, find(to)?))));
    match (&fitting[..], &halves[..]) {
        (&[ends], _) => Ok((ends, colour)),
        ([], &[(from, to)]) => {
            refuse!("there is no vertex {}", quote(if find(from).is_none() { from } else { to }))
        }
        _ => refuse!(
            "write a move as the edge's two ends, as in `4-0`, with a name that has a dash in double quotes"
        ),
    }
}

/// Which of the edges between a move's ends it means: that of its colour, or the only colour
/// there is, or green.
pub(super) fn choose(
    between: impl Iterator<Item = (usize, Colour)>,
    colour: Option<Colour>,
) -> Result<usize> {
    let between = Vec::from_iter(between);
    let Some(&(first, only)) = between.first() else { refuse!("there is no such edge") };
    match (between.iter().find(|edge| edge.1 == colour.unwrap_or_default()), colour) {
        (Some(edge), _) => Ok(edge.0),
        (None, Some(colour)) => refuse!("there is no {colour} edge with those ends"),
        _ if between.iter().all(|edge| edge.1 == only) => Ok(first),
        _ => refuse!("both a blue and a red edge have those ends; add `:blue` or `:red`"),
    }
}

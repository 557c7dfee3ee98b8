//! Edges as position text writes them: `u-v`, `u-v:blue`, `u->v`, and stalks such as `BRRG`.

use sprague::hackenbush::coloured::Colour;

use crate::model::{Result, may_end_in_colour, quote, refuse, split, unquote};
use crate::read::graph::attribute::colour_named;
use crate::read::graph::data::{Graph, IsNamed};
use crate::read::graph::rows::data_lines;
use crate::read::number::{MINUS, is_digits};
use crate::read::places::Place;

fn tokens(line: &str) -> impl Iterator<Item = &str> {
    split(line, |c| c.is_whitespace() || c == ',' || c == ';').filter(|token| !token.is_empty())
}

fn stalk(token: &str) -> Option<Vec<Colour>> {
    token.chars().map(|initial| colour_named(initial.encode_utf8(&mut [0; 4]))).collect()
}

fn is_dash(c: char) -> bool {
    MINUS.contains(&c) || c == '→' || c == '—'
}

/// Whether a file is written this way. Where one of its words is known to be a vertex, the file
/// is a table whose names have hyphens.
pub(super) fn are_arcs(text: &str, is_named: IsNamed) -> bool {
    let is_arc = |token: &str| split(token, is_dash).filter(|end| !end.is_empty()).count() > 1;
    let mut tokens = data_lines(text).flat_map(|(_, line)| tokens(line));
    tokens.all(|token| !is_named(token) && (is_arc(token) || stalk(token).is_some()))
}

pub(super) fn read(text: &str, graph: &mut Graph) -> Result<()> {
    for (above, text) in data_lines(text) {
        let line = above + 1;
        for (index, token) in tokens(text).enumerate() {
            let place = Place { line, item: index + 1 };
            add(token, line, graph).map_err(|error| error.at(graph.places.describe(place)))?;
        }
    }
    Ok(())
}

fn add(token: &str, line: usize, graph: &mut Graph) -> Result<()> {
    if let Some(mut stalk) = stalk(token) {
        if graph.palette.is_colourless() {
            stalk.fill(Colour::Green);
        }
        graph.count(stalk.len())?;
        graph.stalks.push(stalk);
        return Ok(());
    }
    let arc = split(token, |c| c == ':').next().unwrap_or(token);
    let colour = match token.get(arc.len() + 1..) {
        Some("") => refuse!("{} has no colour after its colon", quote(token)),
        colour => graph.palette.read(colour.unwrap_or(""))?,
    };
    let ends: Vec<&str> = split(arc, is_dash).take(4).collect();
    let (from, to) = match ends[..] {
        [from, to] => (from, to.strip_prefix('>').unwrap_or(to)),
        // `0--1` may end at the vertex -1.
        [from, "", to] if !to.starts_with(|c: char| c.is_ascii_digit()) => (from, to),
        [word] if graph.palette.is_bare => refuse!(
            "{} is not an edge such as `a-b`, or a file; name a vertex with no edge in lone=",
            quote(word)
        ),
        [word] if colour_named(word).is_some() => {
            refuse!("{} stands alone; join a colour to its edge, as in `0-1:{word}`", quote(word))
        }
        [word] if word.starts_with('(') => refuse!(
            "write an edge as `0-1`, or put all the pairs in one list, as in `[(0,1),(1,2)]`"
        ),
        [_] => refuse!(
            "{} is not an edge such as `0-1`, a stalk of the letters B, R and G, or a file; \
             CGSuite's notation goes after cgsuite=",
            quote(token)
        ),
        _ => refuse!(
            "{} has several dashes; write each edge by itself, and put a name with a dash in \
             double quotes",
            quote(token)
        ),
    };
    if from.is_empty() || to.is_empty() {
        refuse!("{} lacks an end; write an edge as `0-1`, with no spaces", quote(token));
    } else if arc == token && is_digits(from) && may_end_in_colour(to) {
        refuse!(
            "{} may be a name or end in a colour; put a colon before a colour, or the name in \
             double quotes",
            quote(to)
        );
    } else if let Some(end) = [from, to].iter().find(|end| {
        end.starts_with(['<', '>', '[', '(', '{']) || end.ends_with(['<', '>', ']', ')', '}'])
    }) {
        refuse!("{} has a bracket; put a name that has one in double quotes", quote(end));
    }
    graph.add_named(line, [&unquote(from)?, &unquote(to)?], colour)
}

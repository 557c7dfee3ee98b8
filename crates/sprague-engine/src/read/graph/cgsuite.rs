//! A picture as CGSuite writes it, such as `l(l;r:Al;e:A)`.
//!
//! Each of `l`, `r` and `e` is an edge from the present vertex to the next. Branches stand in
//! brackets with `;` between them. `:A` or `:{name}` names the vertex just reached, and a name that
//! comes again closes a cycle. The first vertex is the ground.

use std::collections::HashMap;

use sprague::hackenbush::coloured::Colour;

use crate::model::{Error, Result, quote, refuse};
use crate::read::graph::attribute::Palette;
use crate::read::graph::data::Graph;
use crate::read::places::Places;

struct Parser<'a> {
    rest: &'a str,
    named: HashMap<&'a str, u32>,
    graph: Graph,
}

/// The vertices are named by numbers, in the order that they are reached from the ground, `0`.
pub(crate) fn read(text: &str) -> Result<Graph> {
    let graph = Graph::new(
        text.len() / 2,
        Places::new("hackenbush, option `cgsuite`", false),
        Palette::default(),
    );
    let mut parser = Parser { rest: text, named: HashMap::new(), graph };
    match parser.picture() {
        Ok(()) => Ok(parser.graph),
        Err(error) => {
            let read = text[..text.len() - parser.rest.len()].chars().count();
            Err(error.at(format_args!("{}, character {read}", parser.graph.places.name)))
        }
    }
}

impl<'a> Parser<'a> {
    /// A character, or any text in braces.
    fn token(&mut self) -> Result<Option<&'a str>> {
        self.rest = self.rest.trim_start();
        let Some(first) = self.rest.chars().next() else { return Ok(None) };
        let (token, rest) = self.rest.split_at(first.len_utf8());
        self.rest = rest;
        if token != "{" {
            return Ok(Some(token));
        }
        let unclosed = || Error::input("this `{` has no closing `}`");
        let (braced, rest) = rest.split_once('}').ok_or_else(unclosed)?;
        self.rest = rest;
        Ok(Some(braced))
    }

    fn skip(&mut self, mark: char) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(mark) else { return false };
        self.rest = rest;
        true
    }

    /// The next vertex, which may be written as a dot, and may have a name.
    fn vertex(&mut self) -> Result<u32> {
        let fresh = self.graph.names.len() as u32;
        self.skip('.');
        if self.skip(':') {
            let Some(name) = self.token()? else { refuse!("a name must follow `:`") };
            let vertex = *self.named.entry(name).or_insert(fresh);
            if vertex != fresh {
                return Ok(vertex);
            }
        }
        Ok(self.graph.names.intern(&fresh.to_string()))
    }

    fn picture(&mut self) -> Result<()> {
        // The vertex that each open bracket branches from.
        let mut forks = Vec::new();
        // A path ends with its branches, and then there is no present vertex.
        let mut here = Some(self.vertex()?);
        while let Some(token) = self.token()? {
            here = match (token, here, forks.last().copied()) {
                (";", _, Some(fork)) => Some(fork),
                (";", _, None) => Some(self.vertex()?),
                (")", _, Some(_)) => {
                    forks.pop();
                    None
                }
                (")", _, None) => refuse!("this `)` closes nothing"),
                (_, None, _) => refuse!("only `;` or `)` may follow a closing bracket"),
                ("(", Some(fork), _) => {
                    forks.push(fork);
                    here
                }
                (edge, Some(from), _) => Some(self.edge(edge, from)?),
            };
        }
        if !forks.is_empty() {
            refuse!("the picture ends without its closing `)`");
        }
        Ok(())
    }

    fn edge(&mut self, token: &str, from: u32) -> Result<u32> {
        let colour = match token {
            "l" => Colour::Blue,
            "r" => Colour::Red,
            "e" => Colour::Green,
            _ => refuse!(
                "{} is not an edge; write `l` for blue, `r` for red or `e` for green",
                quote(token)
            ),
        };
        let to = self.vertex()?;
        self.graph.add(1, (from, to), colour)?;
        Ok(to)
    }
}

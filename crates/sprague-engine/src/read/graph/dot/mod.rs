//! Graphviz's DOT language. Subgraphs nest on a stack of our own, so no file can exhaust the real
//! one; the parsers on offer recurse, or are copyleft.

mod lexer;

use std::borrow::Cow;
use std::collections::HashMap;

use sprague::hackenbush::coloured::Colour;

use crate::model::{Error, Result, quote, refuse};
use crate::read::graph::attribute::{Meaning, colour_named};
use crate::read::graph::data::Graph;
use crate::read::graph::dot::lexer::{Lexer, Token};
use crate::read::graph::lines::LineCounter;

const DEEPEST: usize = 1000;
/// `{...} -- {...}` makes edges by the square of its length, so a short text could fill the memory.
const MOST_IMPLIED: usize = 2_000_000;

#[derive(Default)]
struct Opening {
    is_strict: bool,
    is_directed: bool,
}

/// Passes all up to the first `{`.
fn opening(lexer: &mut Lexer) -> Option<Opening> {
    let mut token = lexer.next().ok()?;
    let is_strict = token == Token::Keyword("strict");
    if is_strict {
        token = lexer.next().ok()?;
    }
    let Token::Keyword(kind @ ("graph" | "digraph")) = token else { return None };
    let is_open = lexer.skip("{") || matches!(lexer.next(), Ok(Token::Name(_))) && lexer.skip("{");
    if is_open { Some(Opening { is_strict, is_directed: kind == "digraph" }) } else { None }
}

pub(super) fn is_dot(text: &str) -> bool {
    opening(&mut Lexer::new(text)).is_some()
}

type Attributes<'a> = Vec<(Cow<'a, str>, Cow<'a, str>)>;

/// The graph or a subgraph. One with a name may be opened again, and keeps all this.
#[derive(Default)]
struct Scope {
    /// The default that it sets for its edges.
    colour: Option<Colour>,
    members: Vec<u32>,
}

/// An open scope, and the ends so far of the statement in it.
#[derive(Default)]
struct Frame {
    scope: usize,
    chain: Vec<Vec<u32>>,
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    lines: LineCounter<'a>,
    graph: &'a mut Graph,
    /// How many more edges the text may make.
    room: usize,
    is_strict: bool,
    arrow: &'static str,
    scopes: Vec<Scope>,
    named_scopes: HashMap<(usize, Cow<'a, str>), usize>,
    outer: Vec<Frame>,
    frame: Frame,
    /// The edges that a later statement can name again: by a `key`, or in a strict graph.
    named_edges: HashMap<(u32, u32, Cow<'a, str>), usize>,
}

pub(super) fn read(text: &str, graph: &mut Graph) -> Result<()> {
    let mut lexer = Lexer::new(text);
    let Opening { is_strict, is_directed } = opening(&mut lexer).unwrap_or_default();
    graph.is_undirected = !is_directed;
    let mut parser = Parser {
        lexer,
        lines: LineCounter::new(text),
        graph,
        room: MOST_IMPLIED + text.len(),
        is_strict,
        arrow: if is_directed { "->" } else { "--" },
        scopes: vec![Scope::default()],
        named_scopes: HashMap::new(),
        outer: Vec::new(),
        frame: Frame::default(),
        named_edges: HashMap::new(),
    };
    parser.statements().map_err(|error| {
        let line = parser.lines.line(parser.lexer.offset);
        parser.graph.at(line, error)
    })
}

impl<'a> Parser<'a> {
    fn name(&mut self) -> Result<Cow<'a, str>> {
        match self.lexer.next()? {
            Token::Name(name) => Ok(name),
            other => refuse!("a name should stand here, not {}", other.describe()),
        }
    }

    fn statements(&mut self) -> Result<()> {
        loop {
            let is_between = self.frame.chain.is_empty();
            match self.lexer.next()? {
                Token::Mark(";") if is_between => {}
                Token::Mark("}") if is_between => match self.outer.pop() {
                    Some(outer) => self.close(outer)?,
                    None if self.lexer.next()? == Token::End => return Ok(()),
                    None => refuse!(
                        "there is more after the graph's closing `}}`; a file holds one graph"
                    ),
                },
                Token::Keyword(kind @ ("graph" | "node" | "edge")) if is_between => {
                    let attributes = self.attributes()?;
                    if kind == "edge" {
                        let colour = self.edge_colour(&attributes)?;
                        let default = &mut self.scopes[self.frame.scope].colour;
                        *default = colour.or(*default);
                    } else {
                        for (key, value) in &attributes {
                            self.note(key, value);
                        }
                    }
                }
                Token::Mark("{") => self.open(None)?,
                Token::Keyword("subgraph") if self.lexer.skip("{") => self.open(None)?,
                Token::Keyword("subgraph") => match self.name()? {
                    name if self.lexer.skip("{") => self.open(Some(name))?,
                    name => refuse!("a `{{` must follow the subgraph's name {}", quote(&name)),
                },
                Token::Name(key) if is_between && self.lexer.skip("=") => {
                    let value = self.name()?;
                    self.note(&key, &value);
                }
                Token::Name(name) => {
                    let mut nodes = vec![self.node(&name)?];
                    while self.lexer.skip(",") {
                        let name = self.name()?;
                        nodes.push(self.node(&name)?);
                    }
                    self.end(nodes)?;
                }
                Token::End => refuse!("the file ends before the graph's closing `}}`"),
                Token::Mark(arrow @ ("--" | "->")) if arrow != self.arrow => {
                    refuse!("write `--` in a `graph` and `->` in a `digraph`")
                }
                other => refuse!("{} is out of place", other.describe()),
            }
        }
    }

    /// Numbers a node, and passes its port.
    fn node(&mut self, name: &str) -> Result<u32> {
        while self.lexer.skip(":") {
            let port = self.name()?;
            if port.len() > 1 && colour_named(&port).is_some() {
                refuse!("in DOT `:{port}` is a port; to colour the edge, write [color={port}]");
            }
        }
        Ok(self.graph.names.intern(name))
    }

    fn attributes(&mut self) -> Result<Attributes<'a>> {
        let mut attributes = Vec::new();
        while self.lexer.skip("[") {
            while !self.lexer.skip("]") {
                let key = self.name()?;
                if !self.lexer.skip("=") {
                    refuse!("the attribute {} needs `=` and a value", quote(&key));
                }
                attributes.push((key, self.name()?));
                if !self.lexer.skip(",") {
                    self.lexer.skip(";");
                }
            }
        }
        Ok(attributes)
    }

    /// The other attributes only say how an edge is drawn.
    fn edge_colour(&mut self, attributes: &Attributes) -> Result<Option<Colour>> {
        let mut colour = None;
        for (key, value) in attributes {
            let palette = &mut self.graph.palette;
            if palette.meaning(key) == Meaning::Colour {
                let value = if palette.is_plain_ink(value) { "" } else { value };
                colour = palette.colour_among("attribute", [(Meaning::Colour, &**key, value)])?;
            } else if key == "style" && value.contains("invis") {
                refuse!(
                    "an invisible edge may or may not be in the game; draw it if it is, and leave \
                     it out if not"
                );
            }
            self.graph.is_undirected |= key == "dir" && value != "forward";
        }
        let drawn = colour.or_else(|| self.default_colour());
        for (key, label) in attributes.iter().filter(|(key, _)| !key.ends_with("color")) {
            self.graph.check_label(key, label, drawn.filter(|&drawn| drawn != Colour::Green))?;
        }
        Ok(colour)
    }

    /// The default of the innermost open scope that sets one.
    fn default_colour(&self) -> Option<Colour> {
        let mut frames = self.outer.iter().chain([&self.frame]).rev();
        frames.find_map(|frame| self.scopes[frame.scope].colour)
    }

    fn note(&mut self, key: &str, value: &str) {
        if self.outer.is_empty() {
            self.graph.notes.of_graph(key, value);
        } else {
            self.graph.notes.of_subgraph(key, value);
        }
    }

    fn open(&mut self, name: Option<Cow<'a, str>>) -> Result<()> {
        if let Some(name) = &name {
            self.graph.notes.of_subgraph("name", name.trim_start_matches("cluster_"));
        }
        if self.outer.len() == DEEPEST {
            return Err(Error::limit(format!(
                "subgraphs nest more than {DEEPEST} deep, which is the limit"
            )));
        }
        let fresh = self.scopes.len();
        let scope = name.map_or(fresh, |name| {
            *self.named_scopes.entry((self.frame.scope, name)).or_insert(fresh)
        });
        if scope == fresh {
            self.scopes.push(Scope::default());
        }
        self.outer.push(std::mem::replace(&mut self.frame, Frame { scope, chain: Vec::new() }));
        Ok(())
    }

    fn close(&mut self, outer: Frame) -> Result<()> {
        let closed = std::mem::replace(&mut self.frame, outer);
        let members = &mut self.scopes[closed.scope].members;
        members.sort();
        members.dedup();
        let members = members.clone();
        self.end(members)
    }

    /// Takes one end of an edge statement, and finishes the statement if that was its last.
    fn end(&mut self, nodes: Vec<u32>) -> Result<()> {
        if !self.outer.is_empty() {
            self.scopes[self.frame.scope].members.extend(&nodes);
        }
        self.frame.chain.push(nodes);
        if self.lexer.skip(self.arrow) {
            return Ok(());
        }
        let chain = std::mem::take(&mut self.frame.chain);
        let attributes = self.attributes()?;
        let [nodes] = &chain[..] else { return self.add_edges(&chain, attributes) };
        for (key, value) in &attributes {
            for &node in nodes {
                self.graph.notes.of_vertex(node, key, value);
            }
        }
        Ok(())
    }

    /// Joins each node of each end in `chain` to each node of the next.
    fn add_edges(&mut self, chain: &[Vec<u32>], attributes: Attributes<'a>) -> Result<()> {
        let own = self.edge_colour(&attributes)?;
        let colour = own.or(self.default_colour()).unwrap_or_default();
        let line = self.lines.line(self.lexer.offset);
        let key = attributes.into_iter().rfind(|(key, _)| key == "key").map(|(_, key)| key);
        let key = if self.is_strict { Some("".into()) } else { key };
        for (sources, targets) in chain.iter().zip(&chain[1..]) {
            let count = sources.len().saturating_mul(targets.len());
            if count > self.room {
                return Err(Error::limit(format!(
                    "subgraphs as ends make over {MOST_IMPLIED} edges, which is the limit; list \
                     the edges"
                )));
            }
            self.room -= count;
            for &u in sources {
                for &v in targets {
                    let edge = self.edge_index(u, v, key.clone());
                    match self.graph.colours.get_mut(edge) {
                        Some(old) => *old = own.unwrap_or(*old),
                        None => self.graph.add(line, (u, v), colour)?,
                    }
                }
            }
        }
        Ok(())
    }

    /// The edge that `key` has named between these ends before, or else the next one.
    fn edge_index(&mut self, u: u32, v: u32, key: Option<Cow<'a, str>>) -> usize {
        let fresh = self.graph.edges.len();
        let Some(key) = key else { return fresh };
        let (from, to) = if self.arrow == "--" { (u.min(v), u.max(v)) } else { (u, v) };
        *self.named_edges.entry((from, to, key)).or_insert(fresh)
    }
}

//! JSON: an array of edges, or the node-link object that NetworkX writes.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use sprague::hackenbush::coloured::Colour;

use crate::model::{Error, Result, offset, quote, refuse};
use crate::read::graph::attribute::{Meaning, Palette, find_ends};
use crate::read::graph::data::Graph;
use crate::read::graph::lines::LineCounter;
use crate::read::graph::python;
use crate::read::number::is_integer;

pub(super) fn is_json(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let mut marks = lines.by_ref().flat_map(str::chars).filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), _) | (Some('['), None | Some('[' | '(' | '{' | ']'))
    )
}

/// An object's members, in order. A key that comes twice is an error, not a choice.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> std::result::Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        let mut keys = Vec::from_iter(self.0.iter().map(|(key, _)| key));
        keys.sort_unstable();
        match keys.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => {
                Err(serde::de::Error::custom(format!("{} is given twice", quote(pair[0]))))
            }
            None => Ok(self),
        }
    }
}

impl<'a> Members<'a> {
    fn get(&self, key: &str) -> Option<&'a RawValue> {
        self.0.iter().find(|(name, _)| name == key).map(|&(_, value)| value)
    }

    fn iter(&self) -> impl Iterator<Item = (&str, &'a RawValue)> {
        self.0.iter().map(|(key, value)| (key.as_str(), *value))
    }

    fn text(&self, key: &str) -> &str {
        self.get(key).map_or("", RawValue::get)
    }
}

/// Parses a part of a document, whose own line and column would mislead.
fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Error::input(format!(
            "cannot read {}: {}",
            quote(json),
            cause.chars().take(200).collect::<String>()
        ))
    })
}

/// A list is one of Python's tuples, and is named as NetworkX's edge list names it.
fn name(value: &RawValue) -> Result<Cow<'_, str>> {
    let text = value.get();
    if is_integer(text) {
        Ok(text.into())
    } else if text.starts_with('"') {
        parse::<String>(text).map(Cow::Owned)
    } else if text.starts_with('[') {
        let items = Vec::from_iter(parse::<Vec<&RawValue>>(text)?.into_iter().map(RawValue::get));
        Ok(format!("({})", items.join(", ").replace('"', "'")).into())
    } else {
        let kind = if text.parse::<f64>().is_ok() { "the decimal " } else { "" };
        refuse!("{kind}{} cannot name a vertex; use an integer or a string", quote(text))
    }
}

/// A string's own text, or any other value as it is written.
fn plain(value: &RawValue) -> Result<Cow<'_, str>> {
    if value.get().starts_with('"') {
        parse::<String>(value.get()).map(Cow::Owned)
    } else {
        Ok(value.get().into())
    }
}

/// The colour that an edge has after its ends: a name, or an object of attributes.
fn colour(mark: &RawValue, ends: &[usize], palette: &mut Palette) -> Result<Option<Colour>> {
    if matches!(mark.get(), "{}" | "[]") {
        return Ok(None);
    } else if !mark.get().starts_with('{') {
        return palette.read(&plain(mark)?).map(Some);
    }
    let members: Members = parse(mark.get())?;
    let mut values = Vec::new();
    for (at, (key, value)) in members.iter().enumerate() {
        if !ends.contains(&at) {
            values.push((palette.meaning(key), key, plain(value)?));
        }
    }
    palette.colour_among(
        "attribute",
        values.iter().map(|(meaning, key, value)| (*meaning, *key, &**value)),
    )
}

/// The colour in a Python dictionary of attributes, such as `{'color': 'blue'}`.
pub(super) fn colour_in(attributes: &str, palette: &mut Palette) -> Result<Colour> {
    if attributes == "{}" {
        return Ok(Colour::Green);
    }
    Ok(colour(parse(&python::to_json(attributes))?, &[], palette)?.unwrap_or_default())
}

fn edge<'a>(
    value: &'a RawValue,
    palette: &mut Palette,
) -> Result<([&'a RawValue; 2], Option<Colour>)> {
    let text = value.get();
    if text.starts_with('{') {
        let Members(members) = parse(text)?;
        let (keys, values): (Vec<_>, Vec<_>) = members.into_iter().unzip();
        let Some(ends) = find_ends(&keys) else {
            refuse!("the edge {} needs a `source` and a `target`", quote(text));
        };
        let colour = if keys.len() > 2 { colour(value, &ends, palette)? } else { None };
        return Ok((ends.map(|end| values[end]), colour));
    }
    match parse::<Vec<&RawValue>>(text).as_deref() {
        Ok(&[from, to]) => Ok(([from, to], None)),
        Ok(&[from, to, last]) => Ok(([from, to], colour(last, &[], palette)?)),
        _ => refuse!("{} is not an edge such as [0, 1] or [0, 1, \"blue\"]", quote(text)),
    }
}

pub(super) fn read(text: &str, graph: &mut Graph) -> Result<()> {
    let converted;
    let (text, document) = match serde_json::from_str::<&RawValue>(text) {
        Ok(document) => (text, document),
        Err(_) => {
            converted = python::to_json(text);
            let invalid = |error| graph.whole_fault(format!("this is not valid JSON: {error}"));
            (&*converted, serde_json::from_str(&converted).map_err(invalid)?)
        }
    };
    let layout = if document.get().starts_with('[') {
        parse(document.get()).map(|edges| Layout { edges, ..Layout::default() })
    } else {
        node_link(document, graph)
    };
    let layout = layout.map_err(|error| error.at(&graph.places.name))?;
    let mut lines = LineCounter::new(text);
    let mut seen = HashSet::new();
    for (index, value) in layout.edges.iter().enumerate() {
        let line = lines.line(offset(text, value.get()));
        layout.add(value, line, &mut seen, graph).map_err(|error| {
            error.at(format_args!("{}, edge {}", graph.places.line(line), index + 1))
        })?;
    }
    Ok(())
}

#[derive(Default)]
struct Layout<'a> {
    edges: Vec<&'a RawValue>,
    /// NetworkX before 2.0 gave an end as its place among the nodes.
    is_indexed: bool,
    is_simple: bool,
    /// The colour of an edge that gives none.
    default: Colour,
}

impl Layout<'_> {
    /// Adds an edge to `graph`. In a simple graph, `seen` has the ends of the edges before it.
    fn add(
        &self,
        value: &RawValue,
        line: usize,
        seen: &mut HashSet<(u32, u32)>,
        graph: &mut Graph,
    ) -> Result<()> {
        let ([from, to], colour) = edge(value, &mut graph.palette)?;
        let u = self.vertex(from, graph)?;
        let v = self.vertex(to, graph)?;
        let ends = if graph.is_undirected { (u.min(v), u.max(v)) } else { (u, v) };
        if self.is_simple && !seen.insert(ends) {
            refuse!("this edge comes twice; set \"multigraph\" to true if both are in the game");
        }
        graph.add(line, (u, v), colour.unwrap_or(self.default))
    }

    fn vertex(&self, end: &RawValue, graph: &mut Graph) -> Result<u32> {
        if self.is_indexed {
            position(end, graph).ok_or_else(|| Error::input("this link's end is no node"))
        } else {
            Ok(graph.names.intern(&name(end)?))
        }
    }
}

fn position(end: &RawValue, graph: &Graph) -> Option<u32> {
    end.get().parse().ok().filter(|&place| (place as usize) < graph.names.len())
}

fn node_link<'a>(document: &'a RawValue, graph: &mut Graph) -> Result<Layout<'a>> {
    const KEYS: [&str; 6] = ["directed", "multigraph", "graph", "nodes", "links", "edges"];
    let members: Members = parse(document.get())?;
    if let Some((key, _)) = members.iter().find(|(key, _)| !KEYS.contains(key)) {
        refuse!(
            "the key {} is not understood; give an array of pairs or NetworkX's node_link_data, \
             and not an adjacency list. From pandas, write orient=\"records\"",
            quote(key)
        );
    }
    let edges: Vec<&RawValue> = match (members.get("links"), members.get("edges")) {
        (Some(edges), None) | (None, Some(edges)) => parse(edges.get())?,
        _ => refuse!("node-link JSON needs one of \"links\" and \"edges\""),
    };
    if let Some(nodes) = members.get("nodes") {
        add_nodes(parse(nodes.get())?, graph)?;
    }
    let all_ends = |holds: &dyn Fn(&RawValue) -> bool| {
        let palette = &mut graph.palette.clone();
        edges
            .iter()
            .all(|value| edge(value, palette).is_ok_and(|(ends, _)| ends.into_iter().all(holds)))
    };
    let is_node = |end: &RawValue| name(end).is_ok_and(|name| graph.names.find(&name).is_some());
    let is_old = members.text("graph").starts_with('[');
    let is_indexed =
        (is_old || !all_ends(&is_node)) && all_ends(&|end| position(end, graph).is_some());
    graph.is_undirected = members.text("directed") == "false";
    let default = graph_attributes(members.text("graph"), graph)?;
    Ok(Layout { edges, is_indexed, is_simple: members.text("multigraph") == "false", default })
}

fn add_nodes(nodes: Vec<&RawValue>, graph: &mut Graph) -> Result<()> {
    for (index, node) in nodes.into_iter().enumerate() {
        let id = if node.get().starts_with('{') {
            let node: Members = parse(node.get())?;
            for (key, value) in node.iter().filter(|&(key, _)| key != "id") {
                graph.notes.of_vertex(index as u32, key, &plain(value)?);
            }
            node.get("id").or(node.get("name"))
        } else {
            Some(node)
        };
        let id = match id {
            Some(id) => name(id)?,
            None => index.to_string().into(),
        };
        if graph.names.intern(&id) as usize != index {
            refuse!("two nodes are named {}", quote(&id));
        }
    }
    Ok(())
}

/// Notes what is said of the whole graph, and returns the edges' default colour. NetworkX keeps
/// the defaults of a GraphML file as `edge_default`, and those of a DOT file as `edge`.
fn graph_attributes(attributes: &str, graph: &mut Graph) -> Result<Colour> {
    let members = |text| match parse(text) {
        Ok(Members(members)) => members,
        // NetworkX before 2.0 wrote them as a list of pairs.
        Err(_) => parse(text).unwrap_or_default(),
    };
    let mut default = None;
    for (key, value) in members(attributes) {
        graph.notes.of_graph(&key, &plain(value)?);
        for (inner, value) in members(value.get()) {
            let value = plain(value)?;
            let meaning = graph.palette.meaning(&inner);
            if key == "edge_default" || key == "edge" && meaning == Meaning::Colour {
                default = graph
                    .palette
                    .colour_among("attribute", [(meaning, &*inner, &*value)])?
                    .or(default);
            } else {
                graph.notes.of_graph(&inner, &value);
            }
        }
    }
    Ok(default.unwrap_or_default())
}

//! GraphML, as NetworkX, igraph and yEd write it.

use std::collections::HashMap;
use std::fmt::Display;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::error::{Error, Result, printable, quote, refuse};
use crate::read::graph::attribute::{is_colour, is_identifier, not_understood, read_colour};
use crate::read::graph::{Colour, Graph, LineCounter};

pub(super) fn is_xml(text: &str) -> bool {
    ["<?xml", "<!--", "<!DOCTYPE", "<graphml"]
        .iter()
        .any(|start| text.trim_start().starts_with(start))
}

fn invalid(error: impl Display) -> Error {
    let cause: String = error.to_string().chars().take(200).collect();
    Error::input(format!("this is not valid XML: {}", printable(&cause)))
}

fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>> {
    let Some(found) = tag.try_get_attribute(name).map_err(invalid)? else { return Ok(None) };
    Ok(Some(found.unescape_value().map_err(invalid)?.into_owned()))
}

fn required(tag: &BytesStart, name: &str) -> Result<String> {
    attribute(tag, name)?.ok_or_else(|| Error::input(format!("this element needs a `{name}`")))
}

#[derive(Default)]
struct Document {
    depth: usize,
    has_graph: bool,
    /// Whether each open graph's edges have no direction by default.
    undirected: Vec<bool>,
    /// The name of each key that edges may use; none for a drawing's own data.
    keys: HashMap<String, Option<String>>,
    /// The attribute that the open `key` or `data` element is about, and its text so far.
    open: Option<String>,
    text: String,
    default: Colour,
    /// The names of the keys that are for nodes, the last node, and the name of its open `data`.
    node_keys: HashMap<String, String>,
    node: u32,
    about_node: Option<String>,
    /// The depth of the open edge, which is the graph's last.
    edge: Option<usize>,
}

pub(super) fn read(text: &str, graph: &mut Graph) -> Result<()> {
    let (mut reader, mut lines) = (Reader::from_str(text), LineCounter::new(text));
    reader.config_mut().expand_empty_elements = true;
    let mut document = Document::default();
    loop {
        let line = lines.line(reader.buffer_position() as usize);
        match reader
            .read_event()
            .map_err(invalid)
            .and_then(|event| document.see(event, line, graph))
        {
            Ok(true) => {}
            Ok(false) => return Ok(()),
            Err(error) => return Err(graph.at(line, error)),
        }
    }
}

impl Document {
    /// Returns false at the end of the document.
    fn see(&mut self, event: Event, line: usize, graph: &mut Graph) -> Result<bool> {
        match event {
            Event::Start(tag) => self.start(&tag, line, graph)?,
            Event::End(tag) => self.end(tag.local_name().as_ref(), graph)?,
            Event::Eof if self.depth > 0 => {
                refuse!("the file ends before its closing `</graphml>`")
            }
            Event::Eof if !self.has_graph => refuse!("there is no `<graph>` element"),
            Event::Eof => return Ok(false),
            _ if self.open.is_none() && self.about_node.is_none() => {}
            Event::Text(text) => self.text += &text.decode().map_err(invalid)?,
            Event::CData(text) => self.text += &text.decode().map_err(invalid)?,
            Event::GeneralRef(name) => {
                self.text += &unescape(&format!("&{};", name.decode().map_err(invalid)?))
                    .map_err(invalid)?;
            }
            _ => {}
        }
        Ok(true)
    }

    fn start(&mut self, tag: &BytesStart, line: usize, graph: &mut Graph) -> Result<()> {
        self.depth += 1;
        self.text.clear();
        match tag.local_name().as_ref() {
            b"graphml" => {}
            other if self.depth == 1 => {
                refuse!("this XML is {}, not GraphML", quote(&String::from_utf8_lossy(other)))
            }
            b"key" if matches!(attribute(tag, "for")?.as_deref(), None | Some("edge" | "all")) => {
                let id = required(tag, "id")?;
                let name = attribute(tag, "attr.name")?.unwrap_or_else(|| id.clone());
                let is_drawing = attribute(tag, "yfiles.type")?.is_some()
                    || matches!(&*name, "url" | "description");
                self.open = Some(name).filter(|name| !is_drawing && !is_identifier(name));
                self.keys.insert(id, self.open.clone());
            }
            b"key" => drop(
                self.node_keys
                    .insert(required(tag, "id")?, attribute(tag, "attr.name")?.unwrap_or_default()),
            ),
            b"graph" => {
                if std::mem::replace(&mut self.has_graph, true) && self.depth == 2 {
                    refuse!("the file holds a second graph; keep one");
                }
                self.undirected
                    .push(attribute(tag, "edgedefault")?.as_deref() == Some("undirected"));
            }
            b"hyperedge" => refuse!("a hyperedge has no meaning here: an edge has two ends"),
            b"locator" => refuse!(
                "a locator points at another file, which is not read; put the whole graph in this one"
            ),
            b"node" => self.node = graph.names.intern(&required(tag, "id")?),
            b"Geometry" => {
                for key in ["x", "y"] {
                    graph.locate(self.node, key, &attribute(tag, key)?.unwrap_or_default());
                }
            }
            b"edge" => {
                graph.is_undirected |= match attribute(tag, "directed")?.as_deref().map(str::trim) {
                    None => self.undirected.last() == Some(&true),
                    Some(directed) => !matches!(directed, "true" | "1"),
                };
                let colour =
                    attribute(tag, "color")?.map_or(Ok(self.default), |name| read_colour(&name))?;
                graph.add_named(
                    line,
                    [&required(tag, "source")?, &required(tag, "target")?],
                    colour,
                )?;
                self.edge = Some(self.depth);
            }
            b"data" if self.edge == Some(self.depth - 1) => {
                let key = required(tag, "key")?;
                self.open = self.keys.get(&key).cloned().unwrap_or(Some(key));
            }
            b"data" => {
                self.about_node =
                    attribute(tag, "key")?.and_then(|key| self.node_keys.get(&key).cloned())
            }
            // yEd's own element, whose default is black.
            b"LineStyle" if self.edge.is_some() => {
                if let Some(name) = attribute(tag, "color")?.filter(|name| name != "#000000") {
                    self.paint(read_colour(&name)?, graph);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, tag: &[u8], graph: &mut Graph) -> Result<()> {
        self.depth = self.depth.saturating_sub(1);
        if let Some(name) = self.about_node.take() {
            graph.locate(self.node, &name, &self.text);
        }
        match (tag, &self.open) {
            (b"default" | b"data", Some(name)) if is_colour(name) => {
                self.paint(read_colour(&self.text)?, graph)
            }
            (b"default" | b"data", Some(name)) if !self.text.trim().is_empty() => {
                return Err(not_understood("attribute", name));
            }
            (b"edge", _) => self.edge = None,
            (b"graph", _) => drop(self.undirected.pop()),
            _ => {}
        }
        if matches!(tag, b"key" | b"data") {
            self.open = None;
        }
        Ok(())
    }

    /// Colours the open edge, or else sets the default.
    fn paint(&mut self, colour: Colour, graph: &mut Graph) {
        *self.edge.and(graph.colours.last_mut()).unwrap_or(&mut self.default) = colour;
    }
}

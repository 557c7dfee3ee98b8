//! GraphML, as NetworkX, igraph, Gephi and yEd write it.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use sprague::hackenbush::coloured::Colour;

use crate::model::{Result, quote, refuse};
use crate::read::foreign;
use crate::read::graph::attribute::Meaning;
use crate::read::graph::data::Graph;
use crate::read::graph::lines::LineCounter;
use crate::read::graph::xml::{attribute, invalid, required};
use crate::read::graph::yed::{Drawing, Shared};

enum Kind {
    Key { name: String, is_for_edges: bool },
    Graph { is_undirected: bool },
    Node(u32),
    Edge(usize),
    Other,
}

/// An open element, with what its `data` or `default` children have said.
struct Element {
    kind: Kind,
    line: usize,
    attributes: Vec<(String, String)>,
    drawing: Drawing,
}

#[derive(Default)]
struct Document {
    open: Vec<Element>,
    has_graph: bool,
    key_names: HashMap<String, String>,
    shared: Shared,
    default: Colour,
}

pub(super) fn read(text: &str, graph: &mut Graph) -> Result<()> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut lines = LineCounter::new(text);
    let mut document = Document::default();
    loop {
        let mut line = lines.line(reader.buffer_position() as usize);
        let seen = match reader.read_event() {
            Ok(Event::Start(tag)) => document.start(&tag, line, &mut reader, graph),
            Ok(Event::End(_)) => {
                let Some(element) = document.open.pop() else { continue };
                line = element.line;
                document.end(element, graph)
            }
            Ok(Event::Eof) => return document.finish().map_err(|error| graph.at(line, error)),
            other => other.map(drop).map_err(invalid),
        };
        seen.map_err(|error| graph.at(line, error))?;
    }
}

impl Document {
    fn finish(&self) -> Result<()> {
        if !self.open.is_empty() {
            refuse!("the file ends before its closing `</graphml>`");
        } else if !self.has_graph {
            refuse!("there is no `<graph>` element");
        }
        Ok(())
    }

    fn start(
        &mut self,
        tag: &BytesStart,
        line: usize,
        reader: &mut Reader<&[u8]>,
        graph: &mut Graph,
    ) -> Result<()> {
        let mut attributes = Vec::new();
        let kind = match (tag.local_name().as_ref(), self.open.last_mut()) {
            (b"graphml", _) => Kind::Other,
            (b"gexf", None) => return Err(foreign::unread("GEXF, not GraphML", "read_gexf")),
            (other, None) => {
                refuse!("this XML is {}, not GraphML", quote(&String::from_utf8_lossy(other)))
            }
            (b"data" | b"default", Some(owner)) => {
                let key = attribute(tag, "key")?.unwrap_or_default();
                let name = match &owner.kind {
                    Kind::Key { name, .. } => name,
                    _ => self.key_names.get(&key).unwrap_or(&key),
                };
                owner
                    .attributes
                    .push((name.clone(), self.shared.read(reader, &mut owner.drawing)?));
                return Ok(());
            }
            (b"key", _) => {
                let id = required(tag, "id")?;
                let is_drawing = attribute(tag, "yfiles.type")?.is_some();
                let unnamed = if is_drawing { String::new() } else { id.clone() };
                let name = attribute(tag, "attr.name")?.unwrap_or(unnamed);
                self.key_names.insert(id, name.clone());
                let is_for_edges =
                    matches!(attribute(tag, "for")?.as_deref(), None | Some("edge" | "all"));
                Kind::Key { name, is_for_edges }
            }
            (b"graph", _) => {
                if self.has_graph && self.open.len() == 1 {
                    refuse!("the file holds a second graph; give each graph a file of its own");
                }
                self.has_graph = true;
                let is_undirected = attribute(tag, "edgedefault")?.as_deref() == Some("undirected");
                Kind::Graph { is_undirected }
            }
            (b"hyperedge", _) => refuse!("a hyperedge has no meaning here: an edge has two ends"),
            (b"locator", _) => {
                refuse!("a locator points at another file; put the whole graph in this one")
            }
            (b"node", _) => Kind::Node(graph.names.intern(&required(tag, "id")?)),
            (b"edge", Some(parent)) => {
                graph.is_undirected |= match attribute(tag, "directed")?.as_deref().map(str::trim) {
                    None => matches!(parent.kind, Kind::Graph { is_undirected: true }),
                    Some(directed) => !matches!(directed, "true" | "1"),
                };
                if let Some(colour) = attribute(tag, "color")? {
                    attributes.push(("color".into(), colour));
                }
                let ends = [&*required(tag, "source")?, &*required(tag, "target")?];
                graph.add_named(line, ends, self.default)?;
                Kind::Edge(graph.edges.len() - 1)
            }
            _ => Kind::Other,
        };
        self.open.push(Element { kind, line, attributes, drawing: Drawing::default() });
        Ok(())
    }

    fn end(&mut self, element: Element, graph: &mut Graph) -> Result<()> {
        let Element { kind, mut attributes, drawing, .. } = element;
        match kind {
            Kind::Key { is_for_edges: true, .. } => {
                self.default = edge_colour(attributes, drawing, graph)?.unwrap_or(self.default);
            }
            Kind::Key { .. } | Kind::Graph { .. } => {
                for (key, value) in &attributes {
                    graph.notes.of_graph(key, value);
                }
            }
            Kind::Node(vertex) => {
                attributes.extend(drawing.place);
                attributes.extend(drawing.labels.into_iter().map(|label| ("label".into(), label)));
                for (key, value) in &attributes {
                    graph.notes.of_vertex(vertex, key, value);
                }
            }
            Kind::Edge(edge) => {
                let (source, target) = graph.edges[edge];
                match (drawing.source_arrow, drawing.target_arrow) {
                    (None | Some(false), None | Some(true)) => {}
                    (Some(true), None | Some(false)) => graph.edges[edge] = (target, source),
                    _ => graph.is_undirected = true,
                }
                graph.colours[edge] =
                    edge_colour(attributes, drawing, graph)?.unwrap_or(self.default);
            }
            Kind::Other => {}
        }
        Ok(())
    }
}

fn edge_colour(
    mut attributes: Vec<(String, String)>,
    drawing: Drawing,
    graph: &mut Graph,
) -> Result<Option<Colour>> {
    // Gephi gives a line's colour as three numbers.
    let channel = |wanted: &str| {
        let (_, value) = attributes.iter().find(|(name, _)| name == wanted)?;
        value.parse::<u8>().ok()
    };
    let mut stroke = drawing.stroke;
    if let [Some(red), Some(green), Some(blue)] = ["r", "g", "b"].map(channel) {
        stroke = Some(format!("#{red:02x}{green:02x}{blue:02x}"));
        attributes.retain(|(name, _)| !matches!(name.as_str(), "r" | "g" | "b"));
    }
    if let Some(stroke) = stroke.filter(|stroke| !graph.palette.is_plain_ink(stroke)) {
        attributes.push(("stroke".into(), stroke));
    }
    let remarks = Vec::from_iter(
        attributes.extract_if(.., |(name, _)| matches!(name.as_str(), "url" | "description")),
    );
    let labels = drawing.labels.into_iter().map(|label| ("label".to_owned(), label));
    let remarks = Vec::from_iter(remarks.into_iter().chain(labels));
    let mut said = Vec::new();
    for (name, value) in &attributes {
        said.push((graph.palette.meaning(name), &**name, &**value));
    }
    for (name, value) in &remarks {
        if graph.palette.meaning(name) == Meaning::Colour {
            said.push((Meaning::Colour, name, value));
        }
    }
    let colour = graph.palette.colour_among("attribute", said)?;
    for (name, value) in &remarks {
        graph.check_label(name, value, colour)?;
    }
    Ok(colour)
}

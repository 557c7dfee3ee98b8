//! What a GraphML `data` element holds: plain text, or a drawing by yEd or yEd Live.
//!
//! The two programs nest their elements differently, and yEd Live may give any piece as an element,
//! as an attribute, or as a reference to shared data. So a drawing is flattened to *facts*: each
//! attribute, with the part of the drawing that its outermost telling element names.

use std::collections::{HashMap, HashSet};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::model::{Result, quote, refuse};
use crate::read::graph::xml::{attribute, invalid, text_of};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Line,
    SourceArrow,
    TargetArrow,
    Label,
}

impl Part {
    /// The part that an element or attribute stands for, such as `PolylineEdgeStyle.stroke`.
    fn named(name: &str) -> Option<Part> {
        match name.rsplit('.').next()? {
            "stroke" | "Stroke" | "LineStyle" => Some(Part::Line),
            "sourceArrow" | "source" => Some(Part::SourceArrow),
            "targetArrow" | "target" => Some(Part::TargetArrow),
            "Label" | "NodeLabel" | "EdgeLabel" => Some(Part::Label),
            _ => None,
        }
    }
}

#[derive(Clone)]
struct Fact {
    part: Option<Part>,
    name: String,
    value: String,
}

/// The facts of each shared piece, under its key.
#[derive(Default)]
pub(super) struct Shared(HashMap<String, Vec<Fact>>);

/// What is drawn of one vertex or edge.
#[derive(Default)]
pub(super) struct Drawing {
    /// The line's colour, as a name or as `#RRGGBB`.
    pub(super) stroke: Option<String>,
    /// Whether each end has an arrow, where that is said.
    pub(super) source_arrow: Option<bool>,
    pub(super) target_arrow: Option<bool>,
    pub(super) labels: Vec<String>,
    /// Its `x` and `y`.
    pub(super) place: Vec<(String, String)>,
}

impl Shared {
    /// Reads to the end of the open element, adds what it draws to `drawing`, and returns its text.
    pub(super) fn read(
        &mut self,
        reader: &mut Reader<&[u8]>,
        drawing: &mut Drawing,
    ) -> Result<String> {
        let mut text = String::new();
        let mut label = String::new();
        let mut facts = Vec::new();
        // Each open element's part, and the key of the shared piece that it is in.
        let mut open: Vec<(Option<Part>, Option<String>)> = Vec::new();
        loop {
            let (part, key) = open.last().cloned().unwrap_or_default();
            match reader.read_event().map_err(invalid)? {
                Event::Start(tag) => {
                    let key = attribute(&tag, "x:Key")?.or(key);
                    let part =
                        part.or(Part::named(&String::from_utf8_lossy(tag.local_name().as_ref())));
                    let owner =
                        key.clone().map_or(&mut facts, |key| self.0.entry(key).or_default());
                    list_facts(&tag, part, owner)?;
                    open.push((part, key));
                }
                Event::End(_) if open.pop().is_none() => break,
                Event::End(_) if !label.trim().is_empty() => {
                    drawing.labels.push(std::mem::take(&mut label).trim().into());
                }
                Event::Eof => refuse!("the file ends before its closing `</graphml>`"),
                event if part == Some(Part::Label) => label += &text_of(&event)?,
                event if open.is_empty() => text += &text_of(&event)?,
                _ => {}
            }
        }
        self.draw(facts, drawing)?;
        Ok(text)
    }

    fn draw(&self, mut facts: Vec<Fact>, drawing: &mut Drawing) -> Result<()> {
        let mut followed = HashSet::new();
        while let Some(Fact { part, name, value }) = facts.pop() {
            let reference =
                value.strip_prefix("{y:GraphMLReference ").map(|key| key.trim_end_matches('}'));
            let key = if name == "ResourceKey" { Some(&*value) } else { reference };
            if let Some(key) = key {
                let Some(shared) = self.0.get(key) else {
                    refuse!(
                        "the drawing refers to the shared data {}, which is not above it",
                        quote(key)
                    );
                };
                if followed.insert((key.to_owned(), part)) {
                    facts.extend(
                        shared.iter().map(|fact| Fact { part: part.or(fact.part), ..fact.clone() }),
                    );
                }
                continue;
            }
            match (part, &*name) {
                (
                    Some(Part::Line),
                    "color" | "stroke" | "fill" | "value" | "cssString" | "Member",
                ) if !value.contains("Dash") => {
                    drawing.stroke = Some(plain_colour(&value));
                }
                (Some(arrow @ (Part::SourceArrow | Part::TargetArrow)), _) => {
                    let is_kind = !matches!(&*name, "stroke" | "fill" | "cssString");
                    let is_none =
                        is_kind && (value.to_lowercase().contains("none") || value == "{x:Null}");
                    let has_arrow = match arrow {
                        Part::SourceArrow => &mut drawing.source_arrow,
                        _ => &mut drawing.target_arrow,
                    };
                    *has_arrow = Some(!is_none && *has_arrow != Some(false));
                }
                (Some(Part::Label), "Text") => drawing.labels.push(value),
                (None, "x" | "y" | "X" | "Y") => drawing.place.push((name, value)),
                _ => {}
            }
        }
        Ok(())
    }
}

fn list_facts(tag: &BytesStart, part: Option<Part>, facts: &mut Vec<Fact>) -> Result<()> {
    // An arrow that has no attribute is still an arrow.
    facts.push(Fact { part, name: String::new(), value: String::new() });
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(invalid)?;
        let name = String::from_utf8_lossy(attribute.key.as_ref()).into_owned();
        let mut value = attribute.unescape_value().map_err(invalid)?.into_owned();
        // yEd and CSS put a colour's opacity last, and yEd Live puts it first.
        let is_live = name != "cssString" && tag.local_name().as_ref() != b"LineStyle";
        if is_live && value.len() == 9 && value.starts_with('#') && value.is_ascii() {
            value = format!("#{}{}", &value[3..], &value[1..3]);
        }
        facts.push(Fact { part: part.or(Part::named(&name)), name, value });
    }
    Ok(())
}

/// `RED` from `{x:Static yjs:Stroke.RED}`, and `#FF0000` from `#FF0000FF`.
fn plain_colour(value: &str) -> String {
    let name = value.rsplit_once(['.', ' ']).map_or(value, |(_, name)| name.trim_end_matches('}'));
    match name.split_at_checked(7) {
        Some((code, "FF" | "ff")) => code.into(),
        _ if name == "{x:Null}" => "black".into(),
        _ => name.into(),
    }
}

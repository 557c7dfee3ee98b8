//! The pieces of an XML document, with our errors.

use std::fmt::Display;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::model::{Error, Result, printable};

pub(super) fn is_xml(text: &str) -> bool {
    let starts = ["<?xml", "<!--", "<!DOCTYPE", "<graphml", "<gexf"];
    starts.iter().any(|start| text.trim_start().starts_with(start))
}

pub(super) fn invalid(error: impl Display) -> Error {
    let cause: String = error.to_string().chars().take(200).collect();
    Error::input(format!("this is not valid XML: {}", printable(&cause)))
}

pub(super) fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>> {
    let Some(found) = tag.try_get_attribute(name).map_err(invalid)? else { return Ok(None) };
    Ok(Some(found.unescape_value().map_err(invalid)?.into_owned()))
}

pub(super) fn required(tag: &BytesStart, name: &str) -> Result<String> {
    attribute(tag, name)?.ok_or_else(|| Error::input(format!("this element needs a `{name}`")))
}

/// The characters that an event stands for, if any.
pub(super) fn text_of(event: &Event) -> Result<String> {
    Ok(match event {
        Event::Text(text) => text.decode().map_err(invalid)?.into(),
        Event::CData(text) => text.decode().map_err(invalid)?.into(),
        Event::GeneralRef(name) => {
            unescape(&format!("&{};", name.decode().map_err(invalid)?)).map_err(invalid)?.into()
        }
        _ => String::new(),
    })
}

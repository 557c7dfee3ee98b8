//! One part of a position's text: its game, its options and its data, not yet read.

use std::borrow::Cow;

use serde::Serialize;

use crate::error::{Error, Result, nearest, quote, refuse};
use crate::read::graph::{self, Graph};
use crate::read::list::{self, Items, List};
use crate::read::number::natural;
use crate::read::source::{Access, Source};
use crate::words::{offset, split, unquote, words};

/// A `key=value` option of a game.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct GameOption {
    /// What stands before the `=`.
    pub key: &'static str,
    /// The form of what stands after it.
    pub value: &'static str,
    /// What it does.
    pub help: &'static str,
}

pub(crate) const HEADER: GameOption = GameOption {
    key: "header",
    value: "yes|no",
    help: "whether a file's first line is a count or a heading, where that is unclear",
};

pub(crate) struct Request<'a> {
    pub(crate) game: &'static str,
    known: &'static [GameOption],
    options: Vec<(&'a str, &'a str)>,
    pub(crate) data: Cow<'a, str>,
    access: Access,
}

impl<'a> Request<'a> {
    /// `text` is what follows the game's name. Options may stand anywhere in it.
    pub(crate) fn new(
        game: &'static str,
        known: &'static [GameOption],
        text: &'a str,
        access: Access,
    ) -> Result<Self> {
        let mut request =
            Request { game, known, options: Vec::new(), data: text.trim().into(), access };
        if !text.contains('=') {
            return Ok(request);
        }
        // The text of a whole file may hold `=` of its own, so it ends the options.
        let own = text.find(['{', '<', '#']).filter(|&at| !text[..at].contains('"'));
        let (mut data, mut copied) = (String::new(), 0);
        for word in words(text) {
            let Some((key, value)) = word.split_once('=') else { continue };
            let is_key = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphabetic());
            let is_known = known.iter().any(|option| option.key == key);
            if is_known || is_key && own.is_none_or(|own| offset(text, word) < own) {
                request.set(key, value)?;
                data.push_str(&text[copied..offset(text, word)]);
                copied = offset(text, word) + word.len();
            }
        }
        data.push_str(&text[copied..]);
        request.data = data.trim().to_owned().into();
        Ok(request)
    }

    fn set(&mut self, key: &'a str, value: &'a str) -> Result<()> {
        let (game, keys) = (self.game, || self.known.iter().map(|option| option.key));
        if !keys().any(|known| known == key) {
            let cure = match nearest(key, keys()) {
                Some(near) => format!("did you mean `{near}`?"),
                None if keys().len() == 0 => "it takes none".into(),
                None => format!("it takes {}=", Vec::from_iter(keys()).join("=, ")),
            };
            refuse!("{game} has no option {}; {cure}", quote(key));
        } else if self.option(key).is_some() {
            refuse!("{game}: the option `{key}` is given twice");
        } else if value.is_empty() {
            refuse!("{game}: `{key}=` needs a value, with no space before it");
        }
        self.options.push((key, value));
        Ok(())
    }

    pub(crate) fn option(&self, key: &str) -> Option<&'a str> {
        self.options.iter().find(|option| option.0 == key).map(|option| option.1)
    }

    /// An option's value as `parse` reads it. An error names the option.
    pub(crate) fn parsed<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&'a str) -> Result<T>,
    ) -> Result<Option<T>> {
        let place = |error: Error| error.at(format_args!("{}, option `{key}`", self.game));
        self.option(key).map(parse).transpose().map_err(place)
    }

    pub(crate) fn number<T: TryFrom<u128>>(&self, key: &str) -> Result<Option<T>> {
        self.parsed(key, natural)
    }

    /// Whether an option that is one of two words is the first.
    pub(crate) fn choice(&self, key: &str, [yes, no]: [&str; 2]) -> Result<Option<bool>> {
        self.parsed(key, |value| match value.to_lowercase() {
            value if value == yes || value == no => Ok(value == yes),
            _ => refuse!("{} is neither `{yes}` nor `{no}`", quote(value)),
        })
    }

    /// An option's vertex names, which are separated by commas.
    pub(crate) fn vertices(&self, key: &str) -> Result<Option<Vec<Cow<'a, str>>>> {
        let name = |name: &'a str| match name {
            "" => refuse!("a name is missing; put no space after a comma"),
            name => unquote(name),
        };
        self.parsed(key, |value| split(value, |c| c == ',').map(name).collect())
    }

    pub(crate) fn reads_standard_input(&self) -> bool {
        self.data == "-"
    }

    fn source(&self) -> Result<Source<'_>> {
        Source::new(self.game, &self.data, self.access)
    }

    /// The data's name and its text. Data that `is_plain` is never taken for a path.
    pub(crate) fn text(&self, is_plain: impl Fn(&str) -> bool) -> Result<(String, String)> {
        let is_file = self.access != Access::Inline && std::path::Path::new(&*self.data).exists();
        if (is_file || self.reads_standard_input())
            && !is_plain(&self.data)
            && let Source::Stream(stream) = self.source()?
        {
            return Ok((stream.name.clone(), stream.text()?));
        }
        Ok((self.game.into(), self.data.to_string()))
    }

    pub(crate) fn list<I: Items>(&self) -> Result<List<I>> {
        list::read(self.source()?, self.choice(HEADER.key, ["yes", "no"])?)
    }

    /// `is_named` tells which names the game knows to be vertices, and so no part of a heading.
    pub(crate) fn graph(&self, is_named: &dyn Fn(&str) -> bool) -> Result<Graph> {
        graph::read(self.source()?, self.choice(HEADER.key, ["yes", "no"])?, is_named)
    }
}

//! A module's items, sorted by what makes a function need them.

use proc_macro2::TokenTree;

use crate::bundle::items::{self, Path, Visibility};

#[derive(Clone, PartialEq)]
pub enum Kind {
    /// `mod name;`
    Module,
    /// One name of a `use crate::...`, and the path that it stands for.
    Import(Path),
    Function,
    Trait,
    /// Any other item with a name, such as a type or a constant.
    Definition,
    Impl,
    /// An item whose names are unknown, such as a macro's call or an import from `std`.
    Opaque,
}

/// An item, or one name of a `use` that has several.
pub struct Entry {
    pub kind: Kind,
    pub name: Option<String>,
    pub visibility: Visibility,
    pub tokens: Vec<TokenTree>,
    /// The index of the item among its module's.
    pub item: usize,
}

pub fn read(module: &[Vec<TokenTree>]) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (index, item) in module.iter().enumerate() {
        let (visibility, from_keyword) = items::head(item);
        let mut add = |kind, name, tokens| {
            entries.push(Entry { kind, name, visibility, tokens, item: index });
        };
        let imports = items::imports(item);
        if imports.is_empty() {
            let (kind, name) = classify(item);
            add(kind, name, item.clone());
        }
        for (name, source) in imports {
            let mut text = format!("use crate::{}", source.join("::"));
            if source.last() != Some(&name) {
                text += &format!(" as {name}");
            }
            let mut tokens = item[..item.len() - from_keyword.len()].to_vec();
            tokens.extend(items::lex(&(text + ";")));
            add(Kind::Import(source), Some(name), tokens);
        }
    }
    entries
}

/// The kind and name of an item that is no import from the library.
fn classify(item: &[TokenTree]) -> (Kind, Option<String>) {
    if let Some(name) = items::declared_module(item) {
        return (Kind::Module, Some(name));
    }
    let first_tokens = items::head(item).1.iter().take(4);
    let words = Vec::from_iter(first_tokens.map(TokenTree::to_string));
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let (kind, name) = match words[..] {
        ["fn", name, ..] | ["const" | "unsafe", "fn", name, ..] => (Kind::Function, name),
        ["trait", name, ..] => (Kind::Trait, name),
        ["const" | "enum" | "mod" | "static" | "struct" | "type", name, ..]
        | ["macro_rules", "!", name, ..] => (Kind::Definition, name),
        ["impl", ..] => return (Kind::Impl, None),
        _ => return (Kind::Opaque, None),
    };
    (kind, Some(name.into()))
}

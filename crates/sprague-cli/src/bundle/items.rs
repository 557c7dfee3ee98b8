//! Rust source as tokens: without docs and tests, cut into items, and searched for paths.
//!
//! These functions recurse on brackets, but only those of the library's own source.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

pub type Path = Vec<String>;

fn is(token: &TokenTree, text: &str) -> bool {
    match token {
        TokenTree::Ident(word) => word == text,
        TokenTree::Punct(mark) => text.chars().eq([mark.as_char()]),
        _ => false,
    }
}

fn inside(token: &TokenTree, delimiter: Delimiter) -> Option<Vec<TokenTree>> {
    let TokenTree::Group(group) = token else { return None };
    (group.delimiter() == delimiter).then(|| group.stream().into_iter().collect())
}

pub fn lex(text: &str) -> Vec<TokenTree> {
    text.parse::<TokenStream>().into_iter().flatten().collect()
}

pub fn group(delimiter: Delimiter, tokens: Vec<TokenTree>) -> TokenTree {
    Group::new(delimiter, tokens.into_iter().collect()).into()
}

/// Replaces what is inside a token's brackets, if it has any.
fn map_inside(token: &TokenTree, change: fn(&[TokenTree]) -> Vec<TokenTree>) -> TokenTree {
    let TokenTree::Group(old) = token else { return token.clone() };
    group(old.delimiter(), change(&Vec::from_iter(old.stream())))
}

/// What is inside the attribute that starts `tokens`, and what follows it.
fn attribute(tokens: &[TokenTree]) -> Option<(Vec<TokenTree>, &[TokenTree])> {
    match tokens {
        [hash, bang, body, rest @ ..] if is(hash, "#") && is(bang, "!") => {
            Some((inside(body, Delimiter::Bracket)?, rest))
        }
        [hash, body, rest @ ..] if is(hash, "#") => Some((inside(body, Delimiter::Bracket)?, rest)),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Private,
    Restricted,
    Public,
}

/// An item's visibility, and its tokens from its keyword on.
pub fn head(mut item: &[TokenTree]) -> (Visibility, &[TokenTree]) {
    while let Some((_, rest)) = attribute(item) {
        item = rest;
    }
    match item {
        [word, scope, rest @ ..]
            if is(word, "pub") && inside(scope, Delimiter::Parenthesis).is_some() =>
        {
            (Visibility::Restricted, rest)
        }
        [word, rest @ ..] if is(word, "pub") => (Visibility::Public, rest),
        _ => (Visibility::Private, item),
    }
}

/// The length of the item that starts `tokens`; none if they start something else, such as a field.
fn item_length(tokens: &[TokenTree]) -> Option<usize> {
    const ENDED_BY_SEMICOLON: [&str; 4] = ["const", "static", "type", "use"];
    const ENDED_BY_EITHER: [&str; 7] =
        ["enum", "fn", "impl", "macro_rules", "mod", "struct", "trait"];
    let rest = head(tokens).1;
    let is_function = rest.iter().take(3).any(|token| is(token, "fn"));
    let starts =
        |words: &[&str]| rest.first().is_some_and(|first| words.iter().any(|w| is(first, w)));
    let has_body = is_function || starts(&ENDED_BY_EITHER);
    if !has_body && !starts(&ENDED_BY_SEMICOLON) {
        return None;
    }
    let is_end = |token| is(token, ";") || has_body && inside(token, Delimiter::Brace).is_some();
    let end = rest.iter().position(is_end)?;
    Some(tokens.len() - rest.len() + end + 1)
}

/// A file's items. What is not known for one, such as a macro's call, runs to its end.
pub fn split(mut tokens: &[TokenTree]) -> Vec<Vec<TokenTree>> {
    let mut items = Vec::new();
    while !tokens.is_empty() {
        let is_end = |token| is(token, ";") || inside(token, Delimiter::Brace).is_some();
        let length = item_length(tokens).or_else(|| Some(tokens.iter().position(is_end)? + 1));
        let (item, rest) = tokens.split_at(length.unwrap_or(tokens.len()));
        items.push(item.to_vec());
        tokens = rest;
    }
    items
}

/// The name in `mod name;`.
pub fn declared_module(item: &[TokenTree]) -> Option<String> {
    match head(item).1 {
        [word, name, end] if is(word, "mod") && is(end, ";") => Some(name.to_string()),
        _ => None,
    }
}

pub fn is_use(item: &[TokenTree]) -> bool {
    head(item).1.first().is_some_and(|word| is(word, "use"))
}

/// A `cfg` predicate with `any()`, which is false, for each condition that no judge sets and that
/// rustc might warn of: tests, features and this project's own flags.
fn settle(predicate: &[TokenTree]) -> Vec<TokenTree> {
    let is_ours =
        |name: &str| ["test", "doctest", "feature"].contains(&name) || name.starts_with("sprague_");
    let conditions = predicate.split(|token| is(token, ",")).map(|condition| match condition {
        [name, ..] if is_ours(&name.to_string()) => lex("any()"),
        _ => condition.iter().map(|token| map_inside(token, settle)).collect(),
    });
    Vec::from_iter(conditions).join(&lex(",")[..])
}

/// Whether a settled predicate is false on every judge.
fn is_false(predicate: &[TokenTree]) -> bool {
    let [name, list] = predicate else { return false };
    let list = inside(list, Delimiter::Parenthesis).unwrap_or_default();
    let mut terms = list.split(|token| is(token, ",")).filter(|term| !term.is_empty());
    is(name, "any") && terms.all(is_false) || is(name, "all") && terms.any(is_false)
}

/// Drops docs, and the items that a judge would not compile.
pub fn strip(mut tokens: &[TokenTree]) -> Vec<TokenTree> {
    let mut kept = Vec::new();
    // Where the attributes of the next item start in `kept`.
    let mut start = 0;
    while let [first, others @ ..] = tokens {
        let Some((body, rest)) = attribute(tokens) else {
            kept.push(map_inside(first, strip));
            tokens = others;
            start = kept.len();
            continue;
        };
        let whole = &tokens[..tokens.len() - rest.len()];
        tokens = rest;
        match &body[..] {
            [name, ..] if is(name, "doc") => {}
            [name, list] if is(name, "cfg") => {
                let predicate = settle(&inside(list, Delimiter::Parenthesis).unwrap_or_default());
                if is_false(&predicate)
                    && let Some(length) = item_length(rest)
                {
                    kept.truncate(start);
                    tokens = &rest[length..];
                } else {
                    let body = vec![name.clone(), group(Delimiter::Parenthesis, predicate)];
                    kept.extend_from_slice(&whole[..whole.len() - 1]);
                    kept.push(group(Delimiter::Bracket, body));
                }
            }
            _ => kept.extend_from_slice(whole),
        }
    }
    kept
}

/// What follows `crate::`, if `tokens` start with that.
fn after_crate(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    match tokens {
        [word, a, b, rest @ ..] if is(word, "crate") && is(a, ":") && is(b, ":") => Some(rest),
        _ => None,
    }
}

/// The paths that start `tokens`, of which there are several in `a::{b, c}`. Each comes after the
/// name that a `use` would give it.
fn read_paths(mut prefix: Path, mut tokens: &[TokenTree]) -> Vec<(String, Path)> {
    while let [TokenTree::Ident(name), rest @ ..] = tokens {
        if name != "self" {
            prefix.push(name.to_string());
        }
        tokens = match rest {
            [a, b, rest @ ..] if is(a, ":") && is(b, ":") => rest,
            [word, alias, ..] if is(word, "as") => return vec![(alias.to_string(), prefix)],
            _ => &[],
        };
    }
    let Some(list) = tokens.first().and_then(|list| inside(list, Delimiter::Brace)) else {
        return vec![(prefix.last().cloned().unwrap_or_default(), prefix)];
    };
    let trees = list.split(|token| is(token, ",")).filter(|tree| !tree.is_empty());
    trees.flat_map(|tree| read_paths(prefix.clone(), tree)).collect()
}

/// The names that a `use crate::...` gives, with their paths. Any other item has none.
pub fn imports(item: &[TokenTree]) -> Vec<(String, Path)> {
    if !is_use(item) {
        return Vec::new();
    }
    match after_crate(&head(item).1[1..]) {
        Some(tree) => read_paths(Path::new(), tree),
        None => Vec::new(),
    }
}

/// Every path from `crate::`.
pub fn crate_paths(tokens: &[TokenTree]) -> Vec<Path> {
    let mut paths = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if let Some(rest) = after_crate(&tokens[at..]) {
            paths.extend(read_paths(Path::new(), rest).into_iter().map(|(_, path)| path));
        } else if let TokenTree::Group(group) = token {
            paths.extend(crate_paths(&Vec::from_iter(group.stream())));
        }
    }
    paths
}

/// The path that starts at each word, and each name that a format string might capture.
pub fn possible_paths(tokens: &[TokenTree]) -> Vec<Path> {
    let mut paths = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Ident(_) => {
                let read = read_paths(Path::new(), &tokens[at..]);
                paths.extend(read.into_iter().map(|(_, path)| path));
            }
            TokenTree::Group(group) => {
                paths.extend(possible_paths(&Vec::from_iter(group.stream())))
            }
            TokenTree::Literal(literal) => {
                for field in literal.to_string().split('{').skip(1) {
                    let name = field.chars().take_while(|&c| c != '}' && c != ':');
                    paths.push(vec![name.collect()]);
                }
            }
            TokenTree::Punct(_) => {}
        }
    }
    paths
}

/// Turns `crate::` into `crate::sprague::`.
pub fn relocate(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let moved = (0..tokens.len()).flat_map(|at| match after_crate(&tokens[at..]) {
        Some(_) => lex("crate::sprague"),
        None => vec![map_inside(&tokens[at], relocate)],
    });
    moved.collect()
}

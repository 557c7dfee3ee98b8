//! The library's tree of modules, and which of them a bundle needs.
//!
//! A module needs what its `crate::` paths name, and its private children, which may hold its
//! methods. The modules above it are only shells, unless it is one of those children.
//!
//! A child module named `game` implements the traits of the top-level module `game`. It comes only
//! when that one is asked for, since the traits bring every search with them.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::bundle::items::{self, Path, Visibility};
use crate::bundle::unreadable;
use crate::failure::{Failure, Result};

/// Gives the text of a file in `src`.
pub type Files = fn(&str) -> Option<&'static str>;

struct Module {
    items: Vec<Vec<TokenTree>>,
    /// That of its declaration, or less if a module above it has less.
    visibility: Visibility,
    is_private_child: bool,
}

pub struct Library {
    modules: BTreeMap<Path, Module>,
    /// The public modules that are behind a feature.
    optional: Vec<Path>,
}

fn child(parent: &[String], name: String) -> Path {
    [parent, &[name]].concat()
}

/// The name of the module of traits, and of each child module that implements them.
const GAME: &str = "game";

/// Whether a module is, or lies in, a child module named `game`.
fn implements_traits(module: &[String]) -> bool {
    module.iter().skip(1).any(|name| name == GAME)
}

impl Library {
    pub fn read(files: Files) -> Result<Self> {
        let (mut modules, mut optional) = (BTreeMap::new(), Vec::new());
        let mut unread = vec![(Path::new(), Visibility::Public, false)];
        while let Some((path, visibility, is_private_child)) = unread.pop() {
            let stem = if path.is_empty() { "lib".into() } else { path.join("/") };
            let text = files(&format!("{stem}.rs")).or_else(|| files(&format!("{stem}/mod.rs")));
            let stream = text.and_then(|text| text.parse::<TokenStream>().ok());
            let tokens = Vec::from_iter(stream.ok_or_else(|| unreadable(&stem))?);
            let kept = items::split(&items::strip(&tokens));
            for item in items::split(&tokens) {
                let Some(name) = items::declared_module(&item) else { continue };
                let own = items::head(&item).0;
                if !items::strip(&item).is_empty() {
                    let seen = if own == Visibility::Public { visibility } else { own };
                    let is_private = own == Visibility::Private && !path.is_empty();
                    unread.push((child(&path, name), seen, is_private));
                } else if own == Visibility::Public {
                    optional.push(child(&path, name));
                }
            }
            modules.insert(path, Module { items: kept, visibility, is_private_child });
        }
        Ok(Library { modules, optional })
    }

    fn public(&self) -> impl Iterator<Item = &Path> {
        let public = self.modules.iter().filter(|each| each.1.visibility == Visibility::Public);
        public.map(|each| each.0).filter(|path| !path.is_empty())
    }

    fn public_from<'a>(&'a self, top: &'a Path) -> impl Iterator<Item = &'a Path> {
        self.public().filter(move |path| path.starts_with(top))
    }

    /// The name and path of each public module that has none inside it.
    pub fn games(&self) -> impl Iterator<Item = (&str, &Path)> {
        let leaves = self.public().filter(|path| self.public_from(path).count() == 1);
        leaves.filter_map(|path| Some((path.last()?.as_str(), path)))
    }

    /// The module that a user means, by its name or path, and the public modules in it.
    pub fn find(&self, name: &str) -> Result<Vec<Path>> {
        let spelt = name.to_lowercase().replace('-', "_");
        let end =
            Vec::from_iter(spelt.trim_start_matches("sprague::").split("::").map(String::from));
        if let Some(path) = self.public().find(|path| path.ends_with(&end)) {
            return Ok(self.public_from(path).cloned().collect());
        }
        let (name, games) = (name.escape_debug(), Vec::from_iter(self.games().map(|game| game.0)));
        let cause = match self.optional.iter().any(|path| path.ends_with(&end)) {
            true => format!("the module `{name}` needs other crates, so it cannot be bundled"),
            false => format!("there is no module `{name}`"),
        };
        Err(Failure::usage(format!("{cause}; the modules are {}", games.join(", "))))
    }

    /// The module that holds what `path` names, through any re-export.
    fn owner(&self, path: &[String]) -> Path {
        let depth = (0..=path.len()).rfind(|&depth| self.modules.contains_key(&path[..depth]));
        let (module, rest) = path.split_at(depth.unwrap_or(0));
        let uses = self.modules[module].items.iter().filter(|item| items::is_use(item));
        let mut sources = uses.flat_map(|item| items::crate_paths(item));
        let source = sources.find(|source| source.last() == rest.first() && source != path);
        source.map_or_else(|| module.to_vec(), |source| self.owner(&source))
    }

    fn needs(&self, path: &Path) -> Vec<Path> {
        let module = &self.modules[path];
        let named = module.items.iter().flat_map(|item| items::crate_paths(item));
        let declared = module.items.iter().filter_map(|item| items::declared_module(item));
        let children = declared.map(|name| child(path, name));
        let parent = path.split_last().filter(|_| module.is_private_child);
        (named.map(|name| self.owner(&name)))
            .chain(children.filter(|child| self.modules[child].is_private_child))
            .chain(parent.map(|(_, parent)| parent.to_vec()))
            .collect()
    }

    /// The crate's root, cut down to `wanted` and what they need, with its modules inline.
    pub fn extract(&self, mut wanted: Vec<Path>) -> Vec<TokenTree> {
        let with_traits = wanted.iter().any(|path| path == &[GAME]);
        let mut needed = BTreeSet::new();
        while let Some(path) = wanted.pop() {
            if implements_traits(&path) && !with_traits {
                continue;
            }
            if !needed.contains(&path) {
                wanted.extend(self.needs(&path));
                needed.insert(path);
            }
        }
        items::relocate(&self.inline(&[], &needed))
    }

    fn inline(&self, path: &[String], needed: &BTreeSet<Path>) -> Vec<TokenTree> {
        let mut tokens = Vec::new();
        for item in &self.modules[path].items {
            let paths = items::crate_paths(item);
            let is_library_use = items::is_use(item) && !paths.is_empty();
            let is_kept = if is_library_use {
                paths.iter().all(|path| needed.contains(&self.owner(path)))
            } else {
                needed.contains(path)
            };
            match items::declared_module(item).map(|name| child(path, name)) {
                Some(child) if needed.iter().any(|path| path.starts_with(&child)) => {
                    tokens.extend_from_slice(&item[..item.len() - 1]);
                    tokens.push(items::group(Delimiter::Brace, self.inline(&child, needed)));
                }
                None if is_kept => tokens.extend_from_slice(item),
                _ => {}
            }
        }
        tokens
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::print::compact;

    fn files(name: &str) -> Option<&'static str> {
        Some(match name {
            "lib.rs" => {
                "//! Docs.\nmod word; mod spare; pub mod a; pub mod b; pub mod c; pub mod game;
                #[cfg(feature = \"big\")] pub mod big;
                pub use crate::word::Word; pub use crate::spare::Spare;"
            }
            "word.rs" => "pub struct Word;",
            "spare.rs" => "pub struct Spare;",
            "a/mod.rs" => "pub mod inner; pub mod other;",
            "a/other.rs" => "pub fn other() {}",
            "a/inner.rs" => {
                r#"mod methods; #[allow(unused)] #[cfg(all(test, unix))] mod tests;
                /// Not [`crate::b`].
                pub fn f() -> (crate::Word, &'static str) { (crate::Word, "crate::b // kept") }
                enum E { #[cfg(feature = "big")] Big, #[cfg(not(sprague_portable))] Small }"#
            }
            "a/inner/methods.rs" => "#[cfg(test)] const fn t() {} const N: bool = 1 < -1 & &1;",
            "b.rs" => "use crate::{a::{other::{self}}, Spare};",
            "c/mod.rs" => "mod game; pub use crate::c::game::Extra; pub struct Own;",
            "c/game/mod.rs" => "mod inner; pub struct Extra; impl crate::game::Game for Extra {}",
            "c/game/inner.rs" => "struct Inner;",
            "game.rs" => "pub trait Game {}",
            _ => return None,
        })
    }

    fn bundle(names: &str) -> String {
        let library = Library::read(files).ok().unwrap();
        let wanted = names.split(' ').flat_map(|name| library.find(name).ok().unwrap());
        compact(library.extract(wanted.collect())).replace('\n', "")
    }

    #[test]
    fn a_module_brings_what_its_code_names_and_no_more() {
        let inner = concat!(
            "mod word{pub struct Word;}pub mod a{pub mod inner{",
            "mod methods{const N:bool=1< -1& &1;}",
            r#"pub fn f()->(crate::sprague::Word,&'static str)"#,
            r#"{(crate::sprague::Word,"crate::b // kept")}"#,
            "enum E{#[cfg(any())]Big,#[cfg(not(any()))]Small}}}",
            "pub use crate::sprague::word::Word;"
        );
        assert_eq!(bundle("inner"), inner);
        let b = bundle("b");
        assert!(b.contains("fn other") && b.contains("struct Spare") && !b.contains("Word"), "{b}");
    }

    #[test]
    fn a_child_named_game_comes_only_with_the_traits() {
        assert_eq!(bundle("c"), "pub mod c{pub struct Own;}");
        assert_eq!(bundle("game"), "pub mod game{pub trait Game{}}");
        let both = bundle("c game");
        for wanted in ["struct Extra", "struct Inner", "c::game::Extra;", "trait Game"] {
            assert!(both.contains(wanted), "{both} lacks {wanted}");
        }
    }
}

//! The items that some functions reach.
//!
//! There is no type checker here, so the search errs towards keeping. It starts from the functions
//! and keeps, until nothing changes:
//!
//! 1. whatever a word in a kept item could name, with the imports and modules that lead to it;
//! 2. each `impl` whose trait and types are kept, since a method's call does not name its `impl`;
//! 3. in a module with kept code, the opaque items and the imports of traits, for the same reason;
//! 4. each re-export of a kept item, so that it has the same paths as in the library.

use std::collections::{BTreeMap, BTreeSet};

use crate::bundle::entries::{Entry, Kind};
use crate::bundle::items::{self, Path, Visibility};

/// A module, and the index of one of its entries.
pub type Place = (Path, usize);

/// Each module's entries.
pub struct Index(pub BTreeMap<Path, Vec<Entry>>);

impl Index {
    pub fn entry(&self, (module, index): &Place) -> &Entry {
        &self.0[module][*index]
    }

    /// The entries that `path` passes through, when it is written in `module`.
    fn trail(&self, module: &[String], path: &[String]) -> Vec<Place> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        if first == "crate" {
            return self.trail(&[], rest);
        }
        let Some(entries) = self.0.get(module) else { return Vec::new() };
        let mut named = Vec::from_iter(entries.iter().enumerate());
        named.retain(|(_, entry)| entry.name.as_ref() == Some(first));
        // A module and a function may share a name, and only the module can have a path below it.
        if !rest.is_empty() && named.iter().any(|(_, entry)| entry.kind == Kind::Module) {
            named.retain(|(_, entry)| entry.kind == Kind::Module);
        }
        let mut trail = Vec::new();
        for (index, entry) in named {
            trail.push((module.to_vec(), index));
            match &entry.kind {
                Kind::Module => trail.extend(self.trail(&[module, &path[..1]].concat(), rest)),
                Kind::Import(source) => trail.extend(self.trail(&[], &[source, rest].concat())),
                _ => {}
            }
        }
        trail
    }

    /// Where `path` is defined, when it is written in `module`. A module has no definition.
    pub fn definition(&self, module: &[String], path: &[String]) -> Option<Place> {
        let is_definition = |place: &Place| {
            matches!(self.entry(place).kind, Kind::Function | Kind::Trait | Kind::Definition)
        };
        self.trail(module, path).into_iter().find(is_definition)
    }

    /// The entries that a bundle of `functions` needs.
    pub fn reach(&self, functions: Vec<Place>) -> BTreeSet<Place> {
        let mut kept = BTreeSet::new();
        let mut pending = functions;
        while !pending.is_empty() {
            while let Some(place) = pending.pop() {
                if kept.insert(place.clone()) {
                    pending.extend(self.named_by(&place));
                }
            }
            for (module, entries) in &self.0 {
                for index in 0..entries.len() {
                    let place = (module.clone(), index);
                    if !kept.contains(&place) && self.is_implied(&place, &kept) {
                        pending.push(place);
                    }
                }
            }
        }
        kept
    }

    /// The declarations of the modules around an entry, and all that its words could name.
    fn named_by(&self, place: &Place) -> Vec<Place> {
        let module = &place.0;
        let entry = self.entry(place);
        let mut named = self.trail(&[], module);
        match &entry.kind {
            Kind::Module => {}
            Kind::Import(source) => named.extend(self.trail(&[], source)),
            _ => {
                for path in items::possible_paths(&entry.tokens) {
                    named.extend(self.trail(module, &path));
                }
            }
        }
        named
    }

    /// Whether the `kept` entries need this one, though none of them names it.
    fn is_implied(&self, place: &Place, kept: &BTreeSet<Place>) -> bool {
        let module = &place.0;
        let entry = self.entry(place);
        match &entry.kind {
            Kind::Impl => {
                let header = items::possible_paths(&entry.tokens[..entry.tokens.len() - 1]);
                let named = header.iter().filter_map(|path| self.definition(module, path));
                let named = Vec::from_iter(named);
                !named.is_empty() && named.iter().all(|place| kept.contains(place))
            }
            Kind::Opaque => self.has_code(module, kept),
            Kind::Import(source) => {
                let Some(definition) = self.definition(&[], source) else { return false };
                if entry.visibility == Visibility::Public {
                    let is_open = self.trail(&[], module).iter().all(|place| kept.contains(place));
                    is_open && kept.contains(&definition)
                } else {
                    self.entry(&definition).kind == Kind::Trait && self.has_code(module, kept)
                }
            }
            _ => false,
        }
    }

    /// Whether more is kept of a module than its child modules and imports.
    fn has_code(&self, module: &Path, kept: &BTreeSet<Place>) -> bool {
        let mut own = kept.iter().filter(|place| place.0 == *module);
        own.any(|place| !matches!(self.entry(place).kind, Kind::Module | Kind::Import(_)))
    }
}

//! Numbers vertex names in the order that they first appear.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

#[derive(Clone, Default)]
pub(crate) struct Names {
    text: String,
    /// Where each name ends in `text`.
    ends: Vec<usize>,
    /// Names that are plain numbers below `bound` index this table, and skip the hashing.
    numbered: Vec<u32>,
    bound: usize,
    others: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

const ABSENT: u32 = u32::MAX;
/// A number with this many digits fits in a `usize` on every target.
const MOST_DIGITS: usize = 9;

impl Names {
    pub(crate) fn new(bound: usize) -> Self {
        Names { bound, ..Names::default() }
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn get(&self, vertex: u32) -> &str {
        let start = vertex.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start..self.ends[vertex as usize]]
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len() as u32).map(|vertex| self.get(vertex))
    }

    /// `01` is a name of its own, not the number 1.
    fn number(&self, name: &str) -> Option<usize> {
        if !matches!(name.as_bytes(), [b'0'] | [b'1'..=b'9', ..]) || name.len() > MOST_DIGITS {
            return None;
        }
        let mut number = 0;
        for byte in name.bytes() {
            if !byte.is_ascii_digit() {
                return None;
            }
            number = number * 10 + usize::from(byte - b'0');
        }
        if number < self.bound { Some(number) } else { None }
    }

    pub(crate) fn find(&self, name: &str) -> Option<u32> {
        match self.number(name) {
            Some(number) => self.numbered.get(number).copied().filter(|&vertex| vertex != ABSENT),
            None => self.others.find(self.hasher.hash_one(name), |&v| self.get(v) == name).copied(),
        }
    }

    pub(crate) fn intern(&mut self, name: &str) -> u32 {
        if let Some(vertex) = self.find(name) {
            return vertex;
        }
        let vertex = self.len() as u32;
        self.text.push_str(name);
        self.ends.push(self.text.len());
        if let Some(number) = self.number(name) {
            self.numbered.resize(self.numbered.len().max(number + 1), ABSENT);
            self.numbered[number] = vertex;
        } else {
            let mut others = std::mem::take(&mut self.others);
            let hash = |&vertex: &u32| self.hasher.hash_one(self.get(vertex));
            others.insert_unique(hash(&vertex), vertex, hash);
            self.others = others;
        }
        vertex
    }
}

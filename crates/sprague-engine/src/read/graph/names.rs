//! Numbers vertex names in the order that they first appear.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

pub(crate) struct Names {
    text: String,
    /// Where each name starts in `text`, and where the last ends.
    starts: Vec<usize>,
    /// Names that are plain numbers below `bound` index this table, and skip the hashing.
    numbered: Vec<u32>,
    bound: usize,
    others: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

const ABSENT: u32 = u32::MAX;

impl Names {
    pub(crate) fn new(bound: usize) -> Self {
        let (text, numbered, others, hasher) = Default::default();
        Names { text, starts: vec![0], numbered, bound, others, hasher }
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub(crate) fn get(&self, vertex: u32) -> &str {
        &self.text[self.starts[vertex as usize]..self.starts[vertex as usize + 1]]
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        self.starts.windows(2).map(|ends| &self.text[ends[0]..ends[1]])
    }

    /// `01` is a name of its own, not the number 1.
    fn number(&self, name: &str) -> Option<usize> {
        if !matches!(name.as_bytes(), [b'0'] | [b'1'..=b'9', ..]) || name.len() > 9 {
            return None;
        }
        let digit =
            |sum, byte: u8| byte.is_ascii_digit().then(|| sum * 10 + usize::from(byte - b'0'));
        name.bytes().try_fold(0, digit).filter(|&number| number < self.bound)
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
        self.starts.push(self.text.len());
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

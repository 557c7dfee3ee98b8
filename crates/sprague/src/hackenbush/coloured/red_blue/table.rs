//! The bounds that are proved of each position, by its key.

use std::hash::BuildHasher;
use std::ops::{Index, IndexMut};

use hashbrown::HashTable;

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::hackenbush::coloured::red_blue::fixed::Fixed;
use crate::hackenbush::coloured::red_blue::position::Position;
use crate::hackenbush::coloured::skeletons::table_peak_bytes;
use crate::hash::Fold;

pub(super) struct Entry {
    /// What each side is sure of, as it sees it.
    pub(super) lower: BySide<Fixed>,
    /// Whether that includes the side's bound by pairing.
    pub(super) is_paired: BySide<bool>,
    /// Where its key is in [`Table::keys`].
    key_start: usize,
    key_length: u16,
    /// It is kept so that the table can grow without reading the keys.
    hash: u32,
}

#[derive(Clone, Copy)]
pub(super) struct EntryId(u32);

#[derive(Default)]
pub(super) struct Table {
    entries: Vec<Entry>,
    keys: Vec<u8>,
    /// The key that is being looked up.
    key: Vec<u8>,
    index: HashTable<EntryId>,
    hasher: Fold,
}

/// The index reads both the high bits of a hash and its low bits.
#[inline]
fn widened(hash: u32) -> u64 {
    u64::from(hash) << u32::BITS | u64::from(hash)
}

impl Table {
    pub(super) fn count(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + self.keys.len() + table_peak_bytes(&self.index)
    }

    /// The position's entry, which is added if it is new.
    pub(super) fn intern(&mut self, position: &Position) -> Result<EntryId, Exhausted> {
        position.write_key(&mut self.key);
        let hash = self.hasher.hash_one(&self.key) as u32;
        let has_key = |&id: &EntryId| {
            let entry = &self[id];
            entry.hash == hash
                && self.keys[entry.key_start..][..usize::from(entry.key_length)] == self.key
        };
        if let Some(&known) = self.index.find(widened(hash), has_key) {
            return Ok(known);
        }
        let id = EntryId(u32::try_from(self.entries.len()).map_err(|_| Exhausted::TooManyEntries)?);
        self.entries.push(Entry {
            lower: BySide::from_fn(|_| -Fixed::LIMIT),
            is_paired: BySide::default(),
            key_start: self.keys.len(),
            key_length: self.key.len() as u16,
            hash,
        });
        self.keys.extend(&self.key);
        let rehash = |&EntryId(at): &EntryId| widened(self.entries[at as usize].hash);
        self.index.insert_unique(widened(hash), id, rehash);
        Ok(id)
    }
}

impl Index<EntryId> for Table {
    type Output = Entry;

    #[inline]
    fn index(&self, EntryId(at): EntryId) -> &Entry {
        &self.entries[at as usize]
    }
}

impl IndexMut<EntryId> for Table {
    #[inline]
    fn index_mut(&mut self, EntryId(at): EntryId) -> &mut Entry {
        &mut self.entries[at as usize]
    }
}

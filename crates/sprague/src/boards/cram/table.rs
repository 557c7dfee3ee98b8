//! What is known about each region, in a table that two threads can share.
//!
//! An entry is the set of values that its region does not have. Such a set only grows, and an entry
//! is never moved or dropped during a search, so threads need no locks and can read nothing false.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use crate::budget::{Budget, Exhausted};

const SLOTS: usize = 5;
const FIRST_BUCKETS: usize = 1 << 6;

/// The values of 56 cells or fewer, since a value is at most the length of a play.
const VALUES: u32 = (1 << 29) - 1;
const BUSY: u32 = 1 << 31;

/// The values that a region may still have, as bits.
#[derive(Clone, Copy)]
pub(super) struct Possible(u32);

impl Possible {
    pub(super) const ANY: Self = Possible(VALUES);
    pub(super) const ZERO: Self = Possible(1);

    /// Whether the region has `value`, if that is known.
    pub(super) fn is(self, value: u32) -> Option<bool> {
        match self.0.checked_shr(value).unwrap_or(0) & 1 {
            0 => Some(false),
            _ => self.exact().map(|_| true),
        }
    }

    pub(super) fn exact(self) -> Option<u32> {
        self.0.is_power_of_two().then(|| self.least())
    }

    pub(super) fn least(self) -> u32 {
        self.0.trailing_zeros()
    }
}

#[derive(Default)]
pub(super) struct Entry(AtomicU32);

impl Entry {
    pub(super) fn possible(&self) -> Possible {
        Possible(!self.0.load(Relaxed) & VALUES)
    }

    /// Rules out the values that are bits of `values`.
    pub(super) fn exclude(&self, values: u32) {
        self.0.fetch_or(values & VALUES, Relaxed);
    }

    /// Whether a thread is searching the region. This is only a hint.
    pub(super) fn is_busy(&self) -> bool {
        self.0.load(Relaxed) & BUSY != 0
    }

    pub(super) fn set_busy(&self, is_busy: bool) {
        if is_busy {
            self.0.fetch_or(BUSY, Relaxed);
        } else {
            self.0.fetch_and(!BUSY, Relaxed);
        }
    }
}

/// One cache line. The key 0 marks a free slot.
#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    keys: [AtomicU64; SLOTS],
    entries: [Entry; SLOTS],
}

#[derive(Default)]
pub(super) struct Table {
    buckets: Vec<Bucket>,
    /// How many entries there are. The searches count their own, and add them here.
    pub(super) len: usize,
}

impl Table {
    /// How many more entries it takes before it must grow. That leaves free slots, so probes end.
    pub(super) fn room(&self) -> usize {
        (self.buckets.len() * SLOTS * 3 / 4).saturating_sub(self.len)
    }

    /// The bucket in which the probe for a key starts. The order of keys is the same at every size.
    fn home(&self, key: u64) -> usize {
        let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }

    fn after(&self, bucket: usize) -> usize {
        (bucket + 1) & (self.buckets.len() - 1)
    }

    /// Starts to read a key's bucket, so that the waits for several keys overlap.
    pub(super) fn touch(&self, key: u64) {
        self.buckets[self.home(key)].keys[0].load(Relaxed);
    }

    pub(super) fn get(&self, key: u64) -> Option<&Entry> {
        let mut at = self.home(key);
        loop {
            let Bucket { keys, entries } = &self.buckets[at];
            let keys = keys.each_ref().map(|key| key.load(Relaxed));
            if let Some(slot) = keys.iter().position(|&own| own == key) {
                return Some(&entries[slot]);
            }
            if keys[SLOTS - 1] == 0 {
                return None;
            }
            at = self.after(at);
        }
    }

    /// The entry for a key, and whether it is new. There must be room.
    pub(super) fn insert(&self, key: u64) -> (&Entry, bool) {
        let mut at = self.home(key);
        loop {
            let Bucket { keys, entries } = &self.buckets[at];
            for (slot, entry) in keys.iter().zip(entries) {
                let found = match slot.load(Relaxed) {
                    0 => slot.compare_exchange(0, key, Relaxed, Relaxed).unwrap_or_else(|own| own),
                    own => own,
                };
                if found == 0 || found == key {
                    return (entry, found == 0);
                }
            }
            at = self.after(at);
        }
    }

    /// Doubles the room.
    pub(super) fn grow(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let count = (2 * self.buckets.len()).max(FIRST_BUCKETS);
        budget.hold((count + self.buckets.len()).saturating_mul(size_of::<Bucket>()))?;
        let mut grown = Table { buckets: Vec::new(), len: self.len };
        grown.buckets.try_reserve_exact(count).map_err(|_| Exhausted::Memory)?;
        grown.buckets.resize_with(count, Bucket::default);
        for Bucket { keys, entries } in &mut self.buckets {
            budget.spend(SLOTS)?;
            for (key, Entry(excluded)) in keys.iter_mut().zip(entries) {
                if *key.get_mut() != 0 {
                    grown.put(*key.get_mut(), *excluded.get_mut());
                }
            }
        }
        *self = grown;
        Ok(())
    }

    /// Adds a new key while no search runs, which needs no atomic exchange.
    fn put(&mut self, key: u64, excluded: u32) {
        let mut at = self.home(key);
        loop {
            let Bucket { keys, entries } = &mut self.buckets[at];
            if let Some(slot) = keys.iter_mut().position(|key| *key.get_mut() == 0) {
                (keys[slot], entries[slot]) = (key.into(), Entry(excluded.into()));
                return;
            }
            at = self.after(at);
        }
    }
}

//! The slots where the chains of a [trunk](super::trunk) start and end.

use crate::hackenbush::forest::large::twigs::{select, Tally, FINISHED, ONE_CHILD, WORD, XOR};
use crate::hackenbush::forest::parent::{slot, Parent, GROUND};

/// One slot in this many is made a stop. It is prime, so that a regular layout is sampled fairly.
const SAMPLE: usize = 251;

/// The stops are numbered in the order of their slots, so the ground is stop 0.
pub(super) struct Stops {
    /// A bit for each slot. A walk reads these, which need far less cache than the tallies.
    words: Vec<u64>,
    /// The number of the first stop in each word.
    firsts: Vec<u32>,
    pub(super) count: usize,
}

impl Stops {
    /// The stops of the trunk that peeling the twigs has left.
    pub(super) fn of_trunk(tallies: &[Tally]) -> Self {
        let is_stop = |tally: Tally| tally < FINISHED && tally & !XOR != ONE_CHILD;
        let words = tallies.as_chunks().0.iter().map(|word| select(word, is_stop));
        let in_trunk = (0..tallies.len()).step_by(SAMPLE).filter(|&slot| tallies[slot] < FINISHED);
        Stops::new(words.collect(), in_trunk)
    }

    /// The stops of a forest that is all trunk, because it is only long stalks. That takes a bit for
    /// each edge and no tallies. Any other list gives `None`, and a shuffled one gives it early.
    pub(super) fn of_stalks(parents: &[impl Parent]) -> Option<Self> {
        let slots = parents.len() + 1;
        // Each slot is a stop until an edge is seen to stand on it.
        let mut words = vec![u64::MAX; slots / WORD];
        words.push((1 << (slots % WORD)) - 1);
        // Each stalk costs a chain, so many short ones would take too much memory.
        let mut spare_stalks = slots / WORD;
        for &parent in parents {
            let slot = slot(parent);
            if slot == GROUND {
                spare_stalks = spare_stalks.checked_sub(1)?;
                continue;
            }
            let word = words.get_mut(slot / WORD)?;
            let bit = 1 << (slot % WORD);
            if *word & bit == 0 {
                return None;
            }
            *word ^= bit;
        }
        Some(Stops::new(words, (0..slots).step_by(SAMPLE)))
    }

    fn new(mut words: Vec<u64>, sample: impl Iterator<Item = usize>) -> Self {
        for slot in sample {
            words[slot / WORD] |= 1 << (slot % WORD);
        }
        let mut firsts = Vec::with_capacity(words.len());
        let mut count = 0;
        for word in &words {
            firsts.push(count as u32);
            count += word.count_ones() as usize;
        }
        Stops { words, firsts, count }
    }

    /// Visits the stops' slots in order.
    pub(super) fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.words.iter().copied().enumerate() {
            while word != 0 {
                visit(index * WORD + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// The number of the stop in `slot`, if there is one.
    #[inline(always)]
    pub(super) fn number(&self, slot: usize) -> Option<usize> {
        let word = self.words[slot / WORD];
        let bit = 1 << (slot % WORD);
        if word & bit == 0 {
            return None;
        }
        Some((self.firsts[slot / WORD] + (word & (bit - 1)).count_ones()) as usize)
    }
}

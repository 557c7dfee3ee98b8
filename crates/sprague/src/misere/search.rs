//! The misère outcome of a sum of pieces and heaps, by memoised search on an explicit stack.

use crate::budget::{Budget, Exhausted};
use crate::hash::{peak_bytes, Map};
use crate::misere::heaps::Heaps;
use crate::misere::piece::{normalise, Entry, Id, Part, Table, OVERHEAD};

#[derive(Default)]
pub(super) struct Search {
    pub(super) table: Table,
    memo: Map<Box<[Id]>, bool>,
    /// The bytes of the memo's keys.
    keys: usize,
}

/// A sum under search, and the next of its options to try.
struct Frame {
    sum: Box<[Id]>,
    /// The first round only looks for an option already known to lose; the second searches.
    searching: bool,
    part: usize,
    option: usize,
}

/// How many of a heap's options the first round looks at.
const GLANCE: usize = 16;

fn bytes(sum: &[Id]) -> usize {
    size_of_val(sum) + OVERHEAD
}

impl Search {
    /// Whether the player to move wins the normalised `sum`.
    pub(super) fn wins(&mut self, sum: &[Id], budget: &mut Budget) -> Result<bool, Exhausted> {
        budget.spend(16 + sum.len())?;
        if let Some(wins) = self.known(sum) {
            return Ok(wins);
        }
        let frame = |sum: &[Id]| Frame { sum: sum.into(), searching: false, part: 0, option: 0 };
        let (mut stack, mut stacked) = (vec![frame(sum)], bytes(sum));
        let (mut option, mut wins) = (Vec::new(), false);
        while let Some(top) = stack.last_mut() {
            budget.spend(16 + top.sum.len())?;
            wins = self.option(top, &mut option, budget)?;
            // An option just searched is met here again, now in the memo.
            match wins.then(|| self.known(&option)) {
                None | Some(Some(false)) => {
                    let sum = std::mem::take(&mut top.sum);
                    stack.pop();
                    (stacked, self.keys) = (stacked - bytes(&sum), self.keys + bytes(&sum));
                    self.memo.insert(sum, wins);
                }
                Some(None) if top.searching => {
                    stacked += bytes(&option);
                    stack.push(frame(&option));
                }
                _ => {
                    top.option += 1;
                    continue;
                }
            }
            let frames = stacked + size_of_val(&stack[..]);
            self.table.beside = frames + self.keys + peak_bytes(&self.memo);
            self.table.check_memory(budget)?;
        }
        Ok(wins)
    }

    fn known(&self, sum: &[Id]) -> Option<bool> {
        let heaps = sum.iter().map(|&id| match *self.table.entry(id) {
            Entry::Heap(heap) => Some(heap),
            _ => None,
        });
        let heaps: Option<Heaps> = heaps.collect();
        heaps.map(Heaps::first_player_wins).or_else(|| self.memo.get(sum).copied())
    }

    /// Writes the frame's present option to `option`, or returns false when it has no more.
    fn option(
        &mut self,
        frame: &mut Frame,
        option: &mut Vec<Id>,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        loop {
            let Some(id) = self.mover(frame) else {
                if frame.searching {
                    return Ok(false);
                }
                (frame.searching, frame.part) = (true, 0);
                continue;
            };
            self.table.expand(id, budget)?;
            option.clear();
            match self.table.entry(id) {
                Entry::Expanded(options) if frame.option < options.len() => {
                    option.extend(&options[frame.option]);
                }
                // Smallest first: one size at most loses, and it is small beside small pieces.
                &Entry::Heap(heap)
                    if heap > frame.option as u128
                        && (frame.searching || frame.option < GLANCE) =>
                {
                    self.table.add(Part::Heap(frame.option as u128), option, budget)?;
                }
                _ => {
                    (frame.part, frame.option) = (frame.part + 1, 0);
                    continue;
                }
            }
            let at = frame.sum.partition_point(|&other| other < id);
            option.extend(frame.sum[..at].iter().chain(&frame.sum[at + 1..]));
            normalise(option);
            return Ok(true);
        }
    }

    /// The part that the frame moves in: the largest heap first, then each distinct other part.
    fn mover(&self, frame: &mut Frame) -> Option<Id> {
        let size = |&id: &Id| match *self.table.entry(id) {
            Entry::Heap(heap) => heap,
            _ => 0,
        };
        let largest = frame.sum.iter().copied().max_by_key(size)?;
        while frame.part > 0 {
            let id = *frame.sum.get(frame.part - 1)?;
            if id != largest && frame.sum.get(frame.part) != Some(&id) {
                return Some(id);
            }
            frame.part += 1;
        }
        Some(largest)
    }
}

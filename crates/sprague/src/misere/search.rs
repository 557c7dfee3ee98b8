//! The search for the misère outcome of a sum.
//!
//! # The idea
//!
//! In misère play no small number stands for a part in every sum, as its Grundy number does in
//! normal play. So the whole sum is searched: the player to move wins if there is no move, or if some
//! option is lost for the opponent. Three things keep that small. Every sum is put into one form, so
//! that the memo knows it however it was reached. A part that equals a Nim heap is replaced by that
//! heap. And a sum of nothing but heaps is answered by Bouton's rule, which ends the search long
//! before the game ends.
//!
//! # The source
//!
//! The misère mex rule, and the rules for adding a heap of 1, are in Berlekamp, Conway and Guy,
//! *Winning Ways*, chapter 13.
//!
//! # The words
//!
//! - A **part** is one of the independent things in a sum. It is a Nim heap or a piece.
//! - A **piece** is a connected position of any game, which is not known to equal a heap.
//! - A sum is **known** if it is all heaps, or is in the memo.
//! - A **glance** is a pass over a sum's options that looks them up, and searches none.
//!
//! # The steps
//!
//! 1. **Number** the parts (`table.rs`). A small piece is tested with the misère mex rule, and may
//!    become a heap. An odd heap becomes an even one and a heap of 1, and those cancel in pairs. The
//!    sorted numbers are the sum's key in the memo.
//! 2. **Glance** at the options. If one is known to be lost, the sum is won with no search.
//! 3. **Search** each option that is not known, from step 2. The sum is won at the first that is
//!    lost, and lost if there is none. The stack is explicit, because play can be very long.
//!
//! A sum with no move never reaches step 2. It has no parts, so Bouton's rule says that it is won.
//!
//! # Why a huge heap costs little
//!
//! Beside any game G, at most one size of heap makes a lost sum, since a larger heap can move to that
//! one. Each smaller size is then won by a move in G, unless G has none, and each option of G serves
//! for one size at most. So the losing size is at most one more than G's number of options. The search
//! therefore moves in the largest heap first, and tries its sizes from 0 up.

use crate::budget::{Budget, Exhausted};
use crate::hash::{peak_bytes, Map};
use crate::misere::heaps::Heaps;
use crate::misere::table::{normalise, Entry, Id, Table, OVERHEAD};

/// How many of a heap's options a glance looks at.
const GLANCED_SIZES: usize = 16;

/// What looking up a sum takes from the budget, besides a step for each part.
const STEPS_PER_SUM: usize = 16;

#[derive(Default)]
pub(super) struct Search {
    pub(super) table: Table,
    /// Whether the player to move wins each sum that has been searched.
    memo: Map<Box<[Id]>, bool>,
    key_bytes: usize,
}

/// A sum under search, and the next of its options to try.
struct Frame {
    sum: Box<[Id]>,
    is_glancing: bool,
    /// The part to move in: 0 for the largest heap, and otherwise one more than its place in `sum`.
    part: usize,
    /// The option's place in a piece's list, or the size that a heap is to take.
    option: usize,
}

impl Frame {
    fn new(sum: &[Id]) -> Self {
        Frame { sum: sum.into(), is_glancing: true, part: 0, option: 0 }
    }
}

fn bytes(sum: &[Id]) -> usize {
    size_of_val(sum) + OVERHEAD
}

impl Search {
    /// Whether the player to move wins the normalised `sum`.
    pub(super) fn wins(&mut self, sum: &[Id], budget: &mut Budget) -> Result<bool, Exhausted> {
        budget.spend(STEPS_PER_SUM + sum.len())?;
        if let Some(wins) = self.known(sum) {
            return Ok(wins);
        }
        let mut stack = vec![Frame::new(sum)];
        let mut stacked_bytes = bytes(sum);
        let mut option = Vec::new();
        // The first frame is the last to finish, so its outcome is the one that is left here.
        let mut wins = false;
        while let Some(top) = stack.last_mut() {
            budget.spend(STEPS_PER_SUM + top.sum.len())?;
            let has_option = self.write_option(top, &mut option, budget)?;
            let opponent_wins = if has_option { self.known(&option) } else { None };
            wins = opponent_wins == Some(false);
            if wins || !has_option {
                let sum = std::mem::take(&mut top.sum);
                stack.pop();
                stacked_bytes -= bytes(&sum);
                self.key_bytes += bytes(&sum);
                self.memo.insert(sum, wins);
            } else if opponent_wins.is_none() && !top.is_glancing {
                // The frame stays on this option, and will meet it again in the memo.
                stacked_bytes += bytes(&option);
                stack.push(Frame::new(&option));
            } else {
                top.option += 1;
                continue;
            }
            let frames = stacked_bytes + size_of_val(&stack[..]);
            self.table.beside = frames + self.key_bytes + peak_bytes(&self.memo);
            self.table.check_memory(budget)?;
        }
        Ok(wins)
    }

    /// Whether the player to move wins, if that takes no search.
    fn known(&self, sum: &[Id]) -> Option<bool> {
        let heaps: Option<Heaps> = sum.iter().map(|&id| self.table.heap(id)).collect();
        match heaps {
            Some(heaps) => Some(heaps.first_player_wins()),
            None => self.memo.get(sum).copied(),
        }
    }

    /// Writes the frame's present option to `option`, or returns false when it has no more. After
    /// the glance it starts again from the first option.
    fn write_option(
        &mut self,
        frame: &mut Frame,
        option: &mut Vec<Id>,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        loop {
            let Some(id) = self.moving_part(frame) else {
                if !frame.is_glancing {
                    return Ok(false);
                }
                frame.is_glancing = false;
                frame.part = 0;
                continue;
            };
            self.table.expand(id, budget)?;
            option.clear();
            let size = frame.option as u128;
            let ends_glance = frame.is_glancing && frame.option >= GLANCED_SIZES;
            match self.table.entry(id) {
                Entry::Expanded(options) if frame.option < options.len() => {
                    option.extend(&options[frame.option]);
                }
                &Entry::Heap(heap) if size < heap && !ends_glance => {
                    self.table.add_heap(size, option, budget)?;
                }
                _ => {
                    frame.part += 1;
                    frame.option = 0;
                    continue;
                }
            }
            // The other parts stay as they are.
            let at = frame.sum.partition_point(|&other| other < id);
            option.extend(frame.sum[..at].iter().chain(&frame.sum[at + 1..]));
            normalise(option);
            return Ok(true);
        }
    }

    /// The part that the frame moves in: the largest heap first, then each distinct other part.
    fn moving_part(&self, frame: &mut Frame) -> Option<Id> {
        let size = |&id: &Id| self.table.heap(id).unwrap_or(0);
        let largest = frame.sum.iter().copied().max_by_key(size)?;
        if frame.part == 0 {
            return Some(largest);
        }
        loop {
            let id = *frame.sum.get(frame.part - 1)?;
            let is_repeated = frame.sum.get(frame.part) == Some(&id);
            if id != largest && !is_repeated {
                return Some(id);
            }
            frame.part += 1;
        }
    }
}

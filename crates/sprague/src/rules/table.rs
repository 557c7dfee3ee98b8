//! The plain recurrence, for many values at once.
//!
//! A table needs most of its positions exactly, so pruning would only list their options again and
//! again. Here each position's options are listed once.

use std::hash::Hash;

use crate::budget::Budget;
use crate::hash::Map;
use crate::pruned::{Knowledge, Options, RulesError, Search, LOOKUP_COST};

/// A position that waits for the values of some of its options.
struct Frame<P> {
    position: P,
    /// The value of each option, without its parts in `unknown`.
    reached: Vec<u32>,
    /// Those parts, each with its option's place in `reached`. The next to solve is the last.
    unknown: Vec<(P, usize)>,
    /// The bytes of this frame and all below it.
    bytes: usize,
}

impl<P: Clone + Eq + Hash> Search<P> {
    /// The Grundy number of each position. It solves every position that play can reach from them,
    /// so it also finds any cycle.
    pub fn table<R: Options<P>>(
        &mut self,
        rules: &mut R,
        positions: &[P],
        budget: &mut Budget,
    ) -> Result<Vec<u64>, R::Error> {
        self.close_all();
        let mut values = Vec::with_capacity(positions.len());
        for position in positions {
            if self.known(position).exact().is_none() {
                self.solve_in_full(rules, position, budget)?;
            }
            values.push(self.known(position).least.into());
        }
        Ok(values)
    }

    fn solve_in_full<R: Options<P>>(
        &mut self,
        rules: &mut R,
        root: &P,
        budget: &mut Budget,
    ) -> Result<(), R::Error> {
        let mut stack = vec![self.list(rules, root.clone(), 0, budget)?];
        // The depth of each frame that has had another above it.
        let mut depths = Map::<P, usize>::with_hasher(*self.memo.hasher());
        while let Some(depth) = stack.len().checked_sub(1) {
            let frame = &mut stack[depth];
            let Some((part, option)) = frame.unknown.last() else {
                depths.remove(&frame.position);
                self.record::<R>(&frame.position, Knowledge::of_value(mex(&frame.reached)));
                stack.pop();
                continue;
            };
            if let Some(value) = self.known(part).exact() {
                frame.reached[*option] ^= value;
                frame.unknown.pop();
                continue;
            }
            let (part, below) = (part.clone(), frame.bytes);
            depths.insert(frame.position.clone(), depth);
            if let Some(&first) = depths.get(&part) {
                let cycle = stack.drain(first..).map(|frame| frame.position).collect();
                return Err(RulesError::Cycle(cycle).into());
            }
            stack.push(self.list(rules, part, below, budget)?);
        }
        Ok(())
    }

    fn list<R: Options<P>>(
        &self,
        rules: &mut R,
        position: P,
        below: usize,
        budget: &mut Budget,
    ) -> Result<Frame<P>, R::Error> {
        // A list that grows by doubling may be half empty.
        let mut bytes = below + 4 * size_of::<Frame<P>>() + 2 * R::owned_bytes(&position);
        let tables = self.bytes();
        let (mut reached, mut unknown) = (Vec::new(), Vec::new());
        for option in rules.of(&position) {
            let mut xor = 0;
            for part in option? {
                budget.spend(LOOKUP_COST).map_err(RulesError::from)?;
                if let Some(value) = self.known(&part).exact() {
                    xor ^= value;
                } else {
                    bytes += 2 * size_of::<(P, usize)>() + R::owned_bytes(&part);
                    budget.hold(tables + bytes).map_err(RulesError::from)?;
                    unknown.push((part, reached.len()));
                }
            }
            bytes += 2 * size_of::<u32>();
            budget.spend(1).and(budget.hold(tables + bytes)).map_err(RulesError::from)?;
            reached.push(xor);
        }
        unknown.reverse();
        Ok(Frame { position, reached, unknown, bytes })
    }
}

/// The least number that is not among `values`.
fn mex(values: &[u32]) -> u32 {
    let mut is_reached = vec![false; values.len()];
    for &value in values {
        if let Some(flag) = is_reached.get_mut(value as usize) {
            *flag = true;
        }
    }
    is_reached.iter().take_while(|&&flag| flag).count() as u32
}

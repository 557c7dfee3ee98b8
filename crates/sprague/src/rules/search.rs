//! The pruned search, on an explicit stack.
//!
//! It asks "is this position's value n?", which one option of value n refutes. Of an option that
//! falls into parts, all but the last are solved exactly, and the question passes to the last
//! (Lemoine and Viennot, "Nimbers are inevitable"). Refuted values are remembered, and options
//! already in the memo are used before any is searched (Beling and Rogalski, "On pruning search
//! trees of impartial games").

use std::hash::Hash;
use std::ops::Range;

use crate::budget::Budget;
use crate::hash::{peak_bytes, Map};
use crate::rules::knowledge::{Knowledge, State, WINDOW};
use crate::rules::RulesError;

/// A position that keeps being asked about is solved exactly, so pruning never costs more than
/// this many times the plain recurrence's listings.
const MOST_VISITS: u8 = 6;

/// An option whose value is `xor` and that of the parts in `Search::parts`.
#[derive(Clone)]
struct Pending {
    parts: Range<usize>,
    xor: u32,
}

struct Frame<P> {
    position: P,
    known: Knowledge,
    /// The value in question; none if the exact value is wanted.
    goal: Option<u32>,
    /// The value that an option is being sought for, and the next option to try.
    sought: u32,
    next: usize,
    /// Whether no option has the goal's value.
    is_goal_absent: bool,
    first_option: usize,
    first_part: usize,
}

pub(super) struct Search<P> {
    pub(super) memo: Map<P, Knowledge>,
    stack: Vec<Frame<P>>,
    options: Vec<Pending>,
    parts: Vec<P>,
}

impl<P: Clone + Eq + Hash> Search<P> {
    pub(super) fn new() -> Self {
        Search { memo: Map::default(), stack: Vec::new(), options: Vec::new(), parts: Vec::new() }
    }

    pub(super) fn known(&self, position: &P) -> Knowledge {
        self.memo.get(position).copied().unwrap_or_default()
    }

    /// Searches until it is known whether the value is `goal`, or without one, what it is.
    pub(super) fn settle<O: IntoIterator<Item: IntoIterator<Item = P>>>(
        &mut self,
        rules: &mut impl FnMut(&P) -> O,
        (position, goal): (&P, Option<u32>),
        budget: &mut Budget,
    ) -> Result<Knowledge, RulesError<P>> {
        // An earlier search may have been cut short, even by a panic in the rules.
        while self.close() {}
        let known = self.known(position);
        if known.exact().is_none() && goal.and_then(|goal| known.is(goal)).is_none() {
            self.open(rules, (position.clone(), goal), budget)?;
        }
        while !self.stack.is_empty() {
            match self.advance(budget)? {
                Some(question) => self.open(rules, question, budget)?,
                None => drop(self.close()),
            }
        }
        Ok(self.known(position))
    }

    fn open<O: IntoIterator<Item: IntoIterator<Item = P>>>(
        &mut self,
        rules: &mut impl FnMut(&P) -> O,
        (position, goal): (P, Option<u32>),
        budget: &mut Budget,
    ) -> Result<(), RulesError<P>> {
        self.check_memory(budget)?;
        let entry = self.memo.entry(position.clone()).or_default();
        entry.visits = entry.visits.saturating_add(1);
        let mut known = *entry;
        entry.state = State::Open;
        let goal = goal.filter(|&goal| goal - known.least < WINDOW && known.visits < MOST_VISITS);
        let (first_option, first_part, top) =
            (self.options.len(), self.parts.len(), self.stack.len());
        let (sought, next, is_goal_absent) = (u32::MAX, first_option, false);
        self.stack.push(Frame {
            position,
            known,
            goal,
            sought,
            next,
            is_goal_absent,
            first_option,
            first_part,
        });
        let mut far = Vec::new();
        for option in rules(&self.stack[top].position) {
            let (start, mut xor) = (self.parts.len(), 0);
            for part in option {
                budget.spend(16)?;
                match self.known(&part) {
                    Knowledge { state: State::Open, .. } => return Err(self.cycle(&part)),
                    Knowledge { state: State::Exact, least, .. } => xor ^= least,
                    _ => self.parts.push(part),
                }
                if self.parts.len() == self.parts.capacity() {
                    self.check_memory(budget)?;
                }
            }
            budget.spend(1)?;
            if self.parts.len() > start {
                self.options.push(Pending { parts: start..self.parts.len(), xor });
            } else if !known.rule_out(xor) {
                far.push(xor);
                budget.hold(2 * size_of_val(&far[..]))?;
            } else if goal.is_some_and(|goal| known.is(goal).is_some()) {
                break;
            }
        }
        far.sort_unstable();
        far.retain(|&value| !known.rule_out(value));
        self.options.extend(far.into_iter().map(|xor| Pending { parts: 0..0, xor }));
        self.stack[top].known = known;
        Ok(())
    }

    /// Works on the top position until it is settled, or another must be asked about.
    fn advance(&mut self, budget: &mut Budget) -> Result<Option<(P, Option<u32>)>, RulesError<P>> {
        let Some(frame) = self.stack.last_mut() else { return Ok(None) };
        loop {
            budget.spend(16)?;
            if frame.goal.is_some_and(|goal| frame.known.is(goal).is_some()) {
                return Ok(None);
            }
            let sought = frame.goal.filter(|_| !frame.is_goal_absent).unwrap_or(frame.known.least);
            if std::mem::replace(&mut frame.sought, sought) != sought {
                let is_known_absent = frame.is_goal_absent && frame.goal == Some(sought);
                frame.next = if is_known_absent { self.options.len() } else { frame.first_option };
            }
            let Some(option) = self.options.get_mut(frame.next) else {
                if sought == frame.known.least {
                    frame.known.state = State::Exact;
                    return Ok(None);
                }
                frame.is_goal_absent = true;
                continue;
            };
            let Some(part) = self.parts[option.parts.clone()].first() else {
                frame.known.rule_out(option.xor);
                frame.next += 1;
                continue;
            };
            let known = self.memo.get(part).copied().unwrap_or_default();
            let goal = (option.parts.len() == 1).then_some(sought ^ option.xor);
            if let Some(value) = known.exact() {
                (option.xor, option.parts.start) = (option.xor ^ value, option.parts.start + 1);
            } else if goal.is_some_and(|goal| known.is(goal).is_some()) {
                frame.next += 1;
            } else {
                return Ok(Some((part.clone(), goal)));
            }
        }
    }

    fn close(&mut self) -> bool {
        let Some(frame) = self.stack.pop() else { return false };
        self.options.truncate(frame.first_option);
        self.parts.truncate(frame.first_part);
        if let Some(known) = self.memo.get_mut(&frame.position) {
            *known = frame.known;
        }
        true
    }

    fn check_memory(&self, budget: &Budget) -> Result<(), RulesError<P>> {
        let lists = size_of_val(&self.stack[..])
            + 2 * size_of_val(&self.parts[..])
            + size_of_val(&self.options[..]);
        Ok(budget.hold(peak_bytes(&self.memo) + lists)?)
    }

    fn cycle(&self, again: &P) -> RulesError<P> {
        let path = self.stack.iter().map(|frame| &frame.position);
        RulesError::Cycle(path.skip_while(|&position| position != again).cloned().collect())
    }
}

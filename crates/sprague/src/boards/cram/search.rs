//! The search for the value of a Cram region, by one thread or two.
//!
//! It asks only whether a region has a given value `n`. That is so if no option has the value `n`,
//! and the region has no smaller value. Of the regions that a move leaves, the smaller ones are
//! valued in full, and that leaves one such question about the largest. This is the method of Lemoine
//! and Viennot, "Nimbers are inevitable".
//!
//! Two threads run the same search on one table. Where all options must be tried, each puts off
//! those that the other is busy with, as in Weill's ABDADA.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use crate::boards::cram::cells::{Cells, Regions};
use crate::boards::cram::table::{Entry, Possible, Table};
use crate::budget::{Budget, Exhausted};
use crate::game::Context;

/// The work of cutting out one option's regions and looking them up, in a budget's steps.
const STEPS_PER_OPTION: usize = 16;

/// A second thread is worth starting once a question has made this many entries.
const ENTRIES_BEFORE_HELP: usize = 1 << 11;

/// A smaller region is settled too soon for two threads to share it.
const LEAST_SHARED_CELLS: u32 = 18;

/// The table for one height of column.
#[derive(Default)]
struct Memo<const H: u32>(Table);

/// Why a round of the search ended without an answer.
pub(super) enum Halt {
    /// The table must grow, or the other thread has ended.
    RoundIsOver,
    Exhausted(Exhausted),
}

/// Puts `question` to the search, in rounds. The table grows between them, and since it keeps all
/// that was found, each round is soon where the last one ended.
pub(super) fn ask<const H: u32, T: Send>(
    context: &mut Context,
    question: impl Fn(&mut Search<H>) -> Result<T, Halt> + Sync,
) -> Result<T, Exhausted> {
    context.with_memo(|Memo(table): &mut Memo<H>, context| {
        let first_len = table.len;
        loop {
            if table.room() <= table.len / 16 + 2 {
                table.grow(context.budget())?;
            }
            let is_long = table.len - first_len >= ENTRIES_BEFORE_HELP;
            let has_helper = is_long && context.has_second_thread();
            let room = if is_long { table.room() } else { table.room().min(ENTRIES_BEFORE_HELP) };
            match round(table, room, has_helper, context.budget(), &question) {
                Ok(answer) => return Ok(answer),
                Err(Halt::Exhausted(limit)) => return Err(limit),
                Err(Halt::RoundIsOver) => {}
            }
        }
    })
}

/// Searches until a thread has the answer, or has made its share of `room` entries.
fn round<const H: u32, T: Send>(
    table: &mut Table,
    room: usize,
    has_helper: bool,
    budget: &mut Budget,
    question: &(impl Fn(&mut Search<H>) -> Result<T, Halt> + Sync),
) -> Result<T, Halt> {
    let share = if has_helper { room / 2 } else { room };
    let is_over = AtomicBool::new(false);
    let run = |budget: &mut Budget| {
        let (table, is_over) = (&*table, &is_over);
        let mut search = Search { table, budget, is_over, room: share, options: Vec::new() };
        let answer = question(&mut search);
        is_over.store(true, Ordering::Relaxed);
        (answer, share - search.room)
    };
    let (own, helped) = if has_helper {
        let mut copy = budget.clone();
        thread::scope(|scope| {
            let helper = thread::Builder::new().spawn_scoped(scope, || run(&mut copy));
            (run(budget), helper.ok().and_then(|helper| helper.join().ok()))
        })
    } else {
        (run(budget), None)
    };
    let (answer, entries) = own;
    let (helpers_answer, helpers_entries) = helped.unwrap_or((Err(Halt::RoundIsOver), 0));
    table.len += entries + helpers_entries;
    match answer {
        Err(Halt::RoundIsOver) => helpers_answer,
        answer => answer,
    }
}

#[derive(Clone, Copy)]
struct Candidate<const H: u32> {
    rank: u32,
    regions: Regions<H>,
    /// The key of the largest region.
    key: u64,
}

pub(super) struct Search<'a, const H: u32> {
    table: &'a Table,
    budget: &'a mut Budget,
    is_over: &'a AtomicBool,
    /// How many more entries this thread may make.
    room: usize,
    /// The options of each region on the current line of play, one list after another.
    options: Vec<Candidate<H>>,
}

/// The recursion is no deeper than a few calls for each move of a play on 56 cells.
impl<'a, const H: u32> Search<'a, H> {
    pub(super) fn value(&mut self, free: Cells<H>) -> Result<u32, Halt> {
        let regions = free.regions();
        Ok(self.sum(&regions.smaller)? ^ self.sum(&[regions.largest])?)
    }

    pub(super) fn has_value(&mut self, free: Cells<H>, value: u32) -> Result<bool, Halt> {
        let regions = free.regions();
        self.option_has(Candidate { rank: 0, regions, key: regions.largest.key() }, value)
    }

    /// The xor of the values of some regions, of which the empty ones come last.
    fn sum(&mut self, regions: &[Cells<H>]) -> Result<u32, Halt> {
        let mut sum = 0;
        for &region in regions.iter().take_while(|region| region.0 != 0) {
            let entry = self.entry(region.key())?;
            while entry.possible().exact().is_none() {
                self.region_has(region, entry, entry.possible().least())?;
            }
            sum ^= entry.possible().least();
        }
        Ok(sum)
    }

    fn entry(&mut self, key: u64) -> Result<&'a Entry, Halt> {
        if self.room == 0 {
            return Err(Halt::RoundIsOver);
        }
        let (entry, is_new) = self.table.insert(key);
        self.room -= usize::from(is_new);
        Ok(entry)
    }

    fn possible(&self, key: u64) -> Possible {
        match key {
            0 => Possible::ZERO,
            _ => self.table.get(key).map_or(Possible::ANY, Entry::possible),
        }
    }

    fn option_has(&mut self, option: Candidate<H>, value: u32) -> Result<bool, Halt> {
        let Regions { largest, smaller } = option.regions;
        let wanted = value ^ self.sum(&smaller)?;
        if largest.0 == 0 || wanted > largest.count() / 2 {
            return Ok(wanted == 0);
        }
        let entry = self.entry(option.key)?;
        self.region_has(largest, entry, wanted)
    }

    fn region_has(&mut self, region: Cells<H>, entry: &Entry, value: u32) -> Result<bool, Halt> {
        if let Some(known) = entry.possible().is(value) {
            return Ok(known);
        }
        if self.is_over.load(Ordering::Relaxed) {
            return Err(Halt::RoundIsOver);
        }
        let is_shared = region.count() >= LEAST_SHARED_CELLS;
        if is_shared {
            entry.set_busy(true);
        }
        let first = self.options.len();
        let settled = self.settle(region, entry, value);
        self.options.truncate(first);
        if is_shared {
            entry.set_busy(false);
        }
        settled.map(|()| entry.possible().is(value) == Some(true))
    }

    /// Searches until the region's entry tells whether it has `value`.
    fn settle(&mut self, region: Cells<H>, entry: &Entry, value: u32) -> Result<(), Halt> {
        let is_settled = || entry.possible().is(value).is_some();
        let first = self.options.len();
        self.list_options(region, entry, value)?;
        let end = self.options.len();
        let mut next = first;
        while next < self.options.len() && !is_settled() {
            let option = self.options[next];
            // The first option is likely to settle the question, so both threads work on that one.
            if first < next && next < end && self.is_taken(option) {
                self.options.push(option);
            } else if self.option_has(option, value)? {
                entry.exclude(1 << value);
            }
            next += 1;
        }
        // No option has the value, so the region's is that or a smaller one.
        while !is_settled() {
            entry.exclude(u32::MAX << value << 1);
            let least = entry.possible().least();
            self.region_has(region, entry, least)?;
        }
        Ok(())
    }

    fn is_taken(&self, option: Candidate<H>) -> bool {
        option.regions.largest.count() >= LEAST_SHARED_CELLS
            && self.table.get(option.key).is_some_and(Entry::is_busy)
    }

    /// Lists the options that may have `value`, best first, and rules out the values of those that
    /// are known.
    fn list_options(&mut self, region: Cells<H>, entry: &Entry, value: u32) -> Result<(), Halt> {
        let first = self.options.len();
        region.options(|rank, regions| {
            self.options.push(Candidate { rank, regions, key: regions.largest.key() });
        });
        let end = self.options.len();
        self.budget.spend(STEPS_PER_OPTION * (end - first)).map_err(Halt::Exhausted)?;
        for option in &self.options[first..] {
            self.table.touch(option.key);
        }
        let mut reached = 0;
        let mut kept = first;
        for at in first..end {
            let option = self.options[at];
            let largest = self.possible(option.key);
            let smaller = option.regions.smaller.iter().take_while(|region| region.0 != 0);
            let sum = smaller.map(|region| self.possible(region.key()).exact());
            let sum = sum.into_iter().try_fold(0, |sum, own| Some(sum ^ own?));
            if let (Some(sum), Some(largest)) = (sum, largest.exact()) {
                reached |= 1 << (sum ^ largest);
            } else if sum.is_none_or(|sum| largest.is(value ^ sum).is_none()) {
                self.options[kept] = option;
                kept += 1;
            }
        }
        entry.exclude(reached);
        self.options.truncate(if reached >> value & 1 == 1 { first } else { kept });
        self.options[first..].sort_unstable_by_key(|option| option.rank);
        Ok(())
    }
}

//! What the parts of a position share while it is solved.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};
use sprague::octal::{Rules, Table};
use sprague::{Budget, Exhausted};

pub(crate) struct Work<'a> {
    pub(crate) budget: Budget,
    pub(crate) time_limit: Duration,
    memory_limit: usize,
    start: Instant,
    tables: &'a Tables,
}

/// A heap game's table, with its size for those who do not hold its lock.
#[derive(Debug)]
struct Kept {
    rules: Rules,
    table: Mutex<Table>,
    bytes: AtomicUsize,
}

/// The heap games' tables that were used last, so that a batch works each out once.
#[derive(Debug, Default)]
pub(crate) struct Tables(Mutex<Vec<Arc<Kept>>>);

const MOST_TABLES: usize = 8;
/// How long a position extends a table before it lets others use it.
const TURN: Duration = Duration::from_millis(10);

pub(crate) fn has_second_core() -> bool {
    std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
}

impl Tables {
    /// The table of `rules`, and the bytes of the others.
    fn get(&self, rules: &Rules) -> (Arc<Kept>, usize) {
        let mut tables = self.0.lock();
        let known = tables.iter().position(|kept| kept.rules == *rules).map(|at| tables.remove(at));
        let kept = known.unwrap_or_else(|| {
            let mut table = Table::new(rules.clone());
            // A batch has every core at work already.
            table.use_second_thread(rayon::current_thread_index().is_none() && has_second_core());
            Arc::new(Kept { rules: rules.clone(), table: Mutex::new(table), bytes: 0.into() })
        });
        tables.truncate(MOST_TABLES - 1);
        let others = tables.iter().map(|other| other.bytes.load(Ordering::Relaxed)).sum();
        tables.insert(0, kept.clone());
        (kept, others)
    }
}

impl<'a> Work<'a> {
    pub(crate) fn new(
        mut budget: Budget,
        time_limit: Duration,
        memory_limit: usize,
        tables: &'a Tables,
    ) -> Self {
        // Starts the clock, so that copies of the budget share it. A refusal would come again.
        let _ = budget.spend(usize::MAX);
        Work { budget, time_limit, memory_limit, start: Instant::now(), tables }
    }

    /// Lends `task` the table of `rules`, as far as it goes towards the heap `last`, and the limit
    /// that stopped it short, if any. The other tables are dropped if it needs their room.
    pub(crate) fn with_table<T>(
        &mut self,
        rules: &Rules,
        last: u64,
        task: impl FnOnce(&mut Table, std::result::Result<&mut Budget, Exhausted>) -> T,
    ) -> T {
        let (kept, others) = self.tables.get(rules);
        let mut table = kept.table.lock();
        let mut reached = self.extend(&mut table, last, self.memory_limit.saturating_sub(others));
        if reached == Err(Exhausted::Memory) && others > 0 {
            self.tables.0.lock().retain(|other| Arc::ptr_eq(other, &kept));
            reached = self.extend(&mut table, last, self.memory_limit);
        }
        kept.bytes.store(table.bytes(), Ordering::Relaxed);
        task(&mut table, reached.map(|()| &mut self.budget))
    }

    /// Extends the table in turns, so that a small heap never waits for the whole of a huge one.
    fn extend(
        &mut self,
        table: &mut MutexGuard<'_, Table>,
        last: u64,
        room: usize,
    ) -> std::result::Result<(), Exhausted> {
        loop {
            // A copy of the budget shares its clock, so the turn's end counts from the start.
            let end = self.time_limit.min(self.start.elapsed() + TURN);
            match table.extend_to(last, &mut self.budget.clone().time(end).memory(room)) {
                Err(Exhausted::Time) => self.budget.spend(usize::MAX)?,
                reached => return reached,
            }
            MutexGuard::bump(table);
        }
    }
}

/// A search's memory. Freeing it can take a third as long as filling it did, which would break the
/// time limit, so after a long search another thread does that.
pub(crate) struct Searched<T: Default + Send + 'static>(T, Instant);

impl<T: Default + Send> Searched<T> {
    pub(crate) fn new(memory: T) -> Self {
        Searched(memory, Instant::now())
    }
}

impl<T: Default + Send> Deref for Searched<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Default + Send> DerefMut for Searched<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T: Default + Send> Drop for Searched<T> {
    fn drop(&mut self) {
        if self.1.elapsed() > Duration::from_millis(100) {
            let memory = std::mem::take(&mut self.0);
            // If no thread can be had, the memory is freed here.
            let _ = std::thread::Builder::new().spawn(move || drop(memory));
        }
    }
}

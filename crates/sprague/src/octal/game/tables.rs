//! The tables of the heap games that were used last, which threads may share.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::budget::{Budget, Exhausted};
use crate::game::Error;
use crate::octal::rules::Rules;
use crate::octal::table::Table;

const MOST_TABLES: usize = 8;
/// How long a thread extends a table before it lets others use it.
const TURN: Duration = Duration::from_millis(10);
/// A message shows no more of a game's rules than this.
const LONGEST_RULES: usize = 60;

/// The memo of [`Heaps`](crate::octal::Heaps): the tables of the last few games, under one memory
/// limit. Clones share their tables, so contexts on many threads can work each out once.
///
/// ```
/// use sprague::{game::Context, octal::Tables};
/// let shared = Tables::with_second_thread(|| true);
/// let mut context = Context::default();
/// context.set_memo(shared.clone());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tables {
    /// The latest is first.
    kept: Arc<Mutex<Vec<Arc<Kept>>>>,
    may_use_second_thread: Option<fn() -> bool>,
}

#[derive(Debug)]
struct Kept {
    rules: Rules,
    table: Mutex<Table>,
    /// Held while waiting for the table, so that its last user cannot take it straight back.
    queue: Mutex<()>,
    /// The table's size, for those who do not hold it.
    bytes: AtomicUsize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Kept {
    fn take_turn(&self) -> MutexGuard<'_, Table> {
        let _waiting = lock(&self.queue);
        lock(&self.table)
    }
}

impl Tables {
    /// Tables that ask `is_allowed`, as each is started, whether a second thread may help with it.
    pub fn with_second_thread(is_allowed: fn() -> bool) -> Self {
        Tables { may_use_second_thread: Some(is_allowed), ..Tables::default() }
    }

    /// The table of `rules`, and the bytes of the others.
    fn find(&self, rules: &Rules) -> (Arc<Kept>, usize) {
        let mut all = lock(&self.kept);
        let known = all.iter().position(|kept| kept.rules == *rules).map(|at| all.remove(at));
        let kept = known.unwrap_or_else(|| {
            let mut table = Table::new(rules.clone());
            table.use_second_thread(
                self.may_use_second_thread.is_some_and(|is_allowed| is_allowed()),
            );
            Arc::new(Kept {
                rules: rules.clone(),
                table: Mutex::new(table),
                queue: Mutex::default(),
                bytes: 0.into(),
            })
        });
        all.truncate(MOST_TABLES - 1);
        let others = all.iter().map(|other| other.bytes.load(Ordering::Relaxed)).sum();
        all.insert(0, kept.clone());
        (kept, others)
    }

    /// Lends `task` a table that reaches the heap `last`. It grows in turns, so that a small heap
    /// never waits for the whole of a huge one. The other tables go if it needs their room.
    pub(super) fn lend<T>(
        &self,
        rules: &Rules,
        last: u64,
        budget: &mut Budget,
        task: impl FnOnce(&Table, &mut Budget) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (kept, mut others) = self.find(rules);
        loop {
            let mut table = kept.take_turn();
            let room = budget.memory_limit().saturating_sub(others);
            let reached = table.extend_to(last, &mut budget.turn(TURN).memory(room));
            kept.bytes.store(table.bytes(), Ordering::Relaxed);
            match reached {
                Ok(()) => return task(&table, budget),
                Err(Exhausted::Time) if budget.spend(usize::MAX).is_ok() => {}
                Err(Exhausted::Memory) if others > 0 => {
                    lock(&self.kept).retain(|other| Arc::ptr_eq(other, &kept));
                    others = 0;
                }
                Err(exhausted) => return Err(table.unfinished(exhausted)),
            }
        }
    }
}

impl Table {
    /// The error for a run that reached a limit, which says how far it came.
    fn unfinished(&self, exhausted: Exhausted) -> Error {
        let mut rules = self.rules().to_string();
        if rules.len() > LONGEST_RULES {
            rules.replace_range(LONGEST_RULES.., "...");
        }
        let last = self.heap_count() - 1;
        let known =
            format!("The table of {rules} is worked out to heap {last}, with no period proved");
        Error::Unfinished { exhausted, known }
    }
}

//! What the parts of a position share while it is solved.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use sprague::Budget;
use sprague::octal::{Rules, Table};

pub(crate) struct Work<'a> {
    pub(crate) budget: Budget,
    pub(crate) time_limit: Duration,
    pub(crate) tables: &'a Tables,
}

/// The heap games' tables that were used last, so that a batch works each out once.
#[derive(Debug, Default)]
pub(crate) struct Tables(Mutex<Vec<(Rules, Arc<Mutex<Table>>)>>);

const MOST_TABLES: usize = 8;

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn has_second_core() -> bool {
    std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
}

impl Tables {
    pub(crate) fn get(&self, rules: &Rules) -> Arc<Mutex<Table>> {
        let mut tables = lock(&self.0);
        let known = tables.iter().position(|table| table.0 == *rules).map(|at| tables.remove(at).1);
        let table = known.unwrap_or_else(|| {
            let mut table = Table::new(rules.clone());
            // A batch has every core at work already.
            table.use_second_thread(rayon::current_thread_index().is_none() && has_second_core());
            Arc::new(Mutex::new(table))
        });
        tables.truncate(MOST_TABLES - 1);
        tables.insert(0, (rules.clone(), table.clone()));
        table
    }
}

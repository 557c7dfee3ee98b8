//! The solver for rules written in Python. The Python layer numbers the positions.
//!
//! It keeps the GIL, since most of its time is spent in the rules, where threads take turns.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyIterator;
use sprague::rules::{self, Options, RulesError};
use sprague::{Budget, Exhausted};

use crate::background::Limits;
use crate::errors::{CycleError, spent};

/// All that is known of the numbered positions.
type Memo = rules::Search<u32>;

/// What the rules raised, or what the search met.
struct Failure(PyErr);

impl From<RulesError<u32>> for Failure {
    fn from(error: RulesError<u32>) -> Self {
        Failure(match error {
            // The Python layer knows the positions, and so writes the message.
            RulesError::Cycle(positions) => CycleError::new_err(("", positions)),
            RulesError::Exhausted(exhausted) => spent(exhausted),
            error => PyRuntimeError::new_err(error.to_string()),
        })
    }
}

/// One question's rules and clock. The search does not keep them, so it holds no Python object that
/// the cycle collector cannot see.
struct Rules<'py> {
    options: Bound<'py, PyAny>,
    start: Instant,
    time_limit: Duration,
}

impl<'py> Rules<'py> {
    /// Draws the next option of `position`, and starts its `listing` if this is the first.
    fn next_option(
        &self,
        position: u32,
        listing: &mut Option<Bound<'py, PyIterator>>,
    ) -> PyResult<Option<Vec<u32>>> {
        self.options.py().check_signals()?;
        // The budget reads its clock too seldom for slow rules.
        if self.start.elapsed() > self.time_limit {
            return Err(spent(Exhausted::Time));
        }
        let listing = match listing {
            Some(listing) => listing,
            None => listing.insert(self.options.call1((position,))?.try_iter()?),
        };
        match listing.next() {
            Some(option) => Ok(Some(option?.extract()?)),
            None => Ok(None),
        }
    }
}

impl Options<u32> for Rules<'_> {
    type Error = Failure;
    type Parts = Vec<u32>;

    fn of(&mut self, &position: &u32) -> impl Iterator<Item = Result<Vec<u32>, Failure>> {
        let mut listing = None;
        std::iter::from_fn(move || {
            self.next_option(position, &mut listing).map_err(Failure).transpose()
        })
    }
}

#[pyclass(frozen, module = "sprague._native")]
pub struct Search(Mutex<Memo>);

impl Search {
    fn ask<T>(
        &self,
        options: Bound<'_, PyAny>,
        limits: Limits,
        question: impl FnOnce(&mut Memo, &mut Rules, &mut Budget) -> Result<T, Failure>,
    ) -> PyResult<T> {
        let mut search = self.0.try_lock().map_err(|_| {
            PyRuntimeError::new_err("the rules may not call their own solver; use a second one")
        })?;
        let mut rules = Rules { options, start: Instant::now(), time_limit: limits.time() };
        question(&mut search, &mut rules, &mut limits.budget()).map_err(|Failure(error)| error)
    }
}

#[pymethods]
impl Search {
    #[new]
    fn new() -> Self {
        Search(Mutex::default())
    }

    fn grundy(&self, rules: Bound<'_, PyAny>, parts: Vec<u32>, limits: Limits) -> PyResult<u64> {
        self.ask(rules, limits, |search, rules, budget| {
            let mut xor = 0;
            for part in &parts {
                xor ^= search.grundy(rules, part, budget)?;
            }
            Ok(xor)
        })
    }

    fn first_player_wins(
        &self,
        rules: Bound<'_, PyAny>,
        position: u32,
        limits: Limits,
    ) -> PyResult<bool> {
        self.ask(rules, limits, |search, rules, budget| {
            search.first_player_wins(rules, &position, budget)
        })
    }

    fn move_to(
        &self,
        rules: Bound<'_, PyAny>,
        position: u32,
        target: u64,
        limits: Limits,
    ) -> PyResult<Option<Vec<u32>>> {
        self.ask(rules, limits, |search, rules, budget| {
            search.move_to(rules, &position, target, budget)
        })
    }
}

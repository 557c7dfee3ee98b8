//! The solver for rules written in Python. The Python layer numbers the positions.
//!
//! It keeps the GIL, since most of its time is spent in the rules, where threads take turns.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyIterator;
use sprague::rules::{RulesError, Solver};
use sprague::{Budget, Exhausted};

use crate::background::Limits;
use crate::errors::{CycleError, spent};

/// One question's rules and clock. It goes when the question is answered, so that the solver holds
/// no Python object that the cycle collector cannot see.
struct Question {
    rules: Py<PyAny>,
    start: Instant,
    time: Duration,
    failure: Option<PyErr>,
}

#[derive(Clone, Default)]
struct Slot(Arc<Mutex<Option<Question>>>);

impl Slot {
    fn lock(&self) -> MutexGuard<'_, Option<Question>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A position's options, drawn from the rules one at a time.
struct Options {
    slot: Slot,
    position: u32,
    listing: Option<Py<PyIterator>>,
}

impl Options {
    fn draw(&mut self, py: Python<'_>, question: &Question) -> PyResult<Option<Vec<u32>>> {
        py.check_signals()?;
        // The budget reads its clock too seldom for slow rules.
        if question.start.elapsed() > question.time {
            return Err(spent(Exhausted::Time));
        }
        let mut listing = match self.listing.take() {
            Some(listing) => listing.into_bound(py),
            None => question.rules.bind(py).call1((self.position,))?.try_iter()?,
        };
        let option = listing.next().map(|option| option?.extract()).transpose();
        self.listing = Some(listing.unbind());
        option
    }
}

impl Iterator for Options {
    type Item = Vec<u32>;

    fn next(&mut self) -> Option<Vec<u32>> {
        let slot = self.slot.clone();
        let mut question = slot.lock();
        let question = question.as_mut()?;
        if question.failure.is_none() {
            match Python::attach(|py| self.draw(py, question)) {
                Ok(option) => return option,
                Err(error) => question.failure = Some(error),
            }
        }
        // Ending the list early would put a wrong value in the memo. A move to the position itself
        // is a cycle, which ends the search and records nothing.
        Some(vec![self.position])
    }
}

type Rules = Box<dyn FnMut(&u32) -> Options + Send>;

#[pyclass(frozen, module = "sprague._native")]
pub struct Search {
    solver: Mutex<Solver<u32, Rules>>,
    slot: Slot,
}

impl Search {
    fn ask<T>(
        &self,
        rules: Py<PyAny>,
        limits: Limits,
        work: impl FnOnce(&mut Solver<u32, Rules>, &mut Budget) -> Result<T, RulesError<u32>>,
    ) -> PyResult<T> {
        let mut solver = self.solver.try_lock().map_err(|_| {
            PyRuntimeError::new_err("the rules may not call their own solver; use a second one")
        })?;
        *self.slot.lock() =
            Some(Question { rules, start: Instant::now(), time: limits.time(), failure: None });
        let answer = work(&mut solver, &mut limits.budget());
        let question = self.slot.lock().take();
        if let Some(failure) = question.and_then(|question| question.failure) {
            return Err(failure);
        }
        answer.map_err(|error| match error {
            // The Python layer knows the positions, and so writes the message.
            RulesError::Cycle(positions) => CycleError::new_err(("", positions)),
            RulesError::Exhausted(exhausted) => spent(exhausted),
            error => PyRuntimeError::new_err(error.to_string()),
        })
    }
}

#[pymethods]
impl Search {
    #[new]
    fn new() -> Self {
        let slot = Slot::default();
        let shared = slot.clone();
        let rules: Rules =
            Box::new(move |&position| Options { slot: shared.clone(), position, listing: None });
        Search { solver: Mutex::new(Solver::new(rules)), slot }
    }

    fn grundy(&self, rules: Py<PyAny>, parts: Vec<u32>, limits: Limits) -> PyResult<u64> {
        self.ask(rules, limits, |solver, budget| {
            parts.iter().try_fold(0, |xor, part| Ok(xor ^ solver.grundy(part, budget)?))
        })
    }

    fn first_player_wins(&self, rules: Py<PyAny>, position: u32, limits: Limits) -> PyResult<bool> {
        self.ask(rules, limits, |solver, budget| solver.first_player_wins(&position, budget))
    }

    fn move_to(
        &self,
        rules: Py<PyAny>,
        position: u32,
        target: u64,
        limits: Limits,
    ) -> PyResult<Option<Vec<u32>>> {
        self.ask(rules, limits, |solver, budget| match target {
            0 => solver.winning_move(&position, budget),
            _ => solver.move_to(&position, target, budget),
        })
    }
}

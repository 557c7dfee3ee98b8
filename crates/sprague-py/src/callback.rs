//! Rules written in Python, as the searches take them. The Python layer numbers the positions.

use std::iter::Chain;
use std::time::{Duration, Instant};
use std::{option, vec};

use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyTuple, PyType};
use sprague::Exhausted;
use sprague::rules::{Options, RulesError};

use crate::background::Limits;
use crate::errors::{CycleError, spent};

/// A budget reads its clock too seldom for slow rules, so it is also read once in this many polls.
const POLLS_PER_READING: u32 = 8;

/// Python changes threads only while it runs bytecode, which an iterator such as `range` never does.
/// So it is given some once in this many polls.
const POLLS_PER_TURN: u32 = 1 << 8;

/// The numbers of an option's parts. A lone part needs no list.
type Parts = Chain<option::IntoIter<u32>, vec::IntoIter<u32>>;

/// What the rules raised, or what the search met.
pub struct Failure(pub PyErr);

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

impl From<Failure> for PyErr {
    fn from(Failure(error): Failure) -> Self {
        error
    }
}

pub fn called_by_own_rules() -> PyErr {
    PyRuntimeError::new_err("the rules may not call their own solver; use a second one")
}

/// A `sprague._numbering.Callback`. No search keeps one, so a search holds no Python object that the
/// cycle collector cannot see.
#[derive(FromPyObject)]
pub struct Callback<'py> {
    options: Bound<'py, PyAny>,
    numbers: Bound<'py, PyDict>,
    number_parts: Bound<'py, PyAny>,
    sum_type: Bound<'py, PyType>,
}

impl<'py> Callback<'py> {
    pub fn py(&self) -> Python<'py> {
        self.options.py()
    }

    /// Starts the clock for one question.
    pub fn timed(self, limits: Limits) -> Rules<'py> {
        Rules { callback: self, start: Instant::now(), time_limit: limits.time(), polls: 0 }
    }

    /// Most parts have a number already, and a call of Python would cost more than the rules do.
    fn parts(&self, option: &Bound<'py, PyAny>) -> PyResult<Parts> {
        let (lone, several) = if option.get_type().is(&self.sum_type) {
            (None, self.known_parts(option)?)
        } else {
            let number = self.known(option)?;
            (number, number.map(|_| Vec::new()))
        };
        let several = match several {
            Some(several) => several,
            None => self.number_parts.call1((option,))?.extract()?,
        };
        Ok(lone.into_iter().chain(several))
    }

    fn known(&self, position: &Bound<'py, PyAny>) -> PyResult<Option<u32>> {
        match self.numbers.get_item(position) {
            // The Python layer says what is wrong with a position that has no hash.
            Err(error) if error.is_instance_of::<PyTypeError>(self.py()) => Ok(None),
            number => number?.map(|number| number.extract()).transpose(),
        }
    }

    fn known_parts(&self, sum: &Bound<'py, PyAny>) -> PyResult<Option<Vec<u32>>> {
        let parts = sum.getattr(intern!(self.py(), "parts"))?.cast_into::<PyTuple>()?;
        parts.iter().map(|part| self.known(&part)).collect()
    }
}

/// One question's rules and clock.
pub struct Rules<'py> {
    callback: Callback<'py>,
    start: Instant,
    time_limit: Duration,
    polls: u32,
}

impl<'py> Rules<'py> {
    fn check_clock_and_signals(&self) -> PyResult<()> {
        self.callback.py().check_signals()?;
        if self.start.elapsed() > self.time_limit {
            return Err(spent(Exhausted::Time));
        }
        Ok(())
    }

    /// Draws the next option of `position`, and starts its `listing` if this is the first.
    fn next_option(
        &mut self,
        position: u32,
        listing: &mut Option<Bound<'py, PyIterator>>,
    ) -> PyResult<Option<Parts>> {
        self.poll()?;
        let listing = match listing {
            Some(listing) => listing,
            None => {
                self.check_clock_and_signals()?;
                listing.insert(self.callback.options.call1((position,))?.try_iter()?)
            }
        };
        listing.next().map(|option| self.callback.parts(&option?)).transpose()
    }
}

impl Options<u32> for Rules<'_> {
    type Error = Failure;
    type Parts = Parts;

    fn of(&mut self, &position: &u32) -> impl Iterator<Item = Result<Parts, Failure>> {
        let mut listing = None;
        std::iter::from_fn(move || {
            self.next_option(position, &mut listing).map_err(Failure).transpose()
        })
    }

    fn poll(&mut self) -> Result<(), Failure> {
        self.polls = self.polls.wrapping_add(1);
        if self.polls.is_multiple_of(POLLS_PER_READING) {
            self.check_clock_and_signals().map_err(Failure)?;
        }
        if self.polls.is_multiple_of(POLLS_PER_TURN) {
            self.callback.sum_type.call0().map_err(Failure)?;
        }
        Ok(())
    }
}

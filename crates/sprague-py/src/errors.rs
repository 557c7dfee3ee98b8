//! The package's exceptions, from the engine's errors.

use pyo3::prelude::*;
use sprague::Exhausted;
use sprague_engine::{Cure, Error, ErrorKind};

pyo3::import_exception!(sprague._errors, InputError);
pyo3::import_exception!(sprague._limits, LimitError);
pyo3::import_exception!(sprague._errors, CycleError);

/// PyO3 looks each class up under a lock at its first use, and a fork could leave that locked.
pub fn look_up_classes(py: Python<'_>) {
    py.get_type::<InputError>();
    py.get_type::<LimitError>();
    py.get_type::<CycleError>();
}

/// The error's message, with the keywords that may cure it.
pub fn message(error: Error) -> String {
    let advised = error.advised(|cure| match cure {
        Cure::MoreTime => Some("raise time_limit"),
        Cure::MoreMemory => Some("raise memory_limit"),
        Cure::FewerMoves => Some("ask for fewer with moves="),
        Cure::NoMoves => Some("give moves=0 to leave out the moves"),
        Cure::Batch => Some("to solve a position a line, call solve on each"),
        Cure::LastHeap => Some("give the last heap with to="),
        _ => None,
    });
    advised.to_string()
}

pub fn raised(error: Error) -> PyErr {
    match error.kind() {
        ErrorKind::Limit => LimitError::new_err(message(error)),
        _ => InputError::new_err(message(error)),
    }
}

pub fn spent(exhausted: Exhausted) -> PyErr {
    raised(exhausted.into())
}

pub fn refused(cause: impl ToString) -> PyErr {
    InputError::new_err(cause.to_string())
}

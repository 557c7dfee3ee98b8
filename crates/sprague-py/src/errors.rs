//! The package's exceptions, from the engine's errors.

use pyo3::prelude::*;
use sprague::Exhausted;
use sprague_engine::{Error, ErrorKind};

pyo3::import_exception!(sprague._errors, InputError);
pyo3::import_exception!(sprague._errors, LimitError);
pyo3::import_exception!(sprague._errors, CycleError);

/// PyO3 looks each class up under a lock at its first use, and a fork could leave that locked.
pub fn look_up_classes(py: Python<'_>) {
    py.get_type::<InputError>();
    py.get_type::<LimitError>();
    py.get_type::<CycleError>();
}

pub fn raised(error: Error) -> PyErr {
    match error.kind() {
        ErrorKind::Limit => LimitError::new_err(error.to_string()),
        _ => InputError::new_err(error.to_string()),
    }
}

pub fn spent(exhausted: Exhausted) -> PyErr {
    raised(exhausted.into())
}

pub fn refused(cause: impl ToString) -> PyErr {
    InputError::new_err(cause.to_string())
}

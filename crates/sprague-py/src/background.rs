//! Long work, without the GIL and within reach of Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use sprague::Budget;
use sprague_engine::Solver;

/// How often the waiting thread lets Python's signal handlers run.
const POLL: Duration = Duration::from_millis(25);
/// How long stopped work is waited for, unless its caller says otherwise.
const GRACE: Duration = Duration::from_millis(250);
/// At least what the command's main thread has.
const STACK: usize = 8 << 20;

/// Seconds and bytes, which the Python layer has checked.
#[derive(Clone, Copy, FromPyObject)]
pub struct Limits(f64, u64);

impl Limits {
    pub fn time(self) -> Duration {
        let Limits(seconds, _) = self;
        Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
    }

    pub fn memory(self) -> usize {
        let Limits(_, bytes) = self;
        bytes.try_into().unwrap_or(usize::MAX)
    }

    pub fn budget(self) -> Budget {
        Budget::default().time(self.time()).memory(self.memory())
    }

    pub fn solver(self) -> Solver {
        let mut solver = Solver::default();
        solver.time_limit = self.time();
        solver.memory_limit = self.memory();
        solver
    }
}

/// Runs `work` on a thread of its own, since Python handles signals only on the caller's. If a
/// handler raises, the flag is set and the exception returned. Work that reads no flag, such as
/// reading a file, is left to end by itself.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
) -> PyResult<T> {
    run_with_grace(py, GRACE, work)
}

/// As [`run`], but stopped work is given up to `grace` to finish.
pub fn run_with_grace<T: Send + 'static>(
    py: Python<'_>,
    grace: Duration,
    work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
) -> PyResult<T> {
    let stop = Arc::new(AtomicBool::new(false));
    let (sender, mut receiver) = mpsc::channel();
    let flag = stop.clone();
    spawn(move || drop(sender.send(work(flag))))?;
    receive(py, &mut receiver).inspect_err(|_| {
        stop.store(true, Ordering::Relaxed);
        py.detach(move || drop(receiver.recv_timeout(grace)));
    })
}

pub fn spawn(work: impl FnOnce() + Send + 'static) -> PyResult<()> {
    let builder = std::thread::Builder::new().name("sprague".into()).stack_size(STACK);
    Ok(builder.spawn(work).map(drop)?)
}

/// Waits for a message, or for a signal's handler to raise.
pub fn receive<T: Send>(py: Python<'_>, receiver: &mut Receiver<T>) -> PyResult<T> {
    loop {
        let receiver = &mut *receiver;
        match py.detach(move || receiver.recv_timeout(POLL)) {
            Ok(message) => return Ok(message),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("Sprague met a fault of its own; see stderr"));
            }
        }
    }
}

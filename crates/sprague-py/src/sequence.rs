//! A heap game's sequence.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use sprague_engine::{Sequence, Sequencer};

use crate::background::{self, Limits};
use crate::errors::{message, raised, refused};

/// Time for a stopped run to save its checkpoint.
const GRACE: Duration = Duration::from_secs(60);

/// The values as little-endian words, unless they need more than `room` bytes.
fn words(sequence: &Sequence, room: usize, stop: &AtomicBool) -> Option<Vec<u8>> {
    let size = usize::try_from(sequence.to).ok()?.checked_add(1)?.checked_mul(4)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(Some(size).filter(|&size| size <= room)?).ok()?;
    let values = sequence.values().take_while(|_| !stop.load(Ordering::Relaxed));
    values.for_each(|value| bytes.extend(value.to_le_bytes()));
    Some(bytes)
}

/// The summary as JSON, the values if they are wanted and fit, and the limit that ended a search
/// for a period if one did.
#[pyfunction]
pub fn sequence(
    py: Python<'_>,
    game: String,
    to: Option<u64>,
    summary: bool,
    checkpoint: Option<PathBuf>,
    threads: Option<u64>,
    limits: Limits,
) -> PyResult<(String, Option<Bound<'_, PyBytes>>, Option<String>)> {
    let mut sequencer = Sequencer::default();
    (sequencer.to, sequencer.checkpoint) = (to, checkpoint);
    (sequencer.time_limit, sequencer.memory_limit) = (limits.time(), limits.memory());
    sequencer.second_thread = threads.map_or(sequencer.second_thread, |threads| threads > 1);
    let done = background::run_with_grace(py, GRACE, move |stop| {
        let sequence = sequencer.run(&game, |_| match stop.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        })?;
        let values = (!summary).then(|| words(&sequence, limits.memory(), &stop)).flatten();
        Ok((serde_json::to_string(&sequence), values, sequence.shortfall))
    });
    let (json, values, shortfall) = done?.map_err(raised)?;
    // Unlike `PyBytes::new`, this raises MemoryError where there is no room.
    let copy = |values: Vec<u8>| {
        PyBytes::new_with(py, values.len(), |bytes| {
            bytes.copy_from_slice(&values);
            Ok(())
        })
    };
    let shortfall = shortfall.map(message);
    Ok((json.map_err(refused)?, values.map(copy).transpose()?, shortfall))
}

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
    let size = usize::try_from(sequence.to).ok()?.checked_add(1)?.checked_mul(size_of::<u32>())?;
    if size > room {
        return None;
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size).ok()?;
    for value in sequence.values() {
        if stop.load(Ordering::Relaxed) {
            break;
        }
        bytes.extend(value.to_le_bytes());
    }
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
    sequencer.to = to;
    sequencer.checkpoint = checkpoint;
    sequencer.time_limit = limits.time();
    sequencer.memory_limit = limits.memory();
    if let Some(threads) = threads {
        sequencer.second_thread = threads > 1;
    }
    let done = background::run_with_grace(py, GRACE, move |stop| {
        let sequence = sequencer.run(&game, |_| {
            if stop.load(Ordering::Relaxed) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        let values = if summary { None } else { words(&sequence, limits.memory(), &stop) };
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

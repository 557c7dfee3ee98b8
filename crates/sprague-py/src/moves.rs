//! A lazy listing of a position's moves.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};

use pyo3::prelude::*;
use sprague_engine::{Error, Move, Player, Position};

use crate::background::{self, Limits};
use crate::errors::{raised, refused};

const PAGE: usize = 256;

type Page = Result<Vec<Move>, Error>;

/// The engine's iterator borrows its position, so both live on a thread, which ends with the
/// listing or when this is dropped.
struct Lister {
    pages: Mutex<Receiver<Page>>,
    stop: Arc<AtomicBool>,
    process: u32,
}

impl Lister {
    fn start(position: Position, limits: Limits, skipped: usize) -> PyResult<Self> {
        let stop = Arc::new(AtomicBool::new(false));
        let mut solver = limits.solver();
        solver.stop = Some(stop.clone());
        let (sender, receiver) = mpsc::sync_channel(0);
        background::spawn(move || {
            let mut moves = match solver.legal_moves(&position, Player::Either) {
                Ok(moves) => moves.skip(skipped),
                Err(error) => return drop(sender.send(Err(error))),
            };
            loop {
                let page = Vec::from_iter(moves.by_ref().take(PAGE));
                let is_last = page.len() < PAGE;
                if sender.send(Ok(page)).is_err() || is_last {
                    break;
                }
            }
        })?;
        Ok(Lister { pages: Mutex::new(receiver), stop, process: std::process::id() })
    }

    /// Whether this is a forked child's copy, which has no thread.
    fn is_inherited(&self) -> bool {
        self.process != std::process::id()
    }

    fn pages(&mut self) -> &mut Receiver<Page> {
        self.pages.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Lister {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        if self.is_inherited() {
            // To close the channel takes its lock, which the parent's thread may have held.
            let (_, unused) = mpsc::sync_channel(0);
            std::mem::forget(std::mem::replace(self.pages(), unused));
        }
    }
}

#[pyclass(module = "sprague._native")]
pub struct Moves {
    position: Position,
    limits: Limits,
    listed: usize,
    lister: Lister,
}

impl Moves {
    pub fn new(position: Position, limits: Limits) -> PyResult<Self> {
        let lister = Lister::start(position.clone(), limits, 0)?;
        Ok(Moves { position, limits, listed: 0, lister })
    }
}

#[pymethods]
impl Moves {
    /// The next moves, and whether they are the last.
    fn page(&mut self, py: Python<'_>) -> PyResult<(String, bool)> {
        if self.lister.is_inherited() {
            self.lister = Lister::start(self.position.clone(), self.limits, self.listed)?;
        }
        let page = background::receive(py, self.lister.pages())?.map_err(raised)?;
        self.listed += page.len();
        Ok((serde_json::to_string(&page).map_err(refused)?, page.len() < PAGE))
    }
}

//! The engine's positions. Reports and moves cross as the command's JSON.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};

use pyo3::prelude::*;
use sprague_engine::{Access, Annotations, Error, Move, Player, Solver};

use crate::background::{self, Limits};
use crate::errors::{raised, refused};

#[pyclass(frozen, module = "sprague._native")]
pub struct Position(sprague_engine::Position);

const PAGE: usize = 256;

/// A lazy listing. The engine's iterator borrows its position, so both live on a thread, which ends
/// with the listing or when this is dropped.
#[pyclass(module = "sprague._native")]
pub struct Moves(Mutex<Receiver<Result<Vec<Move>, Error>>>, Arc<AtomicBool>);

impl Drop for Moves {
    fn drop(&mut self) {
        self.1.store(true, Ordering::Relaxed);
    }
}

#[pymethods]
impl Moves {
    /// The next moves, and whether they are the last.
    fn page(&mut self, py: Python<'_>) -> PyResult<(String, bool)> {
        let receiver = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let page = background::receive(py, receiver)?.map_err(raised)?;
        Ok((serde_json::to_string(&page).map_err(refused)?, page.len() < PAGE))
    }
}

fn solver(misere: bool, limits: Limits) -> Solver {
    let mut solver = Solver::default();
    (solver.misere, solver.time_limit, solver.memory_limit) =
        (misere, limits.time(), limits.memory());
    solver
}

#[pymethods]
impl Position {
    #[new]
    fn new(py: Python<'_>, text: String, reads_files: bool) -> PyResult<Self> {
        let access = if reads_files { Access::Files } else { Access::Inline };
        let read = move |_| sprague_engine::Position::read(&text, access);
        background::run(py, read)?.map(Position).map_err(raised)
    }

    fn text(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.to_string())
    }

    fn play(&self, py: Python<'_>, notation: String, limits: Limits) -> PyResult<Self> {
        let (position, mut solver) = (self.0.clone(), solver(false, limits));
        let after = background::run(py, move |stop| {
            solver.stop = Some(stop);
            solver.play(&position, Player::Either, &notation)
        });
        after?.map(Position).map_err(raised)
    }

    fn moves(&self, limits: Limits) -> PyResult<Moves> {
        let (position, mut solver) = (self.0.clone(), solver(false, limits));
        let (stop, (sender, receiver)) =
            (solver.stop.insert(Arc::default()).clone(), mpsc::sync_channel(0));
        background::spawn(move || {
            let mut moves = match solver.legal_moves(&position, Player::Either) {
                Ok(moves) => moves,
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
        Ok(Moves(Mutex::new(receiver), stop))
    }

    /// The report, as JSON and as prose.
    fn solve(
        &self,
        py: Python<'_>,
        moves: Option<usize>,
        misere: bool,
        explain: bool,
        limits: Limits,
    ) -> PyResult<(String, String)> {
        let (position, mut solver) = (self.0.clone(), solver(misere, limits));
        (solver.moves, solver.explain) = (moves.unwrap_or(usize::MAX), explain);
        let written = background::run(py, move |stop| {
            solver.stop = Some(stop);
            let report = solver.solve(&position)?;
            Ok((serde_json::to_string(&report), report.to_string()))
        });
        let (json, prose) = written?.map_err(raised)?;
        Ok((json.map_err(refused)?, prose))
    }

    fn draw(
        &self,
        py: Python<'_>,
        values: bool,
        winning: bool,
        misere: bool,
        limits: Limits,
    ) -> PyResult<String> {
        let (position, mut solver) = (self.0.clone(), solver(misere, limits));
        let mut annotations = Annotations::default();
        (annotations.values, annotations.winning) = (values, winning);
        let svg = background::run(py, move |stop| {
            solver.stop = Some(stop);
            solver.draw(&position, annotations)
        });
        svg?.map_err(raised)
    }
}

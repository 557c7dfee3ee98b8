//! The engine's positions. Reports and moves cross as the command's JSON.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use sprague_engine::{Access, Annotations, Solver};

use crate::background::{self, Limits};
use crate::errors::{raised, refused};

#[pyclass(frozen, module = "sprague._native")]
pub struct Position(sprague_engine::Position);

const PAGE: usize = 256;

/// A lazy listing. The engine's iterator borrows its position, so both live on a thread, which ends
/// with the listing or when this is dropped.
#[pyclass(module = "sprague._native")]
pub struct Moves(Mutex<Receiver<(serde_json::Result<String>, bool)>>);

#[pymethods]
impl Moves {
    /// The next moves, and whether they are the last.
    fn page(&mut self, py: Python<'_>) -> PyResult<(String, bool)> {
        let receiver = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let (page, is_last) = background::receive(py, receiver)?;
        Ok((page.map_err(refused)?, is_last))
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

    fn play(&self, py: Python<'_>, notation: String) -> PyResult<Self> {
        let position = self.0.clone();
        background::run(py, move |_| position.play(&notation))?.map(Position).map_err(raised)
    }

    fn moves(&self) -> PyResult<Moves> {
        let (position, (sender, receiver)) = (self.0.clone(), mpsc::sync_channel(0));
        background::spawn(move || {
            let mut moves = position.moves();
            loop {
                let page = Vec::from_iter(moves.by_ref().take(PAGE));
                let is_last = page.len() < PAGE;
                if sender.send((serde_json::to_string(&page), is_last)).is_err() || is_last {
                    break;
                }
            }
        })?;
        Ok(Moves(Mutex::new(receiver)))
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

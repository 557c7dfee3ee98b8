//! The engine's positions. Reports and moves cross as the command's JSON.

use std::sync::atomic::Ordering;

use pyo3::prelude::*;
use sprague_engine::{Access, Annotations, Solver};

use crate::background::{self, Limits};
use crate::errors::{raised, refused};

#[pyclass(frozen, module = "sprague._native")]
pub struct Position(sprague_engine::Position);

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

    /// Up to `count` moves, from the one numbered `start`.
    fn moves(&self, py: Python<'_>, start: usize, count: usize) -> PyResult<String> {
        let position = self.0.clone();
        let page = background::run(py, move |stop| {
            let moves = position.moves().take_while(|_| !stop.load(Ordering::Relaxed));
            serde_json::to_string(&Vec::from_iter(moves.skip(start).take(count)))
        });
        page?.map_err(refused)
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

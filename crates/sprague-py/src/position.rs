//! The engine's positions. Reports and moves cross as the command's JSON.

use pyo3::prelude::*;
use sprague_engine::{Access, Annotations, Player, Solver};

use crate::background::{self, Limits};
use crate::errors::{raised, refused};
use crate::moves::Moves;

#[pyclass(frozen, module = "sprague._native")]
pub struct Position(sprague_engine::Position);

fn solver(misere: bool, limits: Limits) -> Solver {
    let mut solver = limits.solver();
    solver.misere = misere;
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

    fn warnings(&self) -> Vec<String> {
        self.0.warnings().to_vec()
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
        Moves::new(self.0.clone(), limits)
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

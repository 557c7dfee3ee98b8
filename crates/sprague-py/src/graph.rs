//! Game graphs on numbered vertices. The Python layer keeps their names.

use std::sync::Arc;

use pyo3::prelude::*;
use sprague::graph::{self, GraphError, Verdict};

use crate::arenas::{Fault, operate};
use crate::background::Limits;
use crate::errors::refused;
use crate::value::{Form, outcome_letter};

#[pyclass(frozen, module = "sprague._native")]
pub struct Graph(Arc<graph::Graph>);

#[pymethods]
impl Graph {
    #[new]
    fn new(py: Python<'_>, vertices: usize, arcs: Vec<(u32, u32)>) -> PyResult<Self> {
        let graph = py.detach(|| graph::Graph::new(vertices, &arcs)).map_err(refused)?;
        Ok(Graph(Arc::new(graph)))
    }

    /// The vertices of a cycle, or none.
    fn cycle(&self, py: Python<'_>) -> Vec<usize> {
        match py.detach(|| self.0.grundy()) {
            Err(GraphError::Cycle { vertices }) => vertices,
            _ => Vec::new(),
        }
    }

    fn grundy(&self, py: Python<'_>) -> PyResult<Vec<u32>> {
        py.detach(|| self.0.grundy()).map_err(refused)
    }

    /// Each vertex's outcome, distance and best successor.
    fn retrograde(
        &self,
        py: Python<'_>,
        misere: bool,
    ) -> Vec<(&'static str, Option<u32>, Option<usize>)> {
        py.detach(|| {
            let analysis = if misere { self.0.misere_retrograde() } else { self.0.retrograde() };
            let describe = |vertex| match (analysis.verdict(vertex), analysis.best_move(vertex)) {
                (Some(Verdict::Win(distance)), to) => ("N", Some(distance), to),
                (Some(Verdict::Loss(distance)), to) => ("P", Some(distance), to),
                (_, to) => ("D", None, to),
            };
            (0..self.0.vertex_count()).map(describe).collect()
        })
    }

    /// Each vertex's score and best successor. A score is a rank, so any ordered type will do.
    fn minimax(
        &self,
        py: Python<'_>,
        maximises: Vec<bool>,
        ranks: Vec<usize>,
    ) -> PyResult<Vec<(usize, Option<usize>)>> {
        let best = py.detach(|| self.0.minimax(&maximises, &ranks)).map_err(refused)?;
        Ok(best.into_iter().map(|best| (best.score, best.to)).collect())
    }
}

#[pyfunction]
pub fn partisan_outcomes(
    py: Python<'_>,
    left: &Graph,
    right: &Graph,
) -> PyResult<Vec<&'static str>> {
    let outcomes = py.detach(|| graph::partisan_outcomes(&left.0, &right.0)).map_err(refused)?;
    Ok(outcomes.into_iter().map(outcome_letter).collect())
}

#[pyfunction]
pub fn partisan_values(
    py: Python<'_>,
    left: &Graph,
    right: &Graph,
    limits: Limits,
) -> PyResult<Vec<Form>> {
    let left = Arc::clone(&left.0);
    let right = Arc::clone(&right.0);
    operate(py, Vec::new(), limits, move |desk| {
        match graph::partisan_values(&left, &right, desk.arena) {
            Ok(values) => Ok(values.into_iter().map(|value| Form(desk.hold(value))).collect()),
            Err(GraphError::Exhausted(exhausted)) => Err(Fault::Spent(exhausted)),
            Err(error) => Err(Fault::Input(error.to_string())),
        }
    })
}

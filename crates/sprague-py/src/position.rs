//! The engine's positions. Reports and moves cross as the command's JSON.

use pyo3::prelude::*;
use sprague_engine::{Access, Action, Annotations, Colour, Player, Solver};

use crate::background::{self, Limits};
use crate::edges::{Edges, player_name};
use crate::errors::{raised, refused};
use crate::moves::Moves;

#[pyclass(frozen, module = "sprague._native")]
pub struct Position(sprague_engine::Position);

/// The ends of an edge, its colour unless it is green, and the player who wins by cutting it.
type Cut = (String, String, Option<String>, &'static str);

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

    /// `vertices` are the ground or the tokens' places, or empty for the default.
    #[staticmethod]
    fn from_edges(
        py: Python<'_>,
        game: String,
        edges: &mut Edges,
        vertices: Vec<String>,
    ) -> PyResult<Self> {
        let edges = edges.take();
        let built = background::run(py, move |_| {
            let vertices = Vec::from_iter(vertices.iter().map(String::as_str));
            sprague_engine::Position::from_edges(&game, &edges, &vertices)
        });
        built?.map(Position).map_err(raised)
    }

    fn add(&self, other: &Position) -> Self {
        Position(self.0.clone() + other.0.clone())
    }

    fn text(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.to_string())
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings().to_vec()
    }

    fn play(&self, py: Python<'_>, notation: String, limits: Limits) -> PyResult<Self> {
        let position = self.0.clone();
        let mut solver = solver(false, limits);
        let after = background::run(py, move |stop| {
            solver.stop = Some(stop);
            solver.play(&position, Player::Either, &notation)
        });
        after?.map(Position).map_err(raised)
    }

    /// The picture without an edge.
    fn cut(
        &self,
        py: Python<'_>,
        ends: (String, String),
        colour: Option<&str>,
        limits: Limits,
    ) -> PyResult<Self> {
        let palette = sprague_engine::Palette::default();
        let colour: Option<Colour> =
            colour.map(|word| palette.read(word)).transpose().map_err(raised)?;
        let (from, to) = ends;
        let cut = Action::Edge { from, to, colour };
        let position = self.0.clone();
        let solver = solver(false, limits);
        let after = background::run(py, move |_| solver.apply(&position, Player::Either, 0, &cut));
        after?.map(Position).map_err(raised)
    }

    fn winning_cuts(&self, py: Python<'_>, misere: bool, limits: Limits) -> PyResult<Vec<Cut>> {
        let position = self.0.clone();
        let mut solver = solver(misere, limits);
        solver.moves = usize::MAX;
        solver.value = false;
        let report = background::run(py, move |stop| {
            solver.stop = Some(stop);
            solver.solve(&position)
        });
        let mut cuts = Vec::new();
        for win in report?.map_err(raised)?.winning_moves {
            if let Action::Edge { from, to, colour } = win.action {
                cuts.push((
                    from,
                    to,
                    colour.map(|colour| colour.to_string()),
                    player_name(win.player),
                ));
            }
        }
        Ok(cuts)
    }

    fn moves(&self, limits: Limits) -> PyResult<Moves> {
        Moves::new(self.0.clone(), limits)
    }

    /// The report, as JSON and as prose. `explain` says whether to explain, and whether in full.
    fn solve(
        &self,
        py: Python<'_>,
        moves: Option<usize>,
        value: bool,
        misere: bool,
        explain: (bool, bool),
        limits: Limits,
    ) -> PyResult<(String, String)> {
        let position = self.0.clone();
        let mut solver = solver(misere, limits);
        solver.moves = moves.unwrap_or(usize::MAX);
        solver.value = value;
        (solver.explain, solver.explain_in_full) = explain;
        let written = background::run(py, move |stop| {
            solver.stop = Some(stop);
            let report = solver.solve(&position)?;
            Ok((serde_json::to_string(&report), report.to_string()))
        });
        let (json, prose) = written?.map_err(raised)?;
        Ok((json.map_err(refused)?, prose))
    }

    /// The symbol of its relation to `other`.
    fn compare(&self, py: Python<'_>, other: &Self, limits: Limits) -> PyResult<&'static str> {
        let (first, second) = (self.0.clone(), other.0.clone());
        let mut solver = limits.solver();
        let comparison = background::run(py, move |stop| {
            solver.stop = Some(stop);
            solver.compare(&first, &second)
        });
        Ok(comparison?.map_err(raised)?.relation.symbol())
    }

    fn draw(&self, py: Python<'_>, shown: Shown, misere: bool, limits: Limits) -> PyResult<String> {
        let position = self.0.clone();
        let mut solver = solver(misere, limits);
        let mut annotations = Annotations::default();
        annotations.values = shown.values;
        annotations.winning = shown.winning;
        annotations.names = shown.names;
        annotations.caption = shown.caption;
        annotations.fused = shown.fused;
        annotations.tree = shown.tree;
        let svg = background::run(py, move |stop| {
            solver.stop = Some(stop);
            solver.draw(&position, annotations)
        });
        svg?.map_err(raised)
    }
}

/// What a drawing shows, from a dictionary with these keys.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Shown {
    values: bool,
    winning: bool,
    names: bool,
    caption: bool,
    fused: bool,
    tree: bool,
}

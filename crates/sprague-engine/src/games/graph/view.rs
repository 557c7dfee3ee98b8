//! A game graph's drawing.

use sprague::graph::Step;

use crate::figures::layout;
use crate::figures::network::{Joints, Link, MOST_EDGES, draw_links, pixels};
use crate::games::graph::board::Board;
use crate::games::graph::placed::Placed;
use crate::model::{About, Ink, Marks, Point, Result, Scene, Text, check_size};

// In pixels from a vertex's centre.
const VERTEX_RADIUS: f64 = 16.0;
const ARROW_TIP: f64 = 19.0;

/// Where each kind of label would best lie.
const NAME_SIDE: Point = (0.0, -1.0);
const TOKEN_COUNT_SIDE: Point = (0.7, -0.7);
const VALUE_PULL: f64 = 3.0;

/// Vertices here are discs, and need more room than the dots of a picture.
const SPREAD: f64 = 1.4;

pub(super) fn scene(game: &impl Placed, board: &Board, marks: &Marks) -> Result<Scene> {
    let size = board.arcs.len().max(board.names.len());
    check_size(size as u128, MOST_EDGES, "arcs or vertices")?;
    let tokens = game.places();
    let mut links = Vec::new();
    for edge in board.edges() {
        let step = Step { from: edge.ends.0 as usize, to: edge.ends.1 as usize };
        let tag = tokens.contains(&step.from).then(|| board.describe_step(step).action);
        links.push(Link { ends: (step.from, step.to), colour: edge.colour, tag, value: None });
    }
    let places = places(board, &links);
    let mut scene = Scene::default();
    draw_links(&mut scene, &places, &links, Joints::Arrows(ARROW_TIP));

    let labels = if marks.values { Some(game.labels(board)?) } else { None };
    let has_nimbers = marks.values && game.grundy_numbers(board)?.is_some();
    let has_arc = board.has_arc();
    let is_reached = board.reached(tokens);
    for vertex in (0..places.len()).filter(|&vertex| has_arc[vertex]) {
        let (x, y) = pixels(places[vertex]);
        let held = tokens.iter().filter(|&&token| token == vertex).count();
        let ink = if held > 0 { Ink::Gold } else { Ink::Blank };
        let disc = scene.disc((x, y), VERTEX_RADIUS, ink, None);
        let name = Text::name(board.names.get(vertex as u32));
        scene.label(About::Inside(disc), NAME_SIDE, name, Ink::Name);
        if held > 1 {
            let count = Text::words(format!("×{held}"));
            scene.label(About::Shape(disc), TOKEN_COUNT_SIDE, count, Ink::Label);
        }
        if let Some(label) = &labels
            && is_reached[vertex]
        {
            // A value goes on the side that is away from the middle line.
            let outwards = (0.0, if y < 0.0 { -VALUE_PULL } else { VALUE_PULL });
            let label = label(vertex);
            let text = if has_nimbers { Text::value(label) } else { Text::words(label) };
            scene.label(About::Shape(disc), outwards, text, Ink::Value);
        }
    }
    Ok(scene)
}

/// The user's places if every vertex has one, or else columns.
fn places(board: &Board, links: &[Link]) -> Vec<Point> {
    let arcs = Vec::from_iter(links.iter().map(|link| link.ends));
    let vertices = 0..board.names.len() as u32;
    let given = Option::from_iter(vertices.map(|vertex| board.coordinates.get(&vertex).copied()));
    match given.and_then(|given| layout::scaled(given, &arcs)) {
        Some(places) => places.into_iter().map(|(x, y)| (SPREAD * x, SPREAD * y)).collect(),
        None => layout::columns(board.names.len(), &arcs),
    }
}

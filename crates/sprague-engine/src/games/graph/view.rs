//! A game graph's drawing.

use sprague::graph::Step;

use crate::figures::layout;
use crate::figures::network::{Link, MOST_EDGES, draw_links, pixels};
use crate::games::graph::board::Board;
use crate::games::graph::placed::Placed;
use crate::model::{Ink, Marks, Point, Result, Scene, check_size};

// In pixels from a vertex's centre.
const VERTEX_RADIUS: f64 = 16.0;
const ARROW_TIP: f64 = 19.0;
const TOKEN_COUNT: Point = (22.0, -20.0);
const VALUE_BELOW: f64 = 28.0;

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
        links.push(Link { ends: (step.from, step.to), colour: edge.colour, tag, note: None });
    }
    let places = places(board, &links);
    let mut scene = Scene::default();
    draw_links(&mut scene, &places, &links, Some(ARROW_TIP));

    let labels = if marks.values { Some(game.labels(board)?) } else { None };
    let has_arc = board.has_arc();
    let is_reached = board.reached(tokens);
    for vertex in (0..places.len()).filter(|&vertex| has_arc[vertex]) {
        let (x, y) = pixels(places[vertex]);
        let held = tokens.iter().filter(|&&token| token == vertex).count();
        scene.disc((x, y), VERTEX_RADIUS, if held > 0 { Ink::Gold } else { Ink::Blank }, None);
        scene.text((x, y), board.names.get(vertex as u32), Ink::Solid);
        if held > 1 {
            scene.text((x + TOKEN_COUNT.0, y + TOKEN_COUNT.1), format!("×{held}"), Ink::Label);
        }
        if let Some(label) = &labels
            && is_reached[vertex]
        {
            // A value goes on the side that is away from the middle line.
            let outwards = if y < 0.0 { -VALUE_BELOW } else { VALUE_BELOW };
            scene.text((x, y + outwards), label(vertex), Ink::Value);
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

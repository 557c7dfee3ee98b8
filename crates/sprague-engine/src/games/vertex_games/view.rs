//! The vertices that are still in play, with a mark for each move.

use crate::figures::layout;
use crate::figures::network::{Joints, Link, MOST_EDGES, draw_links, pixels};
use crate::games::vertex_games::VertexGame;
use crate::games::vertex_games::named_graph::NamedGraph;
use crate::model::{About, Ink, Point, Result, Scene, Text, check_size};
use crate::read::graph::Colour;

// In pixels from a vertex's centre.
const VERTEX_RADIUS: f64 = 16.0;
const SWATCH_RADIUS: f64 = 7.0;
const SWATCH: Point = (15.0, 17.0);
/// The room that a vertex keeps when it has gone, across and down.
const VERTEX_ROOM: Point = (30.0, 30.0);

/// A name that is too long for its vertex stands above it.
const NAME_SIDE: Point = (0.0, -1.0);

/// Vertices here are discs, and need more room than the dots of a picture.
const SPREAD: f64 = 1.4;

pub(super) fn scene<G: VertexGame>(game: &G, named: &NamedGraph) -> Result<Scene> {
    let size = named.edges.len().max(named.names.len());
    check_size(size as u128, MOST_EDGES, "edges or vertices")?;
    let places = places(named);
    let link = |ends| Link { ends, colour: Colour::Green, tag: None, value: None };
    let links = Vec::from_iter(named.edges_in_play(game.network()).map(link));

    let mut scene = Scene::default();
    for &place in &places {
        scene.cover(pixels(place), VERTEX_ROOM);
    }
    draw_links(&mut scene, &places, &links, Joints::Discs(VERTEX_RADIUS));
    for vertex in named.in_play(game.network()) {
        let (ink, tag) = match G::HAS_COLOURS {
            true => (Ink::Blank, None),
            false => (Ink::Gold, Some(named.action((vertex, None)))),
        };
        let disc = scene.disc(pixels(places[vertex]), VERTEX_RADIUS, ink, tag);
        scene.label(About::Inside(disc), NAME_SIDE, Text::name(named.name(vertex)), Ink::Name);
    }
    // Each colour that a vertex may still get is a swatch beside it, with blue on the left.
    for (vertex, colour) in game.moves().map(|played| G::choice(&played)) {
        let Some(colour) = colour else { continue };
        let (x, y) = pixels(places[vertex]);
        let across = if colour == Colour::Blue { -SWATCH.0 } else { SWATCH.0 };
        let tag = named.action((vertex, Some(colour)));
        scene.disc((x + across, y + SWATCH.1), SWATCH_RADIUS, Ink::Piece(colour), Some(tag));
    }
    Ok(scene)
}

/// The places come from the first graph, so that vertices stay put as play goes on.
fn places(named: &NamedGraph) -> Vec<Point> {
    let vertices = 0..named.names.len() as u32;
    let given = Option::from_iter(vertices.map(|vertex| named.coordinates.get(&vertex).copied()));
    let places = given.and_then(|given| layout::scaled(given, &named.edges));
    let places = places.unwrap_or_else(|| layout::side_by_side(named.names.len(), &named.edges));
    places.into_iter().map(|(x, y)| (SPREAD * x, SPREAD * y)).collect()
}

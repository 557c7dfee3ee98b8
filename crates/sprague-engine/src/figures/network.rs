//! Draws vertices and edges: Hackenbush pictures and game graphs. Lengths are in pixels.

use sprague::hackenbush::coloured::Colour;

use crate::figures::geometry::{Segment, distance};
use crate::figures::loops;
use crate::model::{About, Action, Ink, Point, Scene, Text};

pub(crate) const MOST_EDGES: u128 = 400;
/// A picture with more edges than this is drawn without the names of its vertices.
pub(crate) const MOST_NAMED: usize = 80;
/// The pixels in one unit of a layout.
const UNIT: f64 = 62.0;

/// The gap between the control points of parallel edges.
const TWIN_BEND: f64 = 30.0;
/// The bend of an edge that goes round a vertex, and what each edge parallel to it adds.
const DETOUR_BEND: f64 = 60.0;
const TWIN_DETOUR_BEND: f64 = 26.0;
/// A vertex is in an edge's way if passing through it would add less than this to the edge.
const CLEARANCE: f64 = 1.5;
/// Positions that differ by no more than this look the same.
const PIXEL: f64 = 1.0;

/// The room that is kept clear on each side of a vertex, across and down.
const VERTEX_ROOM: Point = (34.0, 10.0);
const VERTEX_RADIUS: f64 = 3.6;
const GROUND_INSET: f64 = 4.0;
const HATCH_SPACING: f64 = 12.0;
const HATCH_SLANT: f64 = 6.0;
const HATCH_DEPTH: f64 = 7.0;

/// Where each kind of label would best lie. A value goes under its edge, where a fork has most room.
const VALUE_SIDE: Point = (0.1, 0.15);
const NAME_SIDE: Point = (0.1, -0.2);
const FOOT_NAME_SIDE: Point = (0.0, 4.0);

pub(crate) struct Link {
    pub(crate) ends: (usize, usize),
    pub(crate) colour: Colour,
    pub(crate) tag: Option<Action>,
    /// What to write beside it.
    pub(crate) value: Option<Text>,
}

impl Link {
    /// The end across from `vertex`, if that is an end.
    fn other_end(&self, vertex: usize) -> Option<usize> {
        match self.ends {
            (from, to) if from == vertex => Some(to),
            (from, to) if to == vertex => Some(from),
            _ => None,
        }
    }
}

/// A link's place among those with the same ends.
struct Twins {
    before: f64,
    count: f64,
}

impl Twins {
    fn of(links: &[Link], index: usize) -> Self {
        let (from, to) = links[index].ends;
        let count_in = |links: &[Link]| {
            links.iter().filter(|other| other.other_end(from) == Some(to)).count() as f64
        };
        Twins { before: count_in(&links[..index]), count: count_in(links) }
    }

    /// How many places the link is from the middle one.
    fn off_centre(&self) -> f64 {
        self.before - (self.count - 1.0) / 2.0
    }
}

pub(crate) fn pixels((x, y): Point) -> Point {
    (UNIT * x, -UNIT * y)
}

/// What the links of a drawing join.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Joints {
    /// The dots of a picture, which stands on the ground.
    Dots,
    /// Discs of this radius, which hide the ends of the links.
    Discs(f64),
    /// Discs again, but each link is an arrow that stops this far from their centres.
    Arrows(f64),
}

/// Draws each link, with loops and parallel ones apart.
pub(crate) fn draw_links(scene: &mut Scene, places: &[Point], links: &[Link], joints: Joints) {
    for (index, link) in links.iter().enumerate() {
        let twins = Twins::of(links, index);
        let (from, to) = link.ends;
        let chord = Segment { from: pixels(places[from]), to: pixels(places[to]) };
        // Parallel links must agree on which side is which, whichever way each of them runs.
        let way = if from < to { 1.0 } else { -1.0 };
        let controls = if chord.from == chord.to {
            loop_controls(from, &twins, places, links, joints)
        } else if joints == Joints::Dots && chord.from.1 == 0.0 && chord.to.1 == 0.0 {
            // A straight edge between two feet would be hidden by the ground line.
            let middle = (chord.from.0 + chord.to.0) / 2.0;
            vec![(middle, -DETOUR_BEND - TWIN_DETOUR_BEND * twins.before)]
        } else if is_blocked(chord, places, links) {
            vec![chord.beside(way * (DETOUR_BEND + TWIN_DETOUR_BEND * twins.before))]
        } else {
            vec![chord.beside(way * twins.off_centre() * TWIN_BEND)]
        };
        draw_link(scene, link, chord, &controls, joints);
    }
}

fn loop_controls(
    vertex: usize,
    twins: &Twins,
    places: &[Point],
    links: &[Link],
    joints: Joints,
) -> Vec<Point> {
    let here @ (x, y) = pixels(places[vertex]);
    let others = links.iter().filter_map(|link| link.other_end(vertex));
    let mut neighbours = Vec::from_iter(others.map(|other| pixels(places[other])));
    neighbours.retain(|&other| other != here);
    let radius = match joints {
        Joints::Dots => 0.0,
        Joints::Discs(radius) | Joints::Arrows(radius) => radius,
    };
    if joints == Joints::Dots && y == 0.0 {
        // The ground is in the way, to each side and below.
        neighbours.extend([(x - 1.0, y), (x + 1.0, y), (x, y + 1.0)]);
    }
    loops::controls(here, &neighbours, twins.before, twins.count, radius)
}

fn draw_link(scene: &mut Scene, link: &Link, chord: Segment, controls: &[Point], joints: Joints) {
    let short = if let Joints::Arrows(radius) = joints { radius } else { 0.0 };
    let last_control = controls[controls.len() - 1];
    let start = Segment { from: chord.from, to: controls[0] }.along(short);
    let end = Segment { from: chord.to, to: last_control }.along(short);
    let points = [&[start], controls, &[end]].concat();
    let edge = scene.curve(&points, Ink::Edge(link.colour), link.tag.clone());
    if let Joints::Arrows(_) = joints {
        scene.arrowhead(last_control, end, Ink::Outline);
    }
    if let Some(value) = &link.value {
        scene.label(About::Shape(edge), VALUE_SIDE, value.clone(), Ink::Value);
    }
}

/// Whether a straight edge would pass through a vertex that is not one of its ends.
fn is_blocked(chord: Segment, places: &[Point], links: &[Link]) -> bool {
    let length = chord.length();
    let is_in_the_way = |vertex: usize| {
        let from_start = distance(pixels(places[vertex]), chord.from);
        let from_end = distance(pixels(places[vertex]), chord.to);
        from_start.min(from_end) > PIXEL && from_start + from_end < length + CLEARANCE
    };
    links.iter().any(|&Link { ends: (u, v), .. }| is_in_the_way(u) || is_in_the_way(v))
}

/// A picture on its ground line. The frame holds all of `places`, so it stays put as edges go.
pub(crate) fn picture(
    places: &[Point],
    links: &[Link],
    name: impl Fn(usize) -> Option<String>,
) -> Scene {
    let mut scene = Scene::default();
    for &place in places {
        scene.cover(pixels(place), VERTEX_ROOM);
    }
    scene.cover((0.0, 0.0), VERTEX_ROOM);
    draw_links(&mut scene, places, links, Joints::Dots);
    let bounds = scene.bounds();
    draw_ground(&mut scene, bounds.left + GROUND_INSET, bounds.right - GROUND_INSET);

    for (vertex, &place) in places.iter().enumerate() {
        if links.iter().all(|link| link.other_end(vertex).is_none()) {
            continue;
        }
        let (x, y) = pixels(place);
        let dot = scene.disc((x, y), VERTEX_RADIUS, Ink::Solid, None);
        let Some(name) = name(vertex) else { continue };
        let (subject, side) = if y == 0.0 {
            (About::Point((x, HATCH_DEPTH)), FOOT_NAME_SIDE)
        } else {
            (About::Shape(dot), NAME_SIDE)
        };
        scene.label(subject, side, Text::name(&name), Ink::Name);
    }
    scene
}

fn draw_ground(scene: &mut Scene, left: f64, right: f64) {
    let hatches = (1..).map(|hatch| left + HATCH_SPACING * f64::from(hatch));
    for x in hatches.take_while(|&x| x < right) {
        scene.lines(&[(x, 0.0), (x - HATCH_SLANT, HATCH_DEPTH)], Ink::Faint);
    }
    scene.lines(&[(left, 0.0), (right, 0.0)], Ink::Outline);
}

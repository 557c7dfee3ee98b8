//! Draws vertices and edges: Hackenbush pictures and game graphs. Lengths are in pixels, and angles
//! are in radians.

use sprague::hackenbush::coloured::Colour;

use crate::figures::geometry::{Segment, distance};
use crate::model::{Action, Ink, Point, Scene};

pub(crate) const MOST_EDGES: u128 = 400;
/// A picture with more edges than this is drawn without the names of its vertices.
pub(crate) const MOST_NAMED: usize = 80;
/// The pixels in one unit of a layout.
const UNIT: f64 = 62.0;

/// The loops at a vertex fan out above it. Each leans `LOOP_STEP` from the last, and opens by
/// `LOOP_OPENING` each way, unless all of them together would then pass the two totals.
const LOOP_STEP: f64 = 1.2;
const LOOP_OPENING: f64 = 0.55;
const TOTAL_LOOP_STEPS: f64 = 3.6;
const TOTAL_LOOP_OPENINGS: f64 = 1.5;
/// How far a loop's control points, and its note, are from its vertex.
const LOOP_REACH: f64 = 66.0;
const LOOP_NOTE_REACH: f64 = 58.0;

/// The gap between the control points of parallel edges.
const TWIN_BEND: f64 = 30.0;
/// The bend of an edge that goes round a vertex, and what each edge parallel to it adds.
const DETOUR_BEND: f64 = 60.0;
const TWIN_DETOUR_BEND: f64 = 26.0;
/// A vertex is in an edge's way if passing through it would add less than this to the edge.
const CLEARANCE: f64 = 1.5;
/// Positions that differ by no more than this look the same.
const PIXEL: f64 = 1.0;

const LONGEST_NOTE: usize = 6;
/// How far the middle of a note is from its edge, and what each of its characters adds.
const NOTE_GAP: f64 = 9.0;
const NOTE_GAP_PER_CHARACTER: f64 = 3.6;
const KEY_TOP: f64 = 38.0;
const KEY_LINE_HEIGHT: f64 = 17.0;

/// The room that is kept clear on each side of a vertex, across and down.
const VERTEX_ROOM: Point = (44.0, 22.0);
const VERTEX_RADIUS: f64 = 3.6;
const GROUND_INSET: f64 = 4.0;
const HATCH_SPACING: f64 = 12.0;
const HATCH_SLANT: f64 = 6.0;
const HATCH_DEPTH: f64 = 7.0;

/// A name goes in one of eight directions from its vertex.
const DIRECTIONS: u32 = 8;
const DIRECTION_STEP: f64 = 0.785;
const UPWARDS: f64 = -1.57;
/// How far the middle of a name is from its vertex.
const NAME_ACROSS: f64 = 10.0;
const NAME_ACROSS_PER_CHARACTER: f64 = 3.4;
const NAME_DOWN: f64 = 14.0;
const NAME_BELOW_GROUND: f64 = 17.0;

#[derive(Clone)]
pub(crate) struct Link {
    pub(crate) ends: (usize, usize),
    pub(crate) colour: Colour,
    pub(crate) tag: Option<Action>,
    /// What to write beside it.
    pub(crate) note: Option<(String, Ink)>,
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

/// The shape of a link.
struct Curve {
    /// A loop has two Bézier control points, and any other link has one.
    controls: Vec<Point>,
    note_at: Point,
}

impl Curve {
    fn looping((x, y): Point, twins: &Twins) -> Self {
        let lean = twins.off_centre() * (TOTAL_LOOP_STEPS / twins.count).min(LOOP_STEP);
        let opening = (TOTAL_LOOP_OPENINGS / twins.count).min(LOOP_OPENING);
        let out = |angle: f64, far: f64| (x + far * angle.sin(), y - far * angle.cos());
        Curve {
            controls: vec![out(lean - opening, LOOP_REACH), out(lean + opening, LOOP_REACH)],
            note_at: out(lean, LOOP_NOTE_REACH),
        }
    }

    fn bent(link: &Link, chord: Segment, bend: f64) -> Self {
        // Parallel links must agree on which side is which, whichever way each of them runs.
        let (from, to) = link.ends;
        let way = if from < to { 1.0 } else { -1.0 };
        let note_length = link.note.as_ref().map_or(0, |(text, _)| text.len());
        let gap = NOTE_GAP + NOTE_GAP_PER_CHARACTER * note_length as f64;
        // The curve passes halfway between its chord and its control point.
        let (x, y) = chord.beside(way * (bend / 2.0 + gap));
        let (other_x, other_y) = chord.beside(way * (bend / 2.0 - gap));
        // A note goes under its edge, where a fork has the most room.
        let note_at = if other_y > y + PIXEL { (other_x, other_y) } else { (x, y) };
        Curve { controls: vec![chord.beside(way * bend)], note_at }
    }
}

pub(crate) fn pixels((x, y): Point) -> Point {
    (UNIT * x, -UNIT * y)
}

/// Draws each link, with loops and parallel ones apart. An arrow stops `radius` short of its ends.
pub(crate) fn draw_links(scene: &mut Scene, places: &[Point], links: &[Link], radius: Option<f64>) {
    for (index, link) in links.iter().enumerate() {
        let twins = Twins::of(links, index);
        let (from, to) = link.ends;
        let chord = Segment { from: pixels(places[from]), to: pixels(places[to]) };
        let curve = if chord.from == chord.to {
            Curve::looping(chord.from, &twins)
        } else if is_blocked(chord, places, links) {
            Curve::bent(link, chord, DETOUR_BEND + TWIN_DETOUR_BEND * twins.before)
        } else {
            Curve::bent(link, chord, twins.off_centre() * TWIN_BEND)
        };
        draw_link(scene, link, chord, &curve, radius);
    }
}

fn draw_link(scene: &mut Scene, link: &Link, chord: Segment, curve: &Curve, radius: Option<f64>) {
    let Curve { controls, note_at } = curve;
    let last_control = controls[controls.len() - 1];
    let start = Segment { from: chord.from, to: controls[0] }.along(radius.unwrap_or(0.0));
    let end = Segment { from: chord.to, to: last_control }.along(radius.unwrap_or(0.0));
    let points = [&[start], &controls[..], &[end]].concat();
    scene.curve(&points, Ink::Edge(link.colour), link.tag.clone());
    if radius.is_some() {
        scene.arrowhead(last_control, end, Ink::Outline);
    }
    if let Some((text, ink)) = &link.note {
        scene.text(*note_at, text, *ink);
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
    let left = scene.bounds.left + GROUND_INSET;
    let right = scene.bounds.right - GROUND_INSET;
    draw_ground(&mut scene, left, right);

    let mut links = links.to_vec();
    move_long_notes_to_key(&mut scene, &mut links, (left + right) / 2.0);
    draw_links(&mut scene, places, &links, None);

    for (vertex, &place) in places.iter().enumerate() {
        let others = links.iter().filter_map(|link| link.other_end(vertex));
        let neighbours = Vec::from_iter(others.map(|other| pixels(places[other])));
        if neighbours.is_empty() {
            continue;
        }
        scene.disc(pixels(place), VERTEX_RADIUS, Ink::Solid, None);
        if let Some(name) = name(vertex) {
            scene.text(place_name(&name, pixels(place), &neighbours), name, Ink::Label);
        }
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

/// A long note would run across its neighbours, so it goes in a key below the ground.
fn move_long_notes_to_key(scene: &mut Scene, links: &mut [Link], centre: f64) {
    let mut lines = 0;
    for link in links {
        if let Some((text, ink)) = &mut link.note
            && text.len() > LONGEST_NOTE
        {
            let y = KEY_TOP + KEY_LINE_HEIGHT * f64::from(lines);
            lines += 1;
            scene.text((centre, y), format!("[{lines}] {text}"), *ink);
            *text = format!("[{lines}]");
        }
    }
}

/// A name goes below the ground for a foot, and otherwise where the edges leave the most room.
fn place_name(name: &str, (x, y): Point, neighbours: &[Point]) -> Point {
    if y == 0.0 {
        return (x, NAME_BELOW_GROUND);
    }
    let mut edge_angles = Vec::new();
    for &(other_x, other_y) in neighbours {
        let is_loop = (other_x, other_y) == (x, y);
        edge_angles.push(if is_loop { UPWARDS } else { (other_y - y).atan2(other_x - x) });
    }
    // The nearest edge has the greatest cosine.
    let crowding =
        |angle: f64| edge_angles.iter().map(|edge| (angle - edge).cos()).fold(-1.0, f64::max);
    let angle = (0..DIRECTIONS)
        .map(|step| f64::from(step) * DIRECTION_STEP)
        .min_by(|&a, &b| crowding(a).total_cmp(&crowding(b)))
        .unwrap_or(0.0);
    let length = name.chars().count().min(Scene::LONGEST_TEXT);
    let across = NAME_ACROSS + NAME_ACROSS_PER_CHARACTER * length as f64;
    (x + across * angle.cos(), y + NAME_DOWN * angle.sin())
}

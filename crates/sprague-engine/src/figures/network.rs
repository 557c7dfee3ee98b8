//! Draws vertices and edges: Hackenbush pictures and game graphs.

use sprague::hackenbush::coloured::Colour;

use crate::model::{Action, Ink, Point, Scene};

pub(crate) const MOST_EDGES: u128 = 400;
/// A picture with more edges than this is drawn without the names of its vertices.
pub(crate) const MOST_NAMED: usize = 80;
const UNIT: f64 = 62.0;
const LONGEST_NOTE: usize = 6;

#[derive(Clone)]
pub(crate) struct Link {
    pub(crate) ends: (usize, usize),
    pub(crate) colour: Colour,
    pub(crate) tag: Option<Action>,
    /// What to write beside it.
    pub(crate) note: Option<(String, Ink)>,
}

pub(crate) fn pixels((x, y): Point) -> Point {
    (UNIT * x, -UNIT * y)
}

/// Draws each link, with loops and parallel ones apart. An arrow stops `radius` short of its ends.
pub(crate) fn draw_links(scene: &mut Scene, places: &[Point], links: &[Link], radius: Option<f64>) {
    let key = |link: &Link| (link.ends.0.min(link.ends.1), link.ends.0.max(link.ends.1));
    for (index, link) in links.iter().enumerate() {
        let twins =
            |links: &[Link]| links.iter().filter(|other| key(other) == key(link)).count() as f64;
        let (rank, count) = (twins(&links[..index]), twins(links));
        let (from, to, ink) =
            (pixels(places[link.ends.0]), pixels(places[link.ends.1]), Ink::Edge(link.colour));
        let towards = |a: Point, b: Point| {
            let share = radius.unwrap_or(0.0) / (b.0 - a.0).hypot(b.1 - a.1).max(1.0);
            (a.0 + share * (b.0 - a.0), a.1 + share * (b.1 - a.1))
        };
        let (controls, beside) = if from == to {
            let (angle, open) =
                ((rank - (count - 1.0) / 2.0) * (3.6 / count).min(1.2), (1.5 / count).min(0.55));
            let out = |turn: f64, far: f64| {
                (from.0 + far * (angle + turn).sin(), from.1 - far * (angle + turn).cos())
            };
            (vec![out(-open, 66.0), out(open, 66.0)], out(0.0, 58.0))
        } else {
            let length = (to.0 - from.0).hypot(to.1 - from.1);
            let way = if link.ends.0 < link.ends.1 { 1.0 } else { -1.0 };
            let off = |far: f64| {
                (
                    (from.0 + to.0) / 2.0 + way * far * (to.1 - from.1) / length,
                    (from.1 + to.1) / 2.0 - way * far * (to.0 - from.0) / length,
                )
            };
            // An edge bends round any vertex that it would pass through.
            let hits = |&end: &usize| {
                let (x, y) = pixels(places[end]);
                let (a, b) = ((x - from.0).hypot(y - from.1), (x - to.0).hypot(y - to.1));
                a.min(b) > 1.0 && a + b < length + 1.5
            };
            let is_blocked =
                links.iter().any(|other| [other.ends.0, other.ends.1].iter().any(hits));
            let bend =
                if is_blocked { 60.0 + 26.0 * rank } else { (rank - (count - 1.0) / 2.0) * 30.0 };
            // A note goes under its edge, where a fork has the most room.
            let room = 9.0 + 3.6 * link.note.as_ref().map_or(0, |note| note.0.len()) as f64;
            let sides = [off(bend / 2.0 + room), off(bend / 2.0 - room)];
            (vec![off(bend)], sides[usize::from(sides[1].1 > sides[0].1 + 1.0)])
        };
        let (last, command) =
            (controls[controls.len() - 1], if controls.len() == 1 { 'Q' } else { 'C' });
        let points = [&[towards(from, controls[0])], &controls[..], &[towards(to, last)]].concat();
        scene.path(command, &points, ink, link.tag.clone());
        if radius.is_some() {
            scene.arrowhead(last, towards(to, last), Ink::Outline);
        }
        if let Some((text, ink)) = &link.note {
            scene.text(beside, text, *ink);
        }
    }
}

/// A picture on its ground line. The frame holds all of `places`, so it stays put as edges go.
pub(crate) fn picture(
    places: &[Point],
    links: &[Link],
    name: impl Fn(usize) -> Option<String>,
) -> Scene {
    let mut scene = Scene::default();
    places.iter().for_each(|&place| scene.cover(pixels(place), (44.0, 22.0)));
    scene.cover((0.0, 0.0), (44.0, 22.0));
    let (left, right) = (scene.bounds.0.0 + 4.0, scene.bounds.1.0 - 4.0);
    for x in (1..).map(|hatch| left + 12.0 * f64::from(hatch)).take_while(|&x| x < right) {
        scene.path('L', &[(x, 0.0), (x - 6.0, 7.0)], Ink::Faint, None);
    }
    scene.path('L', &[(left, 0.0), (right, 0.0)], Ink::Outline, None);
    // A long note would run across its neighbours, so it goes in a key below the ground.
    let (mut keyed, mut key) = (links.to_vec(), Vec::new());
    for (text, ink) in keyed.iter_mut().filter_map(|link| link.note.as_mut()) {
        if text.len() > LONGEST_NOTE {
            let mark = format!("[{}]", key.len() + 1);
            key.push((format!("{mark} {}", std::mem::replace(text, mark.clone())), *ink));
        }
    }
    for (line, (text, ink)) in (0..).zip(key) {
        scene.text(((left + right) / 2.0, 38.0 + 17.0 * f64::from(line)), text, ink);
    }
    draw_links(&mut scene, places, &keyed, None);
    for vertex in (0..places.len())
        .filter(|&vertex| links.iter().any(|link| link.ends.0 == vertex || link.ends.1 == vertex))
    {
        let (x, y) = pixels(places[vertex]);
        scene.disc((x, y), 3.6, Ink::Solid, None);
        let Some(name) = name(vertex) else { continue };
        // The name goes where the edges leave the most room.
        let others = links.iter().filter_map(|link| {
            [link.ends, (link.ends.1, link.ends.0)].into_iter().find(|ends| ends.0 == vertex)
        });
        let angles = Vec::from_iter(
            others
                .map(|(_, other)| pixels(places[other]))
                .map(|(u, v)| if (u, v) == (x, y) { -1.57 } else { (v - y).atan2(u - x) }),
        );
        let crowding =
            |angle: f64| angles.iter().map(|other| (angle - other).cos()).fold(-1.0, f64::max);
        let angle = (0..8)
            .map(|step| f64::from(step) * 0.785)
            .min_by(|&a, &b| crowding(a).total_cmp(&crowding(b)))
            .unwrap_or(0.0);
        let reach = 10.0 + 3.4 * name.chars().count().min(44) as f64;
        let at = if places[vertex].1 == 0.0 {
            (x, 17.0)
        } else {
            (x + reach * angle.cos(), y + 14.0 * angle.sin())
        };
        scene.text(at, name, Ink::Label);
    }
    scene
}

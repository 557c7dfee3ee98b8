//! Draws a value's thermograph. By custom, Left's side is on the left, so values grow leftwards.

use sprague::hackenbush::coloured::Colour;
use sprague::value::{Dyadic, Thermograph};

use crate::model::{About, Ink, Point, Scene, Span, Text};

/// The width or the height of the largest walls of a sum, whichever is greater.
const SIZE: f64 = 220.0;
/// How far the axis of values goes past each stop.
const OVERHANG: f64 = 34.0;
const MAST_HEIGHT: f64 = 46.0;
const TICK: f64 = 4.0;
/// A tick that is nearer than this to another is left out, since its label could not stand by it.
const LEAST_TICK_GAP: f64 = 4.0;
/// From an axis's tip to its name.
const TITLE_GAP: f64 = 8.0;
/// A wall with more corners than this has only its ends marked on the axes.
const MOST_CORNERS_MARKED: usize = 5;

/// The scale is that at which `shared` fills the drawing, or else its own walls.
pub(crate) fn thermograph(graph: &Thermograph, name: Text, shared: Span) -> Scene {
    let [left, right] = &graph.walls;
    let (_, left_stop) = &left[0];
    let (_, right_stop) = &right[0];
    let peak @ (peak_temperature, _) = &left[left.len() - 1];

    let mut scene = Scene::default();
    scene.span =
        Span { values: (left_stop - right_stop).to_f64(), temperature: peak_temperature.to_f64() };
    let span = scene.span.max(shared);
    let scale = SIZE / span.values.max(span.temperature);
    // Walls that have no size, or one beyond a float's range, are drawn as a point.
    let pixels = |length: f64| if scale.is_normal() { scale * length } else { 0.0 };
    let place = |(temperature, stop): &(Dyadic, Dyadic)| -> Point {
        (OVERHANG + pixels((left_stop - stop).to_f64()), -pixels(temperature.to_f64()))
    };
    let top = -pixels(span.temperature) - MAST_HEIGHT;
    let axis_x = place(&right[0]).0 + OVERHANG;
    draw_axes(&mut scene, axis_x, top);

    let mut marked = vec![&left[0], &right[0], peak];
    for wall in [left, right] {
        if wall.len() <= MOST_CORNERS_MARKED {
            marked.extend(wall);
        }
    }
    draw_ticks(&mut scene, &marked, place, axis_x);

    let mast_foot @ (mast_x, _) = place(peak);
    for (wall, colour) in [(left, Colour::Blue), (right, Colour::Red)] {
        let mut corners = Vec::from_iter(wall.iter().map(place).chain([mast_foot]));
        corners.dedup();
        if corners.len() > 1 {
            scene.lines(&corners, Ink::Wall(colour));
        }
    }
    scene.lines(&[mast_foot, (mast_x, top)], Ink::Outline);
    scene.arrowhead(mast_foot, (mast_x, top), Ink::Outline);

    let mean = Text::words("mean ") + number(&graph.mean);
    scene.footer = vec![name, mean + Text::words(", temperature ") + number(&graph.temperature)];
    scene
}

fn number(number: &Dyadic) -> Text {
    Text::value_or_excuse(Some(&number.to_string()))
}

/// The axes meet at the right, since each grows away from there.
fn draw_axes(scene: &mut Scene, axis_x: f64, top: f64) {
    let corner = (axis_x, 0.0);
    scene.lines(&[(0.0, 0.0), corner, (axis_x, top)], Ink::Axis);
    scene.arrowhead(corner, (0.0, 0.0), Ink::Axis);
    scene.arrowhead(corner, (axis_x, top), Ink::Axis);
    let title = Text::words("value");
    scene.text((-TITLE_GAP - title.width() / 2.0, 0.0), title, Ink::Label);
    scene.text((axis_x, top - TITLE_GAP - TICK), Text::words("temperature"), Ink::Label);
}

/// Marks each corner's value and temperature on the axes, once, with dotted lines that lead there.
fn draw_ticks(
    scene: &mut Scene,
    corners: &[&(Dyadic, Dyadic)],
    place: impl Fn(&(Dyadic, Dyadic)) -> Point,
    axis_x: f64,
) {
    const DOWNWARDS: Point = (0.0, 4.0);
    const RIGHTWARDS: Point = (4.0, 0.0);
    for (index, &corner @ (temperature, value)) in corners.iter().enumerate() {
        let earlier = Vec::from_iter(corners[..index].iter().map(|&other| place(other)));
        let (x, y) = place(corner);
        if earlier.iter().all(|(other, _)| (other - x).abs() >= LEAST_TICK_GAP) {
            if y < 0.0 {
                scene.lines(&[(x, y), (x, 0.0)], Ink::Guide);
            }
            scene.lines(&[(x, 0.0), (x, TICK)], Ink::Axis);
            scene.label(About::Point((x, TICK)), DOWNWARDS, number(value), Ink::Label);
        }
        if earlier.iter().all(|(_, other)| (other - y).abs() >= LEAST_TICK_GAP) {
            if y < 0.0 {
                scene.lines(&[(x, y), (axis_x, y)], Ink::Guide);
            }
            let end = (axis_x + TICK, y);
            scene.lines(&[(axis_x, y), end], Ink::Axis);
            scene.label(About::Point(end), RIGHTWARDS, number(temperature), Ink::Label);
        }
    }
}

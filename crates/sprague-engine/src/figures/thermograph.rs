//! Draws a value's thermograph.

use sprague::hackenbush::coloured::Colour;
use sprague::value::{Dyadic, Thermograph};

use crate::model::{Ink, Point, Scene};

/// The width or the height of the walls, whichever is greater.
const SIZE: f64 = 220.0;
const AXIS_OVERHANG: f64 = 40.0;
const MAST_HEIGHT: f64 = 60.0;
/// How far the caption is above the mast's foot.
const CAPTION_HEIGHT: f64 = 74.0;
const STOP_Y: f64 = 15.0;
const NAME_Y: f64 = 36.0;

/// By custom, Left's side is on the left, so values grow leftwards.
pub(crate) fn thermograph(graph: &Thermograph, name: &str) -> Scene {
    let [left, right] = &graph.walls;
    let (_, left_stop) = &left[0];
    let (_, right_stop) = &right[0];
    let peak @ (peak_temperature, _) = &left[left.len() - 1];
    let width = (left_stop - right_stop).to_f64();
    let scale = SIZE / width.max(peak_temperature.to_f64());
    let place = |(temperature, stop): &(Dyadic, Dyadic)| -> Point {
        // Walls that have no size, or one beyond a float's range, are drawn as a point.
        if !scale.is_normal() {
            return (0.0, 0.0);
        }
        (scale * (left_stop - stop).to_f64(), -scale * temperature.to_f64())
    };
    let (right_x, _) = place(&right[0]);
    let mast_foot @ (mast_x, mast_y) = place(peak);
    let wall = |corners: &[_]| Vec::from_iter(corners.iter().map(place).chain([mast_foot]));

    let mut scene = Scene::default();
    scene.lines(&[(-AXIS_OVERHANG, 0.0), (right_x + AXIS_OVERHANG, 0.0)], Ink::Faint);
    scene.lines(&wall(left), Ink::Edge(Colour::Blue));
    scene.text((0.0, STOP_Y), left_stop, Ink::Label);
    scene.lines(&wall(right), Ink::Edge(Colour::Red));
    if width > 0.0 {
        scene.text((right_x, STOP_Y), right_stop, Ink::Label);
    }

    let mast_tip = (mast_x, mast_y - MAST_HEIGHT);
    scene.lines(&[mast_foot, mast_tip], Ink::Outline);
    scene.arrowhead(mast_foot, mast_tip, Ink::Outline);
    let caption = format!("mean {}, temperature {}", graph.mean, graph.temperature);
    scene.text((mast_x, mast_y - CAPTION_HEIGHT), caption, Ink::Value);
    scene.text((right_x / 2.0, NAME_Y), name, Ink::Solid);
    scene
}

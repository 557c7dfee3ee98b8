//! The loops at a vertex, as petals that fan out where its other edges leave room. Angles are in
//! radians, clockwise from straight up.

use std::f64::consts::{PI, TAU};

use crate::model::Point;

/// The most that one petal leans from the last, and opens each way.
const STEP: f64 = 1.35;
const OPENING: f64 = 0.77;
/// A petal opens each way by this share of its step, which leaves a little room between two.
const OPENING_PER_STEP: f64 = 0.56;
/// The angle that petals leave free beside each edge.
const MARGIN: f64 = 0.25;
/// How much wider a gap must be to make up for each radian that it is from straight up.
const UPRIGHT_WEIGHT: f64 = 0.45;
/// How far a petal's control points are from its vertex. Narrow petals are longer.
const REACH: f64 = 66.0;
const NARROW_REACH: f64 = 14.0;

/// The control points of the petal `index` of `count`, clear of the edges to `neighbours`.
pub(super) fn controls(
    (x, y): Point,
    neighbours: &[Point],
    index: f64,
    count: f64,
    radius: f64,
) -> Vec<Point> {
    let angles = neighbours.iter().map(|(other_x, other_y)| (other_x - x).atan2(y - other_y));
    let (middle, width) = best_gap(angles.collect());
    let step = ((width - 2.0 * MARGIN).max(MARGIN) / count).min(STEP);
    let opening = (OPENING_PER_STEP * step).min(OPENING);
    let lean = middle + step * (index - (count - 1.0) / 2.0);
    let reach = radius + REACH + NARROW_REACH * (1.0 - opening / OPENING);
    let out = |angle: f64| (x + reach * angle.sin(), y - reach * angle.cos());
    vec![out(lean - opening), out(lean + opening)]
}

/// The middle and the width of the best gap between some angles.
fn best_gap(mut angles: Vec<f64>) -> (f64, f64) {
    angles.sort_by(f64::total_cmp);
    let Some(&first) = angles.first() else { return (0.0, TAU) };
    angles.push(first + TAU);
    let gaps = angles.windows(2).map(|pair| (pair[0].midpoint(pair[1]), pair[1] - pair[0]));
    let worth = |&(middle, width): &(f64, f64)| {
        let tilt = if middle > PI { TAU - middle } else { middle.abs() };
        width - UPRIGHT_WEIGHT * tilt
    };
    gaps.max_by(|one, other| worth(one).total_cmp(&worth(other))).unwrap_or((0.0, TAU))
}

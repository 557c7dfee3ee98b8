//! A position as neutral shapes, some tagged with a move. Units are pixels, and y runs down.

use sprague::hackenbush::coloured::Colour;

use crate::model::action::Action;
use crate::model::error::{Error, Result};

pub(crate) type Point = (f64, f64);

/// What a drawing shows besides the position.
pub(crate) struct Marks {
    pub(crate) values: bool,
    /// The moves to point out.
    pub(crate) winning: Vec<Action>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ink {
    Edge(Colour),
    Outline,
    Faint,
    Solid,
    Gold,
    /// An empty place that a move can go to.
    Blank,
    Pointer,
    Label,
    Value,
}

pub(crate) enum Figure {
    Path(String),
    Text(Point, String),
}

pub(crate) struct Shape {
    pub(crate) figure: Figure,
    pub(crate) ink: Ink,
    pub(crate) tag: Option<Action>,
}

#[derive(Default)]
pub(crate) struct Scene {
    pub(crate) shapes: Vec<Shape>,
    /// The least and the greatest corner. The origin is always within them, on the base line.
    pub(crate) bounds: (Point, Point),
}

pub(crate) fn check_size(count: u128, most: u128, things: &str) -> Result<()> {
    match count > most {
        true => Err(Error::limit(format!(
            "this is too large to draw: it has {count} {things}, and the limit is {most}"
        ))),
        false => Ok(()),
    }
}

impl Scene {
    pub(crate) fn cover(&mut self, (x, y): Point, (across, down): Point) {
        let (least, most) = self.bounds;
        self.bounds = (
            (least.0.min(x - across), least.1.min(y - down)),
            (most.0.max(x + across), most.1.max(y + down)),
        );
    }

    /// Joins `points` by a path command: `L` for lines, `Q` or `C` for a curve.
    pub(crate) fn path(&mut self, command: char, points: &[Point], ink: Ink, tag: Option<Action>) {
        points.iter().for_each(|&point| self.cover(point, (2.0, 2.0)));
        let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x:.1} {y:.1}")));
        self.shapes.push(Shape {
            figure: Figure::Path(format!("M{}{command}{}", points[0], points[1..].join(" "))),
            ink,
            tag,
        });
    }

    pub(crate) fn disc(&mut self, (x, y): Point, radius: f64, ink: Ink, tag: Option<Action>) {
        self.cover((x, y), (radius, radius));
        let (left, across) = (x - radius, 2.0 * radius);
        let path = format!(
            "M{left:.1} {y:.1}a{radius} {radius} 0 0 0 {across} 0a{radius} {radius} 0 0 0 -{across} 0"
        );
        self.shapes.push(Shape { figure: Figure::Path(path), ink, tag });
    }

    pub(crate) fn frame(
        &mut self,
        (x, y): Point,
        (width, height): Point,
        ink: Ink,
        tag: Option<Action>,
    ) {
        self.path(
            'L',
            &[(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)],
            ink,
            tag,
        );
    }

    /// The head of an arrow that reaches `tip` from the direction of `from`.
    pub(crate) fn arrowhead(&mut self, from: Point, tip: Point, ink: Ink) {
        let angle = (from.1 - tip.1).atan2(from.0 - tip.0);
        let barb =
            |turn: f64| (tip.0 + 9.0 * (angle + turn).cos(), tip.1 + 9.0 * (angle + turn).sin());
        self.path('L', &[barb(0.45), tip, barb(-0.45)], ink, None);
    }

    pub(crate) fn text(&mut self, centre: Point, text: impl ToString, ink: Ink) {
        let text = text.to_string();
        let text = if text.chars().count() > 44 {
            text.chars().take(42).chain(['…']).collect()
        } else {
            text
        };
        self.cover(centre, (3.8 * text.chars().count() as f64, 9.0));
        self.shapes.push(Shape { figure: Figure::Text(centre, text), ink, tag: None });
    }
}

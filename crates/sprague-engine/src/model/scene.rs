//! A position as neutral shapes, some tagged with a move. Units are pixels, and y runs down.

use sprague::hackenbush::coloured::Colour;

use crate::model::action::Action;
use crate::model::error::{Error, Result};

pub(crate) type Point = (f64, f64);

/// The room that a stroke takes around its points, across and down.
const STROKE_ROOM: Point = (2.0, 2.0);
const BARB_LENGTH: f64 = 9.0;
/// The angle in radians between an arrow's shaft and each barb.
const BARB_ANGLE: f64 = 0.45;
/// Text is measured by these guesses, since the font is the viewer's.
const HALF_CHARACTER_WIDTH: f64 = 3.8;
const HALF_LINE_HEIGHT: f64 = 9.0;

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
    /// A piece of one player's, pale enough to write on.
    Piece(Colour),
    /// A move of one player's that is open on a board.
    Mark(Colour),
    /// A square that is out of play.
    Filled,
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

/// The box around a scene. The origin is always within it, on the base line.
#[derive(Default)]
pub(crate) struct Bounds {
    pub(crate) left: f64,
    pub(crate) top: f64,
    pub(crate) right: f64,
    pub(crate) bottom: f64,
}

#[derive(Default)]
pub(crate) struct Scene {
    pub(crate) shapes: Vec<Shape>,
    pub(crate) bounds: Bounds,
}

pub(crate) fn check_size(count: u128, most: u128, things: &str) -> Result<()> {
    if count > most {
        return Err(Error::limit(format!(
            "this is too large to draw: it has {count} {things}, and the limit is {most}"
        )));
    }
    Ok(())
}

impl Scene {
    /// Text with more characters than this is cut short.
    pub(crate) const LONGEST_TEXT: usize = 44;

    /// Widens the bounds to hold a point, with some room on each side of it.
    pub(crate) fn cover(&mut self, (x, y): Point, (across, down): Point) {
        let bounds = &mut self.bounds;
        bounds.left = bounds.left.min(x - across);
        bounds.top = bounds.top.min(y - down);
        bounds.right = bounds.right.max(x + across);
        bounds.bottom = bounds.bottom.max(y + down);
    }

    pub(crate) fn lines(&mut self, points: &[Point], ink: Ink) {
        self.path('L', points, ink, None);
    }

    /// A straight line that stands for a move.
    pub(crate) fn stroke(&mut self, from: Point, to: Point, ink: Ink, tag: Action) {
        self.path('L', &[from, to], ink, Some(tag));
    }

    /// A Bézier curve, with one or two control points between its ends.
    pub(crate) fn curve(&mut self, points: &[Point], ink: Ink, tag: Option<Action>) {
        let command = if points.len() == 3 { 'Q' } else { 'C' };
        self.path(command, points, ink, tag);
    }

    /// Joins `points` by one of SVG's path commands.
    fn path(&mut self, command: char, points: &[Point], ink: Ink, tag: Option<Action>) {
        for &point in points {
            self.cover(point, STROKE_ROOM);
        }
        let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x:.1} {y:.1}")));
        let path = format!("M{}{command}{}", points[0], points[1..].join(" "));
        self.shapes.push(Shape { figure: Figure::Path(path), ink, tag });
    }

    pub(crate) fn disc(&mut self, (x, y): Point, radius: f64, ink: Ink, tag: Option<Action>) {
        self.cover((x, y), (radius, radius));
        let half_circle = |across: f64| format!("a{radius} {radius} 0 0 0 {across} 0");
        let there = half_circle(2.0 * radius);
        let back = half_circle(-2.0 * radius);
        let path = format!("M{:.1} {y:.1}{there}{back}", x - radius);
        self.shapes.push(Shape { figure: Figure::Path(path), ink, tag });
    }

    pub(crate) fn frame(
        &mut self,
        (x, y): Point,
        (width, height): Point,
        ink: Ink,
        tag: Option<Action>,
    ) {
        let corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)];
        self.path('L', &corners, ink, tag);
    }

    /// The head of an arrow that reaches its tip from the direction of the first point.
    pub(crate) fn arrowhead(&mut self, (from_x, from_y): Point, (tip_x, tip_y): Point, ink: Ink) {
        let shaft = (from_y - tip_y).atan2(from_x - tip_x);
        let barb =
            |angle: f64| (tip_x + BARB_LENGTH * angle.cos(), tip_y + BARB_LENGTH * angle.sin());
        self.lines(&[barb(shaft + BARB_ANGLE), (tip_x, tip_y), barb(shaft - BARB_ANGLE)], ink);
    }

    pub(crate) fn text(&mut self, centre: Point, text: impl ToString, ink: Ink) {
        let mut text = text.to_string();
        if text.chars().count() > Self::LONGEST_TEXT {
            text = text.chars().take(Self::LONGEST_TEXT - 2).collect();
            text.push('…');
        }
        self.cover(centre, (HALF_CHARACTER_WIDTH * text.chars().count() as f64, HALF_LINE_HEIGHT));
        self.shapes.push(Shape { figure: Figure::Text(centre, text), ink, tag: None });
    }
}

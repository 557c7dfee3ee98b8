//! A position as neutral shapes, some tagged with a move. Units are pixels, and y runs down.

use sprague::hackenbush::coloured::Colour;

use crate::model::action::Action;
use crate::model::error::{Error, Result};
use crate::model::marks::{Marks, Span, Winner};
use crate::model::text::Text;

pub(crate) type Point = (f64, f64);

/// The room that a stroke takes around its points, across and down.
const STROKE_ROOM: Point = (2.0, 2.0);
const BARB_LENGTH: f64 = 8.0;
/// The angle in radians between an arrow's shaft and each barb.
const BARB_ANGLE: f64 = 0.42;
/// A curve is measured as this many straight pieces.
const CURVE_PIECES: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ink {
    Edge(Colour),
    /// One side of a thermograph.
    Wall(Colour),
    Outline,
    Axis,
    Faint,
    /// A dotted line that leads the eye to an axis, or from a label to what it names.
    Guide,
    Solid,
    Gold,
    /// One of a heap. It is never lit, since a move may take more than the one that stands for it.
    Counter,
    /// A piece of one player's, pale enough to write on.
    Piece(Colour),
    /// A move of one player's that is open on a board.
    Mark(Colour),
    /// A square that is out of play.
    Filled,
    /// An empty place that a move can go to.
    Blank,
    /// A place to click, which does not show.
    Target,
    /// An arrow or a bracket that shows a winning move.
    Win(Winner),
    /// The letters beside a winning move.
    WinLetters(Winner),
    /// What a vertex, a cell or a move is called. A problem sheet may go without.
    Name,
    Label,
    Value,
    /// The plus or the equals sign between two parts.
    Sign,
}

pub(crate) enum Figure {
    Lines(Vec<Point>),
    /// A Bézier curve, with one or two control points between its ends.
    Curve(Vec<Point>),
    Disc(Point, f64),
    /// Text around its centre.
    Text(Point, Text),
    /// Text from the middle of its left side.
    Line(Point, Text),
}

impl Figure {
    /// The points of straight pieces that follow a stroke closely, or a disc's centre.
    pub(crate) fn trace(&self) -> Vec<Point> {
        match self {
            Figure::Lines(points) => points.clone(),
            Figure::Curve(points) if is_straight(points) => vec![points[0], points[2]],
            Figure::Curve(points) => {
                let share = |piece: u32| f64::from(piece) / f64::from(CURVE_PIECES);
                (0..=CURVE_PIECES).map(|piece| on_curve(points, share(piece))).collect()
            }
            Figure::Disc(centre, _) => vec![*centre],
            Figure::Text(..) | Figure::Line(..) => Vec::new(),
        }
    }

    /// The box around it. A curve's leaves out its control points.
    pub(crate) fn bounds(&self) -> Bounds {
        match self {
            Figure::Disc(centre, radius) => Bounds::around(*centre, (*radius, *radius)),
            Figure::Text(centre, text) => Bounds::of_text(*centre, text),
            Figure::Line((x, y), text) => Bounds::of_text((x + text.width() / 2.0, *y), text),
            Figure::Lines(_) | Figure::Curve(_) => {
                let each = self.trace().into_iter().map(|point| Bounds::around(point, STROKE_ROOM));
                each.reduce(Bounds::union).unwrap_or_default()
            }
        }
    }
}

/// Most edges are curves whose one control point is their middle.
fn is_straight(points: &[Point]) -> bool {
    let [from, control, to] = *points else { return false };
    (from.0.midpoint(to.0) - control.0).hypot(from.1.midpoint(to.1) - control.1) < 0.1
}

/// De Casteljau's rule.
fn on_curve(points: &[Point], share: f64) -> Point {
    let mut points = points.to_vec();
    for last in (1..points.len()).rev() {
        for index in 0..last {
            let ((x, y), (next_x, next_y)) = (points[index], points[index + 1]);
            points[index] = (x + share * (next_x - x), y + share * (next_y - y));
        }
    }
    points[0]
}

pub(crate) struct Shape {
    pub(crate) figure: Figure,
    pub(crate) ink: Ink,
    pub(crate) tag: Option<Action>,
    /// Who wins by the move that it shows.
    pub(crate) winner: Option<Winner>,
}

impl Shape {
    /// The width of the glow behind a winning move.
    pub(crate) const HALO_WIDTH: f64 = 14.0;

    /// Whose glow it has. An arrow or a bracket is a mark in itself, and needs none.
    pub(crate) fn halo(&self) -> Option<Winner> {
        if matches!(self.ink, Ink::Win(_)) { None } else { self.winner }
    }
}

/// What a label speaks of.
#[derive(Clone, Copy)]
pub(crate) enum About {
    /// The shape with this index.
    Shape(usize),
    /// The disc with this index, which holds the label if it can.
    Inside(usize),
    Point(Point),
}

/// Text that has no place yet. It gets one when every shape is known.
pub(crate) struct LooseLabel {
    pub(crate) text: Text,
    pub(crate) ink: Ink,
    pub(crate) subject: About,
    /// The direction in which it would best lie. The longer this is, the more that matters.
    pub(crate) towards: Point,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Bounds {
    pub(crate) left: f64,
    pub(crate) top: f64,
    pub(crate) right: f64,
    pub(crate) bottom: f64,
}

impl Bounds {
    pub(crate) fn around((x, y): Point, (across, down): Point) -> Self {
        Bounds { left: x - across, top: y - down, right: x + across, bottom: y + down }
    }

    pub(crate) fn of_text(centre: Point, text: &Text) -> Self {
        Bounds::around(centre, (text.width() / 2.0, Text::HEIGHT / 2.0))
    }

    pub(crate) fn union(self, other: Bounds) -> Self {
        Bounds {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub(crate) fn width(self) -> f64 {
        self.right - self.left
    }
}

#[derive(Default)]
pub(crate) struct Scene {
    pub(crate) shapes: Vec<Shape>,
    pub(crate) labels: Vec<LooseLabel>,
    /// Text to centre under the whole scene.
    pub(crate) footer: Vec<Text>,
    /// Sentences for the caption, such as why a value is missing.
    pub(crate) remarks: Vec<String>,
    /// The size of its thermograph, if it is one.
    pub(crate) span: Span,
    /// What it keeps clear besides its shapes. That always holds the origin, on the base line.
    room: Bounds,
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
    pub(crate) fn bounds(&self) -> Bounds {
        self.shapes.iter().map(|shape| shape.figure.bounds()).fold(self.room, Bounds::union)
    }

    /// The squares and cells, and then all else. The glows of winning moves go between the two, so
    /// that none is hidden and none covers a neighbour.
    pub(crate) fn layers(&self) -> (Vec<&Shape>, Vec<&Shape>) {
        self.shapes.iter().partition(|shape| {
            matches!((&shape.figure, shape.ink), (Figure::Lines(_), Ink::Blank | Ink::Filled))
        })
    }

    /// Widens the bounds to hold a point, with some room on each side of it.
    pub(crate) fn cover(&mut self, point: Point, room: Point) {
        self.room = self.room.union(Bounds::around(point, room));
    }

    /// Returns the new shape's index, as the other ways to draw do.
    pub(crate) fn add(&mut self, figure: Figure, ink: Ink, tag: Option<Action>) -> usize {
        self.shapes.push(Shape { figure, ink, tag, winner: None });
        self.shapes.len() - 1
    }

    pub(crate) fn lines(&mut self, points: &[Point], ink: Ink) -> usize {
        self.add(Figure::Lines(points.to_vec()), ink, None)
    }

    /// Straight lines that stand for a move.
    pub(crate) fn stroke(&mut self, points: &[Point], ink: Ink, tag: Action) -> usize {
        self.add(Figure::Lines(points.to_vec()), ink, Some(tag))
    }

    pub(crate) fn curve(&mut self, points: &[Point], ink: Ink, tag: Option<Action>) -> usize {
        self.add(Figure::Curve(points.to_vec()), ink, tag)
    }

    pub(crate) fn disc(&mut self, at: Point, radius: f64, ink: Ink, tag: Option<Action>) -> usize {
        self.add(Figure::Disc(at, radius), ink, tag)
    }

    pub(crate) fn frame(&mut self, (x, y): Point, size: Point, ink: Ink, tag: Option<Action>) {
        let (width, height) = size;
        let corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)];
        self.add(Figure::Lines(corners.into()), ink, tag);
    }

    /// The head of an arrow that reaches its tip from the direction of the first point.
    pub(crate) fn arrowhead(&mut self, (from_x, from_y): Point, (tip_x, tip_y): Point, ink: Ink) {
        let shaft = (from_y - tip_y).atan2(from_x - tip_x);
        let barb =
            |angle: f64| (tip_x + BARB_LENGTH * angle.cos(), tip_y + BARB_LENGTH * angle.sin());
        self.lines(&[barb(shaft + BARB_ANGLE), (tip_x, tip_y), barb(shaft - BARB_ANGLE)], ink);
    }

    /// Text in a place that the caller has kept clear for it.
    pub(crate) fn text(&mut self, centre: Point, text: Text, ink: Ink) {
        self.add(Figure::Text(centre, text), ink, None);
    }

    /// Text that goes wherever there is room near its subject.
    pub(crate) fn label(&mut self, subject: About, towards: Point, text: Text, ink: Ink) {
        self.labels.push(LooseLabel { text, ink, subject, towards });
    }

    /// Points out each shape that shows a winning move.
    pub(crate) fn light(&mut self, marks: &Marks) {
        for index in 0..self.shapes.len() {
            let Shape { ink, tag: Some(tag), .. } = &self.shapes[index] else { continue };
            if matches!(ink, Ink::Blank | Ink::Counter | Ink::Target) {
                continue;
            }
            let owner = if let Ink::Edge(colour) = *ink { colour } else { Colour::Green };
            if let Some(winner) = marks.winner(tag).and_then(|winner| winner.along(owner)) {
                self.light_shape(index, winner);
            }
        }
    }

    pub(crate) fn light_shape(&mut self, index: usize, winner: Winner) {
        const OUTWARDS: Point = (0.2, -0.2);
        let shape = &mut self.shapes[index];
        shape.winner = Some(winner);
        // Boards and swatches have no room for letters, and a move there mostly shows whose it is.
        if matches!(shape.ink, Ink::Piece(_) | Ink::Mark(_)) {
            return;
        }
        if let Some(letters) = winner.letters() {
            let ink = Ink::WinLetters(winner);
            self.label(About::Shape(index), OUTWARDS, Text::words(letters), ink);
        }
    }
}

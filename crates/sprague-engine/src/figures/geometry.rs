//! Points and segments in the plane.

use crate::model::Point;

/// A product of sides that is nearer to zero than this may be a rounding error.
const TOLERANCE: f64 = 1e-9;

pub(super) fn distance((x, y): Point, (other_x, other_y): Point) -> f64 {
    (x - other_x).hypot(y - other_y)
}

#[derive(Clone, Copy)]
pub(super) struct Segment {
    pub(super) from: Point,
    pub(super) to: Point,
}

impl Segment {
    pub(super) fn length(self) -> f64 {
        distance(self.to, self.from)
    }

    /// The point `far` from the start, towards the end. A segment counts as at least 1 long.
    pub(super) fn along(self, far: f64) -> Point {
        let Segment { from: (from_x, from_y), to: (to_x, to_y) } = self;
        let share = far / self.length().max(1.0);
        (from_x + share * (to_x - from_x), from_y + share * (to_y - from_y))
    }

    /// The point `far` from the middle, at a right angle. The sign of `far` picks the side.
    pub(super) fn beside(self, far: f64) -> Point {
        let Segment { from: (from_x, from_y), to: (to_x, to_y) } = self;
        let length = self.length();
        let x = (from_x + to_x) / 2.0 + far * (to_y - from_y) / length;
        let y = (from_y + to_y) / 2.0 - far * (to_x - from_x) / length;
        (x, y)
    }

    /// Segments that only touch, as at a shared end, do not cross.
    pub(super) fn crosses(self, other: Segment) -> bool {
        self.separates_ends_of(other) && other.separates_ends_of(self)
    }

    fn separates_ends_of(self, other: Segment) -> bool {
        self.side(other.from) * self.side(other.to) < -TOLERANCE
    }

    /// A cross product, whose sign tells which side of this segment's line a point is on.
    fn side(self, (x, y): Point) -> f64 {
        let Segment { from: (from_x, from_y), to: (to_x, to_y) } = self;
        (to_x - from_x) * (y - from_y) - (to_y - from_y) * (x - from_x)
    }
}

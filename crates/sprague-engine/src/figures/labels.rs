//! Gives each label of a scene a place where it touches no stroke and no other label.
//!
//! The labels are placed one at a time, and each is then an obstacle to the rest. A label tries
//! spots all round its subject, and takes the free one that is nearest, least crowded and most in
//! its own direction. If none is free, it goes further out, and a dotted line leads back.

use std::f64::consts::{SQRT_2, TAU};

use crate::figures::geometry::{Segment, distance, gap_between};
use crate::figures::key::Key;
use crate::model::{About, Bounds, Figure, Ink, LooseLabel, Point, Scene, Shape, Text};

const DIRECTIONS: u32 = 16;
/// The gaps that a label tries between itself and its subject.
const NEAR_GAPS: [f64; 4] = [2.5, 5.0, 8.0, 11.0];
/// Beyond those, each gap is so many times the last. The final one is outside any scene.
const FIRST_FAR_GAP: f64 = 20.0;
const FAR_GROWTH: f64 = 1.25;
const FAR_GAPS: i32 = 48;
/// How many of the far gaps are tried only for a dotted line that crosses no label.
const CLEAN_FAR_GAPS: i32 = 9;
/// Where along a stroke a label may go, best first.
const SHARES: [f64; 7] = [0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2];

/// The least gap between a label and anything else.
const CLEARANCE: f64 = 1.5;
/// A label that is nearer than this to something else might be taken to speak of that.
const ELBOW_ROOM: f64 = 13.0;
/// What a spot costs, where a pixel of gap costs 1: for each pixel short of elbow room, for each
/// step along a stroke, and for facing squarely away from the label's own direction.
const CROWDING_COST: f64 = 0.85;
const SHARE_COST: f64 = 1.2;
const DIRECTION_COST: f64 = 5.0;
/// Half the width of the widest stroke.
const STROKE_REACH: f64 = 2.5;

/// Turns the scene's labels into shapes. Long values go into `key`.
pub(crate) fn place(scene: &mut Scene, key: &mut Key) {
    let mut labels = std::mem::take(&mut scene.labels);
    if labels.is_empty() {
        return;
    }
    let mut obstacles = Vec::new();
    for (index, shape) in scene.shapes.iter().enumerate() {
        add_obstacles(&mut obstacles, index, shape);
    }
    // Those with the fewest spots choose first.
    labels.sort_by_key(|label| match label.subject {
        About::Inside(_) => 0,
        About::Point(_) => 1,
        About::Shape(index) if matches!(scene.shapes[index].figure, Figure::Disc(..)) => 2,
        About::Shape(_) => 3,
    });
    for mut label in labels {
        if label.ink != Ink::Name {
            label.text = key.shorten(label.text);
        }
        let first_new = scene.shapes.len();
        let spot = Search::new(&label, &scene.shapes).find(&obstacles);
        if let Some(Segment { from, to }) = spot.leader {
            scene.lines(&[from, to], Ink::Guide);
        }
        scene.text(spot.centre, label.text, label.ink);
        for (index, shape) in scene.shapes.iter().enumerate().skip(first_new) {
            add_obstacles(&mut obstacles, index, shape);
        }
    }
}

/// A piece of a shape: text, or all that is within `reach` of a segment.
struct Obstacle {
    shape: usize,
    bounds: Bounds,
    segment: Option<Segment>,
    reach: f64,
}

impl Obstacle {
    /// The gap to a label. Past the elbow room, it may be less than the truth.
    fn gap(&self, label: Bounds) -> f64 {
        let at_least = gap_between(self.bounds, label) - self.reach;
        match self.segment {
            Some(segment) if at_least < ELBOW_ROOM => segment.gap_to(label) - self.reach,
            _ => at_least,
        }
    }
}

fn add_obstacles(obstacles: &mut Vec<Obstacle>, index: usize, shape: &Shape) {
    if shape.ink == Ink::Target {
        return;
    }
    let points = shape.figure.trace();
    let segments = match points[..] {
        [] => {
            let bounds = shape.figure.bounds();
            obstacles.push(Obstacle { shape: index, bounds, segment: None, reach: 0.0 });
            return;
        }
        [centre] => vec![Segment { from: centre, to: centre }],
        _ => points.windows(2).map(|pair| Segment { from: pair[0], to: pair[1] }).collect(),
    };
    for segment in segments {
        let bounds = segment.bounds();
        obstacles.push(Obstacle {
            shape: index,
            bounds,
            segment: Some(segment),
            reach: reach(shape),
        });
    }
}

/// How far a shape's ink goes from its trace.
fn reach(shape: &Shape) -> f64 {
    let stroke = match shape.ink {
        _ if shape.halo().is_some() => Shape::HALO_WIDTH / 2.0,
        Ink::Edge(_) | Ink::Wall(_) => STROKE_REACH,
        _ => 1.0,
    };
    match shape.figure {
        Figure::Disc(_, radius) => radius + stroke,
        _ => stroke,
    }
}

/// The point that lies `share` of the way along a trace, counted in its pieces.
fn along(trace: &[Point], share: f64) -> Point {
    let pieces = share * (trace.len() - 1) as f64;
    let piece = Segment { from: trace[pieces as usize], to: trace[pieces.ceil() as usize] };
    piece.along(pieces.fract() * piece.length())
}

#[derive(Clone, Copy)]
struct Spot {
    centre: Point,
    cost: f64,
    leader: Option<Segment>,
}

/// The search for one label's spot.
struct Search<'a> {
    label: &'a LooseLabel,
    /// Half of the label's width and height.
    half: Point,
    /// The points of the subject that it may stand beside, best first.
    anchors: Vec<Point>,
    reach: f64,
    own_shape: Option<usize>,
}

impl<'a> Search<'a> {
    fn new(label: &'a LooseLabel, shapes: &[Shape]) -> Self {
        let half = (label.text.width() / 2.0, Text::HEIGHT / 2.0);
        match label.subject {
            About::Point(point) => {
                Search { label, half, anchors: vec![point], reach: 1.0, own_shape: None }
            }
            About::Shape(index) | About::Inside(index) => {
                let trace = shapes[index].figure.trace();
                let mut anchors = Vec::from_iter(SHARES.map(|share| along(&trace, share)));
                anchors.dedup();
                Search {
                    label,
                    half,
                    anchors,
                    reach: reach(&shapes[index]),
                    own_shape: Some(index),
                }
            }
        }
    }

    fn find(&self, obstacles: &[Obstacle]) -> Spot {
        let spot = self.inside(obstacles).or_else(|| self.near(obstacles));
        let spot = spot.or_else(|| self.far(obstacles, CLEAN_FAR_GAPS, true));
        let spot = spot.or_else(|| self.far(obstacles, FAR_GAPS, false));
        spot.unwrap_or(Spot { centre: self.anchors[0], cost: 0.0, leader: None })
    }

    fn bounds(&self, centre: Point) -> Bounds {
        Bounds::around(centre, self.half)
    }

    /// A disc hides the strokes behind it, so only other text can keep a label out of one.
    fn inside(&self, obstacles: &[Obstacle]) -> Option<Spot> {
        let centre = self.anchors[0];
        let fits = matches!(self.label.subject, About::Inside(_))
            && self.half.0 + STROKE_REACH < self.reach;
        let mut texts = obstacles.iter().filter(|obstacle| obstacle.segment.is_none());
        if fits && texts.all(|text| text.gap(self.bounds(centre)) >= CLEARANCE) {
            return Some(Spot { centre, cost: 0.0, leader: None });
        }
        None
    }

    fn near(&self, obstacles: &[Obstacle]) -> Option<Spot> {
        let mut best: Option<Spot> = None;
        let margin = self.reach + NEAR_GAPS[NEAR_GAPS.len() - 1] + ELBOW_ROOM;
        let range = (2.0 * self.half.0 + margin, 2.0 * self.half.1 + margin);
        for (step, &anchor) in self.anchors.iter().enumerate() {
            let region = Bounds::around(anchor, range);
            let is_close = |each: &&Obstacle| gap_between(each.bounds, region) <= each.reach;
            let close = Vec::from_iter(obstacles.iter().filter(is_close));
            for (gap, direction) in
                NEAR_GAPS.iter().flat_map(|&gap| directions().map(move |to| (gap, to)))
            {
                let mut spot = self.spot(anchor, direction, gap);
                spot.cost += SHARE_COST * step as f64;
                let least = best.map_or(f64::MAX, |best| best.cost);
                if spot.cost >= least {
                    continue;
                }
                let Some(room) = self.room(spot.centre, close.iter().copied()) else { continue };
                spot.cost += CROWDING_COST * (ELBOW_ROOM - room);
                if spot.cost < least {
                    best = Some(spot);
                }
            }
        }
        best
    }

    /// The best spot at the least of some far gaps that has one.
    fn far(&self, obstacles: &[Obstacle], gaps: i32, must_be_clean: bool) -> Option<Spot> {
        let anchor = self.anchors[0];
        let is_clean = |leader: Segment| {
            let mut texts = obstacles.iter().filter(|obstacle| obstacle.segment.is_none());
            texts.all(|text| leader.gap_to(text.bounds) > 0.0)
        };
        (0..gaps).find_map(|step| {
            let gap = FIRST_FAR_GAP * FAR_GROWTH.powi(step);
            let spots = directions().filter_map(|(x, y)| {
                let out = |far: f64| (anchor.0 + far * x, anchor.1 + far * y);
                let leader =
                    Segment { from: out(self.reach), to: out(self.reach + gap - CLEARANCE) };
                let spot = self.spot(anchor, (x, y), gap);
                let room = self.room(spot.centre, obstacles.iter())?;
                if must_be_clean && !is_clean(leader) {
                    return None;
                }
                let cost = spot.cost + CROWDING_COST * (ELBOW_ROOM - room);
                Some(Spot { cost, leader: Some(leader), ..spot })
            });
            spots.min_by(|one, other| one.cost.total_cmp(&other.cost))
        })
    }

    /// The spot at which the label's nearest side or corner is `gap` from the subject.
    fn spot(&self, anchor: Point, (x, y): Point, gap: f64) -> Spot {
        let offset = |share: f64, half: f64| {
            (self.reach + gap) * share + half * (SQRT_2 * share).clamp(-1.0, 1.0)
        };
        let centre = (anchor.0 + offset(x, self.half.0), anchor.1 + offset(y, self.half.1));
        let (wanted_x, wanted_y) = self.label.towards;
        let turn = distance(self.label.towards, (0.0, 0.0)) - (x * wanted_x + y * wanted_y);
        Spot { centre, cost: gap + DIRECTION_COST * turn, leader: None }
    }

    /// How much of its elbow room the label has at `centre`, unless it touches something there.
    fn room<'b>(
        &self,
        centre: Point,
        obstacles: impl Iterator<Item = &'b Obstacle>,
    ) -> Option<f64> {
        let bounds = self.bounds(centre);
        let mut room = ELBOW_ROOM;
        for obstacle in obstacles {
            let gap = obstacle.gap(bounds);
            if gap < CLEARANCE {
                return None;
            }
            if self.own_shape != Some(obstacle.shape) {
                room = room.min(gap);
            }
        }
        Some(room)
    }
}

fn directions() -> impl Iterator<Item = Point> {
    (0..DIRECTIONS).map(|step| {
        let (sine, cosine) = (TAU * f64::from(step) / f64::from(DIRECTIONS)).sin_cos();
        (cosine, sine)
    })
}

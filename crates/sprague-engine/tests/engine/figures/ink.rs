//! Reads a drawing back from its SVG, to measure it without the engine's own geometry.

type Point = (f64, f64);

/// The box of one piece of text.
pub struct Label {
    pub text: String,
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
}

impl Label {
    pub fn meets(&self, other: &Label) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn holds(&self, (x, y): Point) -> bool {
        self.left < x && x < self.right && self.top < y && y < self.bottom
    }

    pub fn centre(&self) -> Point {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }
}

#[derive(Default)]
pub struct Ink {
    pub size: Point,
    pub labels: Vec<Label>,
    /// Points close together along every stroke but the dotted ones.
    pub strokes: Vec<Point>,
    pub disc_centres: Vec<Point>,
}

pub fn attribute<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    line.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

fn numbers(text: &str) -> Vec<f64> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-');
    words.filter(|word| !word.is_empty()).map(|word| word.parse().unwrap()).collect()
}

/// About the width in DejaVu Sans at 12 pixels, which is among the widest of the common fonts.
fn width(character: char) -> f64 {
    match character {
        'i' | 'j' | 'l' | 'I' | ' ' | ',' | '.' | '|' | ':' | ';' | '\'' => 3.7,
        'f' | 'r' | 't' | '-' | '/' | '(' | ')' | '[' | ']' | '!' => 4.6,
        '∗' | '↑' | '↓' | '⇑' | '⇓' | '−' | '±' | 'm' | 'w' => 10.0,
        _ => 7.3,
    }
}

pub fn read(svg: &str) -> Ink {
    let number = |line: &str, name: &str| attribute(line, name).unwrap().parse::<f64>().unwrap();
    let mut ink = Ink { size: (number(svg, "width"), number(svg, "height")), ..Ink::default() };
    let mut origin = (0.0, 0.0);
    for line in svg.lines() {
        if let Some(transform) = attribute(line, "transform") {
            let shift = numbers(transform);
            origin = (shift[0], shift[1]);
        } else if line.starts_with("<text") {
            let text = line.split(['<', '>']).nth(2).unwrap().to_string();
            let width = text.chars().map(width).sum::<f64>();
            let before = if line.contains("\"start\"") { 0.0 } else { width / 2.0 };
            let left = origin.0 + number(line, "x") - before;
            let foot = origin.1 + number(line, "y");
            let (top, bottom) = (foot - 10.0, foot + 2.5);
            ink.labels.push(Label { text, left, right: left + width, top, bottom });
        } else if let Some((_, drawn)) = line.rsplit_once("<path") {
            let path = attribute(drawn, "d").unwrap();
            let numbers = numbers(path);
            if path.contains('a') {
                ink.disc_centres.push((origin.0 + numbers[0] + numbers[2], origin.1 + numbers[1]));
            } else if drawn.contains("stroke=") && !drawn.contains("dasharray=\"1 ") {
                let points = numbers.chunks(2).map(|pair| (origin.0 + pair[0], origin.1 + pair[1]));
                let points = Vec::from_iter(points);
                let degree = if path.contains('L') { 1 } else { points.len() - 1 };
                ink.strokes.extend(points.windows(degree + 1).flat_map(trace));
            }
        }
    }
    ink
}

/// Points on a Bézier curve of any degree, about two pixels apart.
fn trace(controls: &[Point]) -> Vec<Point> {
    let lengths =
        controls.windows(2).map(|ends| (ends[0].0 - ends[1].0).hypot(ends[0].1 - ends[1].1));
    let steps = (lengths.sum::<f64>() / 2.0) as u32 + 1;
    let at = |step: u32| {
        let share = f64::from(step) / f64::from(steps);
        let mix = |from: f64, to: f64| from + share * (to - from);
        let mut points = controls.to_vec();
        while points.len() > 1 {
            let pairs = points.windows(2);
            points =
                pairs.map(|ends| (mix(ends[0].0, ends[1].0), mix(ends[0].1, ends[1].1))).collect();
        }
        points[0]
    };
    (0..=steps).map(at).collect()
}

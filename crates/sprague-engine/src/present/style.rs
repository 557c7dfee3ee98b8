//! How each ink looks, in SVG and in TikZ alike. Lengths are in pixels.

use sprague::hackenbush::coloured::Colour;

use crate::model::{Ink, Winner};

/// Red, green and blue, as `0xrrggbb`.
pub(super) type Rgb = u32;

const BLACK: Rgb = 0x23262b;
const GREY: Rgb = 0xa6abb3;
const DARK_GREY: Rgb = 0x565c66;
const GREEN: Rgb = 0x1a8a4a;
const BLUE: Rgb = 0x1d4ed8;
const RED: Rgb = 0xdc2626;
const BROWN: Rgb = 0xb45309;

pub(super) const FONT_SIZE: f64 = 12.0;
pub(super) const SIGN_SIZE: f64 = 24.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    /// A colour and a width.
    pub(super) stroke: Option<(Rgb, f64)>,
    /// The lengths of a dash and of the gap after it.
    pub(super) dashes: Option<(f64, f64)>,
    /// The colour of a shape's inside, or of text.
    pub(super) fill: Option<Rgb>,
    pub(super) is_bold: bool,
    pub(super) is_italic: bool,
}

fn stroke(colour: Rgb, width: f64) -> Style {
    Style { stroke: Some((colour, width)), ..Style::default() }
}

fn fill(colour: Rgb) -> Style {
    Style { fill: Some(colour), ..Style::default() }
}

fn shape(inside: Rgb, outline: Rgb, width: f64) -> Style {
    Style { fill: Some(inside), ..stroke(outline, width) }
}

/// Without colour, green is thin, blue is thick and red is dashed.
pub(super) fn style(ink: Ink) -> Style {
    match ink {
        Ink::Edge(Colour::Green) => stroke(GREEN, 2.2),
        Ink::Edge(Colour::Blue) => stroke(BLUE, 4.6),
        Ink::Edge(Colour::Red) => Style { dashes: Some((5.0, 6.0)), ..stroke(RED, 3.2) },
        Ink::Wall(Colour::Green) => stroke(GREEN, 1.6),
        Ink::Wall(Colour::Blue) => stroke(BLUE, 2.2),
        Ink::Wall(Colour::Red) => stroke(RED, 2.2),
        Ink::Outline => stroke(BLACK, 1.6),
        Ink::Axis => stroke(DARK_GREY, 1.0),
        Ink::Faint => stroke(GREY, 1.0),
        Ink::Guide => Style { dashes: Some((1.0, 3.0)), ..stroke(DARK_GREY, 0.8) },
        Ink::Solid | Ink::Sign => fill(BLACK),
        Ink::Gold | Ink::Counter => shape(0xf5d27a, 0x7a5a12, 1.3),
        Ink::Piece(Colour::Blue) => shape(0xbfd3fe, BLUE, 2.4),
        Ink::Piece(_) => shape(0xfee2e2, RED, 1.6),
        Ink::Mark(Colour::Green) => stroke(0x4fae7b, 2.0),
        Ink::Mark(Colour::Blue) => stroke(0x5b86ee, 2.0),
        Ink::Mark(Colour::Red) => stroke(0xea6a6a, 2.0),
        Ink::Filled => shape(0x6b717b, DARK_GREY, 1.0),
        Ink::Blank => shape(0xffffff, DARK_GREY, 1.0),
        Ink::Target => Style::default(),
        Ink::Win(winner) => stroke(pen(winner), 2.2),
        Ink::WinLetters(winner) => fill(pen(winner)),
        Ink::Name => Style { is_italic: true, ..fill(DARK_GREY) },
        Ink::Label => fill(BLACK),
        Ink::Value => Style { is_bold: true, ..fill(0x6d28d9) },
    }
}

fn pen(winner: Winner) -> Rgb {
    match winner {
        Winner::Left => BLUE,
        Winner::Right => RED,
        Winner::Mover | Winner::Both => BROWN,
    }
}

/// The colour of the glow behind a winning move.
pub(super) fn halo(winner: Winner) -> Rgb {
    match winner {
        Winner::Left => 0xb3d1ff,
        Winner::Right => 0xffc2c2,
        Winner::Mover | Winner::Both => 0xffdf70,
    }
}

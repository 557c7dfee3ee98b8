//! Writes a sheet as a `tikzpicture`, which needs no package but `tikz`.

use std::collections::BTreeSet;

use crate::model::{Error, Figure, Glyph, Ink, Point, Result, Shape, Text, printable};
use crate::present::sheet::Sheet;
use crate::present::style::{self, FONT_SIZE, Rgb, SIGN_SIZE, Style};

/// TeX's points in a pixel.
const POINTS: f64 = 0.75;
/// TeX holds no length above 16,383 points, and TikZ adds to some on the way.
const MOST_POINTS: f64 = 16_000.0;
/// A size that LaTeX's own fonts come in, so that it gives no warning.
const LARGEST_FONT: f64 = 17.28;

pub(super) fn write(sheet: &Sheet) -> Result<String> {
    let longest = POINTS * sheet.size.0.max(sheet.size.1);
    if longest > MOST_POINTS {
        return Err(Error::limit(format!(
            "this is too large for TeX: it measures {longest:.0} points, and the limit is \
             {MOST_POINTS}; SVG has no such limit"
        )));
    }
    let mut picture = Picture::default();
    for panel in &sheet.panels {
        picture.origin = panel.origin;
        let (back, front) = panel.scene.layers();
        for shape in back {
            picture.shape(shape);
        }
        for shape in &front {
            picture.halo(shape);
        }
        for shape in front {
            picture.shape(shape);
        }
    }

    // `^^M` is TeX's spelling of a line's end. The second pass parts what is left of a longer run.
    let title = printable(&sheet.title).replace("^^", "^ ^").replace("^^", "^ ^");
    let mut text = format!("% {title}\n% This needs \\usepackage{{tikz}}.\n");
    text += &format!(
        "\\begin{{tikzpicture}}[x={POINTS}pt, y=-{POINTS}pt, line cap=round, line join=round,\n  \
         inner sep=0pt, font={}]\n",
        font(FONT_SIZE)
    );
    for colour in picture.colours {
        text += &format!("\\definecolor{{c{colour:06x}}}{{HTML}}{{{colour:06X}}}\n");
    }
    Ok(text + &picture.commands + "\\end{tikzpicture}\n")
}

fn font(pixels: f64) -> String {
    format!(r"\fontsize{{{0}}}{{{0}}}\selectfont", (POINTS * pixels).min(LARGEST_FONT))
}

#[derive(Default)]
struct Picture {
    commands: String,
    colours: BTreeSet<Rgb>,
    /// Where the panel that is being drawn has its origin.
    origin: Point,
}

impl Picture {
    fn shape(&mut self, shape: &Shape) {
        let size = if shape.ink == Ink::Sign { SIGN_SIZE } else { FONT_SIZE };
        if shape.ink != Ink::Target {
            self.draw(&shape.figure, style::style(shape.ink), size);
        }
    }

    fn halo(&mut self, shape: &Shape) {
        if let Some(winner) = shape.halo() {
            let stroke = Some((style::halo(winner), Shape::HALO_WIDTH));
            self.draw(&shape.figure, Style { stroke, ..Style::default() }, FONT_SIZE);
        }
    }

    fn draw(&mut self, figure: &Figure, style: Style, font_size: f64) {
        let path = match figure {
            Figure::Lines(points) => {
                Vec::from_iter(points.iter().map(|&point| self.point(point))).join(" -- ")
            }
            Figure::Curve(points) => {
                let [from, first, second, to] = cubic(points).map(|point| self.point(point));
                format!("{from} .. controls {first} and {second} .. {to}")
            }
            Figure::Disc(centre, radius) => {
                format!("{} circle[radius={}]", self.point(*centre), length(*radius))
            }
            Figure::Text(at, text) => return self.node(*at, "mid", text, style, font_size),
            Figure::Line(at, text) => return self.node(*at, "mid west", text, style, font_size),
        };
        let mut options = Vec::new();
        if let Some(colour) = style.fill {
            options.push(format!("fill={}", self.colour(colour)));
        }
        if let Some((colour, width)) = style.stroke {
            options.push(format!("draw={}, line width={}", self.colour(colour), length(width)));
        }
        if let Some((dash, gap)) = style.dashes {
            options.push(format!("dash pattern=on {} off {}", length(dash), length(gap)));
        }
        self.commands += &format!("\\path[{}] {path};\n", options.join(", "));
    }

    fn node(&mut self, at: Point, anchor: &str, text: &Text, style: Style, font_size: f64) {
        let mut options = format!("anchor={anchor}, text={}", self.colour(style.fill.unwrap_or(0)));
        if font_size != FONT_SIZE {
            options += &format!(", font={}", font(font_size));
        }
        if style.is_italic {
            options += r", node font=\itshape";
        } else if style.is_bold {
            options += r", node font=\bfseries\boldmath";
        }
        self.commands += &format!("\\node[{options}] at {} {{{}}};\n", self.point(at), latex(text));
    }

    fn point(&self, (x, y): Point) -> String {
        format!("({:.1},{:.1})", self.origin.0 + x, self.origin.1 + y)
    }

    fn colour(&mut self, colour: Rgb) -> String {
        self.colours.insert(colour);
        format!("c{colour:06x}")
    }
}

fn length(pixels: f64) -> String {
    format!("{:.2}pt", POINTS * pixels)
}

/// TikZ has only curves with two control points.
fn cubic(points: &[Point]) -> [Point; 4] {
    let [from, control, to] = *points else { return [points[0], points[1], points[2], points[3]] };
    let towards_control =
        |(x, y): Point| ((x + 2.0 * control.0) / 3.0, (y + 2.0 * control.1) / 3.0);
    [from, towards_control(from), towards_control(to), to]
}

fn latex(text: &Text) -> String {
    let mut latex = String::new();
    let mut is_in_maths = false;
    for glyph in text.glyphs() {
        if is_in_maths != matches!(glyph, Glyph::Symbol(_)) {
            is_in_maths = !is_in_maths;
            latex.push('$');
        }
        match glyph {
            Glyph::Symbol(symbol) => latex += &symbol.latex,
            Glyph::Letter(letter) => latex += &escaped(*letter),
        }
    }
    if is_in_maths {
        latex.push('$');
    }
    latex
}

/// A character as text, which can neither command TeX nor join its neighbour in a ligature.
fn escaped(letter: char) -> String {
    match letter {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{letter}"),
        '\\' => r"\textbackslash{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '<' => r"\textless{}".into(),
        '>' => r"\textgreater{}".into(),
        '|' => r"\textbar{}".into(),
        '"' => r"\texttt{\char34}".into(),
        '…' => r"\dots{}".into(),
        '×' => r"$\times$".into(),
        'è' => r"\`e".into(),
        '-' | '\'' | '`' | '!' | '?' => format!("{letter}{{}}"),
        _ => letter.into(),
    }
}

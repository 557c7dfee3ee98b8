//! The one SVG writer.

use quick_xml::escape::escape;
use sprague::hackenbush::coloured::Colour;

use crate::model::{Figure, Ink, Marks, Point, Scene, printable};

const MARGIN: f64 = 18.0;
/// The room between the parts of a sum, and how far its plus sign is above the base line.
const PLUS_WIDTH: f64 = 56.0;
const PLUS_LIFT: f64 = 12.0;
/// SVG places text by its foot, which is this far below its centre.
const TEXT_DROP: f64 = 4.2;

const CAPTION_CHARACTER_WIDTH: f64 = 7.4;
const CAPTION_LINE_HEIGHT: f64 = 20.0;
const CAPTION_DROP: f64 = 8.0;

const DEFAULTS: &str = concat!(
    r#"fill="none" stroke-linecap="round" stroke-linejoin="round" "#,
    r#"font-family="sans-serif" font-size="12" text-anchor="middle""#,
);
/// Each move has a wide stroke behind it to catch the pointer, which shows if the move wins.
const HALO: &str = r##"stroke="#ffd54a" stroke-width="14""##;
const WINNING_HALO_OPACITY: f64 = 0.75;

/// Text that is safe in XML, which cannot hold control characters even escaped.
fn safe(text: &str) -> String {
    escape(printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")).into_owned()
}

/// Without colour, green is thin, blue is thick and red is dashed.
fn style(ink: Ink) -> &'static str {
    match ink {
        Ink::Edge(Colour::Green) => r##"stroke="#1a8a4a" stroke-width="2.4""##,
        Ink::Edge(Colour::Blue) => r##"stroke="#1d4ed8" stroke-width="5""##,
        Ink::Edge(Colour::Red) => r##"stroke="#dc2626" stroke-width="3.6" stroke-dasharray="5 7""##,
        Ink::Outline => r##"stroke="#30343b" stroke-width="1.6""##,
        Ink::Faint => r##"stroke="#a6abb3" stroke-width="1""##,
        Ink::Solid => r##"fill="#30343b""##,
        Ink::Gold => r##"fill="#f2c14e" stroke="#8a6410" stroke-width="1.6""##,
        Ink::Piece(Colour::Blue) => r##"fill="#bfd3fe" stroke="#1d4ed8" stroke-width="2.4""##,
        Ink::Piece(_) => r##"fill="#fee2e2" stroke="#dc2626" stroke-width="1.6""##,
        Ink::Mark(Colour::Green) => r##"stroke="#7cc39b" stroke-width="2""##,
        Ink::Mark(Colour::Blue) => r##"stroke="#84a5f5" stroke-width="2""##,
        Ink::Mark(Colour::Red) => r##"stroke="#f19494" stroke-width="2""##,
        Ink::Filled => r##"fill="#6b717b" stroke="#a6abb3" stroke-width="1""##,
        Ink::Blank => r##"fill="#fff" stroke="#a6abb3" stroke-width="1""##,
        Ink::Pointer => r##"stroke="#b45309" stroke-width="2.2""##,
        Ink::Label => r##"fill="#4b515b""##,
        Ink::Value => r##"fill="#7c3aed" font-weight="bold""##,
    }
}

/// The parts side by side on one base line, above some lines of caption.
pub(crate) fn write(title: &str, parts: &[(Scene, Marks)], caption: &[String]) -> String {
    let above = parts.iter().map(|(scene, _)| -scene.bounds.top).fold(0.0, f64::max);
    let below = parts.iter().map(|(scene, _)| scene.bounds.bottom).fold(0.0, f64::max);
    let base = MARGIN + above;

    let mut elements = Vec::new();
    let mut x = MARGIN;
    for (index, (scene, marks)) in parts.iter().enumerate() {
        if index > 0 {
            elements.push(plus_sign(x + PLUS_WIDTH / 2.0, base - PLUS_LIFT));
            x += PLUS_WIDTH;
        }
        // A move in a sum names its part.
        let suffix = if parts.len() > 1 { format!("@{index}") } else { String::new() };
        elements.push(group(scene, marks, &suffix, (x - scene.bounds.left, base)));
        x += scene.bounds.right - scene.bounds.left;
    }

    let mut y = base + below + MARGIN;
    for line in caption {
        elements.push(caption_line(line, y + CAPTION_DROP));
        x = x.max(CAPTION_CHARACTER_WIDTH * line.chars().count() as f64 + MARGIN);
        y += CAPTION_LINE_HEIGHT;
    }
    document(title, x + MARGIN, y, &elements.concat())
}

fn document(title: &str, width: f64, height: f64, body: &str) -> String {
    let size = format!(r#"width="{width:.0}" height="{height:.0}""#);
    let view = format!(r#"viewBox="0 0 {width:.0} {height:.0}""#);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {view} {DEFAULTS}>\n\
         <title>{}</title>\n<rect {size} fill=\"#fff\"/>\n{body}</svg>\n",
        safe(title)
    )
}

fn plus_sign(x: f64, y: f64) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" font-size="26" {}>+</text>"#, style(Ink::Solid))
}

fn caption_line(line: &str, y: f64) -> String {
    let style = style(Ink::Solid);
    format!(
        "<text x=\"{MARGIN}\" y=\"{y:.1}\" text-anchor=\"start\" {style}>{}</text>\n",
        safe(line)
    )
}

/// A scene with its origin at a point. The name of each move in it ends in `suffix`.
fn group(scene: &Scene, marks: &Marks, suffix: &str, (x, y): Point) -> String {
    let mut group = format!("<g transform=\"translate({x:.1} {y:.1})\">\n");
    for shape in &scene.shapes {
        let style = style(shape.ink);
        group += &match (&shape.figure, &shape.tag) {
            (Figure::Text((x, y), text), _) => {
                format!(
                    r#"<text x="{x:.1}" y="{:.1}" {style}>{}</text>"#,
                    y + TEXT_DROP,
                    safe(text)
                )
            }
            (Figure::Path(path), None) => format!(r#"<path d="{path}" {style}/>"#),
            (Figure::Path(path), Some(tag)) => {
                let is_winning = marks.winning.contains(tag) && shape.ink != Ink::Blank;
                move_path(path, style, &format!("{tag}{suffix}"), is_winning)
            }
        };
        group.push('\n');
    }
    group + "</g>\n"
}

/// A path that stands for the move `name`.
fn move_path(path: &str, style: &str, name: &str, is_winning: bool) -> String {
    let class = if is_winning { r#" class="winning""# } else { "" };
    let opacity = if is_winning { WINNING_HALO_OPACITY } else { 0.0 };
    let halo = format!(r#"<path d="{path}" {HALO} stroke-opacity="{opacity}"/>"#);
    format!(r#"<g data-move="{}"{class}>{halo}<path d="{path}" {style}/></g>"#, safe(name))
}

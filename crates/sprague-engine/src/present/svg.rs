//! Writes a sheet as SVG.

use quick_xml::escape::escape;

use crate::model::{Figure, Ink, Point, Shape, Text, Winner, printable};
use crate::present::sheet::{Panel, Sheet};
use crate::present::style::{self, FONT_SIZE, SIGN_SIZE};

/// SVG places text by its foot, which is this share of its size below its centre.
const TEXT_DROP: f64 = 0.35;

const DEFAULTS: &str = concat!(
    r#"fill="none" stroke-linecap="round" stroke-linejoin="round" "#,
    r#"font-family="sans-serif" text-anchor="middle""#,
);

pub(super) fn write(sheet: &Sheet) -> String {
    let (width, height) = sheet.size;
    let size = format!(r#"width="{width:.0}" height="{height:.0}""#);
    let view = format!(r#"viewBox="0 0 {width:.0} {height:.0}""#);
    let body = String::from_iter(sheet.panels.iter().map(group));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {view} {DEFAULTS} \
         font-size=\"{FONT_SIZE}\">\n<title>{}</title>\n<rect {size} fill=\"#fff\"/>\n{body}</svg>\n",
        safe(&sheet.title)
    )
}

/// Text that is safe in XML, which cannot hold control characters even escaped.
fn safe(text: &str) -> String {
    escape(printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")).into_owned()
}

fn group(panel: &Panel) -> String {
    let (x, y) = panel.origin;
    let mut group = format!("<g transform=\"translate({x:.1} {y:.1})\">\n");
    let (back, front) = panel.scene.layers();
    let line = |shape: &&Shape| element(shape, &panel.suffix) + "\n";
    group.extend(back.iter().map(line));
    for shape in &front {
        if let (Some(winner), Some(path)) = (shape.halo(), path(&shape.figure)) {
            group += &format!("<path d=\"{path}\" {}/>\n", halo(winner));
        }
    }
    group.extend(front.iter().map(line));
    group + "</g>\n"
}

fn halo(winner: Winner) -> String {
    format!(r##"stroke="#{:06x}" stroke-width="{}""##, style::halo(winner), Shape::HALO_WIDTH)
}

fn element(shape: &Shape, suffix: &str) -> String {
    match &shape.figure {
        Figure::Text(centre, words) => return text(*centre, words, shape.ink, ""),
        Figure::Line(start, words) => {
            return text(*start, words, shape.ink, r#" text-anchor="start""#);
        }
        _ => {}
    }
    let path = path(&shape.figure).unwrap_or_default();
    let drawn = format!(r#"<path d="{path}"{}/>"#, attributes(shape.ink));
    let Some(tag) = &shape.tag else { return drawn };
    let class = if shape.winner.is_some() { r#" class="winning""# } else { "" };
    // A move has a wide, clear stroke behind it, to catch the pointer.
    let target = format!(r#"<path d="{path}" {} stroke-opacity="0"/>"#, halo(Winner::Mover));
    format!(r#"<g data-move="{}"{class}>{target}{drawn}</g>"#, safe(&format!("{tag}{suffix}")))
}

fn text((x, y): Point, text: &Text, ink: Ink, anchor: &str) -> String {
    let mut attributes = attributes(ink);
    let mut size = FONT_SIZE;
    if ink == Ink::Sign {
        size = SIGN_SIZE;
        attributes += &format!(r#" font-size="{size}""#);
    }
    let foot = y + TEXT_DROP * size;
    let text = safe(&text.to_string());
    format!(r#"<text x="{x:.1}" y="{foot:.1}"{anchor}{attributes}>{text}</text>"#)
}

/// Text has no path.
fn path(figure: &Figure) -> Option<String> {
    let joined = |command: char, points: &[Point]| {
        let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x:.1} {y:.1}")));
        format!("M{}{command}{}", points[0], points[1..].join(" "))
    };
    match figure {
        Figure::Lines(points) => Some(joined('L', points)),
        Figure::Curve(points) => Some(joined(if points.len() == 3 { 'Q' } else { 'C' }, points)),
        Figure::Disc((x, y), radius) => {
            let half_circle = |across: f64| format!("a{radius} {radius} 0 0 0 {across} 0");
            let there = half_circle(2.0 * radius);
            let back = half_circle(-2.0 * radius);
            Some(format!("M{:.1} {y:.1}{there}{back}", x - radius))
        }
        Figure::Text(..) | Figure::Line(..) => None,
    }
}

/// Each attribute comes after a space.
fn attributes(ink: Ink) -> String {
    let style = style::style(ink);
    let mut attributes = String::new();
    if let Some(colour) = style.fill {
        attributes += &format!(r##" fill="#{colour:06x}""##);
    }
    if let Some((colour, width)) = style.stroke {
        attributes += &format!(r##" stroke="#{colour:06x}" stroke-width="{width}""##);
    }
    if let Some((dash, gap)) = style.dashes {
        attributes += &format!(r#" stroke-dasharray="{dash} {gap}""#);
    }
    if style.is_bold {
        attributes += r#" font-weight="bold""#;
    }
    if style.is_italic {
        attributes += r#" font-style="italic""#;
    }
    attributes
}

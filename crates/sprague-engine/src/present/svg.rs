//! The one SVG writer.

use std::fmt::Write;

use quick_xml::escape::escape;
use sprague::hackenbush::coloured::Colour;

use crate::model::{Figure, Ink, Marks, Scene, printable};

const MARGIN: f64 = 18.0;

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
        Ink::Blank => r##"fill="#fff" stroke="#a6abb3" stroke-width="1""##,
        Ink::Pointer => r##"stroke="#b45309" stroke-width="2.2""##,
        Ink::Label => r##"fill="#4b515b""##,
        Ink::Value => r##"fill="#7c3aed" font-weight="bold""##,
    }
}

/// The parts side by side on one base line, above some lines of caption.
pub(crate) fn write(title: &str, parts: &[(Scene, Marks)], caption: &[String]) -> String {
    let above = parts.iter().map(|part| -part.0.bounds.0.1).fold(0.0, f64::max);
    let below = parts.iter().map(|part| part.0.bounds.1.1).fold(0.0, f64::max);
    let (mut body, mut x, base) = (String::new(), MARGIN, MARGIN + above);
    // Writing to a string cannot fail.
    for (index, (scene, marks)) in parts.iter().enumerate() {
        if index > 0 {
            let _ = write!(
                body,
                r##"<text x="{:.1}" y="{:.1}" font-size="26" fill="#30343b">+</text>"##,
                x + 28.0,
                base - 12.0
            );
            x += 56.0;
        }
        let _ =
            writeln!(body, r#"<g transform="translate({:.1} {base:.1})">"#, x - scene.bounds.0.0);
        for shape in &scene.shapes {
            let style = style(shape.ink);
            let _ = match (&shape.figure, &shape.tag) {
                (Figure::Text((x, y), text), _) => writeln!(
                    body,
                    r#"<text x="{x:.1}" y="{:.1}" {style}>{}</text>"#,
                    y + 4.2,
                    safe(text)
                ),
                (Figure::Path(path), None) => writeln!(body, r#"<path d="{path}" {style}/>"#),
                (Figure::Path(path), Some(tag)) => {
                    let (name, suffix) = (
                        safe(&tag.to_string()),
                        if parts.len() > 1 { format!("@{index}") } else { String::new() },
                    );
                    let glows = marks.winning.contains(tag) && shape.ink != Ink::Blank;
                    let (class, opacity) =
                        if glows { (r#" class="winning""#, 0.75) } else { ("", 0.0) };
                    let halo = format!(
                        r##"<path d="{path}" stroke="#ffd54a" stroke-width="14" stroke-opacity="{opacity}"/>"##
                    );
                    writeln!(
                        body,
                        r#"<g data-move="{name}{suffix}"{class}>{halo}<path d="{path}" {style}/></g>"#
                    )
                }
            };
        }
        body += "</g>\n";
        x += scene.bounds.1.0 - scene.bounds.0.0;
    }
    let mut y = base + below + MARGIN;
    let width =
        caption.iter().map(|line| 7.4 * line.chars().count() as f64 + MARGIN).fold(x, f64::max)
            + MARGIN;
    for line in caption {
        let _ = writeln!(
            body,
            r##"<text x="{MARGIN}" y="{:.1}" text-anchor="start" fill="#30343b">{}</text>"##,
            y + 8.0,
            safe(line)
        );
        y += 20.0;
    }
    let size = format!(r#"width="{width:.0}" height="{y:.0}""#);
    let defaults = r#"fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif" font-size="12" text-anchor="middle""#;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} viewBox=\"0 0 {width:.0} {y:.0}\" {defaults}>\n\
         <title>{}</title>\n<rect {size} fill=\"#fff\"/>\n{body}</svg>\n",
        safe(title)
    )
}

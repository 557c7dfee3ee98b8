//! Sets finished scenes side by side on one base line, above the key and the caption.

use crate::figures::key::Key;
use crate::figures::labels;
use crate::model::{Figure, Ink, Point, Scene, Text};

const MARGIN: f64 = 16.0;
/// The room for the sign between two scenes, and how far it is above the base line.
const SIGN_WIDTH: f64 = 48.0;
const SIGN_LIFT: f64 = 20.0;
const LINE_HEIGHT: f64 = 19.0;
/// The gap above a footer, and above the caption.
const TEXT_GAP: f64 = 8.0;
/// Text is wrapped to the width of what it stands under, or to these if that is narrower.
const LEAST_FOOTER_WIDTH: f64 = 220.0;
const LEAST_CAPTION_WIDTH: f64 = 320.0;

/// A scene, and how it joins the others.
pub(super) struct Panel {
    pub(super) scene: Scene,
    /// What stands between it and the one before.
    pub(super) sign: Option<char>,
    /// What ends the name of each move in it.
    pub(super) suffix: String,
    /// Where its origin is on the sheet.
    pub(super) origin: Point,
}

impl Panel {
    pub(super) fn new(scene: Scene, sign: Option<char>, suffix: String) -> Self {
        Panel { scene, sign, suffix, origin: (0.0, 0.0) }
    }
}

/// All that a writer needs. Every label has its place, and the last panel holds the text and signs.
pub(super) struct Sheet {
    pub(super) title: String,
    pub(super) size: Point,
    pub(super) panels: Vec<Panel>,
}

impl Sheet {
    pub(super) fn new(
        title: String,
        mut panels: Vec<Panel>,
        mut key: Key,
        caption: Vec<Text>,
        has_names: bool,
    ) -> Self {
        let mut above: f64 = 0.0;
        let mut below: f64 = 0.0;
        for panel in &mut panels {
            panel.scene.labels.retain(|label| has_names || label.ink != Ink::Name);
            labels::place(&mut panel.scene, &mut key);
            // Labels know shapes by their indices, so no shape may go before this.
            panel.scene.shapes.retain(|shape| has_names || shape.ink != Ink::Name);
            let bounds = panel.scene.bounds();
            above = above.max(-bounds.top);
            below = below.max(bounds.bottom);
        }
        if panels.len() > 1 {
            above = above.max(2.0 * SIGN_LIFT);
        }
        let base = MARGIN + above;

        let mut words = Scene::default();
        let mut x = MARGIN;
        let mut y = base;
        for panel in &mut panels {
            if let Some(sign) = panel.sign {
                words.text((x + SIGN_WIDTH / 2.0, base - SIGN_LIFT), Text::words(sign), Ink::Sign);
                x += SIGN_WIDTH;
            }
            set_footer(&mut panel.scene, below);
            let bounds = panel.scene.bounds();
            panel.origin = (x - bounds.left, base);
            x += bounds.width();
            y = y.max(base + bounds.bottom);
        }

        let width = (x - MARGIN).max(LEAST_CAPTION_WIDTH);
        let paragraphs = key.into_lines().chain(caption);
        let lines = Vec::from_iter(paragraphs.flat_map(|paragraph| paragraph.wrapped(width)));
        if !lines.is_empty() {
            y += TEXT_GAP;
        }
        for line in lines {
            x = x.max(MARGIN + line.width());
            words.add(Figure::Line((MARGIN, y + LINE_HEIGHT / 2.0), line), Ink::Solid, None);
            y += LINE_HEIGHT;
        }
        panels.push(Panel::new(words, None, String::new()));
        Sheet { title, size: (x + MARGIN, y + MARGIN), panels }
    }
}

/// Centres a scene's footer under it. All footers start at `top`, so that they line up.
fn set_footer(scene: &mut Scene, top: f64) {
    let bounds = scene.bounds();
    let x = bounds.left.midpoint(bounds.right);
    let mut y = top + TEXT_GAP + LINE_HEIGHT / 2.0;
    for paragraph in std::mem::take(&mut scene.footer) {
        for line in paragraph.wrapped(bounds.width().max(LEAST_FOOTER_WIDTH)) {
            scene.text((x, y), line, Ink::Solid);
            y += LINE_HEIGHT;
        }
    }
}

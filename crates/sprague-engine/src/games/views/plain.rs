//! The drawing of a game that has none of its own.

use crate::model::{Ink, Part, Scene, Text};

/// The position's text.
pub(in crate::games) fn scene(part: &dyn Part) -> Scene {
    const ABOVE_BASE_LINE: f64 = -20.0;
    let mut scene = Scene::default();
    scene.text((0.0, ABOVE_BASE_LINE), Text::name(part.to_string().trim()), Ink::Solid);
    scene
}

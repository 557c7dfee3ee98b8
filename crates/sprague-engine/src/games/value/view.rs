//! A value is drawn as its thermograph.

use sprague::game::Context;

use crate::figures::thermograph::thermograph;
use crate::games::value::Given;
use crate::model::{Ink, Marks, Point, Result, Scene, Text};

pub(super) fn scene(given: &Given, marks: &Marks, context: &mut Context) -> Result<Scene> {
    const ABOVE_BASE_LINE: Point = (0.0, -20.0);
    let name = Text::value_or_excuse(Some(&given.text));
    // A thermograph belongs to normal play.
    if marks.is_misere {
        let mut scene = Scene::default();
        scene.text(ABOVE_BASE_LINE, name, Ink::Solid);
        return Ok(scene);
    }
    let arena = context.arena();
    let value = given.value(arena)?.merged(arena)?;
    let mut scene = thermograph(&arena.thermograph(value.game)?, name, marks.span);
    if marks.is_problem {
        // The name stays, and the mean and temperature go.
        scene.footer.truncate(1);
    }
    Ok(scene)
}

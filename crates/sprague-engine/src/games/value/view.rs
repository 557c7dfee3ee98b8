//! A value is drawn as its thermograph.

use sprague::game::Context;

use crate::figures::thermograph::thermograph;
use crate::games::value::Given;
use crate::model::{Marks, Result, Scene};

pub(super) fn scene(given: &Given, _: &Marks, context: &mut Context) -> Result<Scene> {
    let arena = context.arena();
    let value = given.value(arena)?.merged(arena)?;
    Ok(thermograph(&arena.thermograph(value.game)?, &given.text))
}

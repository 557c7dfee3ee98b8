//! What an explanation says of a value besides its options: its birthday, its incentives and the
//! corners of its thermograph.

use sprague::value::{Arena, Dyadic, Mixed, Value};
use sprague::{Exhausted, Side};

use crate::games::value::moves::in_words;
use crate::model::{Detail, Error, Result};

/// An incentive is a difference, which can cost far more than the game did. So the incentives are
/// sought only for a form that is this short, and with only this much memory.
const LONGEST_FORM: usize = 10_000;
const MEMORY_FOR_INCENTIVES: usize = 16 << 20;

/// A paragraph for each.
pub(super) fn measures(value: Mixed, detail: &Detail, arena: &mut Arena) -> Result<Vec<String>> {
    let Mixed { game, star } = value.merged(arena)?;
    // A nimber beside the game leaves its thermograph as it is, but not its canonical form.
    let corners = corners(game, detail, arena)?;
    if star > 0 {
        let why = "The nimber is too large to write into the canonical form, so the birthday and \
                   the incentives are left out.";
        return Ok(vec![why.into(), corners]);
    }
    let day = detail.number(&arena.birthday(game)?);
    let birthday =
        format!("The birthday is {day}: no run of moves in the canonical form is longer.");
    Ok(vec![birthday, incentives(game, detail, arena)?, corners])
}

fn incentives(game: Value, detail: &Detail, arena: &mut Arena) -> Result<String> {
    let too_large = || Ok("The incentives are too large to work out here.".into());
    let Some(form) = arena.text(game, LONGEST_FORM) else { return too_large() };
    let mut budget = arena.budget().clone();
    if budget.hold(MEMORY_FOR_INCENTIVES).is_ok() {
        budget = budget.memory(MEMORY_FOR_INCENTIVES);
    }
    // An arena of their own does not count what the solving has left behind.
    let arena = &mut Arena::new(budget);
    let Ok(game) = arena.parse(&form) else { return too_large() };

    let mut paragraph = String::from("A move's incentive is what it gains for its player.");
    for side in Side::BOTH {
        match incentives_of(side, game, detail, arena) {
            Ok(sentence) => paragraph += &sentence,
            Err(exhausted) => {
                Error::from(exhausted).into_shortfall()?;
                return too_large();
            }
        }
    }
    Ok(paragraph)
}

fn incentives_of(
    side: Side,
    game: Value,
    detail: &Detail,
    arena: &mut Arena,
) -> std::result::Result<String, Exhausted> {
    let options = Mixed::from(game).ordered_options(side, arena)?;
    let mut listed = Vec::new();
    for (option, incentive) in options.into_iter().zip(arena.incentives(game, side)?) {
        let incentive = in_words(incentive.into(), arena)?;
        listed.push(format!("{incentive} by moving to {}", in_words(option, arena)?));
    }
    if listed.is_empty() {
        return Ok(format!(" {side:?} has none."));
    }
    Ok(format!(" {side:?} gains {}.", detail.list(listed.into_iter())))
}

fn corners(game: Value, detail: &Detail, arena: &mut Arena) -> Result<String> {
    let thermograph = arena.thermograph(game)?;
    let mean = detail.number(&thermograph.mean);
    if thermograph.temperature <= Dyadic::ZERO {
        return Ok(format!("From temperature 0 up, the thermograph is only a mast, at {mean}."));
    }
    let [left, right] = thermograph.walls.map(|wall| {
        detail.list(wall.iter().map(|(temperature, stop)| {
            format!("({}, {})", detail.number(temperature), detail.number(stop))
        }))
    });
    Ok(format!(
        "The thermograph's corners, as (temperature, stop), are {left} on Left's wall, and {right} \
         on Right's. Above them is the mast, at {mean}."
    ))
}

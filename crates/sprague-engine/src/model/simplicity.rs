//! The simplicity rule, in words.

use sprague::value::{Arena, Dyadic, Value};

use crate::model::detail::Detail;
use crate::model::error::Result;

/// Why a game is the number that it is, if its options are numbers and Left's are all below Right's.
pub(crate) fn simplicity(
    left: &[Value],
    right: &[Value],
    detail: &Detail,
    arena: &mut Arena,
) -> Result<Option<String>> {
    let value = arena.game(left, right)?;
    let numbers = |options: &[Value]| -> Option<Vec<&Dyadic>> {
        options.iter().map(|&option| arena.as_number(option)).collect()
    };
    let (Some(left), Some(right), Some(value)) =
        (numbers(left), numbers(right), arena.as_number(value))
    else {
        return Ok(None);
    };
    let bounds = [left.into_iter().max(), right.into_iter().min()];
    // A number that is only described starts with a word, and would make an empty sentence.
    let is_written = |number: &Dyadic| !detail.number(number).starts_with('a');
    if !bounds.into_iter().flatten().chain([value]).all(is_written) {
        return Ok(None);
    }
    let [above, below] = bounds.map(|bound| bound.map(|bound| detail.number(bound)));
    let range = match (above, below) {
        (Some(above), Some(below)) => format!("above {above} and below {below}"),
        (Some(above), None) => format!("above {above}"),
        (None, Some(below)) => format!("below {below}"),
        (None, None) => return Ok(None),
    };
    let number = detail.number(value);
    let choice = if *value == Dyadic::ZERO {
        "No number is simpler than 0, which fits".into()
    } else if value.exponent() == 0 {
        format!("Of the integers that fit, {number} is the nearest to 0")
    } else {
        format!("No integer fits, and {number} has the least power of 2 for its denominator")
    };
    Ok(Some(format!("By the simplicity rule, it is the simplest number {range}. {choice}.")))
}

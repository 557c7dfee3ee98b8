//! The explanation for a game that falls apart, as a board does into regions.

use sprague::game::{Context, Sum};

use crate::games::plain::{self, grundy};
use crate::model::{
    MOST_LISTED, Part, Player, Result, Theory, Working, nimber, printable, some, value_in_brief,
};

/// What a move leaves can be far harder than the position, so only a small one has its moves valued.
const MOST_MOVES_VALUED: usize = 24;

/// `pieces` are the independent games that `whole` is the sum of, each with its name.
pub(super) fn working(
    whole: &dyn Part,
    pieces: &[(String, impl Part)],
    context: &mut Context,
) -> Result<Working> {
    match whole.theory() {
        Theory::Impartial(_) => of_nimbers(whole, pieces, context),
        _ if pieces.len() > 1 => of_values(pieces, context),
        _ => plain::working(whole, context),
    }
}

fn of_nimbers(
    whole: &dyn Part,
    pieces: &[(String, impl Part)],
    context: &mut Context,
) -> Result<Working> {
    let rule = "A position is worth the least number that no move leaves.";
    let mut working = match lesser_options(whole, context)? {
        Some(options) => Working::new(format!("{rule} Here {options}.")),
        None => Working::new(rule),
    };
    if !pieces.is_empty() {
        let sum = "Pieces that no move joins play like Nim heaps of their values, and add by xor:";
        working.steps.push(sum.into());
    }
    let mut heaps = Vec::new();
    for (name, piece) in pieces {
        heaps.push((name, grundy(piece, context)?));
    }
    Ok(working.with_heaps(heaps.into_iter(), String::clone))
}

/// A move to each value below the position's own, if it has few moves.
fn lesser_options(whole: &dyn Part, context: &mut Context) -> Result<Option<String>> {
    let moves = Vec::from_iter(whole.moves(context)?.take(MOST_MOVES_VALUED + 1));
    if moves.len() > MOST_MOVES_VALUED {
        return Ok(None);
    }
    let mut values = Vec::new();
    for each in &moves {
        values.push(grundy(&*whole.play(&each.action, Player::Either, context)?, context)?);
    }
    let mut clauses = Vec::new();
    let mut value = 0;
    while let Some(at) = values.iter().position(|&left| left == value) {
        clauses.push(format!("{} leaves {}", printable(&moves[at].notation), nimber(value)));
        value += 1;
    }
    let joint = if clauses.is_empty() { "" } else { ", and " };
    Ok(Some(format!("{}{joint}no move leaves {}", some(clauses.into_iter()), nimber(value))))
}

fn of_values(pieces: &[(String, impl Part)], context: &mut Context) -> Result<Working> {
    let mut clauses = Vec::new();
    for (name, piece) in pieces.iter().take(MOST_LISTED) {
        let mut sum = Sum::default();
        if let Theory::Partisan { game, .. } = piece.theory() {
            game.join(&mut sum, context).map_err(|error| piece.error(error))?;
        }
        let value = sum.value(context).map_err(|error| piece.error(error))?;
        clauses.push(format!("the {name} is worth {}", value_in_brief(value, context.arena())?));
    }
    if pieces.len() > MOST_LISTED {
        clauses.push(format!("and there are {} more", pieces.len() - MOST_LISTED));
    }
    Ok(Working::new(format!(
        "Pieces that no move joins are games of their own, and their values add. Each is worth \
         {{what Left's moves leave | what Right's moves leave}}. Here {}.",
        clauses.join(", ")
    )))
}

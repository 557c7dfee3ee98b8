//! The explanation that a game gets from its rules alone.

use sprague::game::{Context, Sum};

use crate::model::{Detail, Part, Player, Result, Theory, Working, nimber, printable};

pub(super) fn working(part: &dyn Part, detail: &Detail, context: &mut Context) -> Result<Working> {
    if !matches!(part.theory(), Theory::Impartial(_)) {
        // The explanation of the whole sum goes on to say what each move leaves.
        return Ok(Working::new(
            "A position is worth {what Left's moves leave | what Right's moves leave}.",
        ));
    }
    let mut moves = part.moves(context)?;
    let mut options = Vec::new();
    for each in moves.by_ref().take(detail.most()) {
        let after = part.play(&each.action, Player::Either, context)?;
        let left = nimber(grundy(&*after, context)?);
        options.push(format!("{} leaves {left}", printable(&each.notation)));
    }
    if options.is_empty() {
        options.push("there is no move".into());
    } else if moves.next().is_some() {
        options.push("and there are more moves".into());
    }
    Ok(Working::new(format!(
        "A position is worth the least number that no move leaves. Here {}.",
        options.join(", ")
    )))
}

pub(super) fn grundy(part: &dyn Part, context: &mut Context) -> Result<u128> {
    let mut sum = Sum::default();
    if let Theory::Impartial(game) = part.theory() {
        game.join(&mut sum, context).map_err(|error| part.error(error))?;
    }
    Ok(sum.grundy().unwrap_or(0))
}

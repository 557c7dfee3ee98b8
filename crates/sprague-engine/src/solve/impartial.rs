//! Solves a sum in which both players have the same moves.

use sprague::game::Context;
use sprague::{Side, misere};

use crate::host::Searched;
use crate::model::{Error, Outcome, Position, Report, Result, Theory, nimber, refuse};
use crate::solve::listing::{Listing, without_moves};
use crate::solve::sum::{grundy_numbers, sum_of};

pub(super) fn normal(
    position: &Position,
    listing: Listing,
    context: &mut Context,
) -> Result<Report> {
    let mut sum = sum_of(position, context)?;
    let grundy = sum.value(context).map_err(Error::of_game)?.star;
    let mut report = Report::new(Outcome::from_mover_wins(grundy != 0));
    report.value = Some(nimber(grundy));
    report.grundy = Some(grundy);
    if position.is_sum() {
        report.for_prose.parts =
            grundy_numbers(&mut sum, context)?.into_iter().map(nimber).collect();
    }
    if position.parts().any(|part| part.is_value()) {
        // These are the same for every nimber, except that 0 is also a number.
        report.mean = Some("0".into());
        report.temperature = Some(if grundy == 0 { "-1" } else { "0" }.into());
        report.atomic_weight = Some("0".into());
    }

    let mut wins = listing.tally();
    if listing.is_wanted() {
        // Either side will do.
        let found = sum.winning_moves(Side::Left, &mut wins, context);
        found.map_err(|error| without_moves(Error::of_game(error), &report, true))?;
    }
    listing.fill(&mut report, position, wins, context)?;
    Ok(report)
}

pub(super) fn misere(
    position: &Position,
    listing: Listing,
    context: &mut Context,
) -> Result<Report> {
    let mut games = Vec::new();
    for part in position.parts() {
        let Theory::Impartial(game) = part.theory() else {
            refuse!("misère play is solved only where both players have the same moves");
        };
        games.push(game);
    }
    let sum = &mut *Searched::new(misere::Sum::default());
    for game in &games {
        game.join_misere(sum, context).map_err(Error::of_game)?;
    }
    let mover_wins = sum.first_player_wins(context.budget())?;
    let mut report = Report::new(Outcome::from_mover_wins(mover_wins));

    let mut wins = listing.tally();
    if listing.is_wanted() && mover_wins {
        for (index, game) in games.iter().enumerate() {
            let found = game.misere_moves(index, sum, &mut wins, context);
            found.map_err(|error| without_moves(Error::of_game(error), &report, false))?;
        }
    }
    listing.fill(&mut report, position, wins, context)?;
    Ok(report)
}

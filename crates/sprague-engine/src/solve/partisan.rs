//! Solves a sum that has a partisan part.

use sprague::Side;
use sprague::game::{Context, Sum};
use sprague::value::{Arena, Mixed};

use crate::model::{Cure, Error, Position, Report, Result};
use crate::solve::listing::Listing;
use crate::solve::sum::sum_of;

/// A report leaves out a canonical form that is longer than this.
const LONGEST_FORM: usize = 1 << 22;
/// The prose shows the parts' values only if each is this short.
const LONGEST_PART: usize = 40;

pub(super) fn solve(
    position: &Position,
    listing: Listing,
    context: &mut Context,
) -> Result<Report> {
    let sum = sum_of(position, context)?;
    let mut report = report_of_value(sum.value(), context.arena())?;
    for value in sum.values() {
        let Some(text) = value.text(context.arena(), LONGEST_PART)? else {
            report.for_prose.parts.clear();
            break;
        };
        report.for_prose.parts.push(text);
    }
    if listing.is_wanted() {
        add_moves(&mut report, position, &sum, listing, context).map_err(|error| {
            error.at("the value is known, but not the moves").cured_by(Cure::NoMoves)
        })?;
    }
    Ok(report)
}

fn report_of_value(whole: Mixed, arena: &mut Arena) -> Result<Report> {
    let whole = whole.merged(arena)?;
    let mut report = Report::new(whole.outcome(arena)?.into());
    report.value = whole.text(arena, LONGEST_FORM)?;
    report.grundy = arena.as_nimber(whole.game);
    report.for_prose.roughly = arena.as_number(whole.game).map(|number| number.to_f64());
    if report.value.is_none() {
        let left = arena.try_stop(whole.game, Side::Left)?;
        let right = arena.try_stop(whole.game, Side::Right)?;
        report.note = Some(format!(
            "The value's canonical form is too long to print. Its stops are {left} and {right}."
        ));
    }
    // A nimber beside a game changes none of these.
    let thermograph = arena.thermograph(whole.game)?;
    report.mean = Some(thermograph.mean.to_string());
    report.temperature = Some(thermograph.temperature.to_string());
    if let Some(weight) = arena.atomic_weight(whole.game)? {
        report.atomic_weight = arena.text(weight, LONGEST_FORM);
    }
    Ok(report)
}

/// Adds each side's best move, and Left's winning moves followed by Right's.
fn add_moves(
    report: &mut Report,
    position: &Position,
    sum: &Sum,
    listing: Listing,
    context: &mut Context,
) -> Result<()> {
    let mut wins = listing.tally();
    let mut movers = Vec::new();
    for side in Side::BOTH {
        let best = sum.judge_moves(side, &mut wins, context).map_err(Error::of_game)?;
        if let Some(best) = best {
            report.best_moves.push(position.describe(&best, context)?.by(side));
        }
        movers.resize(wins.listed().len(), side);
    }
    listing.fill(report, position, wins, context)?;
    for (win, side) in report.winning_moves.iter_mut().zip(movers) {
        win.player = side.into();
    }
    Ok(())
}

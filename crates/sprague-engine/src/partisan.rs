//! Solves a sum that has a partisan part.

use sprague::hackenbush::coloured::Evaluator;
use sprague::value::{Arena, Mixed};
use sprague::{Budget, Side};

use crate::error::{ErrorKind, Result, refuse};
use crate::game::{Game, Theory};
use crate::moves::{Label, Tally};
use crate::partisan_moves::{Summand, moves};
use crate::report::Report;
use crate::work::{Searched, Work};

/// A report leaves out a canonical form that is longer than this.
const LONGEST_FORM: usize = 1 << 22;
/// The prose shows the parts' values only if each is this short.
const LONGEST_PART: usize = 40;

pub(crate) fn solve(
    parts: &[(Label, &dyn Game)],
    work: &mut Work,
    tally: &mut Tally,
    report: &mut Report,
) -> Result<()> {
    if report.misere {
        refuse!("misère play is solved only where both players have the same moves");
    }
    let fallback = match parts {
        [(_, game)] => {
            if let Theory::Partisan(game) = game.theory() {
                game.without_value()
            } else {
                None
            }
        }
        _ => None,
    };
    let Some(fallback) = fallback else {
        return with_value(parts, work.budget.clone(), work, tally, report);
    };

    // The outcome is linear, so it should not wait out the whole budget for a value.
    let (mut valued, mut tallied) = (report.clone(), tally.clone());
    match with_value(
        parts,
        work.budget.clone().time(work.time_limit / 10),
        work,
        &mut tallied,
        &mut valued,
    ) {
        Err(error) if error.kind() == ErrorKind::Limit => {
            report.note = Some(
                "The value was not found within a tenth of the time limit, or the memory limit."
                    .into(),
            );
            fallback.solve(report, tally)
        }
        result => result.map(|()| (*report, *tally) = (valued, tallied)),
    }
}

fn with_value(
    parts: &[(Label, &dyn Game)],
    budget: Budget,
    work: &mut Work,
    tally: &mut Tally,
    report: &mut Report,
) -> Result<()> {
    let evaluator = &mut *Searched::new(Evaluator::new(Arena::new(budget)));
    let (mut values, mut whole) = (Vec::new(), Mixed::default());
    for (label, game) in parts {
        let value = value(*game, work, evaluator);
        values.push(value.map_err(|error| {
            label.map_or(error.clone(), |label| error.at(format_args!("part {}", label.0)))
        })?);
        whole = whole.add(values[values.len() - 1], evaluator.arena())?;
    }
    describe(whole, evaluator.arena(), report)?;
    let texts = values.iter().map(|value| value.text(evaluator.arena(), LONGEST_PART));
    report.parts = texts.collect::<std::result::Result<Option<_>, _>>()?.unwrap_or_default();
    if !tally.is_wanted() {
        return Ok(());
    }
    let rests = Mixed::others(&values, evaluator.arena())?;
    let mut summands = Vec::new();
    for (at, &(label, game)) in parts.iter().enumerate() {
        summands.push(Summand { label, game, value: values[at], rest: rests[at] });
    }
    for side in Side::BOTH {
        let best = moves(&summands, side, work, evaluator, tally).map_err(|error| {
            error.at("the value is known (--moves 0 gives it), but not the moves")
        })?;
        report.best_moves.extend(best);
    }
    Ok(())
}

pub(crate) fn value(game: &dyn Game, work: &mut Work, evaluator: &mut Evaluator) -> Result<Mixed> {
    match game.theory() {
        Theory::Partisan(game) => game.value(evaluator),
        Theory::Impartial(game) => Ok(Mixed { star: game.grundy(work)?, ..Mixed::default() }),
        Theory::Lone(game) => refuse!("this has no value: {}", game.why_alone()),
    }
}

fn describe(whole: Mixed, arena: &mut Arena, report: &mut Report) -> Result<()> {
    let whole = whole.merged(arena)?;
    (report.outcome, report.value) =
        (whole.outcome(arena)?.into(), whole.text(arena, LONGEST_FORM)?);
    report.grundy = arena.as_nimber(whole.game);
    report.roughly = arena.as_number(whole.game).map(|number| number.to_f64());
    if report.value.is_none() {
        let left = arena.try_stop(whole.game, Side::Left)?;
        let right = arena.try_stop(whole.game, Side::Right)?;
        report.note = Some(format!(
            "The value's canonical form is too long to print. Its stops are {left} and {right}."
        ));
    }
    // A nimber beside a game changes none of these.
    let thermograph = arena.thermograph(whole.game)?;
    (report.mean, report.temperature) =
        (Some(thermograph.mean.to_string()), Some(thermograph.temperature.to_string()));
    report.atomic_weight =
        arena.atomic_weight(whole.game)?.and_then(|weight| arena.text(weight, LONGEST_FORM));
    Ok(())
}

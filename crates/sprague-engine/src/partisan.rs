//! Solves a sum that has a partisan part.

use hashbrown::HashSet;
use sprague::hackenbush::coloured::Evaluator;
use sprague::value::{Arena, Mixed};
use sprague::{Budget, Side};

use crate::error::{Error, ErrorKind, Result, refuse};
use crate::game::{Game, Impartial, Theory, Turn};
use crate::moves::{Label, Move, Tally};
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
    for side in Side::BOTH {
        let mut bests = Vec::new();
        for (&(label, game), &rest) in parts.iter().zip(&rests) {
            (tally.part, tally.player) = (label, side.into());
            let best = match game.theory() {
                Theory::Partisan(game) => game.moves(side, rest, evaluator, tally),
                Theory::Impartial(impartial) => {
                    impartial_moves((game, impartial), side, rest, work, evaluator.arena(), tally)
                }
                Theory::Lone(_) => Ok(None),
            };
            let best = best.map_err(|error| {
                error.at("the value is known (--moves 0 gives it), but not the moves")
            })?;
            bests.extend(
                best.map(|(best, after)| {
                    (Move { player: side.into(), ..best.in_part(label) }, after)
                }),
            );
        }
        report
            .best_moves
            .extend(Mixed::judge(side, bests, evaluator.arena())?.1.map(|best| best.0));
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
        let [left, right] = Side::BOTH.map(|side| arena.stop(whole.game, side));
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

/// Nimbers are never comparable, so any winning move here is a best one, and failing that, any.
fn impartial_moves(
    (game, impartial): (&dyn Game, &dyn Impartial),
    side: Side,
    rest: Mixed,
    work: &mut Work,
    arena: &mut Arena,
    tally: &mut Tally,
) -> Result<Option<(Move, Mixed)>> {
    let grundy_after = |played: &Move, work: &mut Work| match game
        .play(&played.notation, &Turn::anyones(&work.budget))?
        .theory()
    {
        Theory::Impartial(after) => after.grundy(work),
        _ => refuse!("an impartial position has an option that is not"),
    };
    let stars = rest.winning_stars(side, arena)?;
    let mut exceptions = tally.beside(if stars.others_win { Some(1 << 16) } else { None });
    stars
        .exceptions
        .iter()
        .try_for_each(|&star| impartial.moves_to(star, work, &mut exceptions))?;
    let (mut wins, mut count) = (exceptions.listed, exceptions.count);
    if stars.others_win {
        let losing: HashSet<String> = wins.drain(..).map(|each| each.notation).collect();
        let all = impartial
            .move_count()
            .ok_or_else(|| Error::limit("there are over 2^128 moves to count"))?;
        count = all - exceptions.count;
        let wanted = tally.room_for(count)?.max(usize::from(count > 0));
        for each in game.moves(&work.budget)?.filter(|each| !losing.contains(&each.notation)) {
            work.budget.spend(256)?;
            if wins.len() == wanted {
                break;
            } else if losing.len() as u128 == exceptions.count
                || !stars.exceptions.contains(&grundy_after(&each, work)?)
            {
                wins.push(each);
            }
        }
    }
    let best = wins.first().cloned().or(game.moves(&work.budget)?.next());
    tally.add_counted(count, wins.into_iter())?;
    let Some(best) = best else { return Ok(None) };
    let star = rest.star ^ grundy_after(&best, work)?;
    Ok(Some((best, Mixed { star, ..rest })))
}

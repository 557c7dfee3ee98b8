//! The working behind a report, a paragraph at a time.

use sprague::hackenbush::coloured::Evaluator;
use sprague::value::{Arena, Mixed};

use crate::error::{Result, plural, printable};
use crate::game::{Game, Theory, Turn};
use crate::moves::{Move, Player};
use crate::partisan;
use crate::position::Position;
use crate::report::{Outcome, Report, nimber};
use crate::work::{Searched, Work};
use crate::working::{MOST_LISTED, Working, some};

/// The heaps that a whole impartial position amounts to.
fn heaps(position: &Position, work: &mut Work) -> Result<Working> {
    let mut parts = Vec::new();
    for (label, game) in position.parts() {
        match (label, game.theory()) {
            (Some(label), Theory::Impartial(game)) => parts.push((label, game.grundy(work)?)),
            _ => return game.shown().working(work),
        }
    }
    Ok(Working::default().with(parts.into_iter(), |(index, name)| format!("part {index} ({name})")))
}

fn part(
    game: &dyn Game,
    heading: Option<String>,
    work: &mut Work,
    paragraphs: &mut Vec<String>,
) -> Result<()> {
    let working = game.shown().working(work)?;
    let columns = working.columns();
    paragraphs.extend(heading.into_iter().chain(working.steps).chain(columns));
    Ok(())
}

fn in_brief(value: Mixed, arena: &mut Arena) -> Result<String> {
    Ok(value.text(arena, 60)?.filter(|text| text.len() <= 60).unwrap_or("a long form".into()))
}

fn value_after(
    position: &Position,
    played: &Move,
    work: &mut Work,
    evaluator: &mut Evaluator,
) -> Result<String> {
    let mut sum = Mixed::default();
    for (_, game) in position.play_on(&Turn::anyones(&work.budget), &played.notation)?.parts() {
        sum = partisan::value(game, work, evaluator)?.add(sum, evaluator.arena())?;
    }
    in_brief(sum, evaluator.arena())
}

/// What each move leaves, where there are few enough to read.
fn options(position: &Position, work: &mut Work, evaluator: &mut Evaluator) -> Result<Vec<String>> {
    let moves = Vec::from_iter(position.moves_within(&work.budget)?.take(2 * MOST_LISTED + 1));
    let mut paragraphs = Vec::new();
    for player in
        [Player::Left, Player::Right].into_iter().filter(|_| moves.len() <= 2 * MOST_LISTED)
    {
        let mut listed = Vec::new();
        for each in moves.iter().filter(|each| player.may(each.player)) {
            let left = value_after(position, each, work, evaluator)?;
            // Moves that are named by what they leave have been listed already.
            if each.notation == left || each.notation.len() > 200 {
                return Ok(Vec::new());
            }
            listed.push(format!("{} leaves {left}", printable(&each.notation)));
        }
        paragraphs.push(match listed.is_empty() {
            true => format!("{player:?} has no move."),
            false => format!("Of {player:?}'s moves, {}.", some(listed.into_iter())),
        });
    }
    Ok(paragraphs)
}

pub(crate) fn explain(
    position: &Position,
    report: &Report,
    work: &mut Work,
) -> Result<Vec<String>> {
    let mut paragraphs = Vec::new();
    let is_impartial = position.parts().all(|part| matches!(part.1.theory(), Theory::Impartial(_)));
    if report.misere && is_impartial {
        return Ok(misere(report));
    }
    let evaluator = &mut *Searched::new(Evaluator::new(Arena::new(work.budget.clone())));
    for (label, game) in position.parts().take(4) {
        let value = label.map(|_| partisan::value(game, work, evaluator)).transpose()?;
        let worth = in_brief(value.unwrap_or_default(), evaluator.arena())?;
        part(
            game,
            label.map(|(index, name)| format!("Part {index} ({name}) is worth {worth}.")),
            work,
            &mut paragraphs,
        )?;
    }
    if let Some(grundy) = report.grundy.filter(|_| is_impartial) {
        if position.is_sum() {
            paragraphs
                .push("Each part plays like a Nim heap of its value, and heaps add by xor:".into());
            paragraphs.extend(heaps(position, work)?.columns());
        }
        paragraphs.push(match grundy {
            0 => "The value is 0. Every move changes it, and the reply can always bring it back to 0, so the player to move loses.".into(),
            _ => format!("The value is {}, not 0, so the player to move wins by leaving 0.", nimber(grundy)),
        });
        if let Some(win) = report.winning_moves.first() {
            let columns =
                heaps(&position.play_on(&Turn::anyones(&work.budget), &win.notation)?, work)?
                    .columns();
            let result = if columns.is_some() {
                "Then each binary column has an even number of ones:"
            } else {
                "That leaves the value 0."
            };
            paragraphs
                .extend([format!("To do that, {}. {result}", win.text)].into_iter().chain(columns));
        }
    } else if report.mean.is_some() {
        paragraphs.push(format!("{}{}", if position.is_sum() { "The parts' values add. " } else { "" }, match report.outcome {
            Outcome::L => "The value is above 0, so Left wins whoever starts.",
            Outcome::R => "The value is below 0, so Right wins whoever starts.",
            Outcome::P => "The value is 0, so whoever starts loses.",
            _ => "The value is confused with 0, neither above it nor below, so whoever starts wins.",
        }));
        paragraphs.extend(options(position, work, evaluator)?);
        for best in &report.best_moves {
            let left = value_after(position, best, work, evaluator)?;
            let (side, goal) = if best.player == Player::Left {
                ("Left", "0 or more")
            } else {
                ("Right", "0 or less")
            };
            paragraphs.push(match report.loses(best) {
                false => format!("Moving first, {side} wins by leaving {goal}. The best move leaves {left}: {}.", best.text),
                true => format!("Moving first, {side} would need to leave {goal}, and cannot. The best move leaves {left}: {}.", best.text),
            });
        }
    }
    Ok(paragraphs)
}

fn misere(report: &Report) -> Vec<String> {
    let method = "Misère play has no values that add. Where every part plays like Nim heaps, follow Nim, except that when no \
                  heap above 1 would be left, leave an odd number of heaps of 1. Any other position is searched whole.";
    let result = match (report.outcome, report.winning_moves.first(), report.winning_move_count) {
        (Outcome::P, ..) => "Here every move leaves the opponent a win.".into(),
        (_, Some(win), Some(count)) => format!(
            "Here the opponent is lost after {}; one is to {}.",
            plural(count, "move"),
            win.text
        ),
        (_, _, Some(0)) => "Here there is no move, so the opponent has made the last one.".into(),
        _ => "Here some move leaves the opponent lost.".into(),
    };
    vec![method.into(), result]
}

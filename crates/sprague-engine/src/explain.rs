//! The working behind a report, a paragraph at a time.

use sprague::hackenbush::coloured::Evaluator;
use sprague::value::Arena;

use crate::error::{Result, plural};
use crate::game::{Game, Theory, Turn};
use crate::moves::Player;
use crate::partisan;
use crate::position::Position;
use crate::report::{Outcome, Report, nimber};
use crate::work::{Searched, Work};
use crate::working::Working;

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
        let text = value.map(|value| value.text(evaluator.arena(), 60)).transpose()?.flatten();
        let worth = text.filter(|text| text.len() <= 60).unwrap_or("a long form".into());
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
        for best in &report.best_moves {
            let after = position.play_on(&Turn::anyones(&work.budget), &best.notation)?;
            let mut sum = Default::default();
            for (_, game) in after.parts() {
                sum = partisan::value(game, work, evaluator)?.add(sum, evaluator.arena())?;
            }
            let text = sum
                .text(evaluator.arena(), 60)?
                .filter(|text| text.len() <= 60)
                .unwrap_or("a long form".into());
            let (name, goal) = if best.player == Player::Left {
                ("Left", "0 or more")
            } else {
                ("Right", "0 or less")
            };
            paragraphs.push(format!(
                "{name} wins by leaving {goal}. The best move leaves {text}: {}.",
                best.text
            ));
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

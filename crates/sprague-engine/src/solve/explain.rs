//! The working behind a report, a paragraph at a time.

use sprague::game::Context;

use crate::model::{
    Error, MOST_LISTED, Move, Outcome, Player, Position, Report, Result, Working, nimber, plural,
    printable, some, value_in_brief,
};
use crate::solve::sum::{grundy_numbers, sum_of, value_of};

/// How many parts of a sum show their own working.
const MOST_PARTS: usize = 4;
const LONGEST_MOVE: usize = 200;

/// How a position was solved.
#[derive(Clone, Copy)]
pub(super) enum Method {
    Nimbers,
    Misere,
    Values,
    /// The position has no value, or it was not found.
    OutcomeAlone,
}

pub(super) fn explain(
    position: &Position,
    method: Method,
    report: &Report,
    context: &mut Context,
) -> Result<Vec<String>> {
    let mut explanation = Explanation { position, report, context, paragraphs: Vec::new() };
    match method {
        Method::Nimbers => {
            explanation.of_parts()?;
            explanation.of_nimbers()?;
        }
        Method::Misere => explanation.of_misere(),
        // A report has a mean just if the value was found.
        Method::Values if report.mean.is_none() => explanation.of_comparisons(),
        Method::Values => {
            if let Err(error) = explanation.of_parts().and_then(|()| explanation.of_values()) {
                // The values after the moves can be out of reach where the position's own is not.
                error.into_shortfall()?;
                explanation.paragraphs.clear();
                explanation.of_comparisons();
            }
        }
        Method::OutcomeAlone => explanation.of_parts()?,
    }
    Ok(explanation.paragraphs)
}

struct Explanation<'a> {
    position: &'a Position,
    report: &'a Report,
    context: &'a mut Context,
    paragraphs: Vec<String>,
}

impl Explanation<'_> {
    fn say(&mut self, paragraph: impl Into<String>) {
        self.paragraphs.push(paragraph.into());
    }

    /// Lets each part's game tell how the part gets its value.
    fn of_parts(&mut self) -> Result<()> {
        let position = self.position;
        for (index, part) in position.parts().enumerate().take(MOST_PARTS) {
            if position.is_sum() {
                let value = value_of(part, self.context)?;
                let worth = value_in_brief(value, self.context.arena())?;
                self.say(format!("Part {index} ({}) is worth {worth}.", position.game_name(index)));
            }
            let working = part.working(self.context)?;
            let columns = working.columns();
            self.paragraphs.extend(working.steps);
            self.paragraphs.extend(columns);
        }
        Ok(())
    }

    fn of_nimbers(&mut self) -> Result<()> {
        if self.position.is_sum() {
            self.say("Each part plays like a Nim heap of its value, and heaps add by xor:");
            let columns = self.columns(self.position)?;
            self.paragraphs.extend(columns);
        }
        match self.report.grundy {
            Some(grundy @ 1..) => self.say(format!(
                "The value is {}, not 0, so the player to move wins by leaving 0.",
                nimber(grundy)
            )),
            _ => self.say(
                "The value is 0. Every move changes it, and the reply can always bring it back to \
                 0, so the player to move loses.",
            ),
        }
        let Some(win) = self.report.winning_moves.first() else { return Ok(()) };
        let after = self.after(win)?;
        let advice = format!("To do that, {}.", win.text);
        match self.columns(&after)? {
            Some(columns) => {
                self.say(format!("{advice} Then each binary column has an even number of ones:"));
                self.say(columns);
            }
            None => self.say(format!("{advice} That leaves the value 0.")),
        }
        Ok(())
    }

    /// The table of the Nim heaps that an impartial position amounts to, if it has any.
    fn columns(&mut self, position: &Position) -> Result<Option<String>> {
        if !position.is_sum() {
            return Ok(position.part(0).working(self.context)?.columns());
        }
        let mut sum = sum_of(position, self.context)?;
        let heaps = grundy_numbers(&mut sum, self.context)?.into_iter().enumerate();
        let label = |index| format!("part {index} ({})", position.game_name(index));
        Ok(Working::default().with_heaps(heaps, label).columns())
    }

    fn verdict(&self) -> &'static str {
        match self.report.outcome {
            Outcome::L => "The value is above 0, so Left wins whoever starts.",
            Outcome::R => "The value is below 0, so Right wins whoever starts.",
            Outcome::P => "The value is 0, so whoever starts loses.",
            _ => {
                "The value is confused with 0, neither above it nor below, so whoever starts wins."
            }
        }
    }

    fn of_comparisons(&mut self) {
        self.say(
            "Who wins depends only on how the value compares with 0, and that can be found with the \
             parts kept apart. Their numbers add, and so do their means and their atomic weights. \
             Where those totals leave the winner open, the moves are searched, the hottest first.",
        );
        self.say(self.verdict());
        self.say("A move of Left's wins if it leaves 0 or more, and one of Right's if it leaves 0 or less.");
    }

    fn of_values(&mut self) -> Result<()> {
        let opening = if self.position.is_sum() { "The parts' values add. " } else { "" };
        self.say(format!("{opening}{}", self.verdict()));
        let options = self.options()?;
        self.paragraphs.extend(options);

        for best in &self.report.best_moves {
            let side = best.player;
            let goal = if side == Player::Left { "0 or more" } else { "0 or less" };
            let prospect = if self.report.loses(best) {
                format!("would need to leave {goal}, and cannot")
            } else {
                format!("wins by leaving {goal}")
            };
            let left = self.value_after(best)?;
            self.say(format!(
                "Moving first, {side:?} {prospect}. The best move leaves {left}: {}.",
                best.text
            ));
        }
        Ok(())
    }

    /// What each move leaves, where there are few enough to read.
    fn options(&mut self) -> Result<Vec<String>> {
        let most = 2 * MOST_LISTED;
        let moves = Vec::from_iter(self.position.moves_within(self.context)?.take(most + 1));
        if moves.len() > most {
            return Ok(Vec::new());
        }
        let mut paragraphs = Vec::new();
        for player in [Player::Left, Player::Right] {
            let mut listed = Vec::new();
            for each in moves.iter().filter(|each| player.may(each.player)) {
                let left = self.value_after(each)?;
                // Moves that are named by what they leave have been listed already.
                if each.notation == left || each.notation.len() > LONGEST_MOVE {
                    return Ok(Vec::new());
                }
                listed.push(format!("{} leaves {left}", printable(&each.notation)));
            }
            paragraphs.push(if listed.is_empty() {
                format!("{player:?} has no move.")
            } else {
                format!("Of {player:?}'s moves, {}.", some(listed.into_iter()))
            });
        }
        Ok(paragraphs)
    }

    fn of_misere(&mut self) {
        self.say(
            "Misère play has no values that add. Where every part plays like Nim heaps, follow Nim, \
             except that when no heap above 1 would be left, leave an odd number of heaps of 1. Any \
             other position is searched whole.",
        );
        let report = self.report;
        self.say(match (report.outcome, report.winning_moves.first(), report.winning_move_count) {
            (Outcome::P, ..) => "Here every move leaves the opponent a win.".into(),
            (_, Some(win), Some(count)) => {
                let moves = plural(count, "move");
                format!("Here the opponent is lost after {moves}; one is to {}.", win.text)
            }
            (_, _, Some(0)) => {
                "Here there is no move, so the opponent has made the last one.".into()
            }
            _ => "Here some move leaves the opponent lost.".into(),
        });
    }

    fn after(&mut self, played: &Move) -> Result<Position> {
        self.position.apply(played.part, &played.action, played.player, self.context)
    }

    fn value_after(&mut self, played: &Move) -> Result<String> {
        let after = self.after(played)?;
        let value = sum_of(&after, self.context)?.value(self.context).map_err(Error::of_game)?;
        value_in_brief(value, self.context.arena())
    }
}

//! The working for a value, from the games in braces as they were typed to their canonical forms.

use sprague::Side;
use sprague::value::{Arena, Braces, Expression, Mixed, Simplification, Value};

use crate::model::{Detail, Result, Step, Working, simplicity};

const RULES: &str = "Two kinds of option can go without changing a game. One is dominated if its player \
    has another that is at least as good. One is reversible if the opponent has an answer to it that \
    leaves the opponent no worse off than the game did. That answer can be taken for granted, so the \
    option is replaced by its player's moves from there.";

/// Only a game that changes has steps, so those that are canonical already cost a look and no more.
const MOST_GAMES_LOOKED_AT: usize = 1000;

pub(super) fn working(
    expression: &Expression,
    value: Mixed,
    detail: &Detail,
    arena: &mut Arena,
) -> Result<Working> {
    let mut working = Working::default();
    let mut games = expression.braces(arena)?;
    let mut seen = Vec::new();
    if !detail.is_full {
        games.drain(..games.len().saturating_sub(MOST_GAMES_LOOKED_AT));
    }
    for game in games {
        if !seen.contains(&game) && changes(&game, arena)? {
            seen.push(game);
        }
    }
    // The outermost games come last, and matter most.
    let unlisted = seen.len().saturating_sub(detail.most());
    if !seen.is_empty() {
        working.say(RULES);
    }
    if unlisted > 0 {
        working.say(format!(
            "Before those below, {unlisted} more games are simplified in the same way."
        ));
    }
    let mut teller = Teller { detail, arena };
    for game in seen.drain(unlisted..) {
        working.steps.extend(teller.simplified(game)?);
    }
    working.say(teller.canonical(value)?);
    Ok(working)
}

/// Whether a game is not canonical as it stands, as far as that can be shown.
fn changes(game: &Braces, arena: &mut Arena) -> Result<bool> {
    match game.clone().simplify(arena) {
        Err(sprague::Exhausted::TooManyFollowers) => Ok(false),
        step => Ok(step?.is_some()),
    }
}

struct Teller<'a> {
    detail: &'a Detail<'a>,
    arena: &'a mut Arena,
}

impl Teller<'_> {
    fn value(&mut self, value: impl Into<Mixed>) -> Result<String> {
        self.detail.value(value, self.arena)
    }

    fn list(&mut self, values: &[Value]) -> Result<String> {
        let mut texts = vec![String::new(); values.len()];
        for (text, &value) in texts.iter_mut().zip(values).take(self.detail.most()) {
            *text = self.value(value)?;
        }
        Ok(self.detail.list(texts.into_iter()))
    }

    fn braces(&mut self, game: &Braces) -> Result<String> {
        Ok(format!("{{{} | {}}}", self.list(&game.left)?, self.list(&game.right)?))
    }

    fn simplified(&mut self, mut game: Braces) -> Result<Vec<Step>> {
        let value = self.arena.game(&game.left, &game.right)?;
        let (typed, worth) = (self.braces(&game)?, self.value(value)?);
        let mut steps =
            vec![Step::new(match simplicity(&game.left, &game.right, self.detail, self.arena)? {
                Some(reason) => format!("{typed} is {worth}. {reason} Its options lead there too:"),
                None => format!("{typed} is {worth}:"),
            })];
        loop {
            let step = match game.simplify(self.arena) {
                Ok(None) => break,
                Ok(Some(step)) if steps.len() <= self.detail.most() => step,
                Ok(Some(_)) | Err(sprague::Exhausted::TooManyFollowers) => {
                    steps.push(Step::line("(More options go in the same way.)"));
                    return Ok(steps);
                }
                Err(exhausted) => return Err(exhausted.into()),
            };
            steps.push(Step::line(self.reason(step, &worth)?));
        }
        steps.push(Step::line(format!("That leaves {}, which is {worth}.", self.braces(&game)?)));
        Ok(steps)
    }

    /// `worth` is the text of the game's value.
    fn reason(&mut self, step: Simplification, worth: &str) -> Result<String> {
        let likes = |side: Side| if side == Side::Left { ">=" } else { "<=" };
        Ok(match step {
            Simplification::Dominated { side, option, by } if option == by => {
                format!("{side:?}'s {} is there twice, so one goes.", self.value(option)?)
            }
            Simplification::Dominated { side, option, by } => {
                let (option, by) = (self.value(option)?, self.value(by)?);
                format!(
                    "{side:?}'s {option} is dominated, since {by} {} {option}, so it goes.",
                    likes(side)
                )
            }
            Simplification::Reversible { side, option, through, replacements } => {
                let (option, through) = (self.value(option)?, self.value(through)?);
                let fate = match &replacements[..] {
                    [] => format!("{side:?} has no move there, so it goes"),
                    some => format!("Bypass it by {side:?}'s moves there: {}", self.list(some)?),
                };
                let answer = format!(
                    "{:?} answers with {through}, and {through} {} {worth}",
                    !side,
                    likes(!side)
                );
                format!("{side:?}'s {option} is reversible: {answer}. {fate}.")
            }
            _ => "An option is simplified.".into(),
        })
    }

    /// The moves of a value, which are those of its canonical form.
    fn canonical(&mut self, value: Mixed) -> Result<String> {
        let worth = self.value(value)?;
        let mut clauses = Vec::new();
        for side in Side::BOTH {
            let options = value.options(side, self.arena)?;
            let mut texts = vec![String::new(); options.len()];
            for (text, &option) in texts.iter_mut().zip(&options).take(self.detail.most()) {
                *text = self.value(option)?;
            }
            clauses.push(match &texts[..] {
                [] => format!("{side:?} has no move"),
                _ => format!("{side:?} can move to {}", self.detail.list(texts.into_iter())),
            });
        }
        let heap = match value.star {
            0 => String::new(),
            star => {
                format!(" Apart from that, either player can make the Nim heap of {star} smaller.")
            }
        };
        let moves = clauses.join(", and ");
        Ok(format!("A value is played in its canonical form. In that of {worth}, {moves}.{heap}"))
    }
}

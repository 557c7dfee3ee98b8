//! The working for a value, from the games in braces as they were typed to their canonical forms.

use sprague::value::{Arena, Braces, Expression, Mixed, Simplification};
use sprague::{Exhausted, Side};

use crate::model::{Detail, Result, Step, Working, simplicity};

const RULES: &str = "Two kinds of option can go without changing a game. One is dominated if its player \
    has another that is at least as good. One is reversible if the opponent has an answer to it that \
    leaves the opponent no worse off than the game did. That answer can be taken for granted, so the \
    option is replaced by its player's moves from there.";

/// A brief explanation looks at only this many games, from the outermost in.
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
        if !seen.contains(&game) && needs_telling(&game, detail, arena)? {
            seen.push(game);
        }
    }
    // The outermost games come last, and matter most.
    let unlisted = seen.len().saturating_sub(detail.most());
    if seen.iter().any(|game| matches!(game.clone().simplify(arena), Ok(Some(_)))) {
        working.say(RULES);
    }
    if unlisted > 0 {
        working.say(format!(
            "Before those below, {unlisted} more games are simplified in the same way."
        ));
    }
    let mut teller = Teller { detail, arena };
    let mut last = value;
    for game in seen.drain(unlisted..) {
        last = Mixed::from(teller.arena.game(&game.left, &game.right)?).simplified(teller.arena)?;
        working.steps.extend(teller.simplified(game)?);
    }
    if last != value {
        working.say(format!("The whole expression then comes to {}.", teller.value(value)?));
    }
    working.say(teller.canonical(value)?);
    Ok(working)
}

/// Whether a game is a number, or is not known to be canonical as it stands.
fn needs_telling(game: &Braces, detail: &Detail, arena: &mut Arena) -> Result<bool> {
    match game.clone().simplify(arena) {
        Err(Exhausted::TooManyFollowers) => Ok(true),
        step => {
            Ok(step?.is_some() || simplicity(&game.left, &game.right, detail, arena)?.is_some())
        }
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

    fn list(&mut self, values: &[impl Into<Mixed> + Copy]) -> Result<String> {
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
        let mut lines = Vec::new();
        let simplicity = simplicity(&game.left, &game.right, self.detail, self.arena)?;
        let last = loop {
            match game.simplify(self.arena) {
                Ok(None) if lines.is_empty() => break None,
                Ok(None) => {
                    break Some(format!("That leaves {}, which is {worth}.", self.braces(&game)?));
                }
                Ok(Some(_)) if lines.len() == self.detail.most() => {
                    break Some("(More options go in the same way.)".into());
                }
                Ok(Some(step)) => lines.push(self.reason(step, &worth)?),
                Err(Exhausted::TooManyFollowers) => {
                    break Some("(A nimber here has too many options to look through.)".into());
                }
                Err(exhausted) => return Err(exhausted.into()),
            }
        };
        lines.extend(last);
        let opening = match simplicity {
            Some(reason) if lines.is_empty() => format!("{typed} is {worth}. {reason}"),
            Some(reason) => format!("{typed} is {worth}. {reason} Its options lead there too:"),
            None => format!("{typed} is {worth}:"),
        };
        Ok([Step::new(opening)].into_iter().chain(lines.iter().map(Step::line)).collect())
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
        let opening = format!("A value is played in its canonical form. In that of {worth},");
        if value.star > 0 && self.arena.as_number(value.game).is_some() {
            let number = self.value(value.game)?;
            return Ok(format!(
                "{opening} either player can move to {number} plus any smaller nimber, down to \
                 {number} itself."
            ));
        }
        let mut clauses = Vec::new();
        for side in Side::BOTH {
            let options = value.options(side, self.arena)?;
            clauses.push(if options.is_empty() {
                format!("{side:?} has no move")
            } else {
                format!("{side:?} can move to {}", self.list(&options)?)
            });
        }
        let heap = match value.star {
            0 => String::new(),
            star => {
                format!(" Apart from that, either player can make the Nim heap of {star} smaller.")
            }
        };
        let moves = clauses.join(", and ");
        Ok(format!("{opening} {moves}.{heap}"))
    }
}

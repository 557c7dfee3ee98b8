//! A report in words.

use std::fmt;

use crate::model::{Move, Outcome, Player, Report, plural};

/// A longer position would bury the answer.
const LONGEST_POSITION: usize = 300;
const LONGEST_VALUE: usize = 1000;
const MOST_PARTS: usize = 12;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = self.position.as_ref().filter(|p| p.len() <= LONGEST_POSITION) {
            writeln!(f, "Position: {position}")?;
        }
        if self.for_prose.is_misere {
            writeln!(f, "Misère play: whoever makes the last move loses.")?;
        }
        writeln!(f, "{}", self.verdict())?;
        if let Some(distance) = self.distance {
            writeln!(f, "With best play the game lasts {}.", plural(distance, "move"))?;
        }
        self.write_value(f)?;
        self.list_moves(f)?;
        if !self.best_moves.is_empty()
            && (self.winning_move_count != Some(1) || self.best_moves.len() > 1)
        {
            writeln!(f, "Best play:")?;
            self.write_moves(f, &self.best_moves)?;
        }
        self.explanation.iter().flatten().try_for_each(|paragraph| match paragraph.contains('\n') {
            true => writeln!(f, "\n{paragraph}"),
            false => writeln!(
                f,
                "\n{}",
                textwrap::fill(
                    paragraph,
                    textwrap::Options::new(88)
                        .break_words(false)
                        .word_splitter(textwrap::WordSplitter::NoHyphenation)
                )
            ),
        })
    }
}

impl Report {
    /// Who wins, as a sentence.
    pub fn verdict(&self) -> &'static str {
        match (self.outcome, self.winning_move_count) {
            (Outcome::N, Some(0)) => "The player to move wins, having no move to make.",
            (Outcome::N, _) => "The player to move wins.",
            (Outcome::P, _) => "The player to move loses: there is no winning move.",
            (Outcome::L, _) => "Left (blue) wins, whoever starts.",
            (Outcome::R, _) => "Right (red) wins, whoever starts.",
            (Outcome::D, _) => "It is a draw: with best play the game never ends.",
        }
    }

    fn write_value(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(value) = &self.value {
            match (self.grundy, self.for_prose.roughly) {
                (Some(grundy), _) => write!(f, "Value: {value} (Grundy number {grundy})")?,
                _ if value.len() <= LONGEST_VALUE => write!(f, "Value: {value}")?,
                (_, number) => {
                    let kind = number.map_or("a canonical form".into(), |number| {
                        format!("a number of about {number:.6}")
                    });
                    write!(
                        f,
                        "Value: {kind}, too long to print here (--json has its {} characters)",
                        value.len()
                    )?;
                }
            }
            if (2..=MOST_PARTS).contains(&self.for_prose.parts.len())
                && self.for_prose.parts.iter().all(|part| part.len() < 60)
            {
                write!(f, ", the sum of {}", self.for_prose.parts.join(" + "))?;
            }
            writeln!(f)?;
        }
        self.note.iter().try_for_each(|note| writeln!(f, "{note}"))?;
        let measures = [
            ("Mean", &self.mean),
            ("Temperature", &self.temperature),
            ("Atomic weight", &self.atomic_weight),
        ];
        for (name, measure) in measures
            .into_iter()
            .filter(|_| self.for_prose.roughly.is_none() && self.grundy.is_none())
        {
            measure
                .iter()
                .filter(|text| text.len() <= LONGEST_VALUE)
                .try_for_each(|text| writeln!(f, "{name}: {text}"))?;
        }
        Ok(())
    }

    fn list_moves(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = self.winning_moves.len();
        match self.winning_move_count {
            None | Some(0) => return Ok(()),
            Some(1) => writeln!(f, "The only winning move:")?,
            Some(count) if count == listed as u128 => writeln!(f, "The {count} winning moves:")?,
            Some(count) => writeln!(f, "{listed} of the {count} winning moves (see --moves):")?,
        }
        self.write_moves(f, &self.winning_moves)
    }

    fn write_moves(&self, f: &mut fmt::Formatter<'_>, moves: &[Move]) -> fmt::Result {
        let width =
            moves.iter().map(|each| each.notation.chars().count()).max().unwrap_or(0).min(40);
        moves.iter().try_for_each(|each| {
            let player = match each.player {
                Player::Either => "",
                Player::Left => "Left:  ",
                Player::Right => "Right: ",
            };
            let fate = if self.loses(each) { " (it loses)" } else { "" };
            writeln!(f, "  {player}{:width$}   {}{fate}", each.notation, each.text)
        })
    }
}

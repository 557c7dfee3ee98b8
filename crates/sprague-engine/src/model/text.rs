//! The text of a drawing: words, among which values are set as mathematics.

use std::fmt;
use std::ops::Add;

use crate::model::maths::{Symbol, symbols};
use crate::model::phrases::printable;

/// A name with more characters than this is cut short.
const LONGEST_NAME: usize = 44;
/// Values are often set in bold, which is this much wider.
const BOLD: f64 = 1.12;

#[derive(Clone, PartialEq)]
pub(crate) enum Glyph {
    Letter(char),
    Symbol(Symbol),
}

impl Glyph {
    fn width(&self) -> f64 {
        match self {
            Glyph::Letter(letter) => width(*letter),
            Glyph::Symbol(symbol) => BOLD * symbol.unicode.chars().map(width).sum::<f64>(),
        }
    }

    fn is_space(&self) -> bool {
        *self == Glyph::Letter(' ')
    }

    fn may_end_line(&self) -> bool {
        match self {
            Glyph::Letter(letter) => *letter == ' ',
            Glyph::Symbol(symbol) => symbol.unicode.ends_with([',', '|']),
        }
    }
}

/// The font is the viewer's, so these are the pixels that a wide one takes.
fn width(character: char) -> f64 {
    match character {
        'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '|' | '\'' | ' ' => 4.2,
        'f' | 'r' | 't' | '(' | ')' | '[' | ']' | '-' | '/' | '!' => 5.0,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' | '\u{2e80}'.. => 12.0,
        'A'..='Z' | '&' => 9.4,
        '+' | '<' | '=' | '>' | '#' | '^' | '~' | '\u{80}'.. => 10.1,
        _ => 7.7,
    }
}

/// One line. It displays in Unicode, and `+` joins two.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Text(Vec<Glyph>);

impl Text {
    pub(crate) const HEIGHT: f64 = 14.0;

    pub(crate) fn words(words: impl ToString) -> Self {
        Text(printable(&words.to_string()).chars().map(Glyph::Letter).collect())
    }

    /// Words of the user's, which may be of any length.
    pub(crate) fn name(name: &str) -> Self {
        match name.char_indices().nth(LONGEST_NAME) {
            Some((end, _)) => Text::words(&name[..end]) + Text::words('…'),
            None => Text::words(name),
        }
    }

    /// A value in the notation that the solver reads and writes.
    pub(crate) fn value(value: impl ToString) -> Self {
        Text(symbols(&value.to_string()).into_iter().map(Glyph::Symbol).collect())
    }

    /// As [`Text::value`], but it says so if the value is too long for any figure, or is missing
    /// because it passed [`Text::LONGEST_VALUE`] as it was written.
    pub(crate) fn value_or_excuse(value: Option<&str>) -> Self {
        match value {
            Some(value) if value.len() <= Self::LONGEST_VALUE => Text::value(value),
            _ => Text::words("(too long to print)"),
        }
    }

    pub(crate) const LONGEST_VALUE: usize = 600;

    pub(crate) fn glyphs(&self) -> &[Glyph] {
        &self.0
    }

    pub(crate) fn width(&self) -> f64 {
        self.0.iter().map(Glyph::width).sum()
    }

    /// Lines of at most `width`. They end at a space, a comma or a bar where they can.
    pub(crate) fn wrapped(&self, width: f64) -> Vec<Text> {
        let mut lines = Vec::new();
        let mut rest = &self.0[..];
        while !rest.is_empty() {
            let (mut line, after) = rest.split_at(first_line(rest, width));
            if let [before @ .., last] = line
                && last.is_space()
            {
                line = before;
            }
            lines.push(Text(line.to_vec()));
            rest = after;
        }
        lines
    }
}

/// How many glyphs go on the first line, which is at least one.
fn first_line(glyphs: &[Glyph], width: f64) -> usize {
    let mut used = 0.0;
    let mut last_break = None;
    for (index, glyph) in glyphs.iter().enumerate() {
        used += glyph.width();
        if used > width && index > 0 && !glyph.is_space() {
            return last_break.unwrap_or(index);
        }
        if glyph.may_end_line() {
            last_break = Some(index + 1);
        }
    }
    glyphs.len()
}

impl Add for Text {
    type Output = Text;

    fn add(mut self, other: Text) -> Text {
        self.0.extend(other.0);
        self
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for glyph in &self.0 {
            match glyph {
                Glyph::Letter(letter) => write!(f, "{letter}")?,
                Glyph::Symbol(symbol) => f.write_str(&symbol.unicode)?,
            }
        }
        Ok(())
    }
}

//! Reads CGSuite's notation, into the steps of an [`Expression`].
//!
//! ```text
//! sum    = term, then any number of `+` term, `-` term, or a term that starts with `+-`
//! term   = any of `+`, `-` and `+-`, then an atom; after `+-` also a list in `{ }` or `( )`
//! atom   = `{` options `}`, `(` sum `)`, or a word
//! word   = a number, then either a tiny or arrows and a star; any part may be left out
//! arrows = `^^^`, `^3`, `^<3>` or `^[3]`, and the same with `v`
//! ```

use std::fmt;
use std::str::FromStr;

use dashu_int::IBig;

use crate::budget::Exhausted;
use crate::value::arena::{Arena, Value};
use crate::value::arithmetic::MOST_UPS;
use crate::value::dyadic::Dyadic;
use crate::value::expression::{Expression, Step};
use crate::value::store::Nus;

pub(super) const DEEPEST: usize = 1000;
const MOST_DIGITS: usize = 10_000_000;
/// `^<n>` and `^[n]` are forms that nest n deep.
const HIGHEST_POWER: u32 = 10_000;

/// Why text has no value. A place counts characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ValueError {
    /// The text is not in the notation.
    Syntax {
        /// Where it goes wrong.
        at: usize,
        /// What is wrong there.
        cause: &'static str,
    },
    /// Brackets nest more than 1,000 deep, or a number in the text is too large.
    Limit {
        /// Where the limit is passed.
        at: usize,
        /// Which limit it is.
        cause: &'static str,
    },
    /// The arena's budget is spent.
    Exhausted(Exhausted),
}

impl fmt::Display for ValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax { at, cause } | Self::Limit { at, cause } => {
                write!(f, "character {at}: {cause}")
            }
            Self::Exhausted(exhausted) => exhausted.fmt(f),
        }
    }
}

impl std::error::Error for ValueError {}

type Result<T> = std::result::Result<T, ValueError>;

const MINUS: [&str; 3] = ["-", "−", "–"];
const SWITCH: [&str; 3] = ["+-", "+−", "±"];
const STAR: [&str; 4] = ["*", "∗", "⋆", "★"];

/// The ways to write the arrows of one direction.
struct Arrows {
    sign: i64,
    single: [&'static str; 2],
    double: &'static str,
}

const ARROWS: [Arrows; 2] = [
    Arrows { sign: 1, single: ["^", "↑"], double: "⇑" },
    Arrows { sign: -1, single: ["v", "↓"], double: "⇓" },
];

/// The ways to write a tiny, or a miny.
struct Tiny {
    is_negative: bool,
    names: [&'static str; 2],
    symbol: &'static str,
}

const TINIES: [Tiny; 2] = [
    Tiny { is_negative: false, names: ["Tiny", "tiny"], symbol: "⧾" },
    Tiny { is_negative: true, names: ["Miny", "miny"], symbol: "⧿" },
];

/// A run of bars that waits for its right side.
struct Divide {
    bars: usize,
    left_options: usize,
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    steps: Vec<Step>,
    depth: usize,
}

impl Arena {
    /// Reads an [`Expression`] and works it out; see [the module](crate::value) for an example.
    pub fn parse(&mut self, text: &str) -> Result<Value> {
        let sum = text.parse::<Expression>()?.evaluate(self);
        sum.and_then(|sum| sum.expand(self)).map_err(ValueError::Exhausted)
    }
}

impl FromStr for Expression {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self> {
        let mut parser = Parser::new(text);
        parser.sum()?;
        parser.finish()?;
        Ok(Expression(parser.steps))
    }
}

impl FromStr for Dyadic {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self> {
        let mut parser = Parser::new(text);
        let is_negative = parser.skip(&MINUS);
        let Some(number) = parser.number()? else {
            return parser.fail("a number should stand here");
        };
        parser.finish()?;
        Ok(if is_negative { -&number } else { number })
    }
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        Parser { text, rest: text, steps: Vec::new(), depth: 0 }
    }

    fn place(&self) -> usize {
        self.text[..self.text.len() - self.rest.len()].chars().count() + 1
    }

    fn fail<T>(&self, cause: &'static str) -> Result<T> {
        Err(ValueError::Syntax { at: self.place(), cause })
    }

    fn too_large<T>(&self, cause: &'static str) -> Result<T> {
        Err(ValueError::Limit { at: self.place(), cause })
    }

    fn finish(&mut self) -> Result<()> {
        self.skip_spaces();
        if !self.rest.is_empty() {
            return self.fail("the value has ended, and this follows it; join terms with + or -");
        }
        Ok(())
    }

    fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_start();
    }

    /// Passes one of `marks`, if it is the very next thing.
    fn take(&mut self, marks: &[&str]) -> bool {
        let Some(rest) = marks.iter().find_map(|mark| self.rest.strip_prefix(mark)) else {
            return false;
        };
        self.rest = rest;
        true
    }

    /// Passes any spaces, and then one of `marks` if it is there.
    fn skip(&mut self, marks: &[&str]) -> bool {
        self.skip_spaces();
        self.take(marks)
    }

    fn digits(&mut self) -> Option<&'a str> {
        let count = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        if count == 0 {
            return None;
        }
        let (digits, rest) = self.rest.split_at(count);
        self.rest = rest;
        Some(digits)
    }

    fn integer(&mut self) -> Result<Option<IBig>> {
        if self.rest.bytes().take_while(u8::is_ascii_digit).nth(MOST_DIGITS).is_some() {
            return self.too_large("this number has more than 10^7 digits, which is the limit");
        }
        Ok(self.digits().and_then(|digits| digits.parse().ok()))
    }

    fn number(&mut self) -> Result<Option<Dyadic>> {
        let Some(numerator) = self.integer()? else { return Ok(None) };
        if self.rest.starts_with('.') {
            return self.fail("write a decimal as a fraction, such as 3/4");
        } else if !self.rest.trim_start().starts_with('/') {
            return Ok(Some(Dyadic::from_parts(numerator, 0)));
        }
        self.skip(&["/"]);
        self.skip_spaces();
        let start = self.rest;
        let denominator = self.integer()?.unwrap_or_default();
        let exponent = denominator.trailing_zeros().unwrap_or(0);
        if denominator != IBig::ONE << exponent {
            self.rest = start;
            return self.fail("a denominator must be a power of 2");
        }
        // `1/2^10` would be read as a half and ten ups.
        if exponent == 1 && self.rest.strip_prefix('^').is_some_and(starts_with_digit) {
            return self.fail(
                "this could be a power or ups; write the denominator in full, or put + before the ups",
            );
        }
        Ok(Some(Dyadic::from_parts(numerator, exponent)))
    }

    fn sum(&mut self) -> Result<()> {
        self.term()?;
        loop {
            self.skip_spaces();
            if SWITCH.iter().any(|mark| self.rest.starts_with(mark)) || self.take(&["+"]) {
                self.term()?;
            } else if self.take(&MINUS) {
                self.term()?;
                self.steps.push(Step::Negate);
            } else {
                return Ok(());
            }
            self.steps.push(Step::Add);
        }
    }

    /// Sums with commas between them. Returns how many there are.
    fn list(&mut self) -> Result<usize> {
        let mut count = 0;
        loop {
            self.sum()?;
            count += 1;
            if !self.skip(&[","]) {
                return Ok(count);
            }
        }
    }

    fn term(&mut self) -> Result<()> {
        let mut prefixes = Vec::new();
        loop {
            if self.skip(&SWITCH) {
                prefixes.push(Step::Switch(1));
            } else if self.take(&MINUS) {
                // A sign on a number is the number's own: `-1^` is -1 and an up.
                if starts_with_digit(self.rest) {
                    self.word(true)?;
                    break;
                }
                prefixes.push(Step::Negate);
            } else if !self.take(&["+"]) {
                if let Some(Step::Switch(count)) = prefixes.last_mut() {
                    *count = self.atom(true)?;
                } else {
                    self.atom(false)?;
                }
                break;
            }
        }
        self.steps.extend(prefixes.into_iter().rev());
        Ok(())
    }

    /// Reads what follows an opening bracket, one level deeper.
    fn nested(&mut self, inside: impl FnOnce(&mut Self) -> Result<usize>) -> Result<usize> {
        if self.depth == DEEPEST {
            return Err(ValueError::Limit {
                at: self.place() - 1,
                cause: "brackets nest more than 1000 deep, which is the limit",
            });
        }
        self.depth += 1;
        let count = stacker::maybe_grow(128 << 10, 1 << 20, || inside(self))?;
        self.depth -= 1;
        Ok(count)
    }

    /// Returns how many games it has read, which is one unless it `may_list` a switch's options.
    fn atom(&mut self, may_list: bool) -> Result<usize> {
        if self.take(&["{"]) {
            self.nested(|parser| parser.braces(may_list))
        } else if self.take(&["("]) {
            self.nested(|parser| parser.parentheses(may_list))
        } else {
            self.word(false)?;
            Ok(1)
        }
    }

    fn parentheses(&mut self, may_list: bool) -> Result<usize> {
        let count = if may_list {
            self.list()?
        } else {
            self.sum()?;
            1
        };
        if !self.skip(&[")"]) {
            return self.fail("a `)` should stand here");
        }
        Ok(count)
    }

    /// Lists of options between runs of bars, where a longer run binds less tightly.
    fn braces(&mut self, may_list: bool) -> Result<usize> {
        let mut open: Vec<Divide> = Vec::new();
        loop {
            self.skip_spaces();
            let mut count = if self.rest.starts_with(['|', '}']) { 0 } else { self.list()? };
            let bars = self.rest.bytes().take_while(|&byte| byte == b'|').count();
            if bars == 0 {
                return self.close_braces(open, count, may_list);
            }
            while let Some(divide) = open.pop_if(|divide| divide.bars < bars) {
                self.steps.push(Step::Game(divide.left_options, count));
                count = 1;
            }
            if open.last().is_some_and(|divide| divide.bars == bars) {
                return self.fail(
                    "these bars are as many as the last; add braces, or one more bar to the main divide",
                );
            }
            self.rest = &self.rest[bars..];
            open.push(Divide { bars, left_options: count });
        }
    }

    /// Reads the `}` after a last list of `count` options.
    fn close_braces(
        &mut self,
        open: Vec<Divide>,
        mut count: usize,
        may_list: bool,
    ) -> Result<usize> {
        if open.is_empty() {
            if count == 0 && self.take(&["}"]) {
                self.steps.push(Step::Game(0, 0));
                return Ok(1);
            } else if may_list && self.take(&["}"]) {
                return Ok(count);
            }
            return self.fail("a `,` or `|` should stand here");
        }
        if !self.take(&["}"]) {
            return self.fail("a `,` or `}` should stand here");
        }
        for divide in open.into_iter().rev() {
            self.steps.push(Step::Game(divide.left_options, count));
            count = 1;
        }
        Ok(1)
    }

    /// A number and the infinitesimals that are written against it, such as `3/4v[3]*`.
    fn word(&mut self, is_negative: bool) -> Result<()> {
        let start = self.rest.len();
        let number = self.number()?.unwrap_or_default();
        let mut nus = Nus { number: if is_negative { -&number } else { number }, ..Nus::default() };
        let steps = self.steps.len();
        if !self.tiny()? {
            nus.ups = self.arrows()?;
            nus.star = self.star()?;
        }
        if self.rest.len() == start {
            return self.fail("a value should stand here, such as 3/4, *2, ^ or {1|0}");
        }
        // A tiny or a power of up does not fit in a `Nus`, so it is a term with steps of its own.
        let has_term = self.steps.len() > steps;
        self.steps.push(Step::Push(nus));
        if has_term {
            self.steps.push(Step::Add);
        }
        Ok(())
    }

    /// Reads a tiny or a miny, if one is next.
    fn tiny(&mut self) -> Result<bool> {
        for tiny in TINIES {
            let is_symbol = self.take(&[tiny.symbol]);
            if !is_symbol && !self.take(&tiny.names) {
                continue;
            }
            let is_bare = is_symbol && starts_with_digit(self.rest);
            self.skip_spaces();
            if is_bare {
                let number = self.number()?.unwrap_or_default();
                self.steps.push(Step::Push(Nus { number, ..Nus::default() }));
            } else if self.rest.starts_with('(') || is_symbol && self.rest.starts_with('{') {
                self.atom(false)?;
            } else {
                return self.fail("a value in brackets should stand here, as in Tiny(2)");
            }
            self.steps.push(Step::Tiny);
            if tiny.is_negative {
                self.steps.push(Step::Negate);
            }
            return Ok(true);
        }
        Ok(false)
    }

    /// Returns a count of ups, which is negative for downs. A power is left as steps, and counts 0.
    fn arrows(&mut self) -> Result<i64> {
        for arrows in ARROWS {
            let mut count = 0;
            loop {
                if self.take(&arrows.single) {
                    count += 1;
                } else if self.take(&[arrows.double]) {
                    count += 2;
                } else {
                    break;
                }
            }
            if count == 1 {
                return self.after_one_arrow(arrows.sign);
            } else if count > 1 {
                return Ok(arrows.sign * count);
            }
        }
        Ok(0)
    }

    fn after_one_arrow(&mut self, sign: i64) -> Result<i64> {
        let step = if self.take(&["<"]) {
            Step::UpPower(self.power(">", "a `>` should stand here")?)
        } else if self.take(&["["]) {
            Step::UpSum(self.power("]", "a `]` should stand here")?)
        } else {
            return match self.digits().map_or(Ok(1), str::parse) {
                Ok(count @ ..=MOST_UPS) => Ok(sign * count),
                _ => self.too_large("ups are counted to 2^61 at most"),
            };
        };
        self.steps.push(step);
        if sign < 0 {
            self.steps.push(Step::Negate);
        }
        Ok(0)
    }

    /// The n of `^<n>` or `^[n]`, and the bracket after it.
    fn power(&mut self, bracket: &str, if_unclosed: &'static str) -> Result<u32> {
        let start = self.rest;
        let power = match self.digits().map_or(Ok(0), str::parse) {
            Ok(0) => {
                self.rest = start;
                return self.fail("a whole number from 1 up should stand here, as in ^<2> or ^[2]");
            }
            Ok(power @ ..=HIGHEST_POWER) => power,
            _ => return self.too_large("a power of up is at most 10000, which is the limit"),
        };
        if !self.take(&[bracket]) {
            return self.fail(if_unclosed);
        }
        Ok(power)
    }

    fn star(&mut self) -> Result<u128> {
        if !self.take(&STAR) {
            return Ok(0);
        }
        match self.digits().map_or(Ok(1), str::parse) {
            Ok(star) => Ok(star),
            Err(_) => self.too_large("a nimber is at most 2^128 - 1"),
        }
    }
}

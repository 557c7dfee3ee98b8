//! Reads CGSuite's notation.

use std::fmt;
use std::str::FromStr;

use dashu_int::IBig;

use crate::budget::Exhausted;
use crate::value::arithmetic::MOST_UPS;
use crate::value::dyadic::Dyadic;
use crate::value::expression::{Expression, Step};
use crate::value::store::Nus;

pub(super) const DEEPEST: usize = 1000;
const MOST_DIGITS: usize = 10_000_000;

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
    /// Brackets nest more than 1,000 deep, or a number has too many digits.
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

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    steps: Vec<Step>,
    depth: usize,
}

impl FromStr for Expression {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self> {
        let mut parser = Parser { text, rest: text, steps: Vec::new(), depth: 0 };
        parser.sum()?;
        parser.finish().map(|()| Expression(parser.steps))
    }
}

impl FromStr for Dyadic {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self> {
        let mut parser = Parser { text, rest: text, steps: Vec::new(), depth: 0 };
        let is_negative = parser.skip(&MINUS);
        let number =
            parser.number()?.map_or_else(|| parser.fail("a number should stand here"), Ok)?;
        parser.finish().map(|()| if is_negative { -&number } else { number })
    }
}

impl<'a> Parser<'a> {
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
        self.rest = self.rest.trim_start();
        if self.rest.is_empty() {
            Ok(())
        } else {
            self.fail("the value has ended, and this follows it; join terms with + or -")
        }
    }

    /// Passes one of `marks`, if it is the very next thing.
    fn take(&mut self, marks: &[&str]) -> bool {
        marks
            .iter()
            .find_map(|mark| self.rest.strip_prefix(mark))
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn skip(&mut self, marks: &[&str]) -> bool {
        self.rest = self.rest.trim_start();
        self.take(marks)
    }

    fn digits(&mut self) -> Option<&'a str> {
        let digits;
        (digits, self.rest) =
            self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        Some(digits).filter(|digits| !digits.is_empty())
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
        let start = self.rest.trim_start();
        self.rest = start;
        let denominator = self.integer()?.unwrap_or_default();
        match denominator.trailing_zeros().filter(|&exponent| denominator == IBig::ONE << exponent) {
            // `1/2^10` would be read as a half and ten ups.
            Some(1) if self.rest.starts_with('^') && self.rest[1..].starts_with(|c: char| c.is_ascii_digit()) => {
                self.fail("this could be a power or ups; write the denominator in full, or put + before the ups")
            }
            Some(exponent) => Ok(Some(Dyadic::from_parts(numerator, exponent))),
            None => {
                self.rest = start;
                self.fail("a denominator must be a power of 2")
            }
        }
    }

    fn sum(&mut self) -> Result<()> {
        self.term()?;
        loop {
            self.rest = self.rest.trim_start();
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

    fn term(&mut self) -> Result<()> {
        let mut prefixes = Vec::new();
        loop {
            if self.skip(&SWITCH) {
                prefixes.push(Step::Switch(1));
            } else if self.take(&MINUS) {
                // A sign on a number is the number's own: `-1^` is -1 and an up.
                if self.rest.starts_with(|c: char| c.is_ascii_digit()) {
                    self.simple(true)?;
                    break;
                }
                prefixes.push(Step::Negate);
            } else if !self.take(&["+"]) {
                self.atom(prefixes.last_mut())?;
                break;
            }
        }
        self.steps.extend(prefixes.into_iter().rev());
        Ok(())
    }

    fn nested(&mut self, inside: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        if self.depth == DEEPEST {
            return Err(ValueError::Limit {
                at: self.place() - 1,
                cause: "brackets nest more than 1000 deep, which is the limit",
            });
        }
        self.depth += 1;
        stacker::maybe_grow(128 << 10, 1 << 20, || inside(self))?;
        self.depth -= 1;
        Ok(())
    }

    fn atom(&mut self, prefix: Option<&mut Step>) -> Result<()> {
        if self.take(&["{"]) {
            return self.nested(Self::braces);
        }
        let (is_tiny, is_miny) =
            (self.take(&["Tiny", "tiny", "⧾"]), self.take(&["Miny", "miny", "⧿"]));
        let is_call = is_tiny || is_miny;
        if is_tiny && is_miny || !self.skip(&["("]) {
            return if is_call {
                self.fail("a value in brackets should stand here, as in Tiny(2)")
            } else {
                self.simple(false)
            };
        }
        self.nested(|parser| {
            parser.sum()?;
            if let Some(Step::Switch(count)) = prefix.filter(|_| !is_call) {
                while parser.skip(&[","]) {
                    *count += parser.sum().map(|()| 1)?;
                }
            }
            if parser.skip(&[")"]) {
                Ok(())
            } else {
                parser.fail("a `)` should stand here")
            }
        })?;
        self.steps.extend(
            is_call.then_some(Step::Tiny).into_iter().chain(is_miny.then_some(Step::Negate)),
        );
        Ok(())
    }

    fn simple(&mut self, is_negative: bool) -> Result<()> {
        let start = self.rest.len();
        let number = self.number()?.unwrap_or_default();
        let mut ups = 0;
        for (sign, single, double) in [(1, ["^", "↑"], "⇑"), (-1, ["v", "↓"], "⇓")] {
            let marks = std::iter::from_fn(|| {
                self.take(&single).then_some(1).or_else(|| self.take(&[double]).then_some(2))
            });
            ups = match marks.sum::<i64>() {
                0 => continue,
                1 => match self.digits().map_or(Ok(1), str::parse) {
                    Ok(count @ ..=MOST_UPS) => sign * count,
                    _ => return self.too_large("ups are counted to 2^61 at most"),
                },
                count => sign * count,
            };
            break;
        }
        let star = if self.take(&["*", "∗", "⋆", "★"]) {
            self.digits().map_or(Ok(1), str::parse)
        } else {
            Ok(0)
        };
        let Ok(star) = star else { return self.too_large("a nimber is at most 2^128 - 1") };
        if self.rest.len() == start {
            return self.fail("a value should stand here, such as 3/4, *2, ^ or {1|0}");
        }
        self.steps.push(Step::Push(Nus {
            number: if is_negative { -&number } else { number },
            ups,
            star,
        }));
        Ok(())
    }

    /// Lists of options between runs of bars, where a longer run binds less tightly.
    fn braces(&mut self) -> Result<()> {
        // The runs that wait for their right side, each with the number of options on its left.
        let mut open: Vec<(usize, usize)> = Vec::new();
        loop {
            let mut count = 0;
            while !self.rest.trim_start().starts_with(['|', '}']) || count > 0 {
                count += self.sum().map(|()| 1)?;
                if !self.skip(&[","]) {
                    break;
                }
            }
            self.rest = self.rest.trim_start();
            let bars = self.rest.bytes().take_while(|&byte| byte == b'|').count();
            if bars == 0 && (!self.rest.starts_with('}') || open.is_empty() && count > 0) {
                return self.fail(if open.is_empty() {
                    "a `,` or `|` should stand here"
                } else {
                    "a `,` or `}` should stand here"
                });
            } else if bars == 0 && open.is_empty() {
                open.push((1, 0));
            }
            while let Some((_, left)) = open.pop_if(|run| bars == 0 || run.0 < bars) {
                self.steps.push(Step::Game(left, std::mem::replace(&mut count, 1)));
            }
            if self.take(&["}"]) {
                return Ok(());
            } else if open.last().is_some_and(|run| run.0 == bars) {
                return self.fail("these bars are as many as the last; add braces, or one more bar to the main divide");
            }
            self.rest = &self.rest[bars..];
            open.push((bars, count));
        }
    }
}

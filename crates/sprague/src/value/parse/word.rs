//! Reads a word: a number, a tiny, arrows and a star, written with no sign between them.

use crate::value::arithmetic::MOST_UPS;
use crate::value::expression::Step;
use crate::value::parse::error::Result;
use crate::value::parse::{Inside, Parser, Sign};
use crate::value::store::Nus;

/// `^<n>` and `^[n]` are forms that nest n deep.
const HIGHEST_POWER: u32 = 10_000;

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

impl Parser<'_> {
    /// A number and the infinitesimals that are written against it, such as `3/4v[3]*`.
    pub(super) fn word(&mut self, sign: Sign) -> Result<()> {
        let start = self.scanner.rest.len();
        let number = self.scanner.number()?.unwrap_or_default();
        let number = if sign == Sign::Minus { -&number } else { number };
        let mut nus = Nus { number, ..Nus::default() };
        let steps = self.steps.len();
        if !self.tiny()? {
            nus.ups = self.arrows()?;
            nus.star = self.star()?;
        }
        if self.scanner.rest.len() == start {
            return self.scanner.fail("a value should stand here, such as 3/4, *2, ^ or {1|0}");
        }
        // A tiny or a power of up does not fit in a `Nus`, so it is a term with steps of its own.
        let has_term = self.steps.len() > steps;
        self.steps.push(Step::Push(nus));
        if has_term {
            self.steps.push(Step::JoinWord);
        }
        Ok(())
    }

    /// Reads a tiny or a miny, if one is next.
    fn tiny(&mut self) -> Result<bool> {
        for tiny in TINIES {
            let is_symbol = self.scanner.take(&[tiny.symbol]);
            if !is_symbol && !self.scanner.take(&tiny.names) {
                continue;
            }
            let is_bare = is_symbol && self.scanner.is_at_digit();
            self.scanner.skip_spaces();
            if is_bare {
                let number = self.scanner.number()?.unwrap_or_default();
                self.steps.push(Step::Push(Nus { number, ..Nus::default() }));
            } else if self.scanner.is_at(&["("]) || (is_symbol && self.scanner.is_at(&["{"])) {
                self.atom(Inside::OneGame)?;
            } else {
                return self.scanner.fail("a value in brackets should stand here, as in Tiny(2)");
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
                if self.scanner.take(&arrows.single) {
                    count += 1;
                } else if self.scanner.take(&[arrows.double]) {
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
        let step = if self.scanner.take(&["<"]) {
            Step::UpPower(self.power(">", "a `>` should stand here")?)
        } else if self.scanner.take(&["["]) {
            Step::UpSum(self.power("]", "a `]` should stand here")?)
        } else {
            return match self.scanner.digits().map_or(Ok(1), str::parse) {
                Ok(count @ ..=MOST_UPS) => Ok(sign * count),
                _ => self.scanner.too_large("ups are counted to 2^61 at most"),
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
        let start = self.scanner.rest;
        let power = match self.scanner.digits().map_or(Ok(0), str::parse) {
            Ok(0) => {
                self.scanner.rest = start;
                return self
                    .scanner
                    .fail("a whole number from 1 up should stand here, as in ^<2> or ^[2]");
            }
            Ok(power @ ..=HIGHEST_POWER) => power,
            _ => {
                return self.scanner.too_large("a power of up is at most 10000, which is the limit")
            }
        };
        if !self.scanner.take(&[bracket]) {
            return self.scanner.fail(if_unclosed);
        }
        Ok(power)
    }

    fn star(&mut self) -> Result<u128> {
        if !self.scanner.take(&STAR) {
            return Ok(0);
        }
        match self.scanner.digits().map_or(Ok(1), str::parse) {
            Ok(star) => Ok(star),
            Err(_) => self.scanner.too_large("a nimber is at most 2^128 - 1"),
        }
    }
}

//! A place in the text, and the marks and numbers that can be read there.

use dashu_int::IBig;

use crate::value::dyadic::Dyadic;
use crate::value::parse::error::{Result, ValueError};

const MOST_DIGITS: usize = 10_000_000;

pub(super) struct Scanner<'a> {
    text: &'a str,
    /// The end of `text` that has not been read.
    pub(super) rest: &'a str,
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Scanner { text, rest: text }
    }

    /// The next character's place, counted from 1.
    pub(super) fn place(&self) -> usize {
        self.text[..self.text.len() - self.rest.len()].chars().count() + 1
    }

    pub(super) fn fail<T>(&self, cause: &'static str) -> Result<T> {
        Err(ValueError::Syntax { at: self.place(), cause })
    }

    pub(super) fn too_large<T>(&self, cause: &'static str) -> Result<T> {
        Err(ValueError::Limit { at: self.place(), cause })
    }

    pub(super) fn finish(&mut self) -> Result<()> {
        self.skip_spaces();
        if !self.rest.is_empty() {
            return self.fail("the value has ended, and this follows it; join terms with + or -");
        }
        Ok(())
    }

    pub(super) fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_start();
    }

    /// Whether one of `marks` is the very next thing.
    pub(super) fn is_at(&self, marks: &[&str]) -> bool {
        marks.iter().any(|mark| self.rest.starts_with(mark))
    }

    pub(super) fn is_at_digit(&self) -> bool {
        starts_with_digit(self.rest)
    }

    /// Passes one of `marks`, if it is the very next thing.
    pub(super) fn take(&mut self, marks: &[&str]) -> bool {
        let Some(rest) = marks.iter().find_map(|mark| self.rest.strip_prefix(mark)) else {
            return false;
        };
        self.rest = rest;
        true
    }

    /// Passes any spaces, and then one of `marks` if it is there.
    pub(super) fn skip(&mut self, marks: &[&str]) -> bool {
        self.skip_spaces();
        self.take(marks)
    }

    pub(super) fn digits(&mut self) -> Option<&'a str> {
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

    pub(super) fn number(&mut self) -> Result<Option<Dyadic>> {
        let Some(numerator) = self.integer()? else { return Ok(None) };
        if self.rest.starts_with('.') {
            return self.fail("write a decimal as a fraction, such as 3/4");
        }
        if !self.rest.trim_start().starts_with('/') {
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
}

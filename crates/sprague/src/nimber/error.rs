//! What can go wrong in arithmetic.

use std::fmt;

/// Why an operation has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NimberError {
    /// 0 has no inverse.
    DivisionByZero,
    /// The two slices of [`multiply_all`](crate::nimber::multiply_all) differ in length.
    UnequalLengths,
}

impl fmt::Display for NimberError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::DivisionByZero => "division by zero: 0 has no inverse",
            Self::UnequalLengths => "the values and their factors differ in number",
        })
    }
}

impl std::error::Error for NimberError {}

//! The 64-bit nimbers, which are a field under nim addition and multiplication.
//!
//! ```
//! use sprague::Nimber;
//!
//! assert_eq!(Nimber(5) + Nimber(3), Nimber(6));
//! assert_eq!(Nimber(5) * Nimber(6), Nimber(8));
//! assert_eq!(Nimber(8) / Nimber(6), Ok(Nimber(5)));
//! assert!((Nimber(8) / Nimber(0)).is_err());
//! ```

#[cfg(target_arch = "x86_64")]
mod avx2;
mod basis;
#[cfg(target_arch = "x86_64")]
mod clmul;
#[cfg(target_arch = "x86_64")]
mod gfni;
#[cfg(target_arch = "x86_64")]
mod planes;
#[cfg(test)]
mod tests;

use std::fmt;
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

use crate::nimber::basis::{NIMBER, POLYNOMIAL};

/// A field element. Every operator takes O(1), and `/` gives a `Result`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Nimber(pub u64);

/// Why an operation has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NimberError {
    /// 0 has no inverse.
    DivisionByZero,
    /// The two slices of [`multiply_all`] differ in length.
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

/// Multiplies each value by its factor, on vector instructions where there are any. O(N).
///
/// ```
/// use sprague::nimber::{multiply_all, Nimber};
/// let mut values = [Nimber(2), Nimber(5)];
/// multiply_all(&mut values, &[Nimber(2), Nimber(6)]).unwrap();
/// assert_eq!(values, [Nimber(3), Nimber(8)]);
/// ```
pub fn multiply_all(values: &mut [Nimber], factors: &[Nimber]) -> Result<(), NimberError> {
    if values.len() != factors.len() {
        return Err(NimberError::UnequalLengths);
    }
    #[cfg(target_arch = "x86_64")]
    let (values, factors) = match avx2::Avx2::detect() {
        Some(avx2) => {
            let (values, factors) = (values.as_chunks_mut(), factors.as_chunks());
            match gfni::Gfni::detect() {
                Some(gfni) => gfni.multiply(values.0, factors.0),
                None => avx2.multiply(values.0, factors.0),
            }
            (values.1, factors.1)
        }
        None => (values, factors),
    };
    values.iter_mut().zip(factors).for_each(|(value, &factor)| *value *= factor);
    Ok(())
}

#[inline]
fn polynomial_product(a: u64, b: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(clmul) = clmul::Clmul::detect() {
        return clmul.polynomials(a, b);
    }
    basis::product(a, b)
}

impl Nimber {
    /// The power, with 0 to the 0 equal to 1. O(log exponent).
    ///
    /// ```
    /// # use sprague::Nimber;
    /// assert_eq!(Nimber(2).pow(3), Nimber(1));
    /// ```
    #[must_use]
    pub fn pow(self, mut exponent: u64) -> Self {
        let (mut square, mut power) = (POLYNOMIAL.of_word(self.0), 1);
        while exponent > 0 {
            if exponent % 2 == 1 {
                power = polynomial_product(power, square);
            }
            (square, exponent) = (polynomial_product(square, square), exponent / 2);
        }
        Nimber(NIMBER.of_word(power))
    }

    /// The multiplicative inverse. O(1): 127 products.
    ///
    /// ```
    /// # use sprague::Nimber;
    /// assert_eq!(Nimber(16).inverse(), Ok(Nimber(170)));
    /// ```
    pub fn inverse(self) -> Result<Self, NimberError> {
        (self.0 != 0).then(|| self.pow(u64::MAX - 1)).ok_or(NimberError::DivisionByZero)
    }

    /// The square root, of which every nimber has exactly one. O(1): 65 products.
    ///
    /// ```
    /// # use sprague::Nimber;
    /// assert_eq!(Nimber(3).sqrt(), Nimber(2));
    /// ```
    #[must_use]
    pub fn sqrt(self) -> Self {
        self.pow(1 << 63)
    }
}

impl Mul for Nimber {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(clmul) = clmul::Clmul::detect() {
            return Nimber(clmul.nimbers(self.0, other.0));
        }
        Nimber(basis::portable(self.0, other.0))
    }
}

impl MulAssign for Nimber {
    #[inline]
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}

impl Div for Nimber {
    type Output = Result<Self, NimberError>;

    fn div(self, other: Self) -> Self::Output {
        other.inverse().map(|inverse| self.mul(inverse))
    }
}

/// Every nimber is its own negative, so adding and subtracting are both xor.
macro_rules! xor {
    ($Operator:ident $method:ident, $Assign:ident $assign:ident) => {
        impl $Operator for Nimber {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Nimber(std::ops::BitXor::bitxor(self.0, other.0))
            }
        }

        impl $Assign for Nimber {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

xor!(Add add, AddAssign add_assign);
xor!(Sub sub, SubAssign sub_assign);

impl Neg for Nimber {
    type Output = Self;

    fn neg(self) -> Self {
        self
    }
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Nimber(0), Add::add)
    }
}

impl Product for Nimber {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        factors.fold(Nimber(1), Mul::mul)
    }
}

impl From<u64> for Nimber {
    fn from(value: u64) -> Self {
        Nimber(value)
    }
}

impl From<Nimber> for u64 {
    fn from(nimber: Nimber) -> Self {
        nimber.0
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

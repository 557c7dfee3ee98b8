//! One nimber, and its operators.

use std::fmt;
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

use crate::nimber::basis::{self, NIMBER, POLYNOMIAL};
#[cfg(target_arch = "x86_64")]
use crate::nimber::clmul::Clmul;
use crate::nimber::error::NimberError;

/// A field element. Every operator takes O(1), and `/` gives a `Result`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Nimber(pub u64);

/// [`basis::product`], by the processor's own instruction if it has one.
#[inline]
pub(super) fn polynomial_product(a: u64, b: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(clmul) = Clmul::detect() {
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
        // The basis changes once each way, not once for each product.
        let mut square = POLYNOMIAL.of_word(self.0);
        let mut power = 1;
        while exponent > 0 {
            if exponent % 2 == 1 {
                power = polynomial_product(power, square);
            }
            square = polynomial_product(square, square);
            exponent /= 2;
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
        if self.0 == 0 {
            return Err(NimberError::DivisionByZero);
        }
        // The other nimbers are a group of order 2^64 - 1.
        Ok(self.pow(u64::MAX - 1))
    }

    /// The square root, of which every nimber has exactly one. O(1): 65 products.
    ///
    /// ```
    /// # use sprague::Nimber;
    /// assert_eq!(Nimber(3).sqrt(), Nimber(2));
    /// ```
    #[must_use]
    pub fn sqrt(self) -> Self {
        // Squaring 64 times gives every nimber back.
        self.pow(1 << 63)
    }
}

impl Mul for Nimber {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(clmul) = Clmul::detect() {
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

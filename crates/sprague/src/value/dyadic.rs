//! Dyadic rationals of any size.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Neg, Sub};
use std::sync::Arc;

use dashu_int::ops::BitTest;
use dashu_int::IBig;

use crate::outcome::Side;

/// An integer over a power of 2. It adds, subtracts, negates and compares, by reference. One below
/// 2^31 with up to 32 binary places is a single word; otherwise each operation is O(digits).
///
/// ```
/// use sprague::value::Dyadic;
/// let quarter = Dyadic::new(2, 3);
/// assert_eq!((&quarter - &Dyadic::from(1)).to_string(), "-3/4");
/// assert_eq!("1/4".parse(), Ok(quarter.clone()));
/// assert_eq!((quarter.exponent(), quarter.to_f64()), (2, 0.25));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Dyadic(Repr);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    /// The number times 2^PLACES. Every number that fits is held so.
    Fixed(i64),
    /// A numerator and exponent in lowest terms.
    Big(Arc<(IBig, usize)>),
}

const PLACES: usize = 32;

impl Dyadic {
    /// Zero.
    pub const ZERO: Dyadic = Dyadic(Repr::Fixed(0));
    const ONE: Dyadic = Dyadic(Repr::Fixed(1 << PLACES));

    /// `numerator` over 2 to the `exponent`.
    pub fn new(numerator: i128, exponent: u32) -> Self {
        Dyadic::from_parts(numerator.into(), exponent as usize)
    }

    pub(crate) fn from_parts(numerator: IBig, exponent: usize) -> Self {
        let common = numerator.trailing_zeros().map_or(exponent, |zeros| zeros.min(exponent));
        let (numerator, exponent) = (numerator >> common, exponent - common);
        let fixed = i64::try_from(&numerator).ok().filter(|_| exponent <= PLACES);
        match fixed.and_then(|fixed| fixed.checked_mul(1 << (PLACES - exponent))) {
            Some(fixed) => Dyadic(Repr::Fixed(fixed)),
            None => Dyadic(Repr::Big(Arc::new((numerator, exponent)))),
        }
    }

    pub(crate) fn parts(&self) -> (IBig, usize) {
        match &self.0 {
            Repr::Fixed(fixed) => ((fixed >> (PLACES - self.exponent())).into(), self.exponent()),
            Repr::Big(parts) => (**parts).clone(),
        }
    }

    /// The power of 2 in its denominator, in lowest terms.
    #[inline]
    pub fn exponent(&self) -> usize {
        match &self.0 {
            Repr::Fixed(fixed) => PLACES.saturating_sub(fixed.trailing_zeros() as usize),
            Repr::Big(parts) => parts.1,
        }
    }

    /// About its value, for drawing. It may overflow to infinity or underflow to 0.
    pub fn to_f64(&self) -> f64 {
        let (numerator, exponent) = self.parts();
        let dropped = numerator.bit_len().saturating_sub(64);
        (numerator >> dropped).to_f64().value() * (dropped as f64 - exponent as f64).exp2()
    }

    /// The memory that it owns, which also stands for the work of an operation.
    #[inline]
    pub(crate) fn bytes(&self) -> usize {
        match &self.0 {
            Repr::Fixed(_) => 0,
            Repr::Big(parts) => 64 + parts.0.bit_len().max(parts.1) / 8,
        }
    }

    pub(crate) fn over_power_of_2(&self, power: usize) -> Self {
        match self.0 {
            Repr::Fixed(fixed) if self.exponent() + power <= PLACES => {
                Dyadic(Repr::Fixed(fixed >> power))
            }
            _ => Dyadic::from_parts(self.parts().0, self.exponent() + power),
        }
    }

    pub(crate) fn floor(&self) -> Self {
        match &self.0 {
            Repr::Fixed(fixed) => Dyadic(Repr::Fixed(fixed >> PLACES << PLACES)),
            Repr::Big(parts) => Dyadic::from_parts(&parts.0 >> parts.1, 0),
        }
    }

    /// The number as `side` sees it: larger is better.
    #[inline]
    pub(crate) fn seen_by(&self, side: Side) -> Self {
        if side == Side::Left {
            self.clone()
        } else {
            -self
        }
    }

    /// Whether it is within 1/4 of 0.
    #[inline]
    pub(crate) fn is_small(&self) -> bool {
        match &self.0 {
            Repr::Fixed(fixed) => fixed.unsigned_abs() < 1 << (PLACES - 2),
            Repr::Big(parts) => parts.0.bit_len() + 2 <= parts.1,
        }
    }

    /// Its one option for `side` in canonical form.
    #[inline]
    pub(crate) fn option(&self, side: Side) -> Option<Self> {
        let has_option = self.exponent() > 0 || self.seen_by(side) > Dyadic::ZERO;
        has_option.then(|| self - &Dyadic::ONE.over_power_of_2(self.exponent()).seen_by(side))
    }

    /// How far its floor is below 0.
    #[inline]
    pub(crate) fn debt(&self) -> usize {
        match &self.0 {
            Repr::Fixed(fixed) => (fixed >> PLACES).min(0).unsigned_abs() as usize,
            Repr::Big(parts) => {
                (-(&parts.0 >> parts.1)).max(IBig::ZERO).try_into().unwrap_or(usize::MAX)
            }
        }
    }

    /// The value of an edge of `side`'s with this number on top.
    pub(crate) fn on_edge(&self, side: Side) -> Self {
        let above = self.seen_by(side);
        let value = match above.debt() {
            0 => &above + &Dyadic::ONE,
            debt => (&(&above - &above.floor()) + &Dyadic::ONE).over_power_of_2(debt),
        };
        value.seen_by(side)
    }

    /// What stands on an edge of `side`'s if the whole is this number. It must favour `side`.
    pub(crate) fn off_edge(&self, side: Side) -> Self {
        let whole = self.seen_by(side);
        let above = match &whole.0 {
            _ if whole >= Dyadic::ONE => &whole - &Dyadic::ONE,
            Repr::Fixed(fixed) => {
                let debt = i64::from(fixed.leading_zeros()) - (63 - PLACES as i64);
                Dyadic(Repr::Fixed((fixed << debt) - ((debt + 1) << PLACES)))
            }
            Repr::Big(parts) => {
                let places = parts.0.bit_len() - 1;
                let debt = (parts.1 - places) as i64;
                &Dyadic::from_parts(parts.0.clone(), places) - &(debt + 1).into()
            }
        };
        above.seen_by(side)
    }

    /// The simplest number strictly between the bounds, of which the low one is the lower.
    pub(crate) fn simplest(low: Option<&Dyadic>, high: Option<&Dyadic>) -> Self {
        let Some(low) = low.filter(|&low| *low >= Dyadic::ZERO) else {
            return match high.filter(|&high| *high <= Dyadic::ZERO) {
                Some(high) => -&Dyadic::simplest(Some(&-high), low.map(Neg::neg).as_ref()),
                None => Dyadic::ZERO,
            };
        };
        let whole = &low.floor() + &Dyadic::ONE;
        let Some(high) = high.filter(|&high| *high <= whole) else { return whole };
        if let (Repr::Fixed(low), Repr::Fixed(high)) = (&low.0, &high.0) {
            if let Some(shift) = (low ^ (high - 1)).checked_ilog2() {
                return Dyadic(Repr::Fixed((high - 1) >> shift << shift));
            }
        }
        // The highest bit in which `low` and the last number below `high` differ decides.
        let (low, high, exponent) = aligned(low, high, 1);
        let last = high - IBig::ONE;
        let shift = (low ^ &last).bit_len().saturating_sub(1);
        Dyadic::from_parts(last >> shift, exponent - shift)
    }
}

/// The numerators over one power of 2, with `extra` places to spare, and that power.
fn aligned(a: &Dyadic, b: &Dyadic, extra: usize) -> (IBig, IBig, usize) {
    let ((a, a_exponent), (b, b_exponent)) = (a.parts(), b.parts());
    let exponent = a_exponent.max(b_exponent) + extra;
    (a << (exponent - a_exponent), b << (exponent - b_exponent), exponent)
}

/// Kept out of line, so that the one-word case is small enough to inline.
#[cold]
#[inline(never)]
fn slowly<T>(a: &Dyadic, b: &Dyadic, work: impl FnOnce(IBig, IBig, usize) -> T) -> T {
    let (a, b, exponent) = aligned(a, b, 0);
    work(a, b, exponent)
}

macro_rules! operator {
    ($Operator:ident $method:ident $checked:ident) => {
        impl $Operator for &Dyadic {
            type Output = Dyadic;

            #[inline]
            fn $method(self, other: &Dyadic) -> Dyadic {
                if let (Repr::Fixed(a), Repr::Fixed(b)) = (&self.0, &other.0) {
                    if let Some(result) = a.$checked(*b) {
                        return Dyadic(Repr::Fixed(result));
                    }
                }
                slowly(self, other, |a, b, exponent| Dyadic::from_parts(a.$method(b), exponent))
            }
        }
    };
}

operator!(Add add checked_add);
operator!(Sub sub checked_sub);

impl Neg for &Dyadic {
    type Output = Dyadic;

    #[inline]
    fn neg(self) -> Dyadic {
        &Dyadic::ZERO - self
    }
}

impl Ord for Dyadic {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if let (Repr::Fixed(a), Repr::Fixed(b)) = (&self.0, &other.0) {
            return a.cmp(b);
        }
        slowly(self, other, |a, b, _| a.cmp(&b))
    }
}

impl PartialOrd for Dyadic {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Default for Dyadic {
    fn default() -> Self {
        Dyadic::ZERO
    }
}

impl From<i64> for Dyadic {
    fn from(integer: i64) -> Self {
        integer.checked_mul(1 << PLACES).map_or_else(
            || Dyadic::from_parts(integer.into(), 0),
            |fixed| Dyadic(Repr::Fixed(fixed)),
        )
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parts() {
            (integer, 0) => write!(f, "{integer}"),
            (numerator, exponent) => write!(f, "{numerator}/{}", IBig::ONE << exponent),
        }
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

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
    /// In lowest terms.
    Big(Arc<Fraction>),
}

/// `numerator` over 2 to the `exponent`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Fraction {
    pub(crate) numerator: IBig,
    pub(crate) exponent: usize,
}

/// The binary places of a one-word number.
const PLACES: usize = 32;

/// A small number has at least this many zeros after the point.
const SMALL_ZEROS: usize = 2;

/// What a [`Repr::Big`] owns besides its digits.
const BIG_BYTES: usize = 64;

/// What an operation on one-word numbers takes from a budget.
pub(super) const STEPS_PER_OPERATION: usize = 16;

impl Dyadic {
    /// Zero.
    pub const ZERO: Dyadic = Dyadic(Repr::Fixed(0));
    pub(crate) const ONE: Dyadic = Dyadic(Repr::Fixed(1 << PLACES));

    /// `numerator` over 2 to the `exponent`.
    pub fn new(numerator: i128, exponent: u32) -> Self {
        Dyadic::from_parts(numerator.into(), exponent as usize)
    }

    pub(crate) fn from_parts(numerator: IBig, exponent: usize) -> Self {
        let common = numerator.trailing_zeros().map_or(exponent, |zeros| zeros.min(exponent));
        let numerator = numerator >> common;
        let exponent = exponent - common;
        if exponent <= PLACES {
            if let Ok(word) = i64::try_from(&numerator) {
                if let Some(fixed) = word.checked_mul(1 << (PLACES - exponent)) {
                    return Dyadic(Repr::Fixed(fixed));
                }
            }
        }
        Dyadic(Repr::Big(Arc::new(Fraction { numerator, exponent })))
    }

    /// In lowest terms.
    pub(crate) fn fraction(&self) -> Fraction {
        match &self.0 {
            Repr::Fixed(fixed) => {
                let exponent = self.exponent();
                Fraction { numerator: (fixed >> (PLACES - exponent)).into(), exponent }
            }
            Repr::Big(big) => Fraction::clone(big),
        }
    }

    /// The power of 2 in its denominator, in lowest terms.
    #[inline]
    pub fn exponent(&self) -> usize {
        match &self.0 {
            Repr::Fixed(fixed) => PLACES.saturating_sub(fixed.trailing_zeros() as usize),
            Repr::Big(big) => big.exponent,
        }
    }

    #[inline]
    pub(crate) fn is_integer(&self) -> bool {
        self.exponent() == 0
    }

    /// About its value, for drawing. It may overflow to infinity or underflow to 0.
    pub fn to_f64(&self) -> f64 {
        let Fraction { numerator, exponent } = self.fraction();
        // Only the leading word is converted, so a long numerator does not overflow by itself.
        let dropped = numerator.bit_len().saturating_sub(u64::BITS as usize);
        (numerator >> dropped).to_f64().value() * (dropped as f64 - exponent as f64).exp2()
    }

    /// The memory that it owns.
    #[inline]
    pub(crate) fn bytes(&self) -> usize {
        match &self.0 {
            Repr::Fixed(_) => 0,
            Repr::Big(big) => {
                BIG_BYTES + big.numerator.bit_len().max(big.exponent) / u8::BITS as usize
            }
        }
    }

    /// What an operation on it takes from a budget.
    #[inline]
    pub(crate) fn steps(&self) -> usize {
        STEPS_PER_OPERATION + self.bytes()
    }

    pub(crate) fn over_power_of_2(&self, power: usize) -> Self {
        match self.0 {
            Repr::Fixed(fixed) if self.exponent() + power <= PLACES => {
                Dyadic(Repr::Fixed(fixed >> power))
            }
            _ => Dyadic::from_parts(self.fraction().numerator, self.exponent() + power),
        }
    }

    pub(crate) fn floor(&self) -> Self {
        match &self.0 {
            Repr::Fixed(fixed) => Dyadic(Repr::Fixed(fixed >> PLACES << PLACES)),
            Repr::Big(big) => Dyadic::from_parts(&big.numerator >> big.exponent, 0),
        }
    }

    /// Rounded down to so many binary places.
    pub(crate) fn floor_to(&self, places: usize) -> Self {
        let Fraction { numerator, exponent } = self.fraction();
        let dropped = exponent.saturating_sub(places);
        Dyadic::from_parts(numerator >> dropped, exponent - dropped)
    }

    #[inline]
    pub(crate) fn times(&self, count: i64) -> Self {
        if let Repr::Fixed(fixed) = self.0 {
            if let Some(product) = fixed.checked_mul(count) {
                return Dyadic(Repr::Fixed(product));
            }
        }
        Dyadic::from_parts(self.fraction().numerator * count, self.exponent())
    }

    pub(super) fn times_integer(&self, count: &IBig) -> Self {
        Dyadic::from_parts(self.fraction().numerator * count, self.exponent())
    }

    pub(crate) fn ceiling(&self) -> Self {
        -&(-self).floor()
    }

    pub(super) fn abs(&self) -> Self {
        self.clone().max(-self)
    }

    /// Whether it has the smaller denominator, or the same one and the smaller size.
    pub(super) fn is_simpler_than(&self, other: &Dyadic) -> bool {
        (self.exponent(), self.abs()) < (other.exponent(), other.abs())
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
            Repr::Fixed(fixed) => fixed.unsigned_abs() < 1 << (PLACES - SMALL_ZEROS),
            Repr::Big(big) => big.numerator.bit_len() + SMALL_ZEROS <= big.exponent,
        }
    }

    /// Its one option for `side` in canonical form.
    #[inline]
    pub(crate) fn option(&self, side: Side) -> Option<Self> {
        if self.is_integer() && self.seen_by(side) <= Dyadic::ZERO {
            return None;
        }
        let last_place = Dyadic::ONE.over_power_of_2(self.exponent());
        Some(self - &last_place.seen_by(side))
    }

    /// How far its floor is below 0.
    #[inline]
    pub(crate) fn debt(&self) -> usize {
        match &self.0 {
            Repr::Fixed(fixed) => (fixed >> PLACES).min(0).unsigned_abs() as usize,
            Repr::Big(big) => {
                let floor = &big.numerator >> big.exponent;
                let debt = (-floor).max(IBig::ZERO);
                debt.try_into().unwrap_or(usize::MAX)
            }
        }
    }

    /// The value of a Hackenbush edge of `side`'s with this number on top. As `side` sees it, x
    /// gives `x + 1` if x is not negative, and otherwise `(1 + x - floor x) / 2^debt`.
    pub(crate) fn on_edge(&self, side: Side) -> Self {
        let above = self.seen_by(side);
        let value = match above.debt() {
            0 => &above + &Dyadic::ONE,
            debt => (&(&above - &above.floor()) + &Dyadic::ONE).over_power_of_2(debt),
        };
        value.seen_by(side)
    }

    /// The inverse of [`Dyadic::on_edge`]. This number must favour `side`.
    pub(crate) fn off_edge(&self, side: Side) -> Self {
        let whole = self.seen_by(side);
        let above = match &whole.0 {
            _ if whole >= Dyadic::ONE => &whole - &Dyadic::ONE,
            // The debt is the number of doublings that bring it to 1 or more.
            Repr::Fixed(fixed) => {
                let debt = PLACES as i64 - i64::from(fixed.ilog2());
                Dyadic(Repr::Fixed((fixed << debt) - ((debt + 1) << PLACES)))
            }
            Repr::Big(big) => {
                let places = big.numerator.bit_len() - 1;
                let debt = (big.exponent - places) as i64;
                &Dyadic::from_parts(big.numerator.clone(), places) - &(debt + 1).into()
            }
        };
        above.seen_by(side)
    }

    /// The simplest number strictly between the bounds, of which the low one is the lower.
    pub(crate) fn simplest(low: Option<&Dyadic>, high: Option<&Dyadic>) -> Self {
        match (low, high) {
            (Some(low), _) if *low >= Dyadic::ZERO => Dyadic::simplest_positive(low, high),
            (_, Some(high)) if *high <= Dyadic::ZERO => {
                -&Dyadic::simplest_positive(&-high, low.map(Neg::neg).as_ref())
            }
            _ => Dyadic::ZERO,
        }
    }

    /// As [`Dyadic::simplest`], where `low` is not negative.
    fn simplest_positive(low: &Dyadic, high: Option<&Dyadic>) -> Self {
        let next_integer = &low.floor() + &Dyadic::ONE;
        let high = match high {
            Some(high) if *high <= next_integer => high,
            _ => return next_integer,
        };
        // Take the last number below `high`, and cut it off after the highest bit in which it
        // differs from `low`.
        if let (Repr::Fixed(low), Repr::Fixed(high)) = (&low.0, &high.0) {
            let last = high - 1;
            if let Some(shift) = (low ^ last).checked_ilog2() {
                return Dyadic(Repr::Fixed(last >> shift << shift));
            }
        }
        // With one more place, there is always a number between them.
        let exponent = low.exponent().max(high.exponent()) + 1;
        let last = high.numerator_over(exponent) - IBig::ONE;
        let shift = (low.numerator_over(exponent) ^ &last).bit_len().saturating_sub(1);
        Dyadic::from_parts(last >> shift, exponent - shift)
    }

    /// Its numerator over 2 to an `exponent` that is at least its own.
    fn numerator_over(&self, exponent: usize) -> IBig {
        let own = self.fraction();
        own.numerator << (exponent - own.exponent)
    }
}

/// Does `work` on two numerators over one power of 2, given by its exponent. It is kept out of
/// line, so that the one-word case is small enough to inline.
#[cold]
#[inline(never)]
fn slowly<T>(a: &Dyadic, b: &Dyadic, work: impl FnOnce(IBig, IBig, usize) -> T) -> T {
    let exponent = a.exponent().max(b.exponent());
    work(a.numerator_over(exponent), b.numerator_over(exponent), exponent)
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
        match integer.checked_mul(1 << PLACES) {
            Some(fixed) => Dyadic(Repr::Fixed(fixed)),
            None => Dyadic::from_parts(integer.into(), 0),
        }
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fraction() {
            Fraction { numerator, exponent: 0 } => write!(f, "{numerator}"),
            Fraction { numerator, exponent } => write!(f, "{numerator}/{}", IBig::ONE << exponent),
        }
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

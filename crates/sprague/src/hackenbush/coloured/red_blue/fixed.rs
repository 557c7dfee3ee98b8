//! The numbers of a small knot, in fixed point. [`Dyadic`] has the same operations for any size.

use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use crate::outcome::Side;
use crate::value::{Dyadic, Fraction};

/// The binary places. The 12 bits above them hold any sum that the search makes.
const PLACES: usize = 116;

/// The most edges that a knot may have, with each load drawn as a stalk. A picture has fewer binary
/// places than edges, so no value uses the last place, which is left for [`Fixed::just_above`].
pub(super) const MOST_EDGES: usize = PLACES;

/// A number times 2^PLACES.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fixed(i128);

impl Fixed {
    pub(super) const ZERO: Fixed = Fixed(0);
    pub(super) const QUARTER: Fixed = Fixed(1 << (PLACES - 2));
    pub(super) const ONE: Fixed = Fixed(1 << PLACES);
    /// Every value is nearer to 0 than this.
    pub(super) const LIMIT: Fixed = Fixed((MOST_EDGES as i128 + 1) << PLACES);

    #[inline]
    pub(super) fn count(count: usize) -> Self {
        Fixed((count as i128) << PLACES)
    }

    /// `number` rounded up to `places`, which are fewer than [`MOST_EDGES`], and held to the limit.
    pub(super) fn rounded_up(number: &Dyadic, places: usize) -> Self {
        let limit = Dyadic::from(MOST_EDGES as i64 + 1);
        let Fraction { numerator, exponent } = number.clamp(&-&limit, &limit).fraction();
        let rounded = -((-numerator << places) >> exponent);
        Fixed(i128::try_from(rounded).unwrap_or(0) << (PLACES - places))
    }

    /// A lower bound as a number, without the mark that says that it is strict.
    pub(super) fn to_dyadic(self) -> Dyadic {
        Dyadic::new(self.0 >> 1, PLACES as u32 - 1)
    }

    /// A lower bound that excludes this number, and no larger value.
    #[inline]
    pub(super) fn just_above(self) -> Self {
        Fixed(self.0 | 1)
    }

    #[inline]
    pub(super) fn places(self) -> usize {
        PLACES.saturating_sub(self.0.trailing_zeros() as usize)
    }

    /// How many edges the stalk with this value has.
    pub(super) fn stalk_length(self) -> usize {
        let ceiling = self.0.unsigned_abs().div_ceil(1 << PLACES);
        ceiling as usize + self.places()
    }

    /// Appends the number of its bytes, and the bytes without the zeros at their end.
    #[inline]
    pub(super) fn write(self, bytes: &mut Vec<u8>) {
        let length = size_of::<i128>() - (self.0.trailing_zeros() / u8::BITS) as usize;
        bytes.push(length as u8);
        bytes.extend(&self.0.to_be_bytes()[..length]);
    }

    #[inline]
    pub(super) fn seen_by(self, side: Side) -> Self {
        match side {
            Side::Left => self,
            Side::Right => -self,
        }
    }

    /// Its Right option in canonical form, which is the next simpler number above it.
    #[inline]
    pub(super) fn right_option(self) -> Option<Self> {
        let places = self.places();
        if places == 0 && self >= Fixed::ZERO {
            return None;
        }
        Some(Fixed(self.0 + (1 << (PLACES - places))))
    }

    #[inline]
    pub(super) fn left_option(self) -> Option<Self> {
        (-self).right_option().map(Neg::neg)
    }

    /// The value of a blue edge with this number on top.
    #[inline]
    pub(super) fn on_blue_edge(self) -> Self {
        if self >= Fixed::ZERO {
            return self + Fixed::ONE;
        }
        let debt = -(self.0 >> PLACES);
        let fraction = self.0 & (Fixed::ONE.0 - 1);
        Fixed((Fixed::ONE.0 + fraction) >> debt)
    }

    #[inline]
    pub(super) fn on_red_edge(self) -> Self {
        -(-self).on_blue_edge()
    }

    /// The inverse of [`Fixed::on_blue_edge`]. This number must be positive.
    #[inline]
    pub(super) fn off_blue_edge(self) -> Self {
        if self >= Fixed::ONE {
            return self - Fixed::ONE;
        }
        let debt = PLACES - self.0.ilog2() as usize;
        Fixed(self.0 << debt) - Fixed::count(debt + 1)
    }

    /// The inverse of [`Fixed::on_red_edge`]. This number must be negative.
    #[inline]
    pub(super) fn off_red_edge(self) -> Self {
        -(-self).off_blue_edge()
    }

    /// The simplest number from `low` to `high`, with both included.
    pub(super) fn simplest(low: Fixed, high: Fixed) -> Self {
        if high < Fixed::ZERO {
            return -Fixed::simplest(-high, -low);
        }
        let integer = Fixed(-(-low.0.max(0) >> PLACES << PLACES));
        if integer <= high {
            return integer;
        }
        // Cut `high` off after the highest bit in which it differs from what is too low.
        let shift = ((low.0 - 1) ^ high.0).checked_ilog2().unwrap_or(0);
        Fixed(high.0 >> shift << shift)
    }
}

impl Add for Fixed {
    type Output = Fixed;

    #[inline]
    fn add(self, other: Fixed) -> Fixed {
        Fixed(self.0 + other.0)
    }
}

impl Sub for Fixed {
    type Output = Fixed;

    #[inline]
    fn sub(self, other: Fixed) -> Fixed {
        Fixed(self.0 - other.0)
    }
}

impl Neg for Fixed {
    type Output = Fixed;

    #[inline]
    fn neg(self) -> Fixed {
        Fixed(-self.0)
    }
}

impl AddAssign for Fixed {
    #[inline]
    fn add_assign(&mut self, other: Fixed) {
        self.0 += other.0;
    }
}

impl SubAssign for Fixed {
    #[inline]
    fn sub_assign(&mut self, other: Fixed) {
        self.0 -= other.0;
    }
}

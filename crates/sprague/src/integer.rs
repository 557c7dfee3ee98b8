//! The primitive integers, as one bound.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

/// A primitive integer, signed or unsigned, of 8 to 128 bits. No other type can implement it.
pub trait Integer:
    Copy
    + Ord
    + Hash
    + Debug
    + Display
    + Send
    + Sync
    + 'static
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + sealed::Primitive
{
}

pub(crate) mod sealed {
    pub trait Primitive: Sized {
        const ZERO: Self;
        const ONE: Self;
        fn wrapping_sub(self, other: Self) -> Self;
        fn top_bit(self) -> bool;
        /// Exact for a nonnegative value, and one-to-one for all.
        fn widen(self) -> u128;
        /// None if it does not fit.
        fn narrow(wide: u128) -> Option<Self>;
    }
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {}

        impl sealed::Primitive for $type {
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline]
            fn wrapping_sub(self, other: Self) -> Self {
                <$type>::wrapping_sub(self, other)
            }

            #[inline]
            fn top_bit(self) -> bool {
                self.leading_zeros() == 0
            }

            #[inline]
            fn widen(self) -> u128 {
                self as u128
            }

            #[inline]
            fn narrow(wide: u128) -> Option<Self> {
                Self::try_from(wide).ok()
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

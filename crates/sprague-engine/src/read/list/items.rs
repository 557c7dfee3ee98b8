//! Where a list's numbers are kept, in no more bytes than their game needs.

use crate::read::number::Number;

pub(crate) trait Items: Default {
    /// The numbers that it can hold, for a message.
    const RANGE: &'static str;

    /// Whether a number above that range would make sense, and so is past a limit and not wrong.
    const HAS_LIMIT: bool = true;

    /// Returns false for a number out of range.
    fn push(&mut self, number: Number) -> bool;

    /// Makes the last number the first.
    fn rotate(&mut self);
}

/// Indices, or -1 for none.
impl Items for Vec<i32> {
    const RANGE: &'static str = "from -1 to 2^31 - 1";
    const HAS_LIMIT: bool = false;

    #[inline]
    fn push(&mut self, Number { negative, magnitude }: Number) -> bool {
        let fits = magnitude <= if negative { 1 } else { i32::MAX as u128 };
        if fits {
            Vec::push(self, if negative { -1 } else { magnitude as i32 });
        }
        fits
    }

    fn rotate(&mut self) {
        self.rotate_right(1);
    }
}

impl Items for Vec<u64> {
    const RANGE: &'static str = "from 0 to 2^64 - 1";

    #[inline]
    fn push(&mut self, Number { negative, magnitude }: Number) -> bool {
        match u64::try_from(magnitude) {
            Ok(number) if !negative => {
                Vec::push(self, number);
                true
            }
            _ => false,
        }
    }

    fn rotate(&mut self) {
        self.rotate_right(1);
    }
}

/// Nonnegative numbers, which widen to 128 bits when one needs it.
pub(crate) enum Naturals {
    Narrow(Vec<u64>),
    Wide(Vec<u128>),
}

impl Default for Naturals {
    fn default() -> Self {
        Naturals::Narrow(Vec::new())
    }
}

impl Naturals {
    pub(crate) fn into_wide(self) -> Vec<u128> {
        match self {
            Naturals::Narrow(narrow) => narrow.into_iter().map(u128::from).collect(),
            Naturals::Wide(wide) => wide,
        }
    }

    #[cold]
    fn push_wide(&mut self, number: u128) {
        let mut wide = std::mem::take(self).into_wide();
        wide.push(number);
        *self = Naturals::Wide(wide);
    }
}

impl Items for Naturals {
    const RANGE: &'static str = "from 0 up, never negative";

    #[inline]
    fn push(&mut self, Number { negative, magnitude }: Number) -> bool {
        match (&mut *self, u64::try_from(magnitude)) {
            _ if negative => return false,
            (Naturals::Narrow(narrow), Ok(number)) => Vec::push(narrow, number),
            _ => self.push_wide(magnitude),
        }
        true
    }

    fn rotate(&mut self) {
        match self {
            Naturals::Narrow(narrow) => narrow.rotate_right(1),
            Naturals::Wide(wide) => wide.rotate_right(1),
        }
    }
}

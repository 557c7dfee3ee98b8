//! Where a list's numbers are kept, in no more bytes than their game needs.

use crate::read::number::Number;

pub(crate) trait Items: Default {
    /// The numbers that it can hold, for a message.
    const RANGE: &'static str;

    /// Whether a number above that range would make sense, and so is past a limit and not wrong.
    const HAS_LIMIT: bool = true;

    /// Returns false for a number out of range.
    fn push(&mut self, number: Number) -> bool;

    /// Adds all the `numbers`, or returns false and adds none. They must then be pushed one by one.
    #[cfg(target_arch = "x86_64")]
    fn push_all(&mut self, numbers: &[u64]) -> bool;

    /// Makes the last number the first.
    fn rotate(&mut self);
}

/// Whether every number fits in so many `bits`.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn all_fit(numbers: &[u64], bits: u32) -> bool {
    numbers.iter().fold(0, |any, number| any | number) >> bits == 0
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

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn push_all(&mut self, numbers: &[u64]) -> bool {
        let fits = all_fit(numbers, i32::BITS - 1);
        if fits {
            self.extend(numbers.iter().map(|&number| number as i32));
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

    #[cfg(target_arch = "x86_64")]
    fn push_all(&mut self, numbers: &[u64]) -> bool {
        self.extend_from_slice(numbers);
        true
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

    #[cfg(target_arch = "x86_64")]
    fn push_all(&mut self, numbers: &[u64]) -> bool {
        match self {
            Naturals::Narrow(narrow) => narrow.extend_from_slice(numbers),
            Naturals::Wide(wide) => wide.extend(numbers.iter().copied().map(u128::from)),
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

/// As [`Naturals`], but in 32 bits until a number needs more. Much of the time to read a long list
/// goes on the page faults of its memory.
pub(crate) enum Compact {
    Small(Vec<u32>),
    Large(Naturals),
}

impl Default for Compact {
    fn default() -> Self {
        Compact::Small(Vec::new())
    }
}

impl Items for Compact {
    const RANGE: &'static str = Naturals::RANGE;

    #[inline]
    fn push(&mut self, number: Number) -> bool {
        match (&mut *self, u32::try_from(number.magnitude)) {
            _ if number.negative => false,
            (Compact::Large(large), _) => large.push(number),
            (Compact::Small(small), Ok(number)) => {
                Vec::push(small, number);
                true
            }
            (Compact::Small(small), Err(_)) => {
                let mut large = Naturals::Narrow(small.iter().copied().map(u64::from).collect());
                let fits = large.push(number);
                *self = Compact::Large(large);
                fits
            }
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn push_all(&mut self, numbers: &[u64]) -> bool {
        match self {
            Compact::Small(small) if all_fit(numbers, u32::BITS) => {
                small.extend(numbers.iter().map(|&number| number as u32));
                true
            }
            Compact::Small(_) => false,
            Compact::Large(large) => large.push_all(numbers),
        }
    }

    fn rotate(&mut self) {
        match self {
            Compact::Small(small) => small.rotate_right(1),
            Compact::Large(large) => large.rotate(),
        }
    }
}

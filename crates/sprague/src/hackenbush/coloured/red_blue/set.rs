//! A set of a small knot's edges, or of its vertices, as bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Set(u128);

impl Set {
    pub(super) const EMPTY: Set = Set(0);
    /// Every member is less than this.
    pub(super) const CAPACITY: usize = u128::BITS as usize;

    #[inline]
    pub(super) fn only(member: usize) -> Self {
        Set(1 << member)
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(super) fn contains(self, member: usize) -> bool {
        self.0 >> member & 1 == 1
    }

    #[inline]
    pub(super) fn meets(self, other: Set) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub(super) fn insert(&mut self, member: usize) {
        *self |= Set::only(member);
    }

    #[inline]
    pub(super) fn remove(&mut self, member: usize) {
        *self -= Set::only(member);
    }

    #[inline]
    pub(super) fn lowest(self) -> Option<usize> {
        self.members().next()
    }

    #[inline]
    pub(super) fn highest(self) -> Option<usize> {
        self.0.checked_ilog2().map(|member| member as usize)
    }

    #[inline]
    pub(super) fn members(self) -> Members {
        Members(self)
    }
}

/// A set's members, the lowest first.
pub(super) struct Members(Set);

impl Iterator for Members {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let Set(bits) = self.0;
        if bits == 0 {
            return None;
        }
        self.0 = Set(bits & (bits - 1));
        Some(bits.trailing_zeros() as usize)
    }
}

impl DoubleEndedIterator for Members {
    #[inline]
    fn next_back(&mut self) -> Option<usize> {
        let highest = self.0.highest()?;
        self.0.remove(highest);
        Some(highest)
    }
}

impl BitAnd for Set {
    type Output = Set;

    #[inline]
    fn bitand(self, other: Set) -> Set {
        Set(self.0 & other.0)
    }
}

impl BitOr for Set {
    type Output = Set;

    #[inline]
    fn bitor(self, other: Set) -> Set {
        Set(self.0 | other.0)
    }
}

impl Sub for Set {
    type Output = Set;

    #[inline]
    fn sub(self, other: Set) -> Set {
        Set(self.0 & !other.0)
    }
}

impl BitOrAssign for Set {
    #[inline]
    fn bitor_assign(&mut self, other: Set) {
        *self = *self | other;
    }
}

impl SubAssign for Set {
    #[inline]
    fn sub_assign(&mut self, other: Set) {
        *self = *self - other;
    }
}

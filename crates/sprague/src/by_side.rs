//! A pair that is indexed by player.

use std::ops::{Index, IndexMut};

use crate::outcome::Side;

/// One `T` for Left and one for Right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BySide<T> {
    pub(crate) left: T,
    pub(crate) right: T,
}

impl<T> BySide<T> {
    /// Calls `make` for Left, and then for Right.
    #[inline]
    pub(crate) fn from_fn(mut make: impl FnMut(Side) -> T) -> Self {
        BySide { left: make(Side::Left), right: make(Side::Right) }
    }

    /// As [`BySide::from_fn`], but stops at the first error.
    #[inline]
    pub(crate) fn try_from_fn<E>(mut make: impl FnMut(Side) -> Result<T, E>) -> Result<Self, E> {
        Ok(BySide { left: make(Side::Left)?, right: make(Side::Right)? })
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        match side {
            Side::Left => &self.left,
            Side::Right => &self.right,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Left => &mut self.left,
            Side::Right => &mut self.right,
        }
    }
}

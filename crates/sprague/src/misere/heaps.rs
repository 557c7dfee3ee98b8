//! Bouton's rule for misère Nim.
//!
//! While some heap is *large*, which is two or more, the player to move loses just if the xor of the
//! heaps is 0, as in normal play. With none left, each move takes a heap of 1, so that player loses
//! just if the xor is 1.

/// All that misère Nim needs to know about a set of heaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Heaps {
    pub(crate) xor: u128,
    /// How many heaps hold two or more.
    pub(crate) large: usize,
}

impl FromIterator<u128> for Heaps {
    fn from_iter<I: IntoIterator<Item = u128>>(heaps: I) -> Self {
        heaps.into_iter().fold(Heaps::default(), Heaps::with)
    }
}

impl Heaps {
    #[inline]
    pub(crate) fn with(self, heap: u128) -> Self {
        Heaps { xor: self.xor ^ heap, large: self.large + usize::from(heap > 1) }
    }

    pub(crate) fn beside(self, other: Heaps) -> Self {
        Heaps { xor: self.xor ^ other.xor, large: self.large + other.large }
    }

    /// A player with no move has won.
    pub(crate) fn first_player_wins(self) -> bool {
        let losing_xor = if self.large == 0 { 1 } else { 0 };
        self.xor != losing_xor
    }

    /// The one size that `heap`, a member of the set, must take for the next player to lose.
    #[inline]
    pub(crate) fn target(self, heap: u128) -> u128 {
        let others_are_small = self.large <= usize::from(heap > 1);
        let losing_xor = if others_are_small { 1 } else { 0 };
        self.xor ^ heap ^ losing_xor
    }
}

//! Bouton's rule for misère Nim.

use crate::integer::Integer;

/// All that misère Nim needs to know about a set of heaps. Collect it from their sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heaps<T> {
    xor: T,
    /// How many heaps hold two or more.
    large: usize,
}

impl<T: Integer> FromIterator<T> for Heaps<T> {
    fn from_iter<I: IntoIterator<Item = T>>(heaps: I) -> Self {
        let empty = Heaps { xor: T::ZERO, large: 0 };
        heaps.into_iter().fold(empty, |sum, heap| Heaps {
            xor: sum.xor ^ heap,
            large: sum.large + usize::from(heap > T::ONE),
        })
    }
}

impl<T: Integer> Heaps<T> {
    /// Whether the player to move wins. A player with no move has won. O(1).
    ///
    /// ```
    /// use sprague::misere::Heaps;
    /// assert!(Heaps::from_iter([1, 1]).first_player_wins());
    /// assert!(!Heaps::from_iter([2, 2]).first_player_wins());
    /// ```
    pub fn first_player_wins(&self) -> bool {
        self.xor != if self.large == 0 { T::ONE } else { T::ZERO }
    }

    /// The one size that `heap`, a member of the set, must take for the next player to lose. O(1).
    ///
    /// ```
    /// use sprague::misere::Heaps;
    /// assert_eq!(Heaps::from_iter([1, 1, 5]).target(5), 1);
    /// ```
    pub fn target(&self, heap: T) -> T {
        let others = self.xor ^ heap;
        if self.large > usize::from(heap > T::ONE) {
            others
        } else {
            others ^ T::ONE
        }
    }
}

//! The abacus positions of *Winning Ways*, chapter 15, on which misère play of Welter's game turns.
//!
//! The game is tame, and it is like heaps of 0 and 1 just in those positions. With N coins, a cell's
//! *mirror* is the cell that adds up with it to 2N - 1. An abacus position has a coin on one cell of
//! each such pair. A *fault* is a pair with two coins, or a coin past all the pairs, so a position is
//! an abacus just if it has no fault.

use crate::coins::cells::Slide;
use crate::integer::Integer;

/// Whether a coin on `cell` makes a fault, if any coin on `gone` has been removed.
fn is_fault<T: Integer>(coins: &[T], cell: T, gone: Option<T>) -> bool {
    let last_cell = 2 * coins.len() as u128 - 1;
    if cell.widen() > last_cell {
        return true;
    }
    let Some(mirror) = T::narrow(last_cell - cell.widen()) else { return false };
    Some(mirror) != gone && coins.binary_search(&mirror).is_ok()
}

pub(super) fn faults<T: Integer>(coins: &[T]) -> usize {
    // A pair with two coins is counted at its upper cell only.
    let upper = coins.iter().filter(|cell| cell.widen() >= coins.len() as u128);
    upper.filter(|&&cell| is_fault(coins, cell, None)).count()
}

/// The faults after `slide`, from the number `before` it, in O(log N).
pub(super) fn faults_after<T: Integer>(coins: &[T], before: usize, slide: Slide<T>) -> usize {
    let made = usize::from(is_fault(coins, slide.to, Some(slide.from)));
    let mended = usize::from(is_fault(coins, slide.from, None));
    before + made - mended
}

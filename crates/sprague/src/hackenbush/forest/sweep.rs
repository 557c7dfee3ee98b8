//! Evaluates a forest in which every parent precedes its children, in one backward pass.
//!
//! In a fan or a stalk each step would wait for the store of the step before, so they have
//! shortcuts.

use crate::hackenbush::forest::parent::{slot, steps_by, Parent, BLOCK, FAN, STALK};
use crate::prefetch::prefetch;

/// Parents that are further apart than this are likely to miss the cache.
pub(super) const SCATTERED: usize = 1024;

/// For each slot, the xor of the branches that stand on it. It gives `None` if some parent does not
/// precede its child.
pub(super) fn sweep(parents: &[impl Parent]) -> Option<Vec<u32>> {
    // Shuffled input nearly always shows itself here, before anything is allocated.
    if parents.iter().take(BLOCK).enumerate().any(|(edge, &parent)| slot(parent) > edge) {
        return None;
    }
    let mut above = vec![0u32; parents.len() + 1];
    let (blocks, rest) = parents.as_chunks::<BLOCK>();
    pass_down(rest, parents.len() - rest.len(), &mut above)?;
    for (index, block) in blocks.iter().enumerate().rev() {
        let start = index * BLOCK;
        let first_slot = slot(block[0]);
        if first_slot <= start && steps_by::<_, FAN>(block) {
            let fan = &above[start + 1..][..BLOCK];
            above[first_slot] ^= fan.iter().fold(0, |xor, above| xor ^ (above + 1));
        } else if first_slot == start && steps_by::<_, STALK>(block) {
            let mut carried = above[start + BLOCK];
            for below in above[start..][..BLOCK].iter_mut().rev() {
                carried = *below ^ (carried + 1);
                *below = carried;
            }
        } else {
            if first_slot.abs_diff(slot(block[BLOCK - 1])) > SCATTERED {
                for &coming in &blocks[index.saturating_sub(1)] {
                    prefetch(&above, slot(coming));
                }
            }
            pass_down(block, start, &mut above)?;
        }
    }
    Some(above)
}

/// Adds the branches of the edges from `start` on to their `parents`, last edge first. It gives
/// `None` at a parent that does not precede its child.
#[inline(always)]
fn pass_down(parents: &[impl Parent], start: usize, above: &mut [u32]) -> Option<()> {
    let above = &mut above[..start + parents.len() + 1];
    for (offset, &parent) in parents.iter().enumerate().rev() {
        // One bounds check then tests both the range and the order.
        let (earlier, rest) = above.split_at_mut(start + offset + 1);
        *earlier.get_mut(slot(parent))? ^= rest[0] + 1;
    }
    Some(())
}

//! Reading a list of parents.

use crate::hackenbush::forest::error::ForestError;
use crate::integer::Integer;
use crate::prefetch::prefetch;

/// The types that a parent may have: `i32` and `i64`.
pub(super) trait Parent: Integer + From<i32> + Into<i64> {}
impl Parent for i32 {}
impl Parent for i64 {}

/// The slot of the ground.
pub(super) const GROUND: usize = 0;

/// Where a parent's data is kept: the ground in slot 0, edge `e` in slot `e + 1`. A parent below
/// -1 lands past every slot.
#[inline]
pub(super) fn slot<P: Parent>(parent: P) -> usize {
    match size_of::<P>() {
        4 => (parent.into() as u32).wrapping_add(1) as usize,
        _ => usize::try_from(parent.into().wrapping_add(1) as u64).unwrap_or(usize::MAX),
    }
}

/// Edges are tested this many at a time for a shape that has a shortcut.
pub(super) const BLOCK: usize = 32;
/// The step from each parent to the next in a *fan* of edges with one parent, and in a *stalk* of
/// edges that each stand on the one before.
pub(super) const FAN: i32 = 0;
pub(super) const STALK: i32 = 1;

/// Whether each parent is `STEP` more than the one before.
#[inline(always)]
pub(super) fn steps_by<P: Parent, const STEP: i32>(block: &[P; BLOCK]) -> bool {
    let wrong_bits = |at: usize| block[at].wrapping_sub((STEP * at as i32).into()) ^ block[0];
    if wrong_bits(BLOCK - 1) != P::ZERO {
        return false;
    }
    // This has no early exit, so that it vectorises.
    (0..BLOCK).fold(P::ZERO, |any, at| any | wrong_bits(at)) == P::ZERO
}

/// Checks that every parent has a slot in `counts`, and lets `add` raise it by so many children.
#[inline]
pub(super) fn count_children<C>(
    parents: &[impl Parent],
    counts: &mut [C],
    add: impl Fn(&mut C, u32),
) -> Result<(), ForestError> {
    for (index, block) in parents.chunks(BLOCK).enumerate() {
        // A fan is counted all at once, at its first edge.
        let is_fan = block.try_into().is_ok_and(steps_by::<_, FAN>);
        for (offset, &parent) in block.iter().enumerate() {
            let edge = index * BLOCK + offset;
            prefetch(counts, parents.get(edge + BLOCK).map_or(GROUND, |&coming| slot(coming)));
            let Some(count) = counts.get_mut(slot(parent)) else {
                let parent = parent.into().clamp(i32::MIN.into(), i32::MAX.into()) as i32;
                return Err(ForestError::ParentOutOfRange { edge, parent });
            };
            if is_fan {
                add(count, BLOCK as u32);
                break;
            }
            add(count, 1);
        }
    }
    Ok(())
}

//! How games of heaps write a move: `7-5`, or `7-2,3` where it leaves two heaps.

use crate::error::{Error, Result, refuse};
use crate::moves::Move;
use crate::read::number::{MINUS, natural};
use crate::scene::figures::{MOST_STACKS, Stack, stacks};
use crate::scene::{Scene, check_size};

/// `left` is in increasing order, with 0 for no heap.
pub(super) fn describe(from: u64, left: [u64; 2]) -> Move {
    let taken = from - left[0] - left[1];
    let (result, text) = match left {
        [0, 0] => ("0".into(), format!("take the whole heap of {from}")),
        [0, to] => (to.to_string(), format!("take {taken} from the heap of {from}, leaving {to}")),
        [a, b] if taken == 0 => {
            (format!("{a},{b}"), format!("split the heap of {from} into {a} and {b}"))
        }
        [a, b] => (
            format!("{a},{b}"),
            format!("take {taken} from the heap of {from}, leaving {a} and {b}"),
        ),
    };
    Move::new(format!("{from}-{result}"), text)
}

pub(super) fn read_move(notation: &str) -> Result<(u64, [u64; 2])> {
    let Some((from, left)) = notation.split_once(MINUS) else {
        refuse!("write a move as the heap's size and what is left of it, as in `7-5`");
    };
    let (a, b) = left.split_once(',').unwrap_or(("0", left));
    let (from, a, b): (u64, u64, u64) = (natural(from)?, natural(a)?, natural(b)?);
    Ok((from, [a.min(b), a.max(b)]))
}

pub(super) fn find(heaps: &[u64], size: u64) -> Result<usize> {
    let index = heaps.iter().position(|&heap| heap == size);
    index.ok_or_else(|| Error::input(format!("there is no heap of {size}")))
}

/// Draws heaps. A counter stands for `taking` the heap down to those below it, if that is a move.
pub(super) fn scene(
    heaps: &[u64],
    mut value: impl FnMut(u64) -> Result<Option<u128>>,
    taking: impl Fn(u64, u64) -> Option<Move>,
) -> Result<Scene> {
    check_size(heaps.len() as u128, MOST_STACKS, "heaps")?;
    let stack = |&heap: &u64| {
        Ok(Stack { size: heap.into(), label: heap.to_string(), value: value(heap)?, step: 0 })
    };
    let all: Vec<Stack> = heaps.iter().map(stack).collect::<Result<_>>()?;
    Ok(stacks(&all, |index, left| taking(heaps[index], left as u64).map(|each| each.notation)))
}

//! How many more moves the vertical player is sure to get than the horizontal one.
//!
//! Call every second cell of each horizontal run a *post*. Each horizontal domino covers a post, so
//! the horizontal player has at most as many moves as there are posts. Against those stand:
//!
//! - *Safe* moves: vertical dominoes on cells that have no neighbour to either side.
//! - *Claims*: other vertical dominoes, no two of which overlap or lie side by side, so that a
//!   horizontal move spoils at most one. The *gain* of a claim is the move itself, the posts that it
//!   covers or cuts off, and the safe moves that it makes beside itself.
//!
//! The players take turns at the claims, the largest gain first. So the vertical player gets every
//! second gain, and may begin with the first if it is their turn. The idea of setting safe moves
//! against the most that the opponent can make is from Breuker, Uiterwijk and van den Herik,
//! "Solving 8x8 Domineering", and Bullock's "Domineering: solving large combinatorial search spaces".

const EVEN_BITS: u128 = u128::MAX / 3;

/// The largest gain, of a claim in the middle of two runs of three.
const MOST_GAIN: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Bound {
    /// An integer that the board is worth at least.
    pub(super) second: i32,
    /// An integer that the board is worth at least after the best claim or safe move, plus 1. If
    /// there is no such move, it is `second`.
    pub(super) first: i32,
    /// The number of posts, which is how many horizontal dominoes fit.
    pub(super) posts: i32,
    /// The number of safe moves.
    pub(super) safe: i32,
}

/// The upper cells of as many vertical dominoes as fit on `cells`.
fn most_dominoes(cells: u128, stride: u32) -> u128 {
    let mut left = cells & cells >> stride;
    let mut chosen = 0;
    while left != 0 {
        let topmost = left & !(left << stride);
        chosen |= topmost;
        left &= !(topmost | topmost << stride);
    }
    chosen
}

/// The second, fourth and later even cells of each run.
fn posts(free: u128, starts: u128) -> u128 {
    // A carry from the start of a run clears all of it.
    let from_even = free & !free.wrapping_add(starts & EVEN_BITS);
    from_even & !EVEN_BITS | free & !from_even & EVEN_BITS
}

pub(super) fn bound(free: u128, stride: u32) -> Bound {
    let (starts, ends) = (free & !(free << 1), free & !(free >> 1));
    let safe = most_dominoes(starts & ends, stride);
    let posts = posts(free, starts);
    let sure = safe.count_ones() as i32 - posts.count_ones() as i32;

    let both = |cells: u128| cells & cells >> stride;
    let (seconds, last_but_ones) = (free & starts << 1, free & ends >> 1);
    // The last post of a run is lost with the cell before it.
    let takes_post = posts | last_but_ones;
    let (two_posts, one_post) = (both(takes_post), takes_post ^ takes_post >> stride);
    let (shields_left, shields_right) = (both(seconds), both(last_but_ones));
    let right_first = shields_right & both(posts | starts);
    // A domino *shields* a side where it cuts off a safe move, and then it takes two posts too. The
    // order decides only how good the bound is. Large gains come first, except that some dominoes that
    // shield to the right wait for those on posts, which pack more closely.
    let by_gain = [
        (shields_left & shields_right, 5),
        (shields_left | right_first, 4),
        (both(posts), 3),
        (shields_right, 4),
        (two_posts, 3),
        (one_post, 2),
        (u128::MAX, 1),
    ];

    let mut open = both(free & !(safe | safe << stride));
    let mut counts = [0; MOST_GAIN + 1];
    for (dominoes, gain) in by_gain {
        counts[gain] += claim(&mut open, dominoes, stride).count_ones() as i32;
    }
    let (mut first, mut second, mut count) = (sure, sure, 0);
    for gain in (1..=MOST_GAIN).rev() {
        let to_second = (count + counts[gain]) / 2 - count / 2;
        second += gain as i32 * to_second;
        first += gain as i32 * (counts[gain] - to_second);
        count += counts[gain];
    }
    Bound { second, first, posts: posts.count_ones() as i32, safe: safe.count_ones() as i32 }
}

/// Chooses dominoes that are `open` and `wanted`, no two of which overlap or lie side by side, and
/// closes those that they rule out. A domino is given by its upper cell.
fn claim(open: &mut u128, wanted: u128, stride: u32) -> u128 {
    let mut chosen = 0;
    while *open & wanted != 0 {
        let left = *open & wanted;
        let earliest = left & !(left << 1 | (left | left << 1 | left >> 1) << stride);
        let beside = earliest | earliest << 1 | earliest >> 1;
        *open &= !(beside | beside << stride | beside >> stride);
        chosen |= earliest;
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::domineering::values::Regions;
    use crate::boards::packing::Packing;
    use crate::boards::{Board, Cell};
    use crate::outcome::Side;
    use crate::value::Arena;

    #[test]
    fn bounds_hold_for_the_exact_values() {
        let mut random = fastrand::Rng::with_seed(1);
        let (arena, regions) = (&mut Arena::default(), &mut Regions::default());
        for (rows, columns, open) in
            [(4, 4, 0.8), (4, 5, 0.7), (7, 3, 0.7), (6, 6, 0.55), (3, 8, 0.65)]
        {
            let board = Board::empty(rows, columns).unwrap();
            let packing = Packing::new(&[&board]);
            let grid = packing.grid(false, 128).unwrap();
            for _ in 0..1500 {
                let cells =
                    (0..128).fold(0, |cells, _| cells << 1 | u128::from(random.f64() < open));
                let free = cells & packing.bits(Cell::Empty, grid);
                let value = regions.sum(grid, free, arena).unwrap();
                let Bound { second, first, .. } = bound(free, grid.stride);
                let [least, passed] =
                    [second, first - 1].map(|n| arena.number(i64::from(n).into()));
                assert!(arena.is_as_good(Side::Left, value, least).unwrap(), "{columns} {free:b}");
                assert!(
                    !arena.is_as_good(Side::Right, value, passed).unwrap(),
                    "{columns} {free:b}"
                );
            }
        }
    }
}

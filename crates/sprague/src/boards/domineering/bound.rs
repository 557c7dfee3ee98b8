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
    // Cells that lie in the gain of a claim, by gain from the largest down. A domino that shields
    // takes two posts.
    let by_gain = [
        shields_left & shields_right,
        shields_left | shields_right,
        two_posts,
        one_post,
        u128::MAX,
    ];

    let mut open = both(free & !(safe | safe << stride));
    let (mut first, mut second, mut is_own_turn) = (sure, sure, false);
    for (dominoes, gain) in by_gain.into_iter().zip((1..=MOST_GAIN as i32).rev()) {
        while open & dominoes != 0 {
            let left = open & dominoes;
            let claim = left & left.wrapping_neg();
            let beside = claim | claim << 1 | claim >> 1;
            open &= !(beside | beside << stride | beside >> stride);
            *(if is_own_turn { &mut second } else { &mut first }) += gain;
            is_own_turn = !is_own_turn;
        }
    }
    Bound { second, first }
}

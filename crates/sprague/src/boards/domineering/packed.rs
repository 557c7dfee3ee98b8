//! Domineering on bits, for the search of outcomes.

use crate::boards::board::Cell;
use crate::boards::domineering::bound::bound;
use crate::boards::outcomes::{Packed, Rest};
use crate::boards::packing::{places, Grid, Packing};
use crate::outcome::Side;

/// The empty cells twice over: once so that Left's dominoes are vertical, and once Right's.
pub(super) struct Grids {
    grids: [Grid; 2],
    /// For each bit of a grid, the same cell's bit in the other.
    across: [[u8; 128]; 2],
}

#[derive(Clone, Copy)]
pub(super) struct State {
    /// In the grid of the player to move.
    own: u128,
    other: u128,
    mover: usize,
}

impl Grids {
    pub(super) fn new(packing: &Packing, mover: Side) -> Option<(Self, State)> {
        let grids = [packing.grid(false, 128)?, packing.grid(true, 128)?];
        let across = [0, 1].map(|side| {
            let (own, other) = (grids[side].stride, grids[1 - side].stride);
            std::array::from_fn(|bit| (bit as u32 % own * other + bit as u32 / own) as u8)
        });
        let mover = usize::from(mover == Side::Right);
        let [own, other] = [mover, 1 - mover].map(|side| packing.bits(Cell::Empty, grids[side]));
        Some((Grids { grids, across }, State { own, other, mover }))
    }
}

impl Packed for Grids {
    type State = State;

    fn turned(&self, State { own, other, mover }: State) -> State {
        State { own: other, other: own, mover: 1 - mover }
    }

    fn key(&self, state: State) -> (u128, u32) {
        let grid = self.grids[state.mover];
        (grid.least_reflection(state.own & grid.around(state.own)), grid.stride)
    }

    fn verdict(&self, state: State, own: &Rest, other: &Rest) -> Option<bool> {
        if bound(state.own, self.grids[state.mover].stride).first + own.floor > 0 {
            return Some(true);
        }
        let lead = bound(state.other, self.grids[1 - state.mover].stride).second;
        (lead + other.floor >= 0).then_some(false)
    }

    fn options(
        &self,
        state: State,
        own_rest: &Rest,
        other_rest: &Rest,
        mut visit: impl FnMut(i32, State),
    ) -> bool {
        let stride = self.grids[state.mover].stride;
        let other_stride = self.grids[1 - state.mover].stride;
        for top in places(state.own & state.own >> stride) {
            let own = state.own ^ (1 | 1 << stride) << top;
            let other = state.other ^ 0b11 << self.across[state.mover][top as usize];
            let own_bound = bound(own, stride);
            if own_bound.second + own_rest.floor >= 0 {
                return true;
            }
            let other_bound = bound(other, other_stride);
            if other_bound.first + other_rest.floor > 0 {
                continue;
            }
            // A good move takes the opponent's moves and keeps its own. The weights are from trials.
            let places_left = |free: u128, stride: u32| (free & free >> stride).count_ones() as i32;
            let rank = 2 * (own_bound.posts - other_bound.posts)
                + 4 * (other_bound.safe - own_bound.safe)
                + (places_left(other, other_stride) - places_left(own, stride));
            visit(rank, self.turned(State { own, other, ..state }));
        }
        false
    }
}

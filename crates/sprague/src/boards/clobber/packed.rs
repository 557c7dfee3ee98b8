//! Clobber on bits, for the search of outcomes.

use crate::boards::board::Cell;
use crate::boards::outcomes::{Packed, Rest};
use crate::boards::packing::{places, Grid, Packing};
use crate::outcome::Side;

pub(super) struct Stones(Grid);

/// The stones of the player to move, and the other player's.
type State = [u64; 2];

impl Stones {
    pub(super) fn new(packing: &Packing, mover: Side) -> Option<(Self, State)> {
        // Each row costs a bit, so the rows lie the long way.
        let grid = packing.grid(packing.columns < packing.rows, 64)?;
        let rules = Stones(grid);
        let state = [Cell::Left, Cell::Right].map(|cell| packing.bits(cell, grid) as u64);
        let state = if mover == Side::Left { state } else { rules.turned(state) };
        Some((rules, state))
    }

    fn around(&self, stones: u64) -> u64 {
        stones << 1 | stones >> 1 | stones << self.0.stride | stones >> self.0.stride
    }

    /// Without the groups of one colour, in which nobody can move.
    fn alive(&self, [own, other]: State) -> State {
        let (mut reached, mut grown) = (0, own & self.around(other));
        while grown != reached {
            (reached, grown) = (grown, (grown | self.around(grown)) & (own | other));
        }
        [own & reached, other & reached]
    }

    /// How well the player who has just moved stands, by a rule of thumb.
    fn promise(&self, [own, other]: State) -> i32 {
        let count = |stones: u64| stones.count_ones() as i32;
        let (near_own, near_other) = (self.around(own), self.around(other));
        let backed = count(own & near_own) - count(other & near_other);
        let mobile = count(own & near_other) - count(other & near_own);
        crate::boards::tune(0) * (count(own) - count(other)) + crate::boards::tune(1) * backed + crate::boards::tune(2) * mobile - crate::boards::tune(3) * count(own | other)
            - crate::boards::tune(4) * (count(own & other << 1) + count(own & other >> 1) + count(own & other << self.0.stride) + count(own & other >> self.0.stride))
    }
}

impl Packed for Stones {
    type State = State;

    fn turned(&self, [own, other]: State) -> State {
        [other, own]
    }

    fn key(&self, state: State) -> (u128, u32) {
        let lowest = |[own, other]: State| {
            let shift = (own | other).trailing_zeros() % 64;
            u128::from(own >> shift) << 64 | u128::from(other >> shift)
        };
        let least = |state: State| lowest(state).min(lowest(state.map(u64::reverse_bits)));
        let upside_down = state.map(|stones| self.0.upside_down(stones.into()) as u64);
        (least(state).min(least(upside_down)), self.0.stride)
    }

    /// Every position of Clobber is infinitesimal, so a rest with any other stop decides.
    fn verdict(&self, _: State, own: &Rest, _: &Rest) -> Option<bool> {
        own.stop.is_ne().then_some(own.stop.is_gt())
    }

    fn options(&self, [own, other]: State, _: &Rest, _: &Rest, mut visit: impl FnMut(i32, State)) -> bool {
        for step in [1, self.0.stride] {
            let pairs = own & other >> step | other & own >> step;
            for first in places(pairs.into()) {
                let pair = (1 | 1 << step) << first;
                let after = self.alive([own ^ pair, other & !pair]);
                visit(-self.promise(after), self.turned(after));
            }
        }
        false
    }
}

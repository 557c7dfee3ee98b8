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

    /// The lower bit of each pair of rival stones that are `step` apart.
    fn pairs([own, other]: State, step: u32) -> u64 {
        own & other >> step | other & own >> step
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

    fn options(
        &self,
        [own, other]: State,
        _: &Rest,
        _: &Rest,
        mut visit: impl FnMut(i32, State),
    ) -> bool {
        let steps = [1, self.0.stride];
        for step in steps {
            for first in places(Stones::pairs([own, other], step).into()) {
                let pair = (1 | 1 << step) << first;
                let after = self.alive([own ^ pair, other & !pair]);
                // A move that leaves few moves is quick to settle.
                let moves_left: u32 =
                    steps.map(|step| Stones::pairs(after, step).count_ones()).iter().sum();
                visit(moves_left as i32, self.turned(after));
            }
        }
        false
    }
}

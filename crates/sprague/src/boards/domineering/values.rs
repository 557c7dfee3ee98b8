//! The canonical forms of Domineering regions that fit in 128 bits.

use std::collections::HashMap;

use crate::boards::packing::{places, Grid};
use crate::budget::Exhausted;
use crate::value::{Arena, Value};

/// The work of cutting one move's regions out, in a budget's steps.
const STEPS_PER_MOVE: usize = 32;

/// Each region's value, by its stride and its least reflection.
#[derive(Default)]
pub(super) struct Regions(HashMap<(u32, u128), Value>);

impl Regions {
    /// The recursion is no deeper than a play on 128 cells.
    pub(super) fn sum(
        &mut self,
        grid: Grid,
        mut free: u128,
        arena: &mut Arena,
    ) -> Result<Value, Exhausted> {
        arena.budget().spend(STEPS_PER_MOVE)?;
        free &= grid.around(free);
        let mut sum = Value::ZERO;
        while free != 0 {
            let region = grid.flood(free & free.wrapping_neg(), free);
            free ^= region;
            let value = self.region(grid, region, arena)?;
            sum = arena.add(sum, value)?;
        }
        Ok(sum)
    }

    fn region(&mut self, grid: Grid, free: u128, arena: &mut Arena) -> Result<Value, Exhausted> {
        let key = (grid.stride, grid.least_reflection(free));
        if let Some(&known) = self.0.get(&key) {
            return Ok(known);
        }
        let mut options = [Vec::new(), Vec::new()];
        for (options, step) in options.iter_mut().zip([grid.stride, 1]) {
            for first in places(free & free >> step) {
                options.push(self.sum(grid, free ^ (1 | 1 << step) << first, arena)?);
            }
        }
        let value = arena.game(&options[0], &options[1])?;
        // A table that doubles holds its old entries and room for twice as many.
        arena.budget().hold(3 * self.0.capacity() * size_of::<((u32, u128), Value)>())?;
        self.0.insert(key, value);
        Ok(value)
    }
}

//! Gives up early on a canonical form that is sure to come too late.
//!
//! Once like terms have cancelled, a sum's form hardly ever shrinks as more terms join it, so each
//! costs at least as much to add as those before. A user should not wait out the whole time limit for
//! the hundredth term when the twelfth has taken a second.

use std::time::Duration;

use crate::budget::{Budget, Exhausted};

pub(super) struct Pace {
    additions_left: u32,
    time_left: Option<Duration>,
    /// How long the last few additions took. It takes all of them to show a pace, since the machine
    /// may stall during any one.
    recent: [Duration; 2],
}

impl Pace {
    pub(super) fn new(additions: u32, budget: &mut Budget) -> Self {
        Pace {
            additions_left: additions,
            time_left: budget.time_left(),
            recent: Default::default(),
        }
    }

    /// Records that a term has been added.
    pub(super) fn check(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        self.additions_left = self.additions_left.saturating_sub(1);
        let Some((before, now)) = self.time_left.zip(budget.time_left()) else { return Ok(()) };
        self.time_left = Some(now);
        self.recent = [self.recent[1], before.saturating_sub(now)];
        let each = self.recent[0].min(self.recent[1]);
        if each.saturating_mul(self.additions_left) > now {
            return Err(Exhausted::TooSlow);
        }
        Ok(())
    }
}

//! Gives up early on a canonical form that looks set to come too late.
//!
//! Once like terms have cancelled, a sum's form hardly ever shrinks as more terms join it, so each
//! costs at least as much to add as those before, and a cost that has been growing goes on growing for
//! a while. A user should not wait out the whole time limit for the hundredth term when the twelfth
//! has taken a second.

use std::time::Duration;

use crate::budget::{Budget, Exhausted};

/// Growth is expected to last for this many more additions, and to be at most a doubling in each.
const GROWING_ADDITIONS: u32 = 4;
const MOST_GROWTH: f64 = 2.0;

pub(super) struct Pace {
    additions_left: u32,
    time_left: Option<Duration>,
    /// How long the last few additions took. It takes all of them to show a pace, since the machine
    /// may stall during any one.
    recent: [Duration; 3],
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
        self.recent = [self.recent[1], self.recent[2], before.saturating_sub(now)];
        if seconds_needed(self.recent, self.additions_left) > now.as_secs_f64() {
            return Err(Exhausted::TooSlow);
        }
        Ok(())
    }
}

/// A low guess at the time for some more additions, from the times of the last three.
fn seconds_needed(recent: [Duration; 3], additions: u32) -> f64 {
    let [first, second, third] = recent.map(|time| time.max(Duration::from_nanos(1)).as_secs_f64());
    let growth = (second / first).min(third / second).clamp(1.0, MOST_GROWTH);
    let growing = additions.min(GROWING_ADDITIONS);
    let mut each = second.min(third);
    let mut total = 0.0;
    for _ in 0..growing {
        each *= growth;
        total += each;
    }
    total + each * f64::from(additions - growing)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_steady_growth_is_carried_on() {
        let needed = |recent: [u64; 3], more| seconds_needed(recent.map(Duration::from_secs), more);
        assert_eq!(needed([1, 1, 1], 10), 10.0);
        assert_eq!(needed([1, 1, 50], 10), 10.0);
        assert_eq!(needed([1, 50, 1], 10), 10.0);
        assert_eq!(needed([1, 2, 4], 6), 4.0 + 8.0 + 16.0 + 3.0 * 32.0);
        assert_eq!(needed([1, 2, 4], 0), 0.0);
    }
}

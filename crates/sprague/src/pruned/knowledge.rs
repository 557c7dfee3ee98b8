//! What a pruned search has found out about one position's Grundy number.

/// How many values from the least possible one can be ruled out singly.
pub(super) const WINDOW: u32 = 16;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Knowledge {
    /// Every smaller value is ruled out.
    pub(crate) least: u32,
    /// Bit k rules out `least + k`.
    ruled_out: u16,
    /// How many times its options have been listed.
    pub(super) visits: u8,
    pub(super) state: State,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum State {
    /// Only some values are ruled out, or none.
    #[default]
    Partial,
    /// Its search has begun and not ended, so to meet it again is to have gone round a cycle.
    Open,
    /// The value is `least`.
    Exact,
}

impl Knowledge {
    pub(crate) fn of_value(value: u32) -> Self {
        Knowledge { least: value, state: State::Exact, ..Knowledge::default() }
    }

    pub(crate) fn exact(self) -> Option<u32> {
        if self.state == State::Exact {
            Some(self.least)
        } else {
            None
        }
    }

    #[inline]
    fn is_ruled_out(self, value: u32) -> bool {
        let Some(above) = value.checked_sub(self.least) else { return true };
        above < WINDOW && (self.ruled_out >> above) & 1 == 1
    }

    /// Whether there is a goal, and it is known if that is the value.
    #[inline]
    pub(super) fn answers(self, goal: Option<u32>) -> bool {
        goal.is_some_and(|goal| self.state == State::Exact || self.is_ruled_out(goal))
    }

    /// Returns false if `value` is too far above the least to be recorded.
    #[inline]
    pub(super) fn rule_out(&mut self, value: u32) -> bool {
        let Some(above) = value.checked_sub(self.least) else { return true };
        if above >= WINDOW {
            return false;
        }
        let ruled_out = u32::from(self.ruled_out) | 1 << above;
        // The window slides past the values at its start that are now ruled out.
        let passed = ruled_out.trailing_ones();
        self.least += passed;
        self.ruled_out = (ruled_out >> passed) as u16;
        true
    }
}

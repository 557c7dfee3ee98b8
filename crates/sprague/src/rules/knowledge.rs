//! What a pruned search has found out about one position's Grundy number.

/// How many values from the least possible one can be ruled out singly.
pub(super) const WINDOW: u32 = 16;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Knowledge {
    /// Every smaller value is ruled out.
    pub(super) least: u32,
    /// Bit k rules out `least + k`.
    ruled_out: u16,
    /// How many times its options have been listed.
    pub(super) visits: u8,
    pub(super) state: State,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum State {
    #[default]
    Partial,
    /// Its search has begun and not ended, so to meet it again is to have gone round a cycle.
    Open,
    /// The value is `least`.
    Exact,
}

impl Knowledge {
    pub(super) fn exact(self) -> Option<u32> {
        (self.state == State::Exact).then_some(self.least)
    }

    /// Whether the value is `value`, if that is known.
    #[inline]
    pub(super) fn is(self, value: u32) -> Option<bool> {
        match value.checked_sub(self.least) {
            _ if self.state == State::Exact => Some(value == self.least),
            Some(above) if above >= WINDOW || self.ruled_out >> above & 1 == 0 => None,
            _ => Some(false),
        }
    }

    /// Whether there is a goal, and it is known if that is the value.
    #[inline]
    pub(super) fn answers(self, goal: Option<u32>) -> bool {
        goal.is_some_and(|goal| self.is(goal).is_some())
    }

    /// Returns false if `value` is too far above the least to be recorded.
    #[inline]
    pub(super) fn rule_out(&mut self, value: u32) -> bool {
        let Some(above) = value.checked_sub(self.least) else { return true };
        if above < WINDOW {
            let ruled_out = u32::from(self.ruled_out) | 1 << above;
            self.least += ruled_out.trailing_ones();
            self.ruled_out = (ruled_out >> ruled_out.trailing_ones()) as u16;
        }
        above < WINDOW
    }
}

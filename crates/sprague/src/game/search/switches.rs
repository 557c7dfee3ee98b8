//! The exact stops of a sum of switches.
//!
//! Both players take the hottest switch that is left. So the first player ends ahead of the mean by
//! the alternating sum of the temperatures, the hottest first. That is the sum's *lead*.

use crate::value::Dyadic;

/// `temperatures` start with the hottest.
pub(super) fn lead(temperatures: &[Dyadic]) -> Dyadic {
    let mut lead = Dyadic::ZERO;
    for temperature in temperatures.iter().rev() {
        lead = temperature - &lead;
    }
    lead
}

/// A large sum of switches, whose lead is wanted after each of many small changes.
#[derive(Default)]
pub(super) struct Switches {
    /// The hottest first.
    temperatures: Vec<Dyadic>,
    /// The lead of the switches from each place on, and 0 after the last.
    leads: Vec<Dyadic>,
}

impl Switches {
    pub(super) fn new(temperatures: Vec<Dyadic>) -> Self {
        let mut leads = vec![Dyadic::ZERO; temperatures.len() + 1];
        for (at, temperature) in temperatures.iter().enumerate().rev() {
            leads[at] = temperature - &leads[at + 1];
        }
        Switches { temperatures, leads }
    }

    /// The lead with `more` switches beside these, the hottest first, in O(log n) for each. A switch
    /// is its own negative, so to take one away, add it.
    pub(super) fn lead_with(&self, more: &[Dyadic]) -> Dyadic {
        // Work up from the coolest. `lead` is that of all that comes from `end` on.
        let mut lead = Dyadic::ZERO;
        let mut end = self.temperatures.len();
        for temperature in more.iter().rev() {
            let start = self.temperatures.partition_point(|own| own > temperature);
            lead = temperature - &self.lead_before(start, end, &lead);
            end = start;
        }
        self.lead_before(0, end, &lead)
    }

    /// The lead of the switches from `start` to `end`, followed by some whose lead is `rest`.
    fn lead_before(&self, start: usize, end: usize, rest: &Dyadic) -> Dyadic {
        let difference = rest - &self.leads[end];
        if (end - start).is_multiple_of(2) {
            &self.leads[start] + &difference
        } else {
            &self.leads[start] - &difference
        }
    }
}

//! One side of a thermograph: a stop as a function of the temperature.

use crate::value::dyadic::Dyadic;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Corner {
    pub(super) temperature: Dyadic,
    pub(super) stop: Dyadic,
}

/// A line that starts at temperature 0. Between two corners its stop is constant or changes as fast
/// as the temperature, and after the last corner it is constant.
#[derive(Clone)]
pub(super) struct Wall {
    pub(super) corners: Vec<Corner>,
}

impl Wall {
    pub(super) fn upright(stop: Dyadic) -> Self {
        Wall { corners: vec![Corner { temperature: Dyadic::ZERO, stop }] }
    }

    /// The wall through `points`, without those at which it does not turn.
    pub(super) fn through(mut points: Vec<Corner>) -> Self {
        points.dedup();
        let is_upright_after = |at: usize| points[at].stop == points[at + 1].stop;
        let mut corners = Vec::new();
        for (at, point) in points.iter().enumerate() {
            let is_end = at == 0 || at + 1 == points.len();
            if is_end || is_upright_after(at - 1) != is_upright_after(at) {
                corners.push(point.clone());
            }
        }
        Wall { corners }
    }

    /// The wall's stop must never fall as the temperature rises.
    pub(super) fn stop_at(&self, temperature: &Dyadic) -> Dyadic {
        let passed = self.corners.partition_point(|corner| corner.temperature <= *temperature);
        let last = &self.corners[passed - 1];
        match self.corners.get(passed) {
            Some(next) if next.stop != last.stop => &(&last.stop + temperature) - &last.temperature,
            _ => last.stop.clone(),
        }
    }

    /// The temperatures at which either wall has a corner, in order.
    pub(super) fn turns_with(&self, other: &Wall) -> Vec<Dyadic> {
        let corners = self.corners.iter().chain(&other.corners);
        let mut temperatures = Vec::from_iter(corners.map(|corner| corner.temperature.clone()));
        temperatures.sort();
        temperatures.dedup();
        temperatures
    }

    /// The greater stop at each temperature, of two walls whose stops never fall.
    pub(super) fn max(&self, other: &Wall) -> Wall {
        let greater_at = |temperature: Dyadic| Corner {
            stop: self.stop_at(&temperature).max(other.stop_at(&temperature)),
            temperature,
        };
        let mut points = Vec::new();
        let mut last_temperature = Dyadic::ZERO;
        let mut last_lead = Dyadic::ZERO;
        for temperature in self.turns_with(other) {
            let lead = &self.stop_at(&temperature) - &other.stop_at(&temperature);
            let have_crossed = (last_lead < Dyadic::ZERO && lead > Dyadic::ZERO)
                || (last_lead > Dyadic::ZERO && lead < Dyadic::ZERO);
            if have_crossed {
                // One wall slopes and the other is upright, so the lead shrank at a rate of 1.
                points.push(greater_at(&last_temperature + &last_lead.abs()));
            }
            points.push(greater_at(temperature.clone()));
            last_temperature = temperature;
            last_lead = lead;
        }
        Wall::through(points)
    }
}

//! Carries each cut's effect along the bridges between its component and the ground. `cuts` defines
//! the words.
//!
//! A branch is worth 1 more than its component. The ground's component is treated alike, though it
//! has no bridge, so its branch is worth 1 more than the picture. A component is worth one child's
//! branch xor the *rest*. So if the component's branch is to be worth `b`, that child's must be
//! worth `(b - 1) ^ rest`. Both questions below are answered by taking that step up each bridge.

use crate::hackenbush::green::portrait::{Portrait, TOGGLE};

#[derive(Clone, Copy)]
pub(super) struct Component {
    /// The component at the lower end of its bridge.
    pub(super) parent: u32,
    /// Its value, with all that stands on it.
    pub(super) value: u32,
    /// Whether its bridge touches the ground.
    pub(super) grounded: bool,
}

/// A cut lies in, or is the bridge of, `component`, and leaves its branch worth `branch`.
#[derive(Clone, Copy, Default)]
pub(super) struct Cut {
    pub(super) component: u32,
    pub(super) branch: u32,
}

impl Cut {
    /// Only the cut of its bridge leaves nothing of a branch.
    pub(super) fn is_bridge(self) -> bool {
        self.branch == 0
    }
}

pub(super) struct Bridges {
    /// In preorder, from the ground's.
    pub(super) components: Vec<Component>,
    /// One for each edge.
    pub(super) cuts: Vec<Cut>,
}

/// In place of a target. Every branch is worth less.
const NO_TARGET: u32 = u32::MAX;

/// Where the tour of [`Bridges::values`] is in one component.
struct Stop {
    /// The total of the xors on the way here.
    xor: u32,
    /// The place among the keys for the component's next cut.
    next_key: u32,
}

impl Bridges {
    /// The value of a component's parent without that component's branch.
    fn rest(&self, component: Component) -> u32 {
        self.components[component.parent as usize].value ^ (component.value + 1)
    }

    /// The cuts that leave the picture worth `whole`, or turn a branch on the ground that is worth
    /// `h` into `target(h)`. O(m).
    pub(super) fn cuts_to(
        &self,
        whole: Option<u64>,
        mut target: impl FnMut(u128) -> Option<u128>,
    ) -> Vec<usize> {
        // What each component's branch must become.
        let mut targets = Vec::with_capacity(self.components.len());
        targets.push(match whole {
            Some(whole) => u32::try_from(whole.saturating_add(1)).unwrap_or(NO_TARGET),
            None => NO_TARGET,
        });
        for &component in &self.components[1..] {
            let mut wanted = match targets[component.parent as usize] {
                // No cut above a bridge takes the bridge's whole branch away.
                0 | NO_TARGET => NO_TARGET,
                parent => (parent - 1) ^ self.rest(component),
            };
            if component.grounded {
                if let Some(own) = target(u128::from(component.value) + 1) {
                    wanted = u32::try_from(own).unwrap_or(wanted);
                }
            }
            targets.push(wanted);
        }
        let hits = |cut: Cut| cut.branch == targets[cut.component as usize];
        (0..self.cuts.len()).filter(|&edge| hits(self.cuts[edge])).collect()
    }

    /// The picture's value after each cut. O(m log m).
    ///
    /// The steps up to a component take the value of the ground's branch to that of its own. A cut
    /// gives the latter, so we need the inverse. One tour of the components keeps the function in a
    /// [`Portrait`], and takes a walk for each cut and at most two for each bridge.
    pub(super) fn values(&self) -> Vec<u64> {
        let (mut keys, mut stops) = self.tour();
        let place_key = |cut: &Cut| {
            let stop = &mut stops[cut.component as usize];
            let place = stop.next_key;
            keys[place as usize] = stop.xor ^ cut.branch;
            stop.next_key += 1;
            u64::from(place)
        };
        // To save memory, each edge's entry holds the place of its key until the walks are done.
        let mut values: Vec<u64> = self.cuts.iter().map(place_key).collect();
        let mut ground_branches = Vec::new();
        Portrait::default().walk(&keys, self.cuts.len() as u32, &mut ground_branches);
        for value in &mut values {
            *value = u64::from(ground_branches[*value as usize] - 1);
        }
        values
    }

    /// The keys that cross the bridges in preorder, with room at each stop for its cuts' keys.
    fn tour(&self) -> (Vec<u32>, Vec<Stop>) {
        let mut cut_counts = vec![0u32; self.components.len()];
        for cut in &self.cuts {
            cut_counts[cut.component as usize] += 1;
        }
        let mut keys = Vec::with_capacity(self.cuts.len() + 2 * self.components.len());
        let mut stops = Vec::with_capacity(self.components.len());
        stops.push(Stop { xor: 0, next_key: 0 });
        keys.resize(cut_counts[0] as usize, 0);
        for (index, &component) in self.components.iter().enumerate().skip(1) {
            let mut here = index - 1;
            while here != component.parent as usize {
                here = self.components[here].parent as usize;
                // Going down a bridge adds the 1 back, by a walk to -1.
                keys.push(!stops[here].xor | TOGGLE);
            }
            // Going up subtracts 1, by a walk to 0, and then xors the rest.
            keys.push(stops[here].xor | TOGGLE);
            let xor = stops[here].xor ^ self.rest(component);
            stops.push(Stop { xor, next_key: keys.len() as u32 });
            keys.resize(keys.len() + cut_counts[index] as usize, 0);
        }
        (keys, stops)
    }
}

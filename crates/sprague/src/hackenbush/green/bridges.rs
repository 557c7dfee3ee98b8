//! Carries each cut's effect along the bridges between its component and the ground.
//!
//! A component's *branch* is the component with its bridge and all that stands on it. It is worth
//! 1 more than the component. The ground's component is treated alike, though it has no bridge.

use crate::hackenbush::green::portrait::{Portrait, TOGGLE};

#[derive(Clone, Copy)]
pub(super) struct Component {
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

impl Bridges {
    /// The value of a component's parent without that component's branch.
    fn rest(&self, component: Component) -> u32 {
        self.components[component.parent as usize].value ^ (component.value + 1)
    }

    /// The cuts that leave the picture worth `whole`, or turn a branch on the ground that is worth
    /// `h` into `target(h)`.
    pub(super) fn cuts_to(
        &self,
        whole: Option<u64>,
        mut target: impl FnMut(u128) -> Option<u128>,
    ) -> Vec<usize> {
        let fit = |branch: Option<u128>| branch.and_then(|branch| u32::try_from(branch).ok());
        let mut targets = Vec::with_capacity(self.components.len());
        targets.push(fit(whole.map(|whole| u128::from(whole) + 1)).unwrap_or(NO_TARGET));
        for &component in &self.components[1..] {
            let own = component.grounded.then(|| fit(target(u128::from(component.value) + 1)));
            targets.push(own.flatten().unwrap_or(match targets[component.parent as usize] {
                0 | NO_TARGET => NO_TARGET,
                parent => (parent - 1) ^ self.rest(component),
            }));
        }
        let hits = |cut: Cut| cut.branch == targets[cut.component as usize];
        (0..self.cuts.len()).filter(|&edge| hits(self.cuts[edge])).collect()
    }

    /// The picture's value after each cut.
    ///
    /// A branch's value is a function of the whole's, and crossing a bridge extends that function
    /// by "subtract 1, then xor the rest". One tour of the bridges inverts it for every cut.
    pub(super) fn values(&self) -> Vec<u64> {
        let mut counts = vec![0u32; self.components.len()];
        self.cuts.iter().for_each(|cut| counts[cut.component as usize] += 1);
        let mut keys = Vec::with_capacity(self.cuts.len() + 2 * self.components.len());
        // For each component, the xor that it has gathered, and the place of its next cut's key.
        let mut stops: Vec<(u32, u32)> = Vec::with_capacity(self.components.len());
        for (index, &component) in self.components.iter().enumerate() {
            let mut xor = 0;
            if let Some(mut leaving) = index.checked_sub(1) {
                while leaving != component.parent as usize {
                    leaving = self.components[leaving].parent as usize;
                    // The walk that ended at 0 now ends at -1, and toggling it again undoes it.
                    keys.push(!stops[leaving].0 | TOGGLE);
                }
                keys.push(stops[leaving].0 | TOGGLE);
                xor = stops[leaving].0 ^ self.rest(component);
            }
            stops.push((xor, keys.len() as u32));
            keys.resize(keys.len() + counts[index] as usize, 0);
        }
        let place = |cut: &Cut| {
            let (xor, next) = &mut stops[cut.component as usize];
            keys[*next as usize] = *xor ^ cut.branch;
            *next += 1;
            u64::from(*next - 1)
        };
        let mut values: Vec<u64> = self.cuts.iter().map(place).collect();
        let mut wholes = Vec::new();
        Portrait::default().walk(&keys, self.cuts.len() as u32, &mut wholes);
        values.iter_mut().for_each(|value| *value = u64::from(wholes[*value as usize] - 1));
        values
    }
}

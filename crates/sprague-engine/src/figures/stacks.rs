//! Draws heaps of counters, and the steps of a staircase.

use crate::model::{Action, Ink, Scene, nimber};

pub(crate) const MOST_STACKS: u128 = 40;

/// A heap, or the coins on a step.
pub(crate) struct Stack {
    pub(crate) size: u128,
    pub(crate) label: String,
    pub(crate) value: Option<u128>,
    /// How many steps up it stands.
    pub(crate) step: usize,
}

/// `tag` gives the move, if any, that leaves a stack with some number of counters.
pub(crate) fn stacks(stacks: &[Stack], tag: impl Fn(usize, u128) -> Option<Action>) -> Scene {
    const MOST_COUNTERS: u128 = 24;
    let (mut scene, mut left) = (Scene::default(), 0.0);
    for (index, stack) in stacks.iter().enumerate() {
        let width =
            50f64.max(7.6 * stack.label.len().max(stack.size.to_string().len()) as f64 + 16.0);
        let (x, base) = (left + width / 2.0, -16.0 * stack.step as f64);
        scene.path(
            'L',
            &[
                (left, base + if stack.step > 0 { 16.0 } else { 0.0 }),
                (left, base),
                (left + width, base),
            ],
            Ink::Outline,
            None,
        );
        if stack.size > MOST_COUNTERS {
            scene.frame((left + 5.0, base - 62.0), (width - 10.0, 60.0), Ink::Gold, None);
            scene.text((x, base - 32.0), stack.size, Ink::Solid);
        }
        for below in (0..stack.size).take_while(|_| stack.size <= MOST_COUNTERS) {
            scene.disc((x, base - 12.0 - 22.0 * below as f64), 9.5, Ink::Gold, tag(index, below));
        }
        scene.text((x, 14.0), &stack.label, Ink::Label);
        stack.value.inspect(|&value| scene.text((x, 32.0), nimber(value), Ink::Value));
        left += width;
    }
    scene
}

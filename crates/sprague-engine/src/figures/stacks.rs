//! Draws heaps of counters, and the steps of a staircase.

use crate::model::{Action, Ink, Scene, nimber};

pub(crate) const MOST_STACKS: u128 = 40;
/// A larger heap is drawn as a block with its size on it.
const MOST_COUNTERS: u128 = 24;

const LEAST_WIDTH: f64 = 50.0;
const CHARACTER_WIDTH: f64 = 7.6;
const TEXT_PADDING: f64 = 16.0;
const STEP_HEIGHT: f64 = 16.0;

const COUNTER_RADIUS: f64 = 9.5;
const COUNTER_SPACING: f64 = 22.0;
/// How far the centre of the lowest counter is above its step.
const COUNTER_LIFT: f64 = 12.0;

const BLOCK_HEIGHT: f64 = 60.0;
const BLOCK_INSET: f64 = 5.0;
/// The gap between a block and its step.
const BLOCK_LIFT: f64 = 2.0;

const LABEL_Y: f64 = 14.0;
const VALUE_Y: f64 = 32.0;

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
    let mut scene = Scene::default();
    let mut left = 0.0;
    for (index, stack) in stacks.iter().enumerate() {
        let characters = stack.label.len().max(stack.size.to_string().len());
        let width = LEAST_WIDTH.max(CHARACTER_WIDTH * characters as f64 + TEXT_PADDING);
        let x = left + width / 2.0;
        let base = -STEP_HEIGHT * stack.step as f64;
        let rise = if stack.step > 0 { STEP_HEIGHT } else { 0.0 };
        scene.lines(&[(left, base + rise), (left, base), (left + width, base)], Ink::Outline);

        if stack.size > MOST_COUNTERS {
            let top = base - BLOCK_LIFT - BLOCK_HEIGHT;
            let size = (width - 2.0 * BLOCK_INSET, BLOCK_HEIGHT);
            scene.frame((left + BLOCK_INSET, top), size, Ink::Gold, None);
            scene.text((x, top + BLOCK_HEIGHT / 2.0), stack.size, Ink::Solid);
        } else {
            for below in 0..stack.size {
                let y = base - COUNTER_LIFT - COUNTER_SPACING * below as f64;
                scene.disc((x, y), COUNTER_RADIUS, Ink::Gold, tag(index, below));
            }
        }
        scene.text((x, LABEL_Y), &stack.label, Ink::Label);
        if let Some(value) = stack.value {
            scene.text((x, VALUE_Y), nimber(value), Ink::Value);
        }
        left += width;
    }
    scene
}

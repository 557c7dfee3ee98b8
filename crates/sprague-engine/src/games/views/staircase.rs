//! A staircase's drawing.

use crate::figures::stacks::{MOST_STACKS, Stack, stacks};
use crate::model::{Action, Marks, Result, Scene, check_size};

pub(in crate::games) fn scene(steps: &[u128], marks: &Marks) -> Result<Scene> {
    check_size(steps.len() as u128, MOST_STACKS, "steps")?;
    let mut all = Vec::new();
    for (step, &size) in steps.iter().enumerate() {
        let counts = step % 2 == 1;
        let value = if marks.values && counts { Some(size) } else { None };
        all.push(Stack { size, label: format!("step {step}"), value, step });
    }
    Ok(stacks(&all, |step, left| match step {
        0 => None,
        _ => Some(Action::Descend { step, coins: steps[step] - left }),
    }))
}

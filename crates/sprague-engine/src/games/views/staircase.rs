//! A staircase's drawing.

use crate::figures::stacks::{MOST_STACKS, Stack, Win, stacks};
use crate::model::{Action, Ink, Marks, Result, Scene, Text, check_size, nimber};

pub(in crate::games) fn scene(steps: &[u128], marks: &Marks) -> Result<Scene> {
    check_size(steps.len() as u128, MOST_STACKS, "steps")?;
    let mut all = Vec::new();
    for (step, &size) in steps.iter().enumerate() {
        let counts = step % 2 == 1;
        let wins = marks.winning.iter().filter_map(|(action, winner)| match *action {
            Action::Descend { step: from, coins } if from == step => {
                Some(Win { taken: coins, action: action.clone(), winner: *winner })
            }
            _ => None,
        });
        all.push(Stack {
            size,
            label: (Text::words(format!("step {step}")), Ink::Name),
            value: (marks.values && counts).then(|| Text::value(nimber(size))),
            step,
            wins: wins.collect(),
        });
    }
    Ok(stacks(&all, |step, left| match step {
        0 => None,
        _ => Some(Action::Descend { step, coins: steps[step] - left }),
    }))
}

//! The drawings of heap games.

use sprague::game::{Context, Game};
use sprague::octal::Heaps;
use sprague::subtraction::{Subtraction, Take};

use crate::figures::stacks::{MOST_STACKS, Stack, stacks};
use crate::model::{Action, Error, Marks, Result, Scene, check_size};

pub(in crate::games) fn nim(heaps: &[u64], marks: &Marks) -> Result<Scene> {
    counters(heaps, marks.values.then_some(heaps), |_, _| true)
}

pub(in crate::games) fn octal(game: &Heaps, marks: &Marks, context: &mut Context) -> Result<Scene> {
    let values = if marks.values { Some(grundy_numbers(game, context)?) } else { None };
    let is_legal = |from, to| game.rules().moves(from).any(|played| played.left == [0, to]);
    counters(game.heaps(), values.as_deref(), is_legal)
}

pub(in crate::games) fn own_takes(game: &Subtraction, _: &Marks, _: &mut Context) -> Result<Scene> {
    counters(game.heaps(), None, |from, to| game.play(&Take { from, to }).is_ok())
}

fn grundy_numbers(game: &Heaps, context: &mut Context) -> Result<Vec<u64>> {
    let found = game.with_table(context, |table, _| {
        Ok(game.heaps().iter().map(|&heap| table.get(heap).unwrap_or(0).into()).collect())
    });
    found.map_err(Error::of_game)
}

/// Draws heaps, with their `values` if there are any. A counter stands for the move that leaves
/// only those below it, if `is_legal` says that a heap of the first size may become the second.
fn counters(
    heaps: &[u64],
    values: Option<&[u64]>,
    is_legal: impl Fn(u64, u64) -> bool,
) -> Result<Scene> {
    check_size(heaps.len() as u128, MOST_STACKS, "heaps")?;
    let mut all = Vec::new();
    for (index, &heap) in heaps.iter().enumerate() {
        let value = values.map(|values| values[index].into());
        all.push(Stack { size: heap.into(), label: heap.to_string(), value, step: 0 });
    }
    Ok(stacks(&all, |index, left| {
        let from = heaps[index];
        let to = u64::try_from(left).ok()?;
        is_legal(from, to).then_some(Action::Take { from, left: [0, to] })
    }))
}

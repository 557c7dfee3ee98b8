//! A game graph's explanation.

use crate::games::graph::board::Board;
use crate::games::graph::placed::Placed;
use crate::model::{Result, Working, printable, some};

const MOST_TOKENS_EXPLAINED: usize = 3;
const LONGEST_NAME: usize = 60;

pub(super) fn working<P: Placed>(game: &P, board: &Board) -> Result<Working> {
    let name = |vertex: usize| {
        let name = printable(board.names.get(vertex as u32));
        String::from_iter(name.chars().take(LONGEST_NAME))
    };
    let label = game.labels(board)?;
    let mut working = Working::new(P::METHOD);
    for &token in game.places().iter().take(MOST_TOKENS_EXPLAINED) {
        let successors = Vec::from_iter(board.whole.successors(token));
        let listed = if successors.is_empty() {
            "nothing".into()
        } else {
            some(successors.iter().map(|&to| format!("{} ({})", name(to), label(to))))
        };
        working.steps.push(format!("In normal play, {} leads to {listed}.", name(token)));
    }
    let Some(values) = game.grundy_numbers(board)? else { return Ok(working) };
    let heaps = game.places().iter().map(|&token| (token, values[token].into()));
    Ok(working.with_heaps(heaps, |token| format!("token on {}", name(token))))
}

//! A game graph's explanation.

use crate::games::graph::board::Board;
use crate::games::graph::placed::Placed;
use crate::model::{Action, Detail, Label, Result, Step, Subject, SubjectKind, Working, printable};

const MOST_TOKENS_EXPLAINED: usize = 3;
const LONGEST_NAME: usize = 60;

pub(super) fn working<P: Placed>(game: &P, board: &Board, detail: &Detail) -> Result<Working> {
    let own_name = |vertex: usize| board.names.get(vertex as u32);
    let name =
        |vertex: usize| String::from_iter(printable(own_name(vertex)).chars().take(LONGEST_NAME));
    let subject = |vertex: usize| Subject::new(SubjectKind::Vertex, own_name(vertex));
    let (tail, head) = match detail.played {
        Some(Action::Edge { from, to, .. }) => (Some(&**from), Some(&**to)),
        _ => (None, None),
    };
    let is_moved = |&token: &usize| Some(own_name(token)) == tail;
    let moved = game.places().iter().position(is_moved);

    let label = game.labels(board)?;
    let mut working = Working::new(P::METHOD);
    for (at, &token) in game.places().iter().enumerate() {
        if at >= MOST_TOKENS_EXPLAINED && !detail.is_full && Some(at) != moved {
            continue;
        }
        let mut successors = Vec::from_iter(board.whole.successors(token));
        if Some(at) == moved && successors.len() > detail.most() {
            successors.sort_by_key(|&to| Some(own_name(to)) != head);
        }
        let listed = if successors.is_empty() {
            "nothing".into()
        } else {
            detail.list(successors.iter().map(|&to| format!("{} ({})", name(to), label(to))))
        };
        let step = Step::new(format!("In normal play, {} leads to {listed}.", name(token)));
        let vertices = [token].into_iter().chain(successors.into_iter().take(detail.most()));
        working.steps.push(step.about(vertices.map(subject)));
    }
    let Some(values) = game.grundy_numbers(board)? else { return Ok(working) };
    let heaps = game.places().iter().map(|&token| (token, values[token].into()));
    let label = |token| Label::new(format!("token on {}", name(token)), [subject(token)]);
    Ok(working.with_heaps(heaps, detail, is_moved, label))
}

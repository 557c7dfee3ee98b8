//! The explanation for a game that falls apart, as a board does into regions.

use sprague::game::{Context, Sum};

use crate::games::plain::grundy;
use crate::model::{
    Detail, Label, Part, Piece, Player, Result, Theory, Working, nimber, printable,
};

/// What a move leaves can be far harder than the position, so only a small one has its moves valued.
const MOST_MOVES_VALUED: usize = 24;

/// `pieces` are the independent games that the impartial `whole` is the sum of, each with its name.
/// The move that `detail` asks about is in the piece `moved`.
pub(super) fn working(
    whole: &dyn Part,
    pieces: &[(String, impl Part)],
    moved: Option<usize>,
    detail: &Detail,
    context: &mut Context,
) -> Result<Working> {
    let rule = "A position is worth the least number that no move leaves.";
    let mut working = match lesser_options(whole, detail, context)? {
        Some(options) => Working::new(format!("{rule} Here {options}.")),
        None => Working::new(rule),
    };
    if pieces.len() > 1 {
        working
            .say("Pieces that no move joins play like Nim heaps of their values, and add by xor:");
    } else if !pieces.is_empty() {
        working.say("It is all one piece, which plays like a Nim heap of that value:");
    }
    let mut heaps = Vec::new();
    for (at, (_, piece)) in pieces.iter().enumerate() {
        heaps.push((at, grundy(piece, context)?));
    }
    let label = |at: usize| Label::new(&pieces[at].0, []);
    Ok(working.with_heaps(heaps.into_iter(), detail, |&at| Some(at) == moved, label))
}

/// A move to each value below the position's own, if it has few moves.
fn lesser_options(
    whole: &dyn Part,
    detail: &Detail,
    context: &mut Context,
) -> Result<Option<String>> {
    let moves = Vec::from_iter(whole.moves(context)?.take(MOST_MOVES_VALUED + 1));
    if moves.len() > MOST_MOVES_VALUED {
        return Ok(None);
    }
    let mut values = Vec::new();
    for each in &moves {
        values.push(grundy(&*whole.play(&each.action, Player::Either, context)?, context)?);
    }
    let mut clauses = Vec::new();
    let mut value = 0;
    while let Some(at) = values.iter().position(|&left| left == value) {
        clauses.push(format!("{} leaves {}", printable(&moves[at].notation), nimber(value)));
        value += 1;
    }
    let joint = if clauses.is_empty() { "" } else { ", and " };
    Ok(Some(format!("{}{joint}no move leaves {}", detail.list(clauses.into_iter()), nimber(value))))
}

/// The values of a partisan position's pieces, if there are several.
pub(super) fn valued(named: Vec<(String, impl Part)>, context: &mut Context) -> Result<Vec<Piece>> {
    if named.len() < 2 {
        return Ok(Vec::new());
    }
    let mut pieces = Vec::new();
    for (name, piece) in named {
        let mut sum = Sum::default();
        if let Theory::Partisan { game, .. } = piece.theory() {
            game.join(&mut sum, context).map_err(|error| piece.error(error))?;
        }
        let value = sum.value(context).map_err(|error| piece.error(error))?;
        pieces.push(Piece { label: Label::new(name, []), value });
    }
    Ok(pieces)
}

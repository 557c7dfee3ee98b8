//! Tokens that can reach an arc of one player's.

use std::sync::Arc;

use sprague::game::Tally;
use sprague::graph::{GraphError, PartisanTokens, Step, partisan_outcomes};
use sprague::{Outcome, Side};

use crate::games::adapter::Adapter;
use crate::games::graph::board::Board;
use crate::games::graph::placed::{Labels, Placed};
use crate::model::{Lone, Move, Result, Theory, Verdict};

type Coloured = Adapter<PartisanTokens, Arc<Board>>;

/// One token's outcome takes linear time, however hard its value is.
pub(super) fn theory(own: &Coloured) -> Theory<'_> {
    let shortcut: Option<&dyn Lone> = if own.game.tokens().len() == 1 { Some(own) } else { None };
    Theory::Partisan { game: &own.game, shortcut }
}

fn outcomes(tokens: &PartisanTokens) -> std::result::Result<Vec<Outcome>, GraphError> {
    partisan_outcomes(tokens.graph(Side::Left), tokens.graph(Side::Right))
}

impl Placed for PartisanTokens {
    const METHOD: &'static str = "A vertex is the game whose options are its successors: by blue or \
        green arcs for Left, and by red or green for Right.";

    fn places(&self) -> &[usize] {
        self.tokens()
    }

    fn labels(&self, board: &Board) -> Result<Labels<'_>> {
        let outcomes = outcomes(self).map_err(|error| board.coloured_error(&error))?;
        Ok(Box::new(move |vertex| {
            String::from(match outcomes[vertex] {
                Outcome::Left => "Left wins",
                Outcome::Right => "Right wins",
                Outcome::Next => "mover wins",
                Outcome::Previous => "mover loses",
            })
        }))
    }
}

impl Lone for Coloured {
    fn why_alone(&self) -> String {
        "its value was not found".into()
    }

    fn solve(&self, _: bool, wins: &mut Tally<Move>) -> Result<Verdict> {
        let board = &self.notation;
        let outcomes = outcomes(&self.game).map_err(|error| board.coloured_error(&error))?;
        let from = self.game.tokens()[0];
        for side in Side::BOTH {
            let mut targets = Vec::from_iter(self.game.graph(side).successors(from));
            targets.retain(|&to| !outcomes[to].wins_first(!side));
            targets.sort_unstable();
            targets.dedup();
            let described =
                targets.iter().map(|&to| board.describe_step(Step { from, to }).by(side));
            wins.add_counted(targets.len() as u128, described)?;
        }
        Ok(crate::model::Outcome::from(outcomes[from]).into())
    }
}

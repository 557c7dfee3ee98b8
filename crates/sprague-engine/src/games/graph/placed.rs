//! What the three kinds of position on a graph have in common, and the simplest kind.

use sprague::game::Game;
use sprague::graph::{Step, Tokens};

use crate::games::graph::board::Board;
use crate::model::{Error, Result, nimber};

/// Says in a word or two what a vertex is worth in normal play.
pub(super) type Labels<'a> = Box<dyn Fn(usize) -> String + 'a>;

/// Tokens on a board.
pub(super) trait Placed: Game<Move = Step> {
    /// Whether every position that follows is of the same kind.
    const IS_SETTLED: bool = false;

    /// How a vertex gets its worth, for an explanation.
    const METHOD: &'static str;

    /// The vertex of each token.
    fn places(&self) -> &[usize];

    /// The labels of the vertices that the tokens can reach. They take linear time.
    fn labels(&self, board: &Board) -> Result<Labels<'_>>;

    /// The Grundy number of each vertex that the tokens can reach, if they have any.
    fn grundy_numbers(&self, _: &Board) -> Result<Option<Vec<u32>>> {
        Ok(None)
    }
}

/// Tokens that can reach no cycle and no coloured arc.
impl Placed for Tokens {
    const IS_SETTLED: bool = true;

    const METHOD: &'static str = "A vertex is worth the least number that none of its \
        successors is worth, so a dead end is 0.";

    fn places(&self) -> &[usize] {
        self.tokens()
    }

    fn labels(&self, board: &Board) -> Result<Labels<'_>> {
        let values = self.grundy_numbers(board)?.unwrap_or_default();
        Ok(Box::new(move |vertex| nimber(values[vertex].into())))
    }

    fn grundy_numbers(&self, board: &Board) -> Result<Option<Vec<u32>>> {
        let graph = board.graph(&board.reached(self.tokens()), None)?;
        graph.grundy().map(Some).map_err(Error::cause)
    }
}

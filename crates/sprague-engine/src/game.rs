//! What the engine asks of a game.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use sprague::Budget;
use sprague::hackenbush::coloured::Evaluator;
use sprague::misere::Sum;
use sprague::value::{Arena, Judge, Mixed};

use crate::error::{Result, refuse};
use crate::moves::{Move, Player, Tally};
use crate::read::source::Access;
use crate::report::Report;
use crate::request::{GameOption, Request};
use crate::scene::{Marks, Scene};
use crate::work::Work;
use crate::working::Working;

/// A game, as its help describes it.
#[derive(Debug, Serialize)]
pub struct GameEntry {
    /// The word that starts its positions.
    pub name: &'static str,
    /// Its rules.
    pub rules: &'static str,
    /// What its data is.
    pub data: &'static str,
    /// How a move is written.
    pub notation: &'static str,
    /// The options that it takes.
    pub options: &'static [GameOption],
    /// A small position.
    pub example: &'static str,
    #[serde(skip)]
    pub(crate) read: fn(&Request) -> Result<Arc<dyn Game>>,
}

impl GameEntry {
    /// `text` is what follows the game's name.
    pub(crate) fn request<'a>(&self, text: &'a str, access: Access) -> Result<Request<'a>> {
        Request::new(self.name, self.options, text, access)
    }
}

pub(crate) type Moves<'a> = Box<dyn Iterator<Item = Move> + 'a>;

/// Who makes a move, and what may be spent to check it.
pub(crate) struct Turn<'a> {
    pub(crate) player: Player,
    pub(crate) budget: &'a Budget,
}

impl<'a> Turn<'a> {
    pub(crate) fn anyones(budget: &'a Budget) -> Self {
        Turn { player: Player::Either, budget }
    }

    /// Refuses a move unless one of its `owners` lets this player make it.
    pub(crate) fn check(&self, owners: impl IntoIterator<Item = Player>) -> Result<()> {
        if !owners.into_iter().any(|owner| self.player.may(owner)) {
            refuse!("it is not one of {:?}'s moves", self.player);
        }
        Ok(())
    }
}

/// One position of one game. It displays as its options and data, each after a space, in a form
/// that reads back. Moves that are written alike are given once.
pub(crate) trait Game: fmt::Display + Send + Sync {
    /// How many edges, coins or heaps it has.
    fn items(&self) -> usize;

    /// Every legal move. There may be 10^18, so it is lazy.
    fn moves(&self, budget: &Budget) -> Result<Moves<'_>>;

    /// The position after the move that is written `notation`.
    fn play(&self, notation: &str, turn: &Turn) -> Result<Arc<dyn Game>>;

    fn theory(&self) -> Theory<'_>;

    fn shown(&self) -> &dyn Shown;
}

/// How a position is drawn and explained.
pub(crate) trait Shown {
    fn scene(&self, marks: &Marks, work: &mut Work) -> Result<Scene>;

    /// How it gets its value in normal play. It stays short for any position.
    fn working(&self, work: &mut Work) -> Result<Working>;
}

/// How a position is solved.
#[derive(Clone, Copy)]
pub(crate) enum Theory<'a> {
    Impartial(&'a dyn Impartial),
    Partisan(&'a dyn Partisan),
    Lone(&'a dyn Lone),
}

/// A position that is worth a nimber.
pub(crate) trait Impartial {
    fn grundy(&self, work: &mut Work) -> Result<u128>;

    /// Tallies the moves that leave the Grundy number `target`.
    fn moves_to(&self, target: u128, work: &mut Work, tally: &mut Tally) -> Result<()>;

    /// How many moves it has, unless they are 2^128 or more.
    fn move_count(&self) -> Option<u128>;

    fn add_to(&self, sum: &mut Sum, work: &mut Work) -> Result<()>;

    /// Tallies the moves that win in a misère sum that holds this position.
    fn misere_moves(&self, sum: &mut Sum, work: &mut Work, tally: &mut Tally) -> Result<()>;

    /// Adds what only this game reports to a finished report of normal play.
    fn annotate(&self, _: &mut Report) {}
}

/// A position in which the players' moves differ.
pub(crate) trait Partisan {
    fn value(&self, evaluator: &mut Evaluator) -> Result<Mixed>;

    /// Tallies the moves with which the judge's side wins beside `rest`, and shows the judge every
    /// move that may be best. Returns the judge's leader, if it is now one of these.
    fn moves(
        &self,
        rest: Mixed,
        judge: &mut Judge,
        evaluator: &mut Evaluator,
        tally: &mut Tally,
    ) -> Result<Option<Move>>;

    /// Lets the judge weigh the moves in a Nim heap that `moves` tallied but could not show it.
    /// It is called after every part's `moves`, with this part's `value`, and returns as that does.
    fn heap_move(
        &self,
        _value: Mixed,
        _rest: Mixed,
        _: &mut Judge,
        _: &mut Arena,
    ) -> Result<Option<Move>> {
        Ok(None)
    }

    /// A way to the outcome that is far cheaper than the value, if there is one.
    fn without_value(&self) -> Option<&dyn Lone> {
        None
    }
}

/// A position that has an outcome and no value, and so cannot join a sum.
pub(crate) trait Lone {
    fn why_alone(&self) -> String;

    /// Fills in the outcome, under the report's own ending, and tallies the winning moves.
    fn solve(&self, report: &mut Report, tally: &mut Tally) -> Result<()>;
}

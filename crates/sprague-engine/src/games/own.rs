//! Positions of a game that is not in the catalog.

use std::fmt::{self, Display};

use sprague::game::{Context, Game, Impartial, Partisan};

use crate::games::adapter;
use crate::games::notation::Notation;
use crate::model::{Action, Move, Position, Result, printable, refuse};

impl Position {
    /// A position of your own impartial game. From its rules alone it can be solved, explained,
    /// played against and added to any other position. It and its moves are written as they display,
    /// so no two of its moves may display alike.
    ///
    /// ```
    /// use sprague::game::{Error, Game, Impartial};
    /// use sprague_engine::{Position, Solver};
    ///
    /// /// Take up to half of the counters.
    /// #[derive(Clone, PartialEq, Eq, Hash)]
    /// struct Half(u32);
    ///
    /// impl Game for Half {
    ///     type Move = u32;
    ///
    ///     fn moves(&self) -> impl Iterator<Item = u32> {
    ///         1..=self.0 / 2
    ///     }
    ///
    ///     fn play(&self, taken: &u32) -> Result<Self, Error> {
    ///         Ok(Half(self.0 - taken))
    ///     }
    /// }
    ///
    /// impl Impartial for Half {}
    ///
    /// impl std::fmt::Display for Half {
    ///     fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
    ///         self.0.fmt(f)
    ///     }
    /// }
    ///
    /// let sum = Position::impartial("half", Half(10)) + "nim 2".parse()?;
    /// let report = Solver::default().solve(&sum)?;
    /// assert_eq!(report.grundy, Some(7));
    /// assert_eq!(sum.play(&report.winning_moves[0].notation)?.to_string(), "half 9 + nim 2");
    /// # Ok::<(), sprague_engine::Error>(())
    /// ```
    pub fn impartial<G>(name: &'static str, game: G) -> Self
    where
        G: Impartial<Move: Display> + Display,
    {
        Position::new(name, adapter::impartial(game, AsDisplayed), Vec::new())
    }

    /// As [`Position::impartial`], for a game in which the players' moves differ.
    pub fn partisan<G>(name: &'static str, game: G) -> Self
    where
        G: Partisan<Move: Display> + Display,
    {
        Position::new(name, adapter::partisan(game, AsDisplayed), Vec::new())
    }
}

#[derive(Clone)]
struct AsDisplayed;

impl<G: Game<Move: Display> + Display> Notation<G> for AsDisplayed {
    fn items(&self, _: &G) -> usize {
        1
    }

    fn write(&self, game: &G, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, " {game}")
    }

    fn describe(&self, _: &G, played: &G::Move) -> Move {
        let name = played.to_string();
        let text = format!("play {}", printable(&name));
        Move::new(Action::Named(name), text)
    }

    fn parse(&self, notation: &str) -> Result<Action> {
        Ok(Action::Named(notation.into()))
    }

    /// The rules may trust the moves that they are given, so only one of their own is given.
    fn find(&self, game: &G, action: &Action, context: &mut Context) -> Result<G::Move> {
        const STEPS_TO_DISPLAY: usize = 64;
        let wanted = action.to_string();
        for played in game.moves() {
            context.budget().spend(STEPS_TO_DISPLAY)?;
            if played.to_string().trim() == wanted.trim() {
                return Ok(played);
            }
        }
        refuse!("it is not one of this position's moves")
    }
}

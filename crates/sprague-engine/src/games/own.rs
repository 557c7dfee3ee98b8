//! Positions of a game that is not in the catalog.

use std::fmt::{self, Display};

use sprague::game::{Context, Game, Impartial, Partisan};

use crate::games::adapter;
use crate::games::notation::Notation;
use crate::model::{Action, Error, Move, Position, Result, printable, quote, refuse};

impl Position {
    /// A position of your own impartial game. From its rules alone it can be solved, explained,
    /// played against and added to any other position. It and its moves are written as they display.
    /// Two moves of one player that display alike and lead to different positions cannot be played.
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

/// The budget's steps for displaying one move.
const STEPS_TO_DISPLAY: usize = 64;

/// Once a move is found, no more than this many others are searched for one of the same name.
const MOST_RIVALS: usize = 1 << 16;

/// What a user types is trimmed, so a name has no spaces at its ends.
fn name_of(played: &impl Display) -> String {
    played.to_string().trim().into()
}

#[derive(Clone)]
struct AsDisplayed;

impl<G: Game<Move: Display> + Display> Notation<G> for AsDisplayed {
    fn items(&self, _: &G) -> usize {
        1
    }

    fn write(&self, game: &G, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, " {}", printable(&game.to_string()))
    }

    fn describe(&self, _: &G, played: &G::Move) -> Move {
        let name = name_of(played);
        let text = format!("play {}", printable(&name));
        Move::new(Action::Named(name), text)
    }

    fn parse(&self, notation: &str) -> Result<Action> {
        Ok(Action::Named(notation.into()))
    }

    fn find(&self, game: &G, action: &Action, context: &mut Context) -> Result<G::Move> {
        self.find_allowed(game, action, &|_| true, context)
    }

    /// The rules may trust the moves that they are given, so only one of their own is given.
    fn find_allowed(
        &self,
        game: &G,
        action: &Action,
        is_allowed: &dyn Fn(&G::Move) -> bool,
        context: &mut Context,
    ) -> Result<G::Move> {
        let name = name_of(action);
        let mut moves = game.moves();
        let mut forbidden = None;
        let found = loop {
            let Some(played) = moves.next() else {
                // The adapter says why a move of that name is not allowed.
                return forbidden
                    .ok_or_else(|| Error::input("it is not one of this position's moves"));
            };
            context.budget().spend(STEPS_TO_DISPLAY)?;
            if name_of(&played) != name {
                continue;
            }
            if is_allowed(&played) {
                break played;
            }
            forbidden = Some(played);
        };

        let after = |played| game.play(played).map_err(Error::of_game);
        let rivals =
            moves.take(MOST_RIVALS).filter(|other| is_allowed(other) && name_of(other) == name);
        for rival in &Vec::from_iter(rivals) {
            if after(rival)? != after(&found)? {
                refuse!(
                    "two different moves are written {}; say who moves, or make them display apart",
                    quote(&name)
                );
            }
        }
        Ok(found)
    }
}

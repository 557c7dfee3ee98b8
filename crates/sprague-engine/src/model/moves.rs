//! A move, and who may make it.

use serde::Serialize;
use sprague::Side;
use sprague::hackenbush::coloured::Colour;

use crate::model::action::Action;
use crate::model::error::{Result, refuse};

/// Who may make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Player {
    /// Whoever is to move: the position is impartial.
    Either,
    /// Left, who is blue.
    Left,
    /// Right, who is red.
    Right,
}

impl Player {
    /// Whether this player may make a move that belongs to `owner`.
    pub(crate) fn may(self, owner: Player) -> bool {
        owner == self || owner == Player::Either || self == Player::Either
    }

    /// Refuses a move that belongs to the other player.
    pub(crate) fn check(self, owner: Player) -> Result<()> {
        if !self.may(owner) {
            refuse!("it is not one of {self:?}'s moves");
        }
        Ok(())
    }

    /// Who may make a move, if anyone may.
    pub(crate) fn owner(left_may: bool, right_may: bool) -> Option<Self> {
        match (left_may, right_may) {
            (true, true) => Some(Player::Either),
            (true, false) => Some(Player::Left),
            (false, true) => Some(Player::Right),
            (false, false) => None,
        }
    }
}

impl From<Colour> for Player {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Green => Player::Either,
            Colour::Blue => Player::Left,
            Colour::Red => Player::Right,
        }
    }
}

impl From<Side> for Player {
    fn from(side: Side) -> Self {
        match side {
            Side::Left => Player::Left,
            Side::Right => Player::Right,
        }
    }
}

/// One move of a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Move {
    /// What [`Position::play`](crate::Position::play) takes, such as `7-5`, or `7-5@1` in a sum.
    #[serde(rename = "move")]
    pub notation: String,
    /// Who may make it.
    pub player: Player,
    /// The move in words.
    pub text: String,
    /// The part of the sum that it is in, counted from 0.
    #[serde(skip)]
    pub part: usize,
    /// What it does there. [`Solver::apply`](crate::Solver::apply) takes this and the part.
    #[serde(skip)]
    pub action: Action,
}

impl Move {
    /// A move of either player in a position of one part.
    pub(crate) fn new(action: Action, text: String) -> Self {
        Move { notation: action.to_string(), player: Player::Either, text, part: 0, action }
    }

    pub(crate) fn by(self, player: impl Into<Player>) -> Self {
        Move { player: player.into(), ..self }
    }
}

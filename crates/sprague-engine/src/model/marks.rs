//! What a drawing of one part shows besides the position.

use sprague::hackenbush::coloured::Colour;

use crate::model::action::Action;
use crate::model::moves::Player;

/// Who wins by making a move.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Winner {
    /// Whoever is to move, in an impartial position.
    Mover,
    Left,
    Right,
    /// Either player, in a partisan position.
    Both,
}

impl Winner {
    /// Who wins by an edge of this colour. Parallel arcs are one move, but each has its own player.
    pub(crate) fn along(self, colour: Colour) -> Option<Self> {
        let owner = Winner::from(Player::from(colour));
        match colour {
            Colour::Green => Some(self),
            _ => (self == owner || self == Winner::Both).then_some(owner),
        }
    }

    /// What tells the players' moves apart without colour.
    pub(crate) fn letters(self) -> Option<&'static str> {
        match self {
            Winner::Mover => None,
            Winner::Left => Some("L"),
            Winner::Right => Some("R"),
            Winner::Both => Some("L,R"),
        }
    }

    /// A move in words, after the letters if there are any.
    pub(crate) fn prefixed(self, words: String) -> String {
        match self.letters() {
            Some(letters) => format!("{letters}: {words}"),
            None => words,
        }
    }
}

impl From<Player> for Winner {
    fn from(player: Player) -> Self {
        match player {
            Player::Either => Winner::Mover,
            Player::Left => Winner::Left,
            Player::Right => Winner::Right,
        }
    }
}

/// The size of a thermograph: from its right stop to its left, and up to the foot of its mast.
#[derive(Clone, Copy, Default)]
pub(crate) struct Span {
    pub(crate) values: f64,
    pub(crate) temperature: f64,
}

impl Span {
    pub(crate) fn max(self, other: Span) -> Span {
        Span {
            values: self.values.max(other.values),
            temperature: self.temperature.max(other.temperature),
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Marks {
    /// It is never set in misère play, where the values of normal play would mislead.
    pub(crate) values: bool,
    pub(crate) is_misere: bool,
    /// Whether it is for a problem sheet, and so states no answer that was not asked for.
    pub(crate) is_problem: bool,
    /// The moves to point out, each once.
    pub(crate) winning: Vec<(Action, Winner)>,
    /// What holds every thermograph of the sum, so that they have one scale.
    pub(crate) span: Span,
}

impl Marks {
    pub(crate) fn add_win(&mut self, action: &Action, player: Player) {
        match self.winning.iter_mut().find(|(other, _)| other == action) {
            Some((_, winner)) if *winner != player.into() => *winner = Winner::Both,
            Some(_) => {}
            None => self.winning.push((action.clone(), player.into())),
        }
    }

    pub(crate) fn winner(&self, action: &Action) -> Option<Winner> {
        self.winning.iter().find(|(other, _)| other == action).map(|&(_, winner)| winner)
    }
}

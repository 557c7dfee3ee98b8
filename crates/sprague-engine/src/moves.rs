//! A move as a report shows it, and the tally that counts all the winning ones and lists some.

use serde::Serialize;
use sprague::Side;
use sprague::hackenbush::coloured::Colour;

use crate::error::{Error, Result};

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

/// Which part of a sum, and its game's name; none outside a sum.
pub(crate) type Label = Option<(usize, &'static str)>;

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
}

impl Move {
    pub(crate) fn new(notation: String, text: String) -> Self {
        Move { notation, player: Player::Either, text }
    }

    /// The same move as a move of a sum, if it is in one.
    pub(crate) fn in_part(self, part: Label) -> Self {
        let Some((index, game)) = part else { return self };
        let text = format!("in part {index} ({game}), {}", self.text);
        Move { notation: format!("{}@{index}", self.notation), text, ..self }
    }
}

#[derive(Clone)]
pub(crate) struct Tally {
    pub(crate) listed: Vec<Move>,
    pub(crate) count: u128,
    /// The part of a sum that the next moves are in, and its game.
    pub(crate) part: Label,
    /// Whose the next moves are, where the position is partisan.
    pub(crate) player: Player,
    wanted: usize,
    /// How many more bytes the list may take.
    room: usize,
}

impl Tally {
    pub(crate) fn new(wanted: usize, room: usize) -> Self {
        Tally { listed: Vec::new(), count: 0, part: None, player: Player::Either, wanted, room }
    }

    /// An empty tally that lists `wanted` moves, or as many as this one still does, but at least 1.
    pub(crate) fn beside(&self, wanted: Option<usize>) -> Self {
        Tally::new(wanted.unwrap_or(self.wanted - self.listed.len()).max(1), self.room)
    }

    pub(crate) fn is_wanted(&self) -> bool {
        self.wanted > 0
    }

    /// How many of `count` more moves it will list.
    pub(crate) fn room_for(&self, count: u128) -> Result<usize> {
        let listed = count.min((self.wanted - self.listed.len()) as u128) as usize;
        Some(listed)
            .filter(|&listed| listed <= self.room / (4 * size_of::<Move>()))
            .ok_or_else(too_many)
    }

    /// Counts all of `moves`, and describes only those that are listed.
    pub(crate) fn add<M>(
        &mut self,
        moves: impl IntoIterator<Item = M>,
        describe: impl Fn(M) -> Move,
    ) -> Result<()> {
        let mut moves = moves.into_iter();
        for each in moves.by_ref().take(self.wanted - self.listed.len()) {
            self.list(describe(each))?;
            self.count_more(1)?;
        }
        self.count_more(moves.count() as u128)
    }

    /// Lists what is wanted of `moves`, which are too many to count one by one.
    pub(crate) fn add_counted(
        &mut self,
        count: u128,
        moves: impl Iterator<Item = Move>,
    ) -> Result<()> {
        let wanted = self.room_for(count)?;
        self.count_more(count)?;
        moves.take(wanted).try_for_each(|each| self.list(each))
    }

    fn count_more(&mut self, count: u128) -> Result<()> {
        self.count = self.count.checked_add(count).ok_or_else(|| {
            Error::limit("the count of winning moves passes 2^128 - 1, which is the limit")
        })?;
        Ok(())
    }

    fn list(&mut self, each: Move) -> Result<()> {
        let player = if self.player == Player::Either { each.player } else { self.player };
        let each = Move { player, ..each.in_part(self.part) };
        // Twice the struct, for the list's spare capacity and the allocator's headers.
        let bytes = 2 * size_of::<Move>() + each.notation.capacity() + each.text.capacity();
        self.room = self.room.checked_sub(bytes).ok_or_else(too_many)?;
        self.listed.push(each);
        Ok(())
    }
}

fn too_many() -> Error {
    Error::limit("the list of winning moves passes the memory limit; ask for fewer with --moves")
}

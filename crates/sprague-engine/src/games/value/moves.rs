//! The names of a value's moves. A move is named by the option that it leaves, unless that is long.

use std::fmt;
use std::str::FromStr;

use sprague::value::{Arena, Mixed};
use sprague::{Exhausted, Side};

use crate::model::{Action, Move, Result, nimber, refuse};

/// An option with a longer form than this has a [`ShortName`].
const LONGEST_NAME: usize = 1000;

/// A sentence does not spell out a form that is longer than this.
pub(super) const LONGEST_IN_WORDS: usize = 60;

/// A move that is named by a number.
#[derive(Clone, Copy)]
pub(super) enum ShortName {
    /// `L1` or `R2`: a side's option, counted from 1.
    Option(Side, usize),
    /// `H5`: the new size of the Nim heap that stands beside the form.
    Heap(u128),
}

impl fmt::Display for ShortName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ShortName::Option(Side::Left, number) => write!(f, "L{number}"),
            ShortName::Option(Side::Right, number) => write!(f, "R{number}"),
            ShortName::Heap(size) => write!(f, "H{size}"),
        }
    }
}

impl FromStr for ShortName {
    type Err = ();

    fn from_str(name: &str) -> std::result::Result<Self, ()> {
        let named = match name.split_at_checked(1).ok_or(())? {
            ("L", number) => number.parse().map(|number| ShortName::Option(Side::Left, number)),
            ("R", number) => number.parse().map(|number| ShortName::Option(Side::Right, number)),
            ("H", size) => size.parse().map(ShortName::Heap),
            _ => return Err(()),
        };
        named.map_err(drop)
    }
}

impl ShortName {
    /// An expression for what the move leaves of `value`, which is written as `text`.
    pub(super) fn expression(self, text: &str, value: Mixed) -> Result<String> {
        match self {
            ShortName::Option(_, 0) => refuse!("options are counted from 1"),
            ShortName::Option(side, number) => Ok(format!("{side:?}Option({text},{number})")),
            ShortName::Heap(size) if size < value.star => {
                Ok(format!("{text}+*{}", value.star ^ size))
            }
            ShortName::Heap(_) => refuse!("this value has no heap that is larger than that"),
        }
    }

    fn into_move(self) -> Move {
        let text = match self {
            ShortName::Option(side, number) => format!("move to {side:?}'s option {number}"),
            ShortName::Heap(size) => format!("lower the nimber to {}", nimber(size)),
        };
        Move::new(Action::Named(self.to_string()), text)
    }
}

pub(super) fn move_to(form: String) -> Move {
    let option = if form.len() > LONGEST_IN_WORDS { "this option" } else { &form };
    let text = format!("move to {option}");
    Move::new(Action::Named(form), text)
}

/// The value's form, if it is short enough for a sentence.
pub(super) fn in_words(value: Mixed, arena: &mut Arena) -> std::result::Result<String, Exhausted> {
    Ok(match value.text(arena, LONGEST_IN_WORDS)? {
        Some(form) if form.len() <= LONGEST_IN_WORDS => form,
        _ => "a long form".into(),
    })
}

/// The move to `after`, if its form is short enough to be its name.
pub(super) fn spelled_out(after: Mixed, arena: &mut Arena) -> Result<Option<Move>> {
    Ok(after.text(arena, LONGEST_NAME)?.map(move_to))
}

/// The move from the simplified `value` to its option `after`.
pub(super) fn describe(value: Mixed, after: Mixed, arena: &mut Arena) -> Result<Move> {
    if let Some(played) = spelled_out(after, arena)? {
        return Ok(played);
    }
    if after.game != value.game {
        for side in Side::BOTH {
            let options = value.ordered_options(side, arena)?;
            if let Some(place) = options.iter().position(|&option| option == after) {
                return Ok(ShortName::Option(side, place + 1).into_move());
            }
        }
    }
    Ok(ShortName::Heap(after.star).into_move())
}

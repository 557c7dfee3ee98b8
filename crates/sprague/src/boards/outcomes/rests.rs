//! The canonical forms that lie beside a board, numbered, and each as the player to move sees it.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::Index;

use crate::boards::outcomes::answers::MOST_RESTS;
use crate::boards::outcomes::LONGEST_PLAY;
use crate::budget::Exhausted;
use crate::outcome::Side;
use crate::value::{Arena, Dyadic, Mixed, Value};

/// The most moves in a play of a rest, which bounds the depth of the search.
const TALLEST: u32 = 200;

/// No position on a board equals this nimber or a larger one, so all those give the same outcome.
const REMOTE_STAR: u128 = LONGEST_PLAY as u128 + 1;

/// A value, for Left as the player to move.
pub(in crate::boards) struct Rest {
    /// An integer that it is at least, or one so low that no board makes up for it.
    pub(in crate::boards) floor: i32,
    /// The sign of the number that best play reaches.
    pub(in crate::boards) stop: Ordering,
    pub(super) is_hot: bool,
    /// Whether the player wins, if no board can change that. There are then no `options`.
    pub(super) settled: Option<bool>,
    /// The player's options, as the other player sees them.
    pub(super) options: Vec<u32>,
    /// The number of its negative.
    pub(super) turned: u32,
    height: u32,
}

#[derive(Default)]
pub(super) struct Rests {
    numbers: HashMap<Value, u32>,
    rests: Vec<Rest>,
}

impl Index<u32> for Rests {
    type Output = Rest;

    fn index(&self, number: u32) -> &Rest {
        &self.rests[number as usize]
    }
}

impl Rests {
    /// The number of the sum as `mover` sees it, unless that is too intricate.
    pub(super) fn of_sum(
        &mut self,
        values: &[Mixed],
        mover: Side,
        arena: &mut Arena,
    ) -> Result<Option<u32>, Exhausted> {
        match self.try_sum(values, mover, arena) {
            Err(limit) if !matches!(limit, Exhausted::Time | Exhausted::Stopped) => Ok(None),
            result => result,
        }
    }

    fn try_sum(
        &mut self,
        values: &[Mixed],
        mover: Side,
        arena: &mut Arena,
    ) -> Result<Option<u32>, Exhausted> {
        let mut sum = Value::ZERO;
        for value in values {
            let value = value.expand(arena)?;
            sum = arena.add(sum, value)?;
        }
        if let Some(star) = arena.as_nimber(sum) {
            sum = arena.nimber(star.min(REMOTE_STAR));
        }
        if mover == Side::Right {
            sum = arena.negate(sum)?;
        }
        self.number(sum, TALLEST, arena)
    }

    /// Numbers a value and its negative, if no play of it has more than `room` moves.
    fn number(
        &mut self,
        value: Value,
        room: u32,
        arena: &mut Arena,
    ) -> Result<Option<u32>, Exhausted> {
        if let Some(&known) = self.numbers.get(&value) {
            return Ok((self[known].height <= room).then_some(known));
        }
        let negative = arena.negate(value)?;
        let Some(own) = self.view(value, room, arena)? else { return Ok(None) };
        let Some(other) = self.view(negative, room, arena)? else { return Ok(None) };
        if self.rests.len() + 2 > MOST_RESTS {
            return Ok(None);
        }
        let (number, height) = (self.rests.len() as u32, own.height.max(other.height));
        let turned = number + u32::from(negative != value);
        self.numbers.insert(value, number);
        self.rests.push(Rest { turned, height, ..own });
        if negative != value {
            self.numbers.insert(negative, turned);
            self.rests.push(Rest { turned: number, height, ..other });
        }
        Ok(Some(number))
    }

    /// All of a [`Rest`] but the number of its negative.
    fn view(
        &mut self,
        value: Value,
        room: u32,
        arena: &mut Arena,
    ) -> Result<Option<Rest>, Exhausted> {
        let first = arena.try_stop(value, Side::Left)?.clone();
        let second = arena.try_stop(value, Side::Right)?.clone();
        let stop = first.cmp(&Dyadic::from(0));
        let is_settled = first.to_f64().abs() > f64::from(LONGEST_PLAY + 1);
        let mut rest = Rest {
            floor: floor(value, &second, arena)?,
            stop,
            is_hot: first != second,
            settled: is_settled.then_some(stop.is_gt()),
            options: Vec::new(),
            turned: 0,
            height: 0,
        };
        if is_settled {
            return Ok(Some(rest));
        }
        for option in arena.options(value, Side::Left)? {
            let Some(room) = room.checked_sub(1) else { return Ok(None) };
            let reply = arena.negate(option)?;
            let Some(number) = self.number(reply, room, arena)? else { return Ok(None) };
            rest.height = rest.height.max(self[number].height + 1);
            rest.options.push(number);
        }
        Ok(Some(rest))
    }
}

/// See [`Rest::floor`]. A value is above every number that is below its Right stop.
fn floor(value: Value, right_stop: &Dyadic, arena: &mut Arena) -> Result<i32, Exhausted> {
    const FAR: i32 = 8 * LONGEST_PLAY;
    let near = right_stop.to_f64().floor().clamp((-FAR).into(), FAR.into()) as i32;
    let integer = arena.number(Dyadic::from(i64::from(near)));
    Ok(if arena.is_as_good(Side::Left, value, integer)? { near } else { near - 1 })
}

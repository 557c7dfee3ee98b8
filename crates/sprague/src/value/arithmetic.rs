//! Sums, negatives and ordinal sums.

use crate::budget::Exhausted;
use crate::outcome::Side;
use crate::value::arena::{Arena, Nus, Operation, Value};
use crate::value::dyadic::Dyadic;

/// Leaves room to add or negate counts of ups without overflow.
pub(super) const MOST_UPS: i64 = 1 << 61;

impl Arena {
    /// `change` of each option of `value`, for Left and for Right.
    pub(super) fn map_options(
        &mut self,
        value: Value,
        mut change: impl FnMut(&mut Self, Side, Value) -> Result<Value, Exhausted>,
    ) -> Result<[Vec<Value>; 2], Exhausted> {
        let mut changed = [Vec::new(), Vec::new()];
        for side in Side::BOTH {
            for &option in &*self.some_options(value, side, u64::MAX)? {
                changed[side as usize].push(change(self, side, option)?);
            }
        }
        Ok(changed)
    }

    /// The sum; see [the module](crate::value) for an example. For a large nimber beside a game
    /// that is not a number, up or nimber, use [`Mixed`](crate::value::Mixed).
    pub fn add(&mut self, a: Value, b: Value) -> Result<Value, Exhausted> {
        if a == Value::ZERO || b == Value::ZERO {
            return Ok(Value(a.0 | b.0));
        } else if let (Some(a), Some(b)) = (self.as_nus(a), self.as_nus(b)) {
            let sum =
                Nus { number: &a.number + &b.number, ups: a.ups + b.ups, star: a.star ^ b.star };
            self.budget.spend(16 + sum.number.bytes())?;
            self.check_memory()?;
            return if sum.ups.abs() > MOST_UPS {
                Err(Exhausted::Memory)
            } else {
                Ok(self.nus(sum))
            };
        }
        let order = |value: Value| (self.node(value).is_number, value.0);
        let (a, b) = if order(a) < order(b) { (a, b) } else { (b, a) };
        self.remembered((Operation::Add, a, b), |arena| {
            let [mut left, mut right] =
                arena.map_options(a, |arena, _, option| arena.add(option, b))?;
            if arena.node(b).is_number {
                return arena.intern([left.into(), right.into()]);
            }
            let more = arena.map_options(b, |arena, _, option| arena.add(a, option))?;
            left.extend(&more[0]);
            right.extend(&more[1]);
            arena.game(&left, &right)
        })
    }

    /// The game with the players' parts exchanged.
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// let game = arena.parse("{^|*}").unwrap();
    /// assert_eq!(arena.negate(game).unwrap(), arena.parse("{*|v}").unwrap());
    /// ```
    pub fn negate(&mut self, value: Value) -> Result<Value, Exhausted> {
        if let Some(nus) = self.as_nus(value) {
            return Ok(self.nus(Nus { number: -&nus.number, ups: -nus.ups, star: nus.star }));
        }
        self.remembered((Operation::Negate, value, value), |arena| {
            let [left, right] =
                arena.map_options(value, |arena, _, option| arena.negate(option))?;
            arena.intern([right.into(), left.into()])
        })
    }

    /// The game in which a move in `base` removes `top`. That depends on the base's form, and this
    /// takes its canonical form.
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// let (star, one) = (arena.nimber(1), arena.number(1.into()));
    /// assert_eq!(arena.ordinal_sum(star, one).unwrap(), arena.parse("^*").unwrap());
    /// ```
    pub fn ordinal_sum(&mut self, base: Value, top: Value) -> Result<Value, Exhausted> {
        if base == Value::ZERO || top == Value::ZERO {
            return Ok(Value(base.0 | top.0));
        } else if let Some(sum) =
            self.as_nimber(base).zip(self.as_nimber(top)).and_then(|(a, b)| a.checked_add(b))
        {
            return Ok(self.nimber(sum));
        }
        let is_edge = |&side: &Side| self.as_number(base) == Some(&Dyadic::from(1).seen_by(side));
        if let (Some(side), Some(nus)) =
            (Side::BOTH.into_iter().find(is_edge), self.as_nus(top).cloned())
        {
            // The result has a binary place for each move of the opponent's on top.
            let bytes = nus.number.bytes().saturating_add(nus.number.seen_by(side).debt() / 8);
            self.budget.spend(16usize.saturating_add(bytes))?;
            self.budget.hold(bytes)?;
            self.check_memory()?;
            return if bytes >> 31 > 0 {
                Err(Exhausted::Memory)
            } else {
                Ok(self.nus(Nus { number: nus.number.on_edge(side), ..nus }))
            };
        }
        self.remembered((Operation::OrdinalSum, base, top), |arena| {
            let mut options =
                arena.map_options(top, |arena, _, option| arena.ordinal_sum(base, option))?;
            for side in Side::BOTH {
                options[side as usize].extend(&*arena.some_options(base, side, u64::MAX)?);
            }
            arena.game(&options[0], &options[1])
        })
    }
}

//! A value as it was written, checked and not yet worked out.

use crate::budget::Exhausted;
use crate::value::arena::{Arena, Value};
use crate::value::dyadic::Dyadic;
use crate::value::mixed::Mixed;
use crate::value::store::Nus;

/// One step of a stack machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Push(Nus),
    Add,
    Negate,
    /// How many options Left and Right take from the stack.
    Game(usize, usize),
    /// How many options Left takes; Right's are their negatives.
    Switch(usize),
    Tiny,
    /// `^<n>`, for an n of at least 1.
    UpPower(u32),
    /// `^[n]`, the sum of the first n powers of up.
    UpSum(u32),
}

/// Text in CGSuite's notation, which `str::parse` reads in O(length), or O(digits^1.6).
///
/// ```
/// use sprague::value::{Arena, Expression};
///
/// let expression: Expression = "*5 + *3".parse()?;
/// assert_eq!(expression.as_nimber(), Some(6));
/// assert_eq!(expression.evaluate(&mut Arena::default())?.star, 6);
/// assert!("1/3".parse::<Expression>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression(pub(super) Vec<Step>);

impl Expression {
    /// Its value, if it is written as a sum of nimbers. O(length).
    pub fn as_nimber(&self) -> Option<u128> {
        self.0.iter().try_fold(0, |xor, step| match step {
            Step::Push(Nus { number, ups: 0, star }) if *number == Dyadic::ZERO => Some(xor ^ star),
            Step::Add | Step::Negate => Some(xor),
            _ => None,
        })
    }

    /// Its value, at the cost of its operations.
    pub fn evaluate(&self, arena: &mut Arena) -> Result<Mixed, Exhausted> {
        let mut stack: Vec<Mixed> = Vec::new();
        for step in &self.0 {
            let mut take = |count: usize, arena: &mut Arena| -> Result<Vec<Value>, Exhausted> {
                stack.drain(stack.len() - count..).map(|option| option.expand(arena)).collect()
            };
            let result = match *step {
                Step::Push(ref nus) => Mixed::from(arena.nus(nus.clone())).split(arena),
                Step::Game(left, right) => {
                    let options = take(left + right, arena)?;
                    arena.game(&options[..left], &options[left..])?.into()
                }
                Step::Switch(count) => {
                    let left = take(count, arena)?;
                    let right: Vec<_> = left
                        .iter()
                        .map(|&option| arena.negate(option))
                        .collect::<Result<_, _>>()?;
                    arena.game(&left, &right)?.into()
                }
                Step::Tiny => {
                    let size = take(1, arena)?[0];
                    let threat =
                        arena.negate(size).and_then(|loss| arena.game(&[Value::ZERO], &[loss]))?;
                    arena.game(&[Value::ZERO], &[threat])?.into()
                }
                Step::UpPower(power) => up_power(power, arena)?.into(),
                Step::UpSum(count) => up_sum(count, arena)?.into(),
                Step::Negate => {
                    let top = stack.pop().unwrap_or_default();
                    Mixed { game: arena.negate(top.game)?, ..top }
                }
                Step::Add => {
                    stack.pop().unwrap_or_default().add(stack.pop().unwrap_or_default(), arena)?
                }
            };
            stack.push(result);
        }
        Ok(stack.pop().unwrap_or_default())
    }
}

/// `^[n]` is `{^[n-1] | *}`, from `^[0] = 0`.
fn up_sum(count: u32, arena: &mut Arena) -> Result<Value, Exhausted> {
    let star = arena.nimber(1);
    let mut sum = Value::ZERO;
    for _ in 0..count {
        sum = arena.game(&[sum], &[star])?;
    }
    Ok(sum)
}

/// `^<n>` is `{0 | v[n-1]*}`, where `v[n]*` is `{0 | 0, v[n-1]*}`, from `v[0]* = *`.
fn up_power(power: u32, arena: &mut Arena) -> Result<Value, Exhausted> {
    let mut reply = arena.nimber(1);
    for _ in 1..power {
        reply = arena.game(&[Value::ZERO], &[Value::ZERO, reply])?;
    }
    arena.game(&[Value::ZERO], &[reply])
}

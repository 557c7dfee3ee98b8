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
    /// How many options each side takes from the stack, where Right's are on top.
    Game {
        left: usize,
        right: usize,
    },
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
        let mut sum = 0;
        for step in &self.0 {
            match step {
                Step::Push(Nus { number, ups: 0, star }) if *number == Dyadic::ZERO => sum ^= star,
                Step::Add | Step::Negate => {}
                _ => return None,
            }
        }
        Some(sum)
    }

    /// Its value, at the cost of its operations.
    pub fn evaluate(&self, arena: &mut Arena) -> Result<Mixed, Exhausted> {
        let mut stack = Stack::default();
        for step in &self.0 {
            let result = step.run(&mut stack, arena)?;
            stack.games.push(result);
        }
        Ok(stack.pop())
    }
}

/// The operands. The parser writes no step that takes more than there are.
#[derive(Default)]
struct Stack {
    games: Vec<Mixed>,
}

impl Stack {
    fn pop(&mut self) -> Mixed {
        self.games.pop().unwrap_or_default()
    }

    /// The top `count` games, each as one canonical form.
    fn pop_options(&mut self, count: usize, arena: &mut Arena) -> Result<Vec<Value>, Exhausted> {
        let first = self.games.len() - count;
        self.games.drain(first..).map(|option| option.expand(arena)).collect()
    }
}

impl Step {
    /// Takes its operands from `stack`.
    fn run(&self, stack: &mut Stack, arena: &mut Arena) -> Result<Mixed, Exhausted> {
        Ok(match *self {
            Step::Push(ref nus) => Mixed::from(arena.nus(nus.clone())).split(arena),
            Step::Add => {
                let top = stack.pop();
                top.add(stack.pop(), arena)?
            }
            Step::Negate => {
                let top = stack.pop();
                Mixed { game: arena.negate(top.game)?, ..top }
            }
            Step::Game { left, right } => {
                let options = stack.pop_options(left + right, arena)?;
                arena.game(&options[..left], &options[left..])?.into()
            }
            Step::Switch(count) => switch(&stack.pop_options(count, arena)?, arena)?.into(),
            Step::Tiny => tiny(stack.pop().expand(arena)?, arena)?.into(),
            Step::UpPower(power) => up_power(power, arena)?.into(),
            Step::UpSum(count) => up_sum(count, arena)?.into(),
        })
    }
}

/// `+-(a, b)` is `{a, b | -a, -b}`.
fn switch(left: &[Value], arena: &mut Arena) -> Result<Value, Exhausted> {
    let mut right = Vec::new();
    for &option in left {
        right.push(arena.negate(option)?);
    }
    arena.game(left, &right)
}

/// `Tiny(x)` is `{0 || 0 | -x}`.
fn tiny(size: Value, arena: &mut Arena) -> Result<Value, Exhausted> {
    let loss = arena.negate(size)?;
    let threat = arena.game(&[Value::ZERO], &[loss])?;
    arena.game(&[Value::ZERO], &[threat])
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

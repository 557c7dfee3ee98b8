//! A value as it was written, checked and not yet worked out.

use crate::budget::Exhausted;
use crate::outcome::Side;
use crate::value::arena::{Arena, Value};
use crate::value::dyadic::{Dyadic, STEPS_PER_OPERATION};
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
    /// A side's option, by its place in [`Mixed::ordered_options`].
    Option(Side, usize),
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
        self.run(arena)?.pop(arena)
    }

    /// The values that it adds up at its outer level, which are far cheaper than their sum.
    pub(crate) fn summands(&self, arena: &mut Arena) -> Result<Vec<Mixed>, Exhausted> {
        Ok(self.run(arena)?.summands)
    }

    fn run(&self, arena: &mut Arena) -> Result<Stack, Exhausted> {
        let mut stack = Stack::default();
        for step in &self.0 {
            step.run(&mut stack, arena)?;
        }
        Ok(stack)
    }
}

/// The operands, each a sum that is added up only when some other operation needs it. The parser
/// writes no step that takes more operands than there are.
#[derive(Default)]
struct Stack {
    summands: Vec<Mixed>,
    /// Where each operand's summands start.
    starts: Vec<usize>,
}

impl Stack {
    fn push(&mut self, game: Mixed) {
        self.starts.push(self.summands.len());
        self.summands.push(game);
    }

    fn pop(&mut self, arena: &mut Arena) -> Result<Mixed, Exhausted> {
        let start = self.starts.pop().unwrap_or(0);
        let mut summands = self.summands.drain(start..);
        let first = summands.next().unwrap_or_default();
        summands.try_fold(first, |sum, summand| sum.add(summand, arena))
    }

    /// The top `count` games, each as one canonical form.
    fn pop_options(&mut self, count: usize, arena: &mut Arena) -> Result<Vec<Value>, Exhausted> {
        let mut options = Vec::with_capacity(count);
        for _ in 0..count {
            options.push(self.pop(arena)?.expand(arena)?);
        }
        options.reverse();
        Ok(options)
    }

    fn negate_top(&mut self, arena: &mut Arena) -> Result<(), Exhausted> {
        let start = self.starts.last().copied().unwrap_or(0);
        for summand in &mut self.summands[start..] {
            arena.budget().spend(STEPS_PER_OPERATION)?;
            summand.game = arena.negate(summand.game)?;
        }
        Ok(())
    }
}

impl Step {
    /// Takes its operands from `stack`, and leaves its result there.
    fn run(&self, stack: &mut Stack, arena: &mut Arena) -> Result<(), Exhausted> {
        let result = match *self {
            Step::Add => {
                // The top two operands become one.
                stack.starts.pop();
                return Ok(());
            }
            Step::Negate => return stack.negate_top(arena),
            Step::Push(ref nus) => {
                arena.budget().spend(nus.number.steps())?;
                arena.store.check_memory()?;
                Mixed::from(arena.nus(nus.clone())).split(arena)
            }
            Step::Game { left, right } => {
                let options = stack.pop_options(left + right, arena)?;
                arena.game(&options[..left], &options[left..])?.into()
            }
            Step::Switch(count) => switch(&stack.pop_options(count, arena)?, arena)?.into(),
            Step::Tiny => tiny(stack.pop(arena)?.expand(arena)?, arena)?.into(),
            Step::UpPower(power) => up_power(power, arena)?.into(),
            Step::UpSum(count) => up_sum(count, arena)?.into(),
            Step::Option(side, place) => numbered_option(stack.pop(arena)?, side, place, arena)?,
        };
        stack.push(result);
        Ok(())
    }
}

fn numbered_option(
    game: Mixed,
    side: Side,
    place: usize,
    arena: &mut Arena,
) -> Result<Mixed, Exhausted> {
    let game = game.simplified(arena)?;
    // The options of a number and a nimber may be too many to list.
    if arena.as_number(game.game).is_some() && (place as u128) < game.star {
        return Ok(Mixed { star: place as u128, ..game });
    }
    game.ordered_options(side, arena)?.get(place).copied().ok_or(Exhausted::NoSuchOption)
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

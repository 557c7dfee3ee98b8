//! A value as it was written, checked and not yet worked out.

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::outcome::Side;
use crate::value::arena::{Arena, Value};
use crate::value::dyadic::{Dyadic, STEPS_PER_OPERATION};
use crate::value::mixed::Mixed;
use crate::value::simplification::Braces;
use crate::value::store::Nus;
use crate::value::written::{one_form, total, Summand};

/// One step of a stack machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Push(Nus),
    Add,
    /// Adds the two halves of a word, such as `^[2]*`, which names one form.
    JoinWord,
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
    /// The ordinal sum of so many games, with the base lowest on the stack.
    OrdinalSum(usize),
    Call(Function),
}

/// An operation that is written as a name, with games in brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Function {
    Cool,
    Heat,
    Overheat,
    Norton,
    Reduced,
    Birthday,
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
    pub fn summands(&self, arena: &mut Arena) -> Result<Vec<Mixed>, Exhausted> {
        Ok(self.run(arena)?.summands.into_iter().map(|summand| summand.value).collect())
    }

    /// Each game that it writes in braces, after those inside it, with its options in their order.
    /// [`Braces::simplify`] has an example.
    pub fn braces(&self, arena: &mut Arena) -> Result<Vec<Braces>, Exhausted> {
        let stack = Stack { braces: Some(Vec::new()), ..Stack::default() };
        Ok(self.run_on(stack, arena)?.braces.unwrap_or_default())
    }

    fn run(&self, arena: &mut Arena) -> Result<Stack, Exhausted> {
        self.run_on(Stack::default(), arena)
    }

    fn run_on(&self, mut stack: Stack, arena: &mut Arena) -> Result<Stack, Exhausted> {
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
    summands: Vec<Summand>,
    /// Where each operand's summands start.
    starts: Vec<usize>,
    /// The games in braces so far, if they are wanted.
    braces: Option<Vec<Braces>>,
}

impl Stack {
    fn push(&mut self, game: Summand) {
        self.starts.push(self.summands.len());
        self.summands.push(game);
    }

    fn pop(&mut self, arena: &mut Arena) -> Result<Mixed, Exhausted> {
        total(&self.pop_as_written(), arena)
    }

    fn pop_as_written(&mut self) -> Vec<Summand> {
        let start = self.starts.pop().unwrap_or(0);
        self.summands.drain(start..).collect()
    }

    /// The top game as one canonical form, for a function.
    fn pop_argument(&mut self, arena: &mut Arena) -> Result<Value, Exhausted> {
        let form = one_form(self.pop(arena)?, arena)?;
        Ok(arena.value(form))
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
            summand.negate(arena)?;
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
            Step::JoinWord => {
                if let Some(start) = stack.starts.pop() {
                    stack.summands[start].ends_word = true;
                }
                return Ok(());
            }
            Step::Negate => return stack.negate_top(arena),
            Step::Push(ref nus) => {
                arena.budget().spend(nus.number.steps())?;
                arena.store.check_memory()?;
                Mixed::from(arena.nus(nus.clone())).split(arena).into()
            }
            Step::Game { left, right } => {
                let mut options = stack.pop_options(left + right, arena)?;
                let right = options.split_off(left);
                if let Some(braces) = &mut stack.braces {
                    braces.push(Braces { left: options.clone(), right: right.clone() });
                }
                Summand::braces(BySide { left: options, right }, arena)?
            }
            Step::Switch(count) => switch(stack.pop_options(count, arena)?, arena)?,
            Step::Tiny => Mixed::from(tiny(stack.pop(arena)?.expand(arena)?, arena)?).into(),
            Step::UpPower(power) => Mixed::from(up_power(power, arena)?).into(),
            Step::UpSum(count) => Mixed::from(up_sum(count, arena)?).into(),
            Step::Option(side, place) => {
                numbered_option(stack.pop(arena)?, side, place, arena)?.into()
            }
            Step::OrdinalSum(count) => {
                let mut layers = Vec::from_iter((0..count).map(|_| stack.pop_as_written()));
                layers.reverse();
                Summand::ordinal_sum(layers, arena)?
            }
            Step::Call(function) => function.call(stack, arena)?.into(),
        };
        stack.push(result);
        Ok(())
    }
}

impl Function {
    /// Takes its arguments from `stack`, where the last is on top.
    fn call(self, stack: &mut Stack, arena: &mut Arena) -> Result<Mixed, Exhausted> {
        let result = match self {
            Function::Cool => {
                let by = stack.pop(arena)?;
                return cool(stack.pop(arena)?, by, arena);
            }
            Function::Heat => {
                let by = stack.pop_argument(arena)?;
                let game = stack.pop_argument(arena)?;
                arena.heat(game, by)?
            }
            Function::Overheat => {
                let to = stack.pop_argument(arena)?;
                let from = stack.pop_argument(arena)?;
                let game = stack.pop_argument(arena)?;
                arena.overheat(game, from, to)?
            }
            Function::Norton => {
                let unit = stack.pop_argument(arena)?;
                let game = stack.pop_argument(arena)?;
                arena.norton_product(game, unit)?
            }
            Function::Reduced => {
                // A nimber beside the game is infinitesimal.
                let game = stack.pop(arena)?.game;
                arena.reduced(game)?
            }
            Function::Birthday => {
                let game = stack.pop_argument(arena)?;
                let day = arena.birthday(game)?;
                arena.number(day)
            }
        };
        Ok(Mixed::from(result).split(arena))
    }
}

/// Cooling respects sums, so a nimber beside the game need not be written into it.
fn cool(value: Mixed, by: Mixed, arena: &mut Arena) -> Result<Mixed, Exhausted> {
    let by = by.merged(arena)?;
    if by.star != 0 {
        return Err(Exhausted::BadTemperature);
    }
    let star = arena.nimber(value.star);
    let game = arena.cool(value.game, by.game)?;
    let star = arena.cool(star, by.game)?;
    Mixed::from(game).add(star.into(), arena)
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
fn switch(left: Vec<Value>, arena: &mut Arena) -> Result<Summand, Exhausted> {
    let mut right = Vec::new();
    for &option in &left {
        right.push(arena.negate(option)?);
    }
    Summand::braces(BySide { left, right }, arena)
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
pub(super) fn up_power(power: u32, arena: &mut Arena) -> Result<Value, Exhausted> {
    let mut reply = arena.nimber(1);
    for _ in 1..power {
        reply = arena.game(&[Value::ZERO], &[Value::ZERO, reply])?;
    }
    arena.game(&[Value::ZERO], &[reply])
}

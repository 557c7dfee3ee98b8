//! Subtraction games in which each player has their own takes. For equal takes, see
//! [`octal::Rules::subtraction`](crate::octal::Rules::subtraction).
//!
//! A heap's value follows from those of the last few heaps, as many as the largest take. So once such
//! a window of values comes again, the values repeat for ever, and any heap is within reach. In many
//! games they never do. But the same reasoning holds for outcomes, and those must repeat.

use std::sync::Arc;

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::game::alike::first_of_each;
use crate::game::{Context, Error, Game, Partisan, Terms};
use crate::hash::Map;
use crate::octal::OctalError;
use crate::outcome::{Outcome, Side};
use crate::value::{Mixed, Value};

type Takes = Arc<BySide<Vec<u64>>>;

/// A move, which takes counters from a heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Take {
    /// The heap's size.
    pub from: u64,
    /// The size that is left.
    pub to: u64,
}

/// Some heaps, with the numbers that each player may take. Of equal heaps, only the first is moved in.
///
/// ```
/// use sprague::game::{Context, Partisan};
/// use sprague::subtraction::Subtraction;
/// let game = Subtraction::new(&[1, 3], &[2, 3], &[1_000_000_000_000_000_000])?;
/// assert_eq!(game.outcome(&mut Context::default())?, sprague::Outcome::Left);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Subtraction {
    /// Each side's are in increasing order.
    takes: Takes,
    heaps: Vec<u64>,
}

impl Subtraction {
    /// It takes Left's takes, Right's, and the heaps. No take may be 0.
    pub fn new(left: &[u64], right: &[u64], heaps: &[u64]) -> Result<Self, OctalError> {
        if left.contains(&0) || right.contains(&0) {
            return Err(OctalError::ZeroTake);
        }
        let mut takes = BySide { left: left.to_vec(), right: right.to_vec() };
        for side in Side::BOTH {
            takes[side].sort_unstable();
            takes[side].dedup();
        }
        Ok(Subtraction { takes: Arc::new(takes), heaps: heaps.to_vec() })
    }

    /// The numbers that `side` may take, in increasing order.
    pub fn takes(&self, side: Side) -> &[u64] {
        &self.takes[side]
    }

    /// The heaps' sizes.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// What `rule` makes of a heap, from what it made of the heaps that each side can move to.
    fn term<T: Copy + Eq + Send + 'static>(
        &self,
        heap: u64,
        context: &mut Context,
        rule: impl Fn(BySide<Vec<T>>, &mut Context) -> Result<T, Exhausted>,
    ) -> Result<T, Error> {
        context.with_memo(|runs: &mut Map<Takes, Run<T>>, context| {
            let run = runs.entry(self.takes.clone()).or_insert_with(|| Run::new(&self.takes));
            // No period shows before a whole window is known, which may be too much to hold.
            let fewest = heap.min(run.window as u64) as usize;
            context.budget().hold(fewest.saturating_mul(size_of::<T>()))?;
            loop {
                if let Some(known) = run.get(heap) {
                    return Ok(known);
                }
                let next = run.terms.len() as u64;
                let options = BySide::from_fn(|side| {
                    let takes = self.takes[side].iter().take_while(|&&take| take <= next);
                    Vec::from_iter(takes.map(|take| run.terms[(next - take) as usize]))
                });
                context
                    .budget()
                    .spend(STEPS_PER_OPTION * (1 + options.left.len() + options.right.len()))?;
                context.budget().hold(3 * size_of_val(&run.terms[..]))?;
                let compared = run.push(rule(options, context)?);
                context.budget().spend(compared)?;
            }
        })
    }
}

const STEPS_PER_OPTION: usize = 16;

/// The values or the outcomes of the heaps from 0 up. It looks for a period by Brent's method: the
/// latest window is compared with the one that ends at the last power of two.
struct Run<T> {
    terms: Vec<T>,
    window: usize,
    period: Option<usize>,
}

impl<T: Copy + Eq> Run<T> {
    fn new(takes: &Takes) -> Self {
        let largest = takes.left.last().max(takes.right.last()).copied().unwrap_or(0);
        Run { terms: Vec::new(), window: largest.try_into().unwrap_or(usize::MAX), period: None }
    }

    fn get(&self, heap: u64) -> Option<T> {
        let length = self.terms.len() as u64;
        if heap < length {
            return Some(self.terms[heap as usize]);
        }
        let period = self.period? as u64;
        Some(self.terms[(length - period + (heap - length) % period) as usize])
    }

    /// Returns how many terms it compared.
    fn push(&mut self, term: T) -> usize {
        self.terms.push(term);
        let length = self.terms.len();
        let mark = length.next_power_of_two() / 2;
        if mark == 0 || mark < self.window {
            return 0;
        }
        let is_same = |&back: &usize| self.terms[mark - back] == self.terms[length - back];
        let matched = (1..=self.window).take_while(is_same).count();
        if matched == self.window {
            self.period = Some(length - mark);
        }
        matched
    }
}

impl Game for Subtraction {
    type Move = Take;

    fn moves(&self) -> impl Iterator<Item = Take> {
        first_of_each(self.heaps.iter().copied(), |&heap| heap).flat_map(|from| {
            let takes =
                first_of_each(self.takes.left.iter().chain(&self.takes.right), |&&take| take);
            takes.filter_map(move |&take| Some(Take { from, to: from.checked_sub(take)? }))
        })
    }

    fn play(&self, played: &Take) -> Result<Self, Error> {
        let Take { from, to } = *played;
        let Some(at) = self.heaps.iter().position(|&heap| heap == from) else {
            return Err(Error::rules(OctalError::NoSuchHeap(from)));
        };
        if !Side::BOTH.into_iter().any(|side| self.allows(side, played)) {
            return Err(Error::rules(format!("the rules do not let a heap of {from} become {to}")));
        }
        let mut after = self.clone();
        after.heaps[at] = to;
        Ok(after)
    }

    fn parts(&self) -> Vec<Self> {
        let part = |&heap: &u64| Subtraction { takes: self.takes.clone(), heaps: vec![heap] };
        self.heaps.iter().map(part).collect()
    }

    fn owned_bytes(&self) -> usize {
        size_of_val(&self.heaps[..])
    }
}

impl Partisan for Subtraction {
    fn allows(&self, side: Side, &Take { from, to }: &Take) -> bool {
        from.checked_sub(to).is_some_and(|take| self.takes[side].binary_search(&take).is_ok())
    }

    fn value(&self, context: &mut Context) -> Result<Mixed, Error> {
        let mut sum = Value::ZERO;
        for &heap in &self.heaps {
            let value = self.term(heap, context, |options, context| {
                context.arena().game(&options.left, &options.right)
            })?;
            sum = context.arena().add(sum, value)?;
        }
        Ok(sum.into())
    }

    /// Even a heap with two moves may have a value that is out of reach.
    fn terms(&self, _: &mut Context) -> Result<Terms, Error> {
        let mut terms = Terms::default();
        for part in self.parts() {
            terms.add_position(part);
        }
        Ok(terms)
    }

    fn wins_second(
        side: Side,
        parts: &[&Self],
        values: &[Mixed],
        context: &mut Context,
    ) -> Result<Option<bool>, Error> {
        let ([game], []) = (parts, values) else { return Ok(None) };
        let [heap] = game.heaps[..] else { return Ok(None) };
        let outcome = game.term(heap, context, |options: BySide<Vec<Outcome>>, _| {
            let wins = |side: Side| options[side].iter().any(|after| !after.wins_first(!side));
            Ok(Outcome::new(wins(Side::Left), wins(Side::Right)))
        })?;
        Ok(Some(!outcome.wins_first(!side)))
    }
}

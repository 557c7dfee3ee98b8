//! The pruned search, on an explicit stack.
//!
//! # The idea
//!
//! A position's value is the least that none of its options has, so the plain recurrence solves every
//! option. This search asks "is the value n?" instead, and one option of value n refutes that. To
//! look for such an option is to ask the same kind of question about each, so most positions are
//! never solved exactly.
//!
//! # The source
//!
//! Of an option that falls into parts, all but the last are solved exactly, and the question passes
//! to the last (Lemoine and Viennot, "Nimbers are inevitable"). Refuted values are remembered, and
//! options already in the memo are used before any is searched (Beling and Rogalski, "On pruning
//! search trees of impartial games").
//!
//! # The words
//!
//! - The **goal** is the n of the question. A question with no goal wants the exact value.
//! - A value is **ruled out** once an option is found to have it. The **least** is the smallest value
//!   that is not ruled out.
//! - A value is **absent** if no option has it. The position's value is the first that is absent.
//!
//! # The steps
//!
//! 1. **Open** the position: list its options, and rule out the value of each that the memo knows.
//!    The other options are *pending*.
//! 2. **Seek the goal** among the pending options. If one has it, the answer is no.
//! 3. Otherwise **seek the least**, again and again. When that is absent, it is the exact value.
//! 4. **Close** the position, and put what was learnt in the memo.
//!
//! Steps 2 and 3 are [`Search::advance`], which stops whenever it needs an answer about a part. That
//! part is then opened on top of the stack.

use std::fmt;
use std::hash::Hash;
use std::ops::Range;

use crate::budget::Budget;
use crate::hash::{peak_bytes, Map};
use crate::pruned::knowledge::{Knowledge, State, WINDOW};
use crate::pruned::options::{Options, RulesError};

/// A position that keeps being asked about is solved exactly, so pruning never costs more than
/// this many times the plain recurrence's listings.
const MOST_VISITS: u8 = 6;

/// The budget's steps for one look at the memo.
pub(crate) const LOOKUP_COST: usize = 16;

/// A frame's `sought` before it has sought anything.
const NOTHING_SOUGHT: u32 = u32::MAX;

/// Whether the position's value is `goal`, or without one, what its value is.
pub(super) struct Question<P> {
    pub(super) position: P,
    pub(super) goal: Option<u32>,
}

/// An option that is not yet known. `xor` is the sum of its solved parts, and the others are a range
/// of `Search::parts`.
#[derive(Clone)]
struct Pending {
    parts: Range<usize>,
    xor: u32,
}

/// An open position.
struct Frame<P> {
    position: P,
    known: Knowledge,
    /// The value in question; none if the exact value is wanted.
    goal: Option<u32>,
    /// The value that an option is being sought for, and the next option to try.
    sought: u32,
    next: usize,
    /// Whether no option has the goal's value.
    is_goal_absent: bool,
    /// Where its own entries start in `Search::options` and `Search::parts`.
    first_option: usize,
    first_part: usize,
    /// What `Search::owned_in_parts` was before it.
    owned_below: usize,
}

/// All that has been found out about one impartial game, whose rules may fail. Each question takes
/// the rules, which must be the same every time. A [`Solver`](crate::rules::Solver) is simpler where
/// they cannot fail.
///
/// ```
/// use sprague::rules::{Options, Search};
/// use sprague::{game::Error, Budget};
///
/// struct Halve;
///
/// impl Options<u32> for Halve {
///     type Error = Error;
///     type Parts = [u32; 1];
///
///     fn of(&mut self, &heap: &u32) -> impl Iterator<Item = Result<[u32; 1], Error>> {
///         let half = if heap == 13 { Err(Error::rules("unlucky")) } else { Ok([heap / 2]) };
///         std::iter::once(half).take(heap as usize)
///     }
/// }
///
/// let mut search = Search::default();
/// assert_eq!(search.grundy(&mut Halve, &4, &mut Budget::default())?, 1);
/// assert!(search.grundy(&mut Halve, &26, &mut Budget::default()).is_err());
/// # Ok::<(), Error>(())
/// ```
pub struct Search<P> {
    pub(crate) memo: Map<P, Knowledge>,
    stack: Vec<Frame<P>>,
    options: Vec<Pending>,
    parts: Vec<P>,
    /// The bytes that the positions in `memo` own, and those in `parts`.
    owned_in_memo: usize,
    owned_in_parts: usize,
}

impl<P> Default for Search<P> {
    fn default() -> Self {
        Search {
            memo: Map::default(),
            stack: Vec::new(),
            options: Vec::new(),
            parts: Vec::new(),
            owned_in_memo: 0,
            owned_in_parts: 0,
        }
    }
}

impl<P> fmt::Debug for Search<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("positions", &self.memo.len()).finish_non_exhaustive()
    }
}

impl<P: Clone + Eq + Hash> Search<P> {
    pub(crate) fn known(&self, position: &P) -> Knowledge {
        self.memo.get(position).copied().unwrap_or_default()
    }

    /// Searches until the question is answered.
    pub(super) fn settle<R: Options<P>>(
        &mut self,
        rules: &mut R,
        question: Question<P>,
        budget: &mut Budget,
    ) -> Result<Knowledge, R::Error> {
        self.close_all();
        let position = question.position.clone();
        let known = self.known(&position);
        if known.exact().is_none() && !known.answers(question.goal) {
            self.open(rules, question, budget)?;
        }
        while !self.stack.is_empty() {
            match self.advance(budget)? {
                Some(question) => self.open(rules, question, budget)?,
                None => self.close(),
            }
        }
        Ok(self.known(&position))
    }

    /// Starts on a position, by listing its options.
    fn open<R: Options<P>>(
        &mut self,
        rules: &mut R,
        Question { position, goal }: Question<P>,
        budget: &mut Budget,
    ) -> Result<(), R::Error> {
        self.check_memory(budget)?;
        let entry = self.memo.entry(position.clone()).or_default();
        if entry.visits == 0 {
            self.owned_in_memo += R::owned_bytes(&position);
        }
        entry.visits = entry.visits.saturating_add(1);
        let mut known = *entry;
        entry.state = State::Open;
        // The exact value is found instead if a refutation could not be recorded, or if the position
        // has often been asked about.
        let goal = match goal {
            Some(goal) if goal - known.least < WINDOW && known.visits < MOST_VISITS => Some(goal),
            _ => None,
        };
        let top = self.stack.len();
        self.stack.push(Frame {
            position: position.clone(),
            known,
            goal,
            sought: NOTHING_SOUGHT,
            next: self.options.len(),
            is_goal_absent: false,
            first_option: self.options.len(),
            first_part: self.parts.len(),
            owned_below: self.owned_in_parts,
        });
        self.owned_in_parts += R::owned_bytes(&position);
        // The options' values that are too far above the least to be ruled out yet.
        let mut far = Vec::new();
        for option in rules.of(&position) {
            let pending = self.take_parts(option?, budget)?;
            if !pending.parts.is_empty() {
                let owned: usize =
                    self.parts[pending.parts.clone()].iter().map(R::owned_bytes).sum();
                if owned > 0 {
                    self.owned_in_parts += owned;
                    self.check_memory(budget)?;
                }
                self.options.push(pending);
            } else if !known.rule_out(pending.xor) {
                far.push(pending.xor);
                budget.hold(2 * size_of_val(&far[..])).map_err(RulesError::from)?;
            } else if known.answers(goal) {
                break;
            }
        }
        // In this order, each may bring the next within reach. The rest wait as options with no parts.
        far.sort_unstable();
        for xor in far {
            if !known.rule_out(xor) {
                self.options.push(Pending { parts: 0..0, xor });
            }
        }
        self.stack[top].known = known;
        Ok(())
    }

    /// Adds up an option's known parts, and keeps the others.
    #[inline]
    fn take_parts(
        &mut self,
        option: impl IntoIterator<Item = P>,
        budget: &mut Budget,
    ) -> Result<Pending, RulesError<P>> {
        let start = self.parts.len();
        let mut xor = 0;
        for part in option {
            budget.spend(LOOKUP_COST)?;
            match self.known(&part) {
                Knowledge { state: State::Open, .. } => return Err(self.cycle(&part)),
                Knowledge { state: State::Exact, least, .. } => xor ^= least,
                _ => self.parts.push(part),
            }
            if self.parts.len() == self.parts.capacity() {
                self.check_memory(budget)?;
            }
        }
        budget.spend(1)?;
        Ok(Pending { parts: start..self.parts.len(), xor })
    }

    /// Works on the top position until it is settled, or another must be asked about.
    fn advance(&mut self, budget: &mut Budget) -> Result<Option<Question<P>>, RulesError<P>> {
        let Some(frame) = self.stack.last_mut() else { return Ok(None) };
        loop {
            budget.spend(LOOKUP_COST)?;
            if frame.known.answers(frame.goal) {
                return Ok(None);
            }
            let sought = match frame.goal {
                Some(goal) if !frame.is_goal_absent => goal,
                _ => frame.known.least,
            };
            if sought != frame.sought {
                // Each new value is sought from the first option, but the goal is not sought twice.
                frame.sought = sought;
                let is_known_absent = frame.is_goal_absent && frame.goal == Some(sought);
                frame.next = if is_known_absent { self.options.len() } else { frame.first_option };
            }
            let Some(option) = self.options.get_mut(frame.next) else {
                // The value is absent.
                if sought == frame.known.least {
                    frame.known.state = State::Exact;
                    return Ok(None);
                }
                frame.is_goal_absent = true;
                continue;
            };
            let Some(part) = self.parts[option.parts.clone()].first() else {
                // All the option's parts are solved.
                frame.known.rule_out(option.xor);
                frame.next += 1;
                continue;
            };
            let known = self.memo.get(part).copied().unwrap_or_default();
            // Only the last part can be asked whether it makes up the sought value.
            let goal = if option.parts.len() == 1 { Some(sought ^ option.xor) } else { None };
            if let Some(value) = known.exact() {
                option.xor ^= value;
                option.parts.start += 1;
            } else if known.answers(goal) {
                frame.next += 1;
            } else {
                return Ok(Some(Question { position: part.clone(), goal }));
            }
        }
    }

    fn close(&mut self) {
        let Some(frame) = self.stack.pop() else { return };
        self.options.truncate(frame.first_option);
        self.parts.truncate(frame.first_part);
        self.owned_in_parts = frame.owned_below;
        if let Some(known) = self.memo.get_mut(&frame.position) {
            *known = frame.known;
        }
    }

    /// An earlier search may have been cut short, even by a panic in the rules.
    pub(crate) fn close_all(&mut self) {
        while !self.stack.is_empty() {
            self.close();
        }
    }

    /// Remembers what was found by other means.
    pub(crate) fn record<R: Options<P>>(&mut self, position: &P, known: Knowledge) {
        if self.memo.insert(position.clone(), known).is_none() {
            self.owned_in_memo += R::owned_bytes(position);
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        let lists = size_of_val(&self.stack[..])
            + 2 * size_of_val(&self.parts[..])
            + size_of_val(&self.options[..]);
        peak_bytes(&self.memo) + lists + self.owned_in_memo + self.owned_in_parts
    }

    fn check_memory(&self, budget: &Budget) -> Result<(), RulesError<P>> {
        Ok(budget.hold(self.bytes())?)
    }

    fn cycle(&self, again: &P) -> RulesError<P> {
        let path = self.stack.iter().map(|frame| &frame.position);
        RulesError::Cycle(path.skip_while(|&position| position != again).cloned().collect())
    }
}

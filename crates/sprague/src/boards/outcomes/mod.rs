//! Who wins a partisan board game, by a search of positions that are packed into machine words.
//!
//! A position is always seen by the player to move, so one table serves both players. Beside the
//! board lies the *rest*: the sum of the other terms, as a canonical form.

mod answers;
mod rests;

use std::marker::PhantomData;

use crate::boards::outcomes::answers::{Answers, Question};
pub(super) use crate::boards::outcomes::rests::Rest;
use crate::boards::outcomes::rests::Rests;
use crate::budget::{Budget, Exhausted};
use crate::game::{Context, Error};
use crate::outcome::Side;
use crate::value::Mixed;

/// No play on a packed board has more moves than this.
const LONGEST_PLAY: i32 = 64;

/// A game's rules, for one way of packing a board.
pub(super) trait Packed {
    /// A board as the player to move sees it.
    type State: Copy;

    /// The same board as the other player sees it.
    fn turned(&self, state: Self::State) -> Self::State;

    /// A board's bits in one form for all its reflections, and the length of a row of them.
    fn key(&self, state: Self::State) -> (u128, u32);

    /// Whether the player to move wins, if that is plain without a search.
    fn verdict(&self, state: Self::State, own: &Rest, other: &Rest) -> Option<bool>;

    /// Shows `visit` what each move leaves for the other player, with a rank that is low for a
    /// promising move. `other` is the rest as that player sees it. It may stop and return true at a
    /// move that plainly wins, and leave out those that plainly lose.
    fn options(
        &self,
        state: Self::State,
        own: &Rest,
        other: &Rest,
        visit: impl FnMut(i32, Self::State),
    ) -> bool;
}

/// What is kept between the questions about one game.
struct Memo<P> {
    answers: Answers,
    rests: Rests,
    game: PhantomData<fn(P)>,
}

impl<P> Default for Memo<P> {
    fn default() -> Self {
        Memo { answers: Answers::default(), rests: Rests::default(), game: PhantomData }
    }
}

/// Whether `mover` wins the sum of `state` and `values` by moving first. There is no answer if the
/// values are too intricate to play out.
pub(super) fn wins_first<P: Packed + 'static>(
    rules: &P,
    state: P::State,
    mover: Side,
    values: &[Mixed],
    context: &mut Context,
) -> Result<Option<bool>, Error> {
    context.with_memo(|memo: &mut Memo<P>, context| {
        let Some(rest) = memo.rests.of_sum(values, mover, context.arena())? else {
            return Ok(None);
        };
        let mut search = Search {
            rules,
            rests: &memo.rests,
            answers: &mut memo.answers,
            budget: context.budget(),
            options: Vec::new(),
            nodes: 0,
        };
        Ok(Some(search.judge(state, rest)?))
    })
}

#[derive(Clone, Copy)]
struct Candidate<S> {
    rank: i32,
    state: S,
    question: Question,
}

struct Search<'a, P: Packed> {
    rules: &'a P,
    rests: &'a Rests,
    answers: &'a mut Answers,
    budget: &'a mut Budget,
    /// The options of each position on the current line of play, one list after another.
    options: Vec<Candidate<P::State>>,
    nodes: u64,
}

impl<P: Packed> Search<'_, P> {
    fn question(&self, state: P::State, rest: u32) -> Question {
        let (board, stride) = self.rules.key(state);
        Question::new(board, stride, rest)
    }

    fn judge(&mut self, state: P::State, rest: u32) -> Result<bool, Exhausted> {
        let own = &self.rests[rest];
        let plain = own.settled.or_else(|| self.rules.verdict(state, own, &self.rests[own.turned]));
        match plain {
            Some(wins) => Ok(wins),
            None => self.wins(state, self.question(state, rest)),
        }
    }

    /// The recursion is no deeper than a play on the board and one in the rest, which are both short.
    fn wins(&mut self, state: P::State, question: Question) -> Result<bool, Exhausted> {
        if let Some(wins) = self.answers.get(question) {
            return Ok(wins);
        }
        let (first, nodes_before) = (self.options.len(), self.nodes);
        self.nodes += 1;
        let rest = question.rest();
        // A hot rest is likely to be urgent, and a move in a number never is.
        let is_urgent = self.rests[rest].is_hot;
        let wins = (is_urgent && self.wins_in_rest(state, rest)?)
            || self.wins_on_board(state, rest)?
            || (!is_urgent && self.wins_in_rest(state, rest)?);
        self.options.truncate(first);
        self.answers.insert(question, wins, self.nodes - nodes_before, self.budget);
        Ok(wins)
    }

    fn wins_in_rest(&mut self, state: P::State, rest: u32) -> Result<bool, Exhausted> {
        for &after in &self.rests[rest].options {
            self.budget.spend(1)?;
            if !self.judge(self.rules.turned(state), after)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn wins_on_board(&mut self, state: P::State, rest: u32) -> Result<bool, Exhausted> {
        let Search { rules, rests, .. } = *self;
        let (own, turned) = (&rests[rest], rests[rest].turned);
        let first = self.options.len();
        let wins_plainly = rules.options(state, own, &rests[turned], |rank, state| {
            self.options.push(Candidate { rank, state, question: Question::default() });
        });
        let end = self.options.len();
        self.budget.spend(1 + end - first)?;
        if wins_plainly {
            return Ok(true);
        }
        for at in first..end {
            self.options[at].question = self.question(self.options[at].state, turned);
        }
        // A move that is already known to win saves the search of all that rank before it.
        if self.options[first..].iter().any(|each| self.answers.get(each.question) == Some(false)) {
            return Ok(true);
        }
        self.options[first..].sort_unstable_by_key(|option| option.rank);
        for at in first..end {
            let Candidate { state, question, .. } = self.options[at];
            let reply_wins = match rests[turned].settled {
                Some(wins) => wins,
                None => self.wins(state, question)?,
            };
            if !reply_wins {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

//! Shares the work on one question between the search and the canonical forms.
//!
//! A thousand copies of one infinitesimal are hard to search and have a small canonical form. With a
//! dozen hot games it is the other way round, and there is no telling beforehand. So the ways take
//! turns, each twice as long as the last. Each keeps what it has proved, and the whole costs a small
//! multiple of the quickest. Turns are counted in the budget's steps. The clock only ends the work on
//! a form that would come too late (`pace.rs`).

use crate::budget::{Budget, Exhausted};
use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::search::combination::Combination;
use crate::game::search::whole::Whole;
use crate::outcome::Side;

/// In steps, which makes it a few milliseconds.
const FIRST_TURN: usize = 1 << 19;

/// The way that seems the quicker gets this many times the steps of another.
const FAVOUR: usize = 4;

impl Whole {
    /// Whether `side` wins as the second player once `change` is added, without the parts that are
    /// near numbers.
    pub(super) fn terms_win_second(
        &mut self,
        side: Side,
        change: &Combination,
        context: &mut Context,
    ) -> Result<bool, Error> {
        if let Some(answer) = self.totals_after(change).decide(side) {
            return Ok(answer);
        }
        if !self.sum.has_terms() && !change.has_terms() {
            return self.search.wins_second(side, &self.sum.plus(change)?, context);
        }
        let mut steps = FIRST_TURN;
        loop {
            if let Some(answer) = self.round(side, change, steps, context)? {
                return Ok(answer);
            }
            steps = steps.saturating_mul(2);
        }
    }

    fn round(
        &mut self,
        side: Side,
        change: &Combination,
        steps: usize,
        context: &mut Context,
    ) -> Result<Option<bool>, Error> {
        // A game may have a theorem that makes its positions' values cheap.
        if self.totals.has_position {
            self.work_on_values(steps / FAVOUR, context, Whole::value_positions)?;
        }
        // With no term in the change, a known value leaves just one form to compare.
        let favourite =
            self.value_was_quicker || (self.terms_value.is_some() && !change.has_terms());
        for (uses_value, steps) in [(favourite, steps), (!favourite, steps / FAVOUR)] {
            if uses_value && self.terms_value.is_none() {
                self.work_on_values(steps, context, Whole::value_terms)?;
            }
            if uses_value && self.terms_value.is_none() {
                continue;
            }
            let answer = turn(steps, context, |context| {
                let sum = self.sum_after(change, uses_value, context)?;
                self.search.wins_second(side, &sum, context)
            })?;
            if answer.is_some() {
                if uses_value != favourite {
                    self.value_was_quicker = uses_value;
                }
                return Ok(answer);
            }
        }
        Ok(None)
    }

    /// The sum after `change`, with its terms apart or as one canonical form.
    fn sum_after(
        &mut self,
        change: &Combination,
        uses_value: bool,
        context: &mut Context,
    ) -> Result<Combination, Error> {
        let sum = match self.terms_value {
            Some(value) if uses_value => {
                self.search.table.of_value(value, context.arena())?.plus(change)?
            }
            _ => self.sum.plus(change)?,
        };
        // The change may have been made while there were positions.
        if self.search.table.wants_values {
            return self.without_positions(&sum, context);
        }
        Ok(sum)
    }

    /// Gives `work` a turn with half of the memory, so that it cannot starve the search.
    fn work_on_values<T>(
        &mut self,
        steps: usize,
        context: &mut Context,
        work: fn(&mut Whole, &mut Context) -> Result<T, Error>,
    ) -> Result<(), Error> {
        if self.value_is_too_large {
            return Ok(());
        }
        let halved = |budget: Budget| {
            let limit = budget.memory_limit();
            budget.memory(limit / 2)
        };
        let result = with_budget(halved, context, |context| {
            turn(steps, context, |context| work(self, context))
        });
        match result {
            Ok(_) => Ok(()),
            Err(error) => match error.exhausted() {
                None | Some(Exhausted::Time | Exhausted::Stopped) => Err(error),
                Some(_) => {
                    self.value_is_too_large = true;
                    Ok(())
                }
            },
        }
    }
}

/// Runs `task` for about `steps`. It gives none if those ran out, and the time limit did not.
fn turn<T>(
    steps: usize,
    context: &mut Context,
    task: impl FnOnce(&mut Context) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    match with_budget(|budget| budget.steps(steps), context, task) {
        Err(error) if error.exhausted() == Some(Exhausted::Time) => {
            // So many steps always read the clock.
            context.budget().spend(usize::MAX)?;
            context.arena().budget().spend(usize::MAX)?;
            Ok(None)
        }
        result => result.map(Some),
    }
}

/// Runs `task` with a change to the context's budget, and to its arena's.
fn with_budget<T>(
    change: impl Fn(Budget) -> Budget,
    context: &mut Context,
    task: impl FnOnce(&mut Context) -> T,
) -> T {
    let lend = |budget: &mut Budget| {
        budget.start();
        let changed = change(budget.clone());
        std::mem::replace(budget, changed)
    };
    let of_arena = lend(context.arena().budget());
    let own = lend(context.budget());
    let result = task(context);
    *context.budget() = own;
    *context.arena().budget() = of_arena;
    result
}

//! The questions that the pruned search answers.

use std::hash::Hash;

use crate::budget::Budget;
use crate::pruned::options::{Options, RulesError};
use crate::pruned::search::{Question, Search, LOOKUP_COST};

impl<P: Clone + Eq + Hash> Search<P> {
    /// The Grundy number.
    pub fn grundy<R: Options<P>>(
        &mut self,
        rules: &mut R,
        position: &P,
        budget: &mut Budget,
    ) -> Result<u64, R::Error> {
        let question = Question { position: position.clone(), goal: None };
        Ok(self.settle(rules, question, budget)?.least.into())
    }

    /// Whether the player to move wins, by a search that is often far shorter than `grundy`'s.
    pub fn first_player_wins<R: Options<P>>(
        &mut self,
        rules: &mut R,
        position: &P,
        budget: &mut Budget,
    ) -> Result<bool, R::Error> {
        Ok(!self.has_value(rules, position, 0, budget)?)
    }

    /// The parts that a move to the value `target` leaves, if there is one.
    pub fn move_to<R: Options<P>>(
        &mut self,
        rules: &mut R,
        position: &P,
        target: u64,
        budget: &mut Budget,
    ) -> Result<Option<Vec<P>>, R::Error> {
        if target == 0 && !self.first_player_wins(rules, position, budget)? {
            return Ok(None);
        }
        // Options that are known already are tried before any is searched.
        let mut unknown = Vec::new();
        let mut bytes = 0;
        for option in rules.of(position) {
            let parts = Vec::from_iter(option?);
            budget.spend(LOOKUP_COST).map_err(RulesError::from)?;
            match self.known_sum(&parts) {
                Some(value) if u64::from(value) == target => return Ok(Some(parts)),
                Some(_) => {}
                None => {
                    bytes += size_of::<Vec<P>>() + size_of_val(&parts[..]);
                    budget.hold(bytes).map_err(RulesError::from)?;
                    unknown.push(parts);
                }
            }
        }
        for parts in unknown {
            if self.sum_has_value(rules, &parts, target, budget)? {
                return Ok(Some(parts));
            }
        }
        Ok(None)
    }

    /// The value of a sum, if every part's is known.
    fn known_sum(&self, parts: &[P]) -> Option<u32> {
        let mut xor = 0;
        for part in parts {
            xor ^= self.known(part).exact()?;
        }
        Some(xor)
    }

    /// Solves all the parts but the last, and asks only whether that one makes up the difference.
    fn sum_has_value<R: Options<P>>(
        &mut self,
        rules: &mut R,
        parts: &[P],
        mut value: u64,
        budget: &mut Budget,
    ) -> Result<bool, R::Error> {
        let Some((last, others)) = parts.split_last() else { return Ok(value == 0) };
        for part in others {
            value ^= self.grundy(rules, part, budget)?;
        }
        self.has_value(rules, last, value, budget)
    }

    fn has_value<R: Options<P>>(
        &mut self,
        rules: &mut R,
        position: &P,
        value: u64,
        budget: &mut Budget,
    ) -> Result<bool, R::Error> {
        let question = Question { position: position.clone(), goal: value.try_into().ok() };
        let known = self.settle(rules, question, budget)?;
        Ok(known.exact().map(u64::from) == Some(value))
    }
}

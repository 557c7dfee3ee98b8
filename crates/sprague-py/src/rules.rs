//! The solver for impartial rules written in Python.
//!
//! It keeps the GIL, since most of its time is spent in the rules, where threads take turns.

use std::sync::Mutex;

use pyo3::prelude::*;
use sprague::{Budget, rules};

use crate::background::Limits;
use crate::callback::{Callback, Failure, Rules, called_by_own_rules};

/// All that is known of the numbered positions.
#[derive(Default)]
struct Memo {
    normal: rules::Search<u32>,
    misere: rules::MisereSearch<u32>,
}

#[pyclass(frozen, module = "sprague._native")]
pub struct Search(Mutex<Memo>);

impl Search {
    fn ask<T>(
        &self,
        rules: Callback<'_>,
        limits: Limits,
        question: impl FnOnce(&mut Memo, &mut Rules, &mut Budget) -> Result<T, Failure>,
    ) -> PyResult<T> {
        let mut memo = self.0.try_lock().map_err(|_| called_by_own_rules())?;
        Ok(question(&mut memo, &mut rules.timed(limits), &mut limits.budget())?)
    }
}

#[pymethods]
impl Search {
    #[new]
    fn new() -> Self {
        Search(Mutex::default())
    }

    fn grundy(&self, rules: Callback<'_>, parts: Vec<u32>, limits: Limits) -> PyResult<u64> {
        self.ask(rules, limits, |memo, rules, budget| {
            let mut xor = 0;
            for part in &parts {
                xor ^= memo.normal.grundy(rules, part, budget)?;
            }
            Ok(xor)
        })
    }

    fn first_player_wins(
        &self,
        rules: Callback<'_>,
        position: u32,
        limits: Limits,
    ) -> PyResult<bool> {
        self.ask(rules, limits, |memo, rules, budget| {
            memo.normal.first_player_wins(rules, &position, budget)
        })
    }

    fn move_to(
        &self,
        rules: Callback<'_>,
        position: u32,
        target: u64,
        limits: Limits,
    ) -> PyResult<Option<Vec<u32>>> {
        self.ask(rules, limits, |memo, rules, budget| {
            memo.normal.move_to(rules, &position, target, budget)
        })
    }

    /// The Grundy number of each sum of parts.
    fn table(
        &self,
        rules: Callback<'_>,
        sums: Vec<Vec<u32>>,
        limits: Limits,
    ) -> PyResult<Vec<u64>> {
        self.ask(rules, limits, |memo, rules, budget| {
            let tables = sums.iter().map(|parts| memo.normal.table(rules, parts, budget));
            tables.map(|values| Ok(values?.iter().fold(0, |xor, value| xor ^ value))).collect()
        })
    }

    /// Whether the player to move wins each sum of parts in misère play.
    fn misere_table(
        &self,
        rules: Callback<'_>,
        sums: Vec<Vec<u32>>,
        limits: Limits,
    ) -> PyResult<Vec<bool>> {
        self.ask(rules, limits, |memo, rules, budget| {
            sums.iter().map(|parts| memo.misere.first_player_wins(rules, parts, budget)).collect()
        })
    }

    fn misere_winning_move(
        &self,
        rules: Callback<'_>,
        parts: Vec<u32>,
        limits: Limits,
    ) -> PyResult<Option<(usize, Vec<u32>)>> {
        self.ask(rules, limits, |memo, rules, budget| {
            memo.misere.winning_move(rules, &parts, budget)
        })
    }
}

/// The guessed period and preperiod of some labels.
#[pyfunction]
pub fn guess_repeat(labels: Vec<usize>) -> Option<(usize, usize)> {
    rules::guess_repeat(&labels).map(|guess| (guess.period, guess.preperiod))
}

//! A heap game's sequence of Grundy numbers: the run, with its checkpoints, and its report.

mod checkpoint;
mod plot;
mod report;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use sprague::octal::Table;
use sprague::{Budget, Exhausted};

use crate::catalog::find_game;
use crate::error::{Error, Result, quote, refuse};
use crate::games::heaps::{fell_short, rules};
use crate::read::source::Access;
pub use crate::sequence::report::Sequence;
use crate::solver::Solver;
use crate::work::has_second_core;

/// How often the run pauses to show its progress.
const SLICE: Duration = Duration::from_millis(100);

/// How to work out a sequence. Start from the default and set the fields that differ.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sequencer {
    /// The last heap. Without one the run goes on until a period is proved or the budget ends.
    pub to: Option<u64>,
    /// The time that the run may take, by default a minute.
    pub time_limit: Duration,
    /// The bytes that it may hold, by default 2 GiB.
    pub memory_limit: usize,
    /// Whether a second thread may help; by default, if there is a second core.
    pub second_thread: bool,
    /// A file to resume from, if it exists, and to save to at intervals and at the end.
    pub checkpoint: Option<PathBuf>,
}

impl Default for Sequencer {
    fn default() -> Self {
        let Solver { time_limit, memory_limit, .. } = Solver::default();
        Sequencer {
            to: None,
            time_limit,
            memory_limit,
            second_thread: has_second_core(),
            checkpoint: None,
        }
    }
}

impl Sequencer {
    /// Works out the sequence of `GAME [key=value]`. `progress` hears the number of heaps done, at
    /// the start and then ten times a second, and may end the run.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// let kayles = sprague_engine::Sequencer::default().run("kayles", |_| ControlFlow::Continue(()))?;
    /// assert_eq!((kayles.period, kayles.preperiod, kayles.largest), (Some(12), Some(71), 8));
    /// # Ok::<(), sprague_engine::Error>(())
    /// ```
    pub fn run(
        &self,
        game: &str,
        progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Sequence> {
        let (name, rest) = game.trim().split_once(char::is_whitespace).unwrap_or((game.trim(), ""));
        let request = find_game(name)?.request(rest, Access::Inline)?;
        let (rules, option) = rules(&request)?;
        if !request.data.is_empty() {
            refuse!(
                "a sequence takes no heaps, such as {}; give the last heap with --to",
                quote(&request.data)
            );
        }
        let saved = self
            .checkpoint
            .as_ref()
            .map(|path| checkpoint::read(path, &rules, self.memory_limit))
            .transpose()?
            .flatten();
        let (saved_heaps, mut table) =
            saved.map_or((0, Table::new(rules)), |table| (table.heap_count(), table));
        table.use_second_thread(self.second_thread);
        let exhausted = self.extend(&mut table, saved_heaps, progress)?;
        let last = match (exhausted, self.to, table.period()) {
            (Some(exhausted @ Exhausted::Stopped), ..) | (Some(exhausted), Some(_), _) => {
                return Err(fell_short(&table, exhausted));
            }
            (_, Some(last), _) => last,
            (_, _, Some(period)) => 2 * (period.preperiod + period.length),
            _ => table.heap_count() - 1,
        };
        let shortfall: Option<Error> = exhausted.map(|exhausted| fell_short(&table, exhausted));
        Ok(Sequence::new(format!("{name}{option}"), table, last, shortfall))
    }

    fn extend(
        &self,
        table: &mut Table,
        mut saved: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Option<Exhausted>> {
        // The first save is at once, so that a path that cannot be written costs no work.
        let (start, mut next_save, mut ending) = (Instant::now(), Duration::ZERO, None);
        loop {
            if ending.is_none() && progress(table.heap_count()).is_break() {
                ending = Some(Some(Exhausted::Stopped));
            }
            let (now, is_new) = (start.elapsed(), table.heap_count() > saved);
            if let Some(path) = self
                .checkpoint
                .as_ref()
                .filter(|_| is_new && (ending.is_some() || now >= next_save))
            {
                checkpoint::write(path, table)?;
                let pause =
                    now.clamp(5 * SLICE, Duration::from_secs(60)).max(20 * (start.elapsed() - now));
                (saved, next_save) = (table.heap_count(), now + pause);
            }
            if let Some(exhausted) = ending {
                return Ok(exhausted);
            }
            let left = self.time_limit.saturating_sub(start.elapsed());
            let mut budget = Budget::default().time(left.min(SLICE)).memory(self.memory_limit);
            ending = match table.extend_to(self.to.unwrap_or(u64::MAX), &mut budget) {
                Err(Exhausted::Time) if left > SLICE => None,
                result => Some(result.err()),
            };
        }
    }
}

//! Remembers the line of each item, so that a fault found later can still be pointed at.

use std::borrow::Cow;

const MOST_WARNINGS: usize = 3;

/// A line, and an item's place on it. Both count from 1.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) line: usize,
    pub(crate) item: usize,
}

/// Consecutive lines with the same number of items. A regular file is a single run.
#[derive(Clone, Copy)]
struct Run {
    first_item: u32,
    first_line: u32,
    per_line: u32,
}

#[derive(Clone, Default)]
pub(crate) struct Places {
    /// The file, or the game for data given inline.
    pub(crate) name: Cow<'static, str>,
    /// Whether lines are worth naming.
    pub(crate) has_lines: bool,
    /// What is said of a reading that stands, though another is likely.
    pub(crate) warnings: Vec<String>,
    runs: Vec<Run>,
    items: u32,
    /// The last line with items, and how many of them are not yet in a run.
    line: u32,
    open: u32,
}

impl Places {
    pub(crate) fn new(name: impl Into<Cow<'static, str>>, has_lines: bool) -> Self {
        Places { name: name.into(), has_lines, ..Places::default() }
    }

    /// Keeps the first few warnings, since a file may earn one on every line.
    pub(crate) fn warn(&mut self, message: impl std::fmt::Display) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(format!("{}: {message}", self.name));
        }
    }

    /// Records `count` more items on `line`.
    #[inline]
    pub(crate) fn add(&mut self, line: usize, count: usize) {
        if line as u32 != self.line {
            self.close_line();
            self.line = line as u32;
        }
        self.open += count as u32;
    }

    /// Records an item on each of the `count` lines after the last.
    pub(crate) fn add_lines(&mut self, count: usize) {
        if let Some(more) = (count as u32).checked_sub(2) {
            self.add(self.line as usize + 1, 1);
            self.add(self.line as usize + 1, 1);
            // The rest continue the run that those two began.
            self.items += more;
            self.line += more;
        } else if count == 1 {
            self.add(self.line as usize + 1, 1);
        }
    }

    fn close_line(&mut self) {
        let continues = |run: &Run| {
            let lines = u64::from(self.line - run.first_line);
            run.per_line == self.open
                && lines * u64::from(self.open) == u64::from(self.items - run.first_item)
        };
        if self.open > 0 && !self.runs.last().is_some_and(continues) {
            self.runs.push(Run {
                first_item: self.items,
                first_line: self.line,
                per_line: self.open,
            });
        }
        self.items += std::mem::take(&mut self.open);
    }

    /// The number of items on a line, once for each run of like lines.
    pub(crate) fn widths(&self) -> impl Iterator<Item = usize> + '_ {
        let widths = self.runs.iter().map(|run| run.per_line).chain([self.open]);
        widths.filter(|&width| width > 0).map(|width| width as usize)
    }

    pub(crate) fn find(&self, index: usize) -> Place {
        let index = index as u32;
        let (line, before) = match self.runs.iter().rfind(|run| run.first_item <= index) {
            Some(run) if index < self.items => {
                let into = index - run.first_item;
                (run.first_line + into / run.per_line, into % run.per_line)
            }
            _ => (self.line, index.saturating_sub(self.items)),
        };
        Place { line: line as usize, item: before as usize + 1 }
    }

    pub(crate) fn line(&self, line: usize) -> String {
        if self.has_lines { format!("{}, line {line}", self.name) } else { self.name.to_string() }
    }

    pub(crate) fn describe(&self, Place { line, item }: Place) -> String {
        format!("{}, item {item}", self.line(line))
    }

    pub(crate) fn describe_item(&self, index: usize) -> String {
        self.describe(self.find(index))
    }

    /// Describes the item that would be recorded next, if it were on `line`.
    pub(crate) fn describe_next(&self, line: usize) -> String {
        let before = if line as u32 == self.line { self.open as usize } else { 0 };
        self.describe(Place { line, item: before + 1 })
    }
}

//! Remembers the line of each item, so that a fault found later can still be pointed at.

use std::borrow::Cow;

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
        if self.warnings.len() < 3 {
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
            (self.items, self.line) = (self.items + more, self.line + more);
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
            let (first_item, first_line, per_line) = (self.items, self.line, self.open);
            self.runs.push(Run { first_item, first_line, per_line });
        }
        self.items += std::mem::take(&mut self.open);
    }

    /// How many items have been recorded on `line`, if it is the last.
    pub(crate) fn on_line(&self, line: usize) -> usize {
        if line as u32 == self.line { self.open as usize } else { 0 }
    }

    /// The number of items on a line, once for each run of like lines.
    pub(crate) fn widths(&self) -> impl Iterator<Item = usize> + '_ {
        let widths = self.runs.iter().map(|run| run.per_line).chain([self.open]);
        widths.filter(|&width| width > 0).map(|width| width as usize)
    }

    /// The line of the item `index`, and its place there counted from 1.
    pub(crate) fn find(&self, index: usize) -> (usize, usize) {
        let index = index as u32;
        let (line, before) = match self.runs.iter().rfind(|run| run.first_item <= index) {
            Some(run) if index < self.items => {
                let into = index - run.first_item;
                (run.first_line + into / run.per_line, into % run.per_line)
            }
            _ => (self.line, index.saturating_sub(self.items)),
        };
        (line as usize, before as usize + 1)
    }

    pub(crate) fn line(&self, line: usize) -> String {
        match self.has_lines {
            true => format!("{}, line {line}", self.name),
            false => self.name.to_string(),
        }
    }

    pub(crate) fn describe(&self, (line, item): (usize, usize)) -> String {
        format!("{}, item {item}", self.line(line))
    }
}

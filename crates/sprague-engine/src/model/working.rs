//! How one position gets its value, as its game tells it.

use sprague::value::Mixed;

use crate::model::detail::Detail;
use crate::model::step::{Step, Subject};

/// A longer entry does not widen its column.
const WIDEST_ENTRY: usize = 100;

/// How one position gets its value: some steps, and then the Nim heaps that it amounts to.
#[derive(Default)]
pub(crate) struct Working {
    pub(crate) steps: Vec<Step>,
    /// How the move that was asked about follows from the value that it must leave.
    pub(crate) derivation: Vec<Step>,
    /// Which heap that move changes, if it is one.
    pub(crate) moved_row: Option<usize>,
    /// The heaps that are shown.
    rows: Vec<(Label, u128)>,
    unlisted_count: usize,
    unlisted_xor: u128,
}

/// What a row of a table is called, and what it stands for.
pub(crate) struct Label {
    pub(crate) text: String,
    pub(crate) subjects: Vec<Subject>,
}

impl Label {
    pub(crate) fn new(
        text: impl Into<String>,
        subjects: impl IntoIterator<Item = Subject>,
    ) -> Self {
        Label { text: text.into(), subjects: Vec::from_iter(subjects) }
    }
}

/// One of the independent games that a partisan position falls into.
pub(crate) struct Piece {
    pub(crate) label: Label,
    pub(crate) value: Mixed,
}

impl Working {
    pub(crate) fn new(step: impl Into<String>) -> Self {
        Working { steps: vec![Step::new(step)], ..Working::default() }
    }

    pub(crate) fn say(&mut self, text: impl Into<String>) {
        self.steps.push(Step::new(text));
    }

    /// Adds things that each play like a Nim heap of some size. The first that `is_moved` is the one
    /// that the move changes, and gives the first step of its derivation.
    pub(crate) fn with_heaps<T>(
        mut self,
        heaps: impl Iterator<Item = (T, u128)>,
        detail: &Detail,
        is_moved: impl Fn(&T) -> bool,
        label: impl Fn(T) -> Label,
    ) -> Self {
        for (row, (thing, size)) in heaps.enumerate() {
            let is_moved = self.moved_row.is_none() && detail.played.is_some() && is_moved(&thing);
            if row >= detail.most() && !is_moved && detail.changed_row != Some(row) {
                self.unlisted_count += 1;
                self.unlisted_xor ^= size;
                continue;
            }
            let label = label(thing);
            if is_moved {
                self.moved_row = Some(row);
                self.derivation.extend(aim(&label, size, detail.change));
            }
            self.rows.push((label, size));
        }
        self
    }

    /// A table of the heaps and their xor in binary columns, if there are any heaps.
    pub(crate) fn columns(&self) -> Option<Step> {
        let mut rows =
            Vec::from_iter(self.rows.iter().map(|(label, size)| (label.text.clone(), *size)));
        if self.unlisted_count > 0 {
            rows.push((format!("{} more, together", self.unlisted_count), self.unlisted_xor));
        }
        let largest = rows.iter().map(|&(_, size)| size).max()?;
        let xor = rows.iter().fold(0, |xor, (_, size)| xor ^ size);
        rows.push(("xor".into(), xor));

        let width = width(rows.iter().map(|(label, _)| label));
        let digits = largest.max(xor).to_string().len();
        let bits = largest.max(1).ilog2() as usize + 1;
        let mut lines = Vec::new();
        for (label, size) in rows {
            lines.push(format!("  {label:width$}  {size:digits$} = {size:0bits$b}"));
        }
        let rule = "-".repeat(digits + " = ".len() + bits);
        lines.insert(lines.len() - 1, format!("  {:width$}  {rule}", ""));
        let subjects = self.rows.iter().flat_map(|(label, _)| label.subjects.clone());
        Some(Step::new(lines.join("\n")).about(subjects))
    }
}

/// What one heap must become, so that the xor of them all changes by `change`.
fn aim(label: &Label, size: u128, change: u128) -> Option<Step> {
    let text = format!(
        "{} is worth {size}, and must become {size} xor {change} = {}.",
        label.text,
        size ^ change
    );
    (change != 0).then(|| Step::line(text).about(label.subjects.clone()))
}

/// The width of a column that holds these entries.
pub(crate) fn width<'a>(entries: impl Iterator<Item = &'a String>) -> usize {
    entries.map(|entry| entry.chars().count()).max().unwrap_or(0).min(WIDEST_ENTRY)
}

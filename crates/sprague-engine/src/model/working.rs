//! How one position gets its value, as its game tells it.

use sprague::value::{Arena, Mixed};

use crate::model::error::Result;

/// No list in an explanation is longer than this.
pub(crate) const MOST_LISTED: usize = 10;

/// A longer value is not written out.
const LONGEST_VALUE: usize = 60;

/// A longer label does not widen its column.
const WIDEST_LABEL: usize = 100;

/// How one position gets its value: some sentences, and then the Nim heaps that it amounts to.
#[derive(Default)]
pub(crate) struct Working {
    pub(crate) steps: Vec<String>,
    /// The first few heaps, each with its label.
    heaps: Vec<(String, u128)>,
    unlisted_count: usize,
    unlisted_xor: u128,
}

impl Working {
    pub(crate) fn new(step: impl Into<String>) -> Self {
        Working { steps: vec![step.into()], ..Working::default() }
    }

    /// Adds things that each play like a Nim heap of some size. Only the first few get a label.
    pub(crate) fn with_heaps<T>(
        mut self,
        heaps: impl Iterator<Item = (T, u128)>,
        label: impl Fn(T) -> String,
    ) -> Self {
        for (thing, size) in heaps {
            if self.heaps.len() < MOST_LISTED {
                self.heaps.push((label(thing), size));
            } else {
                self.unlisted_count += 1;
                self.unlisted_xor ^= size;
            }
        }
        self
    }

    /// A table of the heaps and their xor in binary columns, if there are any heaps.
    pub(crate) fn columns(&self) -> Option<String> {
        let mut rows = self.heaps.clone();
        if self.unlisted_count > 0 {
            rows.push((format!("{} more, together", self.unlisted_count), self.unlisted_xor));
        }
        let largest = rows.iter().map(|&(_, size)| size).max()?;
        let xor = rows.iter().fold(0, |xor, (_, size)| xor ^ size);
        rows.push(("xor".into(), xor));

        let width = rows.iter().map(|(label, _)| label.chars().count()).max()?.min(WIDEST_LABEL);
        let digits = largest.max(xor).to_string().len();
        let bits = largest.max(1).ilog2() as usize + 1;
        let mut lines = Vec::new();
        for (label, size) in rows {
            lines.push(format!("  {label:width$}  {size:digits$} = {size:0bits$b}"));
        }
        let rule = "-".repeat(digits + " = ".len() + bits);
        lines.insert(lines.len() - 1, format!("  {:width$}  {rule}", ""));
        Some(lines.join("\n"))
    }
}

/// The first few of some things, in words.
pub(crate) fn some(things: impl ExactSizeIterator<Item = String>) -> String {
    let count = things.len();
    let mut listed = Vec::from_iter(things.take(MOST_LISTED));
    if count > MOST_LISTED {
        listed.push(format!("and {} more", count - MOST_LISTED));
    }
    listed.join(", ")
}

/// A value's text, if it is short enough for a sentence.
pub(crate) fn value_in_brief(value: Mixed, arena: &mut Arena) -> Result<String> {
    Ok(match value.text(arena, LONGEST_VALUE)? {
        Some(text) if text.len() <= LONGEST_VALUE => text,
        _ => "a long form".into(),
    })
}

//! How one position gets its value, as its game tells it.

/// No list in an explanation is longer than this.
pub(crate) const MOST_LISTED: usize = 10;

/// How one position gets its value.
#[derive(Default)]
pub(crate) struct Working {
    pub(crate) steps: Vec<String>,
    /// The first few Nim heaps that it amounts to, and the number and xor of the rest.
    terms: Vec<(String, u128)>,
    rest: (usize, u128),
}

impl Working {
    pub(crate) fn new(step: impl Into<String>) -> Self {
        Working { steps: vec![step.into()], ..Working::default() }
    }

    pub(crate) fn with<T>(
        mut self,
        terms: impl Iterator<Item = (T, u128)>,
        label: impl Fn(T) -> String,
    ) -> Self {
        for (term, value) in terms {
            match self.terms.len() < MOST_LISTED {
                true => self.terms.push((label(term), value)),
                false => self.rest = (self.rest.0 + 1, self.rest.1 ^ value),
            }
        }
        self
    }

    /// The xor in binary columns.
    pub(crate) fn columns(&self) -> Option<String> {
        let rest =
            (self.rest.0 > 0).then(|| (format!("{} more, together", self.rest.0), self.rest.1));
        let mut rows = Vec::from_iter(self.terms.iter().cloned().chain(rest));
        let most = rows.iter().map(|row| row.1).max()?;
        rows.push(("xor".into(), rows.iter().fold(0, |xor, row| xor ^ row.1)));
        let left = rows.iter().map(|row| row.0.chars().count()).max()?.min(100);
        let (digits, bits) = (
            rows.iter().map(|row| row.1.to_string().len()).max()?,
            most.max(1).ilog2() as usize + 1,
        );
        let mut lines =
            Vec::from_iter(rows.iter().map(|(label, value)| {
                format!("  {label:left$}  {value:digits$} = {value:0bits$b}")
            }));
        lines.insert(lines.len() - 1, format!("  {:left$}  {}", "", "-".repeat(digits + 3 + bits)));
        Some(lines.join("\n"))
    }
}

/// The first few of some things, in words.
pub(crate) fn some(things: impl ExactSizeIterator<Item = String>) -> String {
    let more = things
        .len()
        .checked_sub(MOST_LISTED)
        .filter(|&more| more > 0)
        .map(|more| format!("and {more} more"));
    Vec::from_iter(things.take(MOST_LISTED).chain(more)).join(", ")
}

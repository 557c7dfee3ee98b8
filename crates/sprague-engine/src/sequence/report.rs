//! A sequence as a table, JSON or CSV.

use std::io::{self, Write};

use serde::Serialize;
use sprague::octal::Table;

use crate::model::Error;

/// The Grundy numbers of a game's heaps. It serialises as its summary, without the values.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Sequence {
    /// The game, with its option.
    pub game: String,
    /// The last heap.
    pub to: u64,
    /// The largest value up to there.
    pub largest: u32,
    /// The first heap that has it.
    pub largest_at: u64,
    /// The least period, if it is proved.
    pub period: Option<u64>,
    /// The first heap from which the values repeat, if that is proved.
    pub preperiod: Option<u64>,
    /// The limit that ended a search for a period, if one did.
    #[serde(skip)]
    pub shortfall: Option<Error>,
    #[serde(skip)]
    pub(super) table: Table,
}

impl Sequence {
    pub(super) fn new(game: String, table: Table, to: u64, shortfall: Option<Error>) -> Self {
        let (largest, largest_at) = table.largest(to).unwrap_or_default();
        let (period, preperiod) =
            table.period().map(|period| (period.length, period.preperiod)).unzip();
        Sequence { game, to, largest, largest_at, period, preperiod, shortfall, table }
    }

    /// The values, from heap 0.
    pub fn values(&self) -> impl Iterator<Item = u32> + '_ {
        (0..=self.to).map_while(|heap| self.table.get(heap))
    }

    pub(super) fn period_in_words(&self) -> String {
        match self.period.zip(self.preperiod) {
            Some((period, preperiod)) => format!("{period}, from heap {preperiod} on (proved)"),
            None => "unknown (none is proved)".into(),
        }
    }

    /// Writes the summary in words, below a table of the values if they are wanted.
    pub fn write_prose(&self, output: &mut dyn Write, with_values: bool) -> io::Result<()> {
        if with_values {
            // Rows as long as a period show it as columns.
            let row = self
                .period
                .filter(|&period| period <= 36)
                .map_or(20, |period| period * (20 / period).max(1));
            let (left, width) =
                (self.to.to_string().len().max(4), self.largest.to_string().len().max(2));
            write!(output, "{:>left$} +", "Heap")?;
            (0..row.min(self.to.saturating_add(1)))
                .try_for_each(|column| write!(output, " {column:width$}"))?;
            for (heap, value) in (0..).zip(self.values()) {
                if heap % row == 0 {
                    write!(output, "\n{heap:left$} |")?;
                }
                write!(output, " {value:width$}")?;
            }
            writeln!(output, "\n")?;
        }
        writeln!(output, "Game: {}, heaps 0 to {}", self.game, self.to)?;
        writeln!(output, "Largest value: {}, first at heap {}", self.largest, self.largest_at)?;
        writeln!(output, "Period: {}", self.period_in_words())
    }

    /// Writes one line of JSON.
    pub fn write_json(&self, output: &mut dyn Write, with_values: bool) -> io::Result<()> {
        #[derive(Serialize)]
        struct Whole<'a> {
            #[serde(flatten)]
            summary: &'a Sequence,
            #[serde(serialize_with = "values", skip_serializing_if = "Option::is_none")]
            values: Option<&'a Sequence>,
        }
        fn values<S: serde::Serializer>(
            sequence: &Option<&Sequence>,
            json: S,
        ) -> Result<S::Ok, S::Error> {
            json.collect_seq(sequence.iter().flat_map(|sequence| sequence.values()))
        }
        serde_json::to_writer(
            &mut *output,
            &Whole { summary: self, values: with_values.then_some(self) },
        )?;
        writeln!(output)
    }

    /// Writes CSV: a row for each heap, or else one row of the summary.
    pub fn write_csv(&self, output: &mut dyn Write, with_values: bool) -> io::Result<()> {
        if with_values {
            writeln!(output, "heap,value")?;
            return (0u64..)
                .zip(self.values())
                .try_for_each(|(heap, value)| writeln!(output, "{heap},{value}"));
        }
        let [period, preperiod] = [self.period, self.preperiod]
            .map(|known| known.map_or(String::new(), |known| known.to_string()));
        writeln!(output, "to,largest,largest_at,period,preperiod")?;
        writeln!(output, "{},{},{},{period},{preperiod}", self.to, self.largest, self.largest_at)
    }
}

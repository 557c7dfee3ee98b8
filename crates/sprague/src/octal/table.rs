//! A growing table of Grundy numbers.

use std::fmt;

use crate::budget::{Budget, Exhausted};
use crate::octal::dense::Dense;
use crate::octal::period::{prove, Period};
use crate::octal::rules::Rules;
use crate::octal::sparse::{count, Counts, Sparse};
use crate::octal::values::{each_width, Values};

/// Keeps every heap's number within 32 bits.
const MOST_HEAPS: usize = u32::MAX as usize;

/// The Grundy numbers of a game's heaps, from 0 up. It takes 1, 2 or 4 bytes a heap, as the
/// largest value needs, and picks its own method as it goes.
///
/// ```
/// use sprague::{octal::{Rules, Table}, Budget};
///
/// let mut table = Table::new(Rules::octal("0.6")?);
/// table.use_second_thread(true);
/// table.extend_to(1000, &mut Budget::default())?;
/// assert_eq!((table.heap_count(), table.get(7), table.get(1001), table.period()), (1001, Some(3), None, None));
/// assert_eq!(table.largest(10), Some((3, 7)));
///
/// let saved: Vec<u32> = table.values().collect();
/// let resumed = Table::resume(table.rules().clone(), saved);
/// assert_eq!(resumed.get(1000), table.get(1000));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Table {
    rules: Rules,
    values: Values,
    period: Option<Period>,
    counts: Counts,
    /// How many heaps had been counted, and checked for a period, when that was last done.
    counted: usize,
    checked: usize,
    /// The length at which the method is chosen again.
    review: usize,
    may_share: bool,
    /// With a period there is neither.
    dense: Option<Box<Dense>>,
    sparse: Option<Box<Sparse>>,
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({}, {} heaps, {:?})", self.rules, self.heap_count(), self.period)
    }
}

impl Rules {
    /// The Grundy numbers of the heaps 0, 1, 2 and so on, at the cost of [`Table::extend_to`].
    pub fn values(&self) -> impl Iterator<Item = u32> {
        let mut table = Table::new(self.clone());
        (0..=u64::MAX).map_while(move |heap| {
            if table.get(heap).is_none() {
                table.extend_to(heap + heap / 8 + 64, &mut Budget::default()).ok()?;
            }
            table.get(heap)
        })
    }
}

impl Table {
    /// A table of heap 0 alone. O(1).
    pub fn new(rules: Rules) -> Self {
        Table::resume(rules, [0])
    }

    /// Goes on from the [`values`](Table::values) of an earlier table. It trusts them, but stops before one that no game could have. O(N).
    pub fn resume(rules: Rules, saved: impl IntoIterator<Item = u32>) -> Self {
        let mut values = Values::Bytes(vec![0]);
        // Play in a heap of n lasts fewer than 2n moves, and no value is above that.
        let saved = (0..MOST_HEAPS as u64).zip(saved).skip(1);
        saved
            .take_while(|&(heap, value)| u64::from(value) < 2 * heap)
            .for_each(|each| values.push(each.1));
        let (period, counts, dense, sparse) = Default::default();
        let mut table = Table {
            rules,
            values,
            period,
            counts,
            counted: 0,
            checked: 0,
            review: 0,
            may_share: false,
            dense,
            sparse,
        };
        table.check_period();
        table
    }

    /// Lets a second thread help where that pays. At first it is off. O(1).
    pub fn use_second_thread(&mut self, is_allowed: bool) {
        (self.may_share, self.review) = (is_allowed, 0);
    }

    /// The game's rules. O(1).
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many heaps have been worked out, counting heap 0. O(1).
    pub fn heap_count(&self) -> u64 {
        self.values.len() as u64
    }

    /// About the memory that it holds. O(1).
    #[doc(hidden)]
    pub fn bytes(&self) -> usize {
        let method = self.sparse.as_ref().map(|sparse| sparse.bytes());
        method.or(self.dense.as_ref().map(|dense| dense.bytes())).unwrap_or(0)
            + self.values.len() * self.values.width()
    }

    /// The values that have been worked out. O(1) each.
    pub fn values(&self) -> impl Iterator<Item = u32> + '_ {
        (0..self.values.len()).map(|heap| self.values.get(heap))
    }

    /// The least period and preperiod, once they are proved. O(1).
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// A heap's Grundy number, if it has been worked out or a period gives it. O(1).
    #[inline]
    pub fn get(&self, heap: u64) -> Option<u32> {
        let heap = match self.period {
            _ if heap < self.heap_count() => heap,
            Some(Period { length, preperiod }) => preperiod + (heap - preperiod) % length,
            None => return None,
        };
        Some(self.values.get(heap as usize))
    }

    /// The largest value up to the heap `last`, and the first heap that has it, if known. O(N).
    pub fn largest(&self, last: u64) -> Option<(u32, u64)> {
        self.get(last)?;
        let end = last.min(self.heap_count() - 1) as usize;
        each_width!(&self.values, values => {
            let largest = *values[..=end].iter().max()?;
            values.iter().position(|&value| value == largest).map(|at| (self.values.get(at), at as u64))
        })
    }

    /// Works out the heaps up to `last`, or stops early with a period. What was done stays if the
    /// budget ends. For N heaps, O(N²) at worst; about O(N R) with R rare heaps, or R takes.
    pub fn extend_to(&mut self, last: u64, budget: &mut Budget) -> Result<(), Exhausted> {
        while self.get(last).is_none() {
            let heaps = self.values.len();
            if heaps >= self.review {
                self.choose_method();
            }
            let dense = self.dense.as_ref().map(|dense| dense.cost());
            let cost = self.sparse.as_ref().map(|sparse| sparse.cost()).or(dense).unwrap_or(1);
            // A search for a period takes about a step a heap, and is kept to a small share.
            let check = self.checked + (self.checked / (cost / 64).clamp(2, 32)).max(64);
            let end = (heaps + 1 + (1 << 18) / cost).min(self.review).min(check.max(heaps + 1));
            let end =
                end.min(usize::try_from(last).map_or(usize::MAX, |last| last.saturating_add(1)));
            budget.spend((end - heaps) * cost)?;
            budget.hold(self.bytes() + (end - heaps) * self.values.width())?;
            if end > MOST_HEAPS {
                return Err(Exhausted::TooManyEntries);
            }
            if each_width!(&mut self.values, values => values.try_reserve(end - heaps)).is_err() {
                return Err(Exhausted::Memory);
            }
            let run = each_width!(&mut self.values, values => match (&mut self.sparse, &mut self.dense) {
                (Some(sparse), _) => sparse.run(values, end),
                (_, dense) => dense.as_mut().map_or(Ok(()), |dense| dense.run(values, end)),
            });
            if let Err(wide) = run {
                // Either method would be confused by a heap that it did not finish.
                (self.dense, self.review) = (None, 0);
                self.values.push(wide);
            }
            if self.values.len() >= check {
                self.check_period();
            }
        }
        // A table that grows by single heaps must not search them all for a period each time.
        if self.values.len() - self.checked > self.checked / 1024 {
            self.check_period();
        }
        Ok(())
    }

    fn choose_method(&mut self) {
        let heaps = self.values.len();
        each_width!(&self.values, values => {
            count(&mut self.counts, values, self.counted);
            self.sparse = Sparse::new(&self.rules, values, &self.counts, self.sparse.take(), self.may_share);
        });
        if self.sparse.is_some() {
            self.dense = None;
        } else {
            let largest = self.counts.len() as u32 - 1;
            self.dense
                .get_or_insert_with(|| Box::new(Dense::new(&self.rules, largest)))
                .share(self.may_share);
        }
        (self.counted, self.review) = (heaps, heaps + heaps / 4 + 256);
    }

    fn check_period(&mut self) {
        self.period = each_width!(&self.values, values => prove(&self.rules, values));
        self.checked = self.values.len();
        if self.period.is_some() {
            (self.dense, self.sparse) = (None, None);
        }
    }
}

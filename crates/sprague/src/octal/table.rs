//! A growing table of Grundy numbers.
//!
//! It grows in short runs. Between them it spends the budget, and now and then it looks for a
//! period or chooses its method again. Those two take a pass over the table, so they come only when
//! it has grown by some fraction, which keeps their total cost linear.

use std::fmt;

use crate::budget::{Budget, Exhausted};
use crate::octal::back_end::BackEnd;
use crate::octal::dense::Dense;
use crate::octal::period::{prove, Period};
use crate::octal::rules::Rules;
use crate::octal::sparse::{count, Counts, Sparse};
use crate::octal::values::{each_width, Values};

/// Keeps every heap's number within 32 bits.
const MOST_HEAPS: usize = u32::MAX as usize;
/// The work of one run, in steps of about a nanosecond.
const RUN_COST: usize = 1 << 18;
/// The fewest heaps that are worth a run, or a new search for a period.
const FEW_HEAPS: usize = 64;

enum Method {
    /// None has been chosen yet, or a period has made them needless.
    None,
    Dense(Box<Dense>),
    Sparse(Box<Sparse>),
}

/// The Grundy numbers of a game's heaps, from 0 up. It takes 1, 2 or 4 bytes a heap, as the
/// largest value needs, and picks its own method as it goes.
///
/// ```
/// use sprague::{octal::{Rules, Table}, Budget};
///
/// let mut table = Table::new(Rules::octal("0.6")?);
/// table.use_second_thread(true);
/// table.extend_to(1000, &mut Budget::default())?;
/// assert_eq!(table.heap_count(), 1001);
/// assert_eq!((table.get(7), table.get(1001)), (Some(3), None));
/// assert_eq!(table.period(), None);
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
    method: Method,
    pub(super) back_end: BackEnd,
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
                // Each extension has a fixed cost, so it goes some way ahead.
                let last = heap + heap / 8 + FEW_HEAPS as u64;
                table.extend_to(last, &mut Budget::default()).ok()?;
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

    /// Goes on from the [`values`](Table::values) of an earlier table. It trusts them, but stops
    /// before one that no game could have. O(N).
    pub fn resume(rules: Rules, saved: impl IntoIterator<Item = u32>) -> Self {
        let mut values = Values::Bytes(vec![0]);
        for (heap, value) in (0..MOST_HEAPS as u64).zip(saved).skip(1) {
            // Play in a heap of n lasts fewer than 2n moves, and no value is above that.
            if u64::from(value) >= 2 * heap {
                break;
            }
            values.push(value);
        }
        let mut table = Table {
            rules,
            values,
            period: None,
            counts: Counts::new(),
            counted: 0,
            checked: 0,
            review: 0,
            may_share: false,
            method: Method::None,
            back_end: BackEnd::detect(),
        };
        table.check_period();
        table
    }

    /// Lets a second thread help where that pays. At first it is off. O(1).
    pub fn use_second_thread(&mut self, is_allowed: bool) {
        self.may_share = is_allowed;
        self.review = 0;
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
        let method = match &self.method {
            Method::None => 0,
            Method::Dense(dense) => dense.bytes(),
            Method::Sparse(sparse) => sparse.bytes(),
        };
        method + self.values.len() * self.values.width()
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
    pub fn get(&self, mut heap: u64) -> Option<u32> {
        if heap >= self.heap_count() {
            let Period { length, preperiod } = self.period?;
            heap = preperiod + (heap - preperiod) % length;
        }
        Some(self.values.get(heap as usize))
    }

    /// The largest value up to the heap `last`, and the first heap that has it, if known. O(N).
    pub fn largest(&self, last: u64) -> Option<(u32, u64)> {
        self.get(last)?;
        let end = last.min(self.heap_count() - 1) as usize;
        let heap = each_width!(&self.values, values => {
            let largest = *values[..=end].iter().max()?;
            values.iter().position(|&value| value == largest)?
        });
        Some((self.values.get(heap), heap as u64))
    }

    /// Works out the heaps up to `last`, or stops early with a period. What was done stays if the
    /// budget ends. For N heaps, O(N²) at worst; about O(N R) with R rare heaps, or R takes.
    pub fn extend_to(&mut self, last: u64, budget: &mut Budget) -> Result<(), Exhausted> {
        let wanted = usize::try_from(last).unwrap_or(usize::MAX).saturating_add(1);
        while self.get(last).is_none() {
            let heaps = self.values.len();
            if heaps >= self.review {
                self.choose_method();
            }
            let cost = match &self.method {
                Method::None => 1,
                Method::Dense(dense) => dense.cost(),
                Method::Sparse(sparse) => sparse.cost(),
            };
            let check = self.next_check(cost).max(heaps + 1);
            let end = (heaps + 1 + RUN_COST / cost).min(self.review).min(check).min(wanted);
            budget.spend((end - heaps) * cost)?;
            budget.hold(self.bytes() + (end - heaps) * self.values.width())?;
            self.run(end)?;
            if self.values.len() >= check {
                self.check_period();
            }
        }
        // A table that grows by single heaps must not search them all for a period each time.
        const HEAPS_PER_UNCHECKED: usize = 1024;
        if self.values.len() - self.checked > self.checked / HEAPS_PER_UNCHECKED {
            self.check_period();
        }
        Ok(())
    }

    /// The length at which to look for a period again, if a heap costs `cost` steps.
    ///
    /// A search takes about a step a heap, and is kept to a small share of the work. So it comes
    /// after growth by a half where heaps are cheap, down to a 32nd where they are dear.
    fn next_check(&self, cost: usize) -> usize {
        const STEPS_PER_CHECK_STEP: usize = 64;
        let fraction = (cost / STEPS_PER_CHECK_STEP).clamp(2, 32);
        self.checked + (self.checked / fraction).max(FEW_HEAPS)
    }

    /// Extends the values to the length `end`, or as far as the first that needs more room.
    fn run(&mut self, end: usize) -> Result<(), Exhausted> {
        if end > MOST_HEAPS {
            return Err(Exhausted::TooManyEntries);
        }
        let run = each_width!(&mut self.values, values => {
            values.try_reserve(end - values.len()).map_err(|_| Exhausted::Memory)?;
            match &mut self.method {
                Method::None => Ok(()),
                Method::Dense(dense) => dense.run(values, end),
                Method::Sparse(sparse) => sparse.run(values, end),
            }
        });
        if let Err(wide) = run {
            // Either method would be confused by a heap that it did not finish. A review always
            // starts the sparse one afresh, from the old one's witnesses.
            if let Method::Dense(_) = self.method {
                self.method = Method::None;
            }
            self.review = 0;
            self.values.push(wide);
        }
        Ok(())
    }

    fn choose_method(&mut self) {
        const LEAST_REVIEW_GAP: usize = 256;
        let (dense, sparse) = match std::mem::replace(&mut self.method, Method::None) {
            Method::None => (None, None),
            Method::Dense(dense) => (Some(dense), None),
            Method::Sparse(sparse) => (None, Some(sparse)),
        };
        let sparse = each_width!(&self.values, values => {
            count(&mut self.counts, values, self.counted);
            Sparse::new(self.back_end, &self.rules, values, &self.counts, sparse, self.may_share)
        });
        self.method = if let Some(sparse) = sparse {
            Method::Sparse(sparse)
        } else {
            let largest = self.counts.len() as u32 - 1;
            let mut dense =
                dense.unwrap_or_else(|| Box::new(Dense::new(self.back_end, &self.rules, largest)));
            dense.share(self.may_share);
            Method::Dense(dense)
        };
        let heaps = self.values.len();
        self.counted = heaps;
        self.review = heaps + heaps / 4 + LEAST_REVIEW_GAP;
    }

    #[cfg(test)]
    pub(super) fn is_sparse(&self) -> bool {
        matches!(self.method, Method::Sparse(_))
    }

    fn check_period(&mut self) {
        self.period = each_width!(&self.values, values => prove(&self.rules, values));
        self.checked = self.values.len();
        if self.period.is_some() {
            self.method = Method::None;
        }
    }
}

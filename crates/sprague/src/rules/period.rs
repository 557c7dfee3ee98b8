//! Guesses at the period of a list of values. Nothing here is a proof.

use std::fmt;

/// A short list must repeat at least this many values, or half of its own.
const FEWEST_REPEATS: usize = 5;

/// A pattern that a list keeps to its end: from the index `preperiod` on, each value plus `saltus`
/// is the one `period` places later. The game's later values may break it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Guess {
    /// The least distance at which the values repeat.
    pub period: usize,
    /// How many values come before the pattern starts.
    pub preperiod: usize,
    /// What the values gain in each period.
    pub saltus: i128,
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Guess { period, preperiod, saltus } = self;
        write!(f, "a guess, not a proof: period {period} from index {preperiod}")?;
        if *saltus != 0 {
            write!(f, ", with saltus {saltus}")?;
        }
        Ok(())
    }
}

/// Guesses a period of some integers, which may rise or fall by a saltus. It asks for the same
/// evidence as [`guess_repeat`], in the values or in their differences. O(n).
///
/// ```
/// let guess = sprague::rules::guess_period(&[0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11]).unwrap();
/// assert_eq!((guess.period, guess.preperiod, guess.saltus), (4, 1, 4));
/// ```
pub fn guess_period<T: Copy + Into<i128>>(values: &[T]) -> Option<Guess> {
    let values = Vec::from_iter(values.iter().map(|&value| value.into()));
    // The sign keeps apart two differences that wrap round to one number.
    let difference = |pair: &[i128]| (pair[1] < pair[0], pair[1].wrapping_sub(pair[0]));
    let rising =
        guess_repeat(&Vec::from_iter(values.windows(2).map(difference))).and_then(|guess| {
            let first = guess.preperiod;
            Some(Guess {
                saltus: values[first + guess.period].checked_sub(values[first])?,
                ..guess
            })
        });
    let guesses = [guess_repeat(&values), rising].into_iter().flatten();
    guesses.min_by_key(|guess| guess.preperiod + guess.period)
}

/// Guesses a period, with no saltus, of values of any kind. O(n).
///
/// Of the patterns that the list ends with, it takes the one that predicts the most values. There is
/// no guess unless that shows two whole periods and predicts a quarter of the list. It must also
/// predict five values, or in a shorter list half of them and at least two.
///
/// ```
/// let guess = sprague::rules::guess_repeat(b"NNNPNPNPNP").unwrap();
/// assert_eq!((guess.period, guess.preperiod), (2, 2));
/// assert_eq!(sprague::rules::guess_repeat(b"PNNPNNNP"), None);
/// ```
pub fn guess_repeat<T: PartialEq>(values: &[T]) -> Option<Guess> {
    let count = values.len();
    let fewest = (count / 4).max(FEWEST_REPEATS.min(count.div_ceil(2))).max(2);
    let repeats = repeats_at_end(values);
    let period = (1..count).min_by_key(|&period| count - repeats[period])?;
    let guess = Guess { period, preperiod: count - period - repeats[period], saltus: 0 };
    (repeats[period] >= fewest.max(period)).then_some(guess)
}

/// For each distance, how many of the last values equal those at that distance before them. This is
/// the Z-function of the reversed list.
fn repeats_at_end<T: PartialEq>(values: &[T]) -> Vec<usize> {
    let count = values.len();
    let from_end = |at: usize| &values[count - 1 - at];
    let mut repeats = vec![0; count];
    // The distance whose repeats reach furthest, and how far that is.
    let (mut best, mut reach) = (0, 0);
    for distance in 1..count {
        let mut length =
            if distance < reach { repeats[distance - best].min(reach - distance) } else { 0 };
        while distance + length < count && from_end(length) == from_end(distance + length) {
            length += 1;
        }
        repeats[distance] = length;
        if distance + length > reach {
            (best, reach) = (distance, distance + length);
        }
    }
    repeats
}

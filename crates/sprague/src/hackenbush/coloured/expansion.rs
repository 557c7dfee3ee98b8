//! A number as a binary expansion that grows at its top, where an edge below it adds places.
//!
//! Let x be `whole + 0.f`. An edge under x moves it one further from 0 if x already favours the edge's
//! owner. Otherwise it turns the whole part into leading bits:
//!
//! | Edge | `whole` | The edge with x on top                |
//! |------|---------|---------------------------------------|
//! | blue | -1 - n  | `0.`, n zeros, a one, and then f      |
//! | red  | n       | `-1 + 0.`, n ones, a zero, and then f |

use std::cmp::Ordering;

use dashu_int::{IBig, UBig};

use crate::outcome::Side;
use crate::value::{Dyadic, Fraction};

/// The bits in a word.
const BITS: usize = u64::BITS as usize;

/// `whole` plus a fraction of `places` bits. No operation touches more of a long fraction than it
/// adds, removes, or meets in a shorter one.
#[derive(Clone, Default)]
pub(super) struct Expansion {
    whole: i64,
    places: usize,
    /// The fraction's bits, the least first, and zeros above them.
    words: Vec<u64>,
}

/// A rounded difference, and the work of finding which way to round it.
pub(super) struct Excess {
    pub(super) amount: Expansion,
    pub(super) words_read: usize,
}

impl Expansion {
    /// `number` must be within 64 bits of 0.
    pub(super) fn new(number: &Dyadic) -> Self {
        let whole = number.floor();
        let Fraction { numerator, exponent: places } = (number - &whole).fraction();
        let bytes = UBig::try_from(numerator).unwrap_or_default().to_le_bytes();
        let mut words = vec![0; places.div_ceil(BITS)];
        for (word, bytes) in words.iter_mut().zip(bytes.chunks(size_of::<u64>())) {
            let mut padded = [0; size_of::<u64>()];
            padded[..bytes.len()].copy_from_slice(bytes);
            *word = u64::from_le_bytes(padded);
        }
        Expansion { whole: whole.fraction().numerator.try_into().unwrap_or(0), places, words }
    }

    pub(super) fn number(&self) -> Dyadic {
        let bytes = Vec::from_iter(self.words.iter().flat_map(|word| word.to_le_bytes()));
        let numerator = (IBig::from(self.whole) << self.places) + UBig::from_le_bytes(&bytes);
        Dyadic::from_parts(numerator, self.places)
    }

    /// A copy, as `side` sees it.
    pub(super) fn seen_by(&self, side: Side) -> Self {
        if side == Side::Left {
            return self.clone();
        }
        let mut negative = Expansion::default();
        negative.subtract(self);
        negative
    }

    pub(super) fn floor(&self) -> i64 {
        self.whole
    }

    pub(super) fn ceiling(&mut self) -> i64 {
        self.whole + i64::from(self.has_fraction())
    }

    pub(super) fn is_positive(&mut self) -> bool {
        self.whole > 0 || (self.whole == 0 && self.has_fraction())
    }

    /// It drops the fraction's lowest words if they are 0, so that they are not read again.
    fn has_fraction(&mut self) -> bool {
        if self.words.first() == Some(&0) {
            let zeros = self.words.iter().take_while(|&&word| word == 0).count();
            self.words.drain(..zeros);
            self.places = self.places.saturating_sub(BITS * zeros);
        }
        !self.words.is_empty()
    }

    /// The word of bits that follows the first `skipped` places after the point.
    fn window(&self, skipped: usize) -> u64 {
        if skipped >= self.places {
            return 0;
        }
        let end = self.places - skipped;
        let high = self.words.get(end / BITS).copied().unwrap_or(0);
        let low = if end >= BITS { self.words[end / BITS - 1] } else { 0 };
        ((u128::from(high) << BITS | u128::from(low)) >> (end % BITS)) as u64
    }

    /// Inserts a bit just after the point.
    fn push(&mut self, bit: bool) {
        self.words.resize(self.places / BITS + 1, 0);
        self.words[self.places / BITS] |= u64::from(bit) << (self.places % BITS);
        self.places += 1;
    }

    /// Removes the bit just after the point.
    fn pop(&mut self) -> bool {
        let bit = self.window(0) >> (BITS - 1);
        self.places = self.places.saturating_sub(1);
        if let Some(word) = self.words.get_mut(self.places / BITS) {
            *word ^= bit << (self.places % BITS);
        }
        self.words.truncate(self.places.div_ceil(BITS));
        bit == 1
    }

    /// Inserts `run` of the other bit and then `bit`, just after the point.
    fn push_run(&mut self, run: i64, bit: bool) {
        self.push(bit);
        for _ in 0..run {
            self.push(!bit);
        }
    }

    /// Removes the bits up to the first `bit`, and returns how many came before it.
    fn pop_run(&mut self, bit: bool) -> i64 {
        let mut run = 0;
        while self.places > 0 && self.pop() != bit {
            run += 1;
        }
        run
    }

    pub(super) fn put_on_edge(&mut self, is_blue: bool) {
        if is_blue && self.whole >= 0 {
            self.whole += 1;
        } else if is_blue {
            self.push_run(-1 - self.whole, true);
            self.whole = 0;
        } else if self.whole < 0 {
            self.whole -= 1;
        } else {
            self.push_run(self.whole, false);
            self.whole = -1;
        }
    }

    /// Undoes `put_on_edge`. The number must be positive for blue, and negative for red.
    pub(super) fn take_off_edge(&mut self, is_blue: bool) {
        if is_blue && self.whole > 0 {
            self.whole -= 1;
        } else if is_blue {
            self.whole = -1 - self.pop_run(true);
        } else if self.whole < -1 {
            self.whole += 1;
        } else {
            self.whole = self.pop_run(false);
        }
    }

    /// Adds `other`, in time for its places.
    pub(super) fn add(&mut self, other: &Expansion) {
        if other.places == 0 {
            self.whole += other.whole;
        } else {
            self.add_with_sign(other, 1);
        }
    }

    /// Subtracts `other`, in time for its places.
    pub(super) fn subtract(&mut self, other: &Expansion) {
        self.add_with_sign(other, -1);
    }

    fn add_with_sign(&mut self, other: &Expansion, sign: i128) {
        if other.places > self.places {
            *self = self.to_places(other.places.next_multiple_of(BITS));
        }
        // One word more, so that a carry has somewhere to go even from a full word.
        self.words.resize(self.places / BITS + 1, 0);
        // The points line up when the other's bits are shifted up by this.
        let offset = self.places - other.places;
        let mut terms = other.words.iter().copied();
        let mut shifted_out = 0;
        let mut carry = 0i128;
        for word in &mut self.words[offset / BITS..] {
            let term = u128::from(terms.next().unwrap_or(0)) << (offset % BITS) | shifted_out;
            let sum = carry + i128::from(*word) + sign * i128::from(term as u64);
            *word = sum as u64;
            carry = sum >> BITS;
            shifted_out = term >> BITS;
        }
        // All that lies above the point goes to the whole part.
        let top = &mut self.words[self.places / BITS];
        let carried = (carry << BITS | i128::from(*top)) >> (self.places % BITS);
        *top &= (1 << (self.places % BITS)) - 1;
        self.words.truncate(self.places.div_ceil(BITS));
        self.whole += (sign * i128::from(other.whole) + carried) as i64;
    }

    /// Rounded down to `places`, which is a whole number of words.
    fn to_places(&self, places: usize) -> Self {
        let words = (0..places / BITS).rev().map(|word| self.window(BITS * word)).collect();
        Expansion { whole: self.whole, places, words }
    }

    /// `self - other`, which is not negative, rounded down to at least `places`.
    pub(super) fn excess(&self, other: &Expansion, places: usize) -> Excess {
        let places = places.next_multiple_of(BITS);
        let mut amount = self.to_places(places);
        amount.subtract(&other.to_places(places));
        if amount.whole == 0 && amount.words.iter().all(|&word| word == 0) {
            return Excess { amount, words_read: 0 };
        }
        // The places that were left out borrow a unit if the other's are the greater.
        let mut words_read = 0;
        for skipped in (places..self.places.max(other.places)).step_by(BITS) {
            words_read += 1;
            match self.window(skipped).cmp(&other.window(skipped)) {
                Ordering::Equal => continue,
                Ordering::Greater => break,
                Ordering::Less => {
                    let mut unit = Expansion::default().to_places(places);
                    unit.words[0] = 1;
                    amount.subtract(&unit);
                    break;
                }
            }
        }
        Excess { amount, words_read: places / BITS + words_read }
    }
}

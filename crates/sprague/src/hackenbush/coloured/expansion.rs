//! A number as a binary expansion that grows at its top, where an edge below it adds places.

use std::cmp::Ordering;

use dashu_int::{IBig, UBig};

use crate::value::Dyadic;

/// `whole` plus a fraction of `places` bits. No operation touches more of a long fraction than it
/// adds, removes, or meets in a shorter one.
#[derive(Clone, Default)]
pub(super) struct Expansion {
    pub(super) whole: i64,
    places: usize,
    /// The fraction's bits, the least first, and zeros above them.
    words: Vec<u64>,
}

impl Expansion {
    /// `number` must be within 64 bits of 0.
    pub(super) fn new(number: &Dyadic) -> Self {
        let whole = number.floor();
        let crate::value::Fraction { numerator: fraction, exponent: places } =
            (number - &whole).fraction();
        let mut words = vec![0; places.div_ceil(64)];
        for (at, &byte) in
            UBig::try_from(fraction).unwrap_or_default().to_le_bytes().iter().enumerate()
        {
            words[at / 8] |= u64::from(byte) << (8 * (at % 8));
        }
        Expansion { whole: whole.fraction().numerator.try_into().unwrap_or(0), places, words }
    }

    pub(super) fn number(&self) -> Dyadic {
        let bytes = Vec::from_iter(self.words.iter().flat_map(|word| word.to_le_bytes()));
        Dyadic::from_parts(
            (IBig::from(self.whole) << self.places) + UBig::from_le_bytes(&bytes),
            self.places,
        )
    }

    /// The 64 bits that follow the first `skipped` of the fraction.
    fn window(&self, skipped: usize) -> u64 {
        let Some(end @ 1..) = self.places.checked_sub(skipped) else { return 0 };
        let word = |at: usize| u128::from(self.words.get(at).copied().unwrap_or(0));
        ((word(end / 64) << 64 | word((end / 64).wrapping_sub(1))) >> (end % 64)) as u64
    }

    /// Drops the fraction's lowest words if they are 0, and tells whether anything is left.
    pub(super) fn has_fraction(&mut self) -> bool {
        if self.words.first() == Some(&0) {
            let zeros = self.words.iter().take_while(|&&word| word == 0).count();
            self.words.drain(..zeros);
            self.places = self.places.saturating_sub(64 * zeros);
        }
        !self.words.is_empty()
    }

    fn push(&mut self, bit: bool) {
        self.words.resize(self.places / 64 + 1, 0);
        self.words[self.places / 64] |= u64::from(bit) << (self.places % 64);
        self.places += 1;
    }

    fn pop(&mut self) -> bool {
        let bit = self.window(0) >> 63;
        self.places = self.places.saturating_sub(1);
        if let Some(word) = self.words.get_mut(self.places / 64) {
            *word ^= bit << (self.places % 64);
        }
        self.words.truncate(self.places.div_ceil(64));
        bit == 1
    }

    /// Puts an edge under the number.
    pub(super) fn raise(&mut self, is_blue: bool) {
        if is_blue == (self.whole >= 0) {
            self.whole += if is_blue { 1 } else { -1 };
        } else {
            self.push(is_blue);
            (0..if is_blue { !self.whole } else { self.whole }).for_each(|_| self.push(!is_blue));
            self.whole = if is_blue { 0 } else { -1 };
        }
    }

    /// Undoes `raise`. The number must be positive for blue, and negative for red.
    pub(super) fn lower(&mut self, is_blue: bool) {
        if self.whole == if is_blue { 0 } else { -1 } {
            let mut run = 0;
            while self.places > 0 && self.pop() != is_blue {
                run += 1;
            }
            self.whole = if is_blue { !run } else { run };
        } else {
            self.whole -= if is_blue { 1 } else { -1 };
        }
    }

    /// Adds `other`, or subtracts it, in time for its places.
    pub(super) fn add(&mut self, other: &Expansion, is_negated: bool) {
        if other.places > self.places {
            *self = self.to_places(other.places.next_multiple_of(64));
        }
        let (offset, sign) = (self.places - other.places, if is_negated { -1 } else { 1 });
        let (mut carry, mut terms) = (0i128, other.words.iter().copied());
        // One word more, so that a carry has somewhere to go even from a full word.
        self.words.resize(self.places / 64 + 1, 0);
        let mut below = 0;
        for word in &mut self.words[offset / 64..] {
            let term = u128::from(terms.next().unwrap_or(0)) << (offset % 64) | below;
            carry += i128::from(*word) + sign * i128::from(term as u64);
            (*word, carry, below) = (carry as u64, carry >> 64, term >> 64);
        }
        let top = &mut self.words[self.places / 64];
        let carried = (carry << 64 | i128::from(*top)) >> (self.places % 64);
        *top &= (1 << (self.places % 64)) - 1;
        self.words.truncate(self.places.div_ceil(64));
        self.whole += (sign * i128::from(other.whole) + carried) as i64;
    }

    /// Adds `other`, quickly if it is an integer.
    pub(super) fn merge(&mut self, other: &Expansion) {
        match other.places {
            0 => self.whole += other.whole,
            _ => self.add(other, false),
        }
    }

    /// Rounded down to `places`, which is a multiple of 64.
    fn to_places(&self, places: usize) -> Self {
        let words = (0..places / 64).rev().map(|word| self.window(64 * word)).collect();
        Expansion { whole: self.whole, places, words }
    }

    /// `self - other`, which is not negative, rounded down to at least `places`; and how many
    /// words that took reading.
    pub(super) fn excess(&self, other: &Expansion, places: usize) -> (Self, usize) {
        let places = places.next_multiple_of(64);
        let mut excess = self.to_places(places);
        excess.add(&other.to_places(places), true);
        if excess.whole == 0 && excess.words.iter().all(|&word| word == 0) {
            return (excess, 0);
        }
        let tails = (places..self.places.max(other.places)).step_by(64);
        let first = tails
            .clone()
            .map(|at| (at, self.window(at).cmp(&other.window(at))))
            .find(|each| each.1.is_ne());
        if matches!(first, Some((_, Ordering::Less))) {
            let mut unit = Expansion::default().to_places(places);
            unit.words[0] = 1;
            excess.add(&unit, true);
        }
        (excess, first.map_or(tails.len(), |(at, _)| at / 64))
    }

    pub(super) fn is_positive(&mut self) -> bool {
        self.whole > 0 || self.whole == 0 && self.has_fraction()
    }
}

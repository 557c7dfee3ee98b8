//! A sum with its terms kept apart and counted.

use crate::budget::Exhausted;
use crate::value::{Dyadic, Nus, MOST_UPS};

/// A place in the [`Table`](super::table::Table).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct TermId {
    pub(super) index: u32,
    /// Whether the term is its own negative, so that two copies cancel.
    pub(super) has_order_two: bool,
}

/// Some copies of a term, or of its negative if `count` is below 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Multiple {
    pub(super) term: TermId,
    pub(super) count: i32,
}

/// All of a combination but its number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub(super) ups: i64,
    pub(super) star: u128,
    /// In the order of their terms, with no count of 0.
    pub(super) multiples: Vec<Multiple>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::game) struct Combination {
    pub(super) number: Dyadic,
    pub(super) shape: Shape,
}

impl From<Nus> for Combination {
    fn from(Nus { number, ups, star }: Nus) -> Self {
        Combination { number, shape: Shape { ups, star, multiples: Vec::new() } }
    }
}

impl From<Dyadic> for Combination {
    fn from(number: Dyadic) -> Self {
        Combination { number, shape: Shape::default() }
    }
}

impl From<Multiple> for Combination {
    fn from(multiple: Multiple) -> Self {
        let shape = Shape { multiples: vec![multiple], ..Shape::default() };
        Combination { number: Dyadic::ZERO, shape }
    }
}

impl Combination {
    pub(in crate::game) fn nimber(star: u128) -> Self {
        Nus { star, ..Nus::default() }.into()
    }

    pub(in crate::game) fn has_terms(&self) -> bool {
        !self.shape.multiples.is_empty()
    }

    pub(in crate::game) fn is_nimber(&self) -> bool {
        !self.has_terms() && self.number == Dyadic::ZERO && self.shape.ups == 0
    }

    /// All but its terms.
    pub(super) fn nus(&self) -> Nus {
        Nus { number: self.number.clone(), ups: self.shape.ups, star: self.shape.star }
    }

    pub(in crate::game) fn bytes(&self) -> usize {
        size_of::<Self>() + self.number.bytes() + self.shape.bytes()
    }

    pub(in crate::game) fn negative(&self) -> Self {
        let mut negative = self.clone();
        negative.number = -&self.number;
        negative.shape.ups = -self.shape.ups;
        for multiple in &mut negative.shape.multiples {
            if !multiple.term.has_order_two {
                multiple.count = -multiple.count;
            }
        }
        negative
    }

    pub(in crate::game) fn plus(&self, other: &Combination) -> Result<Self, Exhausted> {
        Combination::total([self, other])
    }

    pub(in crate::game) fn minus(&self, other: &Combination) -> Result<Self, Exhausted> {
        self.plus(&other.negative())
    }

    pub(super) fn total<'a>(
        parts: impl IntoIterator<Item = &'a Combination, IntoIter: Clone>,
    ) -> Result<Self, Exhausted> {
        let parts = parts.into_iter();
        let length = parts.clone().map(|part| part.shape.multiples.len()).sum();
        let mut sum = Combination::default();
        sum.shape.multiples.reserve_exact(length);
        for part in parts {
            sum.number = &sum.number + &part.number;
            sum.shape.star ^= part.shape.star;
            sum.shape.ups += part.shape.ups;
            if sum.shape.ups.abs() > MOST_UPS {
                return Err(Exhausted::TooManyUps);
            }
            sum.shape.multiples.extend(&part.shape.multiples);
        }
        collect_like_terms(&mut sum.shape.multiples)?;
        Ok(sum)
    }
}

fn collect_like_terms(multiples: &mut Vec<Multiple>) -> Result<(), Exhausted> {
    // This sort is quick on a few runs that are in order already.
    multiples.sort_by_key(|multiple| multiple.term.index);
    let mut kept = 0;
    for at in 0..multiples.len() {
        let Multiple { term, mut count } = multiples[at];
        if kept > 0 && multiples[kept - 1].term == term {
            kept -= 1;
            count = count.checked_add(multiples[kept].count).ok_or(Exhausted::TooManyEntries)?;
        }
        if term.has_order_two {
            count = count.rem_euclid(2);
        }
        if count != 0 {
            multiples[kept] = Multiple { term, count };
            kept += 1;
        }
    }
    multiples.truncate(kept);
    Ok(())
}

impl Shape {
    /// The memory that it owns, with the allocator's header.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.multiples[..]) + 16
    }
}

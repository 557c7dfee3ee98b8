//! A cache of the answers to "is `a` at most `b`?". It forgets on a collision.

const FIRST_SLOTS: usize = 64;

/// It grows freely up to this.
const SLOTS_PER_FORM: usize = 64;

/// It thrashes once it has missed so often.
const THRASHING_MISSES_PER_SLOT: usize = 4;

/// Even then it stops at so many slots for each pair of forms, or at one of so many shares of the
/// memory, which the forms may yet need.
const SLOTS_PER_PAIR: usize = 4;
const MEMORY_SHARES: usize = 16;

/// 2^64 over the golden ratio. A product with it has well-mixed high bits.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A slot holds a [`Question`], with its answer in this bit.
const ANSWER_BIT: u64 = 1;
const ANSWER_WIDTH: u32 = 1;

/// This would compare form 0 with itself, which is never asked.
const EMPTY: u64 = 0;

/// The indices of two forms, each below 2^31, with room left for the answer.
#[derive(Clone, Copy)]
pub(super) struct Question(u64);

impl Question {
    #[inline]
    pub(super) fn new(a: u32, b: u32) -> Self {
        Question(u64::from(a) << u32::BITS | u64::from(b) << ANSWER_WIDTH)
    }
}

pub(super) struct Comparisons {
    /// A power of 2 in length.
    slots: Vec<u64>,
    /// The answers stored since the last chance to grow.
    stored: usize,
}

impl Default for Comparisons {
    fn default() -> Self {
        Comparisons { slots: vec![EMPTY; FIRST_SLOTS], stored: 0 }
    }
}

impl Comparisons {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    #[inline]
    fn slot(&self, Question(key): Question) -> usize {
        let bits = self.slots.len().ilog2();
        (key.wrapping_mul(MULTIPLIER) >> (u64::BITS - bits)) as usize
    }

    #[inline]
    pub(super) fn get(&self, question: Question) -> Option<bool> {
        let entry = self.slots[self.slot(question)];
        if entry & !ANSWER_BIT == question.0 {
            Some(entry & ANSWER_BIT != 0)
        } else {
            None
        }
    }

    #[inline]
    pub(super) fn insert(&mut self, question: Question, answer: bool) {
        let slot = self.slot(question);
        self.slots[slot] = question.0 | u64::from(answer);
        self.stored += 1;
    }

    /// Whether it has missed more often than it has slots, in a store of so many `forms`.
    ///
    /// Past its share for each form, it grows only if it thrashes. A few forms can be compared in
    /// nearly every pair, and a deep recursion that forgets its answers takes exponential time.
    #[inline]
    pub(super) fn should_grow(&self, forms: usize, memory_limit: usize) -> bool {
        let slots = self.slots.len();
        if slots < forms.saturating_mul(SLOTS_PER_FORM) {
            return self.stored > slots;
        }
        self.stored / THRASHING_MISSES_PER_SLOT > slots
            && slots / SLOTS_PER_PAIR < forms.saturating_mul(forms)
            && self.bytes() < memory_limit / MEMORY_SHARES
    }

    pub(super) fn postpone_growth(&mut self) {
        self.stored = 0;
    }

    /// Doubles the slots.
    pub(super) fn grow(&mut self) {
        let doubled = vec![EMPTY; 2 * self.slots.len()];
        for entry in std::mem::replace(&mut self.slots, doubled) {
            if entry != EMPTY {
                let slot = self.slot(Question(entry & !ANSWER_BIT));
                self.slots[slot] = entry;
            }
        }
        self.stored = 0;
    }
}

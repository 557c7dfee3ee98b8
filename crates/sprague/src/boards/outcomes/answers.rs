//! The table of positions whose winner is known. It holds whole keys, so it is never wrong, and
//! when it may not grow it forgets what was cheapest to find.

use crate::budget::Budget;

const FIRST_BUCKETS: usize = 1 << 8;
const MOST_BUCKETS: usize = 1 << 25;

/// How many rests a question can tell apart.
pub(super) const MOST_RESTS: usize = 1 << 17;

// A tag is the rest's number, then the stride, the logarithm of the work and the answer.
const STRIDE_SHIFT: u32 = 7;
const REST_SHIFT: u32 = 15;
const WORK_AND_ANSWER: u32 = (1 << STRIDE_SHIFT) - 1;

/// A board and a rest, as the player to move sees them.
#[derive(Clone, Copy, Default)]
pub(super) struct Question {
    board: u128,
    /// It is never 0, which marks a free slot, since a stride is not.
    tag: u32,
}

impl Question {
    pub(super) fn new(board: u128, stride: u32, rest: u32) -> Self {
        Question { board, tag: rest << REST_SHIFT | stride << STRIDE_SHIFT }
    }

    pub(super) fn rest(self) -> u32 {
        self.tag >> REST_SHIFT
    }

    fn hash(self) -> u64 {
        const MULTIPLIERS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xd6e8_feb8_6659_fd93];
        let high = (self.board >> 64) as u64 ^ u64::from(self.tag) << 32;
        let mixed = (self.board as u64 ^ high.wrapping_mul(MULTIPLIERS[0]).rotate_left(32))
            .wrapping_mul(MULTIPLIERS[1]);
        (mixed ^ mixed >> 32).wrapping_mul(MULTIPLIERS[0]) >> 32
    }
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket {
    boards: [u128; 3],
    tags: [u32; 3],
}

pub(super) struct Answers {
    buckets: Vec<Bucket>,
    /// How many slots are taken.
    taken: usize,
}

impl Default for Answers {
    fn default() -> Self {
        Answers { buckets: vec![Bucket::default(); FIRST_BUCKETS], taken: 0 }
    }
}

impl Answers {
    fn place(&self, question: Question) -> usize {
        question.hash() as usize & (self.buckets.len() - 1)
    }

    pub(super) fn get(&self, question: Question) -> Option<bool> {
        let Bucket { boards, tags } = &self.buckets[self.place(question)];
        let is_asked = |&slot: &usize| {
            boards[slot] == question.board && tags[slot] & !WORK_AND_ANSWER == question.tag
        };
        (0..tags.len()).find(is_asked).map(|slot| tags[slot] & 1 == 1)
    }

    /// `nodes` is how many positions it took to find the answer.
    pub(super) fn insert(&mut self, question: Question, wins: bool, nodes: u64, budget: &Budget) {
        if self.taken > self.buckets.len() * 3 / 2 {
            self.grow(budget);
        }
        self.put(question, nodes.max(1).ilog2() << 1 | u32::from(wins));
    }

    fn put(&mut self, question: Question, work_and_answer: u32) {
        let place = self.place(question);
        let Bucket { boards, tags } = &mut self.buckets[place];
        let worth = |&slot: &usize| (tags[slot] != 0, tags[slot] & WORK_AND_ANSWER);
        let slot = (0..tags.len()).min_by_key(worth).unwrap_or(0);
        self.taken += usize::from(tags[slot] == 0);
        (boards[slot], tags[slot]) = (question.board, question.tag | work_and_answer);
    }

    /// The old buckets and the new ones together take at most half of the memory.
    fn grow(&mut self, budget: &Budget) {
        let count = 2 * self.buckets.len();
        let bytes = (count + self.buckets.len()).saturating_mul(size_of::<Bucket>());
        if count > MOST_BUCKETS || bytes > budget.memory_limit() / 2 {
            return;
        }
        let mut buckets = Vec::new();
        if buckets.try_reserve_exact(count).is_err() {
            return;
        }
        buckets.resize(count, Bucket::default());
        self.taken = 0;
        for Bucket { boards, tags } in std::mem::replace(&mut self.buckets, buckets) {
            for (board, tag) in boards.into_iter().zip(tags).filter(|&(_, tag)| tag != 0) {
                self.put(Question { board, tag: tag & !WORK_AND_ANSWER }, tag & WORK_AND_ANSWER);
            }
        }
    }
}

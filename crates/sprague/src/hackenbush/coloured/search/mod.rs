//! The search for the value of a picture that has a cycle or a green edge.
//!
//! # The idea
//!
//! The rules give a picture's value from the values of all its options, and so visit nearly every
//! subset of its edges. This search saves work in two ways. It takes the picture apart wherever the
//! parts meet at one vertex, and remembers each part that it meets. And where it can, it does not ask
//! what a part is worth, but only whether the part is *at least as good as* some target for one
//! player. A single good move by the opponent refutes that, and a count of edges often settles it
//! with no move at all. So most options are never made, and most of those that are made are never
//! worked out. A part's value comes from a short series of such questions.
//!
//! # The source
//!
//! The theory is that of Berlekamp, Conway and Guy, *Winning Ways*, and the principles below have
//! the names that they have there. The questions play the part of null-window tests in alpha-beta
//! search. The worst case is still exponential, since even red-blue Hackenbush is NP-hard.
//!
//! # Words from the theory
//!
//! - Left **likes** G **at least as well as** H if `G >= H`, and Right does if `G <= H`. Green edges
//!   allow a third case, in which neither holds and the two games are **confused**.
//! - A game's **stop** is the number that best play reaches, if play ends as soon as the position is
//!   a number. A side's *best* stop is the one where it starts, and its *worst* is the other. The
//!   game is better than every number short of its worst stop, worse than any past its best, and
//!   confused with those between. How it compares with a stop itself depends on the game.
//! - An **infinitesimal** has both stops at 0, and so lies between all negative numbers and all
//!   positive ones. The **nimber** `*n` is one: it is a green stalk of n edges, and nimbers add by
//!   xor. So is **up**, `{0|*}`, which is positive.
//! - By the **fusion principle**, the vertices of a cycle in a wholly green picture can be merged
//!   without changing its value. Its edges then become loops, each worth `*`.
//! - An **ordinal sum** is one game standing on another, so that a move in the lower removes the
//!   upper. A **stalk** is a path of edges that rises from one vertex.
//!
//! # Words of this module
//!
//! The whole ground counts as one vertex, so a path from the ground to the ground is a cycle.
//!
//! - A **block** is a largest piece of the picture that stays connected if any one vertex is
//!   removed. Its **base** is its vertex nearest the ground. Each block stands on the ground or on a
//!   vertex of another block, so the blocks form a tree.
//! - A **bridge** is a block of one edge. A loop counts as a bridge with nothing on top.
//! - A **skeleton** is the graph and colours of any other block, with its base as the ground.
//! - A vertex's **load** is the value of all that stands on it. By the colon principle, what stands
//!   on a vertex matters only through its value, and a better load never makes a worse picture.
//! - A **knot** is a skeleton with a load at each vertex. Only knots are searched, and all that is
//!   learnt of a knot is kept for whenever it comes again.
//! - A knot's **options** are of two kinds. One cuts an edge of the skeleton. The other replaces a
//!   load by an option of that load's value, which stands for all the cuts above that vertex.
//! - A **lazy sum** is a position in which everything has been worked out except for one knot, and
//!   the bridges under that knot. Those are its **pending** part.
//! - A number **as a side sees it** is the number itself for Left, and its negative for Right. Larger
//!   is then better for either, so one piece of code serves both.
//! - An `Id` names a canonical form in the arena's store. Targets are held as a [`Shifted`], which
//!   is a game split into its Left stop and the rest, so that adding a number to it costs nothing.
//!
//! # The steps
//!
//! 1. **Split** the picture into blocks (`split.rs`). That does not depend on the loads, so what each
//!    cut leaves of a skeleton is split once and kept, unless the skeleton is huge (`remains.rs`).
//! 2. **Assemble** the blocks from the top down into a lazy sum (`assemble.rs`). Blocks side by side
//!    add, a bridge is an ordinal sum, and what stands on a skeleton is worked out to become its
//!    loads. Of two knots side by side, the one with fewer vertices is worked out. So at most one
//!    knot stays pending, and only bridges lie beneath it.
//! 3. **Bound** each new knot by counting edges (`bounds.rs`, which proves each bound). A wholly green
//!    knot with nimbers for loads needs no search, by the fusion principle.
//! 4. **Find the value** of a knot by guessing (`value.rs`). If it must be a number, the guesses walk
//!    down the tree of numbers. Otherwise the guess is a game that gains options until it is right.
//! 5. **Compare** the knot with each guess (`compare.rs`). If the bounds do not tell, look for a move
//!    that refutes the comparison. An answer about a number is kept as a tighter bound, and any other
//!    answer in a table.
//! 6. **Make the options** that step 5 asks for, one at a time (`options.rs`). Each is a lazy sum, by
//!    steps 1 to 3. To compare it with a target, subtract its known part from the target, and climb
//!    its pending bridges (`pending.rs`). A bridge may settle the question, or turn it into one about
//!    what stands on the bridge. A question that reaches the knot is step 5 again. Where a bridge
//!    can do neither, the option is worked out exactly by step 4, which costs the most.
//!
//! Steps 2 to 6 are one recursion, so their files all add methods to [`Search`]. It ends because each
//! new question has a knot with fewer edges, or the same skeleton with a simpler load, or the same
//! knot with a simpler target.
//!
//! A small knot with no green goes to a faster search for step 5 (`red_blue`). The search is reached
//! in two ways: a picture's mountain asks about numbers (`numbers.rs`), and the rest of the picture
//! asks for values (`jungle`).
//!
//! # An example
//!
//! Two blue edges rise from the ground, and a red edge joins their tops. With the ground they form a
//! triangle, which is one knot. It has no green, so it is a number. Left has two moves that Right
//! cannot take from her and Right has one move in all, so it is at least 1. That rules out the first
//! guess, 0, and the next guess is 1. Is the knot at most 1? Left could refute that by moving to a
//! Right option of the target, but 1 has none. Or she could make a cut that leaves 1 or more. But
//! each of her cuts leaves a red bridge on a blue one, which is 1/2. So the value is 1, and Right's
//! option was never made.
//!
//! Now say that a cut in some larger picture leaves this triangle on a blue bridge, beside a part
//! worth -1, and we ask if that is at least 2. Without the known part, the target is 3. A blue edge
//! under 2 is worth 3, so above the bridge the question is whether the triangle is at least 2.

mod assemble;
mod compare;
mod jungle;
mod numbers;
mod options;
mod pending;
mod value;

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::hackenbush::coloured::blocks::{KnotId, SkeletonId};
use crate::hackenbush::coloured::knots::Knots;
use crate::hackenbush::coloured::lazy_sum::{PendingBridges, Standing};
use crate::hackenbush::coloured::red_blue::RedBlue;
use crate::hackenbush::coloured::remains::Remains;
use crate::hackenbush::coloured::skeletons::Skeletons;
use crate::hash::{peak_bytes, Map};
use crate::outcome::Side;
use crate::value::{Arena, Dyadic, HoldsStore, Id, Shifted, Store};

pub(super) use crate::hackenbush::coloured::search::jungle::Solved;

/// What it takes from the budget to copy and hash one vertex's load.
const STEPS_PER_LOAD: usize = 8;

/// Does `side` like `knot` at least as well as `target`?
#[derive(PartialEq, Eq, Hash)]
struct Question {
    knot: KnotId,
    side: Side,
    target: Shifted,
}

/// An arena, and all that has been learnt with it.
pub(super) struct Search {
    pub(super) arena: Arena,
    /// The values of a lone green edge, and of a lone edge of each side's.
    green_edge: Id,
    own_edge: BySide<Id>,
    skeletons: Skeletons,
    remains: Remains,
    knots: Knots,
    red_blue: RedBlue,
    bridges: PendingBridges,
    /// The assembled blocks that wait for the block below them. Nested assemblies share the stack.
    standing: Vec<Standing>,
    /// The answers for targets that are not numbers.
    answers: Map<Question, bool>,
}

impl HoldsStore for Search {
    fn held(&mut self) -> &mut Store {
        &mut self.arena.store
    }
}

impl Search {
    pub(super) fn new(mut arena: Arena) -> Self {
        Search {
            green_edge: arena.store.nimber(1),
            own_edge: BySide::from_fn(|side| arena.store.number(Dyadic::ONE.seen_by(side))),
            arena,
            skeletons: Skeletons::default(),
            remains: Remains::default(),
            knots: Knots::default(),
            red_blue: RedBlue::default(),
            bridges: PendingBridges::default(),
            standing: Vec::new(),
            answers: Map::default(),
        }
    }

    pub(super) fn knot_count(&self) -> usize {
        self.knots.count() + self.red_blue.position_count()
    }

    #[inline]
    fn check_memory(&mut self) -> Result<(), Exhausted> {
        self.arena.store.lent = self.skeletons.bytes()
            + self.remains.bytes()
            + self.knots.bytes()
            + self.bridges.bytes()
            + peak_bytes(&self.answers);
        self.arena.store.check_memory()
    }

    /// The knot whose loads have just been added to [`Knots::loads`], starting at `first_load`.
    fn intern(&mut self, skeleton: SkeletonId, first_load: usize) -> Result<KnotId, Exhausted> {
        let count = self.knots.count();
        let id = self.knots.intern(skeleton, first_load, &self.skeletons, &mut self.arena.store)?;
        if self.knots.count() > count {
            self.check_memory()?;
        }
        Ok(id)
    }
}

//! Compares a position with a number. Each target and bound here is as its side sees it.
//!
//! The recursion is at most a few calls deep for each edge of the knot and each place of the target,
//! so the limit on the knot's size bounds it.

use crate::budget::Exhausted;
use crate::hackenbush::coloured::red_blue::fixed::Fixed;
use crate::hackenbush::coloured::red_blue::graph::Block;
use crate::hackenbush::coloured::red_blue::pairing::lower_bound;
use crate::hackenbush::coloured::red_blue::position::Position;
use crate::hackenbush::coloured::red_blue::set::Set;
use crate::hackenbush::coloured::red_blue::stools::Stools;
use crate::hackenbush::coloured::red_blue::table::{EntryId, Table};
use crate::outcome::Side;
use crate::value::Store;

/// What a position takes from the budget for each of its edges.
const STEPS_PER_EDGE: usize = 32;

/// A knot of up to this many edges is mostly in the table already, so it costs less than a bound.
const CHEAP_KNOT: usize = 12;

pub(super) struct Solver<'a> {
    pub(super) table: &'a mut Table,
    pub(super) stools: &'a mut Stools,
    /// It has the budget, and counts the table's memory.
    pub(super) store: &'a mut Store,
}

/// What became of the question whether a side gets at least a target.
#[derive(Clone, Copy)]
pub(super) enum Answer {
    /// The side is sure of this bound, which is the target or more.
    Reached(Fixed),
    Missed,
}

impl Answer {
    pub(super) fn is_reached(self) -> bool {
        matches!(self, Answer::Reached(_))
    }
}

impl Solver<'_> {
    /// Whether `side` gets at least `target` from a position, some of which may have fallen.
    pub(super) fn reach(
        &mut self,
        side: Side,
        mut position: Position,
        target: Fixed,
    ) -> Result<Answer, Exhausted> {
        self.store.budget.spend(STEPS_PER_EDGE * position.edges.len())?;
        let blocks = position.graph.blocks(position.edges, position.base);
        position.keep_only(&blocks);
        // All knots but one are about to be worked out, which a bound on the whole may spare.
        if blocks.iter().filter(|block| block.edges.len() > CHEAP_KNOT).count() > 1 {
            if lower_bound(&position, !side, self.stools) > -target {
                return Ok(Answer::Missed);
            }
            let bound = lower_bound(&position, side, self.stools);
            if bound >= target {
                return Ok(Answer::Reached(bound));
            }
        }
        self.fold_into_loads(&mut position, &blocks)?;
        let beside = position.take_load(position.base).seen_by(side);
        let on_ground = position.graph.edges_at(position.base) & position.edges;
        if on_ground.len() == 1 {
            let is_reached = self.climb(side, position, target - beside)?;
            return Ok(if is_reached { Answer::Reached(target) } else { Answer::Missed });
        }
        Ok(match self.reach_folded(side, &position, target - beside)? {
            Answer::Reached(bound) => Answer::Reached(bound + beside),
            Answer::Missed => Answer::Missed,
        })
    }

    /// Turns every block into a load on its base, except the largest knot and the blocks under it.
    fn fold_into_loads(
        &mut self,
        position: &mut Position,
        blocks: &[Block],
    ) -> Result<(), Exhausted> {
        let knots = blocks.iter().filter(|block| !block.is_bridge());
        let largest = knots.max_by_key(|block| block.edges.len()).map(|block| block.edges);
        let mut kept_bases = Set::EMPTY;
        for block in blocks {
            if Some(block.edges) == largest || block.upper.meets(kept_bases) {
                kept_bases.insert(block.base);
                continue;
            }
            let value = self.block_value(position, block)?;
            position.edges -= block.edges;
            position.loaded -= block.upper;
            position.set_load(block.base, position.load(block.base) + value);
        }
        Ok(())
    }

    /// All that stands on the block must be in its loads.
    fn block_value(&mut self, position: &Position, block: &Block) -> Result<Fixed, Exhausted> {
        if let (true, Some(edge)) = (block.is_bridge(), block.edges.lowest()) {
            let load = position.load(position.graph.other_end(edge, block.base));
            return Ok(match position.graph.owner(edge) {
                Side::Left => load.on_blue_edge(),
                Side::Right => load.on_red_edge(),
            });
        }
        let mut knot = position.clone();
        knot.edges = block.edges;
        knot.base = block.base;
        knot.loaded = position.loaded & block.upper;
        self.value(&knot)
    }

    /// Guesses the simplest number that the bounds allow, until they allow no other.
    fn value(&mut self, knot: &Position) -> Result<Fixed, Exhausted> {
        let id = self.intern(knot)?;
        for side in Side::BOTH {
            self.lower(side, knot, id);
        }
        loop {
            let lower = self.table[id].lower;
            if lower.left >= -lower.right {
                return Ok(lower.left);
            }
            let guess = Fixed::simplest(lower.left, -lower.right);
            if !self.beats(Side::Left, knot, id, guess)? {
                self.beats(Side::Right, knot, id, -guess)?;
            }
        }
    }

    /// Takes the target up the bridges at the foot of a folded position, and asks about the rest.
    fn climb(
        &mut self,
        side: Side,
        mut position: Position,
        mut target: Fixed,
    ) -> Result<bool, Exhausted> {
        loop {
            let on_ground = position.graph.edges_at(position.base) & position.edges;
            let (1, Some(bridge)) = (on_ground.len(), on_ground.lowest()) else {
                return Ok(self.reach_folded(side, &position, target)?.is_reached());
            };
            // Whatever stands on a bridge, the whole favours the bridge's owner.
            if position.graph.owner(bridge) == side {
                if target <= Fixed::ZERO {
                    return Ok(true);
                }
                target = target.off_blue_edge();
            } else {
                if target >= Fixed::ZERO {
                    return Ok(false);
                }
                target = target.off_red_edge();
            }
            position.edges.remove(bridge);
            position.base = position.graph.other_end(bridge, position.base);
            target -= position.take_load(position.base).seen_by(side);
        }
    }

    /// For a folded position with no load on its base.
    fn reach_folded(
        &mut self,
        side: Side,
        position: &Position,
        target: Fixed,
    ) -> Result<Answer, Exhausted> {
        if position.edges.is_empty() {
            let is_reached = target <= Fixed::ZERO;
            return Ok(if is_reached { Answer::Reached(Fixed::ZERO) } else { Answer::Missed });
        }
        let id = self.intern(position)?;
        if self.beats(!side, position, id, -target)? {
            return Ok(Answer::Missed);
        }
        Ok(Answer::Reached(self.table[id].lower[side]))
    }

    fn intern(&mut self, position: &Position) -> Result<EntryId, Exhausted> {
        let bytes = self.table.bytes();
        let id = self.table.intern(position)?;
        self.store.owned += self.table.bytes() - bytes;
        self.store.check_memory()?;
        Ok(id)
    }

    /// What `side` is sure of, with its bound by pairing, which is made when it is first needed.
    fn lower(&mut self, side: Side, position: &Position, id: EntryId) -> Fixed {
        let entry = &mut self.table[id];
        if !entry.is_paired[side] {
            entry.is_paired[side] = true;
            entry.lower[side] = entry.lower[side].max(lower_bound(position, side, self.stools));
        }
        entry.lower[side]
    }

    /// Whether `side` gets more than `target`. The answer is kept as a bound for one side.
    fn beats(
        &mut self,
        side: Side,
        position: &Position,
        id: EntryId,
        target: Fixed,
    ) -> Result<bool, Exhausted> {
        if self.table[id].lower[!side] >= -target {
            return Ok(false);
        }
        if self.lower(side, position, id) > target {
            return Ok(true);
        }
        if self.lower(!side, position, id) >= -target {
            return Ok(false);
        }
        let answer = self.winning_move(side, position, id, target)?;
        let lower = &mut self.table[id].lower;
        match answer {
            Answer::Reached(bound) => lower[side] = lower[side].max(bound.just_above()),
            Answer::Missed => lower[!side] = lower[!side].max(-target),
        }
        Ok(answer.is_reached())
    }

    /// Whether `side` wins `position - target` going first. A bound that is reached is one that the
    /// position is better than.
    fn winning_move(
        &mut self,
        side: Side,
        position: &Position,
        id: EntryId,
        target: Fixed,
    ) -> Result<Answer, Exhausted> {
        // The order changes only the speed. A target near 0 has a large denominator, so a move in
        // it gives away little, and is the likelier to win.
        let target_first = -Fixed::QUARTER < target && target < Fixed::QUARTER;
        if target_first && self.wins_in_target(side, position, id, target)? {
            return Ok(Answer::Reached(target));
        }
        for played in position.moves(side) {
            if let Answer::Reached(bound) = self.reach(side, position.play(played), target)? {
                return Ok(Answer::Reached(bound));
            }
        }
        if !target_first && self.wins_in_target(side, position, id, target)? {
            return Ok(Answer::Reached(target));
        }
        Ok(Answer::Missed)
    }

    fn wins_in_target(
        &mut self,
        side: Side,
        position: &Position,
        id: EntryId,
        target: Fixed,
    ) -> Result<bool, Exhausted> {
        match target.right_option() {
            Some(higher) => Ok(!self.beats(!side, position, id, -higher)?),
            None => Ok(false),
        }
    }
}

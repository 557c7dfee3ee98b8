//! Finds the cuts that reach a target.
//!
//! Each cut is carried down until it comes to a part that has an aim. On the way it is compared with
//! the cuts that came before it: one that is as good as a success succeeds, and one that is no
//! better than a failure fails. A comparison costs far less than the sums that it spares.

use std::cmp::Ordering;

use crate::budget::Exhausted;
use crate::hackenbush::coloured::search::jungle::aims::{aims, Aim};
use crate::hackenbush::coloured::search::jungle::hold;
use crate::hackenbush::coloured::search::jungle::parts::{Asked, Parts, Shape};
use crate::hackenbush::coloured::search::jungle::short_sum::SumSearch;
use crate::hackenbush::coloured::search::jungle::starred::Starred;
use crate::hackenbush::coloured::search::Search;
use crate::hash::{peak_bytes, Map};
use crate::outcome::Side;
use crate::value::Store;

/// A value is compared with at most so many earlier ones in each part.
const MOST_PRECEDENTS: usize = 32;

/// A value that a cut left of some part, and whether that reached the target.
#[derive(Clone, Copy)]
struct Precedent {
    value: Starred,
    reaches: bool,
}

struct Inquiry<'a> {
    parts: &'a mut Parts,
    search: &'a mut Search,
    side: Side,
    aims: Vec<Aim>,
    sums: SumSearch,
    /// Whether the target is reached if a part has some value.
    known: Map<(usize, Starred), bool>,
    /// The first of those for each part.
    precedents: Vec<Vec<Precedent>>,
    /// One for each cut in the question.
    answers: Vec<bool>,
}

/// Those of `cuts` that leave something which `side` likes at least as well as `target`.
pub(super) fn cuts(
    parts: &mut Parts,
    cuts: &[usize],
    side: Side,
    target: Starred,
    search: &mut Search,
) -> Result<Vec<usize>, Exhausted> {
    let store = &mut search.arena.store;
    let mut cuts = cuts.to_vec();
    let mut sums = SumSearch::default();
    // If the opponent likes the picture as well as the target, the side has no move that reaches it.
    if sums.is_as_good(!side, parts.value(), target, store)? {
        cuts.retain(|&cut| !parts.edges[cut].colour.allows(side));
    }
    if cuts.is_empty() {
        return Ok(cuts);
    }
    let by_part = parts.by_part(&cuts, store)?;
    let mut inquiry = Inquiry {
        aims: aims(parts, side, target, store)?,
        sums,
        known: Map::default(),
        precedents: vec![Vec::new(); parts.list.len()],
        answers: vec![false; cuts.len()],
        parts,
        search,
        side,
    };
    for (at, asked) in by_part.into_iter().enumerate() {
        inquiry.answer_in_part(at, asked)?;
    }
    let answers = cuts.iter().zip(inquiry.answers);
    Ok(answers.filter(|&(_, reaches)| reaches).map(|(&cut, _)| cut).collect())
}

impl Inquiry<'_> {
    fn store(&mut self) -> &mut Store {
        &mut self.search.arena.store
    }

    fn answer_in_part(&mut self, at: usize, mut asked: Vec<Asked>) -> Result<(), Exhausted> {
        if let Aim::Settled(answer) = self.aims[at] {
            for Asked { slot, .. } in asked {
                self.answers[slot] = answer;
            }
            return Ok(());
        }
        if let Shape::Hill(hill) = &self.parts.list[at].shape {
            let own_cuts =
                asked.extract_if(.., |asked| hill.allows(self.side, asked.cut)).collect();
            self.answer_in_mountain(at, own_cuts)?;
        }
        for Asked { cut, slot } in asked {
            self.answers[slot] = self.cut_reaches(at, cut)?;
        }
        Ok(())
    }

    fn cut_reaches(&mut self, at: usize, cut: usize) -> Result<bool, Exhausted> {
        let shape = &mut self.parts.list[at].shape;
        if let (Shape::Knot(knot), Aim::Reach(target)) = (shape, self.aims[at]) {
            return knot.after_cut(cut, self.search)?.is_as_good(self.side, target, self.search);
        }
        let value = self.parts.own_value_after(at, cut, self.search)?;
        self.value_reaches(at, value)
    }

    /// Answers for the side's cuts in the mountain of the hill `at`. A better number beats any
    /// jungle, so the cuts are sorted around a pivot: the aim's number if there is one, or else the
    /// number after one of the cuts, whose answer then serves all on one side of it.
    fn answer_in_mountain(&mut self, at: usize, mut asked: Vec<Asked>) -> Result<(), Exhausted> {
        while let Some(&middle) = asked.get(asked.len() / 2) {
            let Shape::Hill(hill) = &mut self.parts.list[at].shape else { break };
            let aim = self.aims[at];
            let pivot = match aim {
                Aim::Reach(target) => target,
                _ => hill.number_after(middle.cut, self.search)?,
            };
            let number = self.search.arena.store.stop(pivot.game, self.side).clone();
            let orders = hill.compare_cuts(self.side, &number, self.search)?;
            let number = Starred { game: self.store().number(number), star: 0 };
            let mut better_reach = matches!(aim, Aim::Reach(_));
            let mut worse_fail = better_reach;
            for tied in asked.iter().filter(|asked| orders[asked.cut].is_eq()) {
                let reaches = self.tied_cut_reaches(at, tied.cut, number)?;
                self.answers[tied.slot] = reaches;
                better_reach |= reaches;
                worse_fail |= !reaches;
            }
            asked.retain(|asked| match orders[asked.cut] {
                Ordering::Equal => false,
                Ordering::Less => !worse_fail,
                Ordering::Greater => {
                    self.answers[asked.slot] = better_reach;
                    !better_reach
                }
            });
        }
        Ok(())
    }

    /// For a cut that leaves `number` of the mountain of the hill `at`.
    fn tied_cut_reaches(
        &mut self,
        at: usize,
        cut: usize,
        number: Starred,
    ) -> Result<bool, Exhausted> {
        let jungle = self.parts.jungle_after(at, cut, self.search)?;
        let value = number.add(jungle, self.store())?;
        self.value_reaches(at, value)
    }

    /// Whether the target is reached if the part `at` is worth `value`.
    fn value_reaches(&mut self, mut at: usize, mut value: Starred) -> Result<bool, Exhausted> {
        let mut path = Vec::new();
        let reaches = loop {
            match self.aims[at] {
                Aim::Settled(answer) => break answer,
                Aim::Reach(target) => {
                    let store = &mut self.search.arena.store;
                    break self.sums.is_as_good(self.side, value, target, store)?;
                }
                Aim::Beside(_) | Aim::Unknown => {}
            }
            if let Some(answer) = self.by_precedent(at, value)? {
                break answer;
            }
            path.push((at, value));
            if let Some(answer) = self.by_search(at, value)? {
                break answer;
            }
            // The last part has the target for its aim, so this is never the last.
            let Some(below) = self.parts.list[at].below else { break false };
            value = self.parts.value_with(below, at, value, self.search)?;
            at = below;
        };
        for (at, value) in path {
            self.known.insert((at, value), reaches);
            if self.precedents[at].len() < MOST_PRECEDENTS {
                self.precedents[at].push(Precedent { value, reaches });
            }
            // A precedent is smaller than its entry in the table.
            hold(2 * peak_bytes(&self.known), self.store())?;
        }
        Ok(reaches)
    }

    /// The answer for a value of the part `at`, if it follows from earlier ones.
    fn by_precedent(&mut self, at: usize, value: Starred) -> Result<Option<bool>, Exhausted> {
        if let Some(&reaches) = self.known.get(&(at, value)) {
            return Ok(Some(reaches));
        }
        // Along a stalk, no new precedents come in and no costly step is spared.
        let is_junction = |part: usize| self.parts.list[part].shape.is_junction();
        if !is_junction(at) && !self.parts.list[at].below.is_some_and(is_junction) {
            return Ok(None);
        }
        let store = &mut self.search.arena.store;
        store.budget.spend(self.precedents[at].len())?;
        for precedent in &self.precedents[at] {
            let winner = if precedent.reaches { self.side } else { !self.side };
            if value.is_cheap_to_compare(precedent.value, store)
                && value.is_as_good(winner, precedent.value, store)?
            {
                return Ok(Some(precedent.reaches));
            }
        }
        Ok(None)
    }

    /// The same, if a search can compare the part below with its aim and not work it out.
    fn by_search(&mut self, at: usize, value: Starred) -> Result<Option<bool>, Exhausted> {
        if let Aim::Beside(rest) = self.aims[at] {
            let store = &mut self.search.arena.store;
            let Some(sum) = rest.plus(value, store)? else { return Ok(None) };
            return self.sums.favours(self.side, sum, store).map(Some);
        }
        let Some(below) = self.parts.list[at].below else { return Ok(None) };
        match (&self.parts.list[below].shape, self.aims[below]) {
            (Shape::Knot(knot), Aim::Reach(target)) => {
                let after = knot.with_load(at, value, self.search)?;
                after.is_as_good(self.side, target, self.search).map(Some)
            }
            _ => Ok(None),
        }
    }
}

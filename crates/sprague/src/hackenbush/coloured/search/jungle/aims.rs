//! Carries a target up from the ground, to tell each part what a cut must leave of it.
//!
//! A hill takes its number from the target, and a stem changes the target as [`Lift`] says. A sum
//! takes away its other term if that is cheap, and otherwise keeps it beside the target in a short
//! sum. The target stops at a knot, and where a short sum is full or meets a stem.

use std::cmp::Ordering;

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::hackenbush::coloured::search::jungle::parts::{Parts, Shape, STEPS_PER_PASS};
use crate::hackenbush::coloured::search::jungle::short_sum::ShortSum;
use crate::hackenbush::coloured::search::jungle::starred::Starred;
use crate::hash::Map;
use crate::outcome::Side;
use crate::value::{Dyadic, Id, Store};

/// A target with more ups than this has too many followers to add to a game or to lift.
const MOST_UPS: u64 = 16;

/// Each lift can double a target's followers, so only a number with ups and a nimber is lifted
/// through more stems than this.
const MOST_LIFTS: usize = 2;

/// What a cut must leave of a part.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// Whether every cut in it or above it will do, or none.
    Settled(bool),
    /// Something that the side likes at least as well as this.
    Reach(Starred),
    /// Something that the side likes at least as well as 0 once this is added. It has room for that.
    Beside(ShortSum),
    /// The target stopped below it.
    Unknown,
}

/// The aim of each part, if `side` must like the whole picture at least as well as `target`.
pub(super) fn aims(
    parts: &Parts,
    side: Side,
    target: Starred,
    store: &mut Store,
) -> Result<Vec<Aim>, Exhausted> {
    let mut aims = vec![Aim::Unknown; parts.list.len()];
    // How many stems are under each part.
    let mut lifts = vec![0; parts.list.len()];
    for (at, part) in parts.list.iter().enumerate().rev() {
        let mut aim = Aim::Reach(target);
        if let Some(below) = part.below {
            let is_lift = matches!(parts.list[below].shape, Shape::Stem { .. });
            lifts[at] = lifts[below] + usize::from(is_lift);
            aim = match aims[below] {
                Aim::Reach(target)
                    if is_lift && !is_worth_lifting(target, parts, at, lifts[at], store) =>
                {
                    Aim::Unknown
                }
                Aim::Reach(target) => aim_above(parts, below, at, side, target, store)?,
                Aim::Beside(rest) => aim_above_beside(parts, below, at, rest, store)?,
                aim => aim,
            };
        }
        aims[at] = match (aim, &part.shape) {
            (_, Shape::Hill(_)) => aim,
            // Any other part is infinitesimal after every cut.
            (Aim::Reach(target), _) => settle(&Dyadic::ZERO, side, target, store).unwrap_or(aim),
            _ => aim,
        };
    }
    Ok(aims)
}

/// The aim for positions that are infinitesimally close to `number`, if that settles it.
fn settle(number: &Dyadic, side: Side, target: Starred, store: &Store) -> Option<Aim> {
    match number.seen_by(side).cmp(&store.stop(target.game, side).seen_by(side)) {
        Ordering::Equal => None,
        order => Some(Aim::Settled(order.is_gt())),
    }
}

/// Whether it is a number with a nimber and few ups.
fn has_few_ups(game: Starred, store: &Store) -> bool {
    store.as_nus(game.game).is_some_and(|nus| nus.ups.unsigned_abs() <= MOST_UPS)
}

/// Whether to lift `target` to the part `top`, which has `lifts` stems under it.
fn is_worth_lifting(
    target: Starred,
    parts: &Parts,
    top: usize,
    lifts: usize,
    store: &Store,
) -> bool {
    if target.as_nimber().is_some() {
        return true;
    }
    if !target.has_small_star() {
        return false;
    }
    if target.is_nus(store) {
        return has_few_ups(target, store);
    }
    // Any other lift costs about as much as a sum, so it must spare some.
    let jungle = match &parts.list[top].shape {
        Shape::Hill(hill) => hill.jungle,
        _ => Some(top),
    };
    let spares_sums = jungle.is_some_and(|jungle| parts.list[jungle].shape.is_junction());
    spares_sums && lifts <= MOST_LIFTS && !target.is_tall(store)
}

/// The aim of the part `above`, which is directly on the part `at`, where that must reach `target`.
fn aim_above(
    parts: &Parts,
    at: usize,
    above: usize,
    side: Side,
    target: Starred,
    store: &mut Store,
) -> Result<Aim, Exhausted> {
    let part = &parts.list[at];
    match &part.shape {
        Shape::Crown(_) | Shape::Knot(_) => Ok(Aim::Unknown),
        Shape::Hill(hill) => {
            match settle(store.stop(hill.number.game, side), side, target, store) {
                Some(aim) => Ok(aim),
                None => target.subtract(hill.number, store).map(Aim::Reach),
            }
        }
        Shape::Sum(terms) => {
            let other = parts.other_term(*terms, above);
            if other.as_nimber().is_some() || has_few_ups(target, store) {
                return target.subtract(other, store).map(Aim::Reach);
            }
            match ShortSum::negative_of(target, store)? {
                Some(rest) => aim_above_beside(parts, at, above, rest, store),
                None => Ok(Aim::Unknown),
            }
        }
        Shape::Stem { .. } => {
            let mut lift = Lift {
                height: part.edges.len() as u128,
                beyond: Dyadic::from(parts.edges.len() as i64 + 1),
                known: Map::default(),
            };
            let target = target.expand(store)?;
            Ok(match lift.target(side, target, store)? {
                Some(lifted) => Aim::Reach(Starred::new(lifted, store)),
                None => Aim::Settled(false),
            })
        }
    }
}

/// The same, where the part `at` has `rest` beside it.
fn aim_above_beside(
    parts: &Parts,
    at: usize,
    above: usize,
    rest: ShortSum,
    store: &mut Store,
) -> Result<Aim, Exhausted> {
    let Shape::Sum(terms) = parts.list[at].shape else { return Ok(Aim::Unknown) };
    Ok(match rest.plus(parts.other_term(terms, above), store)? {
        Some(rest) if rest.has_room() => Aim::Beside(rest),
        _ => Aim::Unknown,
    })
}

/// Turns a target T for `*n:x` into a target U for x. It is stated here for Left.
///
/// `*n:x >= T` unless Right has a move to something that is at most T, or some Left option of T is
/// at least `*n:x`. There are three cases, by how T compares with the nimbers below `*n`.
///
/// 1. One of them is at most T. Right cuts the stem to leave it, so no x will do.
/// 2. One of them is at least T. Then no `*n:y` is at most T, so Right's moves in x refute nothing.
///    U has the lifts of Left's options of T, and a Right option below every follower of x.
/// 3. All are confused with T. Only the moves in x and in T matter, and U has the lifts of all the
///    options of T.
///
/// Each option is lifted as a target for the opponent of its owner, and dropped if no x will do.
struct Lift {
    /// n.
    height: u128,
    /// A number beyond the value of every position that can stand on the stem.
    beyond: Dyadic,
    known: Map<(Side, Id), Option<Id>>,
}

impl Lift {
    /// What `side` must like the top as well as, to like the stem as well as `target`; none if no
    /// top will do.
    fn target(
        &mut self,
        side: Side,
        target: Id,
        store: &mut Store,
    ) -> Result<Option<Id>, Exhausted> {
        if let Some(star) = store.as_nimber(target) {
            return Ok(star.checked_sub(self.height).map(|star| store.nimber(star)));
        }
        if let Some(&known) = self.known.get(&(side, target)) {
            return Ok(known);
        }
        if self.stem_cut_reaches(!side, target, store)? {
            return Ok(None);
        }
        let mut options = BySide::<Vec<Id>>::default();
        for owner in Side::BOTH {
            if owner != side && self.stem_cut_reaches(side, target, store)? {
                options[owner].push(store.number(self.beyond.seen_by(owner)));
                continue;
            }
            for &option in &*store.options(target, owner)? {
                options[owner]
                    .extend(Store::deeper(store, |store| self.target(!owner, option, store))?);
            }
        }
        let lifted = store.game(&options.left, &options.right)?;
        self.known.insert((side, target), Some(lifted));
        Ok(Some(lifted))
    }

    /// Whether a cut in the stem leaves a nimber that `side` likes at least as well as `target`.
    fn stem_cut_reaches(
        &self,
        side: Side,
        target: Id,
        store: &mut Store,
    ) -> Result<bool, Exhausted> {
        let target = Starred::new(target, store);
        for star in 0..self.height {
            store.budget.spend(STEPS_PER_PASS)?;
            if Starred::nimber(star).is_as_good(side, target, store)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

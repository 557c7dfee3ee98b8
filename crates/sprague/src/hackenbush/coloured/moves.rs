//! A picture's winning cuts and its best cut, in any sum.
//!
//! A cut in the jungle leaves the mountain as it is, and one in the mountain makes it worse for the
//! mover. So the mountain after a cut, beside the stop of the rest of the sum, says whether the cut
//! wins, unless the two cancel exactly. Only such *tied* cuts need the jungle's values.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::game::{Context, Error, Judge, NearNumber, Terms};
use crate::hackenbush::coloured::landscape::Landscape;
use crate::hackenbush::coloured::memo::with_search;
use crate::hackenbush::coloured::picture::Picture;
use crate::integer::Integer;
use crate::outcome::Side;
use crate::value::{Dyadic, Mixed};

/// What the numbers say of a cut.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Prospect {
    /// That goes for the opponent's edges too.
    Loses,
    Tied,
    Wins,
}

/// The landscape that the sum has for this picture, with all that it has worked out.
fn landscape_of<V: Integer>(picture: &Picture<V>, judge: &Judge) -> Rc<Landscape<V>> {
    match judge.near_number::<Landscape<V>>() {
        Some(landscape) if landscape.picture.is_copy_of(picture) => landscape,
        _ => Rc::new(Landscape::new(picture)),
    }
}

/// Every cut with which the judge's side wins, in order.
pub(super) fn winning_cuts<V: Integer>(
    picture: &Picture<V>,
    judge: &mut Judge,
    context: &mut Context,
) -> Result<Vec<usize>, Error> {
    let side = judge.side();
    let landscape = landscape_of(picture, judge);
    let near: Rc<dyn NearNumber> = landscape.clone();
    let mut stop = judge.worst_stop_beside(&near, false, context)?;
    let mut prospects = landscape.prospects(side, &stop.least, &stop.most, context)?;
    if stop.least != stop.most && prospects.contains(&Prospect::Tied) {
        stop = judge.worst_stop_beside(&near, true, context)?;
        prospects = landscape.prospects(side, &stop.least, &stop.most, context)?;
    }

    if prospects.contains(&Prospect::Tied) {
        landscape.break_ties_in_jungle(&mut prospects, judge, context)?;
    }
    // The other tied cuts change only the number, and all change it alike.
    let mut tied_cuts_win = false;
    if prospects.contains(&Prospect::Tied) {
        let tie = (-&stop.least).seen_by(side);
        let after = with_search(context, |search| landscape.values_with_mountain(tie, search))?;
        tied_cuts_win = judge.wins_by_leaving(&near, &Terms::of_values(after), context)?;
    }
    let wins = |&edge: &usize| match prospects[edge] {
        Prospect::Loses => false,
        Prospect::Tied => tied_cuts_win,
        Prospect::Wins => true,
    };
    Ok((0..prospects.len()).filter(wins).collect())
}

/// Shows the judge the cuts that may be best, and returns the last that took the lead.
pub(super) fn best_cut<V: Integer>(
    picture: &Picture<V>,
    judge: &mut Judge,
    context: &mut Context,
) -> Result<Option<usize>, Error> {
    let landscape = landscape_of(picture, judge);
    let mut best = None;
    for Cut { edge, before, after } in landscape.strongest_cuts(judge.side(), context)? {
        if judge.weigh(&before.into(), &after.into(), context)?.leads {
            best = Some(edge);
        }
    }
    Ok(best)
}

/// An edge, and the value of what it is part of.
struct Cut {
    edge: usize,
    before: Mixed,
    after: Mixed,
}

impl<V: Integer> Landscape<V> {
    /// One for each edge, beside a game in which the worst stop of `side` is from `least` to `most`.
    fn prospects(
        &self,
        side: Side,
        least: &Dyadic,
        most: &Dyadic,
        context: &mut Context,
    ) -> Result<Vec<Prospect>, Error> {
        let edges = self.picture.edges();
        let mut prospects = vec![Prospect::Loses; edges.len()];
        // A mountain beyond the first wins, and one short of the second loses.
        let enough = (-least).seen_by(side);
        let needed = (-most).seen_by(side);
        if self.has_jungle {
            let is_better = if side == Side::Left { Ordering::Greater } else { Ordering::Less };
            let in_jungle = if self.compare(&enough, context)? == is_better {
                Prospect::Wins
            } else if self.compare(&needed, context)? == is_better.reverse() {
                Prospect::Loses
            } else {
                Prospect::Tied
            };
            let mountain = self.mountain.borrow();
            for (edge, &(_, _, colour)) in edges.iter().enumerate() {
                if colour.allows(side) && !mountain.contains(edge) {
                    prospects[edge] = in_jungle;
                }
            }
        }
        with_search(context, |search| {
            let mut mountain = self.mountain.borrow_mut();
            for edge in mountain.cuts_reaching(side, &needed, false, search)? {
                prospects[edge] = Prospect::Tied;
            }
            for edge in mountain.cuts_reaching(side, &enough, true, search)? {
                prospects[edge] = Prospect::Wins;
            }
            Ok(prospects)
        })
    }

    /// Settles each tied cut in a component that has green.
    fn break_ties_in_jungle(
        &self,
        prospects: &mut [Prospect],
        judge: &mut Judge,
        context: &mut Context,
    ) -> Result<(), Error> {
        let count = with_search(context, |search| self.jungle(search))?.components.len();
        for at in 0..count {
            let jungle = with_search(context, |search| self.jungle(search))?;
            let indices = &jungle.components[at].indices;
            let tied = (0..indices.len()).filter(|&cut| prospects[indices[cut]] == Prospect::Tied);
            let tied = Vec::from_iter(tied);
            for &cut in &tied {
                prospects[indices[cut]] = Prospect::Loses;
            }
            // The judge may ask for the jungle's values.
            drop(jungle);
            for edge in self.wins_among(at, &tied, judge, context)? {
                prospects[edge] = Prospect::Wins;
            }
        }
        Ok(())
    }

    /// The picture's indices for those of `cuts` that win, in the jungle's component `at`.
    fn wins_among(
        &self,
        at: usize,
        cuts: &[usize],
        judge: &mut Judge,
        context: &mut Context,
    ) -> Result<Vec<usize>, Error> {
        if cuts.is_empty() {
            return Ok(Vec::new());
        }
        let side = judge.side();
        let before = with_search(context, |search| self.jungle(search))?.solved[at].value().into();
        let mut wins = Vec::new();
        if let Some(target) = judge.target(&before, context)? {
            wins = with_search(context, |search| {
                self.jungle(search)?.solved[at].cuts_reaching(cuts, side, target, search)
            })?;
        } else {
            let values = with_search(context, |search| {
                self.jungle(search)?.solved[at].values_after(cuts, search)
            })?;
            for (&cut, after) in cuts.iter().zip(values) {
                if judge.weigh(&before, &after.into(), context)?.wins {
                    wins.push(cut);
                }
            }
        }
        let jungle = with_search(context, |search| self.jungle(search))?;
        Ok(wins.into_iter().map(|cut| jungle.components[at].indices[cut]).collect())
    }

    /// Some cuts in order, such that every other is no better than one of them. If there is a
    /// jungle, `side` has a cut there, which beats all those in the mountain.
    fn strongest_cuts(&self, side: Side, context: &mut Context) -> Result<Vec<Cut>, Error> {
        with_search(context, |search| {
            if !self.has_jungle {
                let mut mountain = self.mountain.borrow_mut();
                let before = mountain.value(search)?;
                let Some((edge, after)) = mountain.best_cut(side, search)? else {
                    return Ok(Vec::new());
                };
                let [before, after] =
                    [before, after].map(|number| search.arena.number(number).into());
                return Ok(vec![Cut { edge, before, after }]);
            }
            let jungle = &mut *self.jungle(search)?;
            let mut cuts = Vec::new();
            for (component, solved) in jungle.components.iter().zip(&mut jungle.solved) {
                for (cut, after) in solved.strongest_cuts(side, search)? {
                    cuts.push(Cut { edge: component.indices[cut], before: solved.value(), after });
                }
            }
            cuts.sort_by_key(|cut| cut.edge);
            Ok(cuts)
        })
    }
}

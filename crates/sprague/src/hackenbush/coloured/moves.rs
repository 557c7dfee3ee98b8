//! A picture's winning cuts and its best cut, in any sum.
//!
//! A cut in the jungle leaves the mountain as it is, and one in the mountain makes it worse for the
//! mover. So the mountain after a cut, beside the stop of the rest of the sum, says whether the cut
//! wins, unless the two cancel exactly. Only such *tied* cuts need the jungle's values.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::budget::Exhausted;
use crate::game::{Context, Error, Judge, NearNumber, Terms};
use crate::hackenbush::coloured::landscape::Landscape;
use crate::hackenbush::coloured::layout::Component;
use crate::hackenbush::coloured::memo::with_search;
use crate::hackenbush::coloured::picture::Picture;
use crate::hackenbush::coloured::pieces::Landslide;
use crate::hackenbush::coloured::search::{Search, Solved};
use crate::integer::Integer;
use crate::outcome::Side;
use crate::value::{Dyadic, Mixed};

/// What a landslide takes from the budget for each edge that it disturbs.
const STEPS_PER_EDGE: usize = 32;

/// What the numbers say of a cut.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Prospect {
    /// An edge that only the opponent may cut counts as a loss too.
    Loses,
    Tied,
    Wins,
}

impl From<bool> for Prospect {
    fn from(wins: bool) -> Self {
        if wins {
            Prospect::Wins
        } else {
            Prospect::Loses
        }
    }
}

/// The landscape that the sum has for this picture, with all that it has worked out.
fn landscape_of<V: Integer>(picture: &Picture<V>, judge: &Judge) -> Rc<Landscape<V>> {
    match judge.near_number::<Landscape<V>>() {
        Some(landscape) if landscape.picture == *picture => landscape,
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
        let tie = (-&stop.least).seen_by(side);
        if landscape.has_jungle {
            landscape.break_ties_in_jungle(&mut prospects, judge, context)?;
            landscape.break_ties_in_mountain(&mut prospects, tie, judge, context)?;
        } else {
            // Every tied cut leaves the same number.
            let after = Mixed::from(context.arena().number(tie)).into();
            let ruling = Prospect::from(judge.wins_by_leaving(&near, &after, context)?);
            tied(&mut prospects).for_each(|(_, prospect)| *prospect = ruling);
        }
    }
    Ok((0..prospects.len()).filter(|&edge| prospects[edge] == Prospect::Wins).collect())
}

fn tied(prospects: &mut [Prospect]) -> impl Iterator<Item = (usize, &mut Prospect)> {
    prospects.iter_mut().enumerate().filter(|(_, prospect)| **prospect == Prospect::Tied)
}

/// Shows the judge the cuts that may be best, and returns the last that took the lead.
pub(super) fn best_cut<V: Integer>(
    picture: &Picture<V>,
    judge: &mut Judge,
    context: &mut Context,
) -> Result<Option<usize>, Error> {
    let landscape = landscape_of(picture, judge);
    let mut best = None;
    // A tall green stalk has as many cuts as edges, which differ only by nimbers.
    let mut settled = None;
    for Cut { edge, before, after } in landscape.strongest_cuts(judge.side(), context)? {
        let without_nimbers = Some([before.game, after.game]);
        if without_nimbers != settled && judge.weigh(&before.into(), &after.into(), context)?.leads
        {
            best = Some(edge);
            settled = without_nimbers.filter(|_| judge.leader_holds_against_nimbers());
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
    /// The prospect of each edge, if the worst stop of `side` in the rest of the sum is from `least`
    /// to `most`.
    fn prospects(
        &self,
        side: Side,
        least: &Dyadic,
        most: &Dyadic,
        context: &mut Context,
    ) -> Result<Vec<Prospect>, Error> {
        let edges = self.picture.edges();
        let mut prospects = vec![Prospect::Loses; edges.len()];
        // A mountain that is better than `enough` wins, and one that is worse than `needed` loses.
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

    fn break_ties_in_jungle(
        &self,
        prospects: &mut [Prospect],
        judge: &mut Judge,
        context: &mut Context,
    ) -> Result<(), Error> {
        for (piece, Component { indices, .. }) in self.pieces().list.iter().enumerate() {
            let mut tied = Vec::from_iter(0..indices.len());
            tied.retain(|&cut| prospects[indices[cut]] == Prospect::Tied);
            if tied.is_empty() {
                continue;
            }
            for &cut in &tied {
                prospects[indices[cut]] = Prospect::Loses;
            }
            for cut in self.wins_among(piece, &tied, judge, context)? {
                prospects[indices[cut]] = Prospect::Wins;
            }
        }
        Ok(())
    }

    /// The winning cuts among `cuts`, which are places in the edges of one piece.
    fn wins_among(
        &self,
        piece: usize,
        cuts: &[usize],
        judge: &mut Judge,
        context: &mut Context,
    ) -> Result<Vec<usize>, Error> {
        let side = judge.side();
        let before = with_search(context, |search| self.solved(search))?[piece].value().into();
        if let Some(target) = judge.target(&before, context)? {
            return Ok(with_search(context, |search| {
                self.solved(search)?[piece].cuts_reaching(cuts, side, target, search)
            })?);
        }
        let values =
            with_search(context, |search| self.solved(search)?[piece].values_after(cuts, search))?;
        let mut wins = Vec::new();
        for (&cut, after) in cuts.iter().zip(values) {
            if judge.weigh(&before, &after.into(), context)?.wins {
                wins.push(cut);
            }
        }
        Ok(wins)
    }

    /// Settles the cuts that are still tied, each of which brings the mountain to `tie`.
    fn break_ties_in_mountain(
        &self,
        prospects: &mut [Prospect],
        tie: Dyadic,
        judge: &mut Judge,
        context: &mut Context,
    ) -> Result<(), Error> {
        let number = with_search(context, |search| self.number(search))?;
        let loss = Mixed::from(context.arena().number(&tie - &number));
        let mut with_jungle_whole = None;
        for (cut, prospect) in tied(prospects) {
            let wins = match (self.pieces().landslide(cut), with_jungle_whole) {
                (Some(landslide), _) => {
                    let [before, mut after] =
                        with_search(context, |search| self.terms_of(landslide, search))?;
                    after.add_value(loss);
                    judge.weigh(&before, &after, context)?.wins
                }
                (None, Some(wins)) => wins,
                (None, None) => {
                    let ruling = judge.weigh(&Terms::default(), &loss.into(), context)?;
                    *with_jungle_whole.insert(ruling.wins)
                }
            };
            *prospect = wins.into();
        }
        Ok(())
    }

    /// The values of the pieces before a landslide, and after it.
    fn terms_of(&self, landslide: Landslide, search: &mut Search) -> Result<[Terms; 2], Exhausted> {
        let solved = self.solved(search)?;
        let mut before = Terms::default();
        for piece in landslide.before {
            search.arena.budget().spend(STEPS_PER_EDGE * self.pieces().list[piece].edges.len())?;
            before.add_value(solved[piece].value());
        }
        let mut after = Terms::default();
        for piece in &landslide.after {
            after.add_value(Solved::new(piece, search)?.value());
        }
        Ok([before, after])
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
            let mut cuts = Vec::new();
            for (piece, solved) in self.pieces().list.iter().zip(self.solved(search)?.iter_mut()) {
                for (cut, after) in solved.strongest_cuts(side, search)? {
                    cuts.push(Cut { edge: piece.indices[cut], before: solved.value(), after });
                }
            }
            cuts.sort_by_key(|cut| cut.edge);
            Ok(cuts)
        })
    }
}

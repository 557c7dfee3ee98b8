//! One side's winning moves and best move, in a sum that has a partisan part.

use hashbrown::HashSet;
use sprague::Side;
use sprague::hackenbush::coloured::Evaluator;
use sprague::value::{Arena, Judge, Mixed, WinningStars};

use crate::error::{Error, Result, refuse};
use crate::game::{Game, Impartial, Theory, Turn};
use crate::moves::{Label, Move, Tally};
use crate::work::Work;

/// How many moves to exceptional nimbers are kept by name. Past that, each move is played to see.
const MOST_LOSING: usize = 1 << 16;

/// A part of the sum, with its value and that of all the other parts.
pub(crate) struct Summand<'a> {
    pub(crate) label: Label,
    pub(crate) game: &'a dyn Game,
    pub(crate) value: Mixed,
    pub(crate) rest: Mixed,
}

/// Tallies the winning moves of `side`, and returns a best move if there is any move.
///
/// Moves that change the sum by a nimber can be too many to list. They are weighed in a second
/// pass, when the [`Judge`] knows what they have to beat.
pub(crate) fn moves(
    summands: &[Summand],
    side: Side,
    work: &mut Work,
    evaluator: &mut Evaluator,
    tally: &mut Tally,
) -> Result<Option<Move>> {
    let mut judge = Judge::new(side);
    let mut best = None;
    let mut impartial_wins = vec![None; summands.len()];
    tally.player = side.into();
    for (summand, win) in summands.iter().zip(&mut impartial_wins) {
        tally.part = summand.label;
        match summand.game.theory() {
            Theory::Partisan(game) => {
                if let Some(leader) = game.moves(summand.rest, &mut judge, evaluator, tally)? {
                    best = Some(leader.in_part(summand.label));
                }
            }
            Theory::Impartial(impartial) => {
                let stars = summand.rest.winning_stars(side, evaluator.arena())?;
                *win = ImpartialPart { summand, impartial }.moves_to(&stars, work, tally)?;
            }
            Theory::Lone(_) => {}
        }
    }

    let arena = evaluator.arena();
    for (summand, win) in summands.iter().zip(impartial_wins) {
        let leader = match summand.game.theory() {
            Theory::Partisan(game) => {
                game.heap_move(summand.value, summand.rest, &mut judge, arena)?
            }
            Theory::Impartial(impartial) => {
                ImpartialPart { summand, impartial }.weigh(win, &mut judge, work, arena, tally)?
            }
            Theory::Lone(_) => None,
        };
        if let Some(leader) = leader {
            best = Some(leader.in_part(summand.label));
        }
    }
    Ok(best.map(|best| Move { player: side.into(), ..best }))
}

struct ImpartialPart<'a> {
    summand: &'a Summand<'a>,
    impartial: &'a dyn Impartial,
}

impl ImpartialPart<'_> {
    fn grundy_after(&self, played: &Move, work: &mut Work) -> Result<u128> {
        match self.summand.game.play(&played.notation, &Turn::anyones(&work.budget))?.theory() {
            Theory::Impartial(after) => after.grundy(work),
            _ => refuse!("an impartial position has an option that is not"),
        }
    }

    /// Tallies the moves that leave one of `stars`, and returns the first.
    fn moves_to(
        &self,
        stars: &WinningStars,
        work: &mut Work,
        tally: &mut Tally,
    ) -> Result<Option<Move>> {
        let mut exceptions = tally.beside(stars.others_win.then_some(MOST_LOSING));
        for &star in &stars.exceptions {
            self.impartial.moves_to(star, work, &mut exceptions)?;
        }
        if !stars.others_win {
            let first = exceptions.listed.first().cloned();
            tally.add_counted(exceptions.count, exceptions.listed.into_iter())?;
            return Ok(first);
        }

        let Some(all) = self.impartial.move_count() else {
            return Err(Error::limit("there are over 2^128 moves to count"));
        };
        let count = all - exceptions.count;
        let wanted = tally.room_for(count)?.max(usize::from(count > 0));
        let losing = HashSet::<_>::from_iter(exceptions.listed.iter().map(|each| &each.notation));
        let has_all_losing = losing.len() as u128 == exceptions.count;
        let mut wins = Vec::new();
        for each in self.summand.game.moves(&work.budget)? {
            if wins.len() == wanted {
                break;
            } else if losing.contains(&each.notation) {
                continue;
            }
            work.budget.spend(256)?;
            if has_all_losing || !stars.exceptions.contains(&self.grundy_after(&each, work)?) {
                wins.push(each);
            }
        }
        let first = wins.first().cloned();
        tally.add_counted(count, wins.into_iter())?;
        Ok(first)
    }

    /// Shows the judge `win`, or any move if there is none, and then a move that beats the leader.
    /// Returns the leader if it is now in this part.
    fn weigh(
        &self,
        win: Option<Move>,
        judge: &mut Judge,
        work: &mut Work,
        arena: &mut Arena,
        tally: &Tally,
    ) -> Result<Option<Move>> {
        let rest = self.summand.rest;
        let leaving = |star: u128| Mixed { star: rest.star ^ star, ..rest };
        let shown = match win {
            Some(win) => Some(win),
            None => self.summand.game.moves(&work.budget)?.next(),
        };
        let Some(shown) = shown else { return Ok(None) };
        let star = self.grundy_after(&shown, work)?;
        if judge.prefers(leaving(star), arena)? {
            return Ok(Some(shown));
        }
        let Some(stars) = judge.better_stars(rest, star, arena)? else { return Ok(None) };
        let Some(better) = self.moves_to(&stars, work, &mut tally.beside(Some(1)))? else {
            return Ok(None);
        };
        judge.prefers(leaving(self.grundy_after(&better, work)?), arena)?;
        Ok(Some(better))
    }
}

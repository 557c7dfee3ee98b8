//! The moves of an impartial game that stands beside a partisan one.
//!
//! Each move leaves the rest of the sum plus a nimber. All large nimbers have the same effect on a
//! given game (Siegel, *Combinatorial Game Theory*, II.7, on remote stars), so either nearly all
//! moves win or nearly none. The few exceptions are asked for by value, and the others are counted.

use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::followers::MOVE_COST;
use crate::game::impartial::Impartial;
use crate::game::tally::Tally;
use crate::hash::Map;
use crate::value::{Judge, Mixed, WinningStars};

/// How many losing moves are remembered. Past that, each move is played to see if it loses.
const MOST_LOSING: usize = 1 << 16;

/// Tallies the moves that leave one of `stars`.
pub(super) fn moves_to<G: Impartial>(
    game: &G,
    stars: &WinningStars,
    tally: &mut Tally<G::Move>,
    context: &mut Context,
) -> Result<(), Error> {
    if !stars.others_win {
        for &star in &stars.exceptions {
            game.moves_to(star, tally, context)?;
        }
        return Ok(());
    }

    let mut losing = Tally::new(MOST_LOSING);
    for &star in &stars.exceptions {
        game.moves_to(star, &mut losing, context)?;
    }
    let count = game.move_count(context)?.saturating_sub(losing.count());
    let wanted = tally.wanted_of(count)?;
    let knows_all_losing = losing.listed().len() as u128 == losing.count();
    let losing = Map::from_iter(losing.listed().iter().map(|played| (played, ())));
    let mut wins = Vec::new();
    for played in game.moves().filter(|played| !losing.contains_key(played)) {
        if wins.len() == wanted {
            break;
        }
        context.budget().spend(MOVE_COST)?;
        if knows_all_losing || !stars.exceptions.contains(&game.play(&played)?.grundy(context)?) {
            wins.push(played);
        }
    }
    Ok(tally.add_counted(count, wins)?)
}

/// Shows the judge `win`, or any move if there is none, and then a move that beats the leader.
/// Returns the leader if it is now in this game.
pub(super) fn judge<G: Impartial>(
    game: &G,
    win: Option<G::Move>,
    rest: Mixed,
    judge: &mut Judge,
    context: &mut Context,
) -> Result<Option<G::Move>, Error> {
    let leaving = |star: u128| Mixed { star: rest.star ^ star, ..rest };
    let Some(shown) = win.or_else(|| game.moves().next()) else { return Ok(None) };
    let star = game.play(&shown)?.grundy(context)?;
    if judge.prefers(leaving(star), context.arena())? {
        return Ok(Some(shown));
    }
    let Some(stars) = judge.better_stars(rest, star, context.arena())? else { return Ok(None) };
    let mut better = Tally::new(1);
    moves_to(game, &stars, &mut better, context)?;
    let Some(better) = better.into_listed().pop() else { return Ok(None) };
    let star = game.play(&better)?.grundy(context)?;
    judge.prefers(leaving(star), context.arena())?;
    Ok(Some(better))
}

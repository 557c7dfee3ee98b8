//! The moves of an impartial game that stands beside a partisan one.
//!
//! Each move leaves the rest of the sum plus a nimber. All large nimbers have the same effect on a
//! given game (Siegel, *Combinatorial Game Theory*, II.7, on remote stars), so either nearly all
//! moves win or nearly none. The few exceptions are asked for by value, and the others are counted.

use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::followers::move_cost;
use crate::game::impartial::Impartial;
use crate::game::judge::Judge;
use crate::game::search::WinningStars;
use crate::game::tally::Tally;
use crate::hash::Map;

/// How many losing moves are remembered. Past that, each move is played to see if it loses.
const MOST_LOSING: usize = 1 << 16;

/// So few nimbers are asked about even where the game has fewer moves.
const FEW_NIMBERS: u64 = 32;

/// Tallies the winning moves of a game that is worth `grundy`.
pub(super) fn winning_moves<G: Impartial>(
    game: &G,
    grundy: u128,
    judge: &mut Judge,
    tally: &mut Tally<G::Move>,
    context: &mut Context,
) -> Result<(), Error> {
    let nimbers = judge.nimbers_to_ask(context)?;
    if nimbers <= FEW_NIMBERS || game.moves().nth(nimbers as usize).is_some() {
        return moves_to(game, &judge.winning_stars(grundy, context)?, tally, context);
    }
    for played in game.moves() {
        let star = grundy ^ game.play(&played)?.grundy(context)?;
        if judge.wins_by_adding(star, context)? {
            tally.add([played])?;
        }
    }
    Ok(())
}

/// Tallies the moves that leave one of `stars`.
fn moves_to<G: Impartial>(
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
        context.budget().spend(move_cost(game))?;
        if knows_all_losing || !stars.exceptions.contains(&game.play(&played)?.grundy(context)?) {
            wins.push(played);
        }
    }
    Ok(tally.add_counted(count, wins)?)
}

/// Shows the judge a winning move, or any move if none wins, and then a move that beats the leader.
/// Returns the leader if it is now in this game.
pub(super) fn best_move<G: Impartial>(
    game: &G,
    grundy: u128,
    judge: &mut Judge,
    context: &mut Context,
) -> Result<Option<G::Move>, Error> {
    let mut wins = Tally::new(1);
    winning_moves(game, grundy, judge, &mut wins, context)?;
    let Some(shown) = wins.into_listed().pop().or_else(|| game.moves().next()) else {
        return Ok(None);
    };
    let star = game.play(&shown)?.grundy(context)?;
    if judge.weigh_star(grundy ^ star, context)?.leads {
        return Ok(Some(shown));
    }
    let Some(stars) = judge.better_stars(grundy, star, context)? else { return Ok(None) };
    let mut better = Tally::new(1);
    moves_to(game, &stars, &mut better, context)?;
    let Some(better) = better.into_listed().pop() else { return Ok(None) };
    let star = game.play(&better)?.grundy(context)?;
    Ok(judge.weigh_star(grundy ^ star, context)?.leads.then_some(better))
}

//! From a position to the nodes of its game tree.

use crate::figures::tree::{Branch, Node};
use crate::host::Instant;
use crate::model::{Action, Error, Move, Outcome, Player, Position, Result, Text, check_size};
use crate::present::caption::notation;
use crate::present::drawing::Annotations;
use crate::solve::Solver;

const MOST_POSITIONS: usize = 200;
/// Each position of the tree is a copy, so the root must be small even if it has few moves.
const MOST_ITEMS: u128 = 10_000;

/// A position that play can reach, and the last step there.
struct Follower {
    position: Position,
    step: Option<Step>,
}

struct Step {
    parent: usize,
    player: Player,
    played: Move,
}

/// Parents come first, and Left's moves before Right's. The solver's time limit is for them all.
pub(super) fn nodes(
    solver: &Solver,
    root: &Position,
    annotations: Annotations,
) -> Result<Vec<Node>> {
    check_size(root.items() as u128, MOST_ITEMS, "items")?;
    let start = Instant::now();
    let hurried = || {
        let mut hurried = solver.clone();
        hurried.time_limit = solver.time_limit.saturating_sub(start.elapsed());
        hurried.moves = 0;
        hurried.value = true;
        hurried.explain = false;
        hurried
    };
    let mut nodes = Vec::new();
    for Follower { position, step } in followers(root, hurried)? {
        let report = hurried().solve(&position)?;
        let value = match &report.value {
            Some(value) => Text::value_or_excuse(Some(value)),
            None => Text::words(format!("{:?}", report.outcome)),
        };
        let branch = step.map(|Step { parent, player, played }| {
            let is_marked = annotations.winning && parent == 0 && wins(player, report.outcome);
            // A move to a value would only repeat the node that it leads to.
            let name = notation(&played);
            let is_named =
                annotations.names && !(matches!(played.action, Action::Named(_)) && name == value);
            Branch {
                parent,
                player,
                name: is_named.then_some(name),
                winner: is_marked.then_some(player.into()),
            }
        });
        nodes.push(Node { value, branch });
    }
    Ok(nodes)
}

/// Whether a player wins by leaving a position with this outcome.
fn wins(player: Player, outcome: Outcome) -> bool {
    matches!(
        (player, outcome),
        (_, Outcome::P) | (Player::Left, Outcome::L) | (Player::Right, Outcome::R)
    )
}

/// No value is sought until the whole tree is known to fit.
fn followers(root: &Position, solver: impl Fn() -> Solver) -> Result<Vec<Follower>> {
    let players: &[Player] =
        if root.is_partisan() { &[Player::Left, Player::Right] } else { &[Player::Either] };
    let mut followers = vec![Follower { position: root.clone(), step: None }];
    let mut parent = 0;
    while let Some(follower) = followers.get(parent) {
        let here = follower.position.clone();
        for &player in players {
            let room = MOST_POSITIONS - followers.len();
            let moves = Vec::from_iter(solver().legal_moves(&here, player)?.take(room + 1));
            if moves.len() > room {
                return Err(Error::limit(format!(
                    "this game tree is too large to draw: the limit is {MOST_POSITIONS} positions"
                )));
            }
            for played in moves {
                let position = solver().apply(&here, player, played.part, &played.action)?;
                followers.push(Follower { position, step: Some(Step { parent, player, played }) });
            }
        }
        parent += 1;
    }
    Ok(followers)
}

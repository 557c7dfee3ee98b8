//! Holds a partisan game to a model of its rules, which is searched whole and with no theorem.

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::hash::Hash;

use sprague::game::{Context, Partisan};
use sprague::value::{Arena, Value};
use sprague::{Outcome, Side};

/// A position, as a test writes its rules.
pub trait Model: Clone + Debug + Eq + Hash {
    type Move: Clone + Debug + Eq + Hash;

    /// Each move of `side`, with what it leaves.
    fn options(&self, side: Side) -> Vec<(Self::Move, Self)>;
}

/// Whether Left wins by starting, and Right, and the value.
type Truth = ([bool; 2], Value);

fn solve<M: Model>(model: &M, arena: &mut Arena, known: &mut HashMap<M, Truth>) -> Truth {
    if let Some(&truth) = known.get(model) {
        return truth;
    }
    let [left, right] = Side::BOTH.map(|side| {
        Vec::from_iter(model.options(side).iter().map(|(_, after)| solve(after, arena, known)))
    });
    let left_wins = left.iter().any(|&([_, right_wins], _)| !right_wins);
    let right_wins = right.iter().any(|&([left_wins, _], _)| !left_wins);
    let [left, right] = [left, right].map(|own| Vec::from_iter(own.iter().map(|truth| truth.1)));
    let truth = ([left_wins, right_wins], arena.game(&left, &right).unwrap());
    known.insert(model.clone(), truth);
    truth
}

/// Compares the moves, the outcome and the value at each position of one random line of play.
pub fn check_play<G, M>(mut game: G, mut model: M, random: &mut fastrand::Rng)
where
    G: Partisan,
    M: Model<Move = G::Move>,
    G::Move: Debug,
{
    let context = &mut Context::default();
    let known = &mut HashMap::new();
    loop {
        let ([left_wins, right_wins], value) = solve(&model, context.arena(), known);
        // The outcome comes first, since it has a search of its own until the value is known.
        let outcome = game.outcome(&mut Context::default()).unwrap();
        assert_eq!(outcome, Outcome::new(left_wins, right_wins), "{model:?}");
        assert_eq!(game.value(context).unwrap().expand(context.arena()), Ok(value), "{model:?}");

        for (side, opponent) in [(Side::Left, 1), (Side::Right, 0)] {
            let mut legal = HashSet::new();
            let mut winning = HashSet::new();
            for (played, after) in model.options(side) {
                if !known[&after].0[opponent] {
                    winning.insert(played.clone());
                }
                legal.insert(played);
            }
            let own = Vec::from_iter(game.moves().filter(|played| game.allows(side, played)));
            assert_eq!(own.len(), legal.len(), "{model:?}");
            assert_eq!(HashSet::from_iter(own), legal, "{model:?}");
            let wins = game.winning_moves(side, context).unwrap();
            assert_eq!(HashSet::from_iter(wins), winning, "{model:?}");
        }

        let options = Side::BOTH.map(|side| model.options(side)).concat();
        let Some((played, after)) = random.choice(options) else { return };
        game = game.play(&played).unwrap();
        model = after;
    }
}

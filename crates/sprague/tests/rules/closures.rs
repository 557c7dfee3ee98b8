//! Partisan rules from closures, against the definition of a game.

use std::cmp::Ordering;

use sprague::game::{Context, Error, Game, Partisan, PartisanRules};
use sprague::value::{Arena, Value};
use sprague::{Budget, Outcome, Side};

fn sum(parts: &[usize], values: &[Value], arena: &mut Arena) -> Value {
    parts.iter().fold(Value::ZERO, |sum, &part| arena.add(sum, values[part]).unwrap())
}

#[test]
fn values_outcomes_and_moves_follow_from_the_options() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..150 {
        let context = &mut Context::default();
        let mut options = vec![[Vec::new(), Vec::new()]];
        let mut values = vec![Value::ZERO];
        for position in 1..9 {
            let sides = [(); 2].map(|()| {
                let count = random.usize(..3);
                let parts =
                    |_| Vec::from_iter((0..random.usize(..3)).map(|_| random.usize(..position)));
                Vec::from_iter((0..count).map(parts))
            });
            let arena = context.arena();
            let [left, right] = sides
                .each_ref()
                .map(|side| Vec::from_iter(side.iter().map(|parts| sum(parts, &values, arena))));
            values.push(arena.game(&left, &right).unwrap());
            options.push(sides);
        }
        let [left, right] = [0, 1].map(|side| {
            let options = options.clone();
            move |&position: &usize| options[position][side].clone()
        });
        let rules = PartisanRules::new(left, right);
        for parts in [vec![8], vec![7, 6], vec![]] {
            let position = rules.position(parts.clone());
            let value = sum(&parts, &values, context.arena());
            assert_eq!(position.outcome(context).unwrap(), context.arena().outcome(value).unwrap());
            for side in Side::BOTH {
                let moves = Vec::from_iter(position.moves().filter(|played| played.side == side));
                let worth = |played: &sprague::game::PartisanMove<usize>, arena: &mut Arena| {
                    let mut after = parts.clone();
                    after.splice(played.part..=played.part, played.leaves.clone());
                    let after = sum(&after, &values, arena);
                    if side == Side::Left {
                        after
                    } else {
                        arena.negate(after).unwrap()
                    }
                };
                let mut winners = moves.clone();
                winners.retain(|played| {
                    let after = worth(played, context.arena());
                    context
                        .arena()
                        .compare(after, Value::ZERO)
                        .unwrap()
                        .is_some_and(Ordering::is_ge)
                });
                assert_eq!(position.winning_moves(side, context).unwrap(), winners);

                let best = position.best_move(side, context).unwrap();
                assert_eq!(best.is_some(), !moves.is_empty());
                let Some(best) = best else { continue };
                assert!(winners.is_empty() || winners.contains(&best));
                let arena = context.arena();
                for other in &moves {
                    let (other, best) = (worth(other, arena), worth(&best, arena));
                    assert_ne!(arena.compare(other, best).unwrap(), Some(Ordering::Greater));
                }
            }
            assert_eq!(position.value(context).unwrap().expand(context.arena()), Ok(value));
        }
    }
}

#[test]
fn an_outcome_needs_no_more_than_its_proof() {
    // Either player may end the game, or make it longer.
    let options = |&size: &u64| if size == 0 { vec![] } else { vec![[0], [size + 1]] };
    let position = PartisanRules::new(options, options).position([1]);
    let context = &mut Context::new(Budget::default().memory(1 << 22));
    assert_eq!(position.outcome(context).unwrap(), Outcome::Next);
    assert!(matches!(position.value(context), Err(Error::Exhausted(_))));
}

#[test]
fn two_games_share_a_context_without_mixing() {
    let count_down = |heap: &u32| heap.checked_sub(1).map(|left| [left]);
    let context = &mut Context::default();
    for (rules, text) in [
        (PartisanRules::new(count_down, |_| None::<[u32; 1]>), "3"),
        (PartisanRules::new(count_down, count_down), "*"),
    ] {
        let value = rules.position([3]).value(context).unwrap();
        assert_eq!(value.text(context.arena(), 10).unwrap().unwrap(), text);
    }
}

#[test]
fn a_cycle_is_shown_and_a_failure_is_passed_on() {
    let context = &mut Context::default();
    let step = |&at: &u32| [[1 + at % 2]];
    let position = PartisanRules::new(step, step).position([0]);
    assert!(matches!(position.value(context), Err(Error::Cycle)));
    assert!(matches!(position.outcome(context), Err(Error::Cycle)));
    assert_eq!(position.cycle(context.budget()).unwrap(), [1, 2]);

    let rules = PartisanRules::fallible(|&heap: &u32, _| match heap {
        1 => Err("unlucky".into()),
        _ => Ok(Vec::from_iter(heap.checked_sub(1).map(|left| vec![left]))),
    });
    assert_eq!(rules.position([3]).value(context).unwrap_err().to_string(), "unlucky");
    assert_eq!(rules.position([3]).outcome(context).unwrap_err().to_string(), "unlucky");
}

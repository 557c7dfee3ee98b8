use std::time::Duration;

use sprague::rules::{RulesError, Solver};
use sprague::{Budget, Exhausted};

#[test]
fn pruned_search_matches_the_plain_recurrence_on_random_splitting_games() {
    let (mut random, budget) = (fastrand::Rng::with_seed(9), &mut Budget::default());
    for round in 0..300 {
        let (mut rules, mut values) = (vec![Vec::new()], vec![0]);
        for position in 1..60 {
            let count = random.usize(..[3, 8, 120][round % 3]);
            let option =
                |_| Vec::from_iter((0..random.usize(..4)).map(|_| random.usize(..position)));
            let options = Vec::from_iter((0..count).map(option));
            let reached = Vec::from_iter(
                options.iter().map(|parts| parts.iter().fold(0, |xor, &part| xor ^ values[part])),
            );
            values.push((0..).find(|mex| !reached.contains(mex)).unwrap());
            rules.push(options);
        }
        let value = |parts: &Vec<usize>| parts.iter().fold(0, |xor, &part| xor ^ values[part]);
        let mut solver = Solver::new(|&position: &usize| rules[position].clone());
        for position in (0..60).rev() {
            let target = random.u64(..values[position] + 3);
            match random.u8(..4) {
                0 => assert_eq!(solver.grundy(&position, budget), Ok(values[position])),
                1 => assert_eq!(
                    solver.first_player_wins(&position, budget),
                    Ok(values[position] != 0)
                ),
                2 => {
                    let found = solver.winning_move(&position, budget).unwrap();
                    assert_eq!(found.as_ref().map(value), (values[position] != 0).then_some(0));
                }
                _ => {
                    let found = solver.move_to(&position, target, budget).unwrap();
                    assert_eq!(
                        found.as_ref().map(value),
                        rules[position].iter().map(value).find(|&v| v == target)
                    );
                }
            }
        }
    }
}

#[test]
fn depth_and_large_values() {
    let mut counting =
        Solver::new(|&heap: &u32| (heap.saturating_sub(2)..heap).rev().map(|left| [left]));
    assert_eq!(counting.grundy(&1_000_001, &mut Budget::default()), Ok(2));
    let mut listings = 0;
    let mut nim = Solver::new(|&heap: &u32| {
        listings += 1;
        (0..heap).rev().map(|left| [left])
    });
    assert_eq!(nim.grundy(&500, &mut Budget::default()), Ok(500));
    assert!(listings <= 6 * 501);
}

#[test]
fn a_cycle_is_reported_each_time() {
    let mut solver = Solver::new(|&position: &u8| [[if position == 3 { 1 } else { position + 1 }]]);
    assert_eq!(solver.grundy(&0, &mut Budget::default()), Err(RulesError::Cycle(vec![1, 2, 3])));
    assert_eq!(solver.grundy(&2, &mut Budget::default()), Err(RulesError::Cycle(vec![2, 3, 1])));
}

#[test]
fn a_spent_budget_is_an_error_and_the_solver_goes_on() {
    let mut solver = Solver::new(|&heap: &u64| heap.checked_sub(1).map(|left| [left]));
    let (mut small, mut brief) =
        (Budget::default().memory(1 << 20), Budget::default().time(Duration::ZERO));
    assert_eq!(solver.grundy(&100_001, &mut small), Err(Exhausted::Memory.into()));
    assert_eq!(solver.grundy(&u64::MAX, &mut brief), Err(Exhausted::Time.into()));
    assert_eq!(solver.grundy(&100_001, &mut Budget::default()), Ok(1));
}

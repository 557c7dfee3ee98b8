use std::time::Duration;

use sprague::graph::Graph;
use sprague::rules::{guess_period, guess_repeat, RulesError, Solver};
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

/// For each position its options, which are made of earlier positions.
fn random_rules(random: &mut fastrand::Rng, positions: usize) -> Vec<Vec<Vec<usize>>> {
    let mut rules = vec![Vec::new()];
    for position in 1..positions {
        let count = random.usize(..4);
        let option = |_| Vec::from_iter((0..random.usize(..3)).map(|_| random.usize(..position)));
        rules.push(Vec::from_iter((0..count).map(option)));
    }
    rules
}

#[test]
fn a_table_agrees_with_the_pruned_search_and_lists_each_position_once() {
    let (mut random, budget) = (fastrand::Rng::with_seed(3), &mut Budget::default());
    for _ in 0..200 {
        let rules = random_rules(&mut random, 50);
        let mut positions = Vec::from_iter(0..50);
        random.shuffle(&mut positions);
        let mut pruned = Solver::new(|&position: &usize| rules[position].clone());
        let expected: Result<Vec<_>, _> =
            positions.iter().map(|position| pruned.grundy(position, budget)).collect();

        let mut listings = 0;
        let mut solver = Solver::new(|&position: &usize| {
            listings += 1;
            rules[position].clone()
        });
        assert_eq!(solver.table(positions.clone(), budget), expected);
        assert_eq!(listings, 50);

        // A table must finish what a pruned search has left half known.
        let mut mixed = Solver::new(|&position: &usize| rules[position].clone());
        mixed.first_player_wins(&49, budget).unwrap();
        assert_eq!(mixed.table(positions, budget), expected);
    }
}

fn wins_misere(rules: &[Vec<Vec<usize>>], parts: &[usize], memo: &mut Memo) -> bool {
    let mut parts = parts.to_vec();
    parts.sort_unstable();
    if let Some(&known) = memo.get(&parts) {
        return known;
    }
    let mut options = Vec::new();
    for (at, &part) in parts.iter().enumerate() {
        let (before, after) = (&parts[..at], &parts[at + 1..]);
        options.extend(rules[part].iter().map(|option| [before, option, after].concat()));
    }
    let wins = options.is_empty() || options.iter().any(|left| !wins_misere(rules, left, memo));
    memo.insert(parts, wins);
    wins
}

type Memo = std::collections::HashMap<Vec<usize>, bool>;

#[test]
fn misere_play_matches_a_search_of_whole_sums() {
    let (mut random, budget) = (fastrand::Rng::with_seed(4), &mut Budget::default());
    for _ in 0..300 {
        let (rules, memo) = (random_rules(&mut random, 14), &mut Memo::new());
        let mut solver = Solver::new(|&position: &usize| rules[position].clone());
        for position in (0..14).rev() {
            let wins = wins_misere(&rules, &[position], memo);
            assert_eq!(solver.misere_first_player_wins(&position, budget), Ok(wins));
            let winner = rules[position].iter().find(|left| !wins_misere(&rules, left, memo));
            assert_eq!(solver.misere_winning_move(&position, budget), Ok(winner.cloned()));
        }
    }
}

#[test]
fn tables_and_misere_play_go_deep_show_cycles_and_meet_limits() {
    let budget = &mut Budget::default();
    let mut chain = Solver::new(|&heap: &u32| heap.checked_sub(1).map(|left| [left]));
    assert_eq!(chain.table([300_001], budget), Ok(vec![1]));
    assert_eq!(chain.misere_first_player_wins(&300_001, budget), Ok(false));

    let options = [vec![vec![1, 3]], vec![vec![2]], vec![vec![1]], vec![vec![]]];
    let mut looping = Solver::new(|&position: &usize| options[position].clone());
    assert_eq!(looping.table([0], budget), Err(RulesError::Cycle(vec![1, 2])));
    for position in [0, 1] {
        let Err(RulesError::Cycle(mut cycle)) = looping.misere_first_player_wins(&position, budget)
        else {
            panic!("no cycle from {position}");
        };
        cycle.sort_unstable();
        assert_eq!(cycle, [1, 2]);
    }

    let small = || Budget::default().memory(1 << 20);
    let full = RulesError::Exhausted(Exhausted::Memory);
    let mut growing = Solver::new(|&heap: &u64| [[heap + 1]]);
    assert_eq!(growing.table([0], &mut small()), Err(full.clone()));
    assert_eq!(growing.misere_first_player_wins(&0, &mut small()), Err(full.clone()));
    let mut wide = Solver::new(|&heap: &u64| (heap + 1..).map(|more| [more, more]));
    assert_eq!(wide.table([0], &mut small()), Err(full.clone()));
    assert_eq!(wide.misere_first_player_wins(&0, &mut small()), Err(full));
}

#[test]
fn an_explored_graph_has_the_reachable_positions_and_their_moves() {
    let options = |&at: &u32| [at * 2 % 10, (at + 4) % 10];
    let (graph, positions) = Graph::explore(options, 3, &mut Budget::default()).unwrap();
    assert_eq!(positions, [3, 6, 7, 2, 0, 4, 1, 8, 5, 9]);
    for (vertex, position) in positions.iter().enumerate() {
        assert!(graph.successors(vertex).map(|head| positions[head]).eq(options(position)));
    }
    let endless = Graph::explore(|&at: &u64| [at + 1], 0, &mut Budget::default().memory(1 << 20));
    assert_eq!(endless.err(), Some(Exhausted::Memory));
}

#[test]
fn a_guess_is_the_pattern_that_predicts_most() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..3000 {
        let mut values = Vec::from_iter((0..random.usize(..12)).map(|_| random.u8(..2)));
        let period = random.usize(1..6);
        for _ in 0..random.usize(..12) {
            values.push(values.len().checked_sub(period).map_or(0, |at| values[at]));
        }
        let count = values.len();
        let holds = |&(start, period): &(usize, usize)| {
            (start + period..count).all(|at| values[at] == values[at - period])
        };
        let patterns = (1..count).flat_map(|period| (0..count).map(move |start| (start, period)));
        let best = patterns.filter(holds).min_by_key(|(start, period)| start + period);
        let fewest = (count / 4).max(2).max(5.min(count.div_ceil(2)));
        let expected = best.filter(|&(start, period)| start + period + fewest.max(period) <= count);
        let guess = guess_repeat(&values).map(|guess| (guess.preperiod, guess.period));
        assert_eq!(guess, expected, "{values:?}");
    }
}

#[test]
fn guesses_find_known_periods_and_no_others() {
    let pattern = |values: &[i128]| {
        guess_period(values).map(|guess| (guess.period, guess.preperiod, guess.saltus))
    };
    let mut kayles = Solver::new(|&pins: &u32| {
        (1..=pins.min(2))
            .flat_map(move |down| (0..=pins - down).map(move |at| [at, pins - down - at]))
    });
    let values = kayles.table(0..=120, &mut Budget::default()).unwrap();
    let guess = guess_period(&values).unwrap();
    assert_eq!(guess.to_string(), "a guess, not a proof: period 12 from index 71");
    assert_eq!(pattern(&[9, 7, 5, 3]), Some((1, 0, -2)));
    assert_eq!(pattern(&[0, 1, 2, 0, 1, 2]), Some((3, 0, 0)));
    assert_eq!(pattern(&Vec::from_iter((0..100).map(|root| root * root))), None);
    assert_eq!(pattern(&[]), None);
    assert_eq!(pattern(&[i128::MIN, i128::MAX].repeat(4)), Some((2, 0, 0)));
    assert_eq!(
        pattern(&Vec::from_iter((0..9).map(|step| (i128::MAX - 4).wrapping_add(step)))),
        None
    );
}

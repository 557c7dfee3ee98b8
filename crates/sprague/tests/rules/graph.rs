use sprague::graph::{partisan_outcomes, Graph, GraphError, Step, Tokens, Verdict};
use sprague::{Budget, Outcome};

use crate::search::{options, Search};

/// Each vertex's successors. An acyclic graph ascends, descends or has shuffled numbers.
pub fn random_lists(random: &mut fastrand::Rng, size: usize, is_acyclic: bool) -> Vec<Vec<usize>> {
    let (mut names, mut lists) = (Vec::from_iter(0..size), vec![Vec::new(); size]);
    match random.u8(..4) {
        0 => {}
        1 => names.reverse(),
        _ => random.shuffle(&mut names),
    }
    for _ in 0..random.usize(..3 * size) {
        let (from, to) = (random.usize(..size), random.usize(..size));
        if !is_acyclic || from != to {
            let (from, to) = if is_acyclic { (from.max(to), from.min(to)) } else { (from, to) };
            lists[names[from]].push(names[to]);
        }
    }
    lists
}

fn graph(lists: &[Vec<usize>]) -> Graph {
    let arcs = (0..lists.len()).flat_map(|from| lists[from].iter().map(move |&to| (from, to)));
    let graph = Graph::new(lists.len(), &Vec::from_iter(arcs)).unwrap();
    assert_eq!(Graph::from_successors(lists).as_ref(), Ok(&graph));
    graph
}

#[test]
fn tokens_match_the_rules() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..400 {
        let lists = random_lists(&mut random, 8, true);
        let moves = |tokens: &Vec<usize>| {
            let steps = (0..64).map(|code| Step { from: code / 8, to: code % 8 });
            Vec::from_iter(steps.filter(|step| lists[step.from].contains(&step.to)).filter_map(
                |step| {
                    let mut after = tokens.clone();
                    *after.iter_mut().find(|token| **token == step.from)? = step.to;
                    Some((step, after))
                },
            ))
        };
        let mut search = Search::new(|tokens: &Vec<usize>| options(moves(tokens)));
        let values = graph(&lists).grundy().unwrap();
        assert!((0..8).all(|vertex| u64::from(values[vertex]) == search.grundy(&vec![vertex])));
        let places = Vec::from_iter((0..random.usize(..4)).map(|_| random.usize(..8)));
        let (tokens, moves) = (Tokens::new(graph(&lists), &*places).unwrap(), moves(&places));
        assert_eq!(tokens.grundy(), search.grundy(&places));
        assert!((0..5).all(|target| tokens.moves_to(target) == search.moves_to(&moves, target)));
        let budget = &mut Budget::default();
        assert_eq!(tokens.misere_first_player_wins(budget), Ok(search.misere_wins(&places)));
        assert_eq!(tokens.misere_winning_moves(budget), Ok(search.misere_moves(&moves)));
        assert!(moves.iter().all(|(step, after)| tokens.play(*step).unwrap().tokens() == after));
    }
}

#[test]
fn retrograde_analysis_matches_deepening_search_and_a_cycle_is_shown() {
    let mut random = fastrand::Rng::with_seed(7);
    for round in 0..1000 {
        let (lists, is_misere) = (random_lists(&mut random, 1 + round % 60, false), round % 7 < 3);
        let mut verdicts = vec![Verdict::Draw; lists.len()];
        for depth in 0..=lists.len() as u32 {
            let old = verdicts.clone();
            for vertex in (0..lists.len()).filter(|&vertex| old[vertex] == Verdict::Draw) {
                let mut next = lists[vertex].iter().map(|&to| old[to]);
                if next.clone().any(|next| matches!(next, Verdict::Loss(_)))
                    || is_misere && next.len() == 0
                {
                    verdicts[vertex] = Verdict::Win(depth);
                } else if next.all(|next| matches!(next, Verdict::Win(_))) {
                    verdicts[vertex] = Verdict::Loss(depth);
                }
            }
        }
        let graph = graph(&lists);
        let analysis = if is_misere { graph.misere_retrograde() } else { graph.retrograde() };
        for (vertex, &verdict) in verdicts.iter().enumerate() {
            let next = match verdict {
                Verdict::Win(distance) => Verdict::Loss(distance.wrapping_sub(1)),
                Verdict::Loss(distance) => Verdict::Win(distance.wrapping_sub(1)),
                Verdict::Draw => Verdict::Draw,
            };
            let best = lists[vertex].iter().copied().find(|&to| verdicts[to] == next);
            assert_eq!(
                (analysis.verdict(vertex), analysis.best_move(vertex)),
                (Some(verdict), best)
            );
        }
        match graph.grundy() {
            Err(GraphError::Cycle { vertices }) => {
                let mut arcs = vertices.iter().zip(vertices.iter().cycle().skip(1));
                assert!(!vertices.is_empty() && arcs.all(|(&from, to)| lists[from].contains(to)));
            }
            other => assert!(other.is_ok() && !verdicts.contains(&Verdict::Draw)),
        }
    }
}

#[test]
fn outcome_classes_and_minimax_match_recursion() {
    fn wins(sides: [&[Vec<usize>]; 2], vertex: usize) -> bool {
        sides[0][vertex].iter().any(|&to| !wins([sides[1], sides[0]], to))
    }
    fn score(game: (&[Vec<usize>], &[bool], &[i8]), vertex: usize) -> i8 {
        let scores = game.0[vertex].iter().map(|&to| score(game, to));
        if game.1[vertex] { scores.max() } else { scores.min() }.unwrap_or(game.2[vertex])
    }
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..300 {
        let lists = random_lists(&mut random, 10, true);
        let some =
            |list: &Vec<usize>| Vec::from_iter(list.iter().copied().filter(|_| random.u8(..3) > 0));
        let halves = Vec::from_iter(lists.iter().chain(&lists).map(some));
        let (left, right) = halves.split_at(10);
        let expected = (0..10)
            .map(|vertex| Outcome::new(wins([left, right], vertex), wins([right, left], vertex)));
        assert_eq!(partisan_outcomes(&graph(left), &graph(right)), Ok(expected.collect()));

        let (maximises, scores) =
            ([(); 10].map(|()| random.bool()), [(); 10].map(|()| random.i8(-2..3)));
        let game = (&*lists, &maximises[..], &scores[..]);
        for (vertex, best) in
            graph(&lists).minimax(&maximises, &scores).unwrap().into_iter().enumerate()
        {
            let first = lists[vertex].iter().copied().find(|&to| score(game, to) == best.score);
            assert_eq!((best.score, best.to), (score(game, vertex), first));
        }
    }
}

#[test]
fn deep_graphs_large_values_and_bad_input() {
    let name = |at: usize| at * 7 % 1_000_000;
    let path =
        Graph::new(1_000_000, &Vec::from_iter((1..1_000_000).map(|at| (name(at - 1), name(at)))))
            .unwrap();
    assert_eq!(
        (path.grundy().unwrap()[0], path.retrograde().verdict(0)),
        (1, Some(Verdict::Win(999_999)))
    );
    let heaps = Vec::from_iter((0..200).map(|heap| Vec::from_iter(0..heap)));
    assert!(graph(&heaps).grundy().unwrap().into_iter().eq(0..200));
    assert_eq!(Graph::new(2, &[(0, 1), (-1, 0)]), Err(GraphError::EndOutOfRange { arc: 1 }));
    assert!(path.minimax(&[true], &[0]).is_err() && Tokens::new(graph(&heaps), [200]).is_err());
}

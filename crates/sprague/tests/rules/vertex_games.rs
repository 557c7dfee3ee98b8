use sprague::game::{Context, Game, Impartial};
use sprague::vertex_games::{Network, NodeKayles};

use crate::search::{options, Search};

/// It may have loops and repeated edges, which must change nothing.
fn random_edges(vertices: usize, random: &mut fastrand::Rng) -> Vec<(usize, usize)> {
    let count = random.usize(..=2 * vertices);
    Vec::from_iter((0..count).map(|_| (random.usize(..vertices), random.usize(..vertices))))
}

fn are_joined(edges: &[(usize, usize)], u: usize, v: usize) -> bool {
    edges.contains(&(u, v)) || edges.contains(&(v, u))
}

/// Each vertex that is `left`, with those that its removal leaves.
fn removals(edges: &[(usize, usize)], left: &[usize]) -> Vec<(usize, Vec<usize>)> {
    let after = |taken: usize| {
        let stays = |&other: &usize| other != taken && !are_joined(edges, taken, other);
        (taken, left.iter().copied().filter(stays).collect())
    };
    left.iter().copied().map(after).collect()
}

#[test]
fn node_kayles_matches_the_rules() {
    let random = &mut fastrand::Rng::with_seed(34);
    let context = &mut Context::default();
    for _ in 0..300 {
        let vertices = random.usize(1..=10);
        let edges = random_edges(vertices, random);
        let mut search = Search::new(|left: &Vec<usize>| options(removals(&edges, left)));
        let mut game = NodeKayles::new(Network::new(vertices, edges.clone()).unwrap());
        let mut left = Vec::from_iter(0..vertices);
        loop {
            let moves = removals(&edges, &left);
            assert_eq!(Vec::from_iter(game.moves()), left, "{edges:?}");
            assert_eq!(game.grundy(context).unwrap(), search.grundy(&left).into(), "{game:?}");
            let normal = game.winning_moves(context).unwrap();
            assert_eq!(normal, search.moves_to(&moves, 0), "{game:?}");
            let misere = game.misere_winning_moves(context).unwrap();
            assert_eq!(misere, search.misere_moves(&moves), "{game:?}");
            let Some((taken, after)) = random.choice(moves) else { break };
            game = game.play(&taken).unwrap();
            assert!(game.play(&taken).is_err());
            left = after;
        }
    }
}

#[test]
fn long_paths_and_cycles_match_the_recurrence() {
    let context = &mut Context::default();
    let mut paths: Vec<u128> = vec![0];
    for length in 1..300usize {
        let side = |vertices: usize| paths[vertices.saturating_sub(1)];
        let reached = Vec::from_iter((0..length).map(|at| side(at) ^ side(length - 1 - at)));
        paths.push((0..).find(|value| !reached.contains(value)).unwrap());

        let path = (1..length).map(|vertex| (vertex - 1, vertex));
        let mut grundy = |edges: Vec<(usize, usize)>| {
            NodeKayles::new(Network::new(length, edges).unwrap()).grundy(context).unwrap()
        };
        assert_eq!(grundy(path.clone().collect()), paths[length], "a path of {length}");
        if length >= 3 {
            let cycle = grundy(path.chain([(0, length - 1)]).collect());
            assert_eq!(cycle, u128::from(paths[length - 3] == 0), "a cycle of {length}");
        }
    }
}

#[test]
fn a_vertex_that_is_not_there_is_refused() {
    assert_eq!(Network::new(2, [(0, 2)]).unwrap_err().to_string(), "the graph has no vertex 2");
    let mut pair = Network::new(2, [(0, 1)]).unwrap();
    assert!(pair.reserve(2, sprague::Side::Left).is_err());
    assert!(NodeKayles::new(pair).play(&usize::MAX).is_err());
}

#[cfg(feature = "values")]
mod colouring {
    use sprague::vertex_games::{Col, Colouring, Snort};
    use sprague::Side;

    use super::*;
    use crate::partisan_search::{check_play, Model};

    /// Unlike the library's, it keeps the coloured vertices.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    struct Painted {
        is_col: bool,
        edges: Vec<(usize, usize)>,
        reserved: Vec<Option<Side>>,
        colours: Vec<Option<Side>>,
    }

    impl Model for Painted {
        type Move = Colouring;

        fn options(&self, side: Side) -> Vec<(Colouring, Self)> {
            let clashing = Some(if self.is_col { side } else { !side });
            let mut options = Vec::new();
            for vertex in 0..self.colours.len() {
                let clashes = |other: usize| {
                    self.colours[other] == clashing && are_joined(&self.edges, vertex, other)
                };
                let is_free =
                    self.colours[vertex].is_none() && self.reserved[vertex] != Some(!side);
                if is_free && !(0..self.colours.len()).any(clashes) {
                    let mut after = self.clone();
                    after.colours[vertex] = Some(side);
                    options.push((Colouring { vertex, side }, after));
                }
            }
            options
        }
    }

    #[test]
    fn col_and_snort_match_the_rules() {
        let random = &mut fastrand::Rng::with_seed(35);
        for round in 0..200 {
            let vertices = random.usize(1..=7);
            let edges = random_edges(vertices, random);
            let mut network = Network::new(vertices, edges.clone()).unwrap();
            let mut reserved = vec![None; vertices];
            for vertex in random.choose_multiple(0..vertices, round % 3) {
                let side = random.choice(Side::BOTH).unwrap();
                network.reserve(vertex, side).unwrap();
                reserved[vertex] = Some(side);
            }
            let is_col = random.bool();
            let model = Painted { is_col, edges, reserved, colours: vec![None; vertices] };
            if is_col {
                check_play(Col::new(network), model, random);
            } else {
                check_play(Snort::new(network), model, random);
            }
        }
    }
}

use fastrand::Rng;
use sprague::hackenbush::forest::{grundy_i64, Forest, ForestError};
use sprague::{green_hackenbush_first_player_wins, green_hackenbush_grundy};

use crate::search::{options, Search};

fn stands_on(parents: &[i32], edge: usize, support: usize) -> bool {
    let below = |&edge: &usize| usize::try_from(parents[edge]).ok();
    std::iter::successors(Some(edge), below).any(|edge| edge == support)
}

fn cut(parents: &[i32], cut: usize) -> Vec<i32> {
    let kept: Vec<usize> = (0..parents.len()).filter(|&e| !stands_on(parents, e, cut)).collect();
    let renumber = |parent: i32| kept.iter().position(|&edge| edge as i32 == parent);
    kept.iter().map(|&edge| renumber(parents[edge]).map_or(-1, |at| at as i32)).collect()
}

pub fn moves(parents: &[i32]) -> Vec<(usize, Vec<i32>)> {
    (0..parents.len()).map(|edge| (edge, cut(parents, edge))).collect()
}

/// The same forest, with edge `e` renamed as `names[e]`.
fn renamed(parents: &[i32], names: &[usize]) -> Vec<i32> {
    let mut renamed = vec![-1; parents.len()];
    for (edge, &parent) in parents.iter().enumerate() {
        if parent >= 0 {
            renamed[names[edge]] = names[parent as usize] as i32;
        }
    }
    renamed
}

fn shuffled(parents: &[i32], rng: &mut Rng) -> Vec<i32> {
    let mut names = Vec::from_iter(0..parents.len());
    rng.shuffle(&mut names);
    renamed(parents, &names)
}

#[test]
fn every_forest_of_up_to_8_edges_matches_the_rules() {
    let mut search = Search::new(|parents: &Vec<i32>| options(moves(parents)));
    let mut rng = Rng::with_seed(1);
    let mut forests = vec![vec![]];
    for edges in 0..=8 {
        for parents in forests.iter().flat_map(|f| [f.clone(), shuffled(f, &mut rng)]) {
            let (forest, moves) = (Forest::new(&*parents).unwrap(), moves(&parents));
            let grundy = search.grundy(&parents);
            assert_eq!(green_hackenbush_grundy(&parents), Ok(grundy), "{parents:?}");
            assert_eq!(green_hackenbush_first_player_wins(&parents), Ok(grundy != 0));
            assert_eq!(forest.winning_moves(), search.moves_to(&moves, 0));
            for target in (1..=9).chain([u64::MAX, 1 << 32]) {
                assert_eq!(forest.moves_to(target), search.moves_to(&moves, target), "{parents:?}");
            }
            assert_eq!(forest.misere_first_player_wins(), search.misere_wins(&parents));
            assert_eq!(forest.misere_winning_moves(), search.misere_moves(&moves), "{parents:?}");
            for (edge, option) in moves {
                assert_eq!(forest.play(edge).unwrap().parents(), option);
            }
        }
        let grow = |f: &Vec<i32>| Vec::from_iter((-1..edges).map(|p| [&f[..], &[p]].concat()));
        forests = forests.iter().flat_map(grow).collect();
    }
}

#[test]
fn every_list_of_up_to_5_parents_is_a_forest_or_shows_why_not() {
    for edges in 1..=5u32 {
        let choices = edges as i32 + 3;
        for code in 0..choices.pow(edges) {
            let parents: Vec<i32> =
                (0..edges).map(|e| code / choices.pow(e) % choices - 2).collect();
            let stray = parents.iter().position(|&parent| parent < -1 || parent >= edges as i32);
            let returns = |&edge: &usize| {
                let below = |&edge: &usize| usize::try_from(parents[edge]).ok();
                std::iter::successors(below(&edge), below).take(5).any(|other| other == edge)
            };
            let expected = match stray {
                Some(edge) => Some(ForestError::ParentOutOfRange { edge, parent: parents[edge] }),
                None => (0..parents.len()).find(returns).map(|edge| ForestError::Cycle { edge }),
            };
            assert_eq!(green_hackenbush_grundy(&parents).err(), expected, "{parents:?}");
        }
    }
}

/// The xor of the branches on the ground and on each edge, where parents come first.
fn colon_principle(parents: &[i32]) -> Vec<u64> {
    let mut above = vec![0; parents.len() + 1];
    for (edge, &parent) in parents.iter().enumerate().rev() {
        above[(parent + 1) as usize] ^= above[edge + 1] + 1;
    }
    above
}

/// Long runs of each shape that has a shortcut.
fn mixed(edges: i32, rng: &mut Rng) -> Vec<i32> {
    let (mut style, mut hub) = (0, -1);
    let parent = |edge: i32| {
        if rng.u32(..60) == 0 {
            (style, hub) = (rng.u32(..3), rng.i32(-1..edge));
        }
        [edge - 1, hub, rng.i32(-1..edge)][style as usize]
    };
    (0..edges).map(parent).collect()
}

#[test]
fn large_forests_match_the_colon_principle_in_any_order() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let parents = mixed(rng.i32(1..3000), &mut rng);
        let above = colon_principle(&parents);
        let mut late = parents.clone();
        late.extend([parents.len() as i32 + 1, -1]);
        assert_eq!(green_hackenbush_grundy(&late), Ok(above[0] ^ 2));
        for mut parents in [shuffled(&parents, &mut rng), parents] {
            let forest = Forest::new(&*parents).unwrap();
            assert_eq!(forest.grundy(), above[0]);
            let edge = rng.usize(..parents.len());
            assert!(forest.moves_to(forest.play(edge).unwrap().grundy()).contains(&edge));
            for parent in [i32::MIN, -2, parents.len() as i32, i32::MAX] {
                parents[edge..].fill(parent);
                let expected = ForestError::ParentOutOfRange { edge, parent };
                assert_eq!(green_hackenbush_grundy(&parents), Err(expected));
            }
        }
    }
}

/// Enough edges for the methods that only large forests use.
const LARGE: i32 = 530_000;

/// Parents-first shapes on both sides of each bound of those methods: the children and the value
/// that a byte holds, and the number of stalks.
fn large_shapes(rng: &mut Rng) -> Vec<Vec<i32>> {
    let mut shapes = Vec::new();
    let mut add = |parent: &mut dyn FnMut(i32, &mut Rng) -> i32| {
        let edges = LARGE + rng.i32(0..64);
        shapes.push(Vec::from_iter((0..edges).map(|edge| parent(edge, rng))));
    };
    for children in [2, 13, 14, 1000, LARGE] {
        add(&mut |edge, _| (edge - 1).div_euclid(children));
        add(&mut |edge, _| ((edge - 1).div_euclid(children) * children).max(-1));
    }
    for length in [2, 16, 70, 5000] {
        add(&mut |edge, _| if edge % length == 0 { -1 } else { edge - 1 });
        add(&mut |edge, _| if edge % length == 0 { (edge - length).max(-1) } else { edge - 1 });
        add(&mut |edge, rng| if rng.i32(0..length) == 0 { rng.i32(-1..edge) } else { edge - 1 });
        add(&mut |edge, rng| rng.i32((edge - length).max(-1)..edge));
    }
    add(&mut |edge, _| edge - 1);
    add(&mut |edge, _| (edge - 1).min(LARGE / 2));
    shapes.push(mixed(LARGE, rng));
    shapes
}

#[test]
fn large_forests_of_every_shape_have_the_same_branches_in_any_order() {
    let mut rng = Rng::with_seed(3);
    for (shape, parents) in large_shapes(&mut rng).into_iter().enumerate() {
        let above = colon_principle(&parents);
        let cuts = Forest::new(&*parents).unwrap().winning_moves();
        let mut names = Vec::from_iter((0..parents.len()).rev());
        let backwards = renamed(&parents, &names);
        assert_eq!(green_hackenbush_grundy(&backwards), Ok(above[0]), "shape {shape}");
        rng.shuffle(&mut names);
        let parents = renamed(&parents, &names);
        assert_eq!(green_hackenbush_grundy(&parents), Ok(above[0]), "shape {shape}");
        let forest = Forest::new(parents).unwrap();
        assert_eq!(forest.grundy(), above[0], "shape {shape}");
        for (edge, &name) in names.iter().enumerate() {
            assert_eq!(forest.branch_value(name), Some(above[edge + 1] + 1), "shape {shape}");
        }
        let mut expected = Vec::from_iter(cuts.iter().map(|&cut| names[cut]));
        expected.sort_unstable();
        assert_eq!(forest.winning_moves(), expected, "shape {shape}");
    }
}

#[test]
fn a_large_list_that_is_no_forest_shows_why_not() {
    let mut rng = Rng::with_seed(4);
    let stalk = Vec::from_iter(-1..LARGE - 1);
    for (forest, holds_up) in [(&stalk, false), (&stalk, true), (&mixed(LARGE, &mut rng), false)] {
        // The short cycles nearly always escape the edges that a walk starts from.
        for length in [1, 2, 40, 3000] {
            let mut parents = forest.clone();
            parents.extend((1..=length).map(|step| LARGE + step % length));
            if holds_up {
                parents[LARGE as usize / 2] = LARGE;
            }
            let mut names = Vec::from_iter(0..parents.len());
            rng.shuffle(&mut names);
            let parents = renamed(&parents, &names);
            let edge = *names[LARGE as usize..].iter().min().unwrap();
            assert_eq!(green_hackenbush_grundy(&parents), Err(ForestError::Cycle { edge }));
            assert_eq!(Forest::new(parents).err(), Some(ForestError::Cycle { edge }));
        }
        for parent in [i32::MIN, -2, LARGE, LARGE + 1, i32::MAX] {
            let mut parents = shuffled(forest, &mut rng);
            let edge = rng.usize(..parents.len());
            parents[edge] = parent;
            let error = ForestError::ParentOutOfRange { edge, parent };
            assert_eq!(green_hackenbush_grundy(&parents), Err(error));
            assert_eq!(Forest::new(parents).err(), Some(error));
        }
    }
}

#[test]
fn a_stalk_of_ten_million_edges_is_a_heap_either_way_up() {
    const EDGES: i32 = 10_000_000;
    let upwards = Forest::new(Vec::from_iter(-1..EDGES - 1)).unwrap();
    assert_eq!((upwards.grundy(), upwards.moves_to(7)), (EDGES as u64, vec![7]));
    let downwards = Forest::new(Vec::from_iter((1..EDGES).chain([-1]))).unwrap();
    assert_eq!(downwards.grundy(), EDGES as u64);
    assert_eq!(downwards.misere_winning_moves(), [EDGES as usize - 2]);
}

#[test]
fn cutting_an_absent_edge_is_an_error() {
    let forest = Forest::new([-1]).unwrap();
    assert_eq!(forest.play(1).err(), Some(ForestError::NoSuchEdge { edge: 1 }));
}

#[test]
fn wide_parents_give_the_same_answers_and_never_wrap() {
    let mut rng = Rng::with_seed(2);
    for (edges, reach) in [(5000, 1), (5000, 3), (5000, 5000), (LARGE, 1), (LARGE, 3)] {
        let tree = Vec::from_iter((0..edges).map(|edge| rng.i32((edge - reach).max(-1)..edge)));
        for parents in [shuffled(&tree, &mut rng), tree, vec![-1; 101]] {
            let mut wide = Vec::from_iter(parents.iter().map(|&parent| i64::from(parent)));
            assert_eq!(grundy_i64(&wide), green_hackenbush_grundy(&parents));
            for (change, parent) in [(1 << 32, i32::MAX), (-2 << 32, i32::MIN)] {
                wide[70] += change;
                let error = ForestError::ParentOutOfRange { edge: 70, parent };
                assert_eq!(grundy_i64(&wide), Err(error));
            }
        }
    }
}

use std::time::Duration;

use fastrand::Rng;
use sprague::hackenbush::forest::Forest;
use sprague::hackenbush::green::{
    grundy, values_as_grounded, values_by_ground, Picture, PictureError,
};
use sprague::{Budget, Exhausted};

use crate::search::{options, Search};

pub type Edges = Vec<(u32, u32)>;

/// The edges that reach vertex 0.
fn standing(mut edges: Edges) -> Edges {
    let mut held = 1u64;
    for _ in 0..edges.len() {
        for &(u, v) in &edges {
            held |= ((held >> u | held >> v) & 1) * (1 << u | 1 << v);
        }
    }
    edges.retain(|&(u, _)| held >> u & 1 == 1);
    edges
}

pub fn moves(edges: &[(u32, u32)]) -> Vec<(usize, Edges)> {
    let without = |cut: usize| standing([&edges[..cut], &edges[cut + 1..]].concat());
    (0..edges.len()).map(|cut| (cut, without(cut))).collect()
}

fn check(edges: &Edges, search: &mut Search<Edges, impl Fn(&Edges) -> Vec<Edges>>) {
    let (picture, moves) = (Picture::new(&**edges, [0]).unwrap(), moves(edges));
    assert_eq!(picture.grundy(), search.grundy(edges), "{edges:?}");
    let values: Vec<u64> = moves.iter().map(|(_, option)| search.grundy(option)).collect();
    assert_eq!(picture.values_after_cuts(), values, "{edges:?}");
    for target in 0..=edges.len() as u64 {
        assert_eq!(picture.moves_to(target), search.moves_to(&moves, target), "{edges:?}");
    }
    let budget = &mut Budget::default();
    let wins = picture.misere_first_player_wins(budget);
    assert_eq!(wins, Ok(search.misere_wins(edges)), "{edges:?}");
    assert_eq!(picture.misere_winning_moves(budget), Ok(search.misere_moves(&moves)), "{edges:?}");
    for (cut, option) in moves {
        assert_eq!(picture.play(cut).unwrap().edges(), option);
        assert_eq!(picture.falling(cut).unwrap().len(), edges.len() - 1 - option.len());
    }
}

#[test]
fn every_connected_multigraph_of_up_to_7_edges_matches_the_rules() {
    let mut search = Search::new(|edges: &Edges| options(moves(edges)));
    // Numbering the vertices breadth-first sorts any picture's edges into this form.
    let mut pictures: Vec<Edges> = vec![vec![]];
    let mut count = 0;
    while let Some(edges) = pictures.pop() {
        check(&edges, &mut search);
        count += 1;
        let last = edges.iter().map(|&(_, v)| v).max().unwrap_or(0);
        let pairs = (0..=last).flat_map(|u| (u..=last + 1).map(move |v| (u, v)));
        let next = pairs.filter(|edge| edges.len() < 7 && Some(edge) >= edges.last());
        pictures.extend(next.map(|edge| [&edges[..], &[edge]].concat()));
    }
    assert!(count > 10_000, "only {count}");
}

/// Grows by ears, whose length is up to `ear`, and by twigs. None, half or all are then shuffled.
pub fn random(size: usize, ear: u32, rng: &mut Rng) -> Edges {
    let (mut edges, mut last) = (Edges::new(), 0u32);
    let (reach, open) = (rng.u32(1..=size as u32 + 1), rng.u32(..=10));
    while edges.len() < size {
        let mut at = rng.u32(last.saturating_sub(reach)..=last);
        let end = rng.u32(last.saturating_sub(reach)..=last);
        for _ in 0..rng.u32(..=ear) {
            last += 1;
            edges.push((std::mem::replace(&mut at, last), last));
        }
        edges.extend((rng.u32(..11) >= open).then_some((at, end)));
    }
    edges.truncate(size);
    let in_order = [0, 0, size / 2, size][rng.usize(..4)];
    rng.shuffle(&mut edges[in_order..]);
    edges
}

#[test]
fn random_pictures_match_the_rules() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let edges = random(rng.usize(8..=13), 3, &mut rng);
        check(&edges, &mut Search::new(|edges: &Edges| options(moves(edges))));
    }
}

#[test]
fn large_pictures_match_cutting_and_evaluating_again() {
    let mut rng = Rng::with_seed(2);
    for (size, ear) in [(300, 1), (300, 6), (400, 60)].repeat(12).into_iter().chain([
        (2000, 2),
        (2500, 40),
        (3000, 700),
    ]) {
        let picture = Picture::new(random(size, ear, &mut rng), [0]).unwrap();
        let values: Vec<u64> = (0..size).map(|cut| picture.play(cut).unwrap().grundy()).collect();
        assert_eq!(picture.values_after_cuts(), values);
        for target in [0, values[0], values[1]] {
            let cuts = Vec::from_iter((0..size).filter(|&cut| values[cut] == target));
            assert_eq!(picture.moves_to(target), cuts);
        }
    }
}

#[test]
fn fusion_shows_what_falls_with_each_cut_and_adds_up_to_the_value() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..500 {
        let mut edges = random(rng.usize(1..30), 3, &mut rng);
        for edge in &mut edges {
            if rng.bool() {
                *edge = (edge.1, edge.0);
            }
        }
        let picture = Picture::new(&*edges, [0]).unwrap();
        let fusion = picture.fusion();
        let value_on = |base: Option<u32>| {
            let standing = (0..edges.len()).filter(|&edge| fusion.bases[edge] == base);
            standing.fold(0, |xor, edge| xor ^ fusion.branches[edge].unwrap_or(1))
        };
        assert_eq!(value_on(None), picture.grundy(), "{edges:?}");
        let place = |edge: usize| fusion.bridges.iter().position(|&bridge| bridge == edge);
        for (cut, rest) in moves(&edges) {
            let stays = |end: u32| end == 0 || rest.iter().any(|&(u, v)| u == end || v == end);
            let (u, v) = edges[cut];
            if stays(u) && stays(v) {
                assert_eq!(fusion.branches[cut], None, "{edges:?}");
                assert_eq!(place(cut), None);
                continue;
            }
            let top = if stays(u) { v } else { u };
            let falling = picture.falling(cut).unwrap();
            let above = grundy(&Vec::from_iter(falling.iter().map(|&edge| edges[edge])), &[top]);
            assert_eq!(above, Ok(value_on(Some(top))), "{edges:?}");
            assert_eq!(fusion.branches[cut], Some(above.unwrap() + 1), "{edges:?}");
            let own = place(cut).unwrap();
            assert!(falling.into_iter().filter_map(place).all(|higher| higher > own));
        }
    }
}

#[test]
fn a_forest_has_the_branches_of_its_picture() {
    let mut rng = Rng::with_seed(5);
    for size in 0..100 {
        let parents = Vec::from_iter((0..size).map(|edge| rng.i32(-1..edge)));
        let edges = Vec::from_iter(parents.iter().copied().zip(0..));
        let fusion = Picture::new(edges, [-1]).unwrap().fusion();
        let forest = Forest::new(parents).unwrap();
        assert_eq!(forest.edges_upwards(), fusion.bridges);
        let branches = Vec::from_iter((0..size as usize).map(|edge| forest.branch_value(edge)));
        assert_eq!(branches, fusion.branches);
    }
}

#[test]
fn a_short_ring_under_a_tall_stalk_is_right() {
    let ring = (0..40).map(|u| (u, (u + 1) % 40));
    let stalk = (40..9000).map(|v| (if v == 40 { 17 } else { v - 1 }, v));
    let picture = Picture::new(Vec::from_iter(ring.chain(stalk)), [0]).unwrap();
    let values = Vec::from_iter((0..50).map(|cut| picture.play(cut).unwrap().grundy()));
    assert_eq!(picture.values_after_cuts()[..50], values);
}

#[test]
fn names_and_feet_do_not_matter() {
    let mut rng = Rng::with_seed(3);
    for round in 0..400 {
        let edges = random(rng.usize(1..40), 3, &mut rng);
        let expected = Picture::new(&*edges, [0]).unwrap();
        let (scale, shift) = ([1, -1, 4_000_000_000][round % 3], rng.i64(-20..20));
        let ground = Vec::from_iter((0..rng.i64(1..4)).map(|foot| shift - foot * scale));
        let mut name =
            |v: i64| if v == 0 { ground[rng.usize(..ground.len())] } else { shift + v * scale };
        let renamed = Vec::from_iter(edges.iter().map(|&(u, v)| (name(u.into()), name(v.into()))));
        let picture = Picture::new(renamed, ground).unwrap();
        assert_eq!(picture.grundy(), expected.grundy());
        assert_eq!(picture.values_after_cuts(), expected.values_after_cuts());
    }
    assert_eq!(grundy(&[(i128::MIN, i128::MAX), (i128::MAX, 0)], &[i128::MIN]), Ok(2));
    assert_eq!(grundy(&Vec::from_iter((-128..127).map(|u: i8| (u, u + 1))), &[127]), Ok(255));
}

/// Up to three random parts, with their vertices and edges mixed up, and a list of vertices that has
/// repeats and strays.
fn parts_and_grounds(size: usize, rng: &mut Rng) -> (Edges, Vec<u32>) {
    let mut edges = Edges::new();
    let mut vertices = 1;
    for _ in 0..rng.usize(1..=3) {
        let first = vertices;
        for (u, v) in random(rng.usize(..=size), 3, rng) {
            edges.push((first + u, first + v));
            vertices = vertices.max(first + u.max(v) + 1);
        }
    }
    rng.shuffle(&mut edges);
    let grounds = (0..rng.u32(..=2 * vertices)).map(|_| rng.u32(1..=vertices)).collect();
    (edges, grounds)
}

/// The edges that have a path to the `ground`, all of which is renamed as vertex 0.
fn grounded(edges: &[(u32, u32)], ground: &[u32]) -> Edges {
    let rename = |vertex| if ground.contains(&vertex) { 0 } else { vertex };
    let mut floating = Vec::from_iter(edges.iter().map(|&(u, v)| (rename(u), rename(v))));
    let mut held = Edges::new();
    let mut unvisited = vec![0];
    while let Some(vertex) = unvisited.pop() {
        for (u, v) in floating.extract_if(.., |&mut (u, v)| u == vertex || v == vertex) {
            held.push((u, v));
            unvisited.push(u ^ v ^ vertex);
        }
    }
    held
}

fn check_grounds(edges: &[(u32, u32)], grounds: &[u32], mut value: impl FnMut(&Edges) -> u64) {
    let mut on = |ground: &[u32]| value(&grounded(edges, ground));
    let alone = Vec::from_iter(grounds.iter().map(|&ground| on(&[ground])));
    let together = Vec::from_iter((1..=grounds.len()).map(|count| on(&grounds[..count])));
    // Names that are close together and names that are far apart are numbered in different ways.
    for scale in [1, -4_000_000_000] {
        let name = |vertex: u32| i64::from(vertex) * scale;
        let edges = Vec::from_iter(edges.iter().map(|&(u, v)| (name(u), name(v))));
        let grounds = Vec::from_iter(grounds.iter().map(|&ground| name(ground)));
        assert_eq!(values_by_ground(&edges, &grounds).unwrap(), alone, "{edges:?}");
        assert_eq!(values_as_grounded(&edges, &grounds).unwrap(), together, "{edges:?}");
    }
}

#[test]
fn values_on_many_grounds_match_the_rules() {
    let mut rng = Rng::with_seed(6);
    for round in 0..400 {
        let (edges, grounds) = parts_and_grounds(2 + round % 7, &mut rng);
        if edges.len() <= 10 {
            let mut search = Search::new(|edges: &Edges| options(moves(edges)));
            check_grounds(&edges, &grounds, |edges| search.grundy(edges));
        }
    }
}

#[test]
fn values_on_many_grounds_match_evaluating_each() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..150 {
        let (edges, grounds) = parts_and_grounds(60, &mut rng);
        check_grounds(&edges, &grounds, |edges| grundy(edges, &[0]).unwrap());
    }
    check_grounds(&[], &[], |_| 0);
}

#[test]
fn a_stalk_of_a_million_edges_is_grounded_everywhere_in_one_pass() {
    const EDGES: u64 = 1_000_000;
    let stalk = Vec::from_iter((0..EDGES).map(|u| (u, u + 1)));
    let grounds = Vec::from_iter(0..=EDGES);
    let two_stalks = grounds.iter().map(|ground| ground ^ (EDGES - ground));
    assert!(values_by_ground(&stalk, &grounds).unwrap().into_iter().eq(two_stalks));
    let loops_and_stalk = grounds.iter().map(|ground| (ground % 2) ^ (EDGES - ground));
    assert!(values_as_grounded(&stalk, &grounds).unwrap().into_iter().eq(loops_and_stalk));
}

#[test]
fn a_ring_of_a_million_edges_needs_no_deep_recursion() {
    const EDGES: u32 = 1_000_001;
    let ring = Vec::from_iter((0..EDGES).map(|u| (u, (u + 1) % EDGES)));
    let picture = Picture::new(ring, [0]).unwrap();
    assert_eq!((picture.grundy(), picture.winning_moves()), (1, vec![500_000]));
    let stalks = (0..EDGES).map(|cut| u64::from(cut ^ (EDGES - 1 - cut)));
    assert!(picture.values_after_cuts().into_iter().eq(stalks));
}

#[test]
fn errors_carry_their_evidence() {
    assert_eq!(grundy::<u8>(&[], &[]), Ok(0));
    assert_eq!(grundy(&[(0, 1)], &[]), Err(PictureError::NoGround));
    assert_eq!(grundy(&[(0, 1)], &[2]), Err(PictureError::Floating { edge: 0 }));
    assert_eq!(grundy(&[(0, 1), (2, 2)], &[0]), Err(PictureError::Floating { edge: 1 }));
    let picture = Picture::new([(0, 1)], [0]).unwrap();
    assert_eq!(picture.play(1), Err(PictureError::NoSuchEdge { edge: 1 }));
}

#[test]
fn a_spent_budget_is_an_error() {
    let complete = Vec::from_iter((0..12).flat_map(|u| (0..u).map(move |v| (u, v))));
    let picture = Picture::new(complete, [0]).unwrap();
    let mut brief = Budget::default().time(Duration::from_millis(20));
    assert_eq!(picture.misere_winning_moves(&mut brief), Err(Exhausted::Time));
    let mut small = Budget::default().memory(100_000);
    assert_eq!(picture.misere_first_player_wins(&mut small), Err(Exhausted::Memory));
}

#[cfg(feature = "petgraph")]
#[test]
fn petgraph_edges_count_once_and_keep_their_ids() {
    use petgraph::prelude::*;

    let mut stable = StableUnGraph::<(), ()>::from_edges([(0, 4), (0, 1), (1, 2), (2, 0)]);
    stable.remove_node(4.into());
    let (picture, ids) = Picture::from_petgraph(&stable, &[0.into()]).unwrap();
    assert_eq!(ids[picture.winning_moves()[0]], EdgeIndex::new(2));

    let mut csr = petgraph::csr::Csr::<(), (), Undirected>::with_nodes(3);
    assert!(csr.add_edge(0, 1, ()) && csr.add_edge(1, 2, ()) && csr.add_edge(2, 2, ()));
    assert_eq!(Picture::from_petgraph(&csr, &[0]).unwrap().0.grundy(), 3);
}

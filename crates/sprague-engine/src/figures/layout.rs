//! Where a picture's vertices go: as tidy trees, relaxed where there are cycles. An edge is about
//! one unit long, and y runs up from the ground.

use crate::model::Point;

/// Relaxing takes the square of this, many times over.
const MOST_RELAXED: usize = 150;

/// The vertices that `start` reaches, nearest first, with each one's distance and parent.
fn spread(neighbours: &[Vec<usize>], start: &[usize]) -> Vec<(usize, usize, usize)> {
    let (mut seen, mut at) = (vec![false; neighbours.len()], 0);
    start.iter().for_each(|&vertex| seen[vertex] = true);
    let mut reached = Vec::from_iter(start.iter().map(|&vertex| (vertex, 0, vertex)));
    while let Some(&(vertex, distance, _)) = reached.get(at) {
        let fresh =
            neighbours[vertex].iter().filter(|&&next| !std::mem::replace(&mut seen[next], true));
        reached.extend(fresh.map(|&next| (next, distance + 1, vertex)));
        at += 1;
    }
    reached
}

/// The first `feet` vertices are on the ground, and every other has a path to one.
pub(crate) fn stand(vertices: usize, feet: usize, edges: &[(usize, usize)]) -> Vec<Point> {
    let mut neighbours = vec![Vec::new(); vertices];
    for &(u, v) in edges {
        neighbours[u].push(v);
        neighbours[v].push(u);
    }
    let (mut places, mut is_placed, mut left) =
        (vec![(0.0, 0.0); vertices], vec![false; vertices], 0.0);
    for foot in 0..feet {
        if is_placed[foot] {
            continue;
        }
        let members = Vec::from_iter(spread(&neighbours, &[foot]).into_iter().map(|each| each.0));
        let own_feet = Vec::from_iter(members.iter().copied().filter(|&vertex| vertex < feet));
        let tree = spread(&neighbours, &own_feet);
        tidy(&tree, &mut places);
        let is_tree_edge = |u: usize, v: usize| {
            u == v || tree.iter().any(|&(a, _, b)| (a, b) == (u, v) || (a, b) == (v, u))
        };
        if members.len() <= MOST_RELAXED
            && members.iter().any(|&u| neighbours[u].iter().any(|&v| !is_tree_edge(u, v)))
        {
            relax(&tree, &neighbours, edges, &mut places);
        }
        let least = members.iter().map(|&vertex| places[vertex].0).fold(f64::MAX, f64::min);
        for &vertex in &members {
            (places[vertex].0, is_placed[vertex]) = (places[vertex].0 - least + left, true);
        }
        left = members.iter().map(|&vertex| places[vertex].0).fold(left, f64::max) + 1.2;
    }
    places
}

/// Gives each leaf a column, and centres each vertex under its leaves.
fn tidy(tree: &[(usize, usize, usize)], places: &mut [Point]) {
    let (mut leaves, mut next, mut next_root) =
        (vec![0.0f64; places.len()], vec![0.0; places.len()], 0.0);
    for &(vertex, depth, parent) in tree.iter().rev() {
        leaves[vertex] = leaves[vertex].max(1.0);
        leaves[parent] += if depth > 0 { leaves[vertex] } else { 0.0 };
    }
    for &(vertex, depth, parent) in tree {
        let free = if depth > 0 { &mut next[parent] } else { &mut next_root };
        let start = std::mem::replace(free, *free + leaves[vertex]);
        (next[vertex], places[vertex]) =
            (start, (0.85 * (start + leaves[vertex] / 2.0), depth as f64));
    }
}

/// Stress majorisation, from a few starts, keeping the one with the fewest crossings.
fn relax(
    tree: &[(usize, usize, usize)],
    neighbours: &[Vec<usize>],
    edges: &[(usize, usize)],
    places: &mut [Point],
) {
    let distances = Vec::from_iter(tree.iter().map(|&(vertex, ..)| spread(neighbours, &[vertex])));
    let has = |vertex: usize| tree.iter().any(|each| each.0 == vertex);
    let edges = Vec::from_iter(edges.iter().copied().filter(|edge| has(edge.0)));
    // A ring closes through the ground, so its feet are nearer than the way round.
    let (mut depths, mut best) = (vec![0.0; places.len()], (f64::MAX, places.to_vec()));
    tree.iter().for_each(|&(vertex, depth, _)| depths[vertex] = depth as f64);
    for attempt in 0..(600 / tree.len()).clamp(1, 16) {
        let (mut trial, mut stress) = (places.to_vec(), 0.0);
        for &(vertex, ..) in tree {
            trial[vertex].0 +=
                (0.05 + attempt as f64 / 5.0) * ((vertex * (2 * attempt + 3)) as f64 * 1.7).sin();
        }
        for _ in 0..80 {
            stress = 0.0;
            for (&(vertex, depth, _), others) in tree.iter().zip(&distances) {
                let (here, mut pull, mut weights) = (trial[vertex], (0.0, 0.0), 0.0);
                for &(other, distance, _) in &others[1..] {
                    let wanted = (distance as f64).min(depths[vertex] + depths[other] + 1.6);
                    let (there, weight) = (trial[other], 1.0 / (wanted * wanted));
                    let apart = (here.0 - there.0).hypot(here.1 - there.1).max(1e-6);
                    pull.0 += weight * (there.0 + wanted * (here.0 - there.0) / apart);
                    pull.1 += weight * (there.1 + wanted * (here.1 - there.1) / apart);
                    (weights, stress) =
                        (weights + weight, stress + weight * (apart - wanted).powi(2));
                }
                let height = (pull.1 + 0.12 * depths[vertex]) / (weights + 0.12);
                trial[vertex] = (pull.0 / weights, if depth == 0 { 0.0 } else { height.max(0.6) });
            }
        }
        let side = |(u, v): (usize, usize), w: usize| {
            (trial[v].0 - trial[u].0) * (trial[w].1 - trial[u].1)
                - (trial[v].1 - trial[u].1) * (trial[w].0 - trial[u].0)
        };
        let parts = |a, b: (usize, usize)| side(a, b.0) * side(a, b.1) < -1e-9;
        let crossings: usize = edges
            .iter()
            .map(|&a| edges.iter().filter(|&&b| parts(a, b) && parts(b, a)).count())
            .sum();
        if crossings as f64 + stress < best.0 {
            best = (crossings as f64 + stress, trial);
        }
    }
    places.copy_from_slice(&best.1);
}

/// Columns by distance from the first arc, for a game graph, wherever its tokens are.
pub(crate) fn columns(vertices: usize, arcs: &[(usize, usize)]) -> Vec<Point> {
    let mut successors = vec![Vec::new(); vertices];
    arcs.iter().for_each(|&(from, to)| successors[from].push(to));
    let (mut places, mut heights) = (vec![None; vertices], vec![0.0; vertices]);
    for start in arcs.iter().map(|arc| arc.0) {
        for (vertex, column, _) in
            if places[start].is_none() { spread(&successors, &[start]) } else { Vec::new() }
        {
            places[vertex].get_or_insert_with(|| {
                heights[column] += 1.0;
                (column, heights[column])
            });
        }
    }
    let place = |(column, row): (usize, f64)| {
        (1.7 * column as f64, 1.25 * ((heights[column] + 1.0) / 2.0 - row))
    };
    places.into_iter().map(|known| known.map_or((0.0, 0.0), place)).collect()
}

/// The user's coordinates, scaled so that the median edge is one unit long.
pub(crate) fn scaled(places: Vec<Point>, edges: &[(usize, usize)]) -> Option<Vec<Point>> {
    let lengths =
        edges.iter().map(|&(u, v)| (places[u].0 - places[v].0).hypot(places[u].1 - places[v].1));
    let mut lengths = Vec::from_iter(lengths.filter(|length| length.is_normal()));
    lengths.sort_by(f64::total_cmp);
    let (unit, origin) = (
        lengths.get(lengths.len() / 2).copied().unwrap_or(1.0) / 1.2,
        *places.get(edges.first()?.0)?,
    );
    let places = Vec::from_iter(
        places.iter().map(|place| ((place.0 - origin.0) / unit, (place.1 - origin.1) / unit)),
    );
    edges
        .iter()
        .all(|&(u, v)| [u, v].iter().all(|&end| places[end].0.hypot(places[end].1) < 1000.0))
        .then_some(places)
}

//! Breadth-first search.

/// A vertex that the search came to.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub(super) vertex: usize,
    /// The number of edges from the nearest start.
    pub(super) distance: usize,
    /// The vertex that it was reached from, unless it is a start.
    pub(super) parent: Option<usize>,
}

/// The vertices that `starts` reach, nearest first.
pub(super) fn spread(neighbours: &[Vec<usize>], starts: &[usize]) -> Vec<Reached> {
    let mut is_seen = vec![false; neighbours.len()];
    let mut reached = Vec::new();
    for &vertex in starts {
        is_seen[vertex] = true;
        reached.push(Reached { vertex, distance: 0, parent: None });
    }
    let mut done = 0;
    while let Some(&Reached { vertex, distance, .. }) = reached.get(done) {
        for &next in &neighbours[vertex] {
            if !is_seen[next] {
                is_seen[next] = true;
                reached.push(Reached {
                    vertex: next,
                    distance: distance + 1,
                    parent: Some(vertex),
                });
            }
        }
        done += 1;
    }
    reached
}

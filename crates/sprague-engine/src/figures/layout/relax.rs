//! Relaxes a component that has cycles, by stress majorisation.
//!
//! Two vertices should lie as far apart as the shortest path between them is long. A layout's
//! *stress* is the sum of the squares of its errors in these distances, each divided by the square
//! of the distance wanted, so that near pairs matter most.
//!
//! A *sweep* moves each vertex in turn. Every other vertex proposes the nearest spot that is at the
//! wanted distance from itself, and the vertex goes to the weighted mean of these spots. It is also
//! drawn weakly to the height of its depth, which keeps the picture upright, and feet stay on the
//! ground.
//!
//! Sweeps find only a local minimum, so there are several attempts, each from the tidy layout
//! shaken harder than the last. The one with the least sum of crossings and stress is kept.

use crate::figures::geometry::{Segment, distance};
use crate::figures::layout::spread::{Reached, spread};
use crate::model::Point;

/// The attempts together place about this many vertices, so a large component gets fewer.
const VERTICES_TRIED: usize = 600;
const MOST_ATTEMPTS: usize = 16;
const SWEEPS: usize = 80;

/// How far the first attempt shakes a vertex, and how many attempts it takes to add a unit.
const FIRST_SHAKE: f64 = 0.05;
const ATTEMPTS_PER_UNIT: f64 = 5.0;
/// The sines of the multiples of this angle stand in for random numbers.
const SCATTER: f64 = 1.7;

/// The length that the ground counts for in a path from one foot to another.
const STRIDE: f64 = 1.6;
/// The weight of the pull to a vertex's depth, where a neighbour's weight is 1.
const UPRIGHT_WEIGHT: f64 = 0.12;
/// The least height of a vertex that is not a foot.
const LOWEST: f64 = 0.6;
/// Vertices count as at least this far apart, so that nothing is divided by zero.
const NEAREST: f64 = 1e-6;

/// Moves the vertices of the component that `forest` spans, starting from their `places`.
pub(super) fn relax(
    forest: &[Reached],
    neighbours: &[Vec<usize>],
    edges: &[(usize, usize)],
    places: &mut [Point],
) {
    let component = Component::new(forest, neighbours, edges);
    let mut best = places.to_vec();
    let mut least_cost = f64::MAX;
    for attempt in 0..(VERTICES_TRIED / forest.len()).clamp(1, MOST_ATTEMPTS) {
        let mut trial = places.to_vec();
        component.shake(attempt, &mut trial);
        let mut stress = 0.0;
        for _ in 0..SWEEPS {
            stress = component.sweep(&mut trial);
        }
        let cost = component.crossings(&trial) as f64 + stress;
        if cost < least_cost {
            least_cost = cost;
            best = trial;
        }
    }
    places.copy_from_slice(&best);
}

struct Component {
    members: Vec<Member>,
    edges: Vec<(usize, usize)>,
}

struct Member {
    vertex: usize,
    depth: usize,
    /// Every other vertex, and how far away it should be.
    wanted: Vec<(usize, f64)>,
}

impl Component {
    fn new(forest: &[Reached], neighbours: &[Vec<usize>], edges: &[(usize, usize)]) -> Self {
        let mut depths = vec![0; neighbours.len()];
        for each in forest {
            depths[each.vertex] = each.distance;
        }
        let mut members = Vec::new();
        for &Reached { vertex, distance: depth, .. } in forest {
            let mut wanted = Vec::new();
            for other in &spread(neighbours, &[vertex])[1..] {
                // A ring closes through the ground, so its feet are nearer than the way round.
                let through_ground = (depth + depths[other.vertex]) as f64 + STRIDE;
                wanted.push((other.vertex, through_ground.min(other.distance as f64)));
            }
            members.push(Member { vertex, depth, wanted });
        }
        let is_member = |vertex: usize| forest.iter().any(|each| each.vertex == vertex);
        let edges = edges.iter().copied().filter(|&(u, _)| is_member(u)).collect();
        Component { members, edges }
    }

    /// Moves each vertex sideways. Even the first attempt needs this, or a column would stay one.
    fn shake(&self, attempt: usize, places: &mut [Point]) {
        let strength = FIRST_SHAKE + attempt as f64 / ATTEMPTS_PER_UNIT;
        for member in &self.members {
            let seed = member.vertex * (2 * attempt + 3);
            let (x, _) = &mut places[member.vertex];
            *x += strength * (seed as f64 * SCATTER).sin();
        }
    }

    /// Moves each vertex once, and returns the stress that it met on the way.
    fn sweep(&self, places: &mut [Point]) -> f64 {
        let mut stress = 0.0;
        for member in &self.members {
            let (x, y) = places[member.vertex];
            let mut sum_x = 0.0;
            let mut sum_y = 0.0;
            let mut weights = 0.0;
            for &(other, wanted) in &member.wanted {
                let (other_x, other_y) = places[other];
                let apart = distance((x, y), (other_x, other_y)).max(NEAREST);
                let weight = 1.0 / (wanted * wanted);
                sum_x += weight * (other_x + wanted * (x - other_x) / apart);
                sum_y += weight * (other_y + wanted * (y - other_y) / apart);
                weights += weight;
                stress += weight * (apart - wanted).powi(2);
            }
            let mean_y =
                (sum_y + UPRIGHT_WEIGHT * member.depth as f64) / (weights + UPRIGHT_WEIGHT);
            let height = if member.depth == 0 { 0.0 } else { mean_y.max(LOWEST) };
            places[member.vertex] = (sum_x / weights, height);
        }
        stress
    }

    /// Each crossing counts twice, once for each of its edges.
    fn crossings(&self, places: &[Point]) -> usize {
        let segment = |(u, v): (usize, usize)| Segment { from: places[u], to: places[v] };
        let mut crossings = 0;
        for &edge in &self.edges {
            for &other in &self.edges {
                if segment(edge).crosses(segment(other)) {
                    crossings += 1;
                }
            }
        }
        crossings
    }
}

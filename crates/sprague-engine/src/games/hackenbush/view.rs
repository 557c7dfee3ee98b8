//! A picture's drawing.

use sprague::game::Context;

use crate::figures::layout;
use crate::figures::network::{self, Link, MOST_EDGES, MOST_NAMED};
use crate::games::edges::Edge;
use crate::games::hackenbush::drawing::{Drawing, Picture};
use crate::model::{Marks, Point, Result, Scene, Text, check_size};

/// Each coloured branch is evaluated by itself, so only a small picture has them all shown.
const MOST_COLOURED: usize = 40;

pub(super) fn scene<P: Picture>(
    picture: &P,
    drawing: &Drawing,
    marks: &Marks,
    context: &mut Context,
) -> Result<Scene> {
    check_size(picture.edge_count() as u128, MOST_EDGES, "edges")?;
    let edges = Vec::from_iter(picture.all_edges());
    let mut values = vec![None; edges.len()];
    let mut remarks = Vec::new();
    if marks.values && P::HAS_COLOURS && edges.len() > MOST_COLOURED {
        remarks.push(format!(
            "Branches have their values only in a coloured picture of at most {MOST_COLOURED} edges."
        ));
    } else if marks.values {
        values = branch_labels(picture, context)?;
        if values.iter().any(Option::is_none) {
            remarks.push("An edge on a cycle has no value of its own.".into());
        }
    }

    let plan = Plan::new(drawing.first_edges.as_ref().unwrap_or(&edges), picture.feet(), drawing);
    let mut links = Vec::new();
    for (edge, value) in edges.iter().zip(values) {
        // A move is named by the first of its parallel edges.
        let first = edges.iter().find(|other| other.undirected() == edge.undirected());
        links.push(Link {
            ends: plan.ends(edge),
            colour: edge.colour,
            tag: first.map(|first| first.action(&drawing.names)),
            value,
        });
    }
    let (places, are_given) = plan.places();
    if plan.is_placed && !are_given && !edges.is_empty() {
        remarks.push(
            "The file's coordinates are not used, since they would misplace the ground.".into(),
        );
    }
    let mut scene = network::picture(&places, &links, |dot| {
        if links.len() > MOST_NAMED {
            return None;
        }
        Some(drawing.names.get(plan.dots[dot].vertex).into())
    });
    scene.remarks = remarks;
    Ok(scene)
}

/// The value of each bridge's branch. An edge on a cycle has none.
fn branch_labels(picture: &impl Picture, context: &mut Context) -> Result<Vec<Option<Text>>> {
    let fusion = picture.in_green()?.fusion();
    let mut labels = vec![None; picture.edge_count()];
    for &bridge in &fusion.bridges {
        let value = picture.branch_text(&fusion, bridge, Text::LONGEST_VALUE, context)?;
        labels[bridge] = Some(Text::value_or_excuse(value.as_deref()));
    }
    Ok(labels)
}

/// A vertex as it is drawn. Unless the user placed the vertices, a vertex on the ground has a dot of
/// its own for each vertex that it holds up. Dots on the ground sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Dot {
    is_aloft: bool,
    /// The vertex that it holds up, or else its own.
    serves: u32,
    vertex: u32,
}

/// The dots of the first picture, which later ones keep.
struct Plan<'a> {
    edges: &'a [Edge],
    ground: &'a [u32],
    drawing: &'a Drawing,
    /// Whether the user gave every vertex a place.
    is_placed: bool,
    dots: Vec<Dot>,
}

impl<'a> Plan<'a> {
    fn new(edges: &'a [Edge], ground: &'a [u32], drawing: &'a Drawing) -> Self {
        let has_place = |vertex: u32| drawing.coordinates.contains_key(&vertex);
        let is_placed = edges.iter().all(|edge| has_place(edge.ends.0) && has_place(edge.ends.1));
        let mut plan = Plan { edges, ground, drawing, is_placed, dots: Vec::new() };
        for edge in edges {
            let (u, v) = edge.ends;
            plan.dots.extend([plan.dot(u, v), plan.dot(v, u)]);
        }
        plan.dots.sort_unstable();
        plan.dots.dedup();
        plan
    }

    /// The dot at the end `vertex` of an edge to `other`.
    fn dot(&self, vertex: u32, other: u32) -> Dot {
        let is_aloft = self.ground.binary_search(&vertex).is_err();
        let serves = if is_aloft || self.is_placed { vertex } else { other };
        Dot { is_aloft, serves, vertex }
    }

    /// The indices of an edge's two dots.
    fn ends(&self, edge: &Edge) -> (usize, usize) {
        let index = |dot: Dot| self.dots.partition_point(|&other| other < dot);
        let (u, v) = edge.ends;
        (index(self.dot(u, v)), index(self.dot(v, u)))
    }

    /// Where the dots go, and whether that is where the user put them.
    fn places(&self) -> (Vec<Point>, bool) {
        let ends = Vec::from_iter(self.edges.iter().map(|edge| self.ends(edge)));
        let feet = self.dots.partition_point(|dot| !dot.is_aloft);
        if self.is_placed {
            let given = self.dots.iter().map(|dot| self.drawing.coordinates[&dot.vertex]);
            let places = layout::scaled(given.collect(), &ends).map(|places| upright(places, feet));
            if let Some(places) = places.filter(|places| is_faithful(places, feet)) {
                return (places, true);
            }
        }
        (layout::stand(self.dots.len(), feet, &ends), false)
    }
}

/// Whether upright places show the game that is meant: only the feet touch the ground, each apart.
fn is_faithful(places: &[Point], feet: usize) -> bool {
    const LEAST_GAP: f64 = 0.1;
    let mut across = Vec::from_iter(places[..feet].iter().map(|&(x, _)| x));
    across.sort_by(f64::total_cmp);
    across.windows(2).all(|pair| pair[1] - pair[0] >= LEAST_GAP)
        && places[feet..].iter().all(|&(_, y)| y >= LEAST_GAP)
}

/// Stands the user's places on the ground, where the first `feet` of them go. Screens count y
/// downwards and plots upwards, so the side that the feet are on is taken as the bottom.
fn upright(mut places: Vec<Point>, feet: usize) -> Vec<Point> {
    let mean_y =
        |places: &[Point]| places.iter().map(|(_, y)| y).sum::<f64>() / places.len() as f64;
    let up = if mean_y(&places[..feet]) > mean_y(&places) { -1.0 } else { 1.0 };
    let floor = places[..feet].iter().map(|(_, y)| up * y).fold(f64::MAX, f64::min);
    for (index, (_, y)) in places.iter_mut().enumerate() {
        *y = if index < feet { 0.0 } else { up * *y - floor };
    }
    places
}
